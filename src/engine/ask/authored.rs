//! The asks that an author words, and whose answers are the author's expressions.

use super::details::{AuthoredOption, Details};
use super::facts::Facts;
use super::kind::{About, AskKind, ask};
use crate::base::diagnostic::{Outcome, Text, collect_all, excerpt};
use crate::base::source::{Fields, Yaml};
use crate::engine::form::{Entry, Field, Form, OptionList};
use crate::engine::phrase::Phrase;
use crate::engine::tree::Datum;

const fn authored(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    // Nothing tells what the author's words are about, so every convention is stated.
    AskKind {
        about: About::Anything,
        breaks_ties: true,
        details: read_statement,
        hint: |_, _| Vec::new(),
        ..ask(word, form)
    }
}

pub const NUMBER: AskKind = authored("number", number);
pub const TRUE_FALSE: AskKind =
    authored("true_false", |facts| truth(facts, expression(facts)?).map(Form::Truth));
pub const CHOICE: AskKind = AskKind {
    details: read_choice,
    label: |facts| {
        Phrase::new(if facts.details.several { "exam_ask_choices" } else { "exam_ask_choice" }).into()
    },
    ..authored("choice", choice)
};

fn read_statement(fields: &mut Fields<'_>) -> Details {
    Details {
        text: fields.required("text", read_text),
        is: fields.required("is", Yaml::text),
        ..Details::default()
    }
}

fn read_choice(fields: &mut Fields<'_>) -> Details {
    Details {
        text: fields.required("text", read_text),
        options: fields.required("options", read_options).unwrap_or_default(),
        several: fields.optional("several", Yaml::bool).unwrap_or(false),
        shuffles: fields.optional("shuffle", Yaml::bool).unwrap_or(true),
        ..Details::default()
    }
}

fn read_text(yaml: Yaml<'_>) -> Outcome<Text> {
    let text = yaml.text()?;
    if text.text.is_empty() {
        text.place.fail("this `text` is empty", "write what the student reads")
    } else {
        Ok(text)
    }
}

fn read_options(yaml: Yaml<'_>) -> Outcome<Vec<AuthoredOption>> {
    let options = collect_all(yaml.items()?.into_iter().map(|item| {
        let mut fields = item.fields()?;
        let (text, right) = (fields.required("text", read_text), fields.required("right", Yaml::text));
        fields.finish_with(text.zip(right)).map(|(text, right)| AuthoredOption { text, right })
    }))?;
    if !(2..=OptionList::MAX_OPTIONS).contains(&options.len()) {
        return yaml.place().fail(
            format!("a choice has from 2 to {} options", OptionList::MAX_OPTIONS),
            "write each as `{text: …, right: …}`, or ask `true_false`",
        );
    }
    let repeats = |&(index, it): &(usize, &AuthoredOption)| {
        options[..index].iter().any(|other| other.text.text == it.text.text)
    };
    match options.iter().enumerate().find(repeats) {
        Some((_, option)) => option.text.place.fail("two options have this text", "reword or remove one"),
        None => Ok(options),
    }
}

fn expression<'a>(facts: &Facts<'a>) -> Outcome<&'a Text> {
    facts.details.is.as_ref().map_or_else(|| facts.place.fail("`is` is missing", "add `is: …`"), Ok)
}

fn mismatch<T>(expression: &Text, found: &Datum, wanted: &str, example: &str) -> Outcome<T> {
    expression.place.fail(
        format!(
            "`{}` gives {}, which isn't {wanted}",
            excerpt(&expression.text),
            excerpt(&found.to_string())
        ),
        format!("write {wanted}, or an expression such as `{example}`"),
    )
}

fn number(facts: &Facts<'_>) -> Outcome<Form> {
    let expression = expression(facts)?;
    match (facts.evaluate)(expression, facts.solution)? {
        Datum::Number(number) => Ok(Form::Number { field: Field::ANY, right: Entry::exact(number) }),
        other => mismatch(expression, &other, "a number", "t.value - t.nodes.B.exact"),
    }
}

fn truth(facts: &Facts<'_>, expression: &Text) -> Outcome<bool> {
    match (facts.evaluate)(expression, facts.solution)? {
        Datum::Bool(truth) => Ok(truth),
        other => mismatch(expression, &other, "true or false", "t.count.pruned > 2"),
    }
}

fn choice(facts: &Facts<'_>) -> Outcome<Form> {
    let Details { options, several, .. } = facts.details;
    let are_right = collect_all(options.iter().map(|option| truth(facts, &option.right)))?;
    let right: Vec<usize> = (0..options.len()).filter(|&index| are_right[index]).collect();
    if !several && right.len() != 1 {
        return facts.place.fail(
            format!("{} of these options are right, in at least one variant", right.len()),
            "make exactly one right whatever the tree, or add `several: true`",
        );
    }
    let texts = options.iter().map(|option| option.text.clone()).collect();
    Ok(Form::Options(OptionList {
        texts,
        order: (0..options.len()).collect(),
        right,
        takes_several: *several,
    }))
}
