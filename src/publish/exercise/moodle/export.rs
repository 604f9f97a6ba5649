//! Words an exercise's questions for Moodle.

use super::field::weights;
use super::rows::{self, Row};
use super::xml::{self, Category, Question};
use crate::base::diagnostic::Outcome;
use crate::base::escape::escape;
use crate::drawing;
use crate::engine::ask::total;
use crate::engine::form::{Choices, Form, Subject};
use crate::engine::tree::Number;
use crate::publish::exercise::prose::Passage;
use crate::publish::exercise::question::Task;
use crate::publish::exercise::sheet::{PosedPart, PosedQuestion, ROUNDING_RULE, Sheet};
use crate::publish::exercise::words::Words;

/// `figure_style` is `figure.css` for use outside a page. Faults go to the translator's log.
pub fn export(sheet: &Sheet, figure_style: &str, words: Words<'_>) -> Vec<u8> {
    let (exercise, language) = (&sheet.exercise, &words.translator.locale.tag);
    let mut categories = Vec::new();
    for (index, question) in exercise.questions.iter().enumerate() {
        let variants = sheet.variants.iter().filter(|variant| variant.is_set_in(language));
        let variants = variants.take(if question.is_random() { usize::MAX } else { 1 });
        let (open, asked): (Vec<usize>, Vec<usize>) =
            (0..question.parts.len()).partition(|&part| question.parts[part].asks().is_empty());
        let essays = open.into_iter().map(|part| (&question.parts[part].id, vec![part]));
        for (id, parts) in (!asked.is_empty()).then_some((&question.id, asked)).into_iter().chain(essays) {
            let questions = variants.clone().filter_map(|variant| {
                let name = format!("{id} {} ({})", variant.student.id, exercise.fingerprint);
                let text = QuestionText { words, figure_style, html: String::new(), files: Vec::new() };
                words.translator.keep(text.finish(name, &variant.questions[index], &parts))
            });
            categories.push(Category {
                path: vec![format!("{} ({language})", exercise.name), id.clone()],
                description: words
                    .say_number("points", total(parts.iter().map(|&part| question.parts[part].points()))),
                questions: questions.collect(),
            });
        }
    }
    xml::quiz(&categories)
}

/// One Moodle question's text, and the figures attached to it.
struct QuestionText<'a> {
    words: Words<'a>,
    figure_style: &'a str,
    html: String,
    files: Vec<(String, String)>,
}

impl QuestionText<'_> {
    /// `parts` are all asked, or else one open part.
    fn finish(mut self, name: String, posed: &PosedQuestion, parts: &[usize]) -> Outcome<Question> {
        let (words, parts): (_, Vec<&PosedPart>) =
            (self.words, parts.iter().map(|&part| &posed.parts[part]).collect());
        let mut asks: Vec<(Number, Vec<Row>)> = Vec::new();
        for (part, solved) in parts.iter().filter_map(|part| Some((part, part.solved.as_ref()?))) {
            asks.extend(
                part.asked().map(|(ask, form)| (ask.points, rows::of(form, &solved.solution.tree, words))),
            );
        }
        let sizes =
            asks.iter().map(|(points, rows)| (*points, rows.iter().map(|row| row.fields.len()).sum()));
        let mut weighted = weights(&sizes.collect::<Vec<_>>()).into_iter().zip(asks);

        self.html.extend(
            posed.question.passages().map(|text| without_fields(&words.passage(Passage::question(text)))),
        );
        for (number, part) in parts.iter().enumerate() {
            self.introduce(part, number)?;
            for ((ask, form), (weight, (_, rows))) in part.asked().zip(&mut weighted) {
                let label = match form {
                    Form::SomeOf(Choices { subject: Subject::Cuts, .. }) => words.say("moodle_skipped"),
                    _ => words.translator.say(&ask.label()),
                };
                self.html += &format!("<p><strong>{}</strong></p>\n", text(&label));
                self.html.extend(rows.iter().map(|row| row_html(row, weight)));
            }
        }
        let essay = match &parts[0].part.task {
            Task::Asks(_) => {
                self.html += &format!("<p><small>{}</small></p>", text(&words.say("moodle_typing")));
                None
            }
            Task::Open { answer, points } => {
                Some((*points, in_language(&words.prose(answer, parts[0].solved.as_ref()), words)))
            }
        };
        Ok(Question { name, html: in_language(&self.html, words), files: self.files, essay })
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
