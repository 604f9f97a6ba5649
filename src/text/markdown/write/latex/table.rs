//! Lays a table out. TeX wraps a column only if it is told the width, so widths are estimated here.

use crate::base::script;
use pulldown_cmark::Alignment;
use unicode_width::UnicodeWidthStr;

/// A line holds about this many characters, of which each column spends a few on its margins.
const LINE: usize = 90;
const MARGINS: usize = 3;
/// A table of this many characters still has text of 7 pt once it is shrunk to the line.
const SHRUNK_LINE: usize = 115;
const EMS_PER_CHARACTER: f64 = 0.6;
/// A table of more lines may break across pages.
const MAX_UNBROKEN_LINES: usize = 30;
/// A cell with one of these needs a column that holds paragraphs.
const PARAGRAPH_MARKS: [&str; 4] = ["\\leavevmode", "\\[", "\\plyformula", "\\begin"];

pub struct Table {
    pub alignments: Vec<Alignment>,
    /// The first row is the head.
    pub rows: Vec<Vec<Cell>>,
    pub is_rtl: bool,
}

#[derive(Clone, Default)]
pub struct Cell {
    pub latex: String,
    pub plain: String,
}

impl Cell {
    fn is_paragraph(&self) -> bool {
        PARAGRAPH_MARKS.iter().any(|mark| self.latex.contains(mark))
    }

    fn width(&self) -> usize {
        if self.is_paragraph() { self.plain.width().max(LINE / 3) } else { self.plain.width() }
    }

    fn longest_word(&self) -> usize {
        self.plain.split(|c| c == ' ' || script::is_unspaced(c)).map(str::width).max().unwrap_or(0)
    }
}

impl Table {
    /// A table that is too wide goes on below itself, and each part starts with the first column.
    pub fn to_latex(&self) -> String {
        let widths = self.widths();
        let room = if self.is_long(&widths) { LINE } else { SHRUNK_LINE };
        let width_of = |columns: &[usize]| columns.iter().map(|&it| widths[it] + MARGINS).sum::<usize>();
        let all: Vec<usize> = (0..widths.len()).collect();
        if all.len() <= 2 || width_of(&all) <= room {
            return self.in_one_part();
        }
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for &column in &all[1..] {
            match parts.last_mut() {
                Some(part) if width_of(part) + width_of(&[column]) <= LINE => part.push(column),
                _ => parts.push(vec![0, column]),
            }
        }
        parts.iter().map(|part| self.with_only(part).in_one_part()).collect::<Vec<_>>().join("\n\\medskip")
    }

    fn with_only(&self, columns: &[usize]) -> Self {
        let cells = |row: &Vec<Cell>| columns.iter().filter_map(|&it| row.get(it).cloned()).collect();
        Self {
            alignments: columns.iter().map(|&it| self.alignments[it]).collect(),
            rows: self.rows.iter().map(cells).collect(),
            is_rtl: self.is_rtl,
        }
    }

    fn is_long(&self, widths: &[usize]) -> bool {
        let lines = |row: &Vec<Cell>| {
            row.iter().zip(widths).map(|(cell, &width)| cell.width().div_ceil(width)).fold(1, usize::max)
        };
        self.rows.iter().map(lines).sum::<usize>() > MAX_UNBROKEN_LINES
    }

    fn in_one_part(&self) -> String {
        let widths = self.widths();
        let columns: String =
            widths.iter().enumerate().map(|(index, &width)| self.column(index, width) + "|").collect();
        let mut rows = self.rows.iter().map(|row| {
            let cells: Vec<&str> = row.iter().map(|cell| cell.latex.as_str()).collect();
            format!("{} \\tabularnewline\\hline\n", cells.join(" & "))
        });
        let (head, body) = (rows.next().unwrap_or_default(), rows.collect::<String>());
        if self.is_long(&widths) {
            return format!(
                "\\begin{{longtable}}{{|{columns}}}\\hline\n{head}\\endhead\n{body}\\end{{longtable}}\n"
            );
        }
        format!(
            "\\noindent\\plyfittext{{\\begin{{tabular}}{{|{columns}}}\\hline\n{head}{body}\\end{{tabular}}}}\n"
        )
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &Cell> {
        self.rows.iter().filter_map(move |row| row.get(column))
    }

    /// Narrows the widest columns until the table fits a line, but none below its longest word.
    fn widths(&self) -> Vec<usize> {
        let range = |column| {
            let most = |measure: fn(&Cell) -> usize| self.cells(column).map(measure).fold(1, usize::max);
            (most(Cell::longest_word), most(Cell::width))
        };
        let ranges: Vec<(usize, usize)> = (0..self.alignments.len()).map(range).collect();
        let capped = |cap: usize| ranges.iter().map(move |&(least, most)| cap.min(most).max(least));
        let fits = |&cap: &usize| capped(cap).map(|width| width + MARGINS).sum::<usize>() <= LINE;
        capped((MARGINS..LINE).rfind(fits).unwrap_or(MARGINS)).collect()
    }

    fn column(&self, index: usize, width: usize) -> String {
        let (letter, command) = match self.alignments[index] {
            Alignment::None | Alignment::Left => ("l", "raggedright"),
            Alignment::Center => ("c", "centering"),
            Alignment::Right => ("r", "raggedleft"),
        };
        let is_plain = self.cells(index).all(|cell| cell.width() <= width && !cell.is_paragraph());
        // Babel misorders right-to-left text around a formula, except in a column of paragraphs.
        if is_plain && !self.is_rtl {
            return letter.to_owned();
        }
        let length = if is_plain || self.cells(index).any(|cell| cell.longest_word() >= width) {
            format!("{:.1}em", (width + 1) as f64 * EMS_PER_CHARACTER)
        } else {
            format!("{:.3}\\linewidth", width as f64 / LINE as f64)
        };
        format!(">{{\\{command}}}p{{{length}}}")
    }
}
