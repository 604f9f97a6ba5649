//! Rewrites a formula for LaTeX itself, which lacks some of KaTeX's commands and most of Unicode.
//!
//! Only listed commands get through. So a formula can't read a file or redefine anything, and a
//! fault is reported here, with its place, and not by TeX.

use super::latex::{Reader, append};
use crate::drawing::tikz;

/// LaTeX knows these with `amsmath` and `amssymb`.
const AMS_COMMANDS: &str = include_str!("ams_commands.txt");
const AMS_ENVIRONMENTS: &str = "align alignat aligned alignedat array Bmatrix bmatrix cases gather gathered \
    matrix multline pmatrix smallmatrix subarray Vmatrix vmatrix";
/// Each of these packages is listed with the commands and environments that it adds.
const PACKAGES: [(&str, &str); 4] = [
    ("cancel", "bcancel cancel xcancel"),
    ("mathrsfs", "mathscr"),
    (
        "mathtools",
        "Bmatrix* bmatrix* coloneqq dblcolon dcases drcases eqqcolon lparen mathclap mathllap mathrlap matrix* \
         overbracket pmatrix* prescript rcases rparen underbracket Vmatrix* vmatrix* xLeftarrow xLeftrightarrow \
         xleftrightarrow xmapsto xRightarrow",
    ),
    ("xcolor", "color textcolor"),
];
const COLOURS: &str = "black blue brown cyan darkgray gray green lightgray lime magenta olive orange pink \
    purple red teal violet white yellow";
/// The argument of each of these is text.
const TEXT_COMMANDS: &str =
    "emph fbox hbox mbox tag text textbf textit textmd textnormal textrm textsc textsf texttt textup";

/// Returns the formula as LaTeX reads it, or else the part of it that LaTeX doesn't know.
pub fn to_portable(latex: &str) -> Result<String, String> {
    rewrite(latex, false).map(|latex| latex.trim().to_owned())
}

/// Lists the packages that the formulas in `latex` need, besides `amsmath` and `amssymb`.
pub fn packages_for(latex: &str) -> impl Iterator<Item = &'static str> {
    let is_used =
        |name| latex.contains(&format!("\\{name}")) || latex.contains(&format!("\\begin{{{name}}}"));
    PACKAGES
        .into_iter()
        .filter(move |(_, names)| names.split_whitespace().any(is_used))
        .map(|(package, _)| package)
}

fn lists(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

fn is_known(ams: &str, name: &str) -> bool {
    lists(ams, name) || PACKAGES.iter().any(|(_, names)| lists(names, name))
}

fn rewrite(latex: &str, mut is_text: bool) -> Result<String, String> {
    let (mut out, mut reader) = (String::new(), Reader::new(latex));
    while let Some(token) = reader.next() {
        let name = token.strip_prefix('\\').filter(|name| name.starts_with(char::is_alphabetic));
        let written = match (token, name) {
            (_, Some(name)) => command(name, &mut reader)?,
            ("$" | "\\(" | "\\)", _) => {
                is_text = !is_text;
                "$".to_owned()
            }
            ("^" | "_" | "&" | "#", _) if is_text => tikz::escape(token),
            // TeX reads `^^` and a number as any character at all.
            ("^", _) if out.ends_with('^') => return Err("^^".to_owned()),
            _ if token.contains(char::is_control) => token.replace(char::is_control, " "),
            _ if token.is_ascii() => token.to_owned(),
            _ => match tikz::symbol(token.chars().next().unwrap_or_default()) {
                Some(symbol) if !is_text => symbol.trim_matches('$').to_owned(),
                _ if is_text => tikz::escape(token),
                // The letters of a word stay together, since in some scripts they join.
                _ => format!("\\text{{{}}}", tikz::escape(&[token, rest_of_word(&mut reader)].concat())),
            },
        };
        append(&mut out, &written);
    }
    Ok(out)
}

fn rest_of_word<'a>(reader: &mut Reader<'a>) -> &'a str {
    let end = reader.rest.find(|c: char| c.is_ascii() || tikz::symbol(c).is_some());
    let word;
    (word, reader.rest) = reader.rest.split_at(end.unwrap_or(reader.rest.len()));
    word
}

/// Writes a command, with its argument if that is a name or text.
fn command(name: &str, reader: &mut Reader<'_>) -> Result<String, String> {
    let mut naming = |is_allowed: &dyn Fn(&str) -> bool| {
        let argument = reader.argument().unwrap_or_default();
        let written = format!("\\{name}{{{argument}}}");
        if is_allowed(argument) { Ok(written) } else { Err(written) }
    };
    match name {
        "begin" | "end" => naming(&|environment| is_known(AMS_ENVIRONMENTS, environment)),
        "color" | "textcolor" => naming(&|colour| lists(COLOURS, colour)),
        _ if lists(TEXT_COMMANDS, name) => {
            let star = if reader.eat("*") { "*" } else { "" };
            Ok(format!("\\{name}{star}{{{}}}", rewrite(reader.argument().unwrap_or_default(), true)?))
        }
        _ if is_known(AMS_COMMANDS, name) => Ok(format!("\\{name}")),
        _ => usual_spelling(name).map(str::to_owned).ok_or_else(|| format!("\\{name}")),
    }
}

/// KaTeX has its own names for these.
fn usual_spelling(name: &str) -> Option<&'static str> {
    Some(match name {
        "argmax" => r"\operatorname*{arg\,max}",
        "argmin" => r"\operatorname*{arg\,min}",
        "bm" => r"\boldsymbol",
        "Complex" | "cnums" => r"{\mathbb{C}}",
        "N" | "natnums" => r"{\mathbb{N}}",
        "R" | "Reals" | "reals" => r"{\mathbb{R}}",
        "Z" => r"{\mathbb{Z}}",
        "darr" => r"\downarrow",
        "degree" => r"{^\circ}",
        "empty" => r"\emptyset",
        "exist" => r"\exists",
        "gt" => ">",
        "hArr" | "Harr" | "lrArr" | "Lrarr" => r"\Leftrightarrow",
        "harr" | "lrarr" => r"\leftrightarrow",
        "infin" => r"\infty",
        "isin" => r"\in",
        "lang" => r"\langle",
        "lArr" | "Larr" => r"\Leftarrow",
        "larr" => r"\leftarrow",
        "lt" => "<",
        "plusmn" => r"\pm",
        "rang" => r"\rangle",
        "rArr" | "Rarr" => r"\Rightarrow",
        "rarr" => r"\rightarrow",
        "sdot" => r"\cdot",
        "sub" => r"\subset",
        "sube" => r"\subseteq",
        "supe" => r"\supseteq",
        "uarr" => r"\uparrow",
        _ => return None,
    })
}

/// Lets lines break after a formula's commas, as they do after its operators. It returns `None` for
/// a formula with an environment, a fence or a bar, which TeX can't break. The fences of one that is
/// longer than a line get a fixed size instead.
pub fn with_breaks(latex: &str) -> Option<String> {
    /// A line holds about this many symbols.
    const LINE: usize = 80;
    let symbols = Reader::new(latex).filter(|token| !matches!(*token, " " | "{" | "}" | "^" | "_")).count();
    let latex = &if symbols > LINE { with_fixed_fences(latex) } else { latex.to_owned() };
    let is_rigid = |token| matches!(token, "\\begin" | "\\left" | "\\over" | "\\choose" | "\\atop");
    if Reader::new(latex).any(is_rigid) {
        return None;
    }
    let (mut broken, mut reader) = (String::new(), Reader::new(latex));
    while let Some(part) = reader.until(",") {
        broken += part;
        broken += ",\\allowbreak";
        broken.extend((!reader.rest.starts_with(' ')).then_some(' '));
    }
    Some(broken + reader.rest)
}

fn with_fixed_fences(latex: &str) -> String {
    let is_tall = Reader::new(latex).any(|token| matches!(token, "\\frac" | "\\dfrac" | "\\sum" | "\\prod"));
    let [left, middle, right] =
        if is_tall { ["\\biggl", "\\biggm", "\\biggr"] } else { ["\\bigl", "\\bigm", "\\bigr"] };
    let fixed = |token| match token {
        "\\left" => left,
        "\\middle" => middle,
        "\\right" => right,
        _ => token,
    };
    Reader::new(latex).map(fixed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn katex_names_and_unicode_become_plain_latex() {
        for (written, portable) in [
            (r"x \lt \infin", r"x < \infty"),
            (r"x \isin\R", r"x \in{\mathbb{R}}"),
            ("α≤x", r"\alpha\le x"),
            (r"\text{α ^ $β_1$} + blå", r"\text{$\alpha$ \textasciicircum{} $\beta_1$} + bl\text{å}"),
        ] {
            assert_eq!(to_portable(written).as_deref(), Ok(portable));
        }
    }

    #[test]
    fn what_latex_lacks_or_would_obey_is_refused() {
        for (written, part) in [
            (r"\text{\input{key}}", r"\input"),
            ("^^5cinput", "^^"),
            (r"\begin{CD}\end{CD}", r"\begin{CD}"),
            (r"\color{#f00} x", r"\color{#f00}"),
        ] {
            assert_eq!(to_portable(written), Err(part.to_owned()));
        }
    }

    #[test]
    fn lines_break_only_after_commas_outside_groups() {
        assert_eq!(with_breaks(r"f(a,b_{1,2}\,c)").as_deref(), Some(r"f(a,\allowbreak b_{1,2}\,c)"));
        assert_eq!(with_breaks(r"\left(a, b\right)"), None);
        let long = with_breaks(&format!(r"\left({}b\right)", "a, ".repeat(50))).unwrap();
        assert!(long.starts_with(r"\bigl(a,\allowbreak a") && long.ends_with(r"b\bigr)"), "{long}");
    }
}
