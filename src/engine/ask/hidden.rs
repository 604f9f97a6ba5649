//! The leaves whose numbers a question keeps from the student.

use crate::base::diagnostic::{Outcome, Text, collect_all, excerpt};
use crate::base::source::{Fields, Yaml};
use crate::engine::phrase::Phrase;
use crate::engine::problem::{Placed, Solved};
use crate::engine::search::Solution;
use crate::engine::tree::{Datum, Naming, NodeId, ROOT, Tree};
use crate::engine::unknown::{Condition, Domain, SymbolicSearch, is_name};
use std::sync::Arc;

/// The most letters or blank leaves that an ask can be worked out for.
pub const MAX_UNKNOWN_LEAVES: usize = 32;

/// The keys that hide leaves, as a file has them.
#[derive(Debug, Clone, Default)]
pub struct Hiding {
    /// The leaf that is drawn as x.
    pub x: Option<Text>,
    pub letters: Vec<Text>,
    pub blank: Option<Placed<bool>>,
    whole_numbers: Option<Placed<bool>>,
    given: Vec<Text>,
}

/// What those keys hide in one tree. Such a leaf's value in the tree means nothing.
#[derive(Debug, Clone, Default)]
pub enum Hidden {
    #[default]
    Nothing,
    X(NodeId),
    Letters(Arc<Letters>),
}

#[derive(Debug)]
pub struct Letters {
    /// Each unknown leaf, with its unknown's index.
    pub leaves: Vec<(NodeId, usize)>,
    pub domain: Domain,
    /// Whether every leaf is an unknown that goes by its own name.
    pub is_blank: bool,
}

impl Hiding {
    /// Reads the keys that stand beside a tree, in a question or a figure.
    pub fn read(fields: &mut Fields<'_>) -> Self {
        let letters = fields.optional("unknowns", read_letters).unwrap_or_default();
        Self { letters, ..Self::default() }.with_leaves(fields)
    }

    /// Reads which leaves a part hides, on top of its question.
    pub fn with_leaves(self, fields: &mut Fields<'_>) -> Self {
        let x = fields.optional("unknown", Yaml::text).or(self.x);
        Self { x, blank: fields.optional("blank", read_switch).or(self.blank), ..self }
    }

    /// Reads which values the unknowns may take, on top of what is set.
    pub fn with_domain(mut self, fields: &mut Fields<'_>) -> Self {
        self.given.extend(fields.optional("given", Yaml::text));
        Self { whole_numbers: fields.optional("whole_numbers", read_switch).or(self.whole_numbers), ..self }
    }

    pub fn is_blank(&self) -> bool {
        self.blank.as_ref().is_some_and(|blank| blank.value)
    }

    pub fn hides_any(&self) -> bool {
        self.x.is_some() || self.is_blank() || !self.letters.is_empty()
    }

    /// Describes the letters and blanks for a fingerprint, where there are any.
    pub fn to_datum(&self) -> Option<Datum> {
        let texts = |texts: &[Text]| Datum::list(texts.iter().map(|it| it.text.replace(' ', "")));
        let is_whole = self.whole_numbers.as_ref().is_some_and(|it| it.value);
        (self.is_blank() || !self.letters.is_empty())
            .then(|| Datum::list([texts(&self.letters), is_whole.into(), texts(&self.given)]))
    }

    pub fn resolve(&self, solved: &Solved) -> Outcome<Hidden> {
        let blank = self.blank.as_ref().filter(|it| it.value).map(|it| &it.place);
        let narrowing = self.whole_numbers.iter().filter(|it| it.value).map(|it| &it.place);
        let narrowing = narrowing.chain(self.given.iter().map(|it| &it.place)).next();
        let tree = &solved.solution.tree;
        let named = match (&self.x, self.letters.first().map(|it| &it.place), blank, narrowing) {
            (_, None, None, Some(place)) => {
                return place.fail(
                    "there are no letters or blanks to narrow",
                    "add `unknowns: [a]` or `blank: true`",
                );
            }
            (None, None, None, None) => return Ok(Hidden::Nothing),
            (Some(name), None, None, None) => return x_leaf(name, solved).map(Hidden::X),
            (None, Some(_), None, _) => self.lettered_leaves(solved)?,
            (None, None, Some(place), _) if solved.game().is_some() => {
                return place
                    .fail("a game's positions show what they are worth", "use `blank` with a `tree`");
            }
            (None, None, Some(place), _) if solved.problem.definition.naming == Naming::Numbers => {
                return place
                    .fail("a blank leaf goes by its name, which can't be a number", "use other `names`");
            }
            (None, None, Some(_), _) => blank_leaves(tree)?,
            (_, Some(place), ..) | (_, _, Some(place), _) => {
                return place.fail("`unknown`, `unknowns` and `blank` don't go together", "keep one of them");
            }
        };
        if named.is_empty() {
            return Ok(Hidden::Nothing);
        }
        let mut names: Vec<String> = named.iter().map(|(_, name)| name.clone()).collect();
        names.dedup();
        let index = |name| names.iter().position(|known| known == name).unwrap_or_default();
        let leaves = named.iter().map(|(leaf, name)| (*leaf, index(name))).collect();
        let is_whole = self.whole_numbers.as_ref().is_some_and(|it| it.value);
        let all = Domain { names, is_whole, given: Condition::ALWAYS };
        let domain = self.given.iter().try_fold(all, |domain, given| domain.narrowed(given))?;
        Ok(Hidden::Letters(Arc::new(Letters { leaves, domain, is_blank: blank.is_some() })))
    }

    /// Lists the leaves that are still letters after `depth` and `set`, letter by letter.
    fn lettered_leaves(&self, solved: &Solved) -> Outcome<Vec<(NodeId, String)>> {
        let (tree, written) = (&solved.solution.tree, solved.problem.definition.letters());
        let leaves = collect_all(self.letters.iter().map(|Text { text, place }| {
            if written.iter().all(|(_, letter)| letter != text) {
                return place
                    .fail(format!("no leaf is `{text}`"), "write the tree here, with the letter as a leaf");
            } else if tree.find(text).is_some() {
                return place.fail(format!("`{text}` is a node's name too"), "choose another letter");
            }
            Ok(tree.letters().filter(move |(_, letter)| letter == text).map(|(leaf, _)| (leaf, text.clone())))
        }))?;
        Ok(leaves.into_iter().flatten().collect())
    }
}

fn read_switch(yaml: Yaml<'_>) -> Outcome<Placed<bool>> {
    Ok(Placed { value: yaml.bool()?, place: yaml.place() })
}

fn read_letters(yaml: Yaml<'_>) -> Outcome<Vec<Text>> {
    let mut seen = std::collections::HashSet::new();
    yaml.each(|item| match item.text()? {
        letter if !is_name(&letter.text) || letter.text.chars().count() > 12 => {
            item.mismatch("a letter", "write a short name that starts with a letter, such as `a` or `x1`")
        }
        letter if !seen.insert(letter.text.clone()) => {
            letter.place.fail(format!("`{}` is repeated", letter.text), "list each letter once")
        }
        letter => Ok(letter),
    })
}

fn x_leaf(name: &Text, solved: &Solved) -> Outcome<NodeId> {
    let tree = &solved.solution.tree;
    let id = tree.resolve(name)?;
    if !tree.is_leaf(id) {
        return name
            .place
            .fail(format!("`{}` isn't a leaf, so it can't be x", name.text), "name a leaf below it");
    }
    if let Some(setting) = solved.solution.settings.beyond_alpha_beta() {
        return name
            .place
            .fail(format!("`unknown` can't go with `{setting}`"), "ask about x under plain alpha-beta");
    }
    Ok(id)
}

fn blank_leaves(tree: &Tree) -> Outcome<Vec<(NodeId, String)>> {
    collect_all(tree.descendants(ROOT).filter(|&id| tree.is_leaf(id)).map(|leaf| match tree.name(leaf) {
        name if is_name(&name) => Ok((leaf, name)),
        name => tree.place(leaf).fail(
            format!("a blank leaf goes by its name, and `{}` can't stand in a condition", excerpt(&name)),
            "use an `id` of letters and digits, which starts with a letter",
        ),
    }))
}

impl Hidden {
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    pub fn x(&self) -> Option<NodeId> {
        if let Self::X(leaf) = self { Some(*leaf) } else { None }
    }

    pub fn letters(&self) -> Option<&Letters> {
        if let Self::Letters(letters) = self { Some(letters) } else { None }
    }

    /// Repeats a search for all the values of these leaves, where there are any and it can be followed.
    pub(super) fn follow(&self, solution: &Solution) -> Option<Arc<SymbolicSearch>> {
        let leaves = self.letters().map(|it| it.leaves.clone()).or(self.x().map(|leaf| vec![(leaf, 0)]))?;
        (leaves.len() <= MAX_UNKNOWN_LEAVES && SymbolicSearch::can_follow(solution))
            .then(|| Arc::new(SymbolicSearch::new(solution, &leaves)))
    }

    /// Lists the hidden leaves, each with what is drawn in it.
    pub fn labels(&self) -> Vec<(NodeId, String)> {
        let Some(Letters { leaves, domain, is_blank }) = self.letters() else {
            return Vec::from_iter(self.x().map(|leaf| (leaf, "x".to_owned())));
        };
        let label = |index: usize| if *is_blank { String::new() } else { domain.names[index].clone() };
        leaves.iter().map(|&(leaf, index)| (leaf, label(index))).collect()
    }

    /// Returns what `key.json` sets beside the problem.
    pub fn to_keys(&self, tree: &Tree) -> Vec<(&'static str, Datum)> {
        let Some(Letters { leaves, domain, .. }) = self.letters() else {
            return Vec::from_iter(self.x().map(|leaf| ("unknown", tree.name(leaf).into())));
        };
        let unknowns =
            leaves.iter().map(|&(leaf, index)| (tree.name(leaf), domain.names[index].as_str().into()));
        vec![
            ("unknowns", Datum::map(unknowns)),
            ("whole_numbers", domain.is_whole.into()),
            ("given", domain.given.to_text(&domain.names).into()),
        ]
    }

    /// States the values that the letters or the blanks may take.
    pub fn rules(&self) -> Vec<Phrase> {
        let Some(Letters { domain, is_blank, .. }) = self.letters() else { return Vec::new() };
        let leaves = if *is_blank { "blanks" } else { "letters" };
        let numbers = if domain.is_whole { "whole" } else { "real" };
        let range = Phrase::new(format!("exam_rule_{leaves}_{numbers}"));
        [range]
            .into_iter()
            .chain(
                (domain.given != Condition::ALWAYS)
                    .then(|| domain.assumption("exam_rule_given", &domain.given)),
            )
            .collect()
    }
}
