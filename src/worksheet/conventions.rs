//! The conventions that a part's answers depend on. Which those are never depends on an answer.

use super::posed::PosedPart;
use crate::base::source::Keyword;
use crate::engine::ask::{Ask, Basis};
use crate::engine::phrase::Phrase;
use crate::engine::problem::Solved;
use crate::engine::search::{Order, Solution, Value};
use crate::engine::tree::{Number, Player};

/// This convention allows fractions, so a platform that can't read them leaves it out.
pub const ROUNDING_RULE: &str = "exam_rule_rounding";

impl PosedPart {
    /// Tells whether its search follows a rule, needed or not. One who is to draw a tree isn't told to search it.
    pub fn follows(&self, rule: &Phrase) -> bool {
        !self.part.is_drawn_by_student() && self.solution().rules().contains(rule)
    }

    /// States all that a paper must.
    pub fn conventions(&self) -> Vec<Phrase> {
        let naming = if self.part.shows_names() { "exam_rule_by_node" } else { "exam_rule_by_label" };
        let naming = self.forms.iter().any(|form| form.moves().is_some()).then(|| Phrase::new(naming));
        [self.game_rules(), self.search_rules(), Vec::from_iter(naming), self.answer_rules()].concat()
    }

    /// States how the game is played, and how its tree is grown if the student is to draw that.
    pub fn game_rules(&self) -> Vec<Phrase> {
        let Some(game) = self.solved.as_ref().and_then(Solved::game) else { return Vec::new() };
        let mut rules = game.rules();
        if self.part.is_drawn_by_student() {
            let [max, min, mover] = [Player::Max, Player::Min, game.to_move()].map(|it| game.side_name(it));
            let has_own_names = max != Player::Max.into();
            rules.extend(
                has_own_names.then(|| Phrase::new("exam_rule_sides").with("max", max).with("min", min)),
            );
            rules.push(Phrase::new("exam_rule_to_move").with("side", mover));
            rules.extend(game.tree_rules());
            rules.extend(
                self.solution().settings.depth.map(|depth| Phrase::new("exam_rule_depth").with("n", depth)),
            );
        }
        rules
    }

    /// States as much of how the tree is searched as bears on the answers.
    pub fn search_rules(&self) -> Vec<Phrase> {
        let Some(Solved { solution, problem }) = &self.solved else { return Vec::new() };
        let breaks_ties = self.part.asks().iter().any(Ask::breaks_ties);
        let mut rules = problem.setup().map(|setup| setup.conventions()).unwrap_or_default();
        rules.extend(rules_for(solution, self.basis(), breaks_ties));
        rules.extend(breaks_ties.then(|| Phrase::new("exam_rule_ties")));
        rules
    }

    /// States which tree the answers are about, and how exact they must be.
    pub fn answer_rules(&self) -> Vec<Phrase> {
        let solution = self.solution();
        let tree = &solution.tree;
        let mut leaves =
            tree.ids().filter(|&id| Some(id) != self.hidden.x()).filter_map(|id| Value::of_leaf(tree, id));
        let is_fraction = |part: &Number| part.is_finite() && part.as_whole().is_none();
        // Whether a heuristic's weights give fractions is for a student who draws the tree to find out.
        let has_fractions = tree.has_mover(Player::Chance)
            || solution.samples()
            || (self.part.is_drawn_by_student() && solution.settings.depth.is_some())
            || (self.hidden.letters().is_none() && leaves.any(|leaf| leaf.parts().iter().any(is_fraction)));
        let rounds = self
            .asked()
            .any(|(ask, form)| form.takes_fractions() && (has_fractions || ask.makes_fractions()));
        let beam = solution.settings.beam.map(|width| Phrase::new("exam_rule_beam").with("n", width));
        beam.into_iter()
            .chain(self.hidden.rules())
            .chain(rounds.then(|| Phrase::new(ROUNDING_RULE)))
            .collect()
    }
}

fn rules_for(solution: &Solution, basis: Basis, breaks_ties: bool) -> Vec<Phrase> {
    let Solution { tree, settings, .. } = solution;
    // With payoffs, ties decide values. Any order but these two may be made by the search itself.
    let has_fixed_order = matches!(settings.order, Order::Written | Order::Reversed);
    let needs_search = !tree.player_names().is_empty() || (breaks_ties && !has_fixed_order);
    if basis == Basis::Shape {
        return Vec::new();
    } else if basis == Basis::Values && !needs_search {
        let fixed_rules = Player::ALL.iter().filter(|&&it| !it.chooses() && tree.has_mover(it));
        let worths = fixed_rules.map(|player| Phrase::new(format!("exam_rule_worth_{}", player.word())));
        return breaks_ties.then(|| settings.order.rule()).into_iter().chain(worths).collect();
    }
    let order_matters = breaks_ties || (basis > Basis::Cuts && (solution.prunes() || solution.has_passes()));
    let results_matter = basis == Basis::Results || solution.has_passes();
    let mut rules = solution.rules();
    rules.retain(|rule| order_matters || *rule != settings.order.rule());
    rules.retain(|rule| results_matter || *rule != settings.fail.rule());
    rules
}
