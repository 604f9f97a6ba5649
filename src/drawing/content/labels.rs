//! The words in and around each node, in the reader's language.

use super::findings::{Finding, Findings};
use super::positions::{picture_of, remark};
use super::selection::Selection;
use crate::base::diagnostic::Text;
use crate::base::script;
use crate::drawing::model::theme::{LARGE_TEXT, SMALL_TEXT};
use crate::drawing::model::{Role, measure};
use crate::drawing::options::{Feature, View};
use crate::drawing::phrasebook::LabelKind;
use crate::engine::game::Picture;
use crate::engine::phrase::Phrase;
use crate::engine::search::{Bound, Value};
use crate::engine::tree::{Datum, Number, ROOT};

const NOTE_WIDTH: f64 = 110.0;
const MOVE_WIDTH: f64 = 96.0;

#[derive(Debug, Clone)]
pub struct LabelLine {
    pub text: String,
    pub role: Role,
    /// This is set where the words had to stay in another language than the reader's.
    pub language: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub struct NodeLabels {
    pub name: String,
    /// This is empty where names are hidden.
    pub shown_name: String,
    pub value: String,
    /// These give the move that leads here, and its probability.
    pub above: Vec<LabelLine>,
    /// These give the window, the estimate and a note.
    pub aside: Vec<LabelLine>,
    pub picture: Option<Picture>,
    /// These two leave room for whatever any step puts there.
    pub value_width: f64,
    pub aside_width: f64,
}

pub fn widest(lines: &[LabelLine]) -> f64 {
    lines.iter().map(|line| measure::width(&line.text, SMALL_TEXT)).fold(0.0, f64::max)
}

pub fn labels(selection: &Selection<'_>, findings: &Findings<'_>) -> Vec<NodeLabels> {
    selection.indices().map(|index| of_node(selection, index, &findings.nodes[index])).collect()
}

fn of_node(selection: &Selection<'_>, index: usize, finding: &Finding) -> NodeLabels {
    let (id, tree, words) = (selection.ids[index], selection.tree, selection.words);
    let plain = |text: String, role| LabelLine { text, role, language: None };
    let lines = |kind, written: &Text, room, role| {
        let label = words.author_label(kind, written);
        let line = move |text| LabelLine { text: isolated(text), role, language: label.language.clone() };
        measure::wrap(&label.text, room).into_iter().map(line)
    };

    let mut above = Vec::new();
    if let Some(label) = tree.move_label(id).filter(|_| index > 0 && selection.shows(Feature::Moves)) {
        above.extend(lines(LabelKind::Move, label, MOVE_WIDTH, Role::Move));
    }
    above.extend(
        tree.probability(id)
            .filter(|_| index > 0)
            .map(|probability| plain(selection.words.number(probability), Role::Probability)),
    );

    let mut window = changing_lines(selection, index, finding);
    if selection.options.view == View::Steps {
        window.resize(rows_for_steps(selection, index), String::new());
    }
    let annotation = selection.options.annotations.get(id).cloned().unwrap_or_default();
    window.extend(annotation.aside);
    let mut aside: Vec<LabelLine> = window.into_iter().map(|text| plain(text, Role::Window)).collect();
    aside.extend(remark(selection, index).map(|text| plain(isolated(text), Role::Remark)));
    let estimate = Value::of_estimate(tree, id).filter(|estimate| {
        index > 0
            && Some(estimate) != Value::of_leaf(tree, id).as_ref()
            && selection.shows(Feature::Estimates)
    });
    aside.extend(
        estimate.map(|it| plain(format!("≈ {}", it.write(|part| words.number(part))), Role::Estimate)),
    );
    if let Some(value) = selection
        .solution
        .true_value
        .filter(|_| id == ROOT && finding.reading.is_some() && !selection.options.view.is_question())
    {
        let text = words.phrase(Phrase::new("figure_true_value").with("value", value));
        aside.push(plain(isolated(text), Role::TrueValue));
    }
    if let Some(note) =
        tree.details(id).and_then(|details| details.note.as_ref()).filter(|_| selection.shows(Feature::Notes))
    {
        aside.extend(lines(LabelKind::Note, note, NOTE_WIDTH, Role::Note));
    }

    let (name, value) =
        (selection.name(id), annotation.value.unwrap_or_else(|| value_text(selection, index, finding)));
    NodeLabels {
        shown_name: if selection.shows(Feature::Names) { name.clone() } else { String::new() },
        name,
        value_width: measure::width(&value, LARGE_TEXT),
        aside_width: widest(&aside),
        value,
        above,
        aside,
        picture: selection.solved.position(id).map(|position| picture_of(position.as_ref(), words)),
    }
}

/// A figure runs left to right in every language, so right-to-left words carry their direction.
pub fn isolated(text: String) -> String {
    if text.chars().any(script::is_right_to_left) { format!("\u{2067}{text}\u{2069}") } else { text }
}

pub fn value_text(selection: &Selection<'_>, index: usize, finding: &Finding) -> String {
    if let Some(label) = selection.options.unknown(selection.ids[index]) {
        return label.to_owned();
    }
    let print = |number| selection.words.number(number);
    match holds_stats(selection, index) {
        true => finding.stats.map(|stats| stats.write(print)),
        false if !selection.solution.uses_leaves() && selection.options.view != View::Values => None,
        false if is_unfinished(selection, finding) => None,
        false => finding.reading.as_ref().map(|value| value.write_signed(print)),
    }
    .unwrap_or_default()
}

/// A search without cuts has no use for bounds, and is taught before them. So its steps leave a node
/// empty until it is done.
fn is_unfinished(selection: &Selection<'_>, finding: &Finding) -> bool {
    let is_moment = selection.options.view == View::Steps || selection.options.step.is_some();
    let mut readings = finding.reading.iter().flat_map(Value::parts);
    is_moment && !selection.solution.prunes() && readings.any(|reading| reading.bound != Bound::Exact)
}

/// Tells whether a node has its statistics in place of a value. A leaf keeps a value that rollouts may read,
/// and in practice a box fills the node.
fn holds_stats(selection: &Selection<'_>, index: usize) -> bool {
    let Selection { solution, options, .. } = selection;
    solution.samples()
        && !matches!(options.view, View::Values | View::Practice)
        && (!solution.uses_leaves() || selection.mover(index).is_some())
}

/// Counts the lines that the steps may write beside a node.
fn rows_for_steps(selection: &Selection<'_>, index: usize) -> usize {
    let (solution, id) = (selection.solution, selection.ids[index]);
    if solution.stats.contains_key(&id) {
        return usize::from(!holds_stats(selection, index)) + usize::from(id != ROOT);
    }
    // An earlier pass may visit a node that the last one skips.
    2 * usize::from(has_window(selection, index) && (solution.has_passes() || solution.visit(id).is_some()))
}

/// Returns the lines beside a node that change from step to step: its window, or its statistics and score.
pub fn changing_lines(selection: &Selection<'_>, index: usize, finding: &Finding) -> Vec<String> {
    let words = selection.words;
    let stats = finding.stats.filter(|_| !holds_stats(selection, index));
    let score = finding.score.map(|score| words.term(&Datum::Inexact(Number::near(score)).into()));
    let mut lines = window_lines(selection, index, finding);
    lines.extend(stats.map(|stats| stats.write(|number| words.number(number))).into_iter().chain(score));
    lines
}

fn has_window(selection: &Selection<'_>, index: usize) -> bool {
    selection.shows(Feature::Windows) && !selection.tree.is_leaf(selection.ids[index])
}

/// A finished search shows how each end of the window moved; a step shows where it stands.
fn window_lines(selection: &Selection<'_>, index: usize, finding: &Finding) -> Vec<String> {
    let Some((entry, now)) = finding.windows.filter(|_| has_window(selection, index)) else {
        return Vec::new();
    };
    let is_moment = selection.options.view == View::Steps || selection.options.step.is_some();
    // Without the mark, an arrow between two numbers in Arabic digits runs right to left.
    let arrow = if selection.words.is_right_to_left() { "\u{200e}→" } else { "→" };
    let line = |letter: char, entry: Number, now: Number| match entry == now || is_moment {
        true => format!("{letter} = {}", selection.words.number(now)),
        false => {
            format!("{letter} = {}{arrow}{}", selection.words.number(entry), selection.words.number(now))
        }
    };
    vec![line('α', entry.alpha, now.alpha), line('β', entry.beta, now.beta)]
}
