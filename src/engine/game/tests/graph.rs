use crate::engine::game::Picture;
use crate::engine::problem::testing::{refusal, solve};
use crate::engine::search::samples::seeded;
use crate::engine::tree::{Number, Repetition};
use proptest::prelude::*;

/// A state is its value, or whether MAX moves and where to.
type State = Result<i64, (bool, Vec<usize>)>;

fn file(states: &[State]) -> String {
    let write = |(id, state): (usize, &State)| match state {
        Ok(value) => format!("  {id}: {{value: {value}}}\n"),
        Err((is_max, next)) => {
            let moves: Vec<String> =
                next.iter().enumerate().map(|(at, to)| format!("m{}: {to}", (id + at) % 3)).collect();
            format!(
                "  {id}: {{player: {}, moves: {{{}}}}}\n",
                if *is_max { "max" } else { "min" },
                moves.join(", ")
            )
        }
    };
    format!("game: graph\nstart: 0\nstates:\n{}", states.iter().enumerate().map(write).collect::<String>())
}

/// Returns the value, and whether any line comes back to a state, which is worth 3.
fn minimax(states: &[State], at: usize, path: &[usize]) -> (i64, bool) {
    match &states[at] {
        _ if path.contains(&at) => (3, true),
        Ok(value) => (*value, false),
        Err((is_max, next)) => {
            let below: Vec<_> = next.iter().map(|&to| minimax(states, to, &[path, &[at]].concat())).collect();
            let values = below.iter().map(|it| it.0);
            (if *is_max { values.max() } else { values.min() }.unwrap(), below.iter().any(|it| it.1))
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_graph_has_the_value_of_plain_recursion_and_a_cycle_needs_repeat(
        states in prop::collection::vec(
            prop_oneof![(-9..9_i64).prop_map(Ok), (any::<bool>(), prop::collection::vec(0..7_usize, 1..=3)).prop_map(Err)],
            7,
        ),
    ) {
        let (yaml, (value, has_cycle)) = (file(&states), minimax(&states, 0, &[]));
        let solved = solve(&format!("{yaml}repeat: 3"));
        assert_eq!(solved.solution.root_value(), Number::whole(value));
        let (tree, name) = (&solved.solution.tree, |id| solved.position(id).unwrap().picture().to_text());
        for id in tree.ids() {
            let earlier = tree.lineage(id).skip(1).find(|&above| name(above) == name(id));
            assert_eq!(tree.repetition(id), earlier.map(|first| (Repetition::OnPath, first)));
        }
        if has_cycle {
            assert!(refusal(&yaml).contains("`repeat: 0`"));
        } else {
            assert_eq!(solve(&format!("{yaml}merge: true\nalgorithm: minimax")).solution.root_value(), Number::whole(value));
        }
    }
}

fn chain(length: usize, width: usize) -> String {
    file(&(0..length).map(|id| Err((id % 2 == 0, vec![id + 1; width]))).chain([Ok(1)]).collect::<Vec<_>>())
}

#[test]
fn a_long_chain_or_a_graph_that_unfolds_too_far_is_refused() {
    assert_eq!(solve(&chain(200, 1)).solution.root_value(), Number::ONE);
    assert!(refusal(&chain(30_000, 1)).contains("200 moves"));
    assert!(refusal(&chain(40, 3)).contains("2,000,000 nodes"));
    let merged = solve(&(chain(200, 3) + "merge: true\nalgorithm: minimax"));
    assert_eq!(merged.solution.tree.position_count(), Some(201));
}

#[test]
fn a_cell_is_what_a_reader_sees_as_one_character() {
    let solved = solve("game: graph\nstart: a\nstates: {a: {value: 0, board: [' 👨‍👩‍👧.🇳🇴', [10, ., é]]}}");
    let Picture::Tiles(tiles) = solved.game().unwrap().picture() else { panic!("no tiles") };
    assert_eq!(tiles.rows, [vec!["", "👨‍👩‍👧", "", "🇳🇴"], vec!["10", "", "é"]]);
}

#[test]
fn a_bad_graph_is_refused_at_the_line_of_its_fault() {
    for (state, more, line, words) in [
        ("{player: min, moves: {x: ned}}", "", 5, "no state named `ned`"),
        ("{player: min, moves: {x: a}}", "", 5, "from `b` leads back to `a`"),
        ("{player: min}", "", 5, "no `moves` and no `value`"),
        ("{player: min, value: 1, moves: {x: end}}", "", 5, "both `value` and `moves`"),
        ("{moves: {x: end}}", "", 5, "doesn't say who moves"),
        ("{player: chance, moves: {x: end}}", "", 5, "`max`"),
        ("{player: min, moves: [end]}", "", 5, "`{left: b, right: c}`"),
        ("{value: 1, estimate: 2}", "", 5, "isn't its `value`"),
        ("{value: 1, board: [ABCDEFGHIJKLMNOPQRSTU]}", "", 5, "20 by 20"),
        ("{player: min, moves: {x: end}}", "depth: 1", 5, "stops at the state `b`"),
        ("{value: 1}", "symmetry: true", 7, "a graph states none"),
        ("{value: 1}", "merge: true\nrepeat: 0\nalgorithm: minimax", 7, "can't go with `repeat`"),
    ] {
        let errors = refusal(&format!(
            "game: graph\nstart: a\nstates:\n  a: {{player: max, moves: {{x: b}}}}\n  b: {state}\n  end: {{value: 0}}\n{more}"
        ));
        assert!(errors.contains(words) && errors.contains(&format!("tree.yaml:{line}:")), "{errors}");
    }
    assert!(refusal("game: graph\nstart: z\nstates: {a: {value: 0}}").contains("no state named `z`"));
}
