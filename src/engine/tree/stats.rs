//! The statistics that a Monte Carlo search keeps at a node.

use super::number::Number;
use crate::base::diagnostic::Outcome;
use crate::base::source::Yaml;

const MAX_VISITS: usize = 1_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stats {
    /// The sum of the results, for the player who moves into the node.
    pub total: Number,
    pub visits: usize,
}

impl Stats {
    pub const NONE: Self = Self { total: Number::ZERO, visits: 0 };

    pub(super) fn read(yaml: Yaml<'_>) -> Outcome<Self> {
        let hint = "write `stats: [total, visits]`, such as `[3, 5]`";
        let [total, visits] = yaml.items().unwrap_or_default()[..] else {
            return yaml.mismatch("two numbers", hint);
        };
        if !total.number()?.is_finite() {
            return total.mismatch("a finite total", hint);
        }
        Ok(Self { total: total.number()?, visits: visits.whole_number(0..=MAX_VISITS)? })
    }

    /// Writes the statistics as textbooks do: `3/5`. A total that is itself a fraction gets brackets.
    pub fn write(self, print: impl Fn(Number) -> String) -> String {
        let (total, visits) = (print(self.total), print(self.visits.into()));
        if self.total.is_decimal() { format!("{total}/{visits}") } else { format!("({total})/{visits}") }
    }
}
