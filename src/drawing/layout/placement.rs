//! Where each level, node and edge of a piece stands.
//!
//! Each level is a band that holds its nodes and their words, and the edges and their captions lie
//! between the bands. So across a band, the layout need only keep boxes apart.

use super::edges::{CAPTION_GAP, Edge, EdgeRequest, EdgeSpace, Hand, LETTER};
use super::node_box::{Density, NAME_PADDING, NodeBox};
use super::node_shape::{NodeShape, Silhouette};
use super::piece::{Member, Piece, tag_text};
use super::tidy::{Gaps, Reach, tidy};
use crate::drawing::content::{NodeLabels, TreeContent, level_label};
use crate::drawing::model::theme::{LARGE_TEXT, LINE_HEIGHT, SMALL_TEXT};
use crate::drawing::model::{Label, Point, Rect, Size, measure};
use crate::drawing::options::View;
use crate::engine::search::Cut;
use std::collections::HashMap;
use std::ops::Range;

pub const MARGIN: f64 = 12.0;
/// No two outlines stand closer than this.
const LEAST_GAP: f64 = 3.0;

/// A typesetter places any piece of one tree at one density, so its nodes look alike in all of them.
pub struct Typesetter<'a> {
    pub content: &'a TreeContent<'a>,
    density: Density,
    boxes: Vec<NodeBox>,
}

/// The lists run in the order of the piece's members.
pub struct Placement<'a> {
    pub piece: Piece,
    pub boxes: Vec<NodeBox>,
    /// These are the tops of the outlines' axes.
    pub origins: Vec<Point>,
    /// The top member has no edge, so member `n` has edge `n - 1`.
    pub edges: Vec<Edge>,
    pub cuts: Vec<PlacedCut<'a>>,
    pub level_labels: Vec<Label>,
    pub size: Size,
}

pub struct PlacedCut<'a> {
    pub cut: &'a Cut,
    /// These members' edges are cut.
    pub skipped: Vec<usize>,
    pub letter: Point,
}

impl<'a> Typesetter<'a> {
    pub fn new(content: &'a TreeContent<'a>, density: Density) -> Self {
        Self { content, density, boxes: NodeBox::for_all(content, density) }
    }

    /// Places a piece if it fits. Most that don't are told by their outlines alone, which costs little.
    pub fn place_in(&self, piece: Piece, room: Size) -> Option<Placement<'a>> {
        let width = |place| piece.node(place).map_or(0.0, |node| self.boxes[node].shape.width + LEAST_GAP);
        let is_crowded = |level: &Range<usize>| level.clone().map(width).sum::<f64>() > room.width;
        (!piece.levels.iter().any(is_crowded)).then(|| self.place(piece)).filter(|it| it.size.fits_in(room))
    }

    pub fn place(&self, piece: Piece) -> Placement<'a> {
        let mut boxes = self.boxes_of(&piece);
        let overhang =
            if self.density == Density::Staggered { self.stagger(&piece, &mut boxes) } else { 0.0 };
        let names =
            |level: &Range<usize>| level_label(self.content, level.clone().filter_map(|it| piece.node(it)));
        let level_labels: Vec<Option<Label>> = piece.levels.iter().map(names).collect();
        // The levels' labels are bold, and so a tenth wider.
        let indent = |label: &Label| measure::width(&label.text, SMALL_TEXT) * 1.1 + 12.0;
        let left = MARGIN + level_labels.iter().flatten().map(indent).fold(overhang, f64::max);
        let reaches = self.reaches(&piece, &boxes);
        let positions = tidy(&piece.children, &reaches, self.gaps(&piece));
        let origins: Vec<Point> = positions.iter().map(|x| Point::new((left + x).round(), MARGIN)).collect();
        let right = origins.iter().zip(&reaches).map(|(at, reach)| at.x + reach.right).fold(0.0, f64::max);
        let size = Size { width: (right + overhang + MARGIN).ceil(), height: 0.0 };
        let mut placement = Placement {
            piece,
            boxes,
            origins,
            edges: Vec::new(),
            cuts: Vec::new(),
            level_labels: Vec::new(),
            size,
        };
        for (level, label) in placement.piece.levels.clone().into_iter().zip(level_labels) {
            let tallest = |height: fn(&NodeBox) -> f64| {
                placement.boxes[level.clone()].iter().map(height).fold(0.0, f64::max)
            };
            let top = placement.origins[level.start].y;
            let (middle, bottom) = (top + tallest(|it| it.shape.height) / 2.0, top + tallest(|it| it.height));
            placement
                .level_labels
                .extend(label.map(|label| Label { at: Point::new(MARGIN, middle + 4.0), ..label }));
            placement.size.height = (bottom + MARGIN).ceil();
            self.join(&mut placement, level, bottom);
        }
        placement
    }

    fn boxes_of(&self, piece: &Piece) -> Vec<NodeBox> {
        let of_member = |member: &Member| match *member {
            Member::Node(index) => self.boxes[index],
            Member::Tag(number) => {
                let shape = NodeShape::around(Silhouette::Tag, measure::width(&tag_text(number), LARGE_TEXT));
                NodeBox::new(shape, &NodeLabels::default(), self.density)
            }
        };
        let mut boxes: Vec<NodeBox> = piece.members.iter().map(of_member).collect();
        // The piece that a tag comes from has the caption of the node below it.
        boxes[usize::from(piece.node(0).is_none())].caption = None;
        boxes
    }

    /// Drops every other name of the lowest level by a row, and returns how far a name can then stand out.
    fn stagger(&self, piece: &Piece, boxes: &mut [NodeBox]) -> f64 {
        let lowest = piece.levels[piece.levels.len() - 1].clone();
        let is_bare = |place| piece.node(place).is_some_and(|it| self.content.labels[it].aside.is_empty());
        if !lowest.clone().all(|place| is_bare(place) && boxes[place].shape.silhouette == Silhouette::Leaf) {
            return 0.0;
        }
        let leaves = &mut boxes[lowest];
        let half_name = leaves.iter().map(|it| it.name_width / 2.0 + NAME_PADDING).fold(0.0, f64::max);
        if leaves.iter().all(|it| half_name <= it.shape.width / 2.0) {
            return 0.0;
        }
        for (row, leaf) in [0.0, LINE_HEIGHT].into_iter().cycle().zip(leaves) {
            let half = (leaf.shape.width / 2.0).max(half_name / 2.0);
            leaf.reach = Reach { left: half, right: half };
            leaf.name.0.y += row;
            leaf.height += row;
        }
        half_name / 2.0
    }

    /// Each node keeps room for its caption on the side that faces away from the middle of its fan.
    fn reaches(&self, piece: &Piece, boxes: &[NodeBox]) -> Vec<Reach> {
        let mut reaches: Vec<Reach> = boxes.iter().map(|it| it.reach).collect();
        let needed = |child: usize| boxes[child].caption.map_or(0.0, |it| it.width + CAPTION_GAP + 2.0);
        // The edges of a fan close in above its inner children.
        let slack = if self.density == Density::Natural { 1.3 } else { 1.0 };
        for fan in piece.children.iter().filter(|fan| !fan.is_empty()) {
            // Siblings stand evenly, so each gap has room for the widest inner caption and a cut's letter.
            let widest = (fan.start + 1..fan.end - 1).map(needed).fold(0.0, f64::max);
            let half_gap = (widest * slack + LETTER.width + 4.0) / 2.0;
            for child in fan.clone() {
                let own = |side| if hand(fan, child) == side { needed(child) } else { 0.0 };
                let Reach { left, right } = &mut reaches[child];
                *left = left.max(if child == fan.start { own(Hand::Left) } else { half_gap });
                *right = right.max(if child + 1 == fan.end { own(Hand::Right) } else { half_gap });
            }
        }
        reaches
    }

    /// A small tree can afford to breathe, and a large one must fit the page.
    fn gaps(&self, piece: &Piece) -> Gaps {
        let ends = piece.children.iter().filter(|below| below.is_empty()).count() as f64;
        let (least, most, between_fans) =
            if self.density == Density::Natural { (5.0, 26.0, 9.0) } else { (LEAST_GAP, 10.0, 5.0) };
        let least = if self.content.labels[0].picture.is_some() { 2.0 * least } else { least };
        let siblings = (380.0 / ends - 28.0).clamp(least, most).round();
        Gaps { siblings, cousins: siblings + between_fans }
    }

    /// Routes the edges that leave a level whose band ends at `bottom`, which places the next level.
    fn join(&self, placement: &mut Placement<'a>, level: Range<usize>, bottom: f64) {
        let Placement { piece, boxes, origins, .. } = &*placement;
        let below = level.end..piece.children[level.end - 1].end;
        if below.is_empty() {
            return;
        }
        let mut requests = Vec::with_capacity(below.len());
        for parent in level.clone() {
            let (fan, start) =
                (&piece.children[parent], origins[parent] + Point::new(0.0, boxes[parent].shape.height));
            requests.extend(fan.clone().map(|child| EdgeRequest {
                start,
                fork: start,
                end_x: origins[child].x,
                caption: boxes[child].caption,
                hand: hand(fan, child),
                is_cut: false,
            }));
        }
        let is_stem = |parent: usize| {
            piece.children[parent].clone().all(|it| piece.node(parent).and(piece.node(it)).is_none())
        };
        let height = if level.clone().all(is_stem) { 12.0 } else { self.least_gap(&requests) };
        let is_blocked = |edge: &EdgeRequest| {
            let end = Point::new(edge.end_x, bottom + height);
            let mut obstacles = level.clone().flat_map(|place| boxes[place].obstacles(origins[place]));
            edge.start.y < bottom
                && obstacles.any(|it| it.bottom() > edge.start.y && it.is_crossed_by(edge.start, end))
        };
        if requests.iter().any(is_blocked) {
            requests.iter_mut().for_each(|edge| edge.fork.y = bottom);
        }

        let cuts = self.cuts_among(piece, below.clone());
        let skipped: Vec<Vec<usize>> =
            cuts.iter().map(|(_, places)| places.iter().map(|place| place - below.start).collect()).collect();
        skipped.iter().flatten().for_each(|&edge| requests[edge].is_cut = true);
        let area = Rect { left: 2.0, top: bottom, width: placement.size.width - 4.0, height };
        let routing = EdgeSpace { requests: &requests, cuts: &skipped, area }.route();
        placement.origins[below].iter_mut().for_each(|origin| origin.y = routing.bottom);
        placement.edges.extend(routing.edges);
        let placed = cuts.into_iter().zip(routing.letters).map(|((cut, skipped), letter)| PlacedCut {
            cut,
            skipped,
            letter,
        });
        placement.cuts.extend(placed);
    }

    /// A wide fan gets more height, so that its edges stay apart.
    fn least_gap(&self, edges: &[EdgeRequest]) -> f64 {
        let options = self.content.selection.options;
        let span = edges.iter().map(|edge| (edge.end_x - edge.start.x).abs()).fold(0.0, f64::max);
        match self.density {
            Density::Natural if options.roomy || options.view == View::Practice => {
                (span * 0.24).clamp(50.0, 130.0)
            }
            Density::Natural => (span * 0.24).clamp(42.0, 130.0),
            Density::Tight | Density::Staggered => (span * 0.18).clamp(34.0, 80.0),
        }
        .round()
    }

    /// Lists the cuts that skip any of one level's members, with those members.
    fn cuts_among(&self, piece: &Piece, level: Range<usize>) -> Vec<(&'a Cut, Vec<usize>)> {
        let ids = &self.content.selection.ids;
        // A node below the entry tag is a repeat, whose edge is in another piece.
        let places = level.filter(|&place| place > 1 || piece.node(0).is_some());
        let members: HashMap<_, _> =
            places.filter_map(|place| Some((ids[piece.node(place)?], place))).collect();
        let place_of = |id| members.get(id).copied();
        let cuts = self
            .content
            .findings
            .cuts
            .iter()
            .map(|&cut| (cut, cut.skipped.iter().filter_map(place_of).collect::<Vec<_>>()));
        cuts.filter(|(_, skipped)| !skipped.is_empty()).collect()
    }
}

fn hand(fan: &Range<usize>, child: usize) -> Hand {
    if child - fan.start < fan.len() / 2 { Hand::Left } else { Hand::Right }
}
