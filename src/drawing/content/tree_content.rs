//! All that a figure says about its tree.

use super::findings::Findings;
use super::labels::{NodeLabels, isolated, labels};
use super::replay::{self, ReplayStep};
use super::selection::Selection;
use crate::base::diagnostic::Outcome;
use crate::drawing::model::{Align, Label, Point, Role};
use crate::drawing::options::{Feature, View};
use crate::engine::game::Picture;
use crate::engine::phrase::Term;
use crate::engine::tree::{NodeId, Player};
use std::collections::BTreeMap;

/// The findings and the labels are listed in the selection's order.
pub struct TreeContent<'a> {
    pub selection: &'a Selection<'a>,
    pub findings: Findings<'a>,
    pub labels: Vec<NodeLabels>,
    /// These are the players who move in the figure, with their names.
    pub players: Vec<(Player, String)>,
}

impl<'a> TreeContent<'a> {
    /// The labels leave room for whatever `steps` put there.
    pub fn new(selection: &'a Selection<'a>, steps: &[ReplayStep]) -> Outcome<Self> {
        let findings = findings_of_view(selection)?;
        let mut labels = labels(selection, &findings);
        replay::make_room_for_steps(&mut labels, steps);
        let tree = selection.tree;
        let inner = selection.ids.iter().filter(|&&id| !tree.is_leaf(id));
        let movers: BTreeMap<Player, NodeId> = inner.map(|&id| (tree.player(id), id)).collect();
        let named =
            |(player, id)| (selection.drawn_player(id), selection.words.term(&Term::player(tree, player)));
        Ok(Self { selection, findings, labels, players: movers.into_iter().map(named).collect() })
    }

    /// Returns the interface text that says what the bold edges are.
    pub fn best_line_key(&self) -> &'static str {
        let is_sampled = self.findings.nodes[0].stats.is_some();
        if is_sampled { "figure_most_visited" } else { "figure_best_line" }
    }

    pub fn at_each_step(&self) -> impl Iterator<Item = Self> {
        let selection = self.selection;
        replay::findings_by_step(selection).map(move |findings| Self {
            labels: labels(selection, &findings),
            selection,
            findings,
            players: self.players.clone(),
        })
    }
}

/// Names the players who move at the nodes of one level. The label has no place yet.
pub fn level_label(content: &TreeContent<'_>, nodes: impl Iterator<Item = usize> + Clone) -> Option<Label> {
    let moves = |player| nodes.clone().any(|index| content.selection.mover(index) == Some(player));
    let present: Vec<&(Player, String)> =
        content.players.iter().filter(|(player, _)| moves(*player)).collect();
    if present.is_empty() || !content.selection.shows(Feature::Levels) {
        return None;
    }
    let name = |(player, name): &&(Player, String)| match (isolated(name.clone()), &content.labels[0].picture)
    {
        (name, Some(Picture::Grid(_))) => {
            format!("{name} ({})", if *player == Player::Max { 'X' } else { 'O' })
        }
        (name, _) => name,
    };
    let role = Role::Level((present.len() == 1).then_some(present[0].0));
    Some(Label::new(
        role,
        present.iter().map(name).collect::<Vec<_>>().join(" / "),
        Point::default(),
        Align::Left,
    ))
}

fn findings_of_view<'a>(selection: &Selection<'a>) -> Outcome<Findings<'a>> {
    let options = selection.options;
    let mut findings = match (options.view, &options.step) {
        (View::Pruning, None) | (View::Steps, _) => Findings::pruning(selection),
        (View::Pruning, Some(step)) => replay::frozen(selection, step)?,
        (_, Some(step)) => {
            return step
                .place
                .fail("`step` freezes a search, and this view shows none", "use `view: pruning`");
        }
        (View::Values, None) => Findings::values(selection),
        (View::Tree | View::Practice | View::Board, None) => Findings::question(selection),
    };
    if let Some(filled) = options.backed_up {
        findings.keep_backed_up(selection, filled);
    }
    for (finding, &id) in findings.nodes.iter_mut().zip(&selection.ids) {
        finding.state = options.annotations.get(id).map_or(finding.state, |annotation| annotation.state);
    }
    Ok(findings)
}
