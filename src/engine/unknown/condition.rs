//! Comparisons of amounts, joined by "and" and "or".

use super::amount::Amount;
use crate::engine::tree::Number;
use std::cmp::Ordering;
use std::ops::Not;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Relation {
    Greater,
    AtLeast,
    Equal,
    Unequal,
    AtMost,
    Less,
}

impl Relation {
    pub fn allows(self, ordering: Ordering) -> bool {
        match self {
            Self::Greater => ordering.is_gt(),
            Self::AtLeast => ordering.is_ge(),
            Self::Equal => ordering.is_eq(),
            Self::Unequal => ordering.is_ne(),
            Self::AtMost => ordering.is_le(),
            Self::Less => ordering.is_lt(),
        }
    }

    /// Returns the relation that holds with the two sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            Self::Equal | Self::Unequal => self,
            Self::AtMost => Self::AtLeast,
            Self::Less => Self::Greater,
        }
    }
}

/// The constructors compare by `Less` and `AtMost` alone. The other relations are for a reader.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Condition {
    Compare(Amount, Relation, Amount),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    pub const ALWAYS: Self = Self::All(Vec::new());
    pub const NEVER: Self = Self::Any(Vec::new());

    /// Makes a comparison, unless its numbers alone settle it.
    pub fn compare(left: &Amount, relation: Relation, right: &Amount) -> Self {
        let both =
            |relation: Relation| [Self::compare(left, relation, right), Self::compare(right, relation, left)];
        match relation {
            Relation::Greater | Relation::AtLeast => Self::compare(right, relation.mirrored(), left),
            Relation::Equal => Self::all(both(Relation::AtMost)),
            Relation::Unequal => Self::any(both(Relation::Less)),
            Relation::Less | Relation::AtMost => {
                // An unknown is finite, so against an infinity any value of it tells.
                let is_infinite = |side: &Amount| matches!(side, Amount::Number(it) if !it.is_finite());
                let holds = |left: Number, right: Number| relation.allows(left.cmp(&right));
                if is_infinite(left) || is_infinite(right) || left == right {
                    let sample = |side: &Amount| side.evaluate(&|_| Number::ZERO);
                    if holds(sample(left), sample(right)) { Self::ALWAYS } else { Self::NEVER }
                } else if holds(left.high(), right.low()) {
                    Self::ALWAYS
                } else if holds(left.low(), right.high()) {
                    Self::Compare(left.clone(), relation, right.clone())
                } else {
                    Self::NEVER
                }
            }
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let flat = parts.into_iter().flat_map(|it| if let Self::All(inner) = it { inner } else { vec![it] });
        Self::join(flat, Self::All, Self::NEVER)
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        let flat = parts.into_iter().flat_map(|it| if let Self::Any(inner) = it { inner } else { vec![it] });
        Self::join(flat, Self::Any, Self::ALWAYS)
    }

    fn join(parts: impl Iterator<Item = Self>, make: fn(Vec<Self>) -> Self, decisive: Self) -> Self {
        let mut kept = Vec::new();
        for part in parts {
            if part == decisive {
                return decisive;
            } else if !kept.contains(&part) {
                kept.push(part);
            }
        }
        if kept.len() == 1 { kept.remove(0) } else { make(kept) }
    }

    /// Tells whether this holds where the unknowns have these values.
    pub fn holds(&self, values: &[Number]) -> bool {
        let worth = |side: &Amount| side.evaluate(&|index| values[index]);
        match self {
            Self::Compare(left, relation, right) => relation.allows(worth(left).cmp(&worth(right))),
            Self::All(parts) => parts.iter().all(|part| part.holds(values)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(values)),
        }
    }

    pub fn comparisons(&self) -> Vec<(&Amount, Relation, &Amount)> {
        match self {
            Self::Compare(left, relation, right) => vec![(left, *relation, right)],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::comparisons).collect(),
        }
    }

    /// Lists the unknowns and the numbers in this, as they are written.
    pub fn operands(&self) -> impl Iterator<Item = &Amount> {
        self.comparisons().into_iter().flat_map(|(left, _, right)| [left, right]).flat_map(Amount::operands)
    }

    /// Counts the operands, each `min` and `max`, and each pair of brackets.
    pub fn length(&self) -> usize {
        let bracketed = |part: &Self| part.length() + usize::from(!matches!(part, Self::Compare(..)));
        match self {
            Self::Compare(left, _, right) => left.length() + right.length(),
            Self::All(parts) | Self::Any(parts) => parts.iter().map(bracketed).sum(),
        }
    }
}

impl Not for &Condition {
    type Output = Condition;

    fn not(self) -> Condition {
        match self {
            Condition::Compare(left, relation, right) => {
                let opposite = match relation {
                    Relation::Greater => Relation::AtMost,
                    Relation::AtLeast => Relation::Less,
                    Relation::Equal => Relation::Unequal,
                    Relation::Unequal => Relation::Equal,
                    Relation::AtMost => Relation::Greater,
                    Relation::Less => Relation::AtLeast,
                };
                Condition::compare(left, opposite, right)
            }
            Condition::All(parts) => Condition::any(parts.iter().map(Not::not)),
            Condition::Any(parts) => Condition::all(parts.iter().map(Not::not)),
        }
    }
}
