//! What each answer is worth. The file's `marking` lies outside the fingerprint, so it can change after the exam.

use super::question::Question;
use crate::base::diagnostic::{Outcome, Text, collect_all, excerpt, suggest};
use crate::base::source::Yaml;
use crate::engine::ask::{read_points, total};
use crate::engine::tree::Number;
use crate::worksheet::Task;
use std::sync::Arc;

#[derive(Debug)]
pub struct MarkingScheme {
    pub columns: Vec<Column>,
    /// Whether an answer that is partly right earns part of its points.
    pub is_partial: bool,
    /// The least share for each answer of a part that one known slip wholly explains.
    pub slip_share: Number,
}

/// One ask or open question, as a sheet of answers or grades has it.
#[derive(Debug)]
pub struct Column {
    /// The part's id and the ask's, such as `pruning.a.value`. An open question's ends in `.answer`.
    pub heading: String,
    /// The question's index, and the part's among all the parts of a paper.
    pub question: usize,
    pub part: usize,
    /// The ask's index in its part, or `None` for an open question.
    pub ask: Option<usize>,
    pub points: Number,
    /// The points that the paper states, which `marking` may have changed since.
    pub printed_points: Number,
    pub is_void: bool,
}

impl Column {
    /// Tells whether its score is part of the total.
    pub fn counts(&self) -> bool {
        !self.is_void && self.points > Number::ZERO
    }
}

impl MarkingScheme {
    /// Marks as the paper says.
    pub fn new(questions: &[Arc<Question>]) -> Self {
        let parts = (questions.iter().enumerate())
            .flat_map(|(index, question)| question.parts.iter().map(move |part| (index, part)));
        let mut columns = Vec::new();
        for (index, (question, part)) in parts.enumerate() {
            let column = |ask, id: &str, points| Column {
                heading: format!("{}.{id}", part.id),
                question,
                part: index,
                ask,
                points,
                printed_points: points,
                is_void: false,
            };
            match &part.task {
                Task::Asks(asks) => columns
                    .extend(asks.iter().enumerate().map(|(at, ask)| column(Some(at), &ask.id, ask.points))),
                Task::Open { points, .. } => columns.push(column(None, "answer", *points)),
            }
        }
        Self { columns, is_partial: true, slip_share: Number::ZERO }
    }

    pub fn read(yaml: Yaml<'_>, questions: &[Arc<Question>]) -> Outcome<Self> {
        let (mut marking, mut fields) = (Self::new(questions), yaml.fields()?);
        marking.is_partial = fields.optional("partial", Yaml::bool).unwrap_or(true);
        marking.slip_share = fields.optional("slips", read_share).unwrap_or(Number::ZERO);
        fields.optional("void", |yaml| {
            yaml.each(|name| {
                marking.named(&name.text()?)?.into_iter().for_each(|column| column.is_void = true);
                Ok(())
            })
        });
        fields.optional("points", |yaml| {
            collect_all(yaml.entries()?.into_iter().map(|(name, points)| marking.reweight(&name, points)))
        });
        fields.finish_with(Some(marking))
    }

    /// Returns the points that count.
    pub fn out_of(&self) -> Number {
        total(self.columns.iter().filter(|column| column.counts()).map(|column| column.points))
    }

    fn reweight(&mut self, name: &Text, points: Yaml<'_>) -> Outcome<()> {
        match self.named(name)?.as_mut_slice() {
            [column] => read_points(points).map(|points| column.points = points),
            several => name.place.fail(
                format!("`{}` has several answers, each with its own points", excerpt(&name.text)),
                format!("name one, such as `{}`", several[0].heading),
            ),
        }
    }

    /// Finds the column with this heading, or else all those of the question or part with this id.
    fn named(&mut self, name: &Text) -> Outcome<Vec<&mut Column>> {
        let is_heading = self.columns.iter().any(|column| column.heading == name.text);
        let is_named = |column: &Column| match column.heading.strip_prefix(&name.text) {
            Some(rest) => rest.is_empty() || (!is_heading && rest.starts_with('.')),
            None => false,
        };
        if !self.columns.iter().any(is_named) {
            return name.place.fail(
                format!("this exam asks for no `{}`", excerpt(&name.text)),
                suggest(&name.text, self.columns.iter().map(|column| &column.heading)),
            );
        }
        Ok(self.columns.iter_mut().filter(|column| is_named(column)).collect())
    }
}

fn read_share(yaml: Yaml<'_>) -> Outcome<Number> {
    match yaml.number()? {
        share if (Number::ZERO..=Number::ONE).contains(&share) => Ok(share),
        _ => yaml.mismatch("a share from 0 to 1", "for half of the points, write `0.5`"),
    }
}
