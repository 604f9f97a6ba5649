//! One part of a question with its tree and its answers, as one variant has it.

use super::part::{Part, Task};
use crate::base::diagnostic::{Outcome, Place, Text};
use crate::drawing::{Feature, Options, View};
use crate::engine::ask::{
    Ask, AskKind, Basis, Hidden, Hiding, Mistake, Situation, Wording, mistakes, unpruned,
};
use crate::engine::form::Form;
use crate::engine::phrase::Phrase;
use crate::engine::problem::{Layer, Solved};
use crate::engine::random::Seed;
use crate::engine::search::{Settings, Solution};
use crate::engine::tree::{Datum, NestedNode, NodeId, Number, ROOT};
use std::sync::{Arc, LazyLock};

static NO_TREE: LazyLock<Arc<Solution>> = LazyLock::new(|| {
    let leaf = NestedNode::leaf(Number::ZERO, Place::named("no tree")).into_tree();
    Arc::new(Solution::search(Arc::new(leaf), Settings::default()).expect("one leaf can be searched"))
});

/// Computes an author's expression, which may know a tree. The language of expressions lies in a later layer.
type Compute = fn(&Text, Option<Solved>) -> Outcome<Datum>;

#[derive(Debug, Clone)]
pub struct PosedPart {
    pub part: Arc<Part>,
    /// The searched tree, where the question has one.
    pub solved: Option<Solved>,
    pub hidden: Hidden,
    /// Each ask's form, with its answer.
    pub forms: Vec<Form>,
    pub wordings: Vec<Wording>,
    pub mistakes: Vec<Mistake>,
}

impl PosedPart {
    /// Poses the question that a lesson's figure puts: all that a figure of the finished search would show.
    pub fn of_figure(solved: &Solved, figure: &Options) -> Outcome<Self> {
        let (solution, place) = (&solved.solution, figure.place.clone());
        let top = top(solution, figure)?;
        if solution.tree.is_leaf(top) || (solution.visit(top).is_none() && !solution.stats.contains_key(&top))
        {
            return place.fail(
                format!(
                    "there is nothing to practise at `{}`: it is a leaf, or the search never reaches it",
                    solution.tree.name(top)
                ),
                "use a larger tree, or another `from`",
            );
        }
        let asks: Vec<Ask> =
            AskKind::of_figure(solution).iter().map(|&kind| Ask::new(kind, &place)).collect();
        let part = Part {
            id: String::new(),
            label: None,
            text: None,
            layer: Layer::default(),
            require: Vec::new(),
            players: None,
            hiding: Hiding::default(),
            figure: figure.clone(),
            task: Task::Asks(asks),
            place,
        };
        let no_expressions = |_: &Text, _| Ok(Datum::Null);
        Self::new(&Arc::new(part), Some(solved.clone()), Hidden::Nothing, no_expressions)
    }

    pub fn new(part: &Arc<Part>, solved: Option<Solved>, hidden: Hidden, compute: Compute) -> Outcome<Self> {
        let evaluate = |expression: &Text, solution: &Arc<Solution>| {
            let known = solved.as_ref().filter(|_| hidden.is_nothing());
            let tree = known.map(|it| Solved { problem: it.problem.clone(), solution: Arc::clone(solution) });
            compute(expression, tree)
        };
        let solution = solved.as_ref().map_or(&*NO_TREE, |solved| &solved.solution);
        let (asks, situation) = (part.asks(), Situation::new(Arc::clone(solution), &hidden, &evaluate));
        let forms = situation.forms(asks)?;
        let wordings = asks.iter().zip(&forms).map(|(ask, form)| situation.wording(ask, form)).collect();
        let mistakes = mistakes(asks, &forms, &situation);
        Ok(Self { part: Arc::clone(part), solved, hidden, forms, wordings, mistakes })
    }

    /// Returns the forms of a student who never cuts. An author's expression is taken to be answered rightly.
    pub fn unpruned(&self) -> Option<Vec<Option<Form>>> {
        let solution = Arc::clone(&self.solved.as_ref()?.solution);
        let no_expressions = |_: &Text, _: &Arc<Solution>| Ok(Datum::Null);
        unpruned(self.part.asks(), &Situation::new(solution, &self.hidden, &no_expressions))
    }

    /// Returns the search. Where there is no tree, a lone leaf stands in, which no form refers to.
    pub fn solution(&self) -> &Solution {
        self.solved.as_ref().map_or(&NO_TREE, |solved| &solved.solution)
    }

    /// Returns the root of its figure.
    pub fn top(&self) -> Outcome<NodeId> {
        top(self.solution(), &self.part.figure)
    }

    /// Puts the options of each ask that shuffles them in one variant's order.
    pub fn shuffled(mut self, seed: &Seed, variant: &str) -> Self {
        for (index, ask) in self.part.asks().iter().enumerate().filter(|(_, ask)| ask.details.shuffles) {
            let slipped = self.mistakes.iter_mut().flat_map(|mistake| &mut mistake.forms[index]);
            for form in slipped.chain([&mut self.forms[index]]) {
                if let Form::Options(options) = form {
                    options.order = seed.option_order(&self.part.id, &ask.id, variant, options.order.len());
                }
            }
        }
        self
    }

    /// Returns the tree that expressions know as `t`. With letters or blanks, its numbers mean nothing.
    pub fn known_tree(&self) -> Option<&Solved> {
        self.solved.as_ref().filter(|_| self.hidden.letters().is_none())
    }

    pub fn asked(&self) -> impl Iterator<Item = (&Ask, &Form)> {
        self.part.asks().iter().zip(&self.forms)
    }

    /// Returns the most that any of its answers depends on.
    pub fn basis(&self) -> Basis {
        // An open question may be about anything that the student is shown.
        let open = if self.part.is_drawn_by_student() { Basis::Values } else { Basis::Results };
        let basis = self.part.asks().iter().map(Ask::basis).max().unwrap_or(open);
        if self.part.is_drawn_by_student() { basis.max(Basis::Values) } else { basis }
    }

    /// Returns the view that shows how the answers are reached. It shows the search only if they depend on it.
    pub fn worked_view(&self) -> View {
        match self.hidden {
            Hidden::X(_) | Hidden::Letters(_) => View::Tree,
            Hidden::Nothing if self.basis() < Basis::Visits => View::Values,
            Hidden::Nothing => View::of_finished(self.solution()),
        }
    }

    /// Says how a key draws the tree. Its reasoning speaks of nodes by name, even where the paper hides them.
    pub fn worked_figure_options(&self) -> Options {
        let options = self.figure_options();
        let features = [options.features.as_slice(), &[(Feature::Names, true)]].concat();
        Options { view: self.worked_view(), features, ..options }
    }

    /// Tells the search below `top` in paragraphs, where the worked view shows it.
    pub fn reasons(&self, top: NodeId) -> Vec<Vec<Phrase>> {
        let solved =
            self.solved.as_ref().filter(|_| self.hidden.is_nothing() && self.basis() >= Basis::Visits);
        solved.map_or(Vec::new(), |solved| solved.solution.reasons(top))
    }

    /// Says how to draw the tree without giving anything away.
    pub fn figure_options(&self) -> Options {
        let mut unknowns = self.hidden.labels();
        // Random rollouts' results are listed, and beside the leaves they would tell which way the search went.
        if self.solution().settings.draws_rollouts() {
            unknowns.extend(self.solution().leaves(ROOT).map(|leaf| (leaf, String::new())));
        }
        Options { unknowns, ..self.part.figure.clone() }
    }
}

fn top(solution: &Solution, figure: &Options) -> Outcome<NodeId> {
    figure.from.as_ref().map_or(Ok(ROOT), |name| solution.tree.resolve(name))
}
