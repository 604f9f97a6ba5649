//! Writes labels as TeX that sets them as they were written.
//!
//! Latin text takes the document's own sans-serif font, under any engine. Other scripts need LuaLaTeX,
//! which can load a font by its name without any package.

use super::escape::{escape, is_latin, symbol};
use crate::drawing::formats::runs::{
    EMOJI_FONTS, SYMBOL_FONTS, TextRun, makes_emoji, noto_family, runs, script_of,
};
use std::collections::BTreeMap;
use unicode_script::Script;

const SCRIPT_COMMAND: &str = r#"\ifdefined\directlua\else\errmessage{This figure has text that needs LuaLaTeX}\fi
% Sets #4 in the font #1, the script #2 and the direction #3.
\providecommand\plyscript[4]{\mbox{\IfFontSeriesContextTF{bf}{\def\plyweight{/B}}{\def\plyweight{}}%
  \font\plyface="name:#1\plyweight:mode=harf;script=#2" at \csname f@size\endcsname pt
  \plyface\textdir #3\relax#4}}%
"#;

const SYMBOLS_COMMAND: &str = r"\plyCommonFont";

/// What a run needs a font of its own for.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    Script(Script),
    Emoji,
}

/// A TeX text writer notes which fonts its labels have needed.
#[derive(Default)]
pub struct TexText {
    /// Each font's family is listed by the command that holds it.
    fonts: BTreeMap<String, String>,
}

impl TexText {
    pub fn label(&mut self, label: &str, language: &str) -> String {
        let face = |c: char, is_emoji| match is_emoji {
            true => Some(Face::Emoji),
            false => (!is_latin(c) && symbol(c).is_none()).then(|| Face::Script(script_of(c))),
        };
        runs(label, face).iter().map(|run| self.run(run, language)).collect()
    }

    fn run(&mut self, run: &TextRun<Option<Face>>, language: &str) -> String {
        let Some(face) = run.font else {
            // Only punctuation is both Latin and right to left, and TeX doesn't mirror it.
            let mirrored = || run.text.chars().rev().map(mirror).collect();
            return escape_label(&if run.is_right_to_left { mirrored() } else { run.text.clone() });
        };
        let (name, family, mut tag) = match face {
            Face::Emoji => ("Emoji", EMOJI_FONTS[0].to_owned(), "dflt".to_owned()),
            Face::Script(script) => {
                (script.full_name(), noto_family(script, language), script.short_name().to_lowercase())
            }
        };
        let command = format!("\\ply{}Font", name.replace('_', ""));
        if command == SYMBOLS_COMMAND {
            tag += ";fallback=plysymbols";
        }
        self.fonts.entry(command.clone()).or_insert(family);
        let direction = if run.is_right_to_left { "TRT" } else { "TLT" };
        format!("\\plyscript{{{command}}}{{{tag}}}{{{direction}}}{{{}}}", escape_label(&run.text))
    }

    /// Returns what must be defined before the labels written so far.
    pub fn definitions(&self) -> String {
        if self.fonts.is_empty() {
            return String::new();
        }
        let fonts =
            self.fonts.iter().map(|(command, family)| format!("\\providecommand{command}{{{family}}}%\n"));
        let fallback = self.fonts.contains_key(SYMBOLS_COMMAND).then(|| {
            let families = SYMBOL_FONTS.map(|family| format!("\"{family}:mode=harf\"")).join(", ");
            format!("\\directlua{{luaotfload.add_fallback(\"plysymbols\", {{{families}}})}}%\n")
        });
        std::iter::once(SCRIPT_COMMAND.to_owned()).chain(fonts).chain(fallback).collect()
    }
}

fn mirror(c: char) -> char {
    const PAIRS: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];
    PAIRS
        .iter()
        .find(|pair| pair.contains(&c))
        .map_or(c, |&[open, close]| if c == open { close } else { open })
}

fn escape_label(text: &str) -> String {
    // TeX's signs are wider than those that the layout made room for, so their spaces are thin.
    let thin = ["≤ ", "≥ ", "≈ ", " = "]
        .iter()
        .fold(text.to_owned(), |text, sign| text.replace(sign, &sign.replace(' ', "\u{2009}")));
    escape(&thin)
}

/// Returns the family of the font for a character that isn't Latin, and the tag of its script.
pub fn font_for(c: char, language: &str) -> (String, String) {
    // The older emoji, such as ticks and stars, are in the symbol fonts too.
    if makes_emoji(c) && c >= '\u{1f000}' {
        return (EMOJI_FONTS[0].to_owned(), "dflt".to_owned());
    }
    let script = script_of(c);
    (noto_family(script, language), script.short_name().to_lowercase())
}
