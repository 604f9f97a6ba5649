//! Draws a placed tree.

use super::edges::{Edge, Hand, slash};
use super::node_box::{CARD_PADDING, Density, NodeBox};
use super::node_shape::Silhouette;
use super::piece::{Member, Piece, tag_text};
use super::placement::{MARGIN, PlacedCut, Placement, Typesetter};
use super::position;
use crate::base::diagnostic::Outcome;
use crate::drawing::content::{self, LabelLine, Selection, TreeContent, isolated};
use crate::drawing::model::theme::LINE_HEIGHT;
use crate::drawing::model::{
    Align, Drawing, Geometry, Graphic, GroupKind, InputAnchors, Label, NodeState, Point, Role, Size,
};
use crate::drawing::options::View;

/// Draws the whole tree, as wide as it likes.
pub fn draw_tree(content: &TreeContent<'_>) -> Drawing {
    let placement = Typesetter::new(content, Density::Natural).place(Piece::whole(content.selection));
    titled(content, placement.size, draw_piece(content, &placement))
}

pub fn titled(content: &TreeContent<'_>, size: Size, graphics: Vec<Graphic>) -> Drawing {
    Drawing {
        width: size.width,
        height: size.height,
        description: content::describe(content),
        title: content::title(content.selection),
        language: content.selection.words.language_tag().to_owned(),
        graphics: graphics.into(),
    }
}

pub fn draw_piece(content: &TreeContent<'_>, placement: &Placement<'_>) -> Vec<Graphic> {
    let mut graphics: Vec<Graphic> = placement.level_labels.iter().cloned().map(Graphic::from).collect();
    graphics.extend(placement.piece.members.iter().enumerate().map(|(place, &member)| {
        let edge = place.checked_sub(1).map(|edge| &placement.edges[edge]);
        let branch =
            Branch { content, node_box: &placement.boxes[place], origin: placement.origins[place], edge };
        match member {
            Member::Node(index) => branch.draw_node(index, place == 1 && placement.piece.node(0).is_none()),
            Member::Tag(number) => branch.draw_tag(number),
        }
    }));
    let placed =
        content.findings.cuts.iter().filter_map(|&cut| placement.cuts.iter().find(|it| it.cut == cut));
    graphics.extend(placed.map(|cut| draw_cut(content.selection, placement, cut)));
    graphics
}

fn draw_cut(selection: &Selection<'_>, placement: &Placement<'_>, placed: &PlacedCut<'_>) -> Graphic {
    let edges = placed.skipped.iter().map(|&place| &placement.edges[place - 1]);
    let slashes = edges.filter_map(|edge| Some(slash(edge.slash?, edge.direction()))).flatten();
    let baseline = placed.letter + Point::new(0.0, 4.5);
    GroupKind::Cut(Some(selection.node_name(placed.cut.node))).holding([
        Graphic::Shape(Role::Cut, Geometry::Path(slashes.collect())),
        Label::new(Role::CutLetter, placed.cut.kind.letter(), baseline, Align::Centre).into(),
    ])
}

/// Draws the top node's position alone, and large.
pub fn draw_board(selection: &Selection<'_>) -> Outcome<Drawing> {
    let Some(position) = selection.solved.position(selection.ids[0]) else {
        return selection.options.place.fail(
            "`view: board` draws a game's position, and this tree is written out",
            "use `view: tree`, or a tree with `game`",
        );
    };
    let picture = content::picture_of(position.as_ref(), selection.words);
    let (columns, rows) = position::cells(&picture);
    let cell = (300.0 / columns.max(rows)).clamp(18.0, position::largest_cell(&picture)).round();
    let board = position::draw(&picture, Point::new(MARGIN, MARGIN), cell, selection.words);
    Ok(Drawing {
        width: columns * cell + 2.0 * MARGIN,
        height: rows * cell + 2.0 * MARGIN,
        title: content::title(selection),
        description: picture.to_text(),
        language: selection.words.language_tag().to_owned(),
        graphics: [GroupKind::Board(selection.node_name(selection.ids[0])).holding([board])].into(),
    })
}

/// A branch is a member of a piece, the edge to it and its words.
struct Branch<'a> {
    content: &'a TreeContent<'a>,
    node_box: &'a NodeBox,
    origin: Point,
    edge: Option<&'a Edge>,
}

impl Branch<'_> {
    fn outline(&self, role: Role) -> Graphic {
        Graphic::Shape(role, self.node_box.shape.outline(self.origin.x, self.origin.y))
    }

    fn line(&self, role: Role) -> Option<Graphic> {
        self.edge.map(|edge| Graphic::Shape(role, Geometry::Path(vec![edge.line()])))
    }

    fn baseline(&self) -> Point {
        self.origin + Point::new(0.0, self.node_box.shape.baseline())
    }

    fn draw_tag(&self, number: usize) -> Graphic {
        let number = Label::new(Role::Sign, tag_text(number), self.baseline(), Align::Centre);
        let tag =
            GroupKind::Sample(Role::Node(None)).holding([self.outline(Role::Node(None)), number.into()]);
        GroupKind::Branch(NodeState::Plain)
            .holding(Vec::from_iter(self.line(Role::Edge(None)).into_iter().chain([tag])))
    }

    fn draw_node(&self, index: usize, is_below_tag: bool) -> Graphic {
        let (selection, labels) = (self.content.selection, &self.content.labels[index]);
        let parent = selection.tree.parent(selection.ids[index]).filter(|_| !is_below_tag);
        let mut graphics = Vec::with_capacity(4);
        if selection.highlighted.contains(&selection.ids[index]) {
            graphics.push(self.outline(Role::Halo));
        }
        graphics.extend(self.line(Role::Edge(parent.map(|parent| selection.drawn_player(parent)))));
        if let Some((area, hand)) = self.edge.and_then(|edge| edge.caption) {
            let (x, align) =
                if hand == Hand::Left { (area.right(), Align::Right) } else { (area.left, Align::Left) };
            graphics.extend(lines(&labels.above, Point::new(x, area.top + 11.0), align));
        }
        graphics.push(self.node(index));
        let NodeBox { name, aside, .. } = *self.node_box;
        if !labels.shown_name.is_empty() {
            let text = isolated(labels.shown_name.clone());
            graphics.push(Label::new(Role::Name, text, self.origin + name.0, name.1).into());
        }
        graphics.extend(lines(&labels.aside, self.origin + aside.0, aside.1));
        GroupKind::Branch(self.content.findings.nodes[index].state).holding(graphics)
    }

    fn node(&self, index: usize) -> Graphic {
        let (selection, labels) = (self.content.selection, &self.content.labels[index]);
        let (id, options) = (selection.ids[index], selection.options);
        let role = selection.mover(index).map_or(Role::Leaf, |player| Role::Node(Some(player)));
        let value_role = if options.unknown(id).is_some() { Role::Unknown } else { Role::Value };
        let mut value = Label::new(value_role, &labels.value, self.baseline(), Align::Centre);
        let mut graphics = vec![self.outline(role)];
        if let Some(picture) = &labels.picture {
            let corner = self.origin + Point::new(-position::small_size(picture).0 / 2.0, CARD_PADDING);
            graphics.push(position::draw(picture, corner, position::small_cell(picture), selection.words));
            if !labels.shown_name.is_empty() {
                value.at.x += self.node_box.shape.width / 2.0 - CARD_PADDING;
                value.align = Align::Right;
            }
        }
        let inputs = (options.view == View::Practice).then(|| self.input_anchors(&value));
        if !value.text.is_empty() || options.view.is_live() {
            graphics.push(value.into());
        }
        GroupKind::Node { name: selection.node_name(id), role, inputs }.holding(graphics)
    }

    fn input_anchors(&self, value: &Label) -> InputAnchors {
        let silhouette = self.node_box.shape.silhouette;
        // A box is taller than the text that it stands for, so it steps clear of a board or a triangle's top.
        let rise = match silhouette {
            Silhouette::Card => 1.0,
            Silhouette::Down => 3.0,
            _ => 5.5,
        };
        InputAnchors {
            value: value.at - Point::new(if value.align == Align::Right { 16.0 } else { 0.0 }, rise),
            is_in_triangle: silhouette.is_triangle(),
            // A switch stands near the child, where the edges of a fan are far enough apart for a finger.
            switch: self.edge.map(|edge| (edge.before_end(12.0), edge.direction())),
        }
    }
}

fn lines(lines: &[LabelLine], first: Point, align: Align) -> impl Iterator<Item = Graphic> {
    lines.iter().enumerate().map(move |(row, line)| {
        let at = first + Point::new(0.0, row as f64 * LINE_HEIGHT);
        Label { language: line.language.clone(), ..Label::new(line.role, &line.text, at, align) }.into()
    })
}
