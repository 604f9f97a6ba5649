//! Finds what would keep a student from reading or answering a paper.

use super::view::Paper;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::drawing::{Feature, Shapes};
use crate::engine::search::Order;
use crate::publish::exercise::sheet::Variant;
use crate::worksheet::PosedPart;

/// Returns a notice for each fault in a variant's paper or key. A format that prints them refuses instead.
pub fn obstacles(view: &Paper, variant: &Variant) -> Diagnostics {
    let mut found = Diagnostics::default();
    for (view, posed) in view.questions.iter().flat_map(|question| &question.parts).zip(variant.parts()) {
        let is_illegible = view.figure.as_ref().is_some_and(|figure| !figure.is_legible);
        let illegible = is_illegible.then(|| {
            posed.part.place.notice(
                format!("the tree of `{}` can't be printed with text of 7 pt", posed.part.id),
                "draw less with `depth` or a later position, or shorten its ids, moves and notes",
            )
        });
        illegible
            .into_iter()
            .chain(hidden_estimates(posed))
            .chain(hidden_players(posed))
            .for_each(|it| found.add(it));
    }
    found
}

fn hides(posed: &PosedPart, feature: Feature) -> bool {
    posed.part.figure.asks_for(feature) == Some(false)
}

fn hidden_estimates(posed: &PosedPart) -> Option<Diagnostic> {
    let settings = &posed.solved.as_ref()?.solution.settings;
    let setting = if settings.beam.is_some() {
        "beam"
    } else if settings.deepen {
        "deepen"
    } else {
        (settings.order == Order::Estimate).then_some("order: estimate")?
    };
    hides(posed, Feature::Estimates).then(|| {
        posed.part.place.notice(
            format!(
                "`{}` can't be answered: `{setting}` ranks by estimate, and the figure hides them",
                posed.part.id
            ),
            "take `estimates` out of `hide`",
        )
    })
}

fn hidden_players(posed: &PosedPart) -> Option<Diagnostic> {
    let has_circles = posed.solved.as_ref()?.game().is_none() && posed.part.figure.shapes == Shapes::Circles;
    (has_circles && hides(posed, Feature::Levels) && hides(posed, Feature::Legend)).then(|| {
        posed.part.place.notice(
            format!("`{}` can't be answered: nothing says which circles are MAX's", posed.part.id),
            "take `levels` or `legend` out of `hide`, or use other `shapes`",
        )
    })
}
