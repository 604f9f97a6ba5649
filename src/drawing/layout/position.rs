//! Draws a game's position: a board, heaps or tiles.

use super::tiles;
use crate::drawing::model::{
    Align, Drawing, Geometry, Graphic, GroupKind, Label, Point, Rect, Role, Subpath,
};
use crate::drawing::phrasebook::Phrasebook;
use crate::engine::game::{Grid, Heaps, Picture};
use crate::engine::tree::Player;

/// A heap larger than this is drawn as a numeral.
const MAX_COUNTERS: usize = 12;

/// Returns a picture's width and height, in cells.
pub fn cells(picture: &Picture) -> (f64, f64) {
    match picture {
        Picture::Grid(grid) => (grid.columns as f64, grid.rows() as f64),
        Picture::Heaps(heaps) => {
            let longest = (0..heaps.sizes.len())
                .map(|heap| before_move(heaps, heap))
                .map(|size| if size > MAX_COUNTERS { 4 } else { size });
            (longest.max().unwrap_or(0).max(1) as f64, heaps.sizes.len() as f64)
        }
        Picture::Tiles(tiles) => tiles::cells(tiles),
    }
}

fn before_move(heaps: &Heaps, heap: usize) -> usize {
    heaps.sizes[heap] + heaps.last_move.filter(|&(from, _)| from == heap).map_or(0, |(_, taken)| taken)
}

/// Returns the size of a cell in a tree's node.
pub fn small_cell(picture: &Picture) -> f64 {
    match picture {
        Picture::Grid(grid) => (57.0 / grid.columns.max(grid.rows()) as f64).clamp(11.0, 19.0).round(),
        Picture::Heaps(_) => 13.0,
        Picture::Tiles(_) => tiles::SMALL_CELL,
    }
}

/// Returns the most that a cell may measure in a position on its own. Words shouldn't grow as much as marks.
pub fn largest_cell(picture: &Picture) -> f64 {
    if matches!(picture, Picture::Tiles(tiles) if !tiles.caption.is_empty()) { 32.0 } else { 52.0 }
}

pub fn small_size(picture: &Picture) -> (f64, f64) {
    let (columns, rows) = cells(picture);
    (columns * small_cell(picture), rows * small_cell(picture))
}

/// Draws a position with its top left at `corner`.
pub fn draw(picture: &Picture, corner: Point, cell: f64, words: &dyn Phrasebook) -> Graphic {
    GroupKind::Position { stroke_width: (cell * 0.105).max(1.3) }.holding(match picture {
        Picture::Grid(grid) => draw_grid(grid, corner, cell),
        Picture::Heaps(heaps) => draw_heaps(heaps, corner, cell, words),
        Picture::Tiles(tiles) => tiles::draw(tiles, corner, cell),
    })
}

/// Draws a position on its own, such as for a table's cell.
pub fn draw_position(picture: &Picture, cell: f64, words: &dyn Phrasebook) -> Drawing {
    const MARGIN: f64 = 2.0;
    let (columns, rows) = cells(picture);
    Drawing {
        width: columns * cell + 2.0 * MARGIN,
        height: rows * cell + 2.0 * MARGIN,
        title: picture.to_text(),
        description: picture.to_text(),
        language: words.language_tag().to_owned(),
        graphics: [draw(picture, Point::new(MARGIN, MARGIN), cell, words)].into(),
    }
}

/// Makes one shape of all the pieces of each role, which keeps a tree of boards small.
fn shapes<const N: usize>(pieces: [(Role, Vec<Subpath>); N]) -> impl Iterator<Item = Graphic> {
    let used = pieces.into_iter().filter(|(_, subpaths)| !subpaths.is_empty());
    used.map(|(role, subpaths)| Graphic::Shape(role, Geometry::Path(subpaths)))
}

fn circle(centre: Point, radius: f64) -> Subpath {
    Subpath::Pill(Rect::around(centre, radius))
}

fn draw_grid(grid: &Grid, corner: Point, cell: f64) -> Vec<Graphic> {
    let at = |column: usize, row: usize| corner + Point::new(column as f64, row as f64) * cell;
    let centre = |index: usize| {
        corner + Point::new((index % grid.columns) as f64 + 0.5, (index / grid.columns) as f64 + 0.5) * cell
    };
    let (columns, rows) = (grid.columns, grid.rows());
    let [mut last, mut grid_lines, mut firsts, mut noughts, mut line]: [Vec<Subpath>; 5] = Default::default();
    last.extend(
        grid.last_move
            .map(|index| Subpath::Polygon(Rect::around(centre(index), cell / 2.0).corners().into())),
    );
    grid_lines.extend((1..columns).map(|column| Subpath::Line(vec![at(column, 0), at(column, rows)])));
    grid_lines.extend((1..rows).map(|row| Subpath::Line(vec![at(0, row), at(columns, row)])));
    grid_lines.extend(grid.vacated.map(|index| circle(centre(index), cell * 0.12)));
    if grid.discs {
        grid_lines.push(Subpath::Line(vec![at(0, 0), at(0, rows), at(columns, rows), at(columns, 0)]));
    }
    for (index, owner) in grid.cells.iter().enumerate() {
        match owner {
            Some(Player::Max) if grid.discs => firsts.push(circle(centre(index), cell * 0.3)),
            Some(Player::Max) => {
                let [a, b, c, d] = Rect::around(centre(index), cell * 0.25).corners();
                firsts.extend([Subpath::Line(vec![a, c]), Subpath::Line(vec![d, b])]);
            }
            Some(_) => noughts.push(circle(centre(index), cell * if grid.discs { 0.3 } else { 0.28 })),
            None => {}
        }
    }
    if let (Some(&first), Some(&end)) = (grid.line.first(), grid.line.last()) {
        let (from, to) = (centre(first), centre(end));
        let overshoot = (to - from) * (0.38 / (grid.line.len() as f64 - 1.0).max(1.0));
        line.push(Subpath::Line(vec![from - overshoot, to + overshoot]));
    }
    shapes([
        (Role::LastMove, last),
        (Role::GridLine, grid_lines),
        (if grid.discs { Role::Disc } else { Role::Cross }, firsts),
        (Role::Nought, noughts),
        (Role::WinningLine, line),
    ])
    .collect()
}

/// Draws one row of counters for each heap. Those just taken are hollow.
fn draw_heaps(heaps: &Heaps, corner: Point, cell: f64, words: &dyn Phrasebook) -> Vec<Graphic> {
    let [mut dashes, mut counters, mut taken]: [Vec<Subpath>; 3] = Default::default();
    let mut numerals = Vec::new();
    for (heap, &size) in heaps.sizes.iter().enumerate() {
        let at = |cells: f64| corner + Point::new(cells, heap as f64 + 0.5) * cell;
        let before = before_move(heaps, heap);
        if before > MAX_COUNTERS {
            counters.push(circle(at(0.5), cell * 0.3));
            let (count, start) =
                (format!("×{}", words.number(size.into())), at(1.0) + Point::new(0.0, cell * 0.3));
            let label = Label::new(Role::HeapSize, count, start, Align::Left);
            numerals.push(Label { size: Some(cell * 0.85), ..label }.into());
        } else if before == 0 {
            dashes.push(Subpath::Line(vec![at(0.25), at(0.75)]));
        } else {
            for place in 0..before {
                let pile = if place < size { &mut counters } else { &mut taken };
                pile.push(circle(at(place as f64 + 0.5), cell * 0.3));
            }
        }
    }
    let pieces = [(Role::GridLine, dashes), (Role::Counter, counters), (Role::TakenCounter, taken)];
    shapes(pieces).chain(numerals).collect()
}
