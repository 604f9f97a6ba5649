//! The statistics that the class report needs.

use crate::engine::rng::SeededRng;

const SHUFFLES: usize = 1999;

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub fn median(values: &[f64]) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    Some((sorted.get(sorted.len() / 2)? + sorted[(sorted.len() - 1) / 2]) / 2.0)
}

/// The class is all there is, so this divides by its size.
pub fn deviation(values: &[f64]) -> Option<f64> {
    let centre = mean(values)?;
    mean(&Vec::from_iter(values.iter().map(|value| (value - centre).powi(2)))).map(f64::sqrt)
}

/// Returns Pearson's correlation, or `None` for fewer than three pairs or a side that doesn't vary.
pub fn correlation(pairs: &[(f64, f64)]) -> Option<f64> {
    let (xs, ys): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    let [spread_x, spread_y] = [&xs, &ys].map(|values| deviation(values).filter(|&it| it > 1e-9));
    let (centre_x, centre_y) = (mean(&xs)?, mean(&ys)?);
    let covariance = mean(&Vec::from_iter(pairs.iter().map(|(x, y)| (x - centre_x) * (y - centre_y))))?;
    Some(covariance / (spread_x? * spread_y?)).filter(|_| pairs.len() > 2)
}

/// Returns how often the groups' means would lie as far apart if their values were dealt out at random.
/// Scores are far from normal, so this shuffles them and uses no F table.
pub fn chance_of_spread(groups: &[Vec<f64>]) -> f64 {
    let spread = |mut values: &[f64]| {
        let sums = groups.iter().map(|group| values.split_off(..group.len()).unwrap_or_default());
        sums.map(|group| group.iter().sum::<f64>().powi(2) / group.len() as f64).sum::<f64>()
    };
    let (mut values, mut rng) = (groups.concat(), SeededRng::labelled(["class report"]));
    let observed = spread(&values);
    let is_as_far = |_: &usize| {
        rng.shuffle(&mut values);
        spread(&values) > observed - 1e-9
    };
    ((0..SHUFFLES).filter(is_as_far).count() + 1) as f64 / (SHUFFLES + 1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// F. J. Anscombe's first set, from "Graphs in Statistical Analysis" (1973).
    #[test]
    fn anscombe_s_set_has_its_published_figures() {
        let xs = [10.0, 8.0, 13.0, 9.0, 11.0, 14.0, 6.0, 4.0, 12.0, 7.0, 5.0];
        let ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];
        let pairs = Vec::from_iter(xs.into_iter().zip(ys));
        let figures = [mean(&ys), median(&ys), median(&xs[1..]), deviation(&xs), correlation(&pairs)];
        assert_eq!(
            figures.map(|it| format!("{:.3}", it.unwrap())),
            ["7.501", "7.580", "8.500", "3.162", "0.816"]
        );
        assert_eq!(correlation(&[(1.0, 2.0), (1.0, 3.0), (1.0, 4.0)]), None);
    }

    /// Two of the 20 ways to deal six values into two threes part them wholly.
    #[test]
    fn shuffling_comes_close_to_counting_every_deal() {
        assert!((chance_of_spread(&[vec![0.0; 3], vec![1.0; 3]]) - 0.1).abs() < 0.02);
        assert_eq!(chance_of_spread(&[vec![0.0, 1.0], vec![1.0, 0.0]]), 1.0);
    }
}
