//! What a platform is given to write: groups of questions, from each of which a quiz draws one.

use crate::base::diagnostic::{Diagnostics, Place};
use crate::engine::ask::total;
use crate::engine::tree::Number;
use crate::publish::exercise::marking::Column;
use std::collections::BTreeMap;

pub struct Platform {
    /// What follows the language in the name of its file.
    pub extension: &'static str,
    /// The extension of the format that figures are written in.
    pub figure_format: &'static str,
    /// What stands before a file's name in a question's HTML.
    pub file_prefix: &'static str,
    /// Whether the fields of one question can differ in points. If not, asks share a question only
    /// where they share a random tree.
    pub weighs_fields: bool,
    /// Whether a file is withheld for as long as the feedback that shows it. If not, that has no solved figure.
    pub guards_files: bool,
    /// Writes the file, and notes where the platform would score otherwise than the exercise says.
    pub write: fn(&Quiz<'_>, &mut Diagnostics) -> Vec<u8>,
}

pub struct Quiz<'a> {
    /// The exercise's name, its language and the version.
    pub name: String,
    /// This changes with anything that the quiz holds, so that a corrected one is never mixed with the old.
    pub version: String,
    pub groups: Vec<Group<'a>>,
    /// The figures and images, by name.
    pub files: BTreeMap<String, Vec<u8>>,
}

/// The variants of one question.
pub struct Group<'a> {
    pub id: String,
    pub place: &'a Place,
    /// What it asks for. An essay has one column.
    pub columns: Vec<&'a Column>,
    /// Its points, in words.
    pub description: String,
    pub is_essay: bool,
    pub items: Vec<Item>,
}

impl Group<'_> {
    pub fn points(&self) -> Number {
        total(self.columns.iter().map(|column| column.points))
    }

    /// Pairs each column with the number of fields that share its points in this item.
    pub fn field_counts(&self, item: &Item) -> impl Iterator<Item = (&Column, usize)> {
        let count = |index| item.question.fields().filter(|field| field.column == index).count();
        self.columns.iter().enumerate().map(move |(index, &column)| (column, count(index)))
    }
}

#[derive(Hash)]
pub struct Item {
    /// Only teachers see this.
    pub name: String,
    pub question: Body,
    pub feedback: Body,
}

/// HTML with fields in it.
#[derive(Default, Hash)]
pub struct Body {
    pub pieces: Vec<BodyPiece>,
    /// The names of the files that it shows.
    pub files: Vec<String>,
}

#[derive(Hash)]
pub enum BodyPiece {
    Html(String),
    Field(Field),
}

impl Body {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.pieces
            .iter()
            .filter_map(|piece| if let BodyPiece::Field(field) = piece { Some(field) } else { None })
    }

    /// Writes the HTML, with what `field` gives for each field in turn.
    pub fn write(&self, html: impl Fn(&str) -> String, mut field: impl FnMut(&Field) -> String) -> String {
        let write = |piece: &BodyPiece| match piece {
            BodyPiece::Html(text) => html(text),
            BodyPiece::Field(it) => field(it),
        };
        self.pieces.iter().map(write).collect()
    }
}

/// A field can always be typed in, and is then all or nothing. A platform uses its control where it can.
#[derive(Hash)]
pub struct Field {
    /// The index of the group's column that it answers.
    pub column: usize,
    /// The texts that are right.
    pub spellings: Vec<String>,
    /// HTML that says how to type it, which is empty for a number.
    pub how: String,
    pub control: Input,
}

impl Field {
    /// Sets a platform's mark for a box so that its content reads from the left.
    pub fn as_box(&self, mark: &str, html: impl Fn(&str) -> String) -> String {
        format!("<span dir=\"ltr\">{mark}</span>{}", html(&self.how))
    }
}

#[derive(Hash)]
pub enum Input {
    /// A box for a number that is always finite and exact, with the right one.
    Number(Number),
    /// A box for what may also be a bound, infinite or a dash.
    ShortText,
    /// A box for a list or a range.
    LongText,
    /// A menu of two or more choices.
    Menu(Vec<Offer>),
    /// Tick boxes, of which at least one is right. They earn (right − wrong) / the number that are right,
    /// unless it is set how many wrong ticks cost all the points.
    Ticks { offers: Vec<Offer>, fatal_ticks: Option<usize> },
}

#[derive(Hash)]
pub struct Offer {
    pub text: String,
    pub is_right: bool,
}
