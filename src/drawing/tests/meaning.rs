use super::{figure, has_class, markup, nodes, try_figure, value_of, with_attribute};
use crate::drawing::content::StepKind;
use crate::drawing::{Feature, css, svg};
use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{seeded, tree_files};
use crate::engine::tree::Number;
use proptest::prelude::*;
use roxmltree::Document;

const THREE_BRANCHES: &str = "tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]";

fn values(svg: &str) -> String {
    nodes(svg).iter().map(|[name, value, _]| format!("{name}:{value}")).collect::<Vec<_>>().join(" ")
}

/// Whether what a node shows is true of its minimax value.
fn is_true(shown: &str, exact: Number) -> bool {
    match shown.split_once(' ') {
        Some(("≤", bound)) => exact <= bound.parse().unwrap(),
        Some(("≥", bound)) => exact >= bound.parse().unwrap(),
        _ => shown.is_empty() || exact == shown.parse().unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_step_shows_anything_false_and_the_last_is_the_pruning_view(file in tree_files()) {
        let solved = solve(&file);
        let stepped = figure(&solved, "view: steps", "en");
        let mut replayed = nodes(&svg::inline(&stepped.drawing));
        for change in stepped.steps.iter().flat_map(|step| &step.changes) {
            let [name, value, classes] = &mut replayed[change.index];
            prop_assert!(is_true(&change.value, solved.solution.exact(solved.solution.tree.find(name).unwrap())), "{name} {}", change.value);
            (*value, *classes) = (change.value.clone(), svg::state_class(change.state).to_owned());
        }
        prop_assert_eq!(replayed, nodes(&markup(&solved, "view: pruning", "en")));
        let events = solved.solution.steps().iter();
        prop_assert!(stepped.steps[1..].iter().zip(events).all(|(step, event)| step.sentence.contains(&step.node) || event.child().is_some()));
    }

    #[test]
    fn unvisited_nodes_and_cuts_are_marked_as_the_solution_has_them(file in tree_files()) {
        let solved = solve(&file);
        let (solution, svg) = (&solved.solution, markup(&solved, "{}", "en"));
        let document = Document::parse(&svg).unwrap();
        for node in with_attribute(document.root(), "data-node") {
            let id = solution.tree.find(node.attribute("data-node").unwrap()).unwrap();
            prop_assert_eq!(has_class(node, "pruned"), solution.visit(id).is_none());
        }
        let drawn: Vec<(String, &str)> =
            with_attribute(document.root(), "data-cut").map(|cut| (cut.attribute("data-cut").unwrap().to_owned(), value_of(cut))).collect();
        let made = solution.cuts().iter().map(|cut| (solution.tree.name(cut.node), if crate::base::source::Keyword::word(cut.kind) == "alpha" { "α" } else { "β" }));
        prop_assert_eq!(drawn, made.collect::<Vec<_>>());
    }
}

#[test]
fn a_bound_is_never_shown_as_a_value() {
    let solved = solve(THREE_BRANCHES);
    assert!(values(&markup(&solved, "{}", "en")).starts_with("root:4 A:4 B:≤ 2 C:≤ 3 A1:4"));
    assert!(values(&markup(&solved, "view: values", "en")).starts_with("root:4 A:4 B:−5 C:3"));
    assert!(values(&markup(&solved, "{}", "fa")).contains("B:≤ ۲ C:≤ ۳ A1:۴ A2:۹ A3:۶ B1:۲ B2:−۵"));
}

#[test]
fn the_question_view_is_the_same_whatever_the_answers_are() {
    // The two trees differ in their value, best move and cuts, and only in digits of one width.
    let question =
        |tree| figure(&solve(tree), "{view: tree, show: [windows, best_line, ties, downloads]}", "en");
    let (one, other) = (question("tree: [[4, 9], [2, 5]]"), question("tree: [[2, 9], [4, 5]]"));
    let swapped =
        svg::inline(&other.drawing).replace(">2<", ">x<").replace(">4<", ">2<").replace(">x<", ">4<");
    assert_eq!(svg::inline(&one.drawing), swapped.replace("A1 = 2", "A1 = 4").replace("B1 = 4", "B1 = 2"));
    assert!(!one.features.contains(&Feature::Downloads));
}

#[test]
fn a_still_figure_stops_at_a_cut_or_a_level() {
    let solved = solve(THREE_BRANCHES);
    let at_cut = nodes(&markup(&solved, "step: {cut: B}", "en"));
    assert_eq!(
        at_cut[..4].iter().map(|node| node.join("|")).collect::<Vec<_>>(),
        ["root|≥ 4|", "A|4|", "B|≤ 2|is-current", "C||is-waiting"]
    );
    assert!(values(&markup(&solved, "backed_up: 1", "en")).starts_with("root: A:4 B:−5 C:3"));
    assert_eq!(values(&markup(&solved, "from: B", "en")), "B:≤ 2 B1:2 B2:−5 B3:10");
}

#[test]
fn a_cut_is_explained_by_what_a_player_truly_has() {
    let sentences = |tree| {
        figure(&solve(tree), "view: steps", "en")
            .steps
            .into_iter()
            .filter(|step| step.kind == StepKind::Cut)
            .map(|step| step.sentence)
    };
    assert_eq!(
        sentences(THREE_BRANCHES).next().unwrap(),
        "B is at most 2, and MAX already has 4 at root, so B2 and B3 can’t matter."
    );
    // B1 holds 3 only as an upper bound, so the guarantee is the root's.
    let deep = sentences("tree: [5, [[[3, 0], [2, 9]]]]").next_back().unwrap();
    assert_eq!(deep, "B1.2 is at most 2, and MAX already has 5 at root, so B1.2.2 can’t matter.");
}

#[test]
fn a_beam_tells_dropped_branches_from_cut_ones_and_gives_the_true_value() {
    let tree = "beam: 2\ntree: [{estimate: 5, children: [3, 4]}, {estimate: 1, children: [8, 9]}, {estimate: 4, children: [1, 2]}]";
    let svg = markup(&solve(tree), "{}", "en");
    let with = |class: &str| {
        nodes(&svg).into_iter().filter(|node| node[2] == class).map(|[name, ..]| name).collect::<Vec<_>>()
    };
    assert_eq!(with("is-dropped"), ["B", "B1", "B2"]);
    assert_eq!(with("is-pruned"), ["C2"]);
    assert!(svg.contains(">true value: 8<") && values(&svg).starts_with("root:3 "));
}

#[test]
fn a_game_is_drawn_as_boards_with_last_moves_and_winning_lines() {
    let svg = markup(&solve(include_str!("../../../tests/cases/endgame.yaml")), "view: values", "en");
    let count = |class: &str| svg.matches(&format!("class=\"{class}\"")).count();
    assert_eq!((count("position"), count("last-move"), count("win-line")), (14, 13, 6));
}

#[test]
fn a_figure_that_cannot_be_drawn_says_what_to_do() {
    for (tree, keys, words) in [
        ("game: tic-tac-toe", "{}", "`depth: 3`, or one branch of it with `from`"),
        (THREE_BRANCHES, "step: {cut: A}", "these nodes do: B, C"),
        (THREE_BRANCHES, "step: 999", "there is no step 999"),
        (THREE_BRANCHES, "view: board", "this tree is written out"),
        (THREE_BRANCHES, "highlight: [B9]", "no node named `B9`"),
    ] {
        let said = try_figure(&solve(tree), keys, "en").err().unwrap().render(false);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_standalone_file_is_well_formed_and_keeps_hostile_labels_as_text() {
    let tree = r#"{title: "]]></desc>", tree: [{id: "</text><script>", move: "a\x01&b", note: "\"<!--", value: 1}, 2]}"#;
    let style = css::without_variables(include_str!("../../../templates/figure.css"));
    let svg = svg::file(&figure(&solve(tree), "{}", "fa").with_legend(), &style);
    let document = Document::parse(&svg).unwrap();
    let texts: Vec<&str> = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    assert!(["</text><script>", "a &b", "\"<!--"].iter().all(|label| texts.contains(label)), "{texts:?}");
    assert!(!svg.contains("var(") && !svg.contains("<script"));
}

#[test]
fn the_root_is_named_in_the_readers_language_and_keeps_its_name_for_scripts() {
    let stepped = figure(&solve(THREE_BRANCHES), "view: steps", "ja");
    let svg = svg::inline(&stepped.drawing);
    assert!(svg.contains("data-node=\"root\"") && svg.contains(">根</text>"));
    assert_eq!(svg.matches("root").count(), 1);
    assert!(stepped.steps.iter().all(|step| !step.sentence.contains("root")));
}
