//! A practice page's controls together with their key. `practice-verdict.js` describes the fields.

use super::control::Control;
use super::controls::{AskControl, Controls, DrawnNodes};
use super::criteria::Criteria;
use super::posed::PosedPart;
use super::slots::SlotKey;
use super::spare_cuts::SpareCuts;
use crate::base::source::Keyword;
use crate::drawing::Phrasebook;
use crate::engine::ask::hints;
use crate::engine::form::{Entry, Form};
use crate::engine::phrase::Phrase;
use crate::engine::tree::{NodeId, ROOT};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageKey {
    #[serde(flatten)]
    pub controls: Controls<KeyedAsk>,
    slots: Vec<Slot>,
    hints: Vec<String>,
    cut_hints: BTreeMap<usize, usize>,
    spare_cuts: Option<SpareCuts>,
    slips: Vec<Slipped>,
    /// The answers of a student who never cuts.
    unpruned: Option<Differences>,
}

#[derive(Serialize)]
pub struct KeyedAsk {
    #[serde(flatten)]
    control: AskControl,
    #[serde(flatten)]
    criteria: Criteria,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Slot {
    ask: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<usize>,
    right: Vec<String>,
    hint: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    traps: Vec<(String, &'static str)>,
    /// Why the second of the right texts is right too.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_dropped: bool,
}

#[derive(Serialize)]
struct Slipped {
    name: String,
    answers: Differences,
}

/// The texts of each slot in which they aren't the right ones.
type Differences = BTreeMap<usize, Vec<String>>;

impl PageKey {
    /// `top` is the figure's root.
    pub fn new(posed: &PosedPart, top: NodeId, words: &dyn Phrasebook) -> Self {
        let (solution, asks) = (posed.solution(), posed.part.asks());
        let (drawn, controls) = (DrawnNodes::new(solution, top), Control::for_each(posed));
        let keys = drawn.keys(&posed.forms, &controls);
        // Each hint is kept once, and known by its index.
        let mut hints = Vec::new();
        let mut keep = |hint: Vec<Phrase>| {
            let hint = words.paragraph(&hint);
            hints.iter().position(|known| *known == hint).unwrap_or_else(|| {
                hints.push(hint);
                hints.len() - 1
            })
        };

        let slot = |&key: &SlotKey| {
            let (form, node) = (&posed.forms[key.ask], key.node.unwrap_or(ROOT));
            Slot {
                ask: key.ask,
                node: key.node.map(|id| drawn.index(id)),
                part: key.part,
                right: drawn.texts(form, key),
                hint: keep((asks[key.ask].kind.hint)(solution, node)),
                traps: traps(form, key),
                is_dropped: !solution.is_kept(node),
                note: entry(form, key)
                    .and_then(|it| hints::window_rule(solution, node, it))
                    .map(|it| words.phrase(it)),
            }
        };
        let slots: Vec<Slot> = keys.iter().map(slot).collect();

        let differences = |forms: &[Option<Form>]| -> Differences {
            let given = keys.iter().zip(&slots).enumerate().filter_map(|(index, (&key, slot))| {
                let texts = drawn.texts(forms[key.ask].as_ref()?, key);
                (texts != slot.right).then_some((index, texts))
            });
            given.collect()
        };
        let slips = (posed.mistakes.iter())
            .map(|it| Slipped { name: words.phrase(it.slip.label()), answers: differences(&it.forms) });

        // With an unknown leaf, the search at hand stands for no particular x.
        let is_searched =
            |&&id: &&NodeId| solution.prunes() && posed.hidden.is_nothing() && !solution.tree.is_leaf(id);
        let false_cut = |&id: &NodeId| Some((drawn.index(id), keep(hints::false_cut(solution, id)?)));
        let cut_hints = drawn.ids.iter().filter(is_searched).filter_map(false_cut).collect();

        let Controls { parents, shows_tree, prunes, asks } = Controls::new(posed, &drawn, words);
        let asked = |(index, control)| KeyedAsk { control, criteria: Criteria::new(posed, index, &drawn) };
        Self {
            controls: Controls {
                parents,
                shows_tree,
                prunes,
                asks: asks.into_iter().enumerate().map(asked).collect(),
            },
            slips: slips.filter(|slip| !slip.answers.is_empty()).collect(),
            unpruned: posed.unpruned().map(|forms| differences(&forms)),
            spare_cuts: SpareCuts::new(posed, &drawn).filter(|_| shows_tree && prunes),
            cut_hints,
            hints,
            slots,
        }
    }

    /// Says what becomes of the tree's controls that belong to no ask.
    pub fn rough_work(&self, posed: &PosedPart) -> Vec<Phrase> {
        let spare = self.controls.rough_work(posed);
        let keys = match self.spare_cuts {
            Some(_) => [spare.and(Some("practice_rough_work")), Some("practice_spare_cuts")],
            None => [spare, None],
        };
        keys.into_iter().flatten().map(Phrase::new).collect()
    }
}

/// Returns the right content of a slot that is a box.
fn entry(form: &Form, key: SlotKey) -> Option<Entry> {
    match form {
        Form::Number { right, .. } => Some(*right),
        Form::Table(table) => table.entry(key.node?, key.part.unwrap_or(0)),
        _ => None,
    }
}

/// Lists the wrong numbers that are named at a node, whatever else the student has got wrong.
fn traps(form: &Form, key: SlotKey) -> Vec<(String, &'static str)> {
    let (Form::Table(table), Some(node)) = (form, key.node) else { return Vec::new() };
    let traps = table.row(node).into_iter().flat_map(|row| &row.traps);
    traps.map(|(number, trap)| (number.to_string(), trap.word())).collect()
}
