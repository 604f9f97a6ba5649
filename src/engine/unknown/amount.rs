//! What a node is worth where some leaves are unknown.

use crate::engine::tree::Number;
use std::collections::BTreeSet;

/// An unknown is known by its index. The variants' order is the one in which they are written.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Amount {
    Unknown(usize),
    Min(Vec<Amount>),
    Max(Vec<Amount>),
    Number(Number),
}

impl Amount {
    /// Makes a minimum, without the parts that plainly can't decide it.
    pub fn least(parts: impl IntoIterator<Item = Self>) -> Self {
        let flat = parts.into_iter().flat_map(|it| if let Self::Min(inner) = it { inner } else { vec![it] });
        Self::extreme(flat.collect(), Self::Min, Number::INFINITY, |one, other| one.high() <= other.low())
    }

    pub fn greatest(parts: impl IntoIterator<Item = Self>) -> Self {
        let flat = parts.into_iter().flat_map(|it| if let Self::Max(inner) = it { inner } else { vec![it] });
        Self::extreme(flat.collect(), Self::Max, Number::NEG_INFINITY, |one, other| one.low() >= other.high())
    }

    fn extreme(
        parts: BTreeSet<Self>,
        make: fn(Vec<Self>) -> Self,
        neutral: Number,
        beats: fn(&Self, &Self) -> bool,
    ) -> Self {
        let mut kept: Vec<Self> = Vec::new();
        for part in parts {
            if !kept.iter().any(|other| beats(other, &part)) {
                kept.retain(|other| !beats(&part, other));
                kept.push(part);
            }
        }
        if kept.len() > 1 { make(kept) } else { kept.pop().unwrap_or(Self::Number(neutral)) }
    }

    pub fn parts(&self) -> &[Self] {
        if let Self::Min(parts) | Self::Max(parts) = self { parts } else { &[] }
    }

    /// Returns what this is worth where each unknown is worth `value`.
    pub fn evaluate(&self, value: &impl Fn(usize) -> Number) -> Number {
        let parts = self.parts().iter().map(|part| part.evaluate(value));
        match self {
            Self::Unknown(index) => value(*index),
            Self::Number(number) => *number,
            Self::Min(_) => parts.fold(Number::INFINITY, Number::min),
            Self::Max(_) => parts.fold(Number::NEG_INFINITY, Number::max),
        }
    }

    /// Returns a number that this is never below.
    pub fn low(&self) -> Number {
        self.evaluate(&|_| Number::NEG_INFINITY)
    }

    /// Returns a number that this is never above.
    pub fn high(&self) -> Number {
        self.evaluate(&|_| Number::INFINITY)
    }

    /// Lists the unknowns and the numbers in this, as they are written.
    pub fn operands(&self) -> Vec<&Self> {
        if self.parts().is_empty() {
            vec![self]
        } else {
            self.parts().iter().flat_map(Self::operands).collect()
        }
    }

    /// Counts the operands, and each `min` and `max`.
    pub fn length(&self) -> usize {
        1 + self.parts().iter().map(Self::length).sum::<usize>()
    }

    /// Lists each way to leave one part out, at any depth, the outermost first.
    pub fn reductions(&self) -> Vec<Self> {
        let parts = self.parts();
        let with = |index: usize, new: Option<Self>| {
            let parts = parts[..index].iter().chain(&parts[index + 1..]).cloned().chain(new);
            if matches!(self, Self::Min(_)) { Self::least(parts) } else { Self::greatest(parts) }
        };
        let inner = parts.iter().enumerate().flat_map(|(index, part)| {
            part.reductions().into_iter().map(move |reduced| with(index, Some(reduced)))
        });
        (0..parts.len()).map(|index| with(index, None)).chain(inner).collect()
    }
}
