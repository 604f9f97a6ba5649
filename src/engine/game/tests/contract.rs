//! What every game must do, checked on all of them.

use crate::engine::game::{GAMES, Game};
use crate::engine::problem::Solved;
use crate::engine::problem::testing::solve;
use crate::engine::search::Detail;
use crate::engine::tree::{NodeId, Number};
use std::collections::{HashMap, HashSet};

const SAMPLES: [&str; 11] = [
    "tic-tac-toe\nboard: [X.., .O., ...]",
    "tic-tac-toe\nrows: 2\ncolumns: 3",
    "tic-tac-toe\nheuristic: {lines: [1/3, 2.5, inf]}\ndepth: 4",
    "connect-four\nrows: 3\ncolumns: 3\nin_a_row: 3",
    "hexapawn",
    "hexapawn\nboard: [O.O., .O.., ..X., XX..]\nto_move: O",
    "nim\nheaps: [2, 3, 2]",
    "nim\nheaps: [5, 4]\ntake: [1, 3]\nlast_move: loses",
    "grundy\nheaps: [4, 8]",
    "graph\nstart: a\nstates: {a: {player: max, board: ['🐱.'], moves: {x: b, y: c, z: d}}, \
     b: {player: max, label: two, moves: {y: c, x: e}}, c: {player: min, moves: {x: d, y: e}}, d: {value: 7/2}, e: {value: -1}}",
    // Under a depth, `c` is worth 9 one ply down and 2 two plies down.
    "graph\nstart: a\ndepth: 2\nstates: {a: {player: max, moves: {x: b, y: c}}, b: {player: min, moves: {x: c}}, \
     c: {player: min, estimate: 2, moves: {x: d}}, d: {value: 9}}",
];

fn samples(keys: &str) -> impl Iterator<Item = Solved> {
    SAMPLES.iter().map(move |sample| solve(&format!("game: {sample}\nalgorithm: minimax\n{keys}")))
}

fn positions(solved: &Solved) -> impl Iterator<Item = (NodeId, Box<dyn Game>)> {
    solved.solution.tree.ids().map(|id| (id, solved.position(id).unwrap()))
}

fn moves(game: &dyn Game) -> Vec<usize> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves
}

/// Follows a node's moves in another tree of the same game.
fn counterpart(id: NodeId, from: &Solved, to: &Solved) -> NodeId {
    let (from, to) = (&from.solution.tree, &to.solution.tree);
    let path: Vec<usize> = from.lineage(id).filter_map(|id| from.move_index(id)).collect();
    path.iter()
        .rev()
        .fold(0, |at, &chosen| to.children(at).find(|&it| to.move_index(it) == Some(chosen)).unwrap())
}

#[test]
fn every_game_has_a_sample() {
    assert!(GAMES.iter().all(|(name, _)| SAMPLES.iter().any(|sample| sample.starts_with(name))));
}

#[test]
fn an_unfinished_game_has_distinct_moves_that_can_be_taken_back() {
    for solved in samples("") {
        let labels = solved.game().unwrap().move_labels();
        assert_eq!(labels.iter().collect::<HashSet<_>>().len(), labels.len());
        for (_, mut game) in positions(&solved).filter(|(_, game)| game.result().is_none()) {
            let (before, legal) =
                ((game.identity(None), game.picture(), game.estimate()), moves(game.as_ref()));
            let gestures: HashSet<String> =
                legal.iter().map(|&it| format!("{:?}", game.gesture(it))).collect();
            assert!(!legal.is_empty() && gestures.len() == legal.len());
            for chosen in legal {
                assert!(chosen < labels.len());
                game.play(chosen);
                game.undo();
                assert_eq!((game.identity(None), game.picture(), game.estimate()), before);
            }
        }
    }
}

#[test]
fn positions_with_one_identity_have_the_same_moves_and_symmetric_ones_the_same_value() {
    for solved in samples("") {
        let (mut same, mut alike) = (HashMap::new(), HashMap::<_, Number>::new());
        for (id, game) in positions(&solved) {
            let facts = (game.picture().to_text(), game.result(), moves(game.as_ref()));
            assert_eq!(*same.entry(game.identity(None)).or_insert(facts.clone()), facts);
            let ply = solved.problem.layer.depth().map(|_| solved.solution.tree.depth(id));
            let value = solved.solution.exact(id);
            assert_eq!(*alike.entry((game.identity(game.symmetry()), ply)).or_insert(value), value);
        }
    }
}

#[test]
fn merging_keeps_every_value_and_expands_each_position_where_it_first_occurs() {
    for (whole, merged) in samples("").zip(samples("merge: true")) {
        let key = |solved: &Solved, id| {
            let game = solved.position(id).unwrap();
            let mover = game.state_name().is_none().then(|| game.to_move());
            (
                game.picture().to_text(),
                mover,
                solved.problem.layer.depth().map(|_| solved.solution.tree.depth(id)),
            )
        };
        let mut firsts = HashMap::new();
        whole.solution.tree.descendants(0).for_each(|id| _ = firsts.entry(key(&whole, id)).or_insert(id));
        let tree = &merged.solution.tree;
        assert_eq!(tree.position_count(), Some(firsts.len()));
        for id in tree.ids() {
            let twin = counterpart(id, &merged, &whole);
            assert_eq!(merged.solution.exact(id), whole.solution.exact(twin));
            assert_eq!(tree.estimate(id), whole.solution.tree.estimate(twin));
            let first = tree.merged_into(id).unwrap_or(id);
            assert_eq!(counterpart(first, &merged, &whole), firsts[&key(&merged, id)]);
            assert!(first == id || tree.is_leaf(id));
        }
    }
}

#[test]
fn symmetry_keeps_every_value_merged_or_not() {
    for sample in SAMPLES.iter().filter(|sample| !sample.starts_with("graph")) {
        let under = |keys: &str| solve(&format!("game: {sample}\nalgorithm: minimax\n{keys}"));
        let whole = under("");
        for smaller in ["symmetry: true", "symmetry: true\nmerge: true"].map(under) {
            for id in smaller.solution.tree.ids() {
                assert_eq!(
                    smaller.solution.exact(id),
                    whole.solution.exact(counterpart(id, &smaller, &whole))
                );
            }
        }
    }
}

#[test]
fn a_game_written_out_has_the_same_solution_and_pictures() {
    let describe = |solved: &Solved| {
        let json = serde_json::to_string(&solved.solution.as_json(Detail::default())).unwrap();
        (json, positions(solved).map(|(_, game)| game.picture()).collect::<Vec<_>>())
    };
    for solved in samples("merge: true") {
        assert_eq!(describe(&solve(&solved.problem.to_tree_file().to_yaml())), describe(&solved));
    }
}
