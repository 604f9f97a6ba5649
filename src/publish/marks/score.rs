//! Scores one student's answers.

use super::dates::may_be_day_number;
use super::points::{Points, exact};
use super::submission::{AnswerCell, FilledCell, Submission};
use crate::base::diagnostic::excerpt;
use crate::drawing::LabelKind;
use crate::engine::answer::{self, Entered, NodeNames, Vocabulary};
use crate::engine::ask::{Slip, explaining_slips};
use crate::engine::form::{Form, Mark, Response, mark, read_typed};
use crate::engine::search::{Bound, Reading};
use crate::engine::tree::{Number, ROOT};
use crate::publish::exercise::{Column, MarkingScheme, Sheet, Variant, Words};
use crate::worksheet::PosedPart;
use std::collections::HashSet;

const DATE: &str = "a spreadsheet has turned this into a date: format the cell as text, and type it again";

/// One student's marked exam.
pub struct Marked<'a> {
    pub variant: &'a Variant,
    pub submission: &'a Submission,
    /// There is one for each column.
    pub answers: Vec<Scored<'a>>,
    /// For each part, the known slips that would each explain all of its answers.
    pub slips: Vec<Vec<Slip>>,
}

pub struct Scored<'a> {
    pub column: &'a Column,
    pub cell: &'a AnswerCell,
    /// What the student gave and its mark, unless that is blank or can't be read.
    pub read: Option<(Response, Mark)>,
    /// The points, or why a person must look at it.
    pub points: Result<Points, String>,
    pub source: ScoredBy,
}

/// What decided a score.
#[derive(Clone, Copy, PartialEq)]
pub enum ScoredBy {
    Rules,
    Slip,
    Marker,
}

impl<'a> Marked<'a> {
    pub fn new(
        marking: &'a MarkingScheme,
        variant: &'a Variant,
        submission: &'a Submission,
        vocabulary: &Vocabulary,
        words: Words<'_>,
    ) -> Self {
        let mut marked = Self { variant, submission, answers: Vec::new(), slips: Vec::new() };
        for (index, posed) in variant.parts().enumerate() {
            let names = node_names(posed, vocabulary, words);
            let cells =
                marking.columns.iter().zip(&submission.answers).filter(|(column, _)| column.part == index);
            let mut answers: Vec<Scored<'a>> =
                cells.map(|(column, cell)| Scored::by_rules(column, cell, posed, &names, marking)).collect();
            // A void ask may be a faulty one, so it says nothing of slips.
            let given =
                answers.iter().map(|it| it.read.as_ref().filter(|_| !it.column.is_void).map(|it| &it.0));
            let given: Vec<_> = given.collect();
            let slips = explaining_slips(&posed.mistakes, &posed.forms, &given, || posed.unpruned());
            if !slips.is_empty() && marking.is_partial {
                answers.iter_mut().for_each(|answer| answer.raise_to(marking.slip_share));
            }
            marked.answers.extend(answers);
            marked.slips.push(slips);
        }
        for (answer, cell) in marked.answers.iter_mut().zip(&submission.scores) {
            if let Some(points) = cell.filled().and_then(|cell| own_score(cell, answer.column).transpose()) {
                (answer.points, answer.source) = (points, ScoredBy::Marker);
            }
        }
        marked
    }

    pub fn counted(&self) -> impl Iterator<Item = &Scored<'a>> {
        self.answers.iter().filter(|answer| answer.column.counts())
    }

    /// Returns `None` while any answer that counts needs a person.
    pub fn total(&self) -> Option<Points> {
        self.counted().map(|answer| answer.points.as_ref().ok()).sum()
    }

    /// A spare or a numbered paper has only the name that a marker gave it.
    pub fn name(&self) -> Option<&str> {
        self.variant.student.name.as_deref().or(self.submission.name.as_ref().map(|name| name.text.as_str()))
    }
}

/// Lists the students on the roster who have no answers at all.
pub fn absent<'a>(sheet: &'a Sheet, class: &[Marked<'_>]) -> Vec<&'a Variant> {
    let present: HashSet<&str> = class.iter().map(|marked| marked.variant.student.id.as_str()).collect();
    let is_absent = |it: &&Variant| it.student.is_enrolled() && !present.contains(it.student.id.as_str());
    sheet.variants.iter().filter(is_absent).collect()
}

fn node_names<'a>(posed: &'a PosedPart, vocabulary: &'a Vocabulary, words: Words<'_>) -> NodeNames<'a> {
    let tree = &posed.solution().tree;
    let labels = tree.move_labels().iter().map(|label| words.author_label(LabelKind::Move, label).text);
    let prefers_labels = !posed.part.shows_names();
    NodeNames { tree, vocabulary, root: words.name(tree, ROOT), labels: labels.collect(), prefers_labels }
}

impl<'a> Scored<'a> {
    fn by_rules(
        column: &'a Column,
        cell: &'a AnswerCell,
        posed: &PosedPart,
        names: &NodeNames<'_>,
        marking: &MarkingScheme,
    ) -> Self {
        let read = match (column.ask, cell) {
            (None, _) => Err(format!("nobody has scored this: put a score in `{}.points`", column.heading)),
            (_, AnswerCell::Missing) => {
                Err("no hand-in, and no column of a sheet, has this answer".to_owned())
            }
            (_, AnswerCell::Blank) => Ok(None),
            (Some(ask), AnswerCell::Filled(cell)) => read_and_mark(cell, &posed.forms[ask], names),
        };
        let points = |read: &Option<(Response, Mark)>| match read {
            Some((_, mark)) if marking.is_partial || mark.is_full() => {
                exact(mark.share) * exact(column.points)
            }
            _ => Points::default(),
        };
        let points = read.as_ref().map(points).map_err(String::clone);
        Self { column, cell, read: read.unwrap_or(None), points, source: ScoredBy::Rules }
    }

    /// Gives an answer that isn't blank at least this share of its points.
    fn raise_to(&mut self, share: Number) {
        let least = exact(share) * exact(self.column.points);
        if self.read.is_some() && self.points.as_ref().is_ok_and(|points| *points < least) {
            (self.points, self.source) = (Ok(least), ScoredBy::Slip);
        }
    }

    pub fn is_blank(&self) -> bool {
        self.read.is_none() && self.points.is_ok() && self.source == ScoredBy::Rules
    }

    /// Returns the response, if it is one that costs points.
    pub fn wrong(&self) -> Option<&(Response, Mark)> {
        self.read.as_ref().filter(|(_, mark)| !mark.is_full())
    }
}

fn read_and_mark(
    cell: &FilledCell,
    form: &Form,
    names: &NodeNames<'_>,
) -> Result<Option<(Response, Mark)>, String> {
    if cell.is_date {
        return Err(DATE.to_owned());
    }
    let Some(response) = answer::read(form, &cell.entered, names)? else { return Ok(None) };
    match (mark(form, &response), form, &response) {
        (mark, ..) if mark.needs_review => Err("this condition is too involved to check".to_owned()),
        (_, Form::Number { right, .. }, Response::Number(given))
            if may_be_day_number(given.number, right.reading.number) =>
        {
            Err(DATE.replace("has turned", "may have turned"))
        }
        (given, ..) if share_with_slash_as_point(cell, form, names) > given.share => {
            Err("in Persian, this `/` may be a decimal point: type a fraction in Latin digits, or use `٫`"
                .to_owned())
        }
        (mark, ..) => Ok(Some((response, mark))),
    }
}

/// Persian writes 2.5 as `۲/۵` too.
fn share_with_slash_as_point(cell: &FilledCell, form: &Form, names: &NodeNames<'_>) -> Number {
    let typed = cell.entered.to_string();
    let is_persian = typed.contains('/') && typed.contains(|c| ('۰'..='۹').contains(&c));
    let read = is_persian.then(|| answer::read(form, &Entered::Text(typed.replace('/', ".")), names));
    read.and_then(Result::ok).flatten().map_or(Number::ZERO, |response| mark(form, &response).share)
}

/// Reads a marker's score. `1/2` is refused, since it could mean one point out of two.
fn own_score(cell: &FilledCell, column: &Column) -> Result<Option<Points>, String> {
    let typed = cell.entered.to_string();
    match read_typed(&typed, ' ') {
        _ if cell.is_date => Err(DATE.to_owned()),
        Ok(None) => Ok(None),
        Ok(Some(Reading { bound: Bound::Exact, number }))
            if (Number::ZERO..=column.points).contains(&number) && !typed.contains('/') =>
        {
            Ok(Some(exact(number)))
        }
        _ => Err(format!("the score `{}` isn't a decimal from 0 to {}", excerpt(&typed), column.points)),
    }
}
