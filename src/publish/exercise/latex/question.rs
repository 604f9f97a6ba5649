//! Writes one question of a paper or a key, as a file that needs no preamble of ours.

use super::markup::Latex;
use super::preamble::Preamble;
use crate::engine::tree::Number;
use crate::publish::exercise::print::view::{AskView, NodeBoxes, OptionView, Paper, PartView, Worked};
use crate::text::latex::{PROSE_COMMANDS, definitions_for};
use unicode_width::UnicodeWidthStr;

pub const LIBRARIES: [&str; 2] = [PROSE_COMMANDS, include_str!("commands.tex")];
/// An answer of more characters gets a box as wide as the page.
const MAX_SHORT_ANSWER: usize = 10;

/// A question writer has one variant's paper, or else its key.
#[derive(Clone, Copy)]
pub struct QuestionWriter<'a> {
    pub paper: &'a Paper<String>,
    pub latex: &'a Latex<'a>,
}

impl QuestionWriter<'_> {
    /// Writes the question with this index, which is worth `points`.
    pub fn file(self, index: usize, points: Number) -> String {
        let body = self.body(index, points);
        let definitions = definitions_for(&body, &LIBRARIES);
        let Preamble { engine, lines } =
            Preamble::of(&format!("{definitions}{body}"), self.latex.words.translator.locale);
        let lines: String = lines.iter().map(|line| format!("%   {line}\n")).collect();
        format!(
            "% Written by plybook. \\input this file in a document for {engine} that has:\n{lines}\
             % To restyle a command below, define it before that.\n\n{definitions}\n{body}"
        )
    }

    /// Writes the interface text that the view has under this name.
    pub fn word(self, name: &str) -> String {
        self.latex.text(&self.paper.words[name])
    }

    /// Writes what marks a key as one, and nothing for a paper.
    pub fn stamp(self) -> String {
        let stamp = self.paper.words.get("key_title").map(|title| self.command("textbf", &[title]));
        stamp.map(|stamp| format!("\\fbox{{{stamp}}}\\enspace ")).unwrap_or_default()
    }

    /// Writes the variant and the fingerprint.
    pub fn identity(self) -> String {
        let Paper { words, variant, fingerprint, .. } = self.paper;
        let [variant, fingerprint] = [variant, fingerprint].map(|text| self.latex.words.formula(text));
        self.latex.text(&format!("{} {variant} · {} {fingerprint}", words["variant"], words["fingerprint"]))
    }

    /// Writes a command with these texts as its arguments.
    fn command(self, name: &str, texts: &[&str]) -> String {
        texts
            .iter()
            .fold(format!("\\{name}"), |command, text| format!("{command}{{{}}}", self.latex.text(text)))
    }

    fn body(self, index: usize, points: Number) -> String {
        let question = &self.paper.questions[index];
        // The first question may run on, rather than leave the first side to the title.
        let rank = if index == 0 { 1 } else { 4 };
        let heading = self.command("plyquestion", &[&question.heading, &question.points]);
        let mut lines = vec![
            format!("\\plystart{{{rank}}}{{{}}}", self.latex.text(&question.continued)),
            format!("{heading}{{{points}}}"),
            format!("\\plyvariant{{{}{}}}", self.stamp(), self.identity()),
        ];
        // Without the head of its paper, a question would lack the conventions that it is marked by.
        if !self.paper.conventions.is_empty() && question.parts.iter().any(|part| part.figure.is_some()) {
            lines.push(self.command("plysharedrules", &[&self.paper.conventions.join(" ")]));
        }
        lines.extend(question.text.iter().map(|text| format!("\\plytext{{{text}}}")));
        let parts: Vec<String> = question.parts.iter().map(|part| self.part(part)).collect();
        format!("{}\n{}\n", lines.join("\n"), parts.join("\n\n\\plybreak{3}\n"))
    }

    fn part(self, part: &PartView<String>) -> String {
        let mut lines = Vec::new();
        if let Some(label) = &part.label {
            lines.push(self.command("plypart", &[&self.latex.words.formula(&format!("({label})"))]));
            lines.extend((part.lines > 0).then(|| self.command("plypoints", &[&part.points])));
        }
        lines.extend(part.text.iter().map(|text| format!("\\plytext{{{text}}}")));
        lines.extend(
            (!part.conventions.is_empty()).then(|| self.command("plyrules", &[&part.conventions.join(" ")])),
        );
        lines.extend(part.figure.iter().map(|figure| format!("\\plytree{{{}}}", figure.trim_end())));
        lines.extend(part.has_room_to_draw.then(|| "\\plyroom".to_owned()));
        let mut rows = self.asks(&part.asks);
        rows.iter_mut().skip(1).for_each(|row| *row = format!("\\plyundertree{{{row}}}"));
        let mut rest = Vec::from_iter((!rows.is_empty()).then(|| rows.join("\n")));
        match &part.worked {
            Some(worked) => rest.extend(self.worked(worked)),
            None => rest.extend((part.lines > 0).then(|| format!("\\plylines{{{}}}", part.lines))),
        }
        lines.push(rest.join("\n\\plybreak{2}\n"));
        lines.join("\n")
    }

    /// Returns the rows of boxes, between which a page may end.
    fn asks(self, asks: &[AskView]) -> Vec<String> {
        let is_short = |ask: &AskView| {
            ask.text.is_none() && ask.lines == 0 && ask.cells.is_empty() && ask.characters <= MAX_SHORT_ANSWER
        };
        let rows = asks.chunk_by(|a, b| is_short(a) && is_short(b)).flat_map(|run| run.chunks(2));
        let row = |row: &[AskView]| match row {
            [ask @ AskView { text: Some(text), .. }] => {
                let option = |it: &OptionView| format!("\n  \\plyoption{{{}}}{{{}}}", it.letter, it.text);
                let options: String = ask.options.iter().map(option).collect();
                let width = (ask.characters * 3).max(24);
                let (asked, answer) = (self.ask(ask), self.answer(&ask.answer));
                format!("\\plyauthored{{{text}{options}}}{{{asked}}}{{{width}mm}}{{{answer}}}")
            }
            [ask] if !ask.cells.is_empty() => {
                let width = node_width(&ask.cells);
                let nodes: String = ask.cells.iter().map(|cell| self.node(cell, width)).collect();
                // The boxes run as the tree does.
                let is_rtl = self.latex.words.translator.locale.is_rtl;
                let nodes = if is_rtl { format!("\\plyltrlines{{%\n{nodes}}}") } else { nodes };
                format!("\\plynodes{{{}}}{{%\n{nodes}}}", self.ask(ask))
            }
            [ask] if !is_short(ask) => {
                // A key's box grows with its answer.
                let lines = if ask.answer.is_some() { 1 } else { ask.lines.max(1) };
                format!("\\plylong{{{}}}{{{lines}}}{{{}}}", self.ask(ask), self.answer(&ask.answer))
            }
            _ => {
                let short = |ask: &AskView| {
                    let width = (ask.characters * 3).max(24);
                    format!("\\plyshort{{{}}}{{{width}mm}}{{{}}}", self.ask(ask), self.answer(&ask.answer))
                };
                format!("\\plyrow{{{}}}", row.iter().map(short).collect::<Vec<_>>().join("\\hfill\n  "))
            }
        };
        rows.map(row).collect()
    }

    fn ask(self, ask: &AskView) -> String {
        self.command("plyask", &[&ask.label, &ask.points, ask.remark.as_deref().unwrap_or_default()])
    }

    fn answer(self, answer: &Option<String>) -> String {
        self.latex.text(answer.as_deref().unwrap_or_default())
    }

    fn node(self, cell: &NodeBoxes, width: usize) -> String {
        let boxes = cell.boxes.iter().map(|small| {
            let (locale, answer) = (self.latex.words.translator.locale, self.answer(&small.answer));
            // The words between two right answers must still read their own way.
            let answer = if locale.is_rtl && !answer.is_empty() {
                format!("\\foreignlanguage{{{}}}{{{answer}}}", locale.language)
            } else {
                answer
            };
            format!("{}{{{answer}}}", self.command("plynodebox", &[&small.label]))
        });
        format!(
            "  \\plynode{{{width}mm}}{{{}}}{{{}}}\n",
            self.latex.text(&cell.name),
            boxes.collect::<String>()
        )
    }

    /// Returns the sections of a worked answer, between which a page may end.
    fn worked(self, worked: &Worked) -> Vec<String> {
        let text = |text: &str| self.latex.text(text);
        let mut sections =
            Vec::from_iter(worked.answer.iter().map(|answer| format!("\\plyanswer{{{answer}}}")));
        let reasoning = |heading: String, sentences: &[String]| {
            let reasons = sentences.iter().map(|it| format!("\n{}", self.command("plyreason", &[it])));
            format!("\\plyheading{{\\small {heading}}}{}", reasons.collect::<String>())
        };
        sections
            .extend((!worked.cuts.is_empty()).then(|| reasoning(self.word("key_reasoning"), &worked.cuts)));
        sections.extend(
            worked.workings.iter().map(|working| reasoning(text(&working.label), &working.sentences)),
        );
        let cases =
            worked.cases.iter().map(|case| [&case.range, &case.pruned, &case.best_move].map(|it| text(it)));
        sections.extend(
            self.notes([("key_cases", 0.28), ("ask_pruned_leaves", 0.42), ("ask_best_move", 0.26)], cases),
        );
        let slips = worked.mistakes.iter().map(|mistake| {
            let answers = mistake
                .answers
                .iter()
                .map(|wrong| format!("{}: \\textbf{{{}}}", text(&wrong.label), text(&wrong.answer)));
            [text(&mistake.slip), answers.collect::<Vec<_>>().join("\\par\n  ")]
        });
        sections.extend(self.notes([("key_slip", 0.28), ("key_wrong_answer", 0.7)], slips));
        sections
    }

    /// Writes a table, unless it has no rows. Each column has its title's name and its share of the width.
    fn notes<const N: usize>(
        self,
        columns: [(&str, f64); N],
        rows: impl Iterator<Item = [String; N]>,
    ) -> Option<String> {
        let row = |cells: [String; N]| {
            let cells =
                columns.iter().zip(cells).map(|((_, share), cell)| format!("\\plynote{{{share}}}{{{cell}}}"));
            format!("\\plynotes{{{}}}", cells.collect::<Vec<_>>().join("\n  "))
        };
        let rows: Vec<String> = rows.map(row).collect();
        let head = row(columns.map(|(title, _)| format!("\\textbf{{{}}}", self.word(title))));
        (!rows.is_empty()).then(|| format!("\\par\\smallskip{head}\n{}", rows.join("\n")))
    }
}

/// Returns a width in millimetres that holds the longest of these nodes' names and answers.
fn node_width(cells: &[NodeBoxes]) -> usize {
    let answers = cells.iter().flat_map(|cell| &cell.boxes).flat_map(|small| &small.answer);
    let texts = cells.iter().map(|cell| &cell.name).chain(answers);
    (texts.map(|text| text.width()).max().unwrap_or(0) * 2 + 6).clamp(20, 56)
}
