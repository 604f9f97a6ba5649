//! What can't be searched is refused by name, at the line that is at fault.

use crate::engine::problem::testing::refusal;

const NUMBERS: &str = "tree: [[3, 5], [2, 9]]";
const PAYOFFS: &str = "tree: [{value: [1, 2]}, {value: [3, 0]}]";

/// Checks that the last line of `yaml` is blamed, with these words.
fn check(yaml: &str, words: &str) {
    let message = refusal(yaml);
    let line = format!("tree.yaml:{}:", yaml.lines().count());
    assert!(message.contains(words) && message.contains(&line), "{yaml}\n{message}");
}

#[test]
fn settings_that_dont_go_together() {
    for (settings, words) in [
        ("algorithm: minimax\nwindow: [1, 2]", "`window: [1, 2]` can't go with `algorithm: minimax`"),
        ("algorithm: sss\nfail: hard", "override this with `fail: soft`"),
        ("algorithm: sss\ndeepen: true", "override this with `deepen: false`"),
        ("algorithm: sss\norder: killer", "`order: killer` can't go with"),
        ("algorithm: max-n\norder: reversed", "`order: reversed` can't go with"),
        ("payoff_sum: 9", "override this with `payoff_sum: null`"),
        ("iterations: 3", "can't go with `algorithm: alpha-beta`"),
        ("window: [2, 2]", "2 isn't below 2"),
        ("leaf_range: [0, 9]\nwindow: [9, 12]", "lies outside `leaf_range`"),
        ("order: previous", "add `deepen: true`"),
        ("deepen: true\ndepth: 0", "needs a `depth` from 1"),
        ("algorithm: mcts", "how many iterations"),
        ("algorithm: mcts\nrollouts: [1, 0]\niterations: 3", "isn't the number of results"),
        ("algorithm: mcts\nscoring: wins\nrollouts: [-1]", "from 0 to 1"),
        ("deepen: true\nstop_after: 1", "write `depth` in its place"),
        ("algorithm: mcts\nrollouts: [1]\nseed: 3", "`seed` is for random rollouts"),
        ("stop_after: 1", "neither passes nor iterations"),
        ("algorithm: sss\nstop_after: 9", "there is no pass 9"),
    ] {
        check(&format!("{NUMBERS}\n{settings}"), words);
    }
}

#[test]
fn trees_that_dont_suit_their_search() {
    for (settings, tree, words) in [
        ("leaf_range: [0, 8]", NUMBERS, "`B2` is worth 9, outside"),
        ("leaf_range: [0, 8]\nplayers: [chance]", "tree: [{p: 0, value: 1}, {p: 1, value: 2}]", "`p: 0`"),
        ("players: [median]", NUMBERS, "has 2 children"),
        ("deepen: true", NUMBERS, "pass 1 stops at `A`"),
        ("algorithm: sss\nplayers: [max, chance]", NUMBERS, "`A` is a chance node"),
        ("algorithm: max-n", NUMBERS, "`A1` is one number"),
        ("", PAYOFFS, "add `algorithm: max-n`"),
        ("algorithm: max-n\npayoff_sum: 2", PAYOFFS, "break the promise"),
        ("algorithm: max-n\nplayers: [a, b, c]", PAYOFFS, "has 2 payoffs, and the players are [a, b, c]"),
        ("algorithm: max-n", "tree: [{value: [1, 2]}, {value: [1, 2, 3]}]", "`B` has 3 payoffs"),
        ("algorithm: max-n", "tree: [{value: [1, 2]}, 4]", "`B` has one number"),
        ("algorithm: max-n", "tree: {player: Red, children: [{value: [1, 2]}]}", "isn't one of `players`"),
        ("algorithm: mcts\niterations: 1\nscoring: wins", NUMBERS, "can't count `A1`"),
        ("algorithm: mcts\niterations: 1", "tree: [inf, 1]", "finite results"),
    ] {
        check(&format!("{settings}\n{tree}"), words);
    }
}

#[test]
fn a_draw_that_would_outrank_a_better_result() {
    let states = "{a: {player: max, moves: {x: b, y: c}}, b: {value: 0}, c: {value: 0.4}}";
    let game =
        format!("algorithm: mcts\niterations: 1\nscoring: wins\ngame: graph\nstart: a\nstates: {states}");
    assert!(refusal(&game).contains("`B` is worth 0.4"));
}

#[test]
fn statistics_that_no_run_could_give() {
    for (scoring, root, child, words) in [
        ("zero-sum", "null", "[1, 1]", "its parent `root` isn't in the search tree"),
        ("zero-sum", "[0, 1]", "[0, 0]", "it has no visits"),
        ("zero-sum", "[0, 1]", "[0, 2]", "its children have 2 visits, and it has 1"),
        ("zero-sum", "[2, 2]", "[2, 2]", "its total doesn't fit"),
        ("wins", "[0, 3]", "[3, 2]", "its total doesn't fit"),
    ] {
        let tree = format!("tree: {{stats: {root}, children: [{{stats: {child}, children: [0, 1]}}, 1]}}");
        check(&format!("algorithm: mcts\niterations: 1\nscoring: {scoring}\n{tree}"), words);
    }
}

#[test]
fn a_window_too_fine_to_hold_is_an_error_and_no_wrong_cut() {
    let tree = "tree: [1/999999937, [{p: 1/999999929, value: 0}, {p: 999999928/999999929, value: 0}]]";
    check(&format!("players: [max, chance]\nleaf_range: [0, 1/999999893]\n{tree}"), "too large to hold");
}
