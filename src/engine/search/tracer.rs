//! What an algorithm tells of its work, turned into events.
//!
//! An algorithm says only what a textbook's would: which node, which window, which value. The tracer
//! follows the path from the root, and adds what the leaves read prove and what justifies each cut.

use super::evidence::Evidence;
use super::order::Orderer;
use super::settings::Settings;
use super::trace::{Cut, CutKind, Event, EventKind};
use super::value::{Bound, Reading, Value, Window};
use crate::engine::tree::{NodeId, Number, Player, ROOT, Tree};
use std::collections::HashMap;

/// A node that has been entered and not yet left.
#[derive(Clone, Copy)]
struct OpenNode {
    id: NodeId,
    player: Player,
    window: Window,
    value: Number,
    evidence: Evidence,
    has_finished_child: bool,
}

pub struct Tracer<'a> {
    pub tree: &'a Tree,
    pub settings: &'a Settings,
    /// The number of the pass or the iteration under way.
    pub round: usize,
    /// The first node at which a number was too large to hold. It voids the search.
    pub overflow: Option<NodeId>,
    emit: &'a mut dyn FnMut(Event),
    orderer: Orderer<'a>,
    path: Vec<OpenNode>,
    /// The evidence of the node that was finished last, and what its result means.
    finished: (Evidence, Bound),
    unread: Evidence,
    /// The evidence of every finished node, in a search whose passes remember it.
    memory: Option<HashMap<NodeId, Evidence>>,
}

impl<'a> Tracer<'a> {
    pub fn new(
        tree: &'a Tree,
        settings: &'a Settings,
        orderer: Orderer<'a>,
        emit: &'a mut dyn FnMut(Event),
    ) -> Self {
        let unread = Evidence::unread(settings.open_window());
        Self {
            tree,
            settings,
            round: 0,
            overflow: None,
            emit,
            orderer,
            path: Vec::new(),
            finished: (unread, Bound::Exact),
            unread,
            memory: None,
        }
    }

    pub fn start_pass(&mut self) {
        self.round += 1;
        let value = self.tree.player(ROOT).starting_value();
        self.tell_single(EventKind::Pass, ROOT, self.settings.root_window(), value, None);
    }

    /// Starts a pass that asks whether the root is worth `target` or more.
    pub fn start_test(&mut self, target: Number) {
        self.round += 1;
        self.memory.get_or_insert_default();
        self.tell_single(EventKind::Test, ROOT, Window::at(target), target, None);
    }

    /// Tells whether the search has run as many passes or iterations as it may.
    pub fn must_stop(&self) -> bool {
        self.settings.stop_after.is_some_and(|last| self.round >= last)
    }

    /// Reads a leaf. Returns `None` for any other node, which must be entered.
    pub fn read(&mut self, node: NodeId, window: Window) -> Option<Number> {
        let value = self.tree.leaf_value(node)?;
        Some(self.finish(EventKind::Read, node, window, value, Evidence::exactly(value)))
    }

    /// Notes that a node returns `value` from memory, with no search.
    pub fn recall(&mut self, node: NodeId, window: Window, value: Number) -> Number {
        self.finish(EventKind::Recall, node, window, value, self.remembered(node))
    }

    /// Enters an inner node, and returns its children in the order to try them.
    pub fn enter(&mut self, node: NodeId, window: Window) -> Vec<NodeId> {
        let player = self.tree.player(node);
        let value = player.starting_value();
        self.tell_single(EventKind::Enter, node, window, value, None);
        let evidence = Evidence::exactly(value);
        self.path.push(OpenNode { id: node, player, window, value, evidence, has_finished_child: false });
        self.orderer.children(node, self.path.len() - 1)
    }

    /// Notes the open node's window and value, now that `child` is finished.
    pub fn update(&mut self, child: NodeId, window: Window, value: Number) {
        let Some(open) = self.path.last_mut() else { return };
        (open.window, open.value, open.has_finished_child) = (window, value, true);
        let p = if open.player == Player::Chance { self.tree.probability(child) } else { None };
        open.evidence = open.evidence.with(open.player, self.finished.0, p, value);
        let (node, known) = (open.id, open.evidence.so_far(open.player, self.unread));
        self.tell_single(EventKind::Update { child, bound: self.finished.1 }, node, window, value, known);
    }

    /// Notes that the open MAX or MIN node stops `after` a child, and so skips the others.
    pub fn cut(&mut self, kind: CutKind, after: NodeId, skipped: &[NodeId]) {
        let Some(open) = self.path.last() else { return };
        self.cut_by_sum(kind, after, skipped, open.value, Vec::new());
    }

    /// Notes a cut at a node that is bounded by `value`, which is the sum of any `shares`.
    pub fn cut_by_sum(
        &mut self,
        kind: CutKind,
        after: NodeId,
        skipped: &[NodeId],
        value: Number,
        shares: Vec<(Number, Number)>,
    ) {
        let Some(mut open) = self.path.pop() else { return };
        let (holder, limit) = match kind {
            CutKind::Alpha => (Player::Max, open.window.alpha),
            _ => (Player::Min, open.window.beta),
        };
        let reachable = self.path.iter().rev().take_while(|above| above.player.chooses());
        let holders = reachable.filter(|above| above.player == holder && above.has_finished_child);
        let (soft, is_compared) = (open.evidence.soft, open.player.chooses() && self.memory.is_none());
        let justifies = |above: &&OpenNode| match holder {
            Player::Max => is_compared && self.settings.closes(above.evidence.soft, soft),
            _ => is_compared && self.settings.closes(soft, above.evidence.soft),
        };
        let assures = |above: &&OpenNode| {
            limit == if holder == Player::Max { above.evidence.least } else { above.evidence.most }
        };
        let source = holders.clone().find(justifies).map(|above| above.id);
        let guarantor = holders.filter(assures).last().map(|above| above.id);

        for &child in skipped {
            let p = if open.player == Player::Chance { self.tree.probability(child) } else { None };
            open.evidence = open.evidence.with(open.player, self.remembered(child), p, value);
        }
        open.evidence.soft = if open.player.chooses() { soft } else { value };
        self.orderer.note_cut(open.id, self.path.len(), after);
        self.path.push(open);
        let (node, window, skipped) = (open.id, open.window, skipped.to_vec());
        let cut = Cut { kind, node, after, skipped, window, value, limit, shares, source, guarantor };
        let known = match open.player {
            Player::Chance => Some(open.evidence.reading(value)),
            player => open.evidence.so_far(player, self.unread),
        };
        self.tell_single(EventKind::Cut(Box::new(cut)), node, window, value, known);
    }

    /// Leaves the open node, which returns `value`.
    pub fn leave(&mut self, value: Number) -> Number {
        let Some(open) = self.path.pop() else { return value };
        self.finish(EventKind::Return, open.id, open.window, value, open.evidence)
    }

    /// Returns a result of arithmetic at a node, or notes that it was too large to hold.
    pub fn checked(&mut self, node: NodeId, result: Option<Number>) -> Number {
        result.unwrap_or_else(|| {
            self.overflow.get_or_insert(node);
            Number::ZERO
        })
    }

    /// Emits an event as it is, for an algorithm that has no windows and knows by itself what it has proved.
    pub fn tell(&mut self, kind: EventKind, node: NodeId, value: Value, known: Option<Value<Reading>>) {
        (self.emit)(Event { kind, node, round: self.round, window: Window::FULL, value, known });
    }

    fn tell_single(
        &mut self,
        kind: EventKind,
        node: NodeId,
        window: Window,
        value: Number,
        known: Option<Reading>,
    ) {
        let (value, known) = (Value::Single(value), known.map(Value::Single));
        (self.emit)(Event { kind, node, round: self.round, window, value, known });
    }

    fn remembered(&self, node: NodeId) -> Evidence {
        self.memory.as_ref().and_then(|memory| memory.get(&node).copied()).unwrap_or(self.unread)
    }

    fn finish(
        &mut self,
        kind: EventKind,
        node: NodeId,
        window: Window,
        value: Number,
        evidence: Evidence,
    ) -> Number {
        let known = evidence.reading(value);
        self.finished = (evidence, known.bound);
        if let Some(memory) = &mut self.memory {
            memory.insert(node, evidence);
        }
        self.tell_single(kind, node, window, value, Some(known));
        value
    }
}
