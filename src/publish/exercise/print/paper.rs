//! Lays a paper out from the questions and the trees' shapes alone. It never reads a form's answer.

use super::markup::Markup;
use super::room::Room;
use super::view::{AskView, NodeBoxes, OptionView, Paper, PartView, QuestionView, SmallBox};
use crate::drawing::Options;
use crate::engine::form::{Form, Subject};
use crate::engine::phrase::Phrase;
use crate::engine::tree::Number;
use crate::publish::exercise::prose::Passage;
use crate::publish::exercise::sheet::{Sheet, Variant};
use crate::publish::exercise::words::Words;
use crate::worksheet::{PosedPart, Task};
use unicode_width::UnicodeWidthStr;

/// A label of more characters stands above its box.
const MAX_LABEL_BESIDE_BOX: usize = 100;

impl<Figure> Paper<Figure> {
    pub fn new(
        sheet: &Sheet,
        variant: &Variant,
        words: Words<'_>,
        markup: &impl Markup<Figure = Figure>,
    ) -> Self {
        let (exercise, student) = (&sheet.exercise, &variant.student);
        // A catalogue lists messages in the order that they are set.
        let title = words.title(exercise);
        let instructions = exercise.instructions.as_ref().map(|text| markup.prose(Passage::question(text)));
        let shared = variant.shared_conventions();
        let questions: Vec<_> = (variant.questions.iter().zip(1_usize..))
            .map(|(posed, number)| QuestionView {
                heading: words.say_number("question", number),
                continued: words.say_number("continued", number),
                points: words.say_number("points", posed.question.points()),
                text: posed.question.introduction(|text| markup.prose(Passage::question(text))),
                parts: (posed.parts.iter().enumerate())
                    .map(|(index, part)| {
                        let room = if (number, index) == (1, 0) { Room::BelowTitle } else { Room::WholeSide };
                        PartView::new(part, room, &shared, words, markup)
                    })
                    .collect(),
            })
            .collect();
        let labels = ["name", "id", "variant", "fingerprint", "score", "conventions"];
        Self {
            title,
            variant: student.id.clone(),
            student_name: student.name.clone(),
            student_id: student.is_enrolled().then(|| student.id.clone()),
            fingerprint: exercise.fingerprint.clone(),
            points: words.say_number("points", exercise.points()),
            instructions,
            conventions: words.sentences(&shared),
            questions,
            words: labels.into_iter().map(|label| (label, words.say(label))).collect(),
        }
    }
}

impl<Figure> PartView<Figure> {
    fn new(
        posed: &PosedPart,
        room: Room,
        shared: &[Phrase],
        words: Words<'_>,
        markup: &impl Markup<Figure = Figure>,
    ) -> Self {
        let (part, mut conventions) = (&posed.part, posed.conventions());
        conventions.retain(|rule| posed.solved.is_none() || !shared.contains(rule));
        let mut view = Self {
            label: part.label.clone(),
            points: words.say_number("points", part.points()),
            text: part.text.as_ref().map(|text| markup.prose(Passage::question(text))),
            conventions: words.sentences(&conventions),
            figure: None,
            room,
            asks: Vec::new(),
            has_room_to_draw: part.is_drawn_by_student(),
            lines: 0,
            worked: None,
        };
        if let Task::Open { points, .. } = part.task {
            let most = if view.has_room_to_draw { 2 } else { 12 };
            view.lines = (2..most).take_while(|&lines| Number::whole(lines - 2) <= points).count() + 2;
        }
        if let Some(solved) = &posed.solved {
            view.figure = markup.figure(solved, &Options { roomy: true, ..posed.figure_options() }, room);
        }
        view.asks = (0..posed.forms.len()).map(|index| AskView::new(posed, index, words, markup)).collect();
        view
    }
}

impl AskView {
    /// Leaves room for the longest answer that a tree of this shape could have.
    fn new(posed: &PosedPart, index: usize, words: Words<'_>, markup: &impl Markup) -> Self {
        let (ask, form, tree) = (&posed.part.asks()[index], &posed.forms[index], &*posed.solution().tree);
        let (lines, cells) = match form {
            Form::Number { .. } | Form::OneOf(_) | Form::Truth(_) | Form::Options(_) => (0, Vec::new()),
            Form::Order(order) => (order.offered().len().div_ceil(10).min(8), Vec::new()),
            Form::Condition { domain, .. } => (domain.names.len().div_ceil(4).min(4), Vec::new()),
            Form::Example { target, .. } => {
                let boxes = vec![SmallBox { label: String::new(), answer: None }];
                (
                    0,
                    target
                        .domain
                        .names
                        .iter()
                        .map(|name| NodeBoxes { name: name.clone(), boxes: boxes.clone() })
                        .collect(),
                )
            }
            Form::Ranges { .. } => (1, Vec::new()),
            Form::SomeOf(choices) | Form::Sequence(choices) => match choices.subject {
                Subject::Moves | Subject::Line | Subject::Path => (1, Vec::new()),
                Subject::Cuts => {
                    (tree.ids().filter(|&id| !tree.is_leaf(id)).count().div_ceil(6).clamp(1, 8), Vec::new())
                }
                _ => (choices.offered.len().div_ceil(12).min(8), Vec::new()),
            },
            Form::Table(table) => {
                let boxes = || {
                    words
                        .columns(table, tree)
                        .into_iter()
                        .map(|label| SmallBox { label, answer: None })
                        .collect()
                };
                (
                    0,
                    table
                        .nodes
                        .iter()
                        .map(|&node| NodeBoxes { name: words.translator.name(tree, node), boxes: boxes() })
                        .collect(),
                )
            }
        };
        let characters = match form {
            // The labels would tell of a tree that the student is to draw.
            Form::OneOf(choices) if !posed.part.is_drawn_by_student() => {
                choices.offered.iter().map(|&id| words.choice(tree, id).width()).max()
            }
            Form::Options(options) => options.takes_several.then_some(options.order.len().min(8) * 2),
            // This gives a statement a line to itself.
            Form::Truth(_) => Some(8),
            _ => None,
        };
        let label = words.translator.say_term(&posed.wordings[index].label);
        let lines = lines.max(usize::from(cells.is_empty() && label.width() > MAX_LABEL_BESIDE_BOX));
        let prose = |text| markup.prose(Passage::question(text));
        let options = form.options().map(|(letter, text)| OptionView { letter, text: prose(text) });
        Self {
            text: ask.details.text.as_ref().map(prose),
            options: options.collect(),
            characters: characters.unwrap_or(0),
            label,
            remark: ask.kind.how.map(|key| words.translator.ui(key)),
            points: words.say_number("points", ask.points),
            lines,
            cells,
            answer: None,
        }
    }
}
