//! Finds the ways in which students could come by an exam's answers beforehand.

use super::file::{Exercise, Kind};
use super::question::{Question, TreeSource};
use super::sheet::{PosedQuestion, Sheet};
use crate::base::diagnostic::{Diagnostics, Place, excerpt};
use crate::engine::random::Seed;
use crate::engine::search::Value;
use crate::engine::tree::{MAX_DRAWN_NODES, NodeId, ROOT, Tree};
use std::collections::HashSet;

/// A tree's shape, leaves and statistics, whatever its names and labels. Whoever has seen it solved knows it again.
fn likeness(tree: &Tree) -> String {
    fn below(tree: &Tree, id: NodeId) -> String {
        let stats =
            tree.stats(id).map(|stats| stats.write(|part| part.to_string()) + ":").unwrap_or_default();
        stats
            + &match Value::of_leaf(tree, id) {
                Some(value) => value.write(|part| part.to_string()) + " ",
                None => {
                    format!("[{}]", tree.children(id).map(|child| below(tree, child)).collect::<String>())
                }
            }
    }
    below(tree, ROOT)
}

impl PosedQuestion {
    pub(super) fn likenesses(&self) -> impl Iterator<Item = String> {
        // The numbers written in blank leaves are never seen, and so give nothing away.
        let numbered = self.parts.iter().filter(|posed| !posed.part.hiding.is_blank());
        numbered.filter_map(|part| Some(likeness(&part.solved.as_ref()?.solution.tree)))
    }
}

/// The record of what students can get hold of.
#[derive(Default)]
pub struct Published {
    trees: HashSet<String>,
    /// The seeds of practice sheets with random trees.
    seeds: Vec<(Seed, Place)>,
    /// The tree files that lessons link to, by name, each with its likeness if it has one.
    linked: Vec<(String, Option<String>)>,
    /// The exams with random trees, whose papers students have had or will have.
    pub exams: Vec<Exercise>,
}

impl Published {
    pub fn add_tree(&mut self, tree: &Tree) {
        if tree.ids().len() <= MAX_DRAWN_NODES {
            self.trees.insert(likeness(tree));
        }
    }

    pub fn add_linked(&mut self, name: String, tree: Option<&Tree>) {
        self.linked.push((name, tree.filter(|tree| tree.ids().len() <= MAX_DRAWN_NODES).map(likeness)));
    }

    pub fn add_if_practice(&mut self, sheet: &Sheet) {
        let exercise = &sheet.exercise;
        if exercise.kind == Kind::Practice && !exercise.is_draft {
            let questions = sheet.variants.iter().flat_map(|variant| &variant.questions);
            self.trees.extend(questions.flat_map(|posed| posed.likenesses()));
            self.seeds.extend(exercise.is_random().then(|| (exercise.seed.clone(), exercise.place.clone())));
        }
    }

    pub(super) fn check_seed(&self, exam: &Exercise, warnings: &mut Diagnostics) {
        if !exam.is_random() {
            if exam.seed.is_guessable() && exam.questions.iter().any(|question| question.has_authored_asks())
            {
                warnings.add(exam.seed_place.notice(
                    "this exam's `seed` can be guessed: a student can try answers to its `number`, `true_false` and `choice` asks until the fingerprint matches",
                    "unless the papers are printed, run `plybook seed` and put its line here",
                ));
            }
            return;
        }
        for (_, place) in self.seeds.iter().filter(|(seed, _)| *seed == exam.seed) {
            warnings.add(place.error(
                format!("this practice sheet has the same `id` and `seed` as the exam `{}`", exam.name),
                "it would publish that exam's random trees: give it another `id`",
            ));
        }
        if exam.seed.is_guessable() {
            warnings.add(exam.seed_place.notice(
                "this exam's `seed` can be guessed: a student can try seeds until one gives their own paper, and then has every key",
                "unless the papers are printed, run `plybook seed` and put its line here",
            ));
        }
        for other in &self.exams {
            let Some((variant, question)) = shared_tree(exam, other) else { continue };
            warnings.add(exam.seed_place.notice(
                format!(
                    "{} has the same `id` and `seed`, so variant `{}` gets the same tree in question `{question}` of both",
                    other.place.file_name(),
                    excerpt(variant)
                ),
                "for a resit or another year, run `plybook seed` and put its line in the newer file",
            ));
        }
    }

    /// `posed` has the question as each variant gets it.
    pub(super) fn check_trees(&self, posed: &[&PosedQuestion], warnings: &mut Diagnostics) {
        let question = &posed[0].question;
        let likenesses: HashSet<String> = posed.iter().flat_map(|posed| posed.likenesses()).collect();
        let is_its_file = |name: &str| matches!(&question.tree, Some(TreeSource::Fixed(problem)) if problem.definition.place.file_name() == name);
        let is_used = |(name, tree): &&(String, Option<String>)| {
            is_its_file(name) || tree.as_ref().is_some_and(|tree| likenesses.contains(tree))
        };
        if !likenesses.is_disjoint(&self.trees) {
            warnings.add(question.place.warning(
                format!("question `{}` uses a tree that the site solves", question.id),
                "students can look the answer up: use a tree of its own, from exercises/trees/ or `random`",
            ));
        } else if let Some((name, _)) = self.linked.iter().find(is_used) {
            warnings.add(question.place.notice(
                format!("question `{}` uses the tree in {name}, which a lesson links to", question.id),
                "the site publishes that file, claims and all: drop the link, or use a tree from exercises/trees/",
            ));
        }
    }
}

/// Finds a variant and a question that two files draw alike. Files that share out one class have no such variant.
fn shared_tree<'a>(exam: &'a Exercise, other: &Exercise) -> Option<(&'a str, &'a str)> {
    let file = |exercise: &Exercise| (exercise.folder.join(".").canonicalize().ok(), exercise.name.clone());
    if exam.seed != other.seed || file(exam) == file(other) {
        return None;
    }
    let recipe = |question: &Question| match &question.tree {
        Some(TreeSource::Random { recipe, .. }) => Some((question.id.clone(), recipe.to_datum())),
        _ => None,
    };
    let theirs: Vec<_> = other.questions.iter().filter_map(|question| recipe(question)).collect();
    let question =
        exam.questions.iter().find(|question| recipe(question).is_some_and(|it| theirs.contains(&it)))?;
    let students: HashSet<&String> = other.students.iter().map(|student| &student.id).collect();
    // A spare paper is nobody's, and each file numbers its own from 1.
    let is_shared = |id: &&String| students.contains(id) && !id.starts_with("spare-");
    Some((exam.students.iter().map(|student| &student.id).find(is_shared)?, &question.id))
}
