//! The number line, cut into cells that no comparison with a known number can split.
//!
//! Conditions only compare. So all that matters of some values is which cell each lies in, and how
//! those that share a cell are ordered. A gap always has room for every unknown to differ.

use crate::engine::tree::Number;
use std::collections::BTreeSet;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cell {
    Point(Number),
    /// The numbers strictly between two ends.
    Gap(Number, Number),
}

/// The cells, from the left.
pub struct Line(pub Vec<Cell>);

impl Line {
    /// Cuts the real numbers, or else the whole ones, at these finite numbers.
    pub fn new(numbers: &BTreeSet<Number>, unknowns: usize, is_whole: bool) -> Self {
        let mut points = numbers.clone();
        if is_whole {
            let wholes: BTreeSet<i64> = numbers.iter().flat_map(|&it| [floor(it), -floor(-it)]).collect();
            let next = wholes.iter().skip(1);
            let narrow = wholes.iter().zip(next).filter(|&(from, to)| to.abs_diff(*from) <= unknowns as u64);
            let between = narrow.flat_map(|(&from, &to)| from..to);
            points = wholes.iter().copied().chain(between).map(Number::whole).collect();
        }
        let (mut cells, mut from) = (Vec::new(), Number::NEG_INFINITY);
        for to in points.into_iter().chain([Number::INFINITY]) {
            let is_empty = is_whole && from.plus(Number::ONE) == Some(to);
            cells.extend((!is_empty).then_some(Cell::Gap(from, to)));
            cells.extend(to.is_finite().then_some(Cell::Point(to)));
            from = to;
        }
        Self(cells)
    }

    /// Counts the cells that lie below a number, and with `or_equal` the number's own too.
    pub fn count_below(&self, number: Number, or_equal: bool) -> usize {
        self.0.partition_point(|&cell| match cell {
            Cell::Point(point) => point < number || (or_equal && point == number),
            Cell::Gap(_, to) => to <= number,
        })
    }
}

impl Cell {
    /// Picks `count` of its numbers, ascending, with as few decimals as will do. Returns `None` where
    /// they would be too large to hold.
    pub fn pick(self, count: usize) -> Option<Vec<Number>> {
        let (from, to) = match self {
            Self::Point(point) => return Some(vec![point]),
            Self::Gap(from, to) => (from, to),
        };
        let in_steps_of = |parts: i128| {
            let steps = |end: Number| {
                end.parts().map(|(above, below)| (above as i128 * parts).div_euclid(below.into()))
            };
            let first = match (steps(from), steps(-to)) {
                (Some(below), _) => below + 1,
                (None, Some(above)) => -above - count as i128,
                (None, None) => 1,
            };
            let picked =
                (first..).take(count).map(|step| Number::fraction(step, parts).filter(|&it| it < to));
            picked.collect::<Option<Vec<Number>>>()
        };
        (0..18).flat_map(|places| [1, 2].map(|it| it * 10_i128.pow(places))).find_map(in_steps_of)
    }
}

fn floor(number: Number) -> i64 {
    number.parts().map_or(0, |(above, below)| above.div_euclid(below))
}
