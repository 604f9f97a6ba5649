//! The data and the interface texts that a page hands to its scripts.

use crate::text::expression::{self, Piece, Variables};
use crate::text::translator::{Translator, interface};
use serde::Serialize;
use std::collections::BTreeMap;

/// JSON that can stand inside a `<script>` element.
pub fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).unwrap_or_default().replace("<!", "\\u003c!").replace("</", "<\\/")
}

/// A script that hands over whole files by their URLs. Each is a template literal, since JSON would
/// escape the thousands of quotes in a figure.
pub fn files_script(files: &BTreeMap<String, String>) -> String {
    let mut script = String::from("document.currentScript.data = {\n");
    for (url, content) in files {
        let escapes = [('\\', "\\\\"), ('`', "\\`"), ('$', "\\$"), ('\r', "\\r")];
        let literal =
            escapes.iter().fold(content.clone(), |text, (sign, escape)| text.replace(*sign, escape));
        script.extend([&json(url), ": `", &literal, "`,\n"]);
    }
    script + "};\n"
}

/// The interface texts `{prefix}_{name}` by name, with `{node}` left where a script is to fill in
/// `{{ node }}`. `digits` has the page's ten.
pub fn texts(
    prefix: &str,
    names: &[&'static str],
    translator: &Translator<'_>,
) -> BTreeMap<&'static str, String> {
    let text = |name: &str| {
        let key = format!("{prefix}_{name}");
        let blanks =
            expression::pieces(&interface::entry(&key).english.text).filter_map(|piece| match piece {
                Piece::Expression(inside) => Some(inside.trim()),
                Piece::Text(_) => None,
            });
        let variables =
            blanks.fold(Variables::default(), |all, blank| all.with(blank, format!("{{{blank}}}")));
        // What fills a blank may be in the page's language, so it is left to find its own direction.
        translator.ui_with(&key, &variables).replace("\u{2066}{", "\u{2068}{")
    };
    let digits = (0..10_usize).map(|digit| translator.locale.number(digit.into())).collect();
    names.iter().map(|&name| (name, text(name))).chain([("digits", digits)]).collect()
}

/// Returns the texts of the controls that practice pages and online papers share.
pub fn control_texts(translator: &Translator<'_>) -> BTreeMap<&'static str, String> {
    let names = ["box", "cut", "no_x", "from", "to", "add_range", "unreadable", "unreadable_condition"];
    let mut texts = texts("practice", &names, translator);
    for word in ["every_x", "and", "or", "always", "never"] {
        texts.insert(word, translator.ui(&format!("exam_answer_{word}")));
    }
    texts
}
