//! Probabilities under which a chance node's value is easy to work out by hand.

use crate::engine::rng::SeededRng;
use crate::engine::tree::Number;

const DENOMINATORS: [usize; 6] = [2, 3, 4, 5, 6, 10];
/// A node with many children needs finer shares.
const FINE_DENOMINATORS: [usize; 4] = [20, 100, 1000, 2000];
const CHOICES: usize = 48;

/// Ways to share a probability of 1 among some number of children.
#[derive(Debug)]
pub struct Odds(Vec<Vec<i64>>);

impl Odds {
    pub fn new(children: usize) -> Self {
        let mut rng = SeededRng::labelled(["plybook", "2", "odds"]);
        let mut denominators: Vec<usize> = DENOMINATORS.into_iter().filter(|&it| it >= children).collect();
        if children > 5 {
            denominators.extend(FINE_DENOMINATORS.into_iter().find(|&it| it >= children));
        }
        let share_out = |&denominator: &usize| {
            let mut ends: Vec<i64> = (1..denominator as i64).collect();
            rng.shuffle(&mut ends);
            ends.truncate(children - 1);
            ends.extend([0, denominator as i64]);
            ends.sort_unstable();
            ends.windows(2).map(|pair| pair[1] - pair[0]).collect()
        };
        Self(denominators.iter().cycle().take(CHOICES).map(share_out).collect())
    }

    /// Returns the probabilities, and the mean of each part of the children's values under them. From where
    /// `luck` points, it takes the first that make the mean whole, or else the shortest decimal.
    pub fn choose(&self, values: &[&[Number]], luck: usize) -> Option<(Vec<Number>, Vec<Number>)> {
        let (mut best, mut least) = (None, (true, i64::MAX));
        for shares in self.0.iter().cycle().skip(luck % CHOICES).take(CHOICES) {
            let means: Vec<Number> =
                (0..values[0].len()).map(|part| mean(shares, values, part)).collect::<Option<_>>()?;
            let untidiness =
                means.iter().map(|it| (!it.is_decimal(), it.parts().map_or(0, |it| it.1))).max()?;
            if untidiness < least {
                (best, least) = (Some((shares, means)), untidiness);
            }
            if least == (false, 1) {
                break;
            }
        }
        let (shares, means) = best?;
        let whole = shares.iter().sum::<i64>().into();
        Some((
            shares.iter().map(|&share| Number::fraction(share.into(), whole)).collect::<Option<_>>()?,
            means,
        ))
    }
}

fn mean(shares: &[i64], values: &[&[Number]], part: usize) -> Option<Number> {
    let add =
        |sum: Number, (&share, value): (&i64, &&[Number])| sum.plus(value[part].times(Number::whole(share))?);
    shares.iter().zip(values).try_fold(Number::ZERO, add)?.over(Number::whole(shares.iter().sum()))
}
