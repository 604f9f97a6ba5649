//! Reads what was entered for any form.

use super::entered::{Entered, Unreadable};
use super::lexicon::{Lexicon, plain};
use super::nodes::NodeNames;
use super::vocabulary::{Vocabulary, Word};
use super::{cuts, ranges, rows};
use crate::base::diagnostic::excerpt;
use crate::engine::form::{Choice, Choices, Field, Form, OptionList, Response, Subject, Table};
use crate::engine::search::Bound;
use crate::engine::tree::{NodeId, Number, ROOT};

/// A longer answer is no answer, and would be slow to read.
const MAX_BYTES: usize = 60_000;

/// Returns `None` for a blank.
pub fn read(form: &Form, entered: &Entered, names: &NodeNames<'_>) -> Result<Option<Response>, Unreadable> {
    let text = plain(&entered.to_string());
    if text.len() > MAX_BYTES {
        return Err("it is far too long".to_owned());
    } else if text.is_empty() && !matches!(entered, Entered::Items(_)) {
        return Ok(None);
    }
    let is_none = text.is_empty() || names.vocabulary.word(&text) == Some(Word::None);
    if let (Form::SomeOf(_), Entered::Text(_)) = (form, entered) {
        names.refuse_spans(&text)?;
    }
    Ok(Some(match form {
        Form::Number { .. } | Form::Truth(_) | Form::Example { .. } if is_none => return Ok(None),
        Form::Number { right, .. } => {
            return Ok(
                rows::one_box(without_name(&text), Some(right), names.vocabulary)?.map(Response::Number)
            );
        }
        Form::Truth(_) => Response::Truth(match names.vocabulary.word(&text) {
            Some(Word::True) => true,
            Some(Word::False) => false,
            _ => return Err(format!("`{}` is neither true nor false", excerpt(&text))),
        }),
        Form::Example { target, .. } => Response::Values(values(names, entered, &target.domain.names)?),
        Form::Condition { .. } if is_none => return Ok(None),
        Form::Condition { domain, .. } => {
            Response::Condition(Vocabulary::condition(&names.vocabulary.in_english(&text), &domain.names)?)
        }
        Form::Ranges { .. } => Response::Ranges(match entered {
            Entered::Items(items) => {
                let each = items.iter().map(|item| ranges::read(&plain(item), names.vocabulary));
                each.collect::<Result<Vec<_>, _>>()?.concat()
            }
            _ => ranges::read(&text, names.vocabulary)?,
        }),
        Form::Options(_) if is_none => Response::Options(Vec::new()),
        Form::Options(options) => Response::Options(letters(names, &text, options)?),
        Form::Table(_) if is_none => Response::Table(Vec::new()),
        Form::Table(table) => boxes(names, entered, table)?,
        Form::Order(_) => Response::Choices(leaves(names, entered, is_none)?),
        Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices) => {
            Response::Choices(picks(names, entered, is_none, choices)?)
        }
    }))
}

/// Takes the name off `root = 4` or `B ≤ 2`.
fn without_name(text: &str) -> &str {
    let sign = text.find([':', '=', '<', '>', '≤', '≥']).filter(|_| text.starts_with(char::is_alphabetic));
    sign.map_or(text, |at| text[at..].trim_start_matches(':'))
}

/// Reads what is ticked on a page, or else the text as `typed` does. A node may be named "none".
fn nodes<'a>(
    names: &NodeNames<'a>,
    entered: &Entered,
    is_none: bool,
    typed: impl Fn(&NodeNames<'a>, &str) -> Result<Vec<NodeId>, Unreadable>,
) -> Result<Vec<NodeId>, Unreadable> {
    if let Entered::Items(items) = entered
        && let Ok(nodes) = items.iter().map(|item| names.find(item)).collect()
    {
        return Ok(nodes);
    }
    let text = plain(&entered.to_string());
    match typed(names, &text) {
        Ok(nodes) if !nodes.is_empty() => Ok(nodes),
        _ if is_none => Ok(Vec::new()),
        Ok(_) => Err(format!("`{}` names no node", excerpt(&text))),
        fault => fault,
    }
}

fn leaves(names: &NodeNames<'_>, entered: &Entered, is_none: bool) -> Result<Vec<Choice>, Unreadable> {
    let leaf = |node| match names.tree.is_leaf(node) {
        true => Ok(Choice::Node(node)),
        false => Err(format!("`{}` is no leaf", names.tree.name(node))),
    };
    nodes(names, entered, is_none, NodeNames::list)?.into_iter().map(leaf).collect()
}

fn picks(
    names: &NodeNames<'_>,
    entered: &Entered,
    is_none: bool,
    choices: &Choices,
) -> Result<Vec<Choice>, Unreadable> {
    let nodes = match choices.subject {
        Subject::Cuts if is_none || matches!(entered, Entered::Items(_)) => {
            return Ok(cuts::skipping(&nodes(names, entered, is_none, NodeNames::list)?, names.tree));
        }
        Subject::Cuts => return cuts::read(&plain(&entered.to_string()), names),
        Subject::ReadLeaves { .. } | Subject::Leaves => return leaves(names, entered, is_none),
        // To prune a branch is to prune its leaves.
        Subject::PrunedLeaves => (nodes(names, entered, is_none, NodeNames::list)?.into_iter())
            .flat_map(|top| names.tree.descendants(top).filter(|&id| names.tree.is_leaf(id)))
            .collect(),
        Subject::Moves => nodes(names, entered, is_none, NodeNames::moves)?,
        Subject::Line | Subject::Path => nodes(names, entered, is_none, NodeNames::line)?,
    };
    Ok(nodes.into_iter().map(Choice::Node).collect())
}

/// Reads letters, which need no separator.
fn letters(names: &NodeNames<'_>, text: &str, options: &OptionList) -> Result<Vec<usize>, Unreadable> {
    let english = names.vocabulary.in_english(text).replace(" and ", " ").replace(" or ", " ");
    let position = |c: char| {
        let is_it = |&position: &usize| OptionList::letter(position).starts_with(c.to_ascii_uppercase());
        (0..options.order.len()).find(is_it).ok_or_else(|| format!("`{c}` is no option's letter"))
    };
    let letters = english.chars().filter(|c| c.is_alphanumeric() || *c == '?');
    let positions: Vec<usize> = letters.map(position).collect::<Result<_, _>>()?;
    if positions.is_empty() { Err(format!("`{}` has no letter", excerpt(text))) } else { Ok(positions) }
}

fn boxes(names: &NodeNames<'_>, entered: &Entered, table: &Table) -> Result<Response, Unreadable> {
    let split = match rows::split(entered, &Lexicon::new(names.all())) {
        Err(_) if table.is_one_row => vec![(ROOT, vec![entered.to_string()])],
        split => split?,
    };
    let mut read = Vec::new();
    for (index, (node, boxes)) in split.iter().enumerate() {
        let name = || names.tree.name(*node);
        if !table.nodes.contains(node) {
            return Err(format!("the paper has no box for `{}`", name()));
        } else if split[..index].iter().any(|(earlier, _)| earlier == node) {
            return Err(format!("`{}` is given twice", name()));
        }
        let right = table.row(*node).map_or(&[][..], |row| &row.entries);
        let readings = rows::read(boxes, &table.columns, right, names.vocabulary);
        read.push((*node, readings.map_err(|fault| format!("at {}, {fault}", name()))?));
    }
    read.retain(|(_, readings)| !readings.is_empty());
    Ok(Response::Table(read))
}

/// Reads a value for each unknown, by name or in their order. Those that are left blank are left out.
fn values(names: &NodeNames<'_>, entered: &Entered, unknowns: &[String]) -> Result<Vec<Number>, Unreadable> {
    let read = |boxes: &[String], count| rows::read(boxes, &vec![Field::ANY; count], &[], names.vocabulary);
    let readings = match rows::split(entered, &Lexicon::new(unknowns.iter().zip(0..))) {
        Err(fault) => read(&[entered.to_string()], unknowns.len()).map_err(|_| fault)?,
        Ok(mut rows) => {
            rows.sort();
            if let Some(pair) = rows.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                return Err(format!("`{}` is given twice", unknowns[pair[0].0]));
            }
            rows.iter().map(|(_, boxes)| read(boxes, 1)).collect::<Result<Vec<_>, _>>()?.concat()
        }
    };
    match readings.iter().all(|reading| reading.bound == Bound::Exact) {
        true => Ok(readings.iter().map(|reading| reading.number).collect()),
        false => Err("an example gives numbers, and this gives a range".to_owned()),
    }
}
