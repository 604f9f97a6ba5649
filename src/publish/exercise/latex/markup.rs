//! Writes the prose and the figures of a view as LaTeX.

use super::images::Images;
use crate::base::diagnostic::Place;
use crate::drawing::{Drawing, Options, tikz};
use crate::engine::problem::Solved;
use crate::publish::exercise::print::{Markup, PAGE, Room};
use crate::publish::exercise::prose::Passage;
use crate::publish::exercise::words::Words;
use crate::text::latex::plain;
use crate::text::markdown::{Link, Prose};

pub struct Latex<'a> {
    pub words: Words<'a>,
    /// A fault in a figure is reported here, at the exercise.
    pub place: &'a Place,
    pub images: Images,
}

impl Latex<'_> {
    /// Writes plain text, as a view's other fields hold it.
    pub fn text(&self, text: &str) -> String {
        plain(text, self.words.translator.locale.is_rtl)
    }

    fn picture(&self, command: &str, drawing: &Drawing, scale: f64) -> Option<String> {
        let picture =
            tikz::picture(std::slice::from_ref(drawing), scale).map_err(|error| error.at(self.place).into());
        let picture = self.words.translator.keep(picture)?;
        Some(if self.words.translator.locale.is_rtl {
            format!("\\{command}{{\\plyltr{{%\n{picture}}}}}\n")
        } else {
            format!("\\{command}{{%\n{picture}}}\n")
        })
    }
}

impl Markup for Latex<'_> {
    type Figure = String;

    fn prose(&self, passage: Passage<'_>) -> String {
        let links = |link: Link<'_>| {
            if link.is_embedded { self.images.add(&link, self.words.folder) } else { Ok(String::new()) }
        };
        self.words.with_prose(passage, |prose, document| {
            Prose { links: &links, ..prose }.latex(document, &passage.text.place)
        })
    }

    /// A figure that can't be legible is an obstacle, for which the export is refused beforehand.
    fn figure(&self, solved: &Solved, options: &Options, room: Room) -> Option<String> {
        let fitted = self.words.translator.keep(room.fit(solved, options, self.words))??;
        let first = fitted.panels.first()?;
        let scale = first.size.width / first.drawing.width;
        let mut pictures = Vec::new();
        for panel in &fitted.panels {
            let command = if panel.is_turned { "plyturnedfigure" } else { "plyfigure" };
            pictures.push(self.picture(command, &panel.drawing, scale)?);
        }
        let legend = fitted.legend.alone(&first.drawing, PAGE.upright.width / scale);
        let legend = legend.and_then(|legend| self.picture("plyfigure", &legend, scale));
        Some(pictures.join("\\plybreak{1}\n") + &legend.unwrap_or_default())
    }
}
