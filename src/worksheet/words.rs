//! Answers and sentences in the reader's language, as plain text.

use crate::base::script::{is_right_to_left, is_unspaced_language};
use crate::drawing::{LabelKind, Phrasebook};
use crate::engine::form::{Choice, Choices, Field, Form, Interval, Row, Subject, Table};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::{Reading, write_tuple};
use crate::engine::tree::{Datum, NodeId, Player, Tree};

impl dyn Phrasebook + '_ {
    /// Says interface text that has no blanks.
    pub fn text(&self, key: &'static str) -> String {
        self.phrase(Phrase::new(key))
    }

    /// Returns a node's name as a reader sees it.
    pub fn name(&self, tree: &Tree, id: NodeId) -> String {
        self.term(&Term::node(tree, id))
    }

    pub fn sentences(&self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| self.phrase(phrase.clone())).collect()
    }

    pub fn reading(&self, reading: Reading) -> String {
        self.formula(&reading.write(|number| self.term(&number.into())))
    }

    /// Writes a reading as a box of this kind has it.
    pub fn in_field(&self, field: &Field, reading: Reading) -> String {
        let datum = if field.is_inexact { Datum::Inexact } else { Datum::Number };
        reading.write(|number| self.term(&datum(number).into()))
    }

    /// Says what stands before each box of a table's row: its letter, or whose payoff it takes.
    pub fn columns(&self, table: &Table, tree: &Tree) -> Vec<String> {
        let name = |(field, index): (&Field, u8)| match table.has_payoffs() {
            true => self.term(&Term::player(tree, Player::Named(index))),
            false => field.label.to_owned(),
        };
        table.columns.iter().zip(0..).map(name).collect()
    }

    /// Joins sentences. Japanese puts no space between them. Those that are all untranslated and run against
    /// the page's direction must follow each other in their own.
    pub fn join(&self, sentences: &[String]) -> String {
        let joined = sentences.join(if is_unspaced_language(self.language_tag()) { "" } else { " " });
        let is_isolated = |it: &String| it.starts_with('\u{2066}') && it.ends_with('\u{2069}');
        if sentences.len() > 1 && sentences.iter().all(is_isolated) { self.formula(&joined) } else { joined }
    }

    pub fn paragraph(&self, phrases: &[Phrase]) -> String {
        self.join(&self.sentences(phrases))
    }

    pub fn paragraphs(&self, paragraphs: &[Vec<Phrase>]) -> Vec<String> {
        paragraphs.iter().map(|phrases| self.paragraph(phrases)).collect()
    }

    /// Keeps text reading left to right in every language.
    pub fn formula(&self, text: &str) -> String {
        self.term(&Term::Formula(vec![text.to_owned().into()]))
    }

    pub fn names(&self, tree: &Tree, ids: &[NodeId]) -> String {
        if ids.is_empty() {
            return self.text("exam_answer_none");
        }
        self.formula(&ids.iter().map(|&id| tree.name(id)).collect::<Vec<_>>().join(", "))
    }

    /// Writes a node's name, with the label of the move to it where there is one.
    pub fn choice(&self, tree: &Tree, id: NodeId) -> String {
        let name = self.formula(&tree.name(id));
        let Some(label) = tree.move_label(id) else { return name };
        format!("{name} ({})", self.formula(&self.author_label(LabelKind::Move, label).text))
    }

    pub fn range(&self, range: Interval) -> String {
        let inequality = range.inequality(|end| self.term(&end.into()));
        // After Persian digits, a sign would take their direction and be mirrored.
        let steady =
            |text: String| if self.is_right_to_left() { text.replace(' ', " \u{200e}") } else { text };
        inequality.map_or_else(|| self.text("exam_answer_every_x"), |text| self.formula(&steady(text)))
    }

    pub fn truth(&self, truth: bool) -> String {
        self.phrase(Phrase::new(format!("exam_answer_{truth}")))
    }

    /// Writes a line of play.
    pub fn line(&self, tree: &Tree, ids: &[NodeId]) -> String {
        let moves: Vec<String> = ids.iter().map(|&id| self.choice(tree, id)).collect();
        // Labels in a right-to-left script turn the line around, but an arrow is never mirrored.
        let is_turned = moves.iter().any(|it| it.chars().any(is_right_to_left));
        self.formula(&moves.join(if is_turned { " ← " } else { " → " }))
    }

    /// Writes a form's answer on one line.
    pub fn answer(&self, form: &Form, tree: &Tree) -> String {
        let moves =
            |choices: &Choices| choices.right.iter().map(|it| self.choice(tree, it.node()).into()).collect();
        let items: Vec<String> = match form {
            Form::Number { right, .. } => return self.reading(right.reading),
            Form::OneOf(choices) => return self.term(&Term::Either(moves(choices))),
            Form::Sequence(choices) if choices.subject.is_line() => {
                return self.line(tree, &choices.right_nodes());
            }
            Form::Sequence(choices) => return self.names(tree, &choices.right_nodes()),
            Form::SomeOf(choices) => match choices.subject {
                Subject::Moves => return self.term(&Term::List(moves(choices))),
                Subject::Cuts => choices.right.iter().map(|cut| self.cut(cut, tree)).collect(),
                _ => return self.names(tree, &choices.right_nodes()),
            },
            Form::Table(table) => table.rows.iter().map(|row| self.row(table, row, tree)).collect(),
            Form::Truth(right) => return self.truth(*right),
            Form::Options(options) if options.right.is_empty() => Vec::new(),
            Form::Options(options) => return self.formula(&options.right_letters().join(", ")),
            Form::Order(order) => return self.names(tree, &order.right()),
            Form::Condition { domain, right } => {
                return self.term(&right.to_term(&domain.names));
            }
            Form::Example { target, right } => {
                return self.term(&target.domain.assignment(right));
            }
            Form::Ranges { right, .. } if right.is_empty() => Vec::new(),
            Form::Ranges { right, .. } => {
                return self
                    .term(&Term::Either(right.iter().map(|&range| self.range(range).into()).collect()));
            }
        };
        if items.is_empty() { self.text("exam_answer_none") } else { self.formula(&items.join("; ")) }
    }

    fn cut(&self, cut: &Choice, tree: &Tree) -> String {
        let kind = if let Choice::Cut { kind, .. } = cut { kind.letter() } else { "" };
        let node = self.formula(&format!("{} ({kind})", self.name(tree, cut.node())));
        format!("{node}: {}", self.names(tree, cut.ticks()))
    }

    /// Writes `B: ≤ 2` or `B: α = 4, β = ∞`, so that no line breaks within it.
    fn row(&self, table: &Table, row: &Row, tree: &Tree) -> String {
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
        format!("{}: {entries}", self.formula(&self.name(tree, row.node))).replace(' ', "\u{a0}")
    }
}
