//! The fields that take each form. Which fields there are, and what they offer, depends on the tree
//! alone, so that they give nothing away.

use super::quiz::{Field, Input, Offer};
use super::spellings;
use crate::base::escape::escape;
use crate::engine::form::{self, Choice, Choices, Entry, Form, Interval, OptionList, Subject};
use crate::engine::tree::{NodeId, ROOT, Tree};
use crate::publish::exercise::words::Words;
use crate::text::translator::Context;
use crate::worksheet::PosedPart;
use indexmap::IndexSet;

/// One line of a question: a label, which may be empty, and fields, each after a label of its own.
pub struct FieldRow {
    pub label: String,
    pub fields: Vec<(String, Field)>,
}

/// Tells whether a platform can mark a form. It can't where the right answers are too many to list.
pub fn can_mark(form: &Form) -> bool {
    match form {
        Form::Condition { .. } | Form::Example { .. } | Form::Order(_) => false,
        Form::Number { .. } | Form::OneOf(_) | Form::SomeOf(_) | Form::Sequence(_) => true,
        Form::Table(_) | Form::Ranges { .. } | Form::Truth(_) | Form::Options(_) => true,
    }
}

/// Makes the fields of one ask.
pub struct FieldMaker<'a> {
    pub posed: &'a PosedPart,
    pub column: usize,
    /// Tick boxes always give part of the points, so without partial credit a set is typed.
    pub is_partial: bool,
    pub words: Words<'a>,
}

impl FieldMaker<'_> {
    pub fn rows(&self, form: &Form) -> Vec<FieldRow> {
        let (words, tree) = (self.words, self.tree());
        let field = match form {
            Form::Number { field, right } => self.number(field, field.label, Some(*right)),
            Form::Table(table) => {
                let row = |&id: &NodeId| {
                    let columns = table.columns.iter().zip(words.columns(table, tree)).enumerate();
                    let fields =
                        columns.map(|(at, (field, label))| self.number(field, &label, table.entry(id, at)));
                    FieldRow { label: words.translator.name(tree, id), fields: fields.collect() }
                };
                return table.nodes.iter().map(row).collect();
            }
            Form::Condition { .. } | Form::Example { .. } | Form::Order(_) => return Vec::new(),
            Form::Truth(right) => {
                let offers = [true, false].map(|it| Offer { text: words.truth(it), is_right: it == *right });
                self.field(
                    [words.truth(*right), right.to_string()],
                    "exam_how_truth",
                    Input::Menu(offers.into()),
                )
            }
            Form::Options(options) => self.options(options),
            Form::OneOf(choices) => {
                let spellings = choices.right.iter().flat_map(|it| self.spell(choices, &[it.node()]));
                let spellings = spellings
                    .chain(self.spell(choices, &[]).into_iter().filter(|_| choices.right.is_empty()));
                self.field(spellings, "export_type_one", Input::Menu(self.or_none(self.offers(choices))))
            }
            Form::SomeOf(choices) => self.set(choices),
            Form::Sequence(choices) => self.sequence(choices),
            Form::Ranges { pieces, right } => self.ranges(pieces, right),
        };
        vec![FieldRow { label: String::new(), fields: vec![field] }]
    }

    fn tree(&self) -> &Tree {
        &self.posed.solution().tree
    }

    /// `how` is the key of the sentence that says how to type it, if it needs one.
    fn field(
        &self,
        spellings: impl IntoIterator<Item = String>,
        how: &str,
        control: Input,
    ) -> (String, Field) {
        let how =
            (!how.is_empty()).then(|| format!(" <small>{}</small>", escape(&self.words.translator.ui(how))));
        let spellings = IndexSet::<String>::from_iter(spellings).into_iter().collect();
        (String::new(), Field { column: self.column, spellings, how: how.unwrap_or_default(), control })
    }

    /// A bound's sign is typed with its number, so that it earns nothing alone.
    fn number(&self, field: &form::Field, label: &str, right: Option<Entry>) -> (String, Field) {
        let control = match right {
            Some(right) if field.is_finite && !field.takes_sign => Input::Number(right.reading.number),
            _ => Input::ShortText,
        };
        let spellings = spellings::entry(right, field.takes_sign, self.words.translator.locale);
        let label = match label {
            "" => String::new(),
            _ => format!("{label}{}", if field.takes_sign { " " } else { " = " }),
        };
        (label, self.field(spellings, "", control).1)
    }

    fn options(&self, options: &OptionList) -> (String, Field) {
        let (right, letters) = (options.right_positions(), options.right_letters());
        let offers = (0..options.order.len()).map(|position| Offer {
            text: OptionList::letter(position),
            is_right: right.contains(&position),
        });
        if !options.takes_several {
            return self.field(letters, "export_type_letter", Input::Menu(offers.collect()));
        }
        let spellings = if letters.is_empty() {
            self.none()
        } else {
            spellings::list(&letters).chain([letters.concat()]).collect()
        };
        self.field(spellings, "export_type_letters", self.ticks(offers, None))
    }

    fn set(&self, choices: &Choices) -> (String, Field) {
        let from_the_left: Vec<NodeId> =
            self.tree().descendants(ROOT).filter(|&id| choices.is_ticked(id)).collect();
        let as_searched: Vec<NodeId> = choices.right.iter().flat_map(Choice::ticks).copied().collect();
        let spellings = [from_the_left, as_searched].map(|ids| self.spell(choices, &ids)).concat();
        let fatal_ticks =
            if let Subject::ReadLeaves { pruned } = &choices.subject { Some(pruned.len()) } else { None };
        self.field(spellings, "export_type_set", self.ticks(self.offers(choices), fatal_ticks))
    }

    fn sequence(&self, choices: &Choices) -> (String, Field) {
        let (tree, right) = (self.tree(), choices.right_nodes());
        let offer = |line: Vec<NodeId>| Offer { text: self.words.line(tree, &line), is_right: line == right };
        let control = match choices.subject.is_line() {
            true => Input::Menu(self.or_none(lines_of_play(tree, choices).map(offer))),
            false => Input::LongText,
        };
        self.field(self.spell(choices, &right), "export_type_sequence", control)
    }

    fn ranges(&self, pieces: &[Interval], right: &[Interval]) -> (String, Field) {
        let words = self.words;
        let spellings = match spellings::ranges(right, &words.say("answer_or")) {
            _ if right.is_empty() => self.none(),
            none if none.is_empty() => vec![words.say("answer_every_x"), "every x".to_owned()],
            spellings => spellings,
        };
        let offer =
            |&piece| Offer { text: words.range(piece), is_right: right.iter().any(|it| it.covers(piece)) };
        self.field(spellings, "export_type_ranges", self.ticks(pieces.iter().map(offer), Some(1)))
    }

    fn offers(&self, choices: &Choices) -> impl Iterator<Item = Offer> {
        let (words, tree) = (self.words, self.tree());
        choices.offered.iter().map(move |&id| Offer {
            text: if choices.subject == Subject::Moves { words.choice(tree, id) } else { tree.name(id) },
            is_right: choices.is_ticked(id),
        })
    }

    fn ticks(&self, offers: impl Iterator<Item = Offer>, fatal_ticks: Option<usize>) -> Input {
        if self.is_partial {
            Input::Ticks { offers: self.or_none(offers), fatal_ticks }
        } else {
            Input::LongText
        }
    }

    /// Always offers "none", since a platform needs two choices, and a right one.
    fn or_none(&self, offers: impl Iterator<Item = Offer>) -> Vec<Offer> {
        let mut offers: Vec<Offer> = offers.collect();
        let is_right = offers.iter().all(|offer| !offer.is_right);
        offers.push(Offer { text: self.words.say("answer_none"), is_right });
        offers
    }

    fn none(&self) -> Vec<String> {
        [vec![self.words.say("answer_none"), "none".to_owned()], spellings::dashes()].concat()
    }

    /// Spells nodes by their names, and moves by their labels too. Where a label is another move's name,
    /// only the way that the question states is right.
    fn spell(&self, choices: &Choices, ids: &[NodeId]) -> Vec<String> {
        if ids.is_empty() {
            return self.none();
        }
        let (tree, translator) = (self.tree(), self.words.translator);
        let label = |id| Some(translator.label(Context::Move, tree.move_label(id)?).text.to_owned());
        let names: Vec<String> = ids.iter().map(|&id| tree.name(id)).collect();
        let labels: Option<Vec<String>> = ids.iter().map(|&id| label(id)).collect();
        let Some(labels) = labels.filter(|_| choices.subject.is_moves()) else {
            return spellings::list(&names).collect();
        };
        let all_names: Vec<String> = choices.offered.iter().map(|&id| tree.name(id).to_lowercase()).collect();
        let is_ambiguous = choices
            .offered
            .iter()
            .filter_map(|&id| label(id))
            .any(|it| all_names.contains(&it.to_lowercase()));
        let local = labels.iter().map(|label| translator.locale.move_label(label)).collect();
        let ways = match (is_ambiguous, self.posed.part.shows_names()) {
            (false, true) => vec![names, labels, local],
            (true, true) => vec![names],
            (_, false) => vec![labels, local],
        };
        ways.iter().flat_map(|way| spellings::list(way)).collect()
    }
}

/// Lists each line from the root that could be the answer. One of best play ends at a leaf, or at the
/// first node that has no choice.
fn lines_of_play(tree: &Tree, choices: &Choices) -> impl Iterator<Item = Vec<NodeId>> {
    let is_end = |id| tree.is_leaf(id) || !tree.player(id).chooses();
    let ends = choices.offered.iter().filter(move |&&id| {
        choices.subject == Subject::Path || (is_end(id) && !tree.lineage(id).skip(1).any(is_end))
    });
    ends.map(|&end| tree.lineage(end).collect::<Vec<_>>().into_iter().rev().skip(1).collect())
}
