//! The asks about letters and blank leaves.

use super::comparisons;
use super::details::Details;
use super::facts::Facts;
use super::kind::{About, AskKind, Basis, ask};
use crate::base::diagnostic::Outcome;
use crate::base::source::{Fields, Yaml};
use crate::engine::form::{Form, Subject};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::unknown::{Condition, Goal, Target, TooHard};
use std::sync::Arc;

const fn about_letters(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind {
        about: About::Letters,
        basis: Basis::Visits,
        label,
        details: read_given,
        hint: |_, _| vec![Phrase::new("practice_hint_letters")],
        ..ask(word, form)
    }
}

const fn about_goal(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind { details: read_goal, working: |facts, _| working(facts, |_| None), ..about_letters(word, form) }
}

pub const CONDITION: AskKind =
    AskKind { how: Some("exam_how_condition"), ..about_goal("condition", condition) };
pub const POSSIBLE: AskKind = AskKind {
    how: Some("exam_how_truth"),
    working: |facts, _| working(facts, |it| verdict(it, &it.condition, ["working_example", "working_never"])),
    ..about_goal("possible", |facts| Ok(Form::Truth(allows(facts, |goal| goal.clone())?)))
};
pub const CERTAIN: AskKind = AskKind {
    how: Some("exam_how_truth"),
    working: |facts, _| {
        working(facts, |it| verdict(it, &!&it.condition, ["working_counterexample", "working_always"]))
    },
    ..about_goal("certain", |facts| Ok(Form::Truth(!allows(facts, |goal| !goal)?)))
};
pub const EXAMPLE: AskKind = AskKind {
    working: |facts, _| working(facts, every_example),
    has_slips: false,
    ..about_goal("example", example)
};
pub const PRUNABLE_LEAVES: AskKind = AskKind {
    how: Some("exam_how_pruned_leaves"),
    working: |facts, _| {
        facts.symbolic.map_or(Vec::new(), |it| comparisons::of_goal(it, &Goal::SomePruning, facts.unknowns()))
    },
    ..about_letters("prunable_leaves", prunable_leaves)
};
pub const FEWEST: AskKind = AskKind {
    working: |facts, _| working(facts, |it| verdict(it, &it.condition, ["working_example", "working_never"])),
    ..about_letters("count.fewest", fewest)
};

fn read_given(fields: &mut Fields<'_>) -> Details {
    Details { given: fields.optional("given", Yaml::text), ..Details::default() }
}

fn read_goal(fields: &mut Fields<'_>) -> Details {
    Details { goal: fields.required("goal", Goal::read), ..read_given(fields) }
}

/// Says what is asked, after what this ask alone assumes.
fn label(facts: &Facts<'_>) -> Term {
    let mut label = facts.label();
    label.values.extend(facts.details.goal.iter().map(|goal| ("goal", goal.clause().into())));
    let given = facts.hidden.letters().zip(facts.details.given.as_ref());
    match given
        .and_then(|(it, given)| Some(it.domain.assumption("exam_ask_given", &it.domain.read(given).ok()?)))
    {
        Some(assumption) => Term::Run(vec![assumption.into(), " ".into(), label.into()]),
        None => label.into(),
    }
}

fn within_limit<T>(facts: &Facts<'_>, result: Result<T, TooHard>) -> Outcome<T> {
    result.or_else(|TooHard| {
        facts.place.fail(
            format!("`{}` is past the limit of what can be worked out exactly", facts.word),
            "use fewer unknowns, a smaller tree or smaller numbers",
        )
    })
}

/// Works out the ask's goal. One without a goal of its own is about the most pruning.
fn target(facts: &Facts<'_>) -> Outcome<Target> {
    let (search, domain) = facts.lettered()?;
    let goal =
        facts.details.goal.as_ref().map_or(Ok(Goal::MostPruning), |goal| goal.resolve(&search.tree))?;
    within_limit(facts, Target::new(Arc::clone(search), domain, goal))
}

fn condition(facts: &Facts<'_>) -> Outcome<Form> {
    let Target { domain, condition, .. } = target(facts)?;
    Ok(Form::Condition { right: within_limit(facts, domain.shorten(&condition))?, domain })
}

fn allows(facts: &Facts<'_>, of_goal: fn(&Condition) -> Condition) -> Outcome<bool> {
    let target = target(facts)?;
    within_limit(facts, target.domain.allows(&of_goal(&target.condition)))
}

fn example(facts: &Facts<'_>) -> Outcome<Form> {
    let target = target(facts)?;
    match within_limit(facts, target.domain.example(&target.condition))? {
        Some(right) => Ok(Form::Example { target: Arc::new(target), right }),
        None => {
            facts.place.fail("no values meet this goal, so there is no example", "ask `possible` instead")
        }
    }
}

fn prunable_leaves(facts: &Facts<'_>) -> Outcome<Form> {
    let (search, domain) = facts.lettered()?;
    let leaves = within_limit(facts, search.prunable_leaves(&domain))?;
    Ok(Form::SomeOf(facts.leaves(Subject::Leaves, leaves.into_iter())))
}

fn fewest(facts: &Facts<'_>) -> Outcome<Form> {
    let (search, domain) = facts.lettered()?;
    facts.count(within_limit(facts, search.fewest_read(&domain))?)
}

/// Shows the comparisons behind the goal, and then what `conclude` makes of them.
fn working(facts: &Facts<'_>, conclude: fn(&Target) -> Option<Phrase>) -> Vec<Phrase> {
    let Ok(target) = target(facts) else { return Vec::new() };
    let mut phrases = comparisons::of_goal(&target.search, &target.goal, &target.domain.names);
    phrases.extend(target.fewest.map(|fewest| Phrase::new("working_fewest").with("n", fewest)));
    phrases.extend(conclude(&target));
    phrases
}

/// Gives values that meet a condition, or else says that there are none.
fn verdict(target: &Target, condition: &Condition, [found, none]: [&'static str; 2]) -> Option<Phrase> {
    let values: Option<Term> = target.domain.example(condition).ok()?.map(|it| target.domain.assignment(&it));
    Some(values.map_or(Phrase::new(none), |values| Phrase::new(found).with("values", values)))
}

/// Tells a marker which other values are right.
fn every_example(Target { domain, condition, .. }: &Target) -> Option<Phrase> {
    Some(
        Phrase::new("working_every_example")
            .with("condition", domain.shorten(condition).ok()?.to_term(&domain.names)),
    )
}
