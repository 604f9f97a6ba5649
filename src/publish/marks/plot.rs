//! Lays out the report's plots. `marks/plot.html` draws them.

use crate::engine::tree::Number;
use crate::text::locale::Locale;
use serde::Serialize;

/// The edges of the room for data, in a picture of 640 by 280.
const LEFT: f64 = 58.0;
const RIGHT: f64 = 620.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 232.0;

#[derive(Serialize, Default)]
pub struct Plot {
    title: String,
    x_label: String,
    y_label: String,
    x_ticks: Vec<Tick>,
    y_ticks: Vec<Tick>,
    bars: Vec<Bar>,
    dots: Vec<Dot>,
}

#[derive(Serialize)]
struct Tick {
    at: f64,
    label: String,
}

#[derive(Serialize)]
struct Bar {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    label: String,
}

#[derive(Serialize)]
struct Dot {
    x: f64,
    y: f64,
    label: String,
}

/// An axis runs over whole steps, from `first` of them to `last`.
struct Axis {
    step: f64,
    first: i64,
    last: i64,
    pixels: (f64, f64),
}

impl Axis {
    /// Picks the smallest round step that covers the range in at most `most` of them.
    fn new((from, to): (f64, f64), least_step: f64, most: f64, pixels: (f64, f64)) -> Self {
        let steps = (-1..7).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = steps
            .into_iter()
            .find(|&step| step >= least_step && step * most >= to - from)
            .unwrap_or(to - from);
        let first = (from / step).floor() as i64;
        Self { step, first, last: ((to / step).ceil() as i64).max(first + 1), pixels }
    }

    fn place(&self, value: f64) -> f64 {
        let share = (value / self.step - self.first as f64) / (self.last - self.first) as f64;
        ((self.pixels.0 + share * (self.pixels.1 - self.pixels.0)) * 10.0).round() / 10.0
    }

    fn ticks(&self, locale: &Locale) -> Vec<Tick> {
        let values = (self.first..=self.last).map(|steps| steps as f64 * self.step);
        values
            .map(|value| Tick { at: self.place(value), label: locale.compact_number(Number::near(value)) })
            .collect()
    }
}

impl Plot {
    pub fn labelled(self, [title, x_label, y_label]: [String; 3]) -> Self {
        Self { title, x_label, y_label, ..self }
    }

    /// A bar takes in its left end, and the last one its right end too.
    pub fn histogram(values: &[f64], most: f64, locale: &Locale) -> Self {
        let x = Axis::new((0.0, most), 0.5, 20.0, (LEFT, RIGHT));
        let mut counts = vec![0_usize; x.last as usize];
        values.iter().for_each(|value| counts[((value / x.step) as usize).min(x.last as usize - 1)] += 1);
        // The tallest bar's count stands above it.
        let y = Axis::new(
            (0.0, counts.iter().max().map_or(0.0, |&it| it as f64 * 1.08)),
            1.0,
            6.0,
            (BOTTOM, TOP),
        );
        let bar = |(index, &count): (usize, &usize)| {
            let (left, top) = (x.place(index as f64 * x.step), y.place(count as f64));
            let (width, label) = (x.place(x.step) - LEFT, locale.compact_number(count.into()));
            Bar { x: left, y: top, width, height: BOTTOM - top, label }
        };
        let bars = counts.iter().enumerate().filter(|(_, count)| **count > 0).map(bar).collect();
        Self { x_ticks: x.ticks(locale), y_ticks: y.ticks(locale), bars, ..Self::default() }
    }

    /// Plots each label at a share, and a correlation. Those that would cover each other share a dot.
    pub fn scatter(points: &[(String, f64, f64)], locale: &Locale) -> Self {
        const DOT_WIDTH: f64 = 12.0;
        let lowest = points.iter().map(|point| point.2).fold(0.0, f64::min);
        let x = Axis::new((0.0, 1.0), 0.0, 10.0, (LEFT, RIGHT));
        let y = Axis::new((lowest, 1.0), 0.2, 8.0, (BOTTOM, TOP));
        let mut dots: Vec<Dot> = Vec::new();
        for (label, across, up) in points {
            let (x, y) = (x.place(*across), y.place(*up));
            match dots.iter_mut().find(|dot| (dot.x - x).hypot(dot.y - y) < DOT_WIDTH) {
                Some(dot) => dot.label += &format!(" {label}"),
                None => dots.push(Dot { x, y, label: label.clone() }),
            }
        }
        Self { x_ticks: x.ticks(locale), y_ticks: y.ticks(locale), dots, ..Self::default() }
    }
}
