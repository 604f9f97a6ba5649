//! Writes a message's spans as LaTeX.

use crate::base::diagnostic::{Place, excerpt};
use crate::text::latex::Line;
use crate::text::markdown::syntax::inline::label_key;
use crate::text::markdown::write::spans::{Image, Resolved, Span};
use crate::text::maths;
use crate::text::translator::Translator;
use pulldown_cmark::{Event, TagEnd};

/// A formula of more characters than this may be too wide for a line.
const SHORT_FORMULA: usize = 60;
/// These environments are displays themselves.
const EQUATIONS: [&str; 4] = ["align", "alignat", "gather", "multline"];
/// This break may start a paragraph, and takes no bracket after it for an option.
const LINE_BREAK: &str = r"\leavevmode\\{}";
/// TeX's arithmetic overflows at about 5.7 m, and this many inches stay below that.
const MAX_INCHES: f64 = 100.0;

pub struct InlineWriter<'a> {
    pub translator: &'a Translator<'a>,
    /// The text that is being written starts here.
    pub place: &'a Place,
    /// These are the labels of the footnotes that have a mark so far, in the order of their numbers.
    pub footnotes: Vec<String>,
}

impl InlineWriter<'_> {
    pub fn refuse(&self, what: &str, typed: &str, hint: &str) {
        let message = format!("{what} `{}` can't be written as LaTeX", excerpt(typed));
        self.translator.report(self.place.find(typed).error(message, hint));
    }

    pub fn message(&mut self, message: &Resolved<'_>) -> String {
        let latex = self.spans(&message.spans, message.locale.is_rtl);
        let is_foreign = self.translator.locale.is_rtl && !message.locale.is_rtl;
        if is_foreign { format!("\\plyltr{{{latex}}}") } else { latex }
    }

    pub fn spans(&mut self, spans: &[Span], is_rtl: bool) -> String {
        let mut line = Line::default();
        for span in spans {
            match span {
                Span::Formula { latex, is_display, .. } => line.markup(self.formula(latex, *is_display)),
                Span::Image(image) => line.markup(include(image)),
                Span::Event(Event::InlineHtml(html) | Event::Html(html)) => {
                    if add_html(html.trim(), &mut line).is_none() {
                        self.refuse(
                            "the HTML",
                            html.trim(),
                            "write it in Markdown, or print with `--format pdf`",
                        );
                        break;
                    }
                }
                Span::Event(event) => self.event(event, &mut line),
            }
        }
        line.finish(is_rtl)
    }

    fn event(&mut self, event: &Event<'_>, line: &mut Line) {
        match event {
            Event::Text(text) => line.text(text),
            Event::Code(code) => {
                line.open("\\texttt");
                line.text(code);
                line.close("\\texttt");
            }
            Event::SoftBreak => line.text(" "),
            Event::HardBreak => line.markup(LINE_BREAK),
            Event::Start(tag) => style(tag.to_end()).into_iter().for_each(|command| line.open(command)),
            Event::End(end) => style(*end).into_iter().for_each(|command| line.close(command)),
            Event::FootnoteReference(label) => {
                let label = label_key(label);
                let known = self.footnotes.iter().position(|known| *known == label);
                let number =
                    self.translator.locale.number((known.unwrap_or(self.footnotes.len()) + 1).into());
                self.footnotes.extend(known.is_none().then_some(label));
                line.markup(format!("\\textsuperscript{{{number}}}"));
            }
            _ => {}
        }
    }

    fn formula(&self, written: &str, is_display: bool) -> String {
        let latex = maths::to_portable(written).unwrap_or_else(|part| {
            self.refuse(
                "the formula's",
                &part,
                "use the commands of amsmath and amssymb, and xcolor's colours",
            );
            String::new()
        });
        if EQUATIONS.iter().any(|name| latex.contains(&format!("\\begin{{{name}}}"))) {
            return latex;
        }
        let is_long = latex.len() > SHORT_FORMULA;
        match (is_display, is_long.then(|| maths::with_breaks(&latex))) {
            (false, None) => format!("\\({latex}\\)"),
            (false, Some(Some(broken))) => format!("\\({broken}\\)"),
            (false, Some(None)) => format!("\\plyfittext{{\\({latex}\\)}}"),
            (true, None) => format!("\\[{latex}\\]"),
            (true, Some(Some(broken))) => format!("\\plyformula{{{broken}}}"),
            (true, Some(None)) => format!("\\[\\plyfittext{{\\(\\displaystyle {latex}\\)}}\\]"),
        }
    }
}

/// A link has no style, since paper can't follow it.
fn style(tag: TagEnd) -> Option<&'static str> {
    match tag {
        TagEnd::Emphasis => Some("\\emph"),
        TagEnd::Strong => Some("\\textbf"),
        TagEnd::Strikethrough => Some("\\sout"),
        _ => None,
    }
}

/// Takes a comment or a bare tag that Markdown has no mark for. Any other HTML could hide or change
/// what a question says, so it returns `None`.
fn add_html(html: &str, line: &mut Line) -> Option<()> {
    let is_comment = html.starts_with("<!--") && html.find("-->") == Some(html.len() - "-->".len());
    if html.is_empty() || is_comment {
        return Some(());
    }
    let tag = html.strip_prefix('<')?.strip_suffix('>')?.to_ascii_lowercase();
    let command = match tag.trim_matches(['/', ' ']) {
        "br" => {
            line.markup(LINE_BREAK);
            return Some(());
        }
        // A fenced formula comes in a paragraph, and a computed bound in a span.
        "p" => return Some(()),
        "span" | "span class=\"bound\"" => "\\mbox",
        "b" | "strong" => "\\textbf",
        "i" | "em" => "\\emph",
        "code" | "kbd" => "\\texttt",
        "sub" => "\\textsubscript",
        "sup" => "\\textsuperscript",
        "u" => "\\uline",
        _ => return None,
    };
    if tag.starts_with('/') {
        line.close(command);
    } else if tag != "span" {
        line.open(command);
    }
    Some(())
}

fn include(image: &Image) -> String {
    let sides = [("width", &image.size.width), ("height", &image.size.height)];
    let option = sides.iter().find_map(|(side, css)| Some(format!("[{side}={}]", length(css.as_ref()?)?)));
    format!("\\plyfit{{\\includegraphics{}{{{}}}}}", option.unwrap_or_default(), image.url)
}

/// Turns a CSS length into one of TeX's.
fn length(css: &str) -> Option<String> {
    let (number, unit) = css.split_at(css.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    let number = number.parse::<f64>().ok().filter(|&number| number > 0.0)?;
    let per_inch = match unit {
        "%" => return Some(format!("{:.2}\\linewidth", number.clamp(1.0, 100.0) / 100.0)),
        "in" => 1.0,
        "cm" => 2.54,
        "em" | "rem" => 7.2,
        "mm" => 25.4,
        "pt" => 72.0,
        _ => 96.0,
    };
    Some(format!("{:.1}mm", (number / per_inch).min(MAX_INCHES) * 25.4))
}
