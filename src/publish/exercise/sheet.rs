//! An exercise worked out: every variant's trees, answers and mistakes.

use super::file::Exercise;
use super::question::{Part, Question, Task, TreeSource};
use super::roster::Student;
use crate::base::diagnostic::{Diagnostics, Outcome, Text, collect_all};
use crate::drawing::{Feature, Options};
use crate::engine::ask::{Ask, AskKind, Mistake, forms, mistakes};
use crate::engine::form::Form;
use crate::engine::phrase::Phrase;
use crate::engine::problem::{Definition, Layer, Problem, Solved};
use crate::engine::random::Generator;
use crate::engine::tree::{MAX_DRAWN_NODES, NodeId, Player, Tree};
use rayon::prelude::*;
use std::collections::HashSet;
use std::sync::Arc;

/// This convention allows fractions, so a platform that can't read them leaves it out.
pub const ROUNDING_RULE: &str = "exam_rule_rounding";

#[derive(Debug)]
pub struct Sheet {
    pub exercise: Exercise,
    pub variants: Vec<Variant>,
}

#[derive(Debug)]
pub struct Variant {
    pub student: Student,
    /// One that isn't random is shared by all variants.
    pub questions: Vec<Arc<PosedQuestion>>,
}

#[derive(Debug)]
pub struct PosedQuestion {
    pub question: Arc<Question>,
    pub parts: Vec<PosedPart>,
}

#[derive(Debug)]
pub struct PosedPart {
    pub part: Arc<Part>,
    /// The searched tree, which is missing only for an open question without a tree.
    pub solved: Option<Solved>,
    /// The leaf to draw as x. Its value in the tree means nothing.
    pub unknown: Option<NodeId>,
    /// Each ask's form, with its answer.
    pub forms: Vec<Form>,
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
                questions: by_question.iter().map(|posed| Arc::clone(&posed[index])).collect(),
            })
            .collect();
        Ok(Self { exercise, variants })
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
        let forms = forms(&asks, &solved.solution, None)?;
        let mistakes = mistakes(&asks, &forms, &solved.solution, None);
        let part = Part {
            id: String::new(),
            label: None,
            text: None,
            layer: Layer::default(),
            unknown: None,
            figure: figure.clone(),
            task: Task::Asks(asks),
            place,
        };
        Ok(Self { part: Arc::new(part), solved: Some(solved.clone()), unknown: None, forms, mistakes })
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
        let mut rules = problem.setup().map(|setup| setup.conventions()).unwrap_or_default();
        rules.extend(solution.rules());
        rules.extend(has_chance(&solution.tree).then(|| Phrase::new("exam_rule_chance")));
        rules
    }

    /// States which tree the answers are about, and how exact they must be.
    pub fn answer_rules(&self) -> Vec<Phrase> {
        let Some(Solved { solution, .. }) = &self.solved else { return Vec::new() };
        let tree = &solution.tree;
        let mut leaves =
            tree.ids().filter(|&id| Some(id) != self.unknown).filter_map(|id| tree.leaf_value(id));
        let has_fractions =
            has_chance(tree) || leaves.any(|leaf| leaf.is_finite() && leaf.as_whole().is_none());
        let beam = solution.settings.beam.map(|width| Phrase::new("exam_rule_beam").with("n", width));
        let rounds = has_fractions && self.forms.iter().any(Form::takes_numbers);
        beam.into_iter().chain(rounds.then(|| Phrase::new(ROUNDING_RULE))).collect()
    }

    /// Says how to draw the tree without giving anything away.
    pub fn figure_options(&self) -> Options {
        Options { unknown: self.unknown, ..self.part.figure.clone() }
    }
}

fn has_chance(tree: &Tree) -> bool {
    tree.ids().any(|id| !tree.is_leaf(id) && tree.player(id) == Player::Chance)
}

/// Poses a question once for each student.
fn pose_for_all(exercise: &Exercise, question: &Arc<Question>) -> Outcome<Vec<Arc<PosedQuestion>>> {
    let shared = |problem| Ok(vec![pose(question, problem)?; exercise.students.len()]);
    let (recipe, players, naming, layer) = match &question.tree {
        None => return shared(None),
        Some(TreeSource::Fixed(problem)) => return shared(Some(problem)),
        Some(TreeSource::Random { recipe, players, naming, layer }) => (recipe, players, naming, layer),
    };
    layer.check()?;
    let generator = Generator::new(&exercise.seed, &question.id, recipe, players, layer.settings())?;
    let draw = |student: &Student| {
        let definition = Definition::written(generator.tree(&student.id)?, players.clone(), *naming)?;
        pose(question, Some(&Problem { definition, layer: layer.clone(), title: None }))
    };
    // The variants share a shape, so a fault in the question shows in the first.
    let mut posed = vec![Ok(draw(&exercise.students[0])?)];
    posed.par_extend(exercise.students[1..].par_iter().map(draw));
    collect_all(posed)
}

fn pose(question: &Arc<Question>, problem: Option<&Problem>) -> Outcome<Arc<PosedQuestion>> {
    let parts = collect_all(question.parts.iter().map(|part| {
        let mut posed = PosedPart {
            part: Arc::clone(part),
            solved: None,
            unknown: None,
            forms: Vec::new(),
            mistakes: Vec::new(),
        };
        let Some(problem) = problem else { return Ok(posed) };
        // A title such as "An alpha cut" would give an answer away.
        let solved = Problem { title: None, ..problem.with(&part.layer) }.solve()?;
        if solved.solution.tree.ids().len() > MAX_DRAWN_NODES {
            return Err(Diagnostics::from(question.place.error(
                "this question's tree is past the limit of 2,000 nodes in one figure",
                "set a `depth`, or start from a later position",
            )));
        }
        posed.unknown = part.unknown.as_ref().map(|name| unknown_leaf(name, &solved)).transpose()?;
        posed.forms = forms(part.asks(), &solved.solution, posed.unknown)?;
        check_answerable(part, &posed.forms, &solved)?;
        posed.mistakes = mistakes(part.asks(), &posed.forms, &solved.solution, posed.unknown);
        posed.solved = Some(solved);
        Ok(posed)
    }))?;
    Ok(Arc::new(PosedQuestion { question: Arc::clone(question), parts }))
}

fn unknown_leaf(name: &Text, solved: &Solved) -> Outcome<NodeId> {
    let tree = &solved.solution.tree;
    let id = tree.resolve(name)?;
    if !tree.is_leaf(id) {
        return name
            .place
            .fail(format!("`{}` isn't a leaf, so it can't be x", name.text), "name a leaf below it");
    }
    if tree.position_count().is_some() {
        return name
            .place
            .fail("`unknown` can't go with `merge`: x would stand in several leaves", "add `merge: false`");
    }
    if solved.solution.settings.beam.is_some() {
        return name
            .place
            .fail("`unknown` can't go with a `beam`: x would decide which tree is kept", "add `beam: null`");
    }
    Ok(id)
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
    let needs_names = |form: &Form| match form {
        Form::Number { .. } => false,
        Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices)
            if choices.subject.is_moves() =>
        {
            !choices.offered.iter().filter_map(|&id| tree.parent(id)).all(has_labelled_moves)
        }
        _ => true,
    };
    part.asks().iter().zip(forms).find(|(_, form)| needs_names(form)).map_or(Ok(()), |(ask, _)| {
        ask.place
            .fail("this is answered with node names, and the figure hides them", "take `names` out of `hide`")
    })
}
