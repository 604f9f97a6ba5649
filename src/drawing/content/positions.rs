//! What a figure says about a game's positions.

use super::selection::Selection;
use crate::drawing::model::measure;
use crate::drawing::phrasebook::{LabelKind, Phrasebook};
use crate::engine::game::{Game, Picture, Tiles};
use crate::engine::tree::Repetition;

const CAPTION_WIDTH: f64 = 96.0;

/// Returns a position's picture, with its caption translated and broken into lines.
pub fn picture_of(position: &dyn Game, words: &dyn Phrasebook) -> Picture {
    let mut picture = position.picture();
    if let Picture::Tiles(tiles) = &mut picture {
        tiles.caption = measure::wrap(&caption_of(tiles, words), CAPTION_WIDTH);
    }
    picture
}

pub fn caption_of(tiles: &Tiles, words: &dyn Phrasebook) -> String {
    tiles
        .label
        .as_ref()
        .map_or(tiles.caption.join(" "), |label| words.author_label(LabelKind::Note, label).text)
}

/// Returns the sign that stands before the name of the node which a leaf repeats.
pub fn repetition_sign(kind: Repetition) -> &'static str {
    if kind == Repetition::Merged { "=" } else { "↑" }
}

/// Names the node that a leaf repeats. Where both sides move on a level of cards, it names the mover,
/// whom only the card's colour would tell.
pub fn remark(selection: &Selection<'_>, index: usize) -> Option<String> {
    selection.solved.game()?;
    let Some(mover) = selection.mover(index) else {
        let (kind, first) = selection.tree.repetition(selection.ids[index])?;
        return Some(format!("{} {}", repetition_sign(kind), selection.name(first)));
    };
    let level_start = |level| selection.levels.partition_point(|&other| other < level);
    let mut level = level_start(selection.levels[index])..level_start(selection.levels[index] + 1);
    let is_mixed = level.any(|other| selection.mover(other).is_some_and(|player| player != mover));
    is_mixed.then(|| selection.words.term(&mover.into()))
}
