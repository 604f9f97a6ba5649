//! Draws an author's own board, and the words below it. Lengths are in cells, so that it scales as a whole.

use crate::drawing::content::isolated;
use crate::drawing::model::theme::SMALL_TEXT;
use crate::drawing::model::{Align, Geometry, Graphic, Label, Point, Rect, Role, Subpath, measure};
use crate::engine::game::Tiles;
use unicode_segmentation::UnicodeSegmentation;

/// The size of a cell in a tree's node, where the caption has the size of other small text.
pub const SMALL_CELL: f64 = 19.0;
const CAPTION_SIZE: f64 = SMALL_TEXT / SMALL_CELL;
const CAPTION_LINE: f64 = 0.8;
const CHARACTER_SIZE: f64 = 0.68;

/// Returns how many cells wide a column is. Cells are square unless one holds several characters.
fn column_width(tiles: &Tiles) -> f64 {
    tiles
        .rows
        .iter()
        .flatten()
        .filter(|text| text.graphemes(true).count() > 1)
        .map(|text| measure::width(text, CHARACTER_SIZE) + 0.1)
        .fold(1.0, f64::max)
}

fn board_width(tiles: &Tiles) -> f64 {
    tiles.rows.iter().map(Vec::len).max().unwrap_or(0) as f64 * column_width(tiles)
}

/// Returns the width and the height.
pub fn cells(tiles: &Tiles) -> (f64, f64) {
    let widths = tiles.caption.iter().map(|line| measure::width(line, CAPTION_SIZE));
    let height = tiles.rows.len() as f64 + tiles.caption.len() as f64 * CAPTION_LINE;
    (widths.fold(board_width(tiles).max(1.0), f64::max), height.max(CAPTION_LINE))
}

pub fn draw(tiles: &Tiles, corner: Point, cell: f64) -> Vec<Graphic> {
    let (middle, width) = (cells(tiles).0 / 2.0, column_width(tiles));
    let left = middle - board_width(tiles) / 2.0;
    let label = |text: &String, x: f64, y: f64, size: f64| -> Graphic {
        let label =
            Label::new(Role::Tile, isolated(text.clone()), corner + Point::new(x, y) * cell, Align::Centre);
        Label { size: Some(size * cell), ..label }.into()
    };
    let (mut outlines, mut labels) = (Vec::new(), Vec::new());
    for (row, texts) in tiles.rows.iter().enumerate() {
        for (column, text) in texts.iter().enumerate() {
            let (x, y) = (left + column as f64 * width, row as f64);
            let at = corner + Point::new(x, y) * cell;
            let area = Rect { left: at.x, top: at.y, width: width * cell, height: cell };
            outlines.push(Subpath::Polygon(area.corners().into()));
            labels.extend((!text.is_empty()).then(|| label(text, x + width / 2.0, y + 0.75, CHARACTER_SIZE)));
        }
    }
    labels.extend(tiles.caption.iter().zip(1..).map(|(line, number)| {
        label(line, middle, tiles.rows.len() as f64 + f64::from(number) * CAPTION_LINE - 0.12, CAPTION_SIZE)
    }));
    let grid = (!outlines.is_empty()).then_some(Graphic::Shape(Role::GridLine, Geometry::Path(outlines)));
    grid.into_iter().chain(labels).collect()
}
