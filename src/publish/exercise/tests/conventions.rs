use crate::base::source::Keyword;
use crate::engine::ask::{About, AskKind};
use crate::engine::form::mark;
use crate::engine::search::samples::{seeded, tree_file, trees};
use crate::publish::exercise::testing::{sheet, try_sheet};
use crate::worksheet::PosedPart;
use proptest::prelude::*;

fn keys(posed: &PosedPart) -> Vec<String> {
    posed.conventions().iter().map(|rule| rule.key.replace("exam_rule_", "")).collect()
}

#[test]
fn a_paper_states_only_the_conventions_that_its_asks_depend_on() {
    for (task, stated) in [
        ("ask: [value, count.leaves]", ""),
        ("ask: best_move", "by_node"),
        ("ask: principal_variation", "written ties by_node"),
        ("ask: count.pruned", "alpha_beta written cut_on_equal"),
        ("ask: best_order", "alpha_beta cut_on_equal"),
        ("ask: bounds", "alpha_beta written cut_on_equal soft"),
        ("players: [max, chance], ask: value", "worth_chance rounding"),
        ("players: [max, chance], ask: count.nodes", ""),
        ("ask: [{what: outcome, against: [max, chance]}]", "written ties rounding"),
    ] {
        let sheet = sheet(&format!("questions: [{{tree: [[4, 9], [2, 7]], {task}}}]"));
        assert_eq!(keys(&sheet.variants[0].questions[0].parts[0]).join(" "), stated, "{task}");
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn two_papers_that_state_the_same_have_the_same_answers((tree, players) in trees()) {
        let settings = [
            "", "algorithm: minimax", "order: reversed", "order: killer", "order: best", "fail: hard",
            "cut_on_equal: false", "window: [0, 2]", "window: [0, 2]\nfail: hard", "deepen: true\ndepth: 5",
        ];
        for kind in AskKind::ALL.iter().filter(|kind| kind.about == About::Search) {
            let pose = |setting: &&str| {
                let keys = tree_file(&tree, players, &format!("{setting}\nask: {}", kind.word)).replace('\n', "\n  ");
                Some(try_sheet(&format!("questions:\n- {keys}")).ok()?.variants[0].questions[0].parts[0].clone())
            };
            let posed: Vec<PosedPart> = settings.iter().filter_map(pose).collect();
            for (one, other) in posed.iter().flat_map(|one| posed.iter().map(move |other| (one, other))) {
                let agrees = mark(&one.forms[0], &other.forms[0].key()).is_full();
                prop_assert!(agrees || one.conventions() != other.conventions(), "{} under {:?}", kind.word, keys(one));
            }
        }
    }
}
