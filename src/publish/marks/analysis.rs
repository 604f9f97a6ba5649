//! What a class's marks say of each ask, of the slips and of the variants.

use super::points::approximate;
use super::score::{Marked, Scored};
use super::statistics::{chance_of_spread, correlation, mean};
use crate::base::source::Keyword;
use crate::engine::ask::Slip;
use crate::engine::tree::NodeId;
use crate::worksheet::PosedPart;
use std::collections::BTreeMap;

pub struct AskAnalysis {
    /// The mean share of its points.
    pub share: Option<f64>,
    /// The correlation of its score with the sum of the others that count.
    pub discrimination: Option<f64>,
    pub blanks: usize,
}

fn points(answer: &Scored<'_>) -> Option<f64> {
    answer.points.as_ref().ok().map(approximate)
}

/// Analyses one column, over the students who have a score for it.
pub fn of_ask(class: &[Marked<'_>], index: usize) -> AskAnalysis {
    let pair = |marked: &Marked<'_>| {
        let answer = &marked.answers[index];
        let others = marked.counted().filter(|other| !std::ptr::eq(*other, answer));
        let share = points(answer)? / answer.column.points.approximate();
        share.is_finite().then(|| (share, others.filter_map(points).sum()))
    };
    let pairs: Vec<(f64, f64)> = class.iter().filter_map(pair).collect();
    AskAnalysis {
        share: mean(&Vec::from_iter(pairs.iter().map(|pair| pair.0))),
        discrimination: correlation(&pairs),
        blanks: class.iter().filter(|marked| marked.answers[index].is_blank()).count(),
    }
}

pub struct SlipCount {
    pub slip: Slip,
    pub part: usize,
    /// The students whose answers it explains, and those of them whose answers no other slip does.
    pub students: usize,
    pub alone: usize,
}

/// Counts each slip in each part, the commonest first.
pub fn slip_counts(class: &[Marked<'_>]) -> Vec<SlipCount> {
    let mut counts = Vec::new();
    for part in 0..class.first().map_or(0, |marked| marked.slips.len()) {
        for &slip in Slip::ALL {
            let made = Vec::from_iter(class.iter().map(|it| &it.slips[part]).filter(|it| it.contains(&slip)));
            let alone = made.iter().filter(|slips| slips.len() == 1).count();
            counts.extend((!made.is_empty()).then_some(SlipCount {
                slip,
                part,
                students: made.len(),
                alone,
            }));
        }
    }
    counts.sort_by_key(|count| std::cmp::Reverse((count.students, count.alone)));
    counts
}

pub struct VariantEffect {
    pub kinds: usize,
    /// How often chance alone would set the kinds' means as far apart, where enough students share a kind.
    pub chance: Option<f64>,
}

/// Tests whether a part's tree made a difference. Each student has a tree of their own, so trees are of one
/// kind where they have the same leaves pruned, or if they prune none, the same best move.
pub fn variant_effect(class: &[Marked<'_>], part: usize) -> VariantEffect {
    let kind = |posed: &PosedPart| {
        let pruned: Vec<NodeId> = posed.solution().pruned_leaves().collect();
        (posed.solution().best_move().filter(|_| pruned.is_empty()), pruned)
    };
    let mut groups = BTreeMap::<_, Vec<f64>>::new();
    for marked in class {
        let score: Option<f64> = marked.counted().filter(|it| it.column.part == part).map(points).sum();
        if let Some((posed, score)) = marked.variant.parts().nth(part).zip(score) {
            groups.entry(kind(posed)).or_default().push(score);
        }
    }
    let groups = Vec::from_iter(groups.into_values());
    let can_compare = groups.iter().filter(|group| group.len() > 1).count() > 1;
    VariantEffect { kinds: groups.len(), chance: can_compare.then(|| chance_of_spread(&groups)) }
}
