//! A problem, and a problem with its solution.

use super::definition::{Definition, Origin};
use super::layer::Layer;
use crate::base::diagnostic::{Outcome, Text};
use crate::base::source::Keyword;
use crate::engine::game::{self, Game, Setup};
use crate::engine::search::Solution;
use crate::engine::tree::{Datum, NodeId, ROOT, Tree};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Problem {
    pub definition: Arc<Definition>,
    /// The course's defaults, the tree file's settings and every override since, merged. They are shared,
    /// since they are large, and a course holds several copies of each problem.
    pub layer: Arc<Layer>,
    pub title: Option<Text>,
}

/// A problem with its solution.
#[derive(Debug, Clone)]
pub struct Solved {
    pub problem: Problem,
    pub solution: Arc<Solution>,
}

impl Problem {
    /// Returns the same tree, with `overrides` on top of its settings.
    pub fn with(&self, overrides: &Layer) -> Self {
        Self { layer: self.layer.under(overrides).into(), ..self.clone() }
    }

    /// Solves the problem. Each tree is searched once for each distinct set of settings, however often
    /// it is asked.
    pub fn solve(&self) -> Outcome<Solved> {
        Ok(Solved { solution: self.definition.solve(&self.layer)?, problem: self.clone() })
    }

    /// Returns the game that the tree is grown from, unless it is written out.
    pub fn setup(&self) -> Option<&Setup> {
        if let Origin::Game(setup) = &self.definition.origin { Some(setup) } else { None }
    }

    /// Returns the tree as it is written, before `depth` and `set` apply.
    pub fn written_tree(&self) -> Option<&Tree> {
        if let Origin::Written { tree, .. } = &self.definition.origin { Some(tree) } else { None }
    }

    /// Returns a whole tree file with every setting written out, so that no default can change its answers.
    pub fn to_tree_file(&self) -> Datum {
        let mut keys = match &self.definition.origin {
            Origin::Written { tree, players } => {
                vec![("tree", tree.to_written(ROOT)), ("players", Datum::list(players.words()))]
            }
            Origin::Game(setup) => setup.to_keys(),
        };
        keys.push(("names", self.definition.naming.word().into()));
        keys.extend(self.layer.to_keys());
        Datum::map(keys)
    }
}

impl Solved {
    /// Returns a solution for one reading of its visits. A course keeps every solution to the end, and the
    /// visits outweigh the rest, so a quick search is run again and they go with the result.
    pub fn for_one_use(&self) -> Outcome<Self> {
        const MAX_QUICK_NODES: usize = 1000;
        let Solution { tree, settings, counts, .. } = self.solution.as_ref();
        if tree.ids().len().saturating_mul(counts.rounds.max(1)) > MAX_QUICK_NODES {
            return Ok(self.clone());
        }
        let solution = Solution::search(Arc::clone(tree), settings.clone())?;
        Ok(Self { problem: self.problem.clone(), solution: Arc::new(solution) })
    }

    /// Returns the position at a node, where the tree was grown from a game.
    pub fn position(&self, id: NodeId) -> Option<Box<dyn Game>> {
        self.game().map(|start| game::position_at(start, &self.solution.tree, id))
    }

    pub fn game(&self) -> Option<&dyn Game> {
        self.problem.setup().map(|setup| setup.game.as_ref())
    }

    /// Tells whether the nodes' pictures show the moves between them, so that edges need no labels.
    pub fn pictures_show_moves(&self) -> bool {
        self.game().is_some_and(|game| game.written_move_labels().is_empty())
    }
}
