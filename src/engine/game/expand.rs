//! Grows a game's tree.

use super::rules::{Game, MAX_GAME_LENGTH, Move};
use super::setup::Setup;
use super::walk::Walk;
use crate::base::diagnostic::{Outcome, Place, Text, excerpt};
use crate::base::source::MAX_NODES;
use crate::engine::tree::{Naming, Node, NodeId, Number, ROOT, Repetition, Tree};

/// Grows a game's tree. `depth` comes with the place that set it.
pub fn expand(setup: &Setup, depth: Option<(usize, &Place)>, naming: Naming, place: &Place) -> Outcome<Tree> {
    let (game, plies) = (setup.game.as_ref(), depth.map(|(plies, _)| plies));
    let blamed = depth.map_or(place, |(_, place)| place);
    let Some(widths) = measure(setup, plies) else { return refuse_size(setup, blamed) };
    let mut next_free = Vec::with_capacity(widths.len() + 1);
    let total = widths.iter().fold(0, |start, width| {
        next_free.push(start);
        start + width
    });
    next_free.push(total);
    let blank = Node {
        parent: 0,
        first_child: 0,
        child_count: 0,
        move_index: None,
        player: game.to_move(),
        score: Number::ZERO,
        has_score: false,
    };
    let walk = Walk::new(setup, plies);
    let mut grower =
        Grower { walk, nodes: vec![blank; total], next_free, repeats: Vec::new(), unscored: None };
    grower.grow(0, ROOT, None);
    if let Some(position) = grower.unscored {
        return refuse_depth(position.as_ref(), plies.unwrap_or_default(), blamed);
    }
    let labels = match game.written_move_labels() {
        [] => game.move_labels().into_iter().map(|text| Text { text, place: place.clone() }).collect(),
        written => written.to_vec(),
    };
    let mut tree = Tree::from_nodes(grower.nodes, labels, naming, place.clone());
    tree.set_repeats(
        if setup.merge.is_some() { Repetition::Merged } else { Repetition::OnPath },
        grower.repeats,
    );
    Ok(tree)
}

/// Returns the position at a node of the tree that was grown from `game`.
pub fn position_at(game: &dyn Game, tree: &Tree, id: NodeId) -> Box<dyn Game> {
    let moves: Vec<Move> = tree.lineage(id).filter_map(|id| tree.move_index(id)).collect();
    let mut position = game.copy();
    moves.into_iter().rev().for_each(|chosen| position.play(chosen));
    position
}

fn refuse_size<T>(setup: &Setup, blamed: &Place) -> Outcome<T> {
    let fitting = deepest_fit(setup);
    let limit = if fitting == MAX_GAME_LENGTH { "200 moves in a game" } else { "2,000,000 nodes" };
    let mut hint = match (setup.game.estimate(), setup.game.estimate_key()) {
        (Some(_), _) => format!("it fits with `depth: {fitting}`; or start from a later position"),
        (None, Some(key)) => {
            format!("it fits with `depth: {fitting}` and {key}; or start from a later position")
        }
        (None, None) => {
            "this game has no heuristic to stop early with, so start from a smaller position".to_owned()
        }
    };
    if setup.merge.is_none() && !setup.game.remembers_path() && fitting < MAX_GAME_LENGTH {
        hint += "; or try `merge: true` with `algorithm: minimax`";
    }
    blamed.fail(format!("this game's tree is past the limit of {limit}"), hint)
}

/// Finds the greatest depth that fits. A try that fails takes long, so it doubles up to one and then halves.
fn deepest_fit(setup: &Setup) -> usize {
    let (mut fitting, mut too_deep) = (0, MAX_GAME_LENGTH + 1);
    while fitting + 1 < too_deep {
        let plies = (2 * fitting + 1).min(usize::midpoint(fitting, too_deep));
        *if measure(setup, Some(plies)).is_some() { &mut fitting } else { &mut too_deep } = plies;
    }
    fitting
}

fn refuse_depth<T>(position: &dyn Game, plies: usize, blamed: &Place) -> Outcome<T> {
    match position.state_name() {
        Some(name) => name.place.fail(
            format!("`depth: {plies}` stops at the state `{}`, which has no `estimate`", excerpt(&name.text)),
            "give it one, or search deeper",
        ),
        None => blamed.fail(
            format!(
                "`depth: {plies}` stops in unfinished positions, and there is no heuristic to score them"
            ),
            match position.estimate_key() {
                Some(_) => "add `heuristic: lines` or `heuristic: open-lines`, or leave `depth` out",
                None => "this game has none, so leave `depth` out",
            },
        ),
    }
}

/// Counts the nodes on each level, or returns `None` past a limit. Counting first costs a second walk, but a
/// refusal takes little memory and the tree is built in place.
fn measure(setup: &Setup, plies: Option<usize>) -> Option<Vec<usize>> {
    let mut counter = Counter { walk: Walk::new(setup, plies), widths: vec![1], total: 1 };
    counter.count_below(0).then_some(counter.widths)
}

struct Counter<'a> {
    walk: Walk<'a>,
    widths: Vec<usize>,
    total: usize,
}

impl Counter<'_> {
    fn count_below(&mut self, depth: usize) -> bool {
        // The total grows at each position that is expanded, so it tells them apart as well as an id would.
        let walk = &mut self.walk;
        if walk.stops_at(depth)
            || walk.game.result().is_some()
            || walk.earlier_node(self.total, depth).is_some()
        {
            return true;
        }
        let moves = walk.push_moves();
        self.widths.resize(self.widths.len().max(depth + 2), 0);
        self.widths[depth + 1] += moves.len();
        self.total += moves.len();
        let fits = self.total <= MAX_NODES
            && depth < MAX_GAME_LENGTH
            && (self.walk.stops_at(depth + 1)
                || moves.clone().all(|index| {
                    self.walk.game.play(self.walk.moves[index]);
                    let fits = self.count_below(depth + 1);
                    self.walk.game.undo();
                    fits
                }));
        self.walk.moves.truncate(moves.start);
        fits
    }
}

struct Grower<'a> {
    walk: Walk<'a>,
    nodes: Vec<Node>,
    /// The id that each level's next node gets.
    next_free: Vec<NodeId>,
    /// Each leaf that repeats a position, and the node that had it first.
    repeats: Vec<(NodeId, NodeId)>,
    /// The first leaf's position that has no value.
    unscored: Option<Box<dyn Game>>,
}

impl Grower<'_> {
    fn grow(&mut self, depth: usize, parent: NodeId, reached_by: Option<Move>) {
        let id = self.next_free[depth];
        self.next_free[depth] += 1;
        let result = self.walk.game.result();
        // The node last made on each level above is on the path.
        let on_path =
            || result.and_then(|_| self.walk.game.repeated_ply()).map(|ply| self.next_free[ply] - 1);
        let first = on_path().or_else(|| self.walk.earlier_node(id, depth));
        self.repeats.extend(first.map(|first| (id, first)));
        let start = self.walk.moves.len();
        let is_leaf = result.is_some() || first.is_some() || self.walk.stops_at(depth);
        let moves = if is_leaf { start..start } else { self.walk.push_moves() };
        let score = self.walk.game.estimate().or(result);
        if is_leaf && first.is_none() && score.is_none() && self.unscored.is_none() {
            self.unscored = Some(self.walk.game.copy());
        }
        self.nodes[id] = Node {
            parent: parent as u32,
            first_child: self.next_free[depth + 1] as u32,
            child_count: moves.len() as u32,
            move_index: reached_by.map(|chosen| chosen as u32),
            player: self.walk.game.to_move(),
            score: score.unwrap_or(Number::ZERO),
            has_score: score.is_some(),
        };
        for index in moves {
            let chosen = self.walk.moves[index];
            self.walk.game.play(chosen);
            self.grow(depth + 1, id, Some(chosen));
            self.walk.game.undo();
        }
        self.walk.moves.truncate(start);
    }
}
