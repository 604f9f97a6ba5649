//! `order: fewest`, against a search of every reordering.

use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{FINITE, Sample, WITH_INFINITIES, node, seeded, tree_file};
use proptest::prelude::*;
use proptest::sample::select;

fn count_reorderings(sample: &Sample) -> usize {
    let own: usize = (1..=sample.children.len()).product();
    sample.children.iter().map(count_reorderings).fold(own, usize::saturating_mul)
}

/// Drops children from the bushiest branches, until every reordering can be tried.
fn thinned(mut sample: Sample) -> Sample {
    fn thin(sample: &mut Sample) {
        match sample.children.iter_mut().max_by_key(|child| count_reorderings(child)) {
            Some(widest) if count_reorderings(widest) > 2 => thin(widest),
            _ => drop(sample.children.pop()),
        }
    }
    while count_reorderings(&sample) > 100 {
        thin(&mut sample);
    }
    sample
}

fn reorderings(sample: &Sample) -> Vec<Sample> {
    if sample.children.is_empty() {
        return vec![sample.clone()];
    }
    let mut all = Vec::new();
    for index in 0..sample.children.len() {
        let mut rest = sample.clone();
        for first in reorderings(&rest.children.remove(index)) {
            for mut others in reorderings(&rest) {
                others.children.insert(0, first.clone());
                all.push(others);
            }
        }
    }
    all
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn it_reads_as_few_leaves_as_the_best_of_all_reorderings(
        sample in prop_oneof![node(4, FINITE, &["max", "min", "chance"]), node(4, WITH_INFINITIES, &["max", "min"])]
            .prop_map(thinned),
        settings in select(&["", "cut_on_equal: false", "fail: hard", "window: [0, 2]", "window: [0, 1]\ncut_on_equal: false"][..]),
    ) {
        let read = |sample: &Sample, order: &str| {
            solve(&tree_file(sample, &["max", "min"], &format!("order: {order}\n{settings}"))).solution.counts.evaluated
        };
        let least = reorderings(&sample).iter().map(|sample| read(sample, "written")).min();
        prop_assert_eq!(Some(read(&sample, "fewest")), least);
    }
}

#[test]
fn a_cheap_refutation_beats_the_best_one() {
    let tree = "tree: [5, [[1, 1, 1], 4]]\n";
    solve(&format!("{tree}order: best\nexpect: {{count: {{evaluated: 4}}}}"));
    solve(&format!("{tree}order: fewest\nexpect: {{evaluated_leaves: [A, B2]}}"));
}
