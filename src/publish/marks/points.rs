//! Scores, which are exact until they are written.

use crate::engine::tree::Number;
use num_rational::BigRational;
use num_traits::ToPrimitive;

/// Many shares have no small common denominator, so a total can outgrow a `Number`.
pub type Points = BigRational;

/// Points and shares are finite, and anything else counts as 0.
pub fn exact(number: Number) -> Points {
    let (above, below) = number.parts().unwrap_or((0, 1));
    Points::new(above.into(), below.into())
}

/// Rounds to two decimals, and a half upwards.
pub fn rounded(points: &Points) -> Number {
    let hundredths = (points * exact(Number::whole(100))).round().to_integer();
    i128::try_from(hundredths).ok().and_then(|it| Number::fraction(it, 100)).unwrap_or(Number::INFINITY)
}

pub fn approximate(points: &Points) -> f64 {
    points.to_f64().unwrap_or_default()
}
