//! A search that is ready to run, as often as a fold needs it.

use super::beam::Beam;
use super::estimates::check_estimates;
use super::exact::{Exact, too_large};
use super::fewest;
use super::order::Orderer;
use super::settings::{Order, Settings};
use super::trace::{Event, EventKind};
use super::tracer::Tracer;
use crate::base::diagnostic::{Outcome, collect_all};
use crate::base::source::Keyword;
use crate::engine::tree::{NodeId, Player, ROOT, Tree};
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Debug)]
pub struct Search {
    pub tree: Arc<Tree>,
    pub settings: Settings,
    pub beam: Beam,
    pub exact: Exact,
    /// Under `deepen`, this is the search to one ply less, which runs first.
    pub earlier: Option<Box<Search>>,
    /// The child that each node tries first, under an order that singles one out.
    favourites: HashMap<NodeId, NodeId>,
}

impl Search {
    pub fn new(mut tree: Arc<Tree>, mut settings: Settings) -> Outcome<Self> {
        let mut earlier = None;
        if settings.deepen {
            let depth =
                settings.depth.unwrap_or(tree.height()).min(settings.stop_after.unwrap_or(usize::MAX));
            (tree, settings.depth) = (cut_off(tree, depth)?, Some(depth));
            let shallower = Settings { depth: Some(depth.saturating_sub(1)), ..settings.clone() };
            earlier =
                (depth > 1).then(|| Self::new(Arc::clone(&tree), shallower).map(Box::new)).transpose()?;
        }
        check_nodes(&tree, &settings)?;
        (settings.algorithm.procedure().check)(&tree, &settings)?;
        tree.check_finite_under_chance()?;
        let beam = settings.beam.map_or(Ok(Beam::default()), |width| Beam::of_width(&tree, width))?;
        let exact = Exact::new(&tree, &beam)?;
        let mut favourites = HashMap::new();
        match (settings.order, &earlier) {
            (Order::Estimate, _) => check_ranked(&tree, &beam)?,
            (Order::Fewest, _) => favourites = fewest::first_children(&tree, &beam, &exact, &settings),
            (Order::Previous, Some(earlier)) => favourites = earlier.best_children()?,
            _ => {}
        }
        Ok(Self { tree, settings, beam, exact, earlier, favourites })
    }

    pub fn orderer(&self) -> Orderer<'_> {
        Orderer::new(&self.tree, &self.beam, &self.exact, self.settings.order, &self.favourites)
    }

    /// Lists the searches to each depth, from the shallowest to this one.
    pub fn depths(&self) -> Vec<&Self> {
        let mut depths: Vec<&Self> = std::iter::successors(Some(self), |it| it.earlier.as_deref()).collect();
        depths.reverse();
        depths
    }

    /// Runs the algorithm on this search's own tree, without the earlier depths.
    pub fn run(&self, emit: &mut dyn FnMut(Event)) -> Outcome<()> {
        let mut tracer = Tracer::new(&self.tree, &self.settings, self.orderer(), emit);
        tracer.round = self.depths().len() - 1;
        (self.settings.algorithm.procedure().run)(&mut tracer);
        tracer.overflow.map_or(Ok(()), |node| Err(too_large(&self.tree, node).into()))
    }

    /// Returns, for each node that is searched, the first child that gives it its best result.
    fn best_children(&self) -> Outcome<HashMap<NodeId, NodeId>> {
        let mut best = HashMap::new();
        self.run(&mut |event| {
            if let EventKind::Update { child, .. } = event.kind
                && best.get(&event.node).is_none_or(|(_, value)| *value != event.value)
            {
                best.insert(event.node, (child, event.value));
            }
        })?;
        Ok(best.into_iter().map(|(node, (child, _))| (node, child)).collect())
    }
}

fn cut_off(whole: Arc<Tree>, depth: usize) -> Outcome<Arc<Tree>> {
    if whole.height() <= depth {
        return Ok(whole);
    }
    let mut tree = Tree::clone(&whole);
    let lacking = tree.cut_off(depth).err().unwrap_or_default();
    collect_all(lacking.into_iter().take(if whole.is_game { 1 } else { usize::MAX }).map(|id| {
        whole.place(id).fail::<()>(
            format!("under `deepen`, pass {depth} stops at `{}`, which has no `estimate`", whole.name(id)),
            "give each inner node an `estimate`, or give the game a `heuristic`",
        )
    }))?;
    Ok(Arc::new(tree))
}

/// Refuses a node that the algorithm has no rule for.
fn check_nodes(tree: &Tree, settings: &Settings) -> Outcome<()> {
    let (takes, algorithm) = (settings.algorithm.procedure().takes, settings.algorithm.word());
    let (id, fault, hint) = match (tree.player_names().is_empty(), takes(Player::Named(0))) {
        (true, true) => {
            let leaf = tree.descendants(ROOT).find(|&id| tree.is_leaf(id)).unwrap_or(ROOT);
            (
                leaf,
                "is one number".to_owned(),
                "give each leaf a payoff for each player: `{value: [1, 6, 6]}`",
            )
        }
        (false, false) => {
            let leaf = tree.descendants(ROOT).find(|&id| tree.is_leaf(id)).unwrap_or(ROOT);
            (leaf, "has a payoff for each player".to_owned(), "add `algorithm: max-n`")
        }
        _ => match tree.ids().find(|&id| !tree.is_leaf(id) && !takes(tree.player(id))) {
            Some(id) => (id, format!("is a {} node", tree.player_word(id)), "use `algorithm: alpha-beta`"),
            None => return Ok(()),
        },
    };
    tree.place(id)
        .fail(format!("`algorithm: {algorithm}` can't search this tree: `{}` {fault}", tree.name(id)), hint)
}

fn check_ranked(tree: &Tree, beam: &Beam) -> Outcome<()> {
    let ranks = |&id: &NodeId| beam.keeps(id) && tree.player(id).chooses() && tree.children(id).len() > 1;
    tree.ids()
        .filter(ranks)
        .try_for_each(|id| check_estimates(tree, beam.children(tree, id), "`order: estimate`"))
}
