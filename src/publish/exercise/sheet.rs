//! An exercise worked out: every variant's trees, answers and mistakes.

use super::checks::{check_answerable, check_hidden, check_rounds};
use super::computed;
use super::file::Exercise;
use super::question::{Question, TreeSource};
use super::roster::Student;
use crate::base::diagnostic::{Diagnostics, Outcome, collect_all};
use crate::engine::ask::Hidden;
use crate::engine::phrase::Phrase;
use crate::engine::problem::{Definition, Problem};
use crate::engine::random::{Generator, SearchPlan, Seed};
use crate::engine::tree::MAX_DRAWN_NODES;
use crate::worksheet::{Part, PosedPart};
use rayon::prelude::*;
use std::sync::Arc;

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

    /// Lists the conventions for the head of its paper, where they bind every tree. So each must hold
    /// for all, and several must need it, unless there is only one.
    pub fn shared_conventions(&self) -> Vec<Phrase> {
        let parts: Vec<&PosedPart> = self.parts().filter(|part| part.solved.is_some()).collect();
        let needed: Vec<Vec<Phrase>> = parts.iter().map(|part| part.conventions()).collect();
        let mut shared = Vec::new();
        for rule in needed.iter().flatten() {
            let needs = needed.iter().filter(|own| own.contains(rule)).count();
            let holds =
                || parts.iter().zip(&needed).all(|(part, own)| own.contains(rule) || part.follows(rule));
            if needs >= parts.len().min(2) && !shared.contains(rule) && holds() {
                shared.push(rule.clone());
            }
        }
        shared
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
        layer.check().map(|()| SearchPlan {
            settings: layer.settings(),
            players: part.players.as_ref().map(|players| players.value.clone()),
            conditions: part.require.clone(),
            is_worked: !part.hiding.is_blank(),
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
        let Some(problem) = problem else {
            return PosedPart::new(part, None, Hidden::Nothing, computed::answer);
        };
        // With blank leaves only the shape matters, and the variants share that.
        if let Some(first) = first.filter(|_| part.hiding.is_blank()) {
            return Ok(first.parts[index].clone());
        }
        // A title such as "An alpha cut" would give an answer away.
        let problem = Problem { title: None, ..problem.with(&part.layer) };
        let solved = part.players.iter().try_fold(problem, Problem::with_players)?.solve()?;
        if solved.solution.tree.ids().len() > MAX_DRAWN_NODES {
            return Err(Diagnostics::from(question.place.error(
                "this question's tree is past the limit of 2,000 nodes in one figure",
                "set a `depth`, or start from a later position",
            )));
        }
        check_rounds(question, part, &solved.solution)?;
        let hidden = part.hiding.resolve(&solved)?;
        check_hidden(part, &hidden, &solved)?;
        let posed = PosedPart::new(part, Some(solved.clone()), hidden, computed::answer)?;
        check_answerable(part, &posed.forms, &solved)?;
        Ok(posed)
    }))?;
    Ok(Arc::new(PosedQuestion { question: Arc::clone(question), parts }))
}
