//! Finds the engine, the packages and the fonts that some LaTeX needs.

use crate::base::script;
use crate::drawing::tikz;
use crate::text::locale::Locale;
use crate::text::maths;
use std::collections::BTreeSet;

const FORMULA_MARKS: &[&str] =
    &["\\(", "\\[", "\\plyformula", "\\begin{align", "\\begin{gather", "\\begin{multline"];
/// Each of these packages is loaded if the LaTeX has one of the marks beside it.
const PACKAGES: [(&str, &[&str]); 5] = [
    ("{amsmath,amssymb}", FORMULA_MARKS),
    ("{array,longtable}", &["\\tabularnewline"]),
    ("{graphicx}", &["\\plyfit"]),
    ("{tikz}", &["{tikzpicture}"]),
    ("[normalem]{ulem}", &["\\sout", "\\uline"]),
];
const NO_SCRIPT: &str = "zyyy";

pub struct Preamble {
    /// This is the name of the program that compiles the LaTeX.
    pub engine: &'static str,
    pub lines: Vec<String>,
}

impl Preamble {
    /// Users' text is escaped, so each command that `latex` seems to have is really one.
    pub fn of(latex: &str, locale: &Locale) -> Self {
        let is_used = |marks: &[&str]| marks.iter().any(|mark| latex.contains(mark));
        let packages =
            (PACKAGES.iter().filter(|(_, marks)| is_used(marks)).map(|(package, _)| package.to_string()))
                .chain(maths::packages_for(latex).map(|package| format!("{{{package}}}")));
        let mut lines = vec!["\\usepackage{lmodern}".to_owned()];
        lines.extend(packages.map(|package| format!("\\usepackage{package}")));

        let others: BTreeSet<char> = latex.chars().filter(|&c| !tikz::is_latin(c) && !c.is_ascii()).collect();
        if others.is_empty() && !locale.is_rtl {
            lines.insert(0, "\\usepackage[T1]{fontenc}".to_owned());
            return Self { engine: "pdflatex", lines };
        }
        lines.extend(languages(locale, others.iter().copied().any(script::is_right_to_left)));
        lines.extend(fonts(&others, &locale.tag));
        if is_used(FORMULA_MARKS) {
            lines.extend(digits_in_formulas(locale));
        }
        Self { engine: "lualatex", lines }
    }
}

/// Babel orders right-to-left text, and breaks the lines of a language that has no spaces.
fn languages(locale: &Locale, has_rtl: bool) -> Vec<String> {
    let options = match (locale.is_rtl, has_rtl) {
        (true, _) => ", bidi=basic, layout=lists.tabular",
        (false, true) => ", bidi=basic",
        (false, false) => "",
    };
    let mut lines = vec![format!("\\usepackage[english{options}]{{babel}}")];
    if locale.is_rtl || locale.is_unspaced() {
        let (language, digits) =
            (&locale.language, if locale.numeral("1") == "1" { "" } else { ", maparabic" });
        lines.push(format!("\\babelprovide[import={language}, main{digits}]{{{language}}}"));
    }
    lines
}

/// Has TeX print a formula's digits as the language's own. Rewriting them would spoil lengths and counts.
fn digits_in_formulas(locale: &Locale) -> Vec<String> {
    let Some(zero) = locale.numeral("0").chars().find(|digit| !digit.is_ascii()) else { return Vec::new() };
    let (family, zero) = (tikz::font_for(zero, &locale.tag).0, u32::from(zero));
    vec![
        format!(r"\newfontfamily\digitfont{{{family}}}[NFSSFamily=digits]"),
        r"\DeclareSymbolFont{digits}{TU}{digits}{m}{n}".to_owned(),
        format!(
            r"\AtBeginDocument{{\directlua{{for d = 0, 9 do tex.setmathcode(48 + d, 0, \number\symdigits, {zero} + d) end}}}}"
        ),
    ]
}

/// Each character that Noto Sans lacks falls back to the Noto font for its script. Most of those have
/// no italic, so emphasis is bold in them.
fn fonts(characters: &BTreeSet<char>, language: &str) -> Vec<String> {
    let mut families: BTreeSet<(String, String)> =
        characters.iter().map(|&c| tikz::font_for(c, language)).collect();
    // Chess pieces, ticks and the like belong to no script, and are spread over several fonts.
    if families.iter().any(|(_, script)| script == NO_SCRIPT) {
        families.extend(tikz::SYMBOL_FONTS.map(|family| (family.to_owned(), NO_SCRIPT.to_owned())));
    }
    let fallback = |name: &str, weight: &str| {
        let fonts =
            families.iter().map(|(family, script)| format!("\"{family}{weight}:mode=harf;script={script}\""));
        format!(
            "\\directlua{{luaotfload.add_fallback(\"{name}\", {{{}}})}}",
            fonts.collect::<Vec<_>>().join(", ")
        )
    };
    let fixed = [
        r"\setsansfont{Noto Sans}[Renderer=HarfBuzz, UprightFeatures={RawFeature={fallback=plain}},",
        r"  BoldFeatures={RawFeature={fallback=bold}}, ItalicFeatures={RawFeature={fallback=bold}},",
        r"  BoldItalicFeatures={RawFeature={fallback=bold}}]",
        r"\setmonofont{Latin Modern Mono}[Renderer=HarfBuzz, RawFeature={fallback=plain}]",
        r"\renewcommand\familydefault{\sfdefault}",
    ];
    [r"\usepackage{fontspec}".to_owned(), fallback("plain", ""), fallback("bold", "/B")]
        .into_iter()
        .chain(fixed.map(str::to_owned))
        .collect()
}
