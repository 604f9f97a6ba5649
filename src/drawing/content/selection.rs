//! Which nodes, and which of their parts, a figure draws.

use crate::base::diagnostic::{Outcome, collect_all};
use crate::drawing::model::{NodeName, theme};
use crate::drawing::options::{Feature, Options, View};
use crate::drawing::phrasebook::Phrasebook;
use crate::engine::phrase::Term;
use crate::engine::problem::Solved;
use crate::engine::search::{Order, Solution};
use crate::engine::tree::{MAX_DRAWN_NODES, NodeId, Player, ROOT, Tree};
use std::ops::Range;

/// A selection lists the drawn nodes. They are known by their index here, and the first is the top one.
pub struct Selection<'a> {
    pub solved: &'a Solved,
    pub solution: &'a Solution,
    pub tree: &'a Tree,
    pub options: &'a Options,
    pub words: &'a dyn Phrasebook,
    /// These run level by level, from the left.
    pub ids: Vec<NodeId>,
    /// These are the indices, in the order of their ids.
    by_id: Vec<usize>,
    pub children: Vec<Range<usize>>,
    pub levels: Vec<usize>,
    pub highlighted: Vec<NodeId>,
}

impl<'a> Selection<'a> {
    pub fn new(solved: &'a Solved, options: &'a Options, words: &'a dyn Phrasebook) -> Outcome<Self> {
        let (solution, tree) = (solved.solution.as_ref(), solved.solution.tree.as_ref());
        let root = options.from.as_ref().map_or(Ok(ROOT), |name| tree.resolve(name))?;
        let highlighted = collect_all(options.highlight.iter().map(|name| tree.resolve(name)))?;
        let mut selection = Self {
            solved,
            solution,
            tree,
            options,
            words,
            ids: vec![root],
            by_id: Vec::new(),
            children: Vec::new(),
            levels: vec![0],
            highlighted,
        };
        while let Some(&id) = selection.ids.get(selection.children.len()) {
            let below = selection.drawn_children(id);
            let level = selection.levels[selection.children.len()] + 1;
            if selection.ids.len() + below.len() > MAX_DRAWN_NODES {
                return options.place.fail(
                    "this figure is past the limit of 2,000 nodes",
                    format!(
                        "draw less of the tree with `depth: {}`, or one branch of it with `from`",
                        tree.depth(root) + level - 1
                    ),
                );
            }
            selection.children.push(selection.ids.len()..selection.ids.len() + below.len());
            selection.levels.resize(selection.ids.len() + below.len(), level);
            selection.ids.extend(below);
        }
        selection.by_id = selection.indices().collect();
        selection.by_id.sort_by_key(|&index| selection.ids[index]);
        match options
            .highlight
            .iter()
            .zip(&selection.highlighted)
            .find(|(_, id)| selection.index_of(**id).is_none())
        {
            Some((name, _)) => name
                .place
                .fail(format!("`{}` isn't in this figure", name.text), "highlight a node below `from`"),
            None => Ok(selection),
        }
    }

    fn drawn_children(&self, id: NodeId) -> Vec<NodeId> {
        let (solution, view) = (self.solution, self.options.view);
        let mut below: Vec<NodeId> = self.tree.children(id).collect();
        // A game's unsearched branches would swamp the rest. Of a beam's, only the tops show.
        let is_trimmed = self.tree.is_game && !view.is_question();
        if view == View::Board || (is_trimmed && !solution.is_kept(id)) {
            below.clear();
        } else if is_trimmed && solution.samples() && view != View::Values {
            below.retain(|child| solution.stats.contains_key(child));
        } else if self.shows(Feature::SearchOrder) {
            below.retain(|&child| solution.is_kept(child) != solution.is_kept(id));
            below.splice(..0, solution.children(id));
        }
        below
    }

    /// Returns where a reader begins: at what the text highlights, or else at the first leaf to be searched.
    pub fn start(&self) -> NodeId {
        let first_child = |&id: &NodeId| {
            // In a question, any other order would give the values away.
            let is_told = !self.options.view.is_question() || self.solution.settings.order == Order::Reversed;
            let searched =
                if is_told && !self.tree.is_leaf(id) { self.solution.children(id) } else { Vec::new() };
            searched.into_iter().chain(self.tree.children(id)).find(|&child| self.index_of(child).is_some())
        };
        let first_leaf = || std::iter::successors(Some(self.ids[0]), first_child).last();
        self.highlighted.first().copied().or_else(first_leaf).unwrap_or(ROOT)
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.ids.len()
    }

    pub fn index_of(&self, id: NodeId) -> Option<usize> {
        self.by_id.binary_search_by_key(&id, |&index| self.ids[index]).ok().map(|at| self.by_id[at])
    }

    /// Returns the player who moves at a node, as it is drawn, unless the node is a leaf.
    pub fn mover(&self, index: usize) -> Option<Player> {
        (!self.tree.is_leaf(self.ids[index])).then(|| self.drawn_player(self.ids[index]))
    }

    /// Returns the player whose looks a node has.
    pub fn drawn_player(&self, id: NodeId) -> Player {
        match self.tree.player(id) {
            Player::Named(index) => {
                Player::Named(theme::palette(self.tree.player_names())[usize::from(index)])
            }
            player => player,
        }
    }

    pub fn deepest_level(&self) -> usize {
        self.levels.last().copied().unwrap_or(0)
    }

    pub fn shows(&self, feature: Feature) -> bool {
        let (view, settings) = (self.options.view, &self.solution.settings);
        let (is_possible, is_usual) = match feature {
            Feature::Names | Feature::Levels | Feature::Legend | Feature::Notes => (true, true),
            // A board shows its last move itself.
            Feature::Moves => (true, !self.solved.pictures_show_moves()),
            Feature::Windows => (
                matches!(view, View::Pruning | View::Steps)
                    && self.solution.prunes()
                    && self.solution.has_windows(),
                view == View::Steps || self.options.step.is_some(),
            ),
            Feature::BestLine => (!view.is_question(), true),
            Feature::Ties | Feature::SearchOrder => (!view.is_question(), false),
            Feature::Downloads => {
                let is_whole = self.options.step.is_none() && self.options.backed_up.is_none();
                (!view.is_question() && self.tree.ids().len() <= MAX_DRAWN_NODES, is_whole)
            }
            Feature::Estimates => {
                (true, settings.beam.is_some() || settings.deepen || settings.order == Order::Estimate)
            }
        };
        is_possible && self.options.asks_for(feature).unwrap_or(is_usual)
    }

    /// Returns a node's name as the reader sees it.
    pub fn name(&self, id: NodeId) -> String {
        self.words.term(&Term::node(self.tree, id))
    }

    pub fn node_name(&self, id: NodeId) -> NodeName {
        let name = self.tree.name(id);
        NodeName { translated: (id == ROOT).then(|| self.name(id)).filter(|shown| *shown != name), id: name }
    }
}
