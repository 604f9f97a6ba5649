//! Builds the site again for the preview. The pages that are open come first, so that they reload as
//! soon in a large course as in a small one.

use super::preview::Preview;
use super::watch::Change;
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
    outline: Kept<Outline>,
    sheets: Kept<Exercises>,
}

/// Something loaded, with the faults that loading it found.
type Kept<T> = Option<(T, Diagnostics)>;

fn keep<'a, T>(
    kept: &'a mut Kept<T>,
    diagnostics: &mut Diagnostics,
    load: impl FnOnce(&mut Diagnostics) -> T,
) -> &'a T {
    let (loaded, faults) = kept.get_or_insert_with(|| {
        let mut faults = Diagnostics::default();
        (load(&mut faults), faults)
    });
    diagnostics.add(faults.clone());
    loaded
}

/// Returns the whole site, which is good only if `diagnostics` then holds no error. It gives up, with
/// `None`, once the build `is_outdated`. Exams aren't worked out, and no paper or key is made.
pub fn rebuild(
    root: &Path,
    change: Change,
    cache: &mut Cache,
    preview: &Preview,
    is_outdated: &(dyn Fn() -> bool + Sync),
    diagnostics: &mut Diagnostics,
) -> Outcome<Option<Files>> {
    // These are freed last, so that the open pages don't wait for that.
    let _outdated = (
        cache.outline.take_if(|_| change != Change::Catalogues),
        cache.sheets.take_if(|_| change != Change::Lessons),
    );
    let course = Course::load(root, &cache.trees, diagnostics)?;
    let outline = keep(&mut cache.outline, diagnostics, |faults| Outline::load(&course, faults));
    let sheets = keep(&mut cache.sheets, diagnostics, |faults| {
        Exercises::load(&course, |header| !header.is_exam && !header.is_draft, faults)
    });

    let (open, mut faults) = (preview.open_pages(), Diagnostics::default());
    let is_open = |path: &str| open.iter().any(|page| page == path);
    let (files, _) = site::render(&course, outline, sheets, false, &is_open, &mut faults);
    if !diagnostics.has_errors() && !faults.has_errors() && !is_outdated() {
        preview.start_site(files);
    }

    let (files, usage) = site::render(&course, outline, sheets, false, &|_| !is_outdated(), diagnostics);
    outline.report_stale_translations(diagnostics);
    report_gaps(&usage, diagnostics);
    course.config.weigh_notices(diagnostics);
    check_paths(&files)?;
    Ok((!is_outdated()).then_some(files))
}
