//! `report.html`: the class as a whole, for the lecturer.

use super::analysis::{of_ask, slip_counts, variant_effect};
use super::other_keys::{Match, matches};
use super::plot::Plot;
use super::points::approximate;
use super::score::{Marked, absent};
use super::statistics::{deviation, mean, median};
use crate::base::diagnostic::Outcome;
use crate::engine::phrase::Phrase;
use crate::engine::tree::Number;
use crate::publish::exercise::{Sheet, Variant, Words};
use crate::publish::templates::Templates;
use serde::Serialize;

/// In a large class most wrong answers are somebody's key, so only the least likely are listed.
const MAX_MATCHES: usize = 20;
/// A difference is reported where chance alone would give one this seldom, in any of the parts.
const SIGNIFICANCE: f64 = 0.05;

/// The page is a list of these.
#[derive(Serialize)]
struct Section {
    id: &'static str,
    heading: String,
    notes: Vec<String>,
    plot: Option<Plot>,
    columns: Vec<String>,
    rows: Vec<Vec<String>>,
}

struct Report<'a> {
    sheet: &'a Sheet,
    class: &'a [Marked<'a>],
    words: Words<'a>,
}

pub fn report(
    sheet: &Sheet,
    class: &[Marked<'_>],
    words: Words<'_>,
    templates: &Templates,
) -> Outcome<String> {
    let report = Report { sheet, class, words };
    let mut sections = vec![report.totals(), report.asks(), report.slips()];
    if sheet.exercise.is_random() && sheet.variants.len() > 1 {
        sections.extend([report.variants(), report.other_keys()]);
    }
    let locale = words.translator.locale;
    let context = tera::context! {
        lang => &locale.tag,
        dir => locale.direction(),
        style => &templates.text("marks/marks.css"),
        title => &words.title(&sheet.exercise),
        subtitle => &report.say("report"),
        fingerprint => &sheet.exercise.fingerprint,
        sections => &sections,
    };
    templates.render("marks/report.html", &context)
}

impl Report<'_> {
    fn say(&self, name: &str) -> String {
        self.words.phrase(Phrase::new(format!("marks_{name}")))
    }

    fn count(&self, count: usize) -> String {
        self.words.term(&count.into())
    }

    fn decimal(&self, value: Option<f64>) -> String {
        let write =
            |value| self.words.formula(&self.words.translator.locale.two_decimals(Number::near(value)));
        value.map_or("—".to_owned(), write)
    }

    /// Says a chance as "1 in 40", or as a decimal where that would round to one in a few.
    fn odds(&self, chance: f64) -> String {
        let one_in = Phrase::new("marks_one_in").with("n", Number::near((1.0 / chance).round().min(1e9)));
        if chance > 0.1 { self.decimal(Some(chance)) } else { self.words.phrase(one_in) }
    }

    fn section(&self, id: &'static str, columns: &[&str], rows: Vec<Vec<String>>) -> Section {
        let note = if rows.is_empty() { self.say("nothing_found") } else { self.say(&format!("{id}_note")) };
        let columns = columns.iter().map(|name| self.say(name)).collect();
        Section { id, heading: self.say(id), notes: vec![note], plot: None, columns, rows }
    }

    fn part_id(&self, part: usize) -> String {
        self.words.formula(self.sheet.variants[0].parts().nth(part).map_or("", |posed| &posed.part.id))
    }

    fn totals(&self) -> Section {
        let totals: Vec<f64> =
            self.class.iter().filter_map(|it| it.total().as_ref().map(approximate)).collect();
        let counts = [totals.len(), self.class.len() - totals.len(), absent(self.sheet, self.class).len()];
        let out_of = self.sheet.exercise.marking.out_of().approximate();
        let figures = [mean(&totals), median(&totals), deviation(&totals), Some(out_of)];
        let row =
            counts.map(|it| self.count(it)).into_iter().chain(figures.map(|it| self.decimal(it))).collect();
        let plot = Plot::histogram(&totals, out_of, self.words.translator.locale)
            .labelled(["totals", "total", "students"].map(|name| self.say(name)));
        let columns = ["marked", "pending", "absent", "mean", "median", "deviation", "out_of"];
        Section { plot: (!totals.is_empty()).then_some(plot), ..self.section("totals", &columns, vec![row]) }
    }

    fn asks(&self) -> Section {
        let (mut rows, mut points) = (Vec::new(), Vec::new());
        for (index, column) in self.sheet.exercise.marking.columns.iter().enumerate() {
            let (found, number) = (of_ask(self.class, index), self.count(index + 1));
            points.extend(found.share.zip(found.discrimination).map(|(x, y)| (number.clone(), x, y)));
            let worth =
                if column.is_void { self.say("void") } else { self.words.term(&column.points.into()) };
            let [share, discrimination] = [found.share, found.discrimination].map(|it| self.decimal(it));
            rows.push(vec![
                number,
                self.words.formula(&column.heading),
                worth,
                self.count(found.blanks),
                share,
                discrimination,
            ]);
        }
        let plot = Plot::scatter(&points, self.words.translator.locale)
            .labelled(["asks", "share", "discrimination"].map(|name| self.say(name)));
        let columns = ["number", "ask", "out_of", "blank", "share", "discrimination"];
        Section { plot: (!points.is_empty()).then_some(plot), ..self.section("asks", &columns, rows) }
    }

    fn slips(&self) -> Section {
        let rows = slip_counts(self.class).into_iter().map(|it| {
            vec![
                self.words.phrase(it.slip.label()),
                self.part_id(it.part),
                self.count(it.students),
                self.count(it.alone),
            ]
        });
        self.section("slips", &["slip", "part", "students", "only_slip"], rows.collect())
    }

    fn variants(&self) -> Section {
        let exercise = &self.sheet.exercise;
        let columns = exercise
            .marking
            .columns
            .iter()
            .filter(|it| it.counts() && exercise.questions[it.question].is_random());
        let mut parts: Vec<usize> = columns.map(|column| column.part).collect();
        parts.dedup();
        let row = |&part: &usize| {
            let effect = variant_effect(self.class, part);
            let verdict = match effect.chance {
                None => "too_few",
                Some(chance) if chance * parts.len() as f64 <= SIGNIFICANCE => "differs",
                Some(_) => "no_difference",
            };
            let chance = effect.chance.map_or(self.decimal(None), |chance| self.odds(chance));
            vec![self.part_id(part), self.count(effect.kinds), chance, self.say(verdict)]
        };
        self.section("variants", &["part", "kinds", "by_chance", "finding"], parts.iter().map(row).collect())
    }

    fn other_keys(&self) -> Section {
        let found = matches(self.sheet, self.class);
        let id = |variant: &Variant| self.words.formula(&variant.student.id);
        let row = |found: &Match<'_>| {
            let headings: Vec<&str> = found.columns.iter().map(|column| column.heading.as_str()).collect();
            let answers = self.words.formula(&headings.join(", "));
            vec![
                id(found.student),
                id(found.other),
                answers,
                self.odds(found.chance),
                self.odds(found.chance_in_class),
            ]
        };
        let columns = ["student", "key_of", "answers", "chance_for_one", "chance_for_any"];
        let mut section =
            self.section("other_keys", &columns, found.iter().take(MAX_MATCHES).map(row).collect());
        let more = Phrase::new("marks_more_matches").with("n", found.len().saturating_sub(MAX_MATCHES));
        section.notes.extend((found.len() > MAX_MATCHES).then(|| self.words.phrase(more)));
        section
    }
}
