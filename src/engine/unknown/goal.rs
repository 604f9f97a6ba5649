//! What the values of the unknowns are to bring about.

use super::condition::Condition;
use super::domain::Domain;
use super::solver::TooHard;
use super::symbolic::SymbolicSearch;
use crate::base::diagnostic::{Outcome, Text, collect_all};
use crate::base::source::{Keyword, Yaml, keywords};
use crate::engine::phrase::Phrase;
use crate::engine::tree::{Datum, NodeId, Number, ROOT, Tree};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A file names its nodes, and a tree numbers them.
#[derive(Debug, Clone, PartialEq)]
pub enum Goal<Node = NodeId> {
    NoPruning,
    SomePruning,
    /// As few leaves are read as any values allow.
    MostPruning,
    Pruned(Node),
    /// These leaves are pruned, and no others.
    PrunedLeaves(Vec<Node>),
    /// This child of the root is the first best move.
    BestMove(Node),
}

keywords! {
    enum BareGoal { None = "no_pruning", Some = "some_pruning", Most = "most_pruning" }
}

impl Goal<Text> {
    pub fn read(yaml: Yaml<'_>) -> Outcome<Self> {
        const HINT: &str = "write `no_pruning`, `some_pruning`, `most_pruning`, `{pruned: B2}`, \
                            `{pruned_leaves: [B2, B3]}` or `{best_move: B}`";
        if !yaml.is_map() {
            return match yaml.as_str().and_then(BareGoal::from_word) {
                Some(BareGoal::None) => Ok(Self::NoPruning),
                Some(BareGoal::Some) => Ok(Self::SomePruning),
                Some(BareGoal::Most) => Ok(Self::MostPruning),
                None => yaml.mismatch("a goal", HINT),
            };
        }
        let mut fields = yaml.fields()?;
        let leaves =
            |leaves: Vec<Text>| if leaves.is_empty() { Self::NoPruning } else { Self::PrunedLeaves(leaves) };
        let goals = [
            fields.optional("pruned", Yaml::text).map(Self::Pruned),
            fields.optional("pruned_leaves", |yaml| yaml.each(Yaml::text)).map(leaves),
            fields.optional("best_move", Yaml::text).map(Self::BestMove),
        ];
        fields.finish()?;
        match <[Self; 1]>::try_from(goals.into_iter().flatten().collect::<Vec<_>>()) {
            Ok([goal]) => Ok(goal),
            Err(_) => yaml.place().fail("a goal has exactly one key", HINT),
        }
    }

    fn word_and_names(&self) -> (&'static str, Datum) {
        let (word, names) = match self {
            Self::NoPruning => (BareGoal::None.word(), [].as_slice()),
            Self::SomePruning => (BareGoal::Some.word(), [].as_slice()),
            Self::MostPruning => (BareGoal::Most.word(), [].as_slice()),
            Self::Pruned(node) => ("pruned", std::slice::from_ref(node)),
            Self::PrunedLeaves(leaves) => ("pruned_leaves", leaves.as_slice()),
            Self::BestMove(node) => ("best_move", std::slice::from_ref(node)),
        };
        (word, Datum::list(names.iter().map(|name| name.text.as_str())))
    }

    pub fn names_nodes(&self) -> bool {
        matches!(self, Self::Pruned(_) | Self::PrunedLeaves(_) | Self::BestMove(_))
    }

    pub fn to_datum(&self) -> Datum {
        Datum::map([self.word_and_names()])
    }

    /// Says it as a clause, such as "nothing is pruned".
    pub fn clause(&self) -> Phrase {
        let (word, names) = self.word_and_names();
        Phrase::new(format!("exam_goal_{word}")).with("nodes", names)
    }

    pub fn resolve(&self, tree: &Tree) -> Outcome<Goal> {
        let leaf = |name: &Text| match tree.resolve(name)? {
            id if tree.is_leaf(id) => Ok(id),
            _ => name.place.fail(format!("`{}` isn't a leaf", name.text), "name each of the leaves below it"),
        };
        Ok(match self {
            Self::NoPruning => Goal::NoPruning,
            Self::SomePruning => Goal::SomePruning,
            Self::MostPruning => Goal::MostPruning,
            Self::Pruned(name) => Goal::Pruned(tree.resolve(name)?),
            Self::PrunedLeaves(names) => Goal::PrunedLeaves(collect_all(names.iter().map(leaf))?),
            Self::BestMove(name) => match tree.resolve(name)? {
                id if tree.parent(id) == Some(ROOT) => Goal::BestMove(id),
                _ => {
                    let moves: Vec<String> = tree.children(ROOT).map(|id| tree.name(id)).collect();
                    return name.place.fail(
                        format!("`{}` isn't a child of the root, so it can't be the best move", name.text),
                        format!("choose from [{}]", moves.join(", ")),
                    );
                }
            },
        })
    }
}

/// A goal for one search, with exactly when it is met.
#[derive(Debug)]
pub struct Target {
    pub search: Arc<SymbolicSearch>,
    pub domain: Domain,
    pub goal: Goal,
    /// This is as the search gives it, and may be long.
    pub condition: Condition,
    /// How many leaves are read under the most pruning, where that is the goal.
    pub fewest: Option<usize>,
}

impl Target {
    pub fn new(search: Arc<SymbolicSearch>, domain: Domain, goal: Goal) -> Result<Self, TooHard> {
        let mut fewest = None;
        let condition = match &goal {
            Goal::NoPruning => search.prunes_exactly(&[]),
            Goal::SomePruning => !&search.prunes_exactly(&[]),
            Goal::MostPruning => {
                let prunings = search.largest_prunings(&domain)?;
                fewest = prunings.first().map(|pruned| search.all_leaves().count() - pruned.len());
                // No more can be pruned, so what becomes of the other leaves needn't be said.
                let prunes =
                    |leaves: &Vec<NodeId>| Condition::all(leaves.iter().map(|&it| !&search.visited[it]));
                Condition::any(prunings.iter().map(prunes))
            }
            Goal::Pruned(node) => !&search.visited[*node],
            Goal::PrunedLeaves(leaves) => search.prunes_exactly(leaves),
            Goal::BestMove(node) => search.chooses(*node),
        };
        Ok(Self { search, domain, goal, condition, fewest })
    }

    /// Tells whether some values are allowed and meet the goal, by searching the tree that they give.
    pub fn is_met_by(&self, values: &[Number]) -> bool {
        let solution = self.domain.contains(values).then(|| self.search.run(values).ok()).flatten();
        solution.is_some_and(|solution| match &self.goal {
            Goal::NoPruning => solution.counts.pruned() == 0,
            Goal::SomePruning => solution.counts.pruned() > 0,
            Goal::MostPruning => Some(solution.counts.evaluated) == self.fewest,
            Goal::Pruned(node) => solution.visit(*node).is_none(),
            Goal::PrunedLeaves(leaves) => {
                solution.pruned_leaves().collect::<BTreeSet<_>>() == leaves.iter().copied().collect()
            }
            Goal::BestMove(node) => solution.best_move() == Some(*node),
        })
    }
}
