//! Words an exercise's questions for Moodle.

use super::field::weights;
use super::rows::{self, Row};
use super::xml::{self, Category, Question};
use crate::base::diagnostic::Outcome;
use crate::base::escape::escape;
use crate::drawing;
use crate::engine::ask::{Ask, Wording, total};
use crate::engine::form::{Choices, Form, Subject};
use crate::engine::tree::Number;
use crate::publish::exercise::prose::Passage;
use crate::publish::exercise::sheet::{PosedQuestion, Sheet};
use crate::publish::exercise::words::Words;
use crate::worksheet::{PosedPart, ROUNDING_RULE, Task};

/// `figure_style` is `figure.css` for use outside a page. Faults go to the translator's log.
pub fn export(sheet: &Sheet, figure_style: &str, words: Words<'_>) -> Vec<u8> {
    let (exercise, language) = (&sheet.exercise, &words.translator.locale.tag);
    let mut categories = Vec::new();
    for (index, question) in exercise.questions.iter().enumerate() {
        let variants = sheet.variants.iter().filter(|variant| variant.is_set_in(language));
        let variants =
            variants.take(if question.is_random() || question.shuffles() { usize::MAX } else { 1 });
        for (id, items) in categories_of(&sheet.variants[0].questions[index]) {
            let questions = variants.clone().filter_map(|variant| {
                let name = format!("{id} {} ({})", variant.student.id, exercise.fingerprint);
                let text = QuestionText { words, figure_style, html: String::new(), files: Vec::new() };
                words.translator.keep(text.finish(name, &variant.questions[index], &items))
            });
            let points = |item: &Item| {
                let part = &question.parts[item.part];
                item.ask.map_or(part.points(), |ask| part.asks()[ask].points)
            };
            categories.push(Category {
                path: vec![format!("{} ({language})", exercise.name), id.clone()],
                description: words.say_number("points", total(items.iter().map(points))),
                questions: questions.collect(),
            });
        }
    }
    xml::quiz(&categories)
}

/// An ask by its index and its part's, or else an open part.
struct Item {
    part: usize,
    ask: Option<usize>,
}

/// Splits a question into named categories: one for all that Moodle marks, and one for each essay.
fn categories_of(posed: &PosedQuestion) -> Vec<(String, Vec<Item>)> {
    let mut categories = vec![(posed.question.id.clone(), Vec::new())];
    for (part, posed) in posed.parts.iter().enumerate() {
        if posed.part.asks().is_empty() {
            categories.push((posed.part.id.clone(), vec![Item { part, ask: None }]));
        }
        for (index, (ask, form)) in posed.asked().enumerate() {
            let item = Item { part, ask: Some(index) };
            if rows::can_mark(form) {
                categories[0].1.push(item);
            } else {
                categories.push((format!("{}.{}", posed.part.id, ask.id), vec![item]));
            }
        }
    }
    categories.retain(|(_, items)| !items.is_empty());
    categories
}

/// One Moodle question's text, and the figures attached to it.
struct QuestionText<'a> {
    words: Words<'a>,
    figure_style: &'a str,
    html: String,
    files: Vec<(String, String)>,
}

impl QuestionText<'_> {
    /// `items` are all marked by Moodle, or else one essay.
    fn finish(mut self, name: String, posed: &PosedQuestion, items: &[Item]) -> Outcome<Question> {
        let words = self.words;
        let asked = |item: &Item| {
            let (part, index) = (&posed.parts[item.part], item.ask?);
            Some((&part.part.asks()[index], &part.forms[index], &part.wordings[index]))
        };
        let rows = |item: &Item| match asked(item) {
            Some((ask, form, _)) => {
                (ask.points, rows::of(form, &posed.parts[item.part].solution().tree, words))
            }
            None => (Number::ZERO, Vec::new()),
        };
        let rows: Vec<(Number, Vec<Row>)> = items.iter().map(rows).collect();
        let sizes =
            rows.iter().map(|(points, rows)| (*points, rows.iter().map(|row| row.fields.len()).sum()));
        let mut weighted = weights(&sizes.collect::<Vec<_>>()).into_iter().zip(rows);

        self.html.extend(
            posed.question.passages().map(|text| without_fields(&words.passage(Passage::question(text)))),
        );
        for (number, items) in items.chunk_by(|one, next| one.part == next.part).enumerate() {
            let part = &posed.parts[items[0].part];
            self.introduce(part, number)?;
            for ((ask, form, wording), (weight, (_, rows))) in
                items.iter().filter_map(asked).zip(&mut weighted)
            {
                self.ask(ask, form, wording);
                self.html.extend(rows.iter().map(|row| row_html(row, weight)));
            }
        }
        let part = &posed.parts[items[0].part];
        let essay = match (&part.part.task, asked(&items[0])) {
            (Task::Open { answer, points }, _) => Some((*points, words.prose(answer, part.known_tree()))),
            (_, Some((ask, form, wording))) if !rows::can_mark(form) => {
                // An essay is written freely, as on paper, so it says how.
                let how = ask.kind.how.map(|key| words.translator.ui(key));
                self.html.extend(how.map(|how| format!("<p><small>{}</small></p>", text(&how))));
                let answer = words.answer(form, &part.solution().tree);
                let lines = [answer].into_iter().chain(words.sentences(&wording.working));
                Some((ask.points, lines.map(|line| format!("<p>{}</p>\n", text(&line))).collect()))
            }
            _ => {
                self.html += &format!("<p><small>{}</small></p>", text(&words.say("moodle_typing")));
                None
            }
        };
        let essay = essay.map(|(points, answer)| (points, in_language(&answer, words)));
        Ok(Question { name, html: in_language(&self.html, words), files: self.files, essay })
    }

    fn ask(&mut self, ask: &Ask, form: &Form, wording: &Wording) {
        let words = self.words;
        let prose = |text| without_fields(&words.passage(Passage::question(text)));
        self.html.extend(ask.details.text.iter().map(prose));
        let option = |(letter, text)| {
            format!(
                "<div style=\"display: flex; gap: 1em\"><b>{letter}</b><div>{}</div></div>\n",
                prose(text)
            )
        };
        self.html.extend(form.options().map(option));
        let label = match form {
            Form::SomeOf(Choices { subject: Subject::Cuts, .. }) => words.say("moodle_skipped"),
            _ => words.translator.say_term(&wording.label),
        };
        self.html += &format!("<p><strong>{}</strong></p>\n", text(&label));
    }

    fn introduce(&mut self, posed: &PosedPart, number: usize) -> Outcome<()> {
        let words = self.words;
        self.html.extend(posed.part.label.iter().map(|label| format!("<h4>({})</h4>\n", text(label))));
        self.html.extend(
            posed.part.text.iter().map(|text| without_fields(&words.passage(Passage::question(text)))),
        );
        let Some(solved) = &posed.solved else { return Ok(()) };
        let figure = drawing::draw(solved, &posed.figure_options(), words.translator)?;
        let mut conventions = posed.conventions();
        conventions.retain(|rule| rule.key != ROUNDING_RULE);
        let file = format!("tree-{number}.svg");
        self.html += &format!(
            "<p>{}</p>\n<p><img src=\"@@PLUGINFILE@@/{file}\" alt=\"{}\" style=\"max-width: 100%\"></p>\n",
            text(&words.sentences(&conventions).join(" ")),
            text(&figure.drawing.title)
        );
        self.files.push((file, drawing::svg::file(&figure.with_legend(), self.figure_style)));
        Ok(())
    }
}

fn row_html(row: &Row, weight: u64) -> String {
    let fields: Vec<String> =
        row.fields.iter().map(|(sign, field)| format!("{sign}{}", field.to_cloze(weight))).collect();
    if row.label.is_empty() {
        return format!("<div>{}</div>\n", fields.concat());
    }
    format!("<div dir=\"ltr\">{}: {}</div>\n", text(&row.label), fields.join(" "))
}

fn in_language(html: &str, words: Words<'_>) -> String {
    let locale = words.translator.locale;
    format!("<div lang=\"{}\" dir=\"{}\">\n{html}</div>", locale.tag, locale.direction())
}

/// Turns plain text into HTML.
fn text(plain: &str) -> String {
    without_fields(&escape(plain))
}

/// Moodle would take an author's `{1:NUMERICAL:…}` or `{#1}` for a field.
fn without_fields(html: &str) -> String {
    html.replace('{', "&#123;")
}

/// Brings the words that only an export uses into a recording.
pub fn look_up_own_words(words: Words<'_>) {
    for name in ["moodle_typing", "moodle_skipped", "answer_none", "answer_every_x"] {
        words.say(name);
    }
}
