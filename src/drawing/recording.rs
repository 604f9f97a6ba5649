//! A figure's steps as `steps.js` replays them.

use super::content::ReplayStep;
use super::formats::svg;
use super::printout::PrintedPanel;
use indexmap::IndexSet;
use serde::Serialize;

/// Most texts recur, so frames hold indices into `texts`. `steps-recording.js` has the layout.
#[derive(Serialize)]
pub struct Recording {
    texts: Vec<String>,
    frames: Vec<(u8, [usize; 3], Vec<Vec<usize>>)>,
    panels: Vec<PrintedPanel>,
}

impl Recording {
    /// The script paints the steps on `panels` when the page is printed.
    pub fn new<'a>(steps: &'a [ReplayStep], panels: Vec<PrintedPanel>) -> Self {
        let mut texts = IndexSet::new();
        let mut index_of = |text: &'a str| texts.insert_full(text).0;
        let mut frames = Vec::new();
        for step in steps {
            let mut changes = Vec::new();
            for change in &step.changes {
                let window = change.window.iter().map(String::as_str);
                let shown = [svg::state_class(change.state), &change.value].into_iter().chain(window);
                changes.push(std::iter::once(change.index).chain(shown.map(&mut index_of)).collect());
            }
            let about = [&step.node, &step.alpha, &step.beta].map(|text| index_of(text));
            frames.push((step.kind as u8, about, changes));
        }
        Self { texts: texts.into_iter().map(str::to_owned).collect(), frames, panels }
    }
}
