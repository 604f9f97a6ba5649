//! An exercise's answers and labels in a page's language, as plain text.

use crate::base::script::is_right_to_left;
use crate::engine::form::{Choice, Choices, Field, Form, Interval, Row, Subject, Table};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::{Reading, write_tuple};
use crate::engine::tree::{NodeId, Number, Player, Tree};
use crate::text::translator::{Context, Translator};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub translator: &'a Translator<'a>,
    /// The exercise file's folder, from which its images are found.
    pub folder: &'a Path,
}

impl Words<'_> {
    /// Says the interface text whose key is `exam_` and this name.
    pub fn say(self, name: &str) -> String {
        self.translator.ui(&format!("exam_{name}"))
    }

    pub fn say_number(self, name: &str, n: impl Into<Number>) -> String {
        self.translator.say(&Phrase::new(format!("exam_{name}")).with("n", n.into()))
    }

    pub fn sentences(self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| self.translator.say(phrase)).collect()
    }

    pub fn reading(self, reading: Reading) -> String {
        self.formula(&reading.write(|number| self.translator.locale.number(number)))
    }

    /// Writes a reading as a box of this kind has it.
    pub fn in_field(self, field: &Field, reading: Reading) -> String {
        let locale = self.translator.locale;
        reading.write(
            |number| if field.is_inexact { locale.two_decimals(number) } else { locale.number(number) },
        )
    }

    /// Says what stands before each box of a table's row: its letter, or whose payoff it takes.
    pub fn columns(self, table: &Table, tree: &Tree) -> Vec<String> {
        let name = |(field, index): (&Field, u8)| match table.has_payoffs() {
            true => self.translator.say_term(&Term::player(tree, Player::Named(index))),
            false => field.label.to_owned(),
        };
        table.columns.iter().zip(0..).map(name).collect()
    }

    /// Joins each paragraph's sentences.
    pub fn paragraphs(self, paragraphs: &[Vec<Phrase>]) -> Vec<String> {
        let between = if self.translator.locale.is_unspaced() { "" } else { " " };
        paragraphs.iter().map(|sentences| self.sentences(sentences).join(between)).collect()
    }

    /// Keeps text reading left to right in every language.
    pub fn formula(self, text: &str) -> String {
        self.translator.locale.isolate(text)
    }

    pub fn names(self, tree: &Tree, ids: &[NodeId]) -> String {
        if ids.is_empty() {
            return self.say("answer_none");
        }
        self.formula(&ids.iter().map(|&id| tree.name(id)).collect::<Vec<_>>().join(", "))
    }

    /// Writes a node's name, with the label of the move to it where there is one.
    pub fn choice(self, tree: &Tree, id: NodeId) -> String {
        let name = self.formula(&tree.name(id));
        let Some(label) = tree.move_label(id) else { return name };
        format!(
            "{name} ({})",
            self.formula(
                &self.translator.locale.move_label(self.translator.label(Context::Move, label).text)
            )
        )
    }

    pub fn range(self, range: Interval) -> String {
        let inequality = range.inequality(|end| self.translator.locale.number(end));
        // After Persian digits, a sign would take their direction and be mirrored.
        let steady =
            |text: String| if self.translator.locale.is_rtl { text.replace(' ', " \u{200e}") } else { text };
        inequality.map_or_else(|| self.say("answer_every_x"), |text| self.formula(&steady(text)))
    }

    pub fn truth(self, truth: bool) -> String {
        self.say(&format!("answer_{truth}"))
    }

    /// Writes a line of play.
    pub fn line(self, tree: &Tree, ids: &[NodeId]) -> String {
        let moves: Vec<String> = ids.iter().map(|&id| self.choice(tree, id)).collect();
        // Labels in a right-to-left script turn the line around, but an arrow is never mirrored.
        let is_turned = moves.iter().any(|it| it.chars().any(is_right_to_left));
        self.formula(&moves.join(if is_turned { " ← " } else { " → " }))
    }

    /// Writes a form's answer on one line.
    pub fn answer(self, form: &Form, tree: &Tree) -> String {
        let moves = |choices: &Choices| {
            choices.right.iter().map(|it| self.choice(tree, it.node())).collect::<Vec<_>>()
        };
        let items: Vec<String> = match form {
            Form::Number { right, .. } => return self.reading(right.reading),
            Form::OneOf(choices) => return self.translator.either(moves(choices)),
            Form::Sequence(choices) if choices.subject.is_line() => {
                return self.line(tree, &choices.right_nodes());
            }
            Form::Sequence(choices) => return self.names(tree, &choices.right_nodes()),
            Form::SomeOf(choices) => match choices.subject {
                Subject::Moves => return self.translator.locale.list(&moves(choices)),
                Subject::Cuts => choices.right.iter().map(|cut| self.cut(cut, tree)).collect(),
                _ => return self.names(tree, &choices.right_nodes()),
            },
            Form::Table(table) => table.rows.iter().map(|row| self.row(table, row, tree)).collect(),
            Form::Truth(right) => return self.truth(*right),
            Form::Options(options) if options.right.is_empty() => Vec::new(),
            Form::Options(options) => return self.formula(&options.right_letters().join(", ")),
            Form::Order(order) => return self.names(tree, &order.right()),
            Form::Condition { domain, right } => {
                return self.translator.say_term(&right.to_term(&domain.names));
            }
            Form::Example { target, right } => {
                return self.translator.say_term(&target.domain.assignment(right));
            }
            Form::Ranges { right, .. } if right.is_empty() => Vec::new(),
            Form::Ranges { right, .. } => {
                return self.translator.either(right.iter().map(|&range| self.range(range)));
            }
        };
        if items.is_empty() { self.say("answer_none") } else { self.formula(&items.join("; ")) }
    }

    fn cut(self, cut: &Choice, tree: &Tree) -> String {
        let kind = if let Choice::Cut { kind, .. } = cut { kind.letter() } else { "" };
        let node = self.formula(&format!("{} ({kind})", self.translator.name(tree, cut.node())));
        format!("{node}: {}", self.names(tree, cut.ticks()))
    }

    /// Writes `B: ≤ 2` or `B: α = 4, β = ∞`, so that no line breaks within it.
    fn row(self, table: &Table, row: &Row, tree: &Tree) -> String {
        let entries = table.columns.iter().zip(&row.entries).map(|(field, entry)| {
            let reading = self.in_field(field, entry.reading);
            if field.label.is_empty() { reading } else { format!("{} = {reading}", field.label) }
        });
        let entries =
            if table.has_payoffs() { write_tuple(entries) } else { entries.collect::<Vec<_>>().join(", ") };
        let entries = self.formula(&entries);
        if table.is_one_row {
            return entries;
        }
        format!("{}: {entries}", self.formula(&self.translator.name(tree, row.node))).replace(' ', "\u{a0}")
    }
}
