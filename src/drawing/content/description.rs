//! A figure in words, for a reader who can't see it. It tells what the figure shows, and no more.

use super::selection::Selection;
use super::tree_content::TreeContent;
use crate::drawing::model::NodeState;
use crate::drawing::options::View;
use crate::drawing::phrasebook::LabelKind;
use crate::engine::phrase::Phrase;
use crate::engine::search::{Bound, Value};

pub fn title(selection: &Selection<'_>) -> String {
    let words = selection.words;
    match &selection.solved.problem.title {
        Some(title) => words.author_label(LabelKind::Title, title).text,
        None if selection.options.view == View::Board => words.phrase(Phrase::new("figure_position")),
        None => {
            let leaves = selection.ids.iter().filter(|&&id| selection.tree.is_leaf(id)).count();
            words.phrase(Phrase::new("figure_tree").with("leaves", leaves))
        }
    }
}

/// Says one sentence for each inner node: `B (MIN): B1 = 2; B2 = −5 (never read).`
pub fn describe(content: &TreeContent<'_>) -> String {
    let TreeContent { selection, findings, labels, players } = content;
    let remarks_on_states: Vec<(NodeState, String)> = [
        (NodeState::Pruned, "figure_unread"),
        (NodeState::Dropped, "figure_dropped"),
        (NodeState::Best, content.best_line_key()),
    ]
    .into_iter()
    .filter(|&(state, _)| findings.has_state(state))
    .map(|(state, key)| (state, selection.words.phrase(Phrase::new(key))))
    .collect();

    let node = |words: &mut String, index: usize| {
        let (finding, labels) = (&findings.nodes[index], &labels[index]);
        *words += &labels.name;
        if !labels.value.is_empty() {
            let reading = finding.reading.as_ref().and_then(Value::single);
            *words += if reading.is_some_and(|reading| reading.bound != Bound::Exact) { " " } else { " = " };
            *words += &labels.value;
        }
        let position = labels.picture.as_ref().map(|picture| picture.to_text());
        let remarks: Vec<&str> = (labels.above.iter().chain(&labels.aside).map(|line| line.text.as_str()))
            .chain(position.as_deref())
            .chain(remarks_on_states.iter().filter(|it| it.0 == finding.state).map(|it| it.1.as_str()))
            .filter(|remark| !remark.is_empty())
            .collect();
        if !remarks.is_empty() {
            words.extend([" (", &remarks.join(", "), ")"]);
        }
    };
    let mut sentences = String::new();
    node(&mut sentences, 0);
    for index in selection.indices().filter(|&index| !selection.children[index].is_empty()) {
        let player = players.iter().find(|it| Some(it.0) == selection.mover(index)).map_or("", |it| &it.1);
        sentences.extend([". ", &labels[index].name, " (", player, ")"]);
        for (place, child) in selection.children[index].clone().enumerate() {
            sentences += if place == 0 { ": " } else { "; " };
            node(&mut sentences, child);
        }
    }
    sentences + "."
}
