//! The keys that only some kinds of ask take.

use crate::base::diagnostic::Text;
use crate::engine::tree::{Datum, Players};
use crate::engine::unknown::Goal;

#[derive(Debug, Clone, Default)]
pub struct Details {
    pub goal: Option<Goal<Text>>,
    /// Narrows the unknowns for this ask alone.
    pub given: Option<Text>,
    /// How the nodes that aren't MAX's really act.
    pub against: Option<Players>,
    /// The author's Markdown, which says what is asked.
    pub text: Option<Text>,
    /// The expression that gives the answer.
    pub is: Option<Text>,
    pub options: Vec<AuthoredOption>,
    pub several: bool,
    pub shuffles: bool,
}

#[derive(Debug, Clone)]
pub struct AuthoredOption {
    pub text: Text,
    /// The expression that tells whether it is right.
    pub right: Text,
}

impl Details {
    /// Returns these without the author's wording and answers. A choice keeps its number of options.
    pub fn without_words(&self) -> Self {
        let blank = |option: &AuthoredOption| {
            let text = Text { text: String::new(), place: option.text.place.clone() };
            AuthoredOption { text: text.clone(), right: text }
        };
        Self { text: None, is: None, options: self.options.iter().map(blank).collect(), ..self.clone() }
    }

    /// Describes those that are set, for a fingerprint. An author's wording is the problem, so it counts.
    pub fn to_data(&self) -> impl Iterator<Item = Datum> {
        let words = |text: &Text| Datum::from(text.text.split_whitespace().collect::<Vec<_>>().join(" "));
        let given = self.given.as_ref().map(|given| given.text.replace(' ', "").into());
        let options =
            Datum::list(self.options.iter().flat_map(|option| [words(&option.text), words(&option.right)]));
        let choice = (!self.options.is_empty())
            .then(|| Datum::list([options, self.several.into(), self.shuffles.into()]));
        let authored = [self.text.as_ref().map(words), self.is.as_ref().map(words), choice];
        let against = self.against.as_ref().map(|players| Datum::list(players.words()));
        [self.goal.as_ref().map(Goal::to_datum), given, against].into_iter().chain(authored).flatten()
    }
}
