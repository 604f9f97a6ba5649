//! Exercises from text, for this module's tests.

use super::file::CourseContext;
use super::{Exercise, Sheet};
use crate::base::diagnostic::{Outcome, SourceFile};
use crate::engine::problem::{Layer, Library};
use serde_json::Value;
use std::path::Path;

pub fn try_sheet(yaml: &str) -> Outcome<Sheet> {
    let (defaults, trees) = (Layer::default(), Library::new());
    let languages = ["en".to_owned()];
    let course = CourseContext {
        defaults: &defaults,
        languages: &languages,
        shapes: Default::default(),
        lesson_trees: &trees,
        exam_trees: &trees,
    };
    Sheet::work_out(Exercise::read(&SourceFile::new("exam.yaml", yaml), Path::new("exam.yaml"), course)?)
}

pub fn sheet(yaml: &str) -> Sheet {
    try_sheet(yaml).unwrap_or_else(|errors| panic!("{}", errors.render(false)))
}

pub fn refusal(yaml: &str) -> String {
    try_sheet(yaml).map(drop).expect_err(yaml).render(false)
}

pub fn key(yaml: &str) -> Value {
    serde_json::from_slice(&super::key_json::key_json(&sheet(yaml)).bytes()).expect("key.json is JSON")
}

/// The entry in `key.json` of an exam with this one question.
pub fn entry(question: &str) -> Value {
    key(&format!("questions: [{{{question}}}]"))["variants"][0]["questions"][0].take()
}
