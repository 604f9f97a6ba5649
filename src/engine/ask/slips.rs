//! The answers that known slips lead to, so that a marker can tell a slip from a guess.

use super::facts::Facts;
use super::hidden::Hidden;
use super::read::Ask;
use crate::base::source::{Keyword, keywords};
use crate::engine::form::{Form, mark};
use crate::engine::phrase::Phrase;
use crate::engine::search::{Fail, Order, Settings, Solution};
use std::sync::Arc;

keywords! {
    pub enum Slip {
        SwappedPlayers = "swapped-players",
        WrongDirection = "wrong-direction",
        OtherEqualityRule = "other-equality-rule",
        NoDeepCuts = "no-deep-cuts",
        BoundAsValue = "bound-as-value",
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
pub fn mistakes(asks: &[Ask], right: &[Form], solution: &Solution, hidden: &Hidden) -> Vec<Mistake> {
    let mistake = |&slip: &Slip| {
        let takes_bounds_for_values = slip == Slip::BoundAsValue && hidden.is_nothing();
        let searched = if takes_bounds_for_values { None } else { Some(search_with(slip, solution)?) };
        let solution = searched.as_ref().unwrap_or(solution);
        let symbolic = hidden.follow(solution);
        let spoilt = |(ask, right): (&Ask, &Form)| {
            let facts = Facts { takes_bounds_for_values, ..ask.facts(solution, hidden, symbolic.as_ref()) };
            let given = ask.kind.has_slips.then(|| (ask.kind.form)(&facts).ok())??;
            mark(right, &given.key()).costs_points().then_some(given)
        };
        let forms: Vec<Option<Form>> = asks.iter().zip(right).map(spoilt).collect();
        forms.iter().any(Option::is_some).then_some(Mistake { slip, forms })
    };
    Slip::ALL.iter().filter_map(mistake).collect()
}

/// Searches as a student who makes the slip would, if it can be made.
fn search_with(slip: Slip, solution: &Solution) -> Option<Solution> {
    let (mut tree, right) = (Arc::clone(&solution.tree), solution.settings);
    let settings = match (slip, right.order) {
        (Slip::SwappedPlayers, _) => {
            Arc::make_mut(&mut tree).swap_players();
            Arc::make_mut(&mut tree).value_merged_leaves();
            right
        }
        (Slip::WrongDirection, Order::Written) => Settings { order: Order::Reversed, ..right },
        (Slip::WrongDirection, Order::Reversed) => Settings { order: Order::Written, ..right },
        // Clamping hides a strict inequality, so fail-hard has no other rule.
        (Slip::OtherEqualityRule, _) if right.fail == Fail::Hard => return None,
        (Slip::OtherEqualityRule, _) => Settings { cut_on_equal: !right.cut_on_equal, ..right },
        (Slip::NoDeepCuts, _) => Settings { deep_cuts: false, ..right },
        (Slip::WrongDirection | Slip::BoundAsValue, _) => return None,
    };
    Solution::search(tree, settings).ok()
}
