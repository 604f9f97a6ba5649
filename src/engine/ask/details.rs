//! The keys that only some kinds of ask take.

use crate::base::diagnostic::Text;
use crate::engine::tree::Datum;
use crate::engine::unknown::Goal;

#[derive(Debug, Clone, Default)]
pub struct Details {
    pub goal: Option<Goal<Text>>,
    /// Narrows the unknowns for this ask alone.
    pub given: Option<Text>,
}

impl Details {
    /// Describes those that are set, for a fingerprint.
    pub fn to_data(&self) -> impl Iterator<Item = Datum> {
        let given = self.given.as_ref().map(|given| given.text.replace(' ', "").into());
        [self.goal.as_ref().map(Goal::to_datum), given].into_iter().flatten()
    }
}
