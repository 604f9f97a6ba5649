//! Finds the first node at which a student's answers to one part go wrong, and says why.

use super::score::Scored;
use crate::engine::ask::hints;
use crate::engine::form::{Form, Moment, Subject, Trap, Verdict};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::Solution;
use crate::engine::tree::{NodeId, ROOT};
use crate::worksheet::PosedPart;

pub struct FirstFault {
    /// The index of the ask that shows it.
    pub ask: usize,
    pub node: NodeId,
    verdict: Verdict,
    /// The nodes of all that ask's wrong entries.
    wrong: Vec<NodeId>,
}

/// Finds the wrong entry that the search settles first.
pub fn first_fault(posed: &PosedPart, answers: &[Scored<'_>]) -> Option<FirstFault> {
    let mut faults = Vec::new();
    for (ask, answer) in answers.iter().enumerate().filter(|(_, it)| !it.column.is_void) {
        let reasons = answer.wrong().into_iter().flat_map(|(_, mark)| &mark.reasons);
        let wrong =
            reasons.filter(|(_, verdict)| !matches!(verdict, Verdict::Right | Verdict::FollowsThrough));
        faults.extend(wrong.map(|&(node, verdict)| (ask, node, verdict)));
    }
    let tour = if faults.is_empty() { Vec::new() } else { tour(posed.solution()) };
    let &(ask, node, verdict) = faults.iter().min_by_key(|&&(ask, node, _)| {
        let form = &posed.forms[ask];
        let moment = match form {
            Form::Table(table) => table.moment,
            _ if subject(form) == Some(&Subject::Cuts) => Moment::Exit,
            _ => Moment::Entry,
        };
        // A wrong cut spoils what its node returns, so it comes first.
        (tour.iter().position(|&step| step == (node, moment)), matches!(form, Form::Table(_)))
    })?;
    let wrong = faults.iter().filter(|fault| fault.0 == ask).map(|fault| fault.1).collect();
    Some(FirstFault { ask, node, verdict, wrong })
}

/// Enters and leaves every node in search order, pruned or not.
fn tour(solution: &Solution) -> Vec<(NodeId, Moment)> {
    let (mut tour, mut waiting) = (Vec::new(), vec![(ROOT, Moment::Entry)]);
    while let Some((node, moment)) = waiting.pop() {
        tour.push((node, moment));
        if moment == Moment::Entry {
            let searched = solution.children(node);
            let dropped = Vec::from_iter(solution.tree.children(node).filter(|id| !searched.contains(id)));
            waiting.push((node, Moment::Exit));
            waiting.extend(searched.into_iter().chain(dropped).rev().map(|child| (child, Moment::Entry)));
        }
    }
    tour
}

fn subject(form: &Form) -> Option<&Subject> {
    if let Form::SomeOf(choices) = form { Some(&choices.subject) } else { None }
}

impl FirstFault {
    pub fn explain(&self, posed: &PosedPart) -> Vec<Phrase> {
        let (solution, form) = (posed.solution(), &posed.forms[self.ask]);
        let say = |key| Phrase::new(key).with("node", Term::node(&solution.tree, self.node));
        let is_about_cuts = subject(form) == Some(&Subject::Cuts);
        let what = match self.verdict {
            Verdict::Missing if is_about_cuts => Some("marks_missing_cut"),
            Verdict::Extra if is_about_cuts => Some("marks_extra_cut"),
            Verdict::Missing => Some("marks_missing"),
            Verdict::Extra => Some("marks_extra"),
            Verdict::WrongSign => Some("marks_wrong_sign"),
            Verdict::Trapped(Trap::BoundAsValue) => Some("practice_bound_as_value"),
            Verdict::Trapped(Trap::ValueUnseen) => Some("practice_value_unseen"),
            Verdict::Wrong | Verdict::Right | Verdict::FollowsThrough => None,
        };
        let opening = ["practice_wrong_node"].into_iter().chain(what).map(say);
        opening.chain(self.hint(posed).unwrap_or_default()).collect()
    }

    fn hint(&self, posed: &PosedPart) -> Option<Vec<Phrase>> {
        let (solution, ask, form) = (posed.solution(), &posed.part.asks()[self.ask], &posed.forms[self.ask]);
        // The search at hand is then not the one that was asked about.
        (ask.round.is_none() && posed.hidden.is_nothing()).then_some(())?;
        let tree = &solution.tree;
        match (subject(form), self.verdict) {
            (Some(Subject::Cuts), Verdict::Missing) => {
                let cut = solution.cuts().iter().find(|cut| cut.node == self.node)?;
                Some(hints::search(solution, *cut.skipped.first()?))
            }
            (Some(Subject::Cuts), _) => {
                hints::false_cut(solution, self.node).or(Some(hints::search(solution, self.node)))
            }
            (Some(Subject::PrunedLeaves), Verdict::Extra)
            | (Some(Subject::ReadLeaves { .. }), Verdict::Missing) => {
                // The student's cut lies at the nearest node under which they still read a leaf.
                let is_read =
                    |id| tree.is_leaf(id) && solution.visit(id).is_some() != self.wrong.contains(&id);
                let cutter = tree.lineage(self.node).find(|&above| tree.descendants(above).any(is_read));
                hints::false_cut(solution, cutter.unwrap_or(ROOT))
            }
            _ => Some((ask.kind.hint)(solution, self.node)),
        }
    }
}
