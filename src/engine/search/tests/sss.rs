//! SSS*, against alpha-beta and against Stockman's own form of it.

use super::oracle::{HIGH, LOW, Node, Search};
use crate::engine::problem::testing::solve;
use crate::engine::search::Bound;
use crate::engine::search::samples::{FINITE, WITH_INFINITIES, node, seeded, tree_file};
use crate::engine::tree::{Number, ROOT};
use proptest::prelude::*;

/// Lists the leaves that Stockman's list of open states reads. A node is its path, so ties go to the left.
fn stockman(root: &Node) -> Vec<String> {
    let at = |path: &[usize]| path.iter().fold(root, |node, &index| &node.children[index]);
    let mut open: Vec<(Number, Vec<usize>, bool)> = vec![(HIGH, Vec::new(), false)];
    let mut read = Vec::new();
    loop {
        open.sort_by_key(|(merit, path, _)| (-*merit, path.clone()));
        let (merit, mut path, is_solved) = open.remove(0);
        let node = at(&path);
        if !is_solved && node.children.is_empty() {
            read.push(node.name.clone());
            open.push((merit.min(node.score), path, true));
        } else if !is_solved {
            let count = if node.player == "max" { node.children.len() } else { 1 };
            open.extend((0..count).map(|index| (merit, [&path[..], &[index]].concat(), false)));
        } else if let Some(index) = path.pop() {
            if at(&path).player == "min" && index + 1 < at(&path).children.len() {
                open.push((merit, [&path[..], &[index + 1]].concat(), false));
            } else {
                open.retain(|(_, other, _)| !other.starts_with(&path));
                open.push((merit, path, true));
            }
        } else {
            return read;
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_reads_what_stockmans_algorithm_does(sample in node(5, FINITE, &["max", "min"])) {
        let solution = solve(&tree_file(&sample, &["max", "min"], "algorithm: sss")).solution;
        let read: Vec<String> = solution.evaluated_leaves().map(|id| solution.tree.name(id)).collect();
        prop_assert_eq!(read, stockman(&Node::new(&sample, &["max", "min"], None)));
    }

    #[test]
    fn it_proves_the_value_from_no_leaf_that_alpha_beta_skips(
        sample in prop_oneof![node(5, FINITE, &["max", "min"]), node(5, WITH_INFINITIES, &["max", "min"])],
        order in prop::sample::select(&["order: written", "order: reversed", "order: estimate"][..]),
    ) {
        let solution = solve(&tree_file(&sample, &["max", "min"], &format!("algorithm: sss\n{order}"))).solution;
        let root = Node::new(&sample, &["max", "min"], None);
        let read: Vec<String> = solution.evaluated_leaves().map(|id| solution.tree.name(id)).collect();
        let by_alpha_beta = Search::run(&root, order).read;
        prop_assert!(read.iter().all(|leaf| by_alpha_beta.contains(leaf)));

        for node in root.all() {
            let Some(visit) = solution.visit(solution.find(&node.name).unwrap()) else { continue };
            let reading = visit.returned.single().unwrap();
            let [least, most] = [LOW, HIGH]
                .map(|unread| node.minimax_with(&|leaf| if read.contains(&leaf.name) { leaf.score } else { unread }));
            prop_assert_eq!((least == reading.number, most == reading.number), (reading.bound != Bound::Upper, reading.bound != Bound::Lower));
        }
        prop_assert_eq!(solution.visit(ROOT).unwrap().returned.single().unwrap().bound, Bound::Exact);

        // The cuts that stand hide exactly the leaves that no pass reads.
        let skipped = solution.cuts().iter().flat_map(|cut| &cut.skipped).flat_map(|&id| solution.leaves(id));
        prop_assert_eq!(skipped.count(), solution.counts.pruned());
        prop_assert_eq!(solution.cuts().len(), solution.counts.alpha_cuts + solution.counts.beta_cuts);
    }
}
