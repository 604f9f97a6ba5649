//! A box that takes one number, and when the number in it is right.
//!
//! `practice-match.js` has the same rule. `tests/marking/numbers.json` holds both to it.

use crate::engine::search::{Bound, Reading};
use crate::engine::tree::Number;

/// The fewest decimals that an answer may be rounded to.
const MIN_PLACES: u32 = 2;

/// A box for a number. It depends on the question alone, and so gives nothing away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Field {
    /// What stands before the box where a row has several, and its key in `key.json`.
    pub label: &'static str,
    pub key: &'static str,
    /// Whether the number may be a bound, with ≤ or ≥ before it.
    pub takes_sign: bool,
    /// Whether every tree like this one has a finite number here, and never an infinity or a dash.
    pub is_finite: bool,
    /// Whether it counts something, and so never needs rounding.
    pub is_count: bool,
    /// Whether the number has no exact form, so that a key gives it to two decimals.
    pub is_inexact: bool,
}

impl Field {
    pub const ANY: Self =
        Self { label: "", key: "", takes_sign: false, is_finite: false, is_count: false, is_inexact: false };
}

/// The right content of a box.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Entry {
    pub reading: Reading,
    /// The bound by the other rule that books teach, which is right too.
    pub window_bound: Option<Bound>,
}

impl Entry {
    pub fn exact(number: Number) -> Self {
        Self { reading: Reading::exact(number), window_bound: None }
    }

    /// Lists the one or two readings that are right.
    pub fn readings(self) -> impl Iterator<Item = Reading> {
        let other = self.window_bound.filter(|&bound| bound != self.reading.bound);
        std::iter::once(self.reading).chain(other.map(|bound| Reading { bound, ..self.reading }))
    }

    pub fn accepts(self, given: Reading) -> bool {
        self.readings().any(|right| right.bound == given.bound && stands_for(given.number, right.number))
    }
}

/// Tells whether `given` is the answer, or the answer rounded or cut off at two or more decimals.
pub fn stands_for(given: Number, answer: Number) -> bool {
    // With its trailing zeros left out, a rounding at more places is one at fewer too.
    let is_enough = |places: &u32| given.parts().is_some_and(|(_, below)| 10_i64.pow(*places) % below == 0);
    let places = (MIN_PLACES..=18).find(is_enough);
    given == answer || places.is_some_and(|places| approximations(answer, places).any(|it| it == given))
}

/// Lists a number rounded, and cut off, at `places` decimals. Neither counts where it leaves 0.
pub fn approximations(number: Number, places: u32) -> impl Iterator<Item = Number> {
    let scale = 10_i128.pow(places);
    let both = number.parts().map(|(above, below)| {
        let (above, below) = (i128::from(above), i128::from(below));
        [(2 * above * scale + above.signum() * below) / (2 * below), above * scale / below]
    });
    both.into_iter()
        .flatten()
        .filter(|&units| units != 0)
        .filter_map(move |units| Number::fraction(units, scale))
}
