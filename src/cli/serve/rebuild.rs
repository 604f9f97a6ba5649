//! Builds the site again for the preview. The pages that are open come first, so that they reload as
//! soon in a large course as in a small one.

use super::preview::Preview;
use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::publish::course::{Course, TreeCache, report_gaps};
use crate::publish::exercise::Exercises;
use crate::publish::output::{Files, check_paths};
use crate::publish::site::{self, Outline};
use std::path::Path;

/// What is kept from one build to the next.
#[derive(Default)]
pub struct Cache {
    trees: TreeCache,
    /// The practice sheets with their faults, which hold for as long as only lessons change.
    pub sheets: Option<(Exercises, Diagnostics)>,
}

/// Returns the whole site, which is good only if `diagnostics` then holds no error. It gives up, with
/// `None`, once the build `is_outdated`. Exams aren't worked out, and no paper or key is made.
pub fn rebuild(
    root: &Path,
    cache: &mut Cache,
    preview: &Preview,
    is_outdated: &(dyn Fn() -> bool + Sync),
    diagnostics: &mut Diagnostics,
) -> Outcome<Option<Files>> {
    let course = Course::load(root, &cache.trees, diagnostics)?;
    let outline = Outline::load(&course, diagnostics);
    let (sheets, faults) = cache.sheets.get_or_insert_with(|| {
        let mut faults = Diagnostics::default();
        (Exercises::load(&course, |header| !header.is_exam && !header.is_draft, &mut faults), faults)
    });
    diagnostics.add(faults.clone());

    let (open, mut faults) = (preview.open_pages(), Diagnostics::default());
    let is_open = |path: &str| open.iter().any(|page| page == path);
    let (files, _) = site::render(&course, &outline, sheets, false, &is_open, &mut faults);
    if !diagnostics.has_errors() && !faults.has_errors() {
        preview.start_site(files);
    }

    let (files, usage) = site::render(&course, &outline, sheets, false, &|_| !is_outdated(), diagnostics);
    outline.report_stale_translations(diagnostics);
    report_gaps(&usage, diagnostics);
    course.config.weigh_notices(diagnostics);
    check_paths(&files)?;
    Ok((!is_outdated()).then_some(files))
}
