//! Refuses the settings under which a merged leaf wouldn't be worth what its first node is.

use super::layer::Layer;
use crate::base::diagnostic::Outcome;
use crate::engine::game::Setup;
use crate::engine::search::Algorithm;

pub fn check_merge(setup: &Setup, layer: &Layer) -> Outcome<()> {
    let Some(place) = &setup.merge else { return Ok(()) };
    let settings = layer.settings();
    if settings.algorithm != Algorithm::Minimax {
        return place.fail(
            "`merge` needs `algorithm: minimax`: another search may not learn the value that it shares",
            "add `algorithm: minimax`, or leave `merge` out",
        );
    }
    let others =
        [("beam", settings.beam.is_some()), ("set", !layer.set.is_empty()), ("deepen", settings.deepen)];
    others.into_iter().find(|&(_, is_given)| is_given).map_or(Ok(()), |(key, _)| {
        place.fail(
            format!("`merge` can't go with `{key}`, which would give one position two values"),
            "keep one of the two",
        )
    })
}
