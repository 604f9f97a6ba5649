//! The files that the page offers. It paints a PNG itself, from the SVG.

use super::setup::PageSettings;
use super::tree_file;
use crate::base::diagnostic::{Outcome, Place};
use crate::drawing::{self, Drawing, Options, svg, tikz};
use crate::engine::search::Detail;
use serde::Deserialize;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Svg,
    Tikz,
    /// TikZ with an overlay for each step.
    Beamer,
    Yaml,
    Json,
}

pub fn save(text: &str, options: &Options, format: Format, course: &PageSettings) -> Outcome<String> {
    let solved = || tree_file::read(text, &course.defaults)?.0.solve();
    let translator = course.translator();
    let figure = || Outcome::Ok(drawing::draw(&solved()?, options, &translator)?.with_legend());
    let tex =
        |drawings: &[Drawing]| Ok(tikz::file(drawings).map_err(|error| error.at(&Place::named("tree.tex")))?);
    match format {
        Format::Svg => Ok(svg::file(&figure()?, &course.style)),
        Format::Tikz => tex(&[figure()?]),
        Format::Beamer => tex(&drawing::draw_steps(&solved()?, options, &translator)?),
        Format::Yaml => tree_file::standalone(text, &course.defaults),
        Format::Json => {
            let detail = Detail::default();
            Ok(serde_json::to_string(&solved()?.solution.as_json(detail)).unwrap_or_default() + "\n")
        }
    }
}
