//! A table with a row for each pass or iteration of a search.

use crate::base::diagnostic::Outcome;
use crate::base::escape::escape;
use crate::engine::phrase::Term;
use crate::engine::search::Solution;
use crate::engine::tree::{Datum, NodeId, Number};
use crate::text::translator::Translator;

const MAX_ROWS: usize = 200;
/// A pass that reads more leaves than this has only their number.
const MAX_LEAVES_LISTED: usize = 30;

/// Returns the headers and the rows, as HTML.
pub fn cells(solution: &Solution, translator: &Translator<'_>) -> Outcome<(Vec<String>, Vec<Vec<String>>)> {
    let (headers, rows) =
        if solution.samples() { iterations(solution) } else { passes(solution, translator)? };
    let cell = |parts: Vec<Term>| escape(&translator.say_term(&Term::Formula(parts)));
    let numbered = |(row, number): (Vec<Vec<Term>>, usize)| {
        [vec![number.into()]].into_iter().chain(row).map(cell).collect()
    };
    let mut rows: Vec<Vec<String>> = rows.into_iter().zip(1..).map(numbered).collect();
    rows.extend((solution.counts.rounds > MAX_ROWS).then(|| vec!["…".to_owned(); headers.len()]));
    Ok((headers.iter().map(|key| escape(&translator.ui(&format!("table_{key}")))).collect(), rows))
}

/// These are the keys of the headers, and for each row the parts of each cell after its number.
type Terms = (Vec<&'static str>, Vec<Vec<Vec<Term>>>);

fn passes(solution: &Solution, translator: &Translator<'_>) -> Outcome<Terms> {
    let (tree, deepens) = (&solution.tree, solution.settings.deepen);
    let mut rows = Vec::new();
    for (pass, number) in solution.passes().iter().zip(1..=MAX_ROWS) {
        let learnt =
            pass.returned.as_ref().map(|known| known.write_signed(|part| translator.locale.number(part)));
        let leaves = match pass.leaves.len() {
            count @ (0 | MAX_LEAVES_LISTED..) => vec![count.into()],
            _ => joined(pass.leaves.iter().map(|&id| vec![Term::node(tree, id)]), ", "),
        };
        let mut row = vec![leaves, vec![learnt.unwrap_or_default().into()]];
        if deepens {
            row.push(
                solution.after(number)?.best_move().map(|id| Term::node(tree, id)).into_iter().collect(),
            );
        }
        rows.push(row);
    }
    let headers = if deepens {
        vec!["depth", "read", "returned", "best_move"]
    } else {
        vec!["pass", "first_read", "returned"]
    };
    Ok((headers, rows))
}

fn iterations(solution: &Solution) -> Terms {
    let name = |id: NodeId| Term::node(&solution.tree, id);
    let score = |&(id, score): &(NodeId, f64)| {
        vec![name(id), ":\u{a0}".into(), Datum::Inexact(Number::near(score)).into()]
    };
    let rows = solution.iterations().iter().take(MAX_ROWS).map(|iteration| {
        vec![
            joined(iteration.scores.iter().map(score), "; "),
            joined(iteration.path.iter().map(|&id| vec![name(id)]), " → "),
            vec![iteration.result.into()],
        ]
    });
    (vec!["iteration", "scores", "path", "result"], rows.collect())
}

fn joined(items: impl Iterator<Item = Vec<Term>>, between: &str) -> Vec<Term> {
    items.collect::<Vec<_>>().join(&Term::from(between))
}
