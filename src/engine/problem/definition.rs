//! A tree before any search setting applies, and the solutions found for it so far.

use super::layer::Layer;
use super::merge::check_merge;
use crate::base::diagnostic::{Outcome, Place, collect_all};
use crate::engine::game::{self, Setup};
use crate::engine::search::{Settings, Solution};
use crate::engine::tree::{Naming, NodeId, Number, Players, Tree};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

#[derive(Debug)]
pub enum Origin {
    Written { tree: Arc<Tree>, players: Players },
    Game(Setup),
}

type Key = (Settings, Vec<(String, Number)>);
type Slot = Arc<OnceLock<Option<Arc<Solution>>>>;

#[derive(Debug)]
pub struct Definition {
    pub origin: Origin,
    pub naming: Naming,
    pub place: Place,
    solutions: Mutex<HashMap<Box<Key>, Slot>>,
    /// A game's tree at each depth, shared by the searches of it.
    grown: Mutex<HashMap<Option<usize>, Arc<Tree>>>,
}

impl Definition {
    pub fn written(tree: Tree, players: Players, naming: Naming) -> Outcome<Arc<Self>> {
        let place = tree.place(crate::engine::tree::ROOT).clone();
        let tree = Arc::new(tree.arranged(&players, naming)?);
        Ok(Self::new(Origin::Written { tree, players }, naming, place))
    }

    pub fn game(setup: Setup, naming: Naming, place: Place) -> Arc<Self> {
        Self::new(Origin::Game(setup), naming, place)
    }

    fn new(origin: Origin, naming: Naming, place: Place) -> Arc<Self> {
        Arc::new(Self { origin, naming, place, solutions: Mutex::default(), grown: Mutex::default() })
    }

    /// Lists the leaves that are written as letters, whatever `depth` and `set` make of them.
    pub fn letters(&self) -> Vec<(NodeId, &str)> {
        if let Origin::Written { tree, .. } = &self.origin { tree.letters().collect() } else { Vec::new() }
    }

    pub(super) fn solve(&self, layer: &Layer) -> Outcome<Arc<Solution>> {
        layer.check()?;
        let set = layer.set.iter().map(|(name, value)| (name.text.clone(), *value)).collect();
        let key = Box::new((layer.settings(), set));
        let slot =
            Arc::clone(self.solutions.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
        let search = || {
            let solution = Solution::search(self.tree_under(layer)?, layer.settings())?;
            check_stop(layer, &solution).map(|()| Arc::new(solution))
        };
        // A failure isn't kept, since its diagnostics point at whichever lesson asked.
        let mut failure = None;
        match slot.get_or_init(|| search().map_err(|errors| failure = Some(errors)).ok()) {
            Some(solution) => Ok(Arc::clone(solution)),
            None => failure.map_or_else(search, Err),
        }
    }

    /// The tree as `depth` and `set` leave it.
    fn tree_under(&self, layer: &Layer) -> Outcome<Arc<Tree>> {
        let whole = match &self.origin {
            Origin::Written { tree, .. } => Arc::clone(tree),
            Origin::Game(setup) => {
                check_merge(setup, layer).and_then(|()| self.grow(setup, layer.depth()))?
            }
        };
        let mut tree = Arc::clone(&whole);
        if let (Origin::Written { .. }, Some((depth, _))) = (&self.origin, layer.depth()) {
            let lacking = Arc::make_mut(&mut tree).cut_off(depth).err().unwrap_or_default();
            collect_all(lacking.into_iter().map(|id| {
                whole.place(id).fail::<()>(
                    format!("`depth: {depth}` stops at `{}`, which has no `estimate`", whole.name(id)),
                    "write the node as `{estimate: 3, children: […]}`, or search deeper",
                )
            }))?;
        }
        collect_all(layer.set.iter().map(|(name, value)| {
            let id = whole.resolve(name)?;
            if !tree.player_names().is_empty() {
                return name.place.fail(
                    "`set` gives one number, and this tree has payoffs",
                    "change the leaf in the tree",
                );
            }
            if tree.ids().contains(&id) && tree.is_leaf(id) {
                Arc::make_mut(&mut tree).set_leaf_value(id, *value);
            } else if !whole.is_leaf(id) {
                let message = format!("`{}` isn't a leaf, so `set` can't give it a value", name.text);
                return name.place.fail(message, "name one of the leaves below it");
            }
            Ok(())
        }))?;
        Ok(tree)
    }

    fn grow(&self, setup: &Setup, depth: Option<(usize, &Place)>) -> Outcome<Arc<Tree>> {
        let mut grown = self.grown.lock().unwrap_or_else(PoisonError::into_inner);
        let plies = depth.map(|(plies, _)| plies);
        if let Some(tree) = grown.get(&plies) {
            return Ok(Arc::clone(tree));
        }
        let tree = Arc::new(game::expand(setup, depth, self.naming, &self.place)?);
        grown.insert(plies, Arc::clone(&tree));
        Ok(tree)
    }
}

fn check_stop(layer: &Layer, solution: &Solution) -> Outcome<()> {
    match solution.settings.stop_after.zip(layer.place("stop_after")) {
        Some((last, place)) => solution.check_round(last, place),
        None => Ok(()),
    }
}
