//! What a drawing is made of. Lengths are in CSS pixels, and y grows downwards.
//!
//! - `geometry`: points, boxes and paths.
//! - `role`: what a part stands for, and the state that it is in.
//! - `graphic`: shapes, labels and groups, and the drawing that holds them.
//! - `look` and `theme`: the colours, strokes and fonts of each role in each state.
//! - `measure`: how much room a label takes in those fonts.
//! - `segments` and `painting`: a drawing reduced to plain paths and texts with their looks.

mod geometry;
mod graphic;
mod look;
pub mod measure;
mod painting;
mod role;
mod segments;
pub mod theme;

pub use geometry::{Geometry, POINTS_PER_PIXEL, Point, Rect, Size, Subpath};
pub use graphic::{Align, Drawing, Graphic, Group, GroupKind, InputAnchors, Label, LegendEntry, NodeName};
pub use look::{Colour, LANGUAGES_WITHOUT_ITALIC, Look, Paint, Slant};
pub use painting::{Ambience, Primitive};
pub use role::{NodeState, Role};
pub use segments::Segment;
