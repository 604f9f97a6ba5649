//! Gives a figure's content its places, which yields a drawing.
//!
//! - `tidy`: horizontal positions for any tree of boxes.
//! - `node_shape`, `tiles` and `position`: a node's outline, and the board or heaps in it.
//! - `node_box`: a node with the words around it, set more or less densely.
//! - `piece`: the nodes that are laid out together, which are all of them unless the tree is split.
//! - `edges`: the edges between two levels, with their captions and cuts.
//! - `placement`: where each level, node and edge of a piece stands.
//! - `tree`: the graphics at those places.
//! - `legend`: the key to them, and its place in a file.
//! - `split` and `fit`: the layout that suits a page.
//! - `stills`: one drawing for each step of a search.

mod edges;
mod fit;
mod legend;
mod node_box;
mod node_shape;
mod piece;
mod placement;
mod position;
mod split;
mod stills;
mod tidy;
mod tiles;
mod tree;

pub use fit::{PageRoom, Panel, fit_drawing, fit_tree};
pub use legend::Legend;
pub use position::draw_position;
pub use stills::draw_stills;
pub use tree::{draw_board, draw_tree};
