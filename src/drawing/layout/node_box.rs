//! A node with the words around it. Its points are measured from the top of its outline's axis.

use super::node_shape::{NodeShape, Silhouette};
use super::position;
use super::tidy::Reach;
use crate::drawing::content::{NodeLabels, TreeContent, widest};
use crate::drawing::model::theme::{LINE_HEIGHT, SMALL_TEXT};
use crate::drawing::model::{Align, Point, Rect, Size, measure};
use crate::drawing::options::View;

pub const CARD_PADDING: f64 = 5.0;
const CARD_STRIP: f64 = 21.0;
/// This is the gap between an outline and the words beside it.
const CLEARANCE: f64 = 5.0;
/// This keeps a name nearer to its own node than to the one before.
const NAME_GAP: f64 = 6.0;
/// Two names need more than the gap between two outlines, or they read as one.
pub const NAME_PADDING: f64 = 2.0;

/// A density tells how closely a tree is set. Its text has the same size in all of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Density {
    Natural,
    /// Gaps and outlines are smaller, and names are tucked in beside the triangles' tips.
    Tight,
    /// As well as that, the names of the lowest leaves alternate between two rows.
    Staggered,
}

#[derive(Debug, Clone, Copy)]
pub struct NodeBox {
    pub shape: NodeShape,
    pub name: (Point, Align),
    pub name_width: f64,
    /// The first of the lines beside or below the node stands here.
    pub aside: (Point, Align),
    /// The caption is the move and the probability, which stand by the edge to the node.
    pub caption: Option<Size>,
    pub reach: Reach,
    /// This runs from the top of the outline to the last of the words.
    pub height: f64,
}

impl NodeBox {
    pub fn for_all(content: &TreeContent<'_>, density: Density) -> Vec<Self> {
        let shapes = shapes(content, density).into_iter();
        shapes.zip(&content.labels).map(|(shape, labels)| Self::new(shape, labels, density)).collect()
    }

    /// A leaf has its words below it. Other nodes have their name on the left and the rest on the right.
    pub fn new(shape: NodeShape, labels: &NodeLabels, density: Density) -> Self {
        let half = shape.width / 2.0;
        let name_width = measure::width(&labels.shown_name, SMALL_TEXT);
        let aside_height = labels.aside.len() as f64 * LINE_HEIGHT;
        let caption = (!labels.above.is_empty())
            .then(|| Size { width: widest(&labels.above), height: labels.above.len() as f64 * LINE_HEIGHT });
        if shape.silhouette == Silhouette::Leaf {
            let below =
                |rows: f64| (Point::new(0.0, shape.height + 13.0 + rows * LINE_HEIGHT), Align::Centre);
            let name_rows = if name_width > 0.0 { 1.0 } else { 0.0 };
            let half = half.max(name_width.max(labels.aside_width) / 2.0 + NAME_PADDING);
            return Self {
                shape,
                name: below(0.0),
                name_width,
                aside: below(name_rows),
                caption,
                reach: Reach { left: half, right: half },
                height: shape.height + name_rows * LINE_HEIGHT + aside_height,
            };
        }
        let name = name_anchor(shape, density);
        let name_reach = match name {
            (at, Align::Right) if name_width > 0.0 => name_width + NAME_GAP - at.x,
            _ => 0.0,
        };
        let aside = Point::new(half + CLEARANCE, ((shape.height - aside_height) / 2.0).max(0.0) + 11.0);
        let aside_reach = if labels.aside_width > 0.0 { aside.x + labels.aside_width } else { 0.0 };
        Self {
            shape,
            name,
            name_width,
            aside: (aside, Align::Left),
            caption,
            reach: Reach { left: half.max(name_reach), right: half.max(aside_reach) },
            height: shape.height.max(aside_height),
        }
    }

    /// Returns the areas that no edge may cross. The node's own edges may leave between them.
    pub fn obstacles(&self, origin: Point) -> [Rect; 2] {
        let area = |from: f64, to: f64, height| Rect {
            left: origin.x + from,
            top: origin.y,
            width: to - from,
            height,
        };
        let words_from = if self.aside.1 == Align::Left { self.aside.0.x } else { -self.reach.left };
        [
            area(-self.reach.left, self.reach.right, self.shape.height),
            area(words_from.min(self.reach.right), self.reach.right, self.height),
        ]
    }
}

fn name_anchor(shape: NodeShape, density: Density) -> (Point, Align) {
    let half = shape.width / 2.0;
    let by_tip = |y: f64| (Point::new(-(half * LINE_HEIGHT / shape.height + 3.0).round(), y), Align::Right);
    match shape.silhouette {
        Silhouette::Card => (Point::new(CARD_PADDING - half, shape.baseline()), Align::Left),
        Silhouette::Up if density != Density::Natural => by_tip(12.0),
        Silhouette::Down if density != Density::Natural => by_tip(shape.height - 5.0),
        _ => (Point::new(1.0 - half - CLEARANCE, shape.baseline() - 1.0), Align::Right),
    }
}

/// Inner nodes share one size, as do leaves, unless one value is far longer than usual.
fn shapes(content: &TreeContent<'_>, density: Density) -> Vec<NodeShape> {
    const USUAL: f64 = 46.0;
    let TreeContent { selection, labels, .. } = content;
    let is_roomy = selection.options.roomy || selection.options.view == View::Practice;
    // Text of this width fits where a student writes a value. It never depends on the answer.
    let (handwriting, leaf_trim) = if density == Density::Natural { (40.0, 0.0) } else { (30.0, 4.0) };
    let payoffs = if selection.options.roomy { selection.tree.player_names().len() } else { 0 };
    let handwriting = handwriting * (0.6 * payoffs as f64).max(1.0);
    let is_leaf = |index: usize| selection.mover(index).is_none();
    let needed = |index: usize| {
        if is_roomy && !is_leaf(index) {
            labels[index].value_width.max(handwriting)
        } else {
            labels[index].value_width
        }
    };
    if labels[0].picture.is_some() {
        let strip =
            |index: usize| measure::width(&labels[index].shown_name, SMALL_TEXT) + needed(index) + 8.0;
        let sizes = labels.iter().filter_map(|labels| labels.picture.as_ref()).map(position::small_size);
        let (width, height) = sizes.fold((0.0_f64, 0.0_f64), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let width = (selection.indices().map(strip).fold(width, f64::max) / 2.0 + CARD_PADDING).ceil() * 2.0;
        let card =
            NodeShape { silhouette: Silhouette::Card, width, height: height + CARD_PADDING + CARD_STRIP };
        return vec![card; labels.len()];
    }
    let shared = |leaves: bool| {
        let widths = selection.indices().filter(|&index| is_leaf(index) == leaves).map(needed);
        widths.filter(|&width| width <= USUAL).fold(0.0, f64::max)
    };
    let (inner, leaf) = (shared(false), shared(true));
    let shape = |index: usize| match selection.mover(index) {
        Some(player) => {
            NodeShape::around(Silhouette::of(player, selection.options.shapes), needed(index).max(inner))
        }
        None => {
            let shape = NodeShape::around(Silhouette::Leaf, needed(index).max(leaf));
            NodeShape { width: shape.width - leaf_trim, ..shape }
        }
    };
    selection.indices().map(shape).collect()
}
