//! Lays forms out as slots, each with the texts that are right in it, so that the script needs only
//! to compare texts. They are written as `practice-fields.js` reads them.

use super::control::Control;
use super::controls::{DrawnNodes, NONE};
use crate::engine::form::{Form, Interval, Moment};
use crate::engine::search::{Bound, Reading};
use crate::engine::tree::NodeId;
use std::collections::HashMap;

/// Which part of which ask's answer a slot holds.
#[derive(Clone, Copy)]
pub struct SlotKey {
    pub ask: usize,
    pub node: Option<NodeId>,
    /// The column, where a table has several.
    pub part: Option<usize>,
}

impl DrawnNodes<'_> {
    /// Lists every slot, in the order in which the search settles them. Then come the nodes
    /// that a beam drops, and answers about the whole tree.
    pub fn keys(&self, forms: &[Form], controls: &[Control]) -> Vec<SlotKey> {
        let (tree, top) = (&self.solution.tree, self.ids[0]);
        let dropped = self.ids.iter().copied().filter(|&id| !self.solution.is_kept(id));
        let in_order: Vec<NodeId> = self.solution.subtree(top).chain(dropped).collect();
        let mut last_below = HashMap::new();
        for (time, &id) in in_order.iter().enumerate() {
            let is_alike = |&above: &NodeId| self.solution.is_kept(above) == self.solution.is_kept(id);
            last_below.extend(tree.lineage(id).filter(is_alike).map(|above| (above, time)));
        }
        let mut timed = Vec::new();
        for (ask, (form, control)) in forms.iter().zip(controls).enumerate() {
            let (nodes, columns, moment) = match form {
                Form::Table(table) => (&table.nodes, table.columns.len(), table.moment),
                Form::SomeOf(choices) if control.cuts_edges() => (&choices.offered, 1, Moment::Entry),
                _ => {
                    timed.push(((usize::MAX, 0), SlotKey { ask, node: None, part: None }));
                    continue;
                }
            };
            // The figure's root has no edge to cut.
            let has_slot = |id: NodeId| nodes.contains(&id) && !(id == top && control.cuts_edges());
            for (entry, &id) in in_order.iter().enumerate().filter(|&(_, &id)| has_slot(id)) {
                let time = match moment {
                    Moment::Entry => (entry, 0),
                    // Nodes that end with the same leaf are left from the deepest up.
                    Moment::Exit => (last_below[&id], usize::MAX - tree.depth(id)),
                };
                let parts = (0..columns).map(|column| (columns > 1).then_some(column));
                timed.extend(parts.map(|part| (time, SlotKey { ask, node: Some(id), part })));
            }
        }
        timed.sort_by_key(|&(time, _)| time);
        timed.into_iter().map(|(_, key)| key).collect()
    }

    /// Returns what may stand in one slot of a form.
    pub fn texts(&self, form: &Form, key: SlotKey) -> Vec<String> {
        let indices =
            |ids: Vec<NodeId>| ids.into_iter().map(|id| self.index(id).to_string()).collect::<Vec<_>>();
        let only = match (form, key.node) {
            (Form::Number { right, .. }, _) => return right.readings().map(reading_text).collect(),
            (Form::OneOf(choices), _) => return indices(choices.right_nodes()),
            (Form::SomeOf(choices), Some(node)) => {
                if choices.is_ticked(node) { "cut" } else { "" }.to_owned()
            }
            (Form::SomeOf(choices), None) if choices.right.is_empty() => NONE.to_string(),
            (Form::SomeOf(choices), None) => {
                indices(choices.offered.iter().copied().filter(|&id| choices.is_ticked(id)).collect())
                    .join(" ")
            }
            (Form::Sequence(choices), _) => indices(choices.right_nodes()).join(" "),
            (Form::Table(table), node) => {
                match node.and_then(|node| table.entry(node, key.part.unwrap_or(0))) {
                    Some(entry) => return entry.readings().map(reading_text).collect(),
                    None => String::new(),
                }
            }
            (Form::Options(options), _) if options.right.is_empty() => NONE.to_string(),
            (Form::Options(options), _) => {
                options.right_positions().iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
            }
            (Form::Truth(right), _) => usize::from(*right).to_string(),
            (Form::Condition { domain, right }, _) => right.to_text(&domain.names),
            (Form::Example { .. } | Form::Order(_), _) => "met".to_owned(),
            (Form::Ranges { right, .. }, _) if right.is_empty() => "none".to_owned(),
            (Form::Ranges { right, .. }, _) => right.iter().map(range_text).collect::<Vec<_>>().join(" "),
        };
        vec![only]
    }
}

fn reading_text(reading: Reading) -> String {
    let sign = match reading.bound {
        Bound::Exact => "",
        Bound::Upper => "<=",
        Bound::Lower => ">=",
    };
    format!("{sign}{}", reading.number)
}

fn range_text(range: &Interval) -> String {
    let open = if range.from_included { '[' } else { '(' };
    let close = if range.to_included { ']' } else { ')' };
    format!("{open}{} {}{close}", range.from, range.to)
}
