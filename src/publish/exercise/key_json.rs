//! `key.json`: every variant's problems and answers, for scripts.

use super::sheet::{Sheet, Variant};
use crate::base::source::Keyword;
use crate::engine::form::Form;
use crate::engine::tree::Datum;
use crate::publish::output::{Chunk, Content};
use crate::worksheet::{PosedPart, Task};
use rayon::prelude::*;

/// Writes `key.json` with one question a line, so that it can be read and compared as well as parsed.
pub fn key_json(sheet: &Sheet) -> Content {
    let exercise = &sheet.exercise;
    let head = Datum::map([
        ("format", 1.into()),
        ("fingerprint", exercise.fingerprint.as_str().into()),
        ("seed", exercise.seed.to_datum()),
        ("generator", exercise.seed.generator.into()),
    ]);
    let [open, between, close] = around_list(&head, "variants", "");
    let variants: Vec<Chunk> = sheet.variants.par_iter().map(|it| Chunk::new(variant(it))).collect();
    Content::list(&open, variants, &between, &(close + "\n"))
}

fn variant(variant: &Variant) -> String {
    let student = &variant.student;
    let known =
        [("id", Some(&student.id)), ("name", student.name.as_ref()), ("language", student.language.as_ref())];
    let head = Datum::map(known.into_iter().filter_map(|(key, text)| Some((key, text?.as_str().into()))));
    let questions: Vec<String> = variant.parts().map(|posed| entry(posed).to_string()).collect();
    let [open, between, close] = around_list(&head, "questions", "  ");
    open + &questions.join(&between) + &close
}

/// Returns what stands before, between and after the items of a map's one more key, so that each has a line.
fn around_list(head: &Datum, key: &str, indent: &str) -> [String; 3] {
    let head: String = head.entries().iter().map(|(key, value)| format!("\"{key}\": {value}, ")).collect();
    [format!("{{{head}\"{key}\": [\n{indent}  "), format!(",\n{indent}  "), format!("\n{indent}]}}")]
}

fn entry(posed: &PosedPart) -> Datum {
    let part = &posed.part;
    let mut fields = vec![("id", Datum::from(part.id.as_str()))];
    let tree = &posed.solution().tree;
    fields.extend(posed.solved.iter().map(|solved| ("problem", solved.problem.to_tree_file())));
    fields.extend(posed.hidden.to_keys(tree));
    let by_ask = |datum: &dyn Fn(&Form) -> Option<Datum>| {
        Datum::map(posed.asked().filter_map(|(ask, form)| Some((ask.id.clone(), datum(form)?))))
    };
    fields.push(("answers", by_ask(&|form| Some(form.to_datum(tree)))));
    let extras = [("any_of", by_ask(&|form| form.ties(tree))), ("option_order", by_ask(&Form::option_order))];
    fields.extend(extras.into_iter().filter(|(_, by_ask)| !by_ask.entries().is_empty()));
    let mistakes = posed.mistakes.iter().map(|mistake| {
        let wrong = part.asks().iter().zip(&mistake.forms);
        let wrong = wrong.filter_map(|(ask, form)| Some((ask.id.clone(), form.as_ref()?.to_datum(tree))));
        (mistake.slip.word(), Datum::map(wrong))
    });
    fields.push(("mistakes", Datum::map(mistakes)));
    let points = match &part.task {
        Task::Asks(asks) => asks.iter().map(|ask| (ask.id.clone(), ask.points.into())).collect(),
        Task::Open { points, .. } => vec![("answer".to_owned(), (*points).into())],
    };
    fields.push(("points", Datum::map(points)));
    Datum::map(fields)
}
