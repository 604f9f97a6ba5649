use super::{at, edit, edit_under, set, setting, solve};
use crate::engine::problem::Layer;
use crate::engine::rng::SeededRng;
use crate::engine::tree::{Datum, NodeId, ROOT, Tree};

const COMMENTED: &str = "\
# From the 2019 exam
title: 'Ann''s tree'
tree:
  # the safe move
  - [4, 0.50, ۶]  # a tie
  - move: gambit
    children:
      - 2 # the refutation
      - -5
order: reversed # as in the book
";

#[test]
fn an_edit_changes_only_its_own_part_of_the_file() {
    let cases = [
        (set(&[1, 0], "value", "۷"), "- 2 #", "- 7 #"),
        (at(&[1, 1], "nudge"), "- -5", "- -4"),
        (at(&[0], "add_child"), "۶]", "۶, 0]"),
        (at(&[1], "add_child"), "- -5\n", "- -5\n      - 0\n"),
        (at(&[0, 1], "add_child"), "0.50", "[0.50]"),
        (at(&[0, 0], "remove"), "4, ", ""),
        (at(&[0], "remove"), "  # the safe move\n  - [4, 0.50, ۶]  # a tie\n", ""),
        (at(&[0, 0], "move"), "4, 0.50", "0.50, 4"),
        (at(&[1, 0], "move"), "2 # the refutation\n      - -5", "-5\n      - 2 # the refutation"),
        (at(&[0, 1], "duplicate"), "0.50", "0.50, 0.50"),
        (set(&[0], "player", "max"), "[4, 0.50, ۶]", "{player: max, children: [4, 0.50, ۶]}"),
        (set(&[1], "player", "chance"), "    children:", "    player: chance\n    children:"),
        (set(&[1], "move", "a: <b>"), "gambit", "\"a: <b>\""),
        (set(&[1], "player", "min"), "", ""),
        (setting("order", "best"), "reversed", "best"),
        (setting("window", "(-2، ۵)"), "tree:\n", "window: [-2, 5]\ntree:\n"),
    ];
    for (change, before, after) in cases {
        assert_eq!(edit(COMMENTED, change.clone()), COMMENTED.replacen(before, after, 1), "{change}");
    }
}

#[test]
fn a_block_list_becomes_a_mapping_with_its_comments() {
    let edited = edit("tree:\n- 1 # one\n- - 2\n  - 3\n", set(&[], "player", "min"));
    assert_eq!(edited, "tree:\n  player: min\n  children:\n    - 1 # one\n    - - 2\n      - 3\n");
}

#[test]
fn one_copy_of_an_alias_changes_alone() {
    let text = "tree: [&a [1, 2], *a]\n";
    assert_eq!(edit(text, set(&[0, 0], "value", "9")), "tree: [[9, 2], [1, 2]]\n");
    assert_eq!(edit(text, setting("fail", "hard")), format!("fail: hard\n{text}"));
}

#[test]
fn a_claim_becomes_a_comment_only_once_it_is_false() {
    let text = "tree: [3, 5]\nexpect:\n  value: 5\n";
    assert_eq!(edit(text, set(&[0], "value", "4")), text.replace('3', "4"));
    assert_eq!(edit(text, set(&[0], "value", "6")), "tree: [6, 5]\n# expect:\n#   value: 5\n");
}

#[test]
fn the_values_of_set_stay_with_their_leaves() {
    assert_eq!(edit("set: {A: 7}\ntree: [3, 5]\n", at(&[0], "move")), "tree: [5, 7]\n");
}

#[test]
fn an_edit_that_would_spoil_the_file_is_refused() {
    let refusal = |text, change| edit_under(&Layer::default(), text, change).unwrap_err().render(false);
    assert!(refusal("tree: [3, 5]", set(&[0], "value", "1], x: [")).contains("found `1], x: [`"));
    assert!(refusal("tree: [3, 5]", set(&[0], "id", "B")).contains("`B`"));
    let wide = format!("tree: [[{}0]]", "0, ".repeat(1200));
    assert!(refusal(&wide, at(&[0], "duplicate")).contains("2,000 nodes"));
}

#[test]
fn probabilities_can_be_typed_from_left_to_right() {
    let mut text = "players: [chance]\ntree: [1, 2, 3]\n".to_owned();
    for (index, p) in ["0.2", "0,5", "3/10"].into_iter().enumerate() {
        text = edit(&text, set(&[index], "p", p));
    }
    assert!(text.ends_with("[{p: 0.2, value: 1}, {p: 0.5, value: 2}, {p: 0.3, value: 3}]\n"), "{text}");
    assert!(edit(&text, at(&[1], "remove")).ends_with("[{p: 0.4, value: 1}, {p: 0.6, value: 3}]\n"));
    assert_eq!(solve(&edit(&text, at(&[], "add_child"))).solution.exact(ROOT).to_string(), "1.575");
    assert!(edit(&text, set(&[], "player", "max")).ends_with("{player: max, children: [1, 2, 3]}\n"));
}

#[test]
fn a_new_leaf_has_a_payoff_for_each_player() {
    let text = "algorithm: max-n\nplayers: [A, B]\ntree: [{value: [1, 2]}]\n";
    let text = edit(&edit(text, at(&[], "add_child")), at(&[0], "add_child"));
    assert!(edit(&text, set(&[1], "value", "3、4")).ends_with("[[{value: [1, 2]}], {value: [3, 4]}]\n"));
}

/// A tree's shape and leaves alone.
fn outline(tree: &Tree, id: NodeId) -> Datum {
    tree.leaf_value(id)
        .map_or_else(|| Datum::list(tree.children(id).map(|child| outline(tree, child))), Datum::from)
}

fn descend<'a>(model: &'a mut Datum, path: &[usize]) -> &'a mut Datum {
    match (model, path) {
        (Datum::List(children), [first, rest @ ..]) => descend(&mut children[*first], rest),
        (model, _) => model,
    }
}

/// Makes a change to nested lists, as the page promises it.
fn change_model(model: &mut Datum, path: &[usize], change: &str) {
    let zero = Datum::from(0_usize);
    match (change, path.split_last()) {
        ("add_child", _) => match descend(model, path) {
            Datum::List(children) => children.push(zero),
            leaf => *leaf = Datum::List(vec![leaf.clone()]),
        },
        (_, Some((&index, above))) => {
            let parent = descend(model, above);
            let Datum::List(siblings) = parent else { unreachable!() };
            match (change, &siblings[..]) {
                ("duplicate", _) => siblings.insert(index, siblings[index].clone()),
                ("move", _) if index + 1 < siblings.len() => siblings.swap(index, index + 1),
                ("remove", [Datum::List(_)]) => *parent = zero,
                ("remove", [only]) => *parent = only.clone(),
                ("remove", _) => drop(siblings.remove(index)),
                _ => {}
            }
        }
        _ => {}
    }
}

#[test]
fn any_run_of_edits_does_what_it_would_to_nested_lists_and_keeps_the_header() {
    let files = [
        COMMENTED,
        "# compact\ntree:\n- - 1\n  - - 2\n    - 3\n-\n  - 4 # four\n  # five\n  - value: 5\n    note: |\n      two\n      lines\n",
        "# flow\ntree: [\n  [1,2], # first\n  {children: [3, 4,], move: \"a, b\"},\n  &x [5], *x # last\n]\n",
        "# chance\n---\nplayers: [max, chance]\ntree: [[{p: 1/3, value: 1}, {p: 2/3, children: [2, 3]}], 4]",
        "# json\n{\"tree\": [[1, 2], [3, 4]]}\n",
    ];
    let mut rng = SeededRng::labelled(["edits"]);
    for file in files.into_iter().cycle().take(60) {
        let mut text = file.to_owned();
        let mut model = outline(&solve(&text).solution.tree, ROOT);
        for _ in 0..20 {
            let tree = solve(&text).solution.tree.clone();
            let id = rng.below(tree.ids().len());
            let path = crate::playground::edit::path_of(&tree, id);
            let change = ["add_child", "duplicate", "move", "remove", "player", "estimate"][rng.below(6)];
            let request = match change {
                "player" => set(&path, change, ["max", "min", "chance"][rng.below(3)]),
                "estimate" => set(&path, change, ["1", ""][rng.below(2)]),
                _ => at(&path, change),
            };
            let edited = edit(&text, request.clone());
            change_model(&mut model, &path, change);
            assert_eq!(outline(&solve(&edited).solution.tree, ROOT), model, "{text}\n{request}\n{edited}");
            assert_eq!(edited.lines().next(), file.lines().next(), "{text}\n{request}\n{edited}");
            text = edited;
        }
    }
}
