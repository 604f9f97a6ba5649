//! Runs the stages that turn a solved tree into a figure.

use super::content::{self, ReplayStep, Selection, TreeContent};
use super::layout::{self, Legend, PageRoom, Panel};
use super::model::Drawing;
use super::options::{Feature, Options, View};
use super::phrasebook::Phrasebook;
use crate::base::diagnostic::Outcome;
use crate::base::source::Keyword;
use crate::engine::problem::Solved;

/// A figure is a drawing with all that a page sets around it.
pub struct Figure {
    /// The drawing holds no legend, since a page sets that as text, which wraps.
    pub drawing: Drawing,
    pub legend: Legend,
    /// A window that is too narrow for the drawing opens on the node with this name.
    pub start: String,
    /// The `steps` view draws the finished search, and these lead there.
    pub steps: Vec<ReplayStep>,
    /// The option `step` chooses which of them to show first.
    pub first_step: usize,
    /// These are the parts that it shows. With `Downloads`, it may offer its tree and solution.
    pub features: Vec<Feature>,
}

impl Figure {
    /// Returns the drawing with its legend below it, for a file of its own.
    pub fn with_legend(&self) -> Drawing {
        self.legend.set_below(&self.drawing)
    }
}

pub fn draw(solved: &Solved, options: &Options, words: &dyn Phrasebook) -> Outcome<Figure> {
    let selection = Selection::new(solved, options, words)?;
    let steps = steps_of(&selection)?;
    let (drawing, legend) = if options.view == View::Board {
        (layout::draw_board(&selection)?, Legend::default())
    } else {
        let content = TreeContent::new(&selection, &steps)?;
        (layout::draw_tree(&content), Legend::new(&content, false))
    };
    Ok(Figure {
        drawing,
        legend,
        start: selection.tree.name(selection.start()),
        steps,
        first_step: content::first_step(&selection)?,
        features: Feature::ALL.iter().copied().filter(|&feature| selection.shows(feature)).collect(),
    })
}

/// A fitted figure is laid out for a page. Its panels are printed in order, and then its legend.
pub struct FittedFigure {
    pub panels: Vec<Panel>,
    pub legend: Legend,
}

/// Lays a figure out for the room on a page: tighter, turned or split, and never just shrunk.
///
/// It returns `None` if no layout is legible, because one node with its words outgrows the page or
/// the tree would fall into more than a hundred pieces.
pub fn fit(
    solved: &Solved,
    options: &Options,
    words: &dyn Phrasebook,
    page: &PageRoom,
) -> Outcome<Option<FittedFigure>> {
    let selection = Selection::new(solved, options, words)?;
    if options.view == View::Board {
        let panels = layout::fit_drawing(layout::draw_board(&selection)?, page);
        return Ok(panels.map(|panels| FittedFigure { panels, legend: Legend::default() }));
    }
    let content = TreeContent::new(&selection, &steps_of(&selection)?)?;
    let fitted = layout::fit_tree(&content, page);
    Ok(fitted.map(|(panels, is_split)| FittedFigure { panels, legend: Legend::new(&content, is_split) }))
}

/// Draws the tree before the search and after each of its steps, all on one layout.
pub fn draw_steps(solved: &Solved, options: &Options, words: &dyn Phrasebook) -> Outcome<Vec<Drawing>> {
    const MAX_STEPS: usize = 999;
    let options = Options { view: View::Steps, ..options.clone() };
    let selection = Selection::new(solved, &options, words)?;
    let steps = content::replay(&selection)?;
    if steps.len() > MAX_STEPS + 1 {
        let message =
            format!("this search has {} steps, and at most {MAX_STEPS} can be drawn", steps.len() - 1);
        return options
            .place
            .fail(message, "search less of the tree with `--depth`, or draw one step with `--step`");
    }
    Ok(layout::draw_stills(&TreeContent::new(&selection, &steps)?, &steps))
}

fn steps_of(selection: &Selection<'_>) -> Outcome<Vec<ReplayStep>> {
    if selection.options.view == View::Steps { content::replay(selection) } else { Ok(Vec::new()) }
}
