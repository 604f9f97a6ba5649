//! The key to a figure's signs. It lists only what the figure uses.

use super::edges::slash;
use super::node_shape::{NodeShape, Silhouette};
use super::placement::MARGIN;
use crate::base::source::Keyword;
use crate::drawing::content::{TreeContent, isolated, repetition_sign};
use crate::drawing::model::theme::SMALL_TEXT;
use crate::drawing::model::{
    Align, Drawing, Geometry, Graphic, GroupKind, Label, LegendEntry, NodeState, Point, Role, Subpath,
    measure,
};
use crate::drawing::options::{Feature, View};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::{Bound, CutKind, Order, Value};
use crate::engine::tree::{Player, Repetition};

const SWATCH_WIDTH: f64 = 30.0;
const SWATCH_HEIGHT: f64 = 20.0;
const INDENT: f64 = SWATCH_WIDTH + 2.0;
const ROW_HEIGHT: f64 = 24.0;
const ENTRY_GAP: f64 = 14.0;

#[derive(Debug, Clone, Default)]
pub struct Legend {
    pub entries: Vec<LegendEntry>,
    is_right_to_left: bool,
}

impl Legend {
    pub fn new(content: &TreeContent<'_>, is_split: bool) -> Self {
        let selection = content.selection;
        let used = if selection.shows(Feature::Legend) { signs_used(content, is_split) } else { Vec::new() };
        let entries =
            used.into_iter().map(|(swatch, text)| LegendEntry { swatch: [swatch].into(), text }).collect();
        Self { entries, is_right_to_left: selection.words.is_right_to_left() }
    }

    fn widths(&self) -> impl Iterator<Item = f64> {
        self.entries.iter().map(|entry| INDENT + measure::width(&entry.text, SMALL_TEXT))
    }

    /// Returns any entries as a drawing of their own, in the language of `figure`, wrapped at `max_width`.
    pub fn alone(&self, figure: &Drawing, max_width: f64) -> Option<Drawing> {
        let one_row = self.widths().map(|width| width + ENTRY_GAP).reduce(|a, b| a + b)? + 2.0 * MARGIN;
        let width = one_row.min(max_width).floor();
        Some(self.set_below(&Drawing { width, height: 0.0, graphics: [].into(), ..figure.clone() }))
    }

    /// Returns `drawing` with the entries in rows below it.
    pub fn set_below(&self, drawing: &Drawing) -> Drawing {
        let widths: Vec<f64> = self.widths().collect();
        let width = widths.iter().map(|width| width + 2.0 * MARGIN).fold(drawing.width, f64::max).ceil();
        let (mut swatches, mut captions) = (Vec::new(), Vec::new());
        let (mut used, mut height) = (width, drawing.height);
        for (entry, needed) in self.entries.iter().zip(widths) {
            if used + needed > width - MARGIN {
                (used, height) = (MARGIN, height + ROW_HEIGHT);
            }
            let top = height - ROW_HEIGHT;
            let (swatch_x, text_x, align) = if self.is_right_to_left {
                (width - used - SWATCH_WIDTH, width - used - INDENT, Align::Right)
            } else {
                (used, used + INDENT, Align::Left)
            };
            swatches.push(Graphic::Inset(Point::new(swatch_x, top), entry.swatch.clone()));
            let text = isolated(entry.text.clone());
            captions.push(Label::new(Role::Text, text, Point::new(text_x, top + 14.0), align).into());
            used += needed + ENTRY_GAP;
        }
        let centred = Point::new(((width - drawing.width) / 2.0).round(), 0.0);
        let graphics = [
            Graphic::Inset(centred, drawing.graphics.clone()),
            GroupKind::Swatches.holding(swatches),
            GroupKind::Captions.holding(captions),
        ];
        let height = if self.entries.is_empty() { height } else { height + MARGIN / 2.0 };
        Drawing { width, height, graphics: graphics.into(), ..drawing.clone() }
    }
}

fn signs_used(content: &TreeContent<'_>, is_split: bool) -> Vec<(Graphic, String)> {
    let TreeContent { selection, findings, labels, players } = content;
    let mut used = Vec::new();
    for (player, name) in players.iter().filter(|_| labels[0].picture.is_none()).cloned() {
        let silhouette = Silhouette::of(player, selection.options.shapes);
        let width = if silhouette.is_triangle() { 18.0 } else { 16.0 };
        used.push((sample(Role::Node(Some(player)), silhouette, width), name));
    }
    let mut add = |is_used: bool, swatch: &dyn Fn() -> Graphic, key: &str| {
        if is_used {
            used.push((swatch(), selection.words.phrase(Phrase::new(key.to_owned()))));
        }
    };
    let readings = || findings.nodes.iter().flat_map(|finding| &finding.reading).flat_map(Value::parts);
    let has_bound = |bound| readings().any(|reading| reading.bound == bound);
    let has_cut = |kind| findings.cuts.iter().any(|cut| cut.kind == kind);
    let has_estimate = labels.iter().flat_map(|labels| &labels.aside).any(|line| line.role == Role::Estimate);
    let leaf = |state| GroupKind::Branch(state).holding([sample(Role::Leaf, Silhouette::Leaf, 18.0)]);
    let is_sampled = findings.nodes.iter().any(|finding| finding.stats.is_some());
    add(
        findings.has_state(NodeState::Best),
        &|| best_line(selection.tree.player_names().is_empty()),
        content.best_line_key(),
    );
    add(is_sampled, &|| sign("t/n"), "figure_stats");
    add(is_sampled && findings.has_state(NodeState::Waiting), &|| leaf(NodeState::Waiting), "figure_outside");
    add(has_cut(CutKind::Shallow), &|| cut(CutKind::Shallow), "figure_shallow_cut");
    add(has_cut(CutKind::Alpha), &|| cut(CutKind::Alpha), "figure_alpha_cut");
    add(has_cut(CutKind::Beta), &|| cut(CutKind::Beta), "figure_beta_cut");
    add(findings.has_state(NodeState::Pruned), &|| leaf(NodeState::Pruned), "figure_unread");
    add(findings.has_state(NodeState::Dropped), &|| leaf(NodeState::Dropped), "figure_dropped");
    add(has_bound(Bound::Upper), &|| sign("≤"), "figure_upper");
    add(has_bound(Bound::Lower), &|| sign("≥"), "figure_lower");
    add(has_estimate, &|| sign("≈"), "figure_estimate");
    for (kind, key) in [(Repetition::Merged, "figure_merged"), (Repetition::OnPath, "figure_repeated")] {
        let is_used = |&id| selection.tree.repetition(id).is_some_and(|it| it.0 == kind);
        add(selection.ids.iter().any(is_used), &|| sign(repetition_sign(kind)), key);
    }
    let has_symmetry = selection.solved.problem.setup().is_some_and(|setup| setup.symmetry.is_some());
    add(has_symmetry && selection.ids.len() > 1, &|| sign("≅"), "figure_symmetry");
    add(is_split, &|| sample(Role::Node(None), Silhouette::Tag, 16.0), "figure_continued");
    let order = selection.solution.settings.order;
    let is_reordered = selection.shows(Feature::SearchOrder);
    add(is_reordered, &|| sign("→"), "figure_search_order");
    add(
        order != Order::Written
            && !is_reordered
            && matches!(selection.options.view, View::Pruning | View::Steps | View::Practice),
        &|| sign(if order == Order::Reversed { "←" } else { "⇄" }),
        &format!("figure_order_{}", order.word()),
    );
    let names = 0..selection.tree.player_names().len();
    let names: Vec<Term> =
        names.map(|index| Term::player(selection.tree, Player::Named(index as u8))).collect();
    if !names.is_empty() {
        let order = Phrase::new("figure_payoffs").with("players", Term::List(names));
        used.push((sign("( )"), selection.words.phrase(order)));
    }
    used
}

fn sample(role: Role, silhouette: Silhouette, width: f64) -> Graphic {
    let outline = NodeShape { silhouette, width, height: 16.0 }.outline(SWATCH_WIDTH / 2.0, 2.0);
    GroupKind::Sample(role).holding([Graphic::Shape(role, outline)])
}

fn edge(from: f64, to: f64, player: Option<Player>) -> Graphic {
    let ends = [from, to].map(|x| Point::new(x, SWATCH_HEIGHT / 2.0));
    Graphic::Shape(Role::Edge(player), Geometry::Path(vec![Subpath::Line(ends.into())]))
}

/// Named players' best edges are all one colour.
fn best_line(has_two_sides: bool) -> Graphic {
    let [first, second] = [Player::Max, Player::Min].map(|player| has_two_sides.then_some(player));
    GroupKind::Branch(NodeState::Best).holding([edge(4.0, 14.0, first), edge(14.0, 24.0, second)])
}

fn cut(kind: CutKind) -> Graphic {
    let slashes = slash(Point::new(7.0, SWATCH_HEIGHT / 2.0), Point::new(1.0, 0.0));
    let cut = GroupKind::Cut(None).holding([
        Graphic::Shape(Role::Cut, Geometry::Path(slashes.into())),
        Label::new(Role::CutLetter, kind.letter(), Point::new(21.0, 14.5), Align::Centre).into(),
    ]);
    GroupKind::Branch(NodeState::Plain).holding([edge(0.0, 14.0, None), cut])
}

fn sign(sign: &str) -> Graphic {
    Label::new(Role::Sign, sign, Point::new(SWATCH_WIDTH / 2.0, 15.0), Align::Centre).into()
}
