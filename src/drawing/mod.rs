//! A solution drawn as a tree. The stages:
//!
//! - `model`: what a drawing is made of, and the theme that gives each part its looks.
//! - `options`: what was asked for. `phrasebook`: where a figure gets its words.
//! - `content`: which nodes are drawn, and what is said about each.
//! - `layout`: where everything stands, which yields a drawing.
//! - `figure`: those stages run in order.
//! - `formats`: the writers, which read only a drawing and the theme.
//! - `printout` and `recording`: what a page needs to print a figure, and to replay its steps.

mod content;
mod figure;
mod formats;
mod layout;
mod model;
mod options;
mod phrasebook;
mod printout;
mod recording;

pub use content::{caption_of, picture_of};
pub use figure::{Figure, FittedFigure, draw, draw_steps, fit};
#[cfg(not(target_family = "wasm"))]
pub use formats::file_format::{FILE_FORMATS, FileFormat, Resources};
pub use formats::{css, svg, tikz};
pub use layout::{PageRoom, draw_position};
pub use model::{Drawing, NodeState, Size};
pub use options::{Annotation, Feature, Options, Shapes, StepChoice, View};
pub use phrasebook::{LabelKind, Phrasebook, TranslatedLabel};
pub use printout::{Printable, PrintedPanel, Printout, needs_turned_page};
pub use recording::Recording;

#[cfg(test)]
mod tests;
