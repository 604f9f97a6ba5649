//! A solution by the names that JSON, claims and expressions use. Each field is built on demand.

use super::solution::Solution;
use super::trace::{Cut, Event};
use super::value::{Reading, Value};
use crate::base::source::Keyword;
use crate::engine::tree::{Datum, NodeId, ROOT};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// The top-level fields, in the order that JSON has them.
pub const FIELDS: [&str; 15] = [
    "format",
    "value",
    "best_move",
    "best_moves",
    "principal_variation",
    "count",
    "root",
    "beam",
    "passes",
    "mcts",
    "evaluated_leaves",
    "pruned_leaves",
    "cuts",
    "nodes",
    "steps",
];

/// How much of a solution to write.
#[derive(Debug, Clone, Copy, Default)]
pub struct Detail {
    pub summary: bool,
    pub steps: bool,
}

impl Solution {
    /// Builds a field. Returns `None` for an unknown name, and for one that this search doesn't have.
    pub fn field(&self, name: &str) -> Option<Datum> {
        Some(match name {
            "format" => 1.into(),
            "value" => self.value_of(ROOT).into(),
            "best_move" => self.best_move().map(|id| self.tree.name(id)).into(),
            "best_moves" => self.names(self.best_children(ROOT)),
            "principal_variation" => self.names(self.best_line(ROOT)),
            "count" => {
                let total = self.has_passes().then_some(("total", self.counts.total));
                let positions = self.tree.position_count().map(|count| ("positions", count));
                let counts = self.counts.named().into_iter().chain(total).chain(positions);
                Datum::map(counts.map(|(name, count)| (name, count.into())))
            }
            "passes" => self.pass_fields(false)?,
            "mcts" => self.mcts_fields(false)?,
            "root" => self.tree.name(ROOT).into(),
            "beam" => {
                Datum::map([("true_value", self.true_value?.into()), ("dropped", self.names(self.dropped()))])
            }
            "evaluated_leaves" => self.names(self.evaluated_leaves()),
            "pruned_leaves" => self.names(self.pruned_leaves()),
            "cuts" => Datum::list(self.cuts().iter().map(|cut| self.cut_fields(cut))),
            "nodes" => Datum::map(self.all_nodes()),
            "steps" => Datum::list(self.all_steps()),
            _ => return None,
        })
    }

    /// Finds a node of the searched tree: one that a beam dropped isn't in the solution.
    pub fn find(&self, name: &str) -> Option<NodeId> {
        self.tree.find(name).filter(|&id| self.is_kept(id))
    }

    pub fn node_fields(&self, id: NodeId) -> Datum {
        let tree = &self.tree;
        let mut fields: Vec<(&str, Datum)> = Vec::with_capacity(16);
        fields.extend(tree.move_label(id).map(|label| ("move", label.text.as_str().into())));
        fields.extend(tree.probability(id).map(|probability| ("p", probability.into())));
        fields.extend(tree.repetition(id).map(|(_, first)| ("same_as", tree.name(first).into())));
        if tree.is_leaf(id) {
            fields.push(("exact", self.value_of(id).into()));
        } else {
            fields.extend([
                ("player", tree.player_word(id).into()),
                ("children", self.names(self.children(id))),
                ("best_children", self.names(self.best_children(id))),
                ("exact", self.value_of(id).into()),
            ]);
            if tree.player_names().is_empty() {
                let (least, most) = self.leaf_span(id);
                fields.extend([("leaf_min", least.into()), ("leaf_max", most.into())]);
            }
            fields.extend(Value::of_estimate(tree, id).map(|estimate| ("estimate", estimate.into())));
        }
        fields.push(("visited", (self.visit(id).is_some() || self.stats.contains_key(&id)).into()));
        if let Some(visit) = self.visit(id).filter(|_| !self.samples()) {
            let own = visit.returned.parts()[tree.player(id).own_part()];
            fields.extend([("returned", visit.result.clone().into()), ("bound", own.bound.word().into())]);
            if let Value::Tuple(parts) = &visit.returned {
                let part = |it: &Reading| {
                    Datum::map([("returned", it.number.into()), ("bound", it.bound.word().into())])
                };
                fields.push(("payoffs", Datum::list(parts.iter().map(part))));
            }
            fields.extend(self.window_bound(id).map(|bound| ("window_bound", bound.word().into())));
            fields.extend([
                ("alpha_in", visit.window_in.alpha.into()),
                ("beta_in", visit.window_in.beta.into()),
                ("alpha_out", visit.window_out.alpha.into()),
                ("beta_out", visit.window_out.beta.into()),
            ]);
        }
        Datum::map(fields)
    }

    /// Returns the solution for serde_json. Nodes and steps are streamed, so a large tree is never held as JSON.
    pub fn as_json(&self, detail: Detail) -> impl Serialize {
        Json { solution: self, detail }
    }

    pub fn names(&self, ids: impl IntoIterator<Item = NodeId>) -> Datum {
        Datum::list(ids.into_iter().map(|id| self.tree.name(id)))
    }

    fn all_nodes(&self) -> impl Iterator<Item = (String, Datum)> {
        self.subtree(ROOT).map(|id| (self.tree.name(id), self.node_fields(id)))
    }

    fn all_steps(&self) -> impl Iterator<Item = Datum> {
        self.steps().iter().enumerate().map(|(index, step)| self.step_fields(index + 1, step))
    }

    fn cut_fields(&self, cut: &Cut) -> Datum {
        Datum::map([
            ("node", self.tree.name(cut.node).into()),
            ("after", self.tree.name(cut.after).into()),
            ("skipped", self.names(cut.skipped.iter().copied())),
            ("kind", cut.kind.word().into()),
            ("alpha", cut.window.alpha.into()),
            ("beta", cut.window.beta.into()),
            ("source", cut.source.map(|id| self.tree.name(id)).into()),
        ])
    }

    fn step_fields(&self, number: usize, step: &Event) -> Datum {
        let fields = [
            ("step", number.into()),
            ("kind", step.word().into()),
            ("node", self.tree.name(step.node).into()),
            ("alpha", step.window.alpha.into()),
            ("beta", step.window.beta.into()),
            ("value", step.value.clone().into()),
        ];
        Datum::map(
            fields.into_iter().chain(step.child().map(|child| ("child", self.tree.name(child).into()))),
        )
    }
}

struct Json<'a> {
    solution: &'a Solution,
    detail: Detail,
}

struct Nodes<'a>(&'a Solution);
struct Steps<'a>(&'a Solution);

impl Json<'_> {
    fn field(&self, name: &str) -> Option<Datum> {
        match name {
            "passes" => self.solution.pass_fields(self.detail.summary),
            "mcts" => self.solution.mcts_fields(self.detail.summary),
            _ => self.solution.field(name),
        }
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        for name in FIELDS {
            match name {
                "evaluated_leaves" | "pruned_leaves" | "cuts" | "nodes" if self.detail.summary => {}
                "nodes" => map.serialize_entry(name, &Nodes(self.solution))?,
                "steps" if self.detail.steps => map.serialize_entry(name, &Steps(self.solution))?,
                "steps" => {}
                _ => self.field(name).iter().try_for_each(|value| map.serialize_entry(name, value))?,
            }
        }
        map.end()
    }
}

impl Serialize for Nodes<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.all_nodes())
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.all_steps())
    }
}
