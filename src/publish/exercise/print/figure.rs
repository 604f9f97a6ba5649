//! Lays a question's tree out for the room on a page.

use super::room::Room;
use super::view::{FigureView, PanelView};
use crate::drawing::{self, Options, Size, svg};
use crate::engine::problem::Solved;
use crate::publish::exercise::words::Words;

impl FigureView {
    pub fn draw(solved: &Solved, options: &Options, room: Room, words: Words<'_>) -> Option<Self> {
        let translator = words.translator;
        let fitted = translator.keep(room.fit(solved, options, words))?;
        let is_legible = fitted.is_some();
        let panels: Vec<PanelView> = (fitted.iter().flat_map(|fitted| &fitted.panels))
            .map(|panel| PanelView::new(&panel.drawing, panel.size, panel.is_turned))
            .collect();
        // A replaced template may know nothing of panels, so there is always one whole drawing too.
        let (whole, legend) = match fitted {
            Some(fitted) if panels.len() == 1 => {
                let size = fitted.panels[0].drawing.size();
                (PanelView { width: size.width, height: size.height, ..panels[0].clone() }, fitted.legend)
            }
            fitted => {
                let figure = translator.keep(drawing::draw(solved, options, translator))?;
                (
                    PanelView::new(&figure.drawing, figure.drawing.size(), false),
                    fitted.map_or(figure.legend, |it| it.legend),
                )
            }
        };
        let panels = if is_legible { panels } else { vec![whole.clone()] };
        let PanelView { svg, width, height, .. } = whole;
        Some(Self {
            svg,
            width,
            height,
            name_zoom: None,
            panels,
            legend: svg::legend(&legend.entries),
            is_legible,
        })
    }
}

impl PanelView {
    fn new(drawing: &drawing::Drawing, size: Size, is_turned: bool) -> Self {
        let rounded = |length: f64| (length * 10.0).round() / 10.0;
        Self {
            svg: svg::inline(drawing),
            width: rounded(size.width),
            height: rounded(size.height),
            is_turned,
        }
    }
}
