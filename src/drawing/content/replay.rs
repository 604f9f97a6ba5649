//! A search's steps as a figure tells them.

use super::findings::Findings;
use super::labels::{NodeLabels, changing_lines, value_text};
use super::playback::Playback;
use super::selection::Selection;
use crate::base::diagnostic::Outcome;
use crate::drawing::model::theme::{LARGE_TEXT, SMALL_TEXT};
use crate::drawing::model::{NodeState, measure};
use crate::drawing::options::StepChoice;
use crate::engine::problem::Placed;
use crate::engine::search::{Event, EventKind};

const MAX_ROUNDS: usize = 1000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum StepKind {
    #[default]
    Plain,
    Cut,
    /// The finished figure has no mark for a cut that a later pass doesn't make.
    UnmarkedCut,
    /// A pass starts afresh, with no cuts.
    Restart,
}

/// A replay step tells what one event changes. The first is the figure before the search, and lists
/// every node.
#[derive(Debug, Clone, Default)]
pub struct ReplayStep {
    pub kind: StepKind,
    pub node: String,
    /// These two are empty in a search that has no windows.
    pub alpha: String,
    pub beta: String,
    pub sentence: String,
    pub changes: Vec<NodeChange>,
}

#[derive(Debug, Clone)]
pub struct NodeChange {
    /// This is the node's place among the drawing's nodes.
    pub index: usize,
    pub state: NodeState,
    pub value: String,
    /// These are the lines beside it, such as α and β, where they are drawn.
    pub window: Vec<String>,
}

/// Returns the events up to the chosen one, and that one.
fn steps_until<'a>(selection: &Selection<'a>, choice: &Placed<StepChoice>) -> Outcome<&'a [Event]> {
    let steps = selection.solution.steps();
    let count = match &choice.value {
        StepChoice::Number(number) if *number <= steps.len() => *number,
        StepChoice::Number(number) => {
            let message = format!("there is no step {number}: this search has {}", steps.len());
            return choice.place.fail(
                message,
                "`plybook solve FILE --trace` lists them; `step: {cut: B}` survives an edited leaf",
            );
        }
        StepChoice::Cut(name) => {
            let node = selection.tree.resolve(name)?;
            let found = steps.iter().position(|step| step.cut().is_some() && step.node == node);
            let cutting: Vec<String> =
                selection.solution.cuts().iter().take(20).map(|cut| selection.tree.name(cut.node)).collect();
            let hint = if cutting.is_empty() {
                "this search makes no cuts".to_owned()
            } else {
                format!("these nodes do: {}", cutting.join(", "))
            };
            found.ok_or_else(|| name.place.error(format!("`{}` makes no cut", name.text), hint))? + 1
        }
    };
    Ok(&steps[..count])
}

/// Yields the findings for each of the steps that [`replay`] lists.
pub fn findings_by_step<'a>(selection: &'a Selection<'a>) -> impl Iterator<Item = Findings<'a>> {
    let mut replay = Playback::new(selection);
    let before = replay.findings.clone();
    std::iter::once(before).chain(selection.solution.steps().iter().filter_map(move |step| {
        replay.apply(step);
        selection.index_of(step.node).map(|_| replay.findings.clone())
    }))
}

/// Returns the findings just after one step.
pub fn frozen<'a>(selection: &Selection<'a>, choice: &Placed<StepChoice>) -> Outcome<Findings<'a>> {
    let mut replay = Playback::new(selection);
    steps_until(selection, choice)?.iter().for_each(|step| drop(replay.apply(step)));
    Ok(replay.findings)
}

/// `step` counts through the whole search, and a replay only through the drawn subtree.
pub fn first_step(selection: &Selection<'_>) -> Outcome<usize> {
    let Some(choice) = &selection.options.step else { return Ok(0) };
    Ok(steps_until(selection, choice)?.iter().filter(|step| selection.index_of(step.node).is_some()).count())
}

/// Returns the figure before the search, and then each step that happens inside the drawn subtree.
pub fn replay(selection: &Selection<'_>) -> Outcome<Vec<ReplayStep>> {
    if selection.solution.counts.rounds > MAX_ROUNDS {
        return selection.options.place.fail(
            format!(
                "this search runs {} times, and steps can show {MAX_ROUNDS}",
                selection.solution.counts.rounds
            ),
            "add `stop_after: 10`, or use `view: pruning`",
        );
    }
    let mut replay = Playback::new(selection);
    let mut steps =
        vec![ReplayStep { changes: changes(&replay, selection.indices()), ..ReplayStep::default() }];
    let end =
        |end| if selection.solution.has_windows() { selection.words.number(end) } else { String::new() };
    for step in selection.solution.steps() {
        let index = selection.index_of(step.node);
        let known_before = index.and_then(|index| replay.findings.nodes[index].reading.clone());
        let touched = replay.apply(step);
        if index.is_some() {
            let sentence =
                selection.words.phrase(selection.solution.explain_step(step, known_before.as_ref()));
            steps.push(ReplayStep {
                kind: match step.cut() {
                    Some(cut) if selection.solution.cuts().contains(cut) => StepKind::Cut,
                    Some(_) => StepKind::UnmarkedCut,
                    None if step.kind == EventKind::Pass => StepKind::Restart,
                    None => StepKind::Plain,
                },
                node: selection.name(step.node),
                alpha: end(step.window.alpha),
                beta: end(step.window.beta),
                sentence,
                changes: changes(&replay, touched),
            });
        }
    }
    if steps.len() == 1 {
        return selection.options.place.fail(
            "the search never reaches this subtree, so it has no steps",
            "use `view: pruning`, or another `from`",
        );
    }
    Ok(steps)
}

fn changes(playback: &Playback<'_, '_>, touched: impl IntoIterator<Item = usize>) -> Vec<NodeChange> {
    let change = |index: usize| {
        let finding = &playback.findings.nodes[index];
        NodeChange {
            index,
            state: finding.state,
            value: value_text(playback.selection, index, finding),
            window: changing_lines(playback.selection, index, finding),
        }
    };
    touched.into_iter().map(change).collect()
}

/// Widens each node's room to hold whatever any step puts there, so that nothing moves.
pub fn make_room_for_steps(labels: &mut [NodeLabels], steps: &[ReplayStep]) {
    for change in steps.iter().flat_map(|step| &step.changes) {
        let labels = &mut labels[change.index];
        let window_widths = change.window.iter().map(|line| measure::width(line, SMALL_TEXT));
        labels.value_width = labels.value_width.max(measure::width(&change.value, LARGE_TEXT));
        labels.aside_width = window_widths.fold(labels.aside_width, f64::max);
    }
}
