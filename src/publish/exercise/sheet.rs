//! An exercise worked out: every variant's trees, answers and mistakes.

use super::computed;
use super::file::Exercise;
use super::question::{Part, Question, Task, TreeSource};
use super::roster::Student;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, Text, collect_all};
use crate::drawing::{Feature, Options};
use crate::engine::ask::{About, Ask, AskKind, Hidden, Hiding, Mistake, Situation, Wording, mistakes};
use crate::engine::form::Form;
use crate::engine::phrase::Phrase;
use crate::engine::problem::{Definition, Layer, Problem, Solved};
use crate::engine::random::{Generator, Seed, View};
use crate::engine::search::{Settings, Solution, Value};
use crate::engine::tree::{MAX_DRAWN_NODES, NestedNode, NodeId, Number, Player};
use crate::engine::unknown::Goal;
use rayon::prelude::*;
use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

/// This convention allows fractions, so a platform that can't read them leaves it out.
pub const ROUNDING_RULE: &str = "exam_rule_rounding";

static NO_TREE: LazyLock<Arc<Solution>> = LazyLock::new(|| {
    let leaf = NestedNode::leaf(Number::ZERO, Place::named("no tree")).into_tree();
    Arc::new(Solution::search(Arc::new(leaf), Settings::default()).expect("one leaf can be searched"))
});

#[derive(Debug)]
pub struct Sheet {
    pub exercise: Exercise,
    pub variants: Vec<Variant>,
}

#[derive(Debug)]
pub struct Variant {
    pub student: Student,
    /// One that doesn't vary is shared by all variants.
    pub questions: Vec<Arc<PosedQuestion>>,
}

#[derive(Debug)]
pub struct PosedQuestion {
    pub question: Arc<Question>,
    pub parts: Vec<PosedPart>,
}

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

impl Sheet {
    pub fn work_out(exercise: Exercise) -> Outcome<Self> {
        let by_question: Vec<_> =
            exercise.questions.par_iter().map(|question| pose_for_all(&exercise, question)).collect();
        let by_question = collect_all(by_question)?;
        let variants = (exercise.students.iter().enumerate())
            .map(|(index, student)| Variant {
                student: student.clone(),
                questions: by_question
                    .iter()
                    .map(|posed| posed[index].shuffled(&exercise.seed, &student.id))
                    .collect(),
            })
            .collect();
        Ok(Self { exercise, variants })
    }
}

impl PosedQuestion {
    fn shuffled(self: &Arc<Self>, seed: &Seed, variant: &str) -> Arc<Self> {
        if !self.question.shuffles() {
            return Arc::clone(self);
        }
        let parts = self.parts.iter().map(|part| part.clone().shuffled(seed, variant)).collect();
        Arc::new(Self { question: Arc::clone(&self.question), parts })
    }
}

impl Variant {
    pub fn parts(&self) -> impl Iterator<Item = &PosedPart> {
        self.questions.iter().flat_map(|question| &question.parts)
    }

    /// A student on a roster gets one language; any other variant is set in all of them.
    pub fn is_set_in(&self, language: &str) -> bool {
        self.student.language.as_ref().is_none_or(|own| own == language)
    }
}

impl PosedPart {
    /// Poses the question that a lesson's figure puts, outside any exercise.
    pub fn of_figure(solved: &Solved, figure: &Options) -> Outcome<Self> {
        let place = figure.place.clone();
        let asks: Vec<Ask> =
            AskKind::of_figure(&solved.solution).iter().map(|&kind| Ask::new(kind, &place)).collect();
        let part = Part {
            id: String::new(),
            label: None,
            text: None,
            layer: Layer::default(),
            require: Vec::new(),
            hiding: Hiding::default(),
            figure: figure.clone(),
            task: Task::Asks(asks),
            place,
        };
        Self::new(&Arc::new(part), Some(solved.clone()))
    }

    fn new(part: &Arc<Part>, solved: Option<Solved>) -> Outcome<Self> {
        let hidden = solved.as_ref().map_or(Ok(Hidden::Nothing), |solved| part.hiding.resolve(solved))?;
        solved.iter().try_for_each(|solved| check_hidden(part, &hidden, solved))?;
        let evaluate = |expression: &Text, solution: &Arc<Solution>| {
            let known = solved.as_ref().filter(|_| hidden.is_nothing());
            let tree = known.map(|it| Solved { problem: it.problem.clone(), solution: Arc::clone(solution) });
            computed::answer(expression, tree)
        };
        let solution = solved.as_ref().map_or(&*NO_TREE, |solved| &solved.solution);
        let (asks, situation) = (part.asks(), Situation::new(Arc::clone(solution), &hidden, &evaluate));
        let forms = situation.forms(asks)?;
        let wordings = asks.iter().zip(&forms).map(|(ask, form)| situation.wording(ask, form)).collect();
        let mistakes = mistakes(asks, &forms, &situation);
        Ok(Self { part: Arc::clone(part), solved, hidden, forms, wordings, mistakes })
    }

    /// Returns the search. Where there is no tree, a lone leaf stands in, which no form refers to.
    pub fn solution(&self) -> &Solution {
        self.solved.as_ref().map_or(&NO_TREE, |solved| &solved.solution)
    }

    /// Puts the options of each ask that shuffles them in one variant's order.
    fn shuffled(mut self, seed: &Seed, variant: &str) -> Self {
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

    /// States every convention that a paper needs for this part. None depends on an answer.
    pub fn conventions(&self) -> Vec<Phrase> {
        let hides_names = self.part.figure.asks_for(Feature::Names) == Some(false);
        let moves = ["exam_rule_ties", if hides_names { "exam_rule_by_label" } else { "exam_rule_by_node" }];
        let moves = self.solved.iter().flat_map(|_| moves.map(Phrase::new));
        let game = self.solved.iter().filter_map(Solved::game).flat_map(|game| game.rules());
        game.chain(self.search_rules()).chain(moves).chain(self.answer_rules()).collect()
    }

    /// States how the tree is to be searched.
    pub fn search_rules(&self) -> Vec<Phrase> {
        let Some(Solved { solution, problem }) = &self.solved else { return Vec::new() };
        [problem.setup().map(|setup| setup.conventions()).unwrap_or_default(), solution.rules()].concat()
    }

    /// States which tree the answers are about, and how exact they must be.
    pub fn answer_rules(&self) -> Vec<Phrase> {
        let solution = self.solution();
        let tree = &solution.tree;
        let mut leaves =
            tree.ids().filter(|&id| Some(id) != self.hidden.x()).filter_map(|id| Value::of_leaf(tree, id));
        let is_fraction = |part: &Number| part.is_finite() && part.as_whole().is_none();
        let has_fractions = tree.has_mover(Player::Chance)
            || solution.samples()
            || leaves.any(|leaf| leaf.parts().iter().any(is_fraction));
        let beam = solution.settings.beam.map(|width| Phrase::new("exam_rule_beam").with("n", width));
        // An author's number may be a fraction whatever the tree.
        let may_be_fraction =
            |ask: &Ask| ask.details.is.is_some() || (has_fractions && self.hidden.letters().is_none());
        let rounds = self.asked().any(|(ask, form)| form.takes_numbers() && may_be_fraction(ask));
        beam.into_iter()
            .chain(self.hidden.rules())
            .chain(rounds.then(|| Phrase::new(ROUNDING_RULE)))
            .collect()
    }

    /// Says how to draw the tree without giving anything away.
    pub fn figure_options(&self) -> Options {
        Options { unknowns: self.hidden.labels(), ..self.part.figure.clone() }
    }
}

/// Poses a question once for each student.
fn pose_for_all(exercise: &Exercise, question: &Arc<Question>) -> Outcome<Vec<Arc<PosedQuestion>>> {
    let shared = |problem| Ok(vec![pose(question, problem, None)?; exercise.students.len()]);
    let (recipe, players, naming, layer) = match &question.tree {
        None => return shared(None),
        Some(TreeSource::Fixed(problem)) => return shared(Some(problem)),
        Some(TreeSource::Random { recipe, players, naming, layer }) => (recipe, players, naming, layer),
    };
    layer.check()?;
    let view = |part: &Arc<Part>| {
        let layer = layer.under(&part.layer);
        layer.check().map(|()| View {
            settings: layer.settings(),
            players: None,
            conditions: part.require.clone(),
            is_worked: true,
        })
    };
    let views = collect_all(question.parts.iter().map(view))?;
    let generator = Generator::new(&exercise.seed, &question.id, recipe, players, layer.settings(), views)?;
    let draw = |student: &Student, first: Option<&PosedQuestion>| {
        let definition = Definition::written(generator.tree(&student.id)?, players.clone(), *naming)?;
        pose(question, Some(&Problem { definition, layer: layer.clone(), title: None }), first)
    };
    // The variants share a shape, so a fault in the question shows in the first.
    let first = draw(&exercise.students[0], None)?;
    let mut posed = vec![Ok(Arc::clone(&first))];
    posed.par_extend(exercise.students[1..].par_iter().map(|student| draw(student, Some(&first))));
    collect_all(posed)
}

/// `first` is the question as another variant has it, where there is one.
fn pose(
    question: &Arc<Question>,
    problem: Option<&Problem>,
    first: Option<&PosedQuestion>,
) -> Outcome<Arc<PosedQuestion>> {
    let parts = collect_all(question.parts.iter().enumerate().map(|(index, part)| {
        let Some(problem) = problem else { return PosedPart::new(part, None) };
        // With blank leaves only the shape matters, and the variants share that.
        if let Some(first) = first.filter(|_| part.hiding.is_blank()) {
            return Ok(first.parts[index].clone());
        }
        // A title such as "An alpha cut" would give an answer away.
        let solved = Problem { title: None, ..problem.with(&part.layer) }.solve()?;
        if solved.solution.tree.ids().len() > MAX_DRAWN_NODES {
            return Err(Diagnostics::from(question.place.error(
                "this question's tree is past the limit of 2,000 nodes in one figure",
                "set a `depth`, or start from a later position",
            )));
        }
        let posed = PosedPart::new(part, Some(solved.clone()))?;
        check_answerable(part, &posed.forms, &solved)?;
        Ok(posed)
    }))?;
    Ok(Arc::new(PosedQuestion { question: Arc::clone(question), parts }))
}

/// Refuses what has no single answer once leaves are hidden.
fn check_hidden(part: &Part, hidden: &Hidden, solved: &Solved) -> Outcome<()> {
    if let Some(name) = part.hiding.x.as_ref().filter(|_| solved.solution.tree.position_count().is_some()) {
        return name
            .place
            .fail("`unknown` can't go with `merge`: x would stand in several leaves", "add `merge: false`");
    }
    if let Some(name) = part.hiding.x.as_ref().filter(|_| solved.solution.settings.beam.is_some()) {
        return name
            .place
            .fail("`unknown` can't go with a `beam`: x would decide which tree is kept", "add `beam: null`");
    }
    match (part.asks().iter().find(|ask| ask.kind.about == About::Search), hidden) {
        (None, _) | (_, Hidden::Nothing) => Ok(()),
        (Some(ask), Hidden::X(_)) => ask.place.fail(
            "with an `unknown` leaf, this has no single answer",
            "ask `x_prunes` or `x_best_move`, or move `unknown` into a part of its own",
        ),
        (Some(ask), Hidden::Letters(_)) => ask.place.fail(
            "with letters or blanks for leaves, this has no single answer",
            "ask `condition`, `possible`, `certain`, `example`, `prunable_leaves` or `count.fewest`, \
             or use a part in which `set` gives each letter's leaf a number",
        ),
    }
}

/// Refuses an ask that needs hidden names. Without them, a student can give only numbers, and moves whose labels tell them apart.
fn check_answerable(part: &Part, forms: &[Form], solved: &Solved) -> Outcome<()> {
    if part.figure.asks_for(Feature::Names) != Some(false) {
        return Ok(());
    }
    let tree = &solved.solution.tree;
    let shows_moves = part.figure.asks_for(Feature::Moves).unwrap_or(!solved.pictures_show_moves());
    let has_labelled_moves = |id: NodeId| {
        let mut labels = HashSet::new();
        shows_moves
            && tree.children(id).all(|child| tree.move_index(child).is_some_and(|it| labels.insert(it)))
    };
    let names_nodes =
        |ask: &Ask| part.hiding.is_blank() || ask.details.goal.as_ref().is_some_and(Goal::names_nodes);
    let needs_names = |form: &Form| match form {
        Form::Number { .. }
        | Form::Truth(_)
        | Form::Options(_)
        | Form::Condition { .. }
        | Form::Example { .. } => false,
        Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices)
            if choices.subject.is_moves() =>
        {
            !choices.offered.iter().filter_map(|&id| tree.parent(id)).all(has_labelled_moves)
        }
        _ => true,
    };
    part.asks().iter().zip(forms).find(|(ask, form)| needs_names(form) || names_nodes(ask)).map_or(
        Ok(()),
        |(ask, _)| {
            ask.place.fail(
                "this is answered with node names, and the figure hides them",
                "take `names` out of `hide`",
            )
        },
    )
}
