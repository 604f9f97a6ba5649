//! The `exercise` block: a practice sheet in a lesson.

use super::practice::{self, Worksheet};
use crate::base::diagnostic::{Outcome, Text, collect_all, excerpt, suggest};
use crate::base::source::{Fields, Yaml};
use crate::playground::text_of;
use crate::publish::exercise::{Kind, PosedQuestion, Sheet, Words};
use crate::publish::site::notebook::Notebook;
use crate::publish::site::page_context::PageContext;
use crate::publish::site::{urls, widget};
use crate::text::translator::Context;
use serde::Serialize;

/// How many of a sheet's variants "Another one" moves through.
const MAX_OFFERED: usize = 50;

pub struct ExerciseBlock {
    name: Text,
}

#[derive(Serialize)]
struct QuestionView {
    heading: String,
    text: Option<String>,
    parts: String,
    /// The other variants' `parts`, which the page loads only when asked.
    variants_url: Option<String>,
    /// Where the playground has its search, to practise on any number of random trees.
    playground_url: Option<String>,
}

#[derive(Serialize)]
struct PartView {
    label: Option<String>,
    text: Option<String>,
    task: String,
}

impl ExerciseBlock {
    pub fn read(fields: &mut Fields<'_>) -> Option<Self> {
        fields.required("name", Yaml::text).map(|name| Self { name })
    }

    /// Finds the sheet. Returns `None` for one whose own errors have been reported.
    fn sheet<'a>(&self, page: &PageContext<'a>) -> Outcome<Option<&'a Sheet>> {
        let (exercises, Text { text, place }) = (page.exercises, &self.name);
        let name = text.strip_suffix(".yaml").or(text.strip_suffix(".yml")).unwrap_or(text);
        let is_named = |known: &String| known == name;
        if exercises.drafts.iter().any(is_named) {
            return place.fail(
                format!("`{name}` is a draft, so a lesson can't show it"),
                "remove `draft: true` once it is ready",
            );
        }
        match exercises.sheets.iter().find(|sheet| is_named(&sheet.exercise.name)) {
            Some(sheet) if sheet.exercise.kind == Kind::Practice => Ok(Some(sheet)),
            Some(_) => place.fail(
                format!("`{name}` is an exam, and a lesson would publish its answers"),
                "only a sheet with `kind: practice` can appear in a lesson",
            ),
            None if exercises.broken.iter().any(is_named) => Ok(None),
            None => {
                let sheets = exercises.sheets.iter().map(|sheet| &sheet.exercise);
                let known: Vec<&String> =
                    sheets.filter(|it| it.kind == Kind::Practice).map(|it| &it.name).collect();
                let hint = if known.is_empty() {
                    "write one in exercises/, with `kind: practice`".to_owned()
                } else {
                    suggest(name, known)
                };
                place.fail(format!("there is no practice sheet named `{}`", excerpt(name)), hint)
            }
        }
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        let Some(sheet) = self.sheet(page)? else { return Ok(String::new()) };
        let (exercise, translator) = (&sheet.exercise, page.translator());
        let words = Words { translator, folder: &exercise.folder };
        let questions = exercise.questions.iter().enumerate().map(|(index, question)| {
            let offered = if question.is_random() { MAX_OFFERED } else { 1 };
            let posed = sheet.variants.iter().take(offered).map(|variant| &variant.questions[index]);
            let mut variants = collect_all(posed.map(|posed| parts_html(posed, words, page)))?;
            Ok(QuestionView {
                heading: words.say_number("question", index + 1),
                text: question.introduction(|text| words.prose(text, None)),
                parts: variants.remove(0),
                variants_url: (!variants.is_empty()).then(|| widget::publish(page, &variants)),
                playground_url: playground_url(&sheet.variants[0].questions[index], page),
            })
        });
        let title = exercise
            .title
            .as_ref()
            .map(|title| page.prose.inline_html(page.prose.message(Context::Title, title, None)));
        let context = tera::context! {
            title => &title,
            instructions => &exercise.instructions.as_ref().map(|text| words.prose(text, None)),
            questions => &collect_all(questions)?,
            another => &translator.ui("practice_another"),
            endless => &page.playground.map(|_| translator.ui("practice_endless")),
            words_json => &practice::prepare(page),
        };
        page.render("exercise.html", context)
    }

    /// A notebook gets the first variant.
    pub fn write(&self, notebook: &mut Notebook<'_>) -> Outcome<()> {
        let Some(sheet) = self.sheet(notebook.page)? else { return Ok(()) };
        let (exercise, translator) = (&sheet.exercise, notebook.page.translator());
        let words = Words { translator, folder: &exercise.folder };
        exercise.title.iter().for_each(|title| notebook.bold(translator.label(Context::Title, title).text));
        exercise.instructions.iter().for_each(|text| notebook.exercise_text(text, None, words));
        for (posed, number) in sheet.variants[0].questions.iter().zip(1_usize..) {
            notebook.bold(&words.say_number("question", number));
            posed.question.passages().for_each(|text| notebook.exercise_text(text, None, words));
            for posed in &posed.parts {
                posed.part.label.iter().for_each(|label| notebook.bold(&format!("({label})")));
                posed.part.text.iter().for_each(|text| notebook.exercise_text(text, None, words));
                Worksheet::new(posed, words)?.write(notebook);
            }
        }
        Ok(())
    }
}

/// The playground hides no leaves, so it can't go on with a question that does.
fn playground_url(question: &PosedQuestion, page: &PageContext<'_>) -> Option<String> {
    let playground = page.playground.filter(|_| question.question.is_random())?;
    let solved = question.parts.iter().find(|posed| posed.hidden.is_nothing())?.solved.as_ref()?;
    Some(urls::to_practice(page.path, playground, &text_of(&solved.problem)))
}

fn parts_html(question: &PosedQuestion, words: Words<'_>, page: &PageContext<'_>) -> Outcome<String> {
    let parts = collect_all(question.parts.iter().map(|posed| {
        Ok(PartView {
            label: posed.part.label.clone(),
            text: posed.part.text.as_ref().map(|text| words.prose(text, None)),
            task: Worksheet::new(posed, words)?.html(page)?,
        })
    }))?;
    page.render("exercise-parts.html", tera::context! { parts => &parts })
}
