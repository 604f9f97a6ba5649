//! The answers that known slips lead to, so that a marker can tell a slip from a guess.

use super::read::Ask;
use super::situation::Situation;
use crate::base::source::{Keyword, keywords};
use crate::engine::form::{Form, Response, mark};
use crate::engine::phrase::Phrase;
use crate::engine::search::{Algorithm, Misreading, Order, Settings, Solution};
use crate::engine::tree::{Number, Player};
use std::sync::Arc;

keywords! {
    pub enum Slip {
        SwappedPlayers = "swapped-players",
        WrongDirection = "wrong-direction",
        OtherEqualityRule = "other-equality-rule",
        NoDeepCuts = "no-deep-cuts",
        BoundAsValue = "bound-as-value",
        IgnoredLimits = "ignored-limits",
        MeanForMedian = "mean-for-median",
        FirstPayoffForAll = "first-payoff-for-all",
        KeptWrittenOrder = "kept-written-order",
        PlainAlphaBeta = "plain-alpha-beta",
        NoExploration = "no-exploration",
        TotalsForMax = "totals-for-max",
        CommonLogarithm = "common-logarithm",
    }
}

impl Slip {
    pub fn label(self) -> Phrase {
        Phrase::new(format!("exam_slip_{}", self.word().replace('-', "_")))
    }
}

#[derive(Debug, Clone)]
pub struct Mistake {
    pub slip: Slip,
    /// Each ask's form with the slip's answer in it; `None` where that still earns full marks.
    pub forms: Vec<Option<Form>>,
}

/// Finds the slips that spoil at least one of the `right` answers.
pub fn mistakes(asks: &[Ask], right: &[Form], situation: &Situation<'_>) -> Vec<Mistake> {
    let mistake = |&slip: &Slip| {
        let slipped = match slip {
            Slip::BoundAsValue if situation.hidden.is_nothing() => situation.taking_bounds_for_values(),
            _ => situation.with(search_with(slip, &situation.solution)?),
        };
        let spoilt = |(ask, right): (&Ask, &Form)| {
            let given = ask.kind.has_slips.then(|| slipped.form(ask).ok())??;
            mark(right, &given.key()).costs_points().then_some(given)
        };
        let forms: Vec<Option<Form>> = asks.iter().zip(right).map(spoilt).collect();
        forms.iter().any(Option::is_some).then_some(Mistake { slip, forms })
    };
    Slip::ALL.iter().filter_map(mistake).collect()
}

/// Returns each ask's form as a student has it who never cuts, where the search is plain alpha-beta. Many a slip
/// leads to no cut either, so answers like these are evidence of none.
pub fn unpruned(asks: &[Ask], situation: &Situation<'_>) -> Option<Vec<Option<Form>>> {
    let Solution { tree, settings: right, .. } = &*situation.solution;
    let Settings { cut_on_equal, fail, .. } = Settings::default();
    let settings = Settings { algorithm: Algorithm::Minimax, cut_on_equal, fail, ..right.clone() };
    let is_plain = right.algorithm == Algorithm::AlphaBeta && right.beyond_alpha_beta().is_none();
    (is_plain && settings.conflict().is_none()).then_some(())?;
    let situation = situation.with(Solution::search(Arc::clone(tree), settings).ok()?);
    Some(asks.iter().map(|ask| ask.kind.has_slips.then(|| situation.form(ask).ok())?).collect())
}

/// Lists the slips that each explain all of a part's answers. Blanks say nothing either way, and one of the
/// wrong answers must show some work. `unpruned` is called only if it matters.
pub fn explaining_slips(
    mistakes: &[Mistake],
    right: &[Form],
    given: &[Option<&Response>],
    unpruned: impl FnOnce() -> Option<Vec<Option<Form>>>,
) -> Vec<Slip> {
    let answered = || {
        right.iter().zip(given).enumerate().filter_map(|(ask, (form, given))| Some((ask, form, (*given)?)))
    };
    if !answered().any(|(_, form, given)| form.shows_work(given) && mark(form, given).costs_points()) {
        return Vec::new();
    }
    let explains = |forms: &[Option<Form>]| {
        answered().all(|(ask, form, given)| mark(forms[ask].as_ref().unwrap_or(form), given).is_full())
    };
    let slips: Vec<Slip> = mistakes.iter().filter(|it| explains(&it.forms)).map(|it| it.slip).collect();
    if !slips.is_empty() && unpruned().is_some_and(|forms| explains(&forms)) { Vec::new() } else { slips }
}

/// Searches as a student who makes the slip would, if it can be made.
fn search_with(slip: Slip, solution: &Solution) -> Option<Solution> {
    let (right, tree) = (&solution.settings, &solution.tree);
    let with_players = |replace: fn(Player) -> Player| {
        let mut changed = Arc::clone(tree);
        tree.ids().any(|id| replace(tree.player(id)) != tree.player(id)).then_some(())?;
        Arc::make_mut(&mut changed).replace_players(replace);
        Arc::make_mut(&mut changed).value_merged_leaves();
        Solution::search(changed, right.clone()).ok()
    };
    let misread = |misreading| Settings { misreading: Some(misreading), ..right.clone() };
    let settings = match (slip, right.order) {
        (Slip::SwappedPlayers, _) => return with_players(Player::opponent),
        (Slip::MeanForMedian, _) => {
            return with_players(|it| if it == Player::Median { Player::Chance } else { it });
        }
        (Slip::FirstPayoffForAll, _) => {
            return with_players(|it| if let Player::Named(_) = it { Player::Named(0) } else { it });
        }
        (Slip::WrongDirection, Order::Written) => Settings { order: Order::Reversed, ..right.clone() },
        (Slip::WrongDirection, Order::Reversed) | (Slip::KeptWrittenOrder, Order::Previous) => {
            Settings { order: Order::Written, ..right.clone() }
        }
        (Slip::OtherEqualityRule, _) if solution.has_windows() => {
            Settings { cut_on_equal: !right.cut_on_equal, ..right.clone() }
        }
        (Slip::NoDeepCuts, _) if solution.has_windows() => misread(Misreading::NoDeepCuts),
        (Slip::IgnoredLimits, _) => {
            Settings { window: None, leaf_range: None, payoff_sum: None, ..right.clone() }
        }
        (Slip::PlainAlphaBeta, _) if solution.remembers => {
            Settings { algorithm: Algorithm::AlphaBeta, ..right.clone() }
        }
        (Slip::NoExploration, _) => Settings { exploration: Some(Number::ZERO), ..right.clone() },
        (Slip::TotalsForMax, _) if solution.samples() => misread(Misreading::TotalsForMax),
        (Slip::CommonLogarithm, _) if solution.samples() => misread(Misreading::CommonLogarithm),
        _ => return None,
    };
    // Settings that would be refused, such as fail-hard under the strict rule, are no slip to make.
    let is_another_search = settings != *right && settings.conflict().is_none();
    is_another_search.then(|| Solution::search(Arc::clone(tree), settings).ok()).flatten()
}
