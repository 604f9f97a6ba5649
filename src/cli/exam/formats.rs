//! What `--format` can ask for, besides the HTML that is always written. A new format is a row here.

use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::publish::exercise::{
    Browser, CANVAS, ExamRenderer, Extra, ExtraSource, MOODLE, PaperSize, Platform, Sheet, add_latex,
    add_online,
};
use indicatif::ProgressBar;
use rayon::prelude::*;

pub struct Format {
    pub word: &'static str,
    /// Whether it goes on paper, so that a figure which would be illegible there is an error.
    pub is_printed: bool,
    /// Whether it holds all the variants in one file, and so can't be made for one student.
    pub has_every_variant: bool,
    /// Adds its files to the renderer's, and returns the paths to tell the user of.
    pub make: fn(&mut Job<'_, '_>) -> Vec<String>,
}

const HTML: Format =
    Format { word: "html", is_printed: false, has_every_variant: false, make: |_| Vec::new() };

/// They are made in this order, so that the slowest waits until the others have shown no fault.
pub const FORMATS: &[Format] = &[
    HTML,
    Format { word: "online", make: |job| add_online(job.renderer, job.sheet), ..HTML },
    Format {
        word: "latex",
        is_printed: true,
        make: |job| add_latex(job.renderer, job.sheet, job.paper),
        ..HTML
    },
    Format { word: "moodle", has_every_variant: true, make: |job| exports(job, &MOODLE), ..HTML },
    Format { word: "canvas", has_every_variant: true, make: |job| exports(job, &CANVAS), ..HTML },
    Format { word: "pdf", is_printed: true, make: pdfs, ..HTML },
];

/// An exam whose HTML has been rendered. An error that is noted in the renderer stops the run.
pub struct Job<'a, 'b> {
    pub renderer: &'b mut ExamRenderer<'a>,
    pub sheet: &'a Sheet,
    pub paper: PaperSize,
    pub progress: &'b ProgressBar,
    /// After an error that is noted here, the other files are still written.
    pub diagnostics: &'b mut Diagnostics,
}

fn exports(job: &mut Job<'_, '_>, platform: &Platform) -> Vec<String> {
    let is_export = |extra: &mut Extra| matches!(extra.source, ExtraSource::Export(it, _) if it.extension == platform.extension);
    let extras: Vec<Extra> = job.renderer.extras.extract_if(.., is_export).collect();
    let export = |extra: Extra| {
        let ExtraSource::Export(_, tag) = &extra.source else { return None };
        let content = job.renderer.export(platform, tag)?;
        Some(job.renderer.add_extra(extra, content))
    };
    extras.into_iter().filter_map(export).collect()
}

/// Prints with a browser for each core. Without one the HTML is still written, to be printed by hand.
fn pdfs(job: &mut Job<'_, '_>) -> Vec<String> {
    let Some(browser) = job.diagnostics.keep(Browser::find()) else { return Vec::new() };
    let is_pdf = |extra: &mut Extra| matches!(extra.source, ExtraSource::Page(_));
    let extras: Vec<Extra> = job.renderer.extras.extract_if(.., is_pdf).collect();
    let (progress, paper, files) = (job.progress, job.paper, &job.renderer.files);
    let show = || progress.set_message(format!("Printed {} of {} PDFs", progress.position(), extras.len()));
    show();
    let print = |extra: &Extra| {
        let ExtraSource::Page(page) = &extra.source else { return None };
        let pdf = browser.print(&files.contents[page].bytes(), paper);
        progress.inc(1);
        show();
        Some(pdf)
    };
    let pdfs: Vec<Outcome<Vec<u8>>> = extras.par_iter().with_max_len(1).filter_map(print).collect();
    let add = |(extra, pdf)| Some(job.renderer.add_extra(extra, job.diagnostics.keep(pdf)?));
    extras.into_iter().zip(pdfs).filter_map(add).collect()
}
