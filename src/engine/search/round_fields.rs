//! The fields `passes` and `mcts`, which only a search in several rounds has.

use super::iterations::Iteration;
use super::solution::Solution;
use super::visits::Pass;
use crate::engine::tree::{Datum, NodeId, Number, ROOT, Stats};

impl Solution {
    /// Builds `passes`. A summary leaves out their leaves.
    pub(super) fn pass_fields(&self, is_summary: bool) -> Option<Datum> {
        let fields = |(pass, number): (&Pass, usize)| {
            let mut fields = match self.settings.deepen {
                true => self.after(number).ok().map(|search| {
                    let [value, best_move] =
                        ["value", "best_move"].map(|name| (name, search.field(name).into()));
                    vec![("depth", number.into()), value, best_move]
                })?,
                false => vec![("returned", pass.returned.as_ref()?.map(|it| it.number).into())],
            };
            fields
                .extend((!is_summary).then(|| ("evaluated_leaves", self.names(pass.leaves.iter().copied()))));
            Some(Datum::map(fields))
        };
        self.has_passes().then(|| Datum::list(self.passes().iter().zip(1..).filter_map(fields)))
    }

    /// Builds `mcts`. A summary leaves out the iterations, and the nodes below the root's children.
    pub(super) fn mcts_fields(&self, is_summary: bool) -> Option<Datum> {
        let shown =
            |(id, _): &(&NodeId, _)| !is_summary || self.tree.parent(**id).is_none_or(|it| it == ROOT);
        let nodes =
            self.stats.iter().filter(shown).map(|(&id, &stats)| (self.tree.name(id), stats_fields(stats)));
        let mut fields = vec![
            ("move", self.most_visited().map(|id| self.tree.name(id)).into()),
            ("nodes", Datum::map(nodes)),
        ];
        if self.samples() && !is_summary {
            fields.push((
                "iterations",
                Datum::list(self.iterations().iter().map(|it| self.iteration_fields(it))),
            ));
        }
        self.samples().then(|| Datum::map(fields))
    }

    fn iteration_fields(&self, iteration: &Iteration) -> Datum {
        let score = |&(id, score): &(NodeId, f64)| (self.tree.name(id), Datum::Inexact(Number::near(score)));
        Datum::map([
            ("path", self.names(iteration.path.iter().copied())),
            ("result", iteration.result.into()),
            ("scores", Datum::map(iteration.scores.iter().map(score))),
        ])
    }
}

fn stats_fields(stats: Stats) -> Datum {
    Datum::map([("total", stats.total.into()), ("visits", stats.visits.into())])
}
