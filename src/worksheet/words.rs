//! Answers and sentences in the reader's language, as plain text.

use crate::base::script::{is_right_to_left, is_unspaced_language};
use crate::drawing::{LabelKind, Phrasebook};
use crate::engine::form::{Choice, Choices, Field, Form, Interval, OptionList, Response, Subject, Table};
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

    /// Writes a form's answer on one line, with every choice that ties.
    pub fn answer(&self, form: &Form, tree: &Tree) -> String {
        match form {
            Form::OneOf(choices) => self.response(form, &Response::Choices(choices.right.clone()), tree),
            _ => self.response(form, &form.key(), tree),
        }
    }

    /// Writes a response on one line.
    pub fn response(&self, form: &Form, response: &Response, tree: &Tree) -> String {
        match (form, response) {
            (_, Response::Number(reading)) => self.reading(*reading),
            (_, Response::Truth(truth)) => self.truth(*truth),
            (_, Response::Choices(given)) if !given.is_empty() => self.choices(form, given, tree),
            (Form::Table(table), Response::Table(rows)) if !rows.is_empty() => {
                let rows = rows.iter().map(|(node, readings)| self.row(table, *node, readings, tree));
                self.formula(&rows.collect::<Vec<_>>().join("; "))
            }
            (_, Response::Options(positions)) if !positions.is_empty() => {
                self.formula(&Vec::from_iter(positions.iter().map(|&it| OptionList::letter(it))).join(", "))
            }
            (_, Response::Ranges(ranges)) if !ranges.is_empty() => {
                self.term(&Term::Either(ranges.iter().map(|&range| self.range(range).into()).collect()))
            }
            (Form::Condition { domain, .. }, Response::Condition(given)) => {
                self.term(&given.to_term(&domain.names))
            }
            (Form::Example { target, .. }, Response::Values(given)) => {
                self.term(&target.domain.assignment(given))
            }
            (
                _,
                Response::Choices(_)
                | Response::Table(_)
                | Response::Options(_)
                | Response::Ranges(_)
                | Response::Condition(_)
                | Response::Values(_),
            ) => self.text("exam_answer_none"),
        }
    }

    fn choices(&self, form: &Form, given: &[Choice], tree: &Tree) -> String {
        let nodes: Vec<NodeId> = given.iter().map(Choice::node).collect();
        let moves = || nodes.iter().map(|&id| self.choice(tree, id).into()).collect();
        match form {
            Form::OneOf(_) => self.term(&Term::Either(moves())),
            Form::Sequence(choices) if choices.subject.is_line() => self.line(tree, &nodes),
            Form::SomeOf(Choices { subject: Subject::Moves, .. }) => self.term(&Term::List(moves())),
            Form::SomeOf(Choices { subject: Subject::Cuts, .. }) => {
                self.formula(&Vec::from_iter(given.iter().map(|cut| self.cut(cut, tree))).join("; "))
            }
            _ => self.names(tree, &nodes),
        }
    }

    fn cut(&self, cut: &Choice, tree: &Tree) -> String {
        let kind = if let Choice::Cut { kind, .. } = cut { kind.letter() } else { "" };
        let node = self.formula(&format!("{} ({kind})", self.name(tree, cut.node())));
        format!("{node}: {}", self.names(tree, cut.ticks()))
    }

    /// Writes what is in one node's boxes: `≤ 2`, `α = 4, β = ∞` or `(1, 2, 3)`. A row that is half filled has no labels.
    pub fn boxes(&self, table: &Table, readings: &[Reading]) -> String {
        let boxes =
            table.columns.iter().zip(readings).map(|(field, &reading)| match self.in_field(field, reading) {
                text if field.label.is_empty() || readings.len() < table.columns.len() => text,
                text => format!("{} = {text}", field.label),
            });
        self.formula(&if table.has_payoffs() {
            write_tuple(boxes)
        } else {
            boxes.collect::<Vec<_>>().join(", ")
        })
    }

    /// Writes `B: ≤ 2`, so that no line breaks within it.
    fn row(&self, table: &Table, node: NodeId, readings: &[Reading], tree: &Tree) -> String {
        let boxes = self.boxes(table, readings);
        if table.is_one_row {
            return boxes;
        }
        format!("{}: {boxes}", self.formula(&self.name(tree, node))).replace(' ', "\u{a0}")
    }
}
