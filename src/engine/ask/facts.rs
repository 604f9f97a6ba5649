//! What an ask is answered from, and the forms that several asks share.

use super::details::Details;
use super::hidden::{Hidden, Letters, MAX_UNKNOWN_LEAVES};
use crate::base::diagnostic::{Outcome, Place, Text};
use crate::engine::form::{Choice, Choices, Entry, Field, Form, Moment, Row, Subject, Table};
use crate::engine::phrase::Phrase;
use crate::engine::search::{Bound, Reading, Solution, Value};
use crate::engine::tree::{Datum, NodeId, Number, ROOT};
use crate::engine::unknown::{Domain, SymbolicSearch};
use std::sync::Arc;

/// Computes an author's expression about a search. The language of expressions lies above the engine.
pub type Evaluate<'a> = &'a dyn Fn(&Text, &Arc<Solution>) -> Outcome<Datum>;

pub struct Facts<'a> {
    pub solution: &'a Arc<Solution>,
    pub hidden: &'a Hidden,
    /// The search for all the values of the hidden leaves, where it is plain enough to follow.
    pub symbolic: Option<&'a Arc<SymbolicSearch>>,
    pub evaluate: Evaluate<'a>,
    /// The ask's own word, keys and place.
    pub word: &'static str,
    pub node: Option<&'a Text>,
    pub details: &'a Details,
    pub place: &'a Place,
    /// Whether the ask names a pass or an iteration, at whose end the solution stands.
    pub is_about_round: bool,
    /// This is on only to work out a known slip: a student who takes whatever a node returns for its value.
    pub takes_bounds_for_values: bool,
}

impl Facts<'_> {
    /// Returns the usual label: the interface text `exam_ask_` and the ask's word, with `_` for any dot.
    pub fn label(&self) -> Phrase {
        let node = self.node.map(|node| node.text.clone());
        Phrase::new(format!("exam_ask_{}", self.word.replace('.', "_"))).with("node", node)
    }

    /// Returns what the search learns of a node that it visits.
    pub fn learnt(&self, id: NodeId) -> Option<Reading> {
        self.solution.visit(id)?.returned.single()
    }

    /// Returns a node's value, as the student has it.
    pub fn value(&self, id: NodeId) -> Value {
        let mistaken = self.solution.visit(id).filter(|_| self.takes_bounds_for_values);
        mistaken.map_or_else(|| self.solution.value_of(id), |visit| visit.result.clone())
    }

    /// Returns what a visited node hands to its parent, as the student has it.
    pub fn returned(&self, id: NodeId) -> Option<Vec<Entry>> {
        let (visit, window_bound) = (self.solution.visit(id)?, self.solution.window_bound(id));
        let entry = |(&reading, &result): (&Reading, &Number)| match self.takes_bounds_for_values {
            true => {
                Entry { reading: Reading::exact(result), window_bound: window_bound.map(|_| Bound::Exact) }
            }
            false => Entry { reading, window_bound },
        };
        Some(visit.returned.parts().iter().zip(visit.result.parts()).map(entry).collect())
    }

    /// Returns the leaves that the search reads, or that the pass in question is the first to read.
    pub fn read_leaves(&self) -> Vec<NodeId> {
        let pass = self.solution.passes().last().filter(|_| self.is_about_round);
        pass.map_or_else(|| self.solution.evaluated_leaves().collect(), |pass| pass.leaves.clone())
    }

    /// Returns a box for each part of a value.
    pub fn for_each_payoff(&self, field: Field) -> Vec<Field> {
        vec![field; self.solution.tree.player_names().len().max(1)]
    }

    /// Returns the box for a node's value. A beam leaves some nodes without one.
    pub fn value_field(&self) -> Field {
        let tree = &self.solution.tree;
        let has_finite_leaves = tree.ids().filter_map(|id| tree.leaf_value(id)).all(Number::is_finite);
        Field { is_finite: has_finite_leaves && self.solution.settings.beam.is_none(), ..Field::ANY }
    }

    pub fn count(&self, count: usize) -> Outcome<Form> {
        Ok(Form::Number {
            field: Field { is_finite: true, is_count: true, ..Field::ANY },
            right: Entry::exact(count.into()),
        })
    }

    /// Offers the nodes that `is_offered` picks, in written order, since search order can be part of the answer.
    pub fn choices(
        &self,
        subject: Subject,
        is_offered: impl Fn(NodeId) -> bool,
        right: impl IntoIterator<Item = Choice>,
    ) -> Choices {
        let offered = self.solution.tree.descendants(ROOT).filter(|&id| is_offered(id)).collect();
        Choices { subject, offered, right: right.into_iter().collect() }
    }

    pub fn leaves(&self, subject: Subject, right: impl Iterator<Item = NodeId>) -> Choices {
        self.choices(subject, |id| self.solution.tree.is_leaf(id), right.map(Choice::Node))
    }

    /// Offers the moves of the first `plies`, where the root has a choice to make.
    pub fn moves(&self, plies: usize, right: Vec<NodeId>) -> Outcome<Choices> {
        self.check_root_chooses()?;
        let is_offered = |id| (1..=plies).contains(&self.solution.tree.depth(id));
        Ok(self.choices(Subject::Moves, is_offered, right.into_iter().map(Choice::Node)))
    }

    pub fn check_root_chooses(&self) -> Outcome<()> {
        if self.solution.best_move().is_some() {
            return Ok(());
        }
        let tree = &self.solution.tree;
        let root =
            if tree.is_leaf(ROOT) { "a leaf".into() } else { format!("a {} node", tree.player_word(ROOT)) };
        self.place.fail(format!("the root is {root}, so there is no best move"), "ask for `value` instead")
    }

    /// Gives every inner node boxes, which are to be filled where `row` gives their entries.
    pub fn table(&self, columns: Vec<Field>, moment: Moment, row: impl Fn(NodeId) -> Option<Row>) -> Table {
        let tree = &self.solution.tree;
        let is_inner = |&id: &NodeId| !tree.is_leaf(id);
        let rows = self.solution.subtree(ROOT).filter(is_inner).filter_map(row).collect();
        Table {
            columns,
            nodes: tree.ids().filter(is_inner).collect(),
            rows,
            moment,
            follow_through: None,
            is_one_row: false,
        }
    }

    /// Returns the search of a tree with letters or blanks, and the values that this ask allows them.
    pub fn lettered(&self) -> Outcome<(&Arc<SymbolicSearch>, Domain)> {
        let Some(Letters { leaves, domain, .. }) = self.hidden.letters() else {
            return self.place.fail(
                format!("`{}` needs leaves that are letters or blank", self.word),
                "add `unknowns: [a, b]` and write those letters in the tree, or add `blank: true`",
            );
        };
        let search = match self.symbolic {
            Some(search) => search,
            None if leaves.len() > MAX_UNKNOWN_LEAVES => {
                let message =
                    format!("{} unknown leaves are past the limit of {MAX_UNKNOWN_LEAVES}", leaves.len());
                return self.place.fail(message, "use a smaller tree, or numbers for some leaves");
            }
            None => {
                return self.place.fail(
                    "letters and blanks go only with plain alpha-beta, over MAX and MIN nodes",
                    "of the search settings, keep `order: reversed`, `cut_on_equal`, `fail`, `depth` and `set`",
                );
            }
        };
        Ok((search, self.details.given.as_ref().map_or(Ok(domain.clone()), |given| domain.narrowed(given))?))
    }

    /// Returns the names of the letters or the blanks.
    pub fn unknowns(&self) -> &[String] {
        self.hidden.letters().map_or(&[], |letters| &letters.domain.names)
    }
}
