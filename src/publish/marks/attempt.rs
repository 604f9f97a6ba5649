//! Draws a student's answers on their tree, and the right ones beside them.

use super::fault::FirstFault;
use super::score::Scored;
use crate::base::diagnostic::Text;
use crate::drawing::{self, Annotation, Feature, NodeState, Options, View, svg};
use crate::engine::form::{Choice, Field, Form, Response, Subject, Table};
use crate::engine::search::Reading;
use crate::engine::tree::{NodeId, Tree};
use crate::publish::exercise::Words;
use crate::worksheet::PosedPart;
use serde::Serialize;

#[derive(Serialize)]
pub struct AttemptFigure {
    svg: String,
    width: f64,
    legend: Vec<svg::LegendItem>,
}

/// Draws a part's tree. Feedback speaks of nodes by name, even where the paper hides them.
pub fn draw(posed: &PosedPart, mut options: Options, words: Words<'_>) -> Option<AttemptFigure> {
    options.features.push((Feature::Names, true));
    let figure = words.translator.keep(drawing::draw(posed.solved.as_ref()?, &options, words.translator))?;
    let (svg, legend) = (svg::inline(&figure.drawing), svg::legend(&figure.legend.entries));
    Some(AttemptFigure { svg, width: figure.drawing.width.round(), legend })
}

/// Draws as many answers as fit on one tree, the first mistake's before the rest, unless none of those is wrong.
pub fn comparison(
    posed: &PosedPart,
    answers: &[Scored<'_>],
    first: Option<&FirstFault>,
    words: Words<'_>,
) -> Option<[AttemptFigure; 2]> {
    let (tree, asks) = (&posed.solution().tree, 0..answers.len());
    let is_wrong = |ask: &usize| answers[*ask].wrong().is_some();
    let mut drawn: Vec<(usize, Space, &Response)> = Vec::new();
    for ask in first.map(|fault| fault.ask).into_iter().chain(asks.clone().filter(is_wrong)).chain(asks) {
        if let Some((response, _)) = &answers[ask].read
            && let Some(space) = Space::of(&posed.forms[ask])
            && drawn.iter().all(|(_, taken, _)| *taken != space)
        {
            drawn.push((ask, space, response));
        }
    }
    drawn.iter().find(|(ask, ..)| is_wrong(ask))?;
    let halo = first.map(|fault| Text { text: tree.name(fault.node), place: posed.part.place.clone() });
    let side = |shows_key: bool| {
        let shown = drawn.iter().map(|&(ask, _, given)| {
            let form = &posed.forms[ask];
            (form, if shows_key { form.key() } else { given.clone() })
        });
        let (annotations, highlight) = (annotate(shown, tree, words), Vec::from_iter(halo.clone()));
        draw(posed, Options { view: View::Tree, annotations, highlight, ..posed.figure_options() }, words)
    };
    Some([side(false)?, side(true)?])
}

/// The room on a tree that an answer takes. Two answers that need the same can't be drawn together.
#[derive(Clone, Copy, PartialEq)]
enum Space {
    Inside,
    Beside,
    Skipped,
    Chosen,
}

impl Space {
    fn of(form: &Form) -> Option<Self> {
        match form {
            Form::Table(table) if table.columns.len() == 1 || table.has_payoffs() => Some(Self::Inside),
            Form::Table(_) => Some(Self::Beside),
            Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices) => match choices.subject {
                Subject::Moves | Subject::Line | Subject::Path => Some(Self::Chosen),
                Subject::Cuts | Subject::PrunedLeaves | Subject::ReadLeaves { .. } => Some(Self::Skipped),
                Subject::Leaves => None,
            },
            _ => None,
        }
    }
}

/// Returns an annotation for each node of the tree.
fn annotate<'a>(
    answers: impl Iterator<Item = (&'a Form, Response)>,
    tree: &Tree,
    words: Words<'_>,
) -> Vec<Annotation> {
    let mut nodes = vec![Annotation::default(); tree.ids().len()];
    for (form, response) in answers {
        match (form, response) {
            (Form::Table(table), Response::Table(rows)) => {
                rows.iter().for_each(|(node, readings)| write_row(&mut nodes[*node], table, readings, words));
            }
            (Form::SomeOf(choices), Response::Choices(given)) if Space::of(form) == Some(Space::Skipped) => {
                let ticked: Vec<NodeId> = given.iter().flat_map(Choice::ticks).copied().collect();
                let is_inverse = matches!(choices.subject, Subject::ReadLeaves { .. });
                // Children come after their parents, so this goes from the leaves up.
                for id in tree.ids().rev() {
                    let is_skipped = match tree.is_leaf(id) {
                        true => tree.lineage(id).any(|above| ticked.contains(&above)) != is_inverse,
                        false => tree.children(id).all(|child| nodes[child].state == NodeState::Pruned),
                    };
                    if is_skipped {
                        nodes[id].state = NodeState::Pruned;
                    }
                }
            }
            (_, Response::Choices(given)) => {
                for choice in given {
                    let state = &mut nodes[choice.node()].state;
                    *state = if *state == NodeState::Pruned { *state } else { NodeState::Best };
                }
            }
            _ => {}
        }
    }
    nodes
}

fn write_row(node: &mut Annotation, table: &Table, readings: &[Reading], words: Words<'_>) {
    let boxes = words.boxes(table, readings);
    if table.columns.len() == 1 || table.has_payoffs() {
        node.value = Some(boxes);
    } else {
        let line =
            |(field, &reading): (&Field, _)| format!("{} = {}", field.label, words.in_field(field, reading));
        let is_whole = readings.len() == table.columns.len();
        node.aside =
            if is_whole { table.columns.iter().zip(readings).map(line).collect() } else { vec![boxes] };
    }
}
