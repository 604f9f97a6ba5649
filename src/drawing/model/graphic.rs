//! A drawing, and the shapes, labels and groups in it.

use super::geometry::{Geometry, Point, Size};
use super::role::{NodeState, Role};
use std::rc::Rc;

/// A drawing is laid out and worded, and says nothing of colours or of any file format.
#[derive(Debug, Clone)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub title: String,
    /// The description says the same in words, for a reader who can't see it.
    pub description: String,
    /// This is the BCP 47 tag of the reader's language.
    pub language: String,
    /// Later graphics cover earlier ones.
    pub graphics: Rc<[Graphic]>,
}

impl Drawing {
    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// Says all that it shows, for an image whose own description a reader can't reach.
    pub fn alt_text(&self) -> String {
        match self.description.as_str() {
            description if description.is_empty() || description == self.title => self.title.clone(),
            description => format!("{}: {description}", self.title),
        }
    }
}

#[derive(Debug, Clone)]
pub struct LegendEntry {
    /// The swatch fills a box of 30 by 20.
    pub swatch: Rc<[Graphic]>,
    pub text: String,
}

#[derive(Debug, Clone)]
pub enum Graphic {
    Shape(Role, Geometry),
    Label(Label),
    Group(Group),
    /// An inset holds graphics whose origin is the given point.
    Inset(Point, Rc<[Graphic]>),
}

/// A label is one line of text. It runs left to right, so right-to-left words come in isolates.
#[derive(Debug, Clone)]
pub struct Label {
    pub role: Role,
    pub text: String,
    /// This point lies on the baseline.
    pub at: Point,
    pub align: Align,
    /// This is set where the words had to stay in another language than the drawing's.
    pub language: Option<String>,
    /// This is set where the size follows the geometry, and not the theme.
    pub size: Option<f64>,
}

impl Label {
    pub fn new(role: Role, text: impl Into<String>, at: Point, align: Align) -> Self {
        Self { role, text: text.into(), at, align, language: None, size: None }
    }
}

/// An alignment names the part of a label that stands at its point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone)]
pub struct Group {
    pub kind: GroupKind,
    pub graphics: Vec<Graphic>,
}

#[derive(Debug, Clone)]
pub enum GroupKind {
    /// A branch holds a node, the edge to it and its words, which share one state.
    Branch(NodeState),
    /// A node holds its outline first, then any position, and then its value.
    Node {
        name: NodeName,
        role: Role,
        inputs: Option<InputAnchors>,
    },
    /// This holds the one position of the `board` view.
    Board(NodeName),
    /// A sample holds an outline that is no node of the tree: one in the legend, or a tag.
    Sample(Role),
    /// A cut holds its slashes and its letter. It names the node that makes it, except in the legend.
    Cut(Option<NodeName>),
    /// A position's pieces have this stroke width, unless the theme gives them another.
    Position {
        stroke_width: f64,
    },
    /// These two are the halves of a legend that is set below a figure.
    Swatches,
    Captions,
}

#[derive(Debug, Clone)]
pub struct NodeName {
    /// Tree files and scripts know the node by this name.
    pub id: String,
    /// This is the reader's name for the node, where that differs.
    pub translated: Option<String>,
}

/// These anchors tell the practice view where to lay its controls over a node.
#[derive(Debug, Clone, Copy)]
pub struct InputAnchors {
    /// The box for the node's value is centred here.
    pub value: Point,
    /// A box in a triangle would cover its sides.
    pub is_in_triangle: bool,
    /// The switch that cuts the edge to the node stands here, where the edge has this direction.
    pub switch: Option<(Point, Point)>,
}

impl From<Label> for Graphic {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

impl GroupKind {
    pub fn holding(self, graphics: impl Into<Vec<Graphic>>) -> Graphic {
        Graphic::Group(Group { kind: self, graphics: graphics.into() })
    }
}
