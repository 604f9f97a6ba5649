//! What a search does for every real value of one leaf, x.
//!
//! A search only compares. Whatever depends on x is x itself or the value of a chance node above
//! it, and is only ever compared with a number that doesn't: an estimate, or the value of a node
//! off x's path. So the search can change course only where one of the first kind equals one of the
//! second. Searching at each such point, and once between each two, covers the whole real line.

use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::engine::form::{Form, Interval};
use crate::engine::search::{Order, Solution, Tally};
use crate::engine::tree::{NodeId, Number, Player, ROOT};
use crate::engine::unknown::Condition;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The search has no beam, which would make the values off x's path depend on x.
pub struct Sweep<'a> {
    solution: &'a Solution,
    /// The leaf, then its parent, and so on up to the root.
    path: Vec<NodeId>,
}

impl<'a> Sweep<'a> {
    pub fn new(solution: &'a Solution, leaf: NodeId) -> Self {
        Self { solution, path: solution.tree.lineage(leaf).collect() }
    }

    pub fn search_with(&self, x: Number) -> Outcome<Solution> {
        let mut tree = Arc::clone(&self.solution.tree);
        Arc::make_mut(&mut tree).set_leaf_value(self.path[0], x);
        Solution::search(tree, self.solution.settings.clone())
    }

    /// Asks for the x that meet a condition, whose numbers are all the tree's.
    pub fn ranges_where(&self, condition: &Condition) -> Outcome<Form> {
        self.ranges(self.solution.tree.ids(), |x| Ok(condition.holds(&[x])))
    }

    /// Asks for the x whose search passes a test of whether `node` is visited or chosen.
    pub fn ranges_by_search(&self, node: NodeId, test: fn(&Solution, NodeId) -> bool) -> Outcome<Form> {
        let Solution { tree, settings, .. } = self.solution;
        let goes_by_siblings = match settings.order {
            Order::Written | Order::Reversed | Order::Best | Order::Worst | Order::Estimate => true,
            Order::Killer | Order::History => tree.move_labels().is_empty(),
            Order::Previous | Order::Fewest => false,
        };
        let on_whole_tree = |x| Ok(test(&self.search_with(x)?, node));
        if !goes_by_siblings {
            return self.ranges(tree.ids(), on_whole_tree);
        }
        // A node's window and its turn then depend only on the siblings along its path and x's.
        let above: Vec<NodeId> = tree.lineage(node).skip(1).chain(self.path.clone()).collect();
        let rivals = above.iter().flat_map(|&id| tree.children(id));
        if settings.order == Order::Estimate {
            return self.ranges(rivals, on_whole_tree);
        }
        // Only their values count, so a tree that has them for leaves will do, and is far smaller.
        let (mut small, sources) =
            tree.rebuilt(|id| tree.children(id).filter(|_| above.contains(&id)).collect());
        for (new, &id) in sources.iter().enumerate().filter(|(_, id)| !above.contains(id)) {
            small.set_leaf_value(new, self.solution.exact(id));
        }
        let [leaf, node] =
            [self.path[0], node].map(|id| sources.iter().position(|&it| it == id).unwrap_or(ROOT));
        let small = Solution::search(Arc::new(small), settings.clone())?;
        let sweep = Sweep::new(&small, leaf);
        self.ranges(rivals, |x| Ok(test(&sweep.search_with(x)?, node)))
    }

    /// `test` can change only where x's path meets the value or the estimate of one of the `rivals`.
    fn ranges(
        &self,
        rivals: impl Iterator<Item = NodeId>,
        test: impl Fn(Number) -> Outcome<bool>,
    ) -> Outcome<Form> {
        let cases = self.cases_among(&self.pieces(rivals)?, test)?;
        let right = cases.into_iter().filter(|(_, passes)| *passes).map(|(range, _)| range).collect();
        Ok(Form::Ranges { pieces: self.pieces(self.solution.tree.ids())?, right })
    }

    /// Cuts the real line wherever what `observe` sees changes. Returns nothing where that would take
    /// more than `max_searches`.
    pub fn cases<T: PartialEq>(
        &self,
        max_searches: usize,
        observe: impl Fn(&Solution) -> T,
    ) -> Outcome<Vec<(Interval, T)>> {
        let pieces = Some(self.pieces(self.solution.tree.ids())?).filter(|it| it.len() <= max_searches);
        self.cases_among(&pieces.unwrap_or_default(), |x| Ok(observe(&self.search_with(x)?)))
    }

    fn cases_among<T: PartialEq>(
        &self,
        pieces: &[Interval],
        observe: impl Fn(Number) -> Outcome<T>,
    ) -> Outcome<Vec<(Interval, T)>> {
        let mut cases: Vec<(Interval, T)> = Vec::new();
        for piece in pieces {
            let seen = observe(piece.sample().ok_or_else(|| self.too_large())?)?;
            match cases.last_mut() {
                Some((last, before)) if *before == seen => {
                    (last.to, last.to_included) = (piece.to, piece.to_included)
                }
                _ => cases.push((*piece, seen)),
            }
        }
        Ok(cases)
    }

    /// Cuts the real line, from the left, at each x for which a value on its path equals a rival's.
    fn pieces(&self, rivals: impl Iterator<Item = NodeId>) -> Outcome<Vec<Interval>> {
        let (solution, tree) = (self.solution, &self.solution.tree);
        let numbers = rivals
            .filter(|&id| id != self.path[0])
            .flat_map(|id| [(!self.path.contains(&id)).then(|| solution.exact(id)), tree.estimate(id)]);
        let fixed: BTreeSet<Number> = numbers.flatten().filter(|number| number.is_finite()).collect();
        let mut turning_points = fixed.clone();
        for height in (1..self.path.len()).filter(|&height| tree.player(self.path[height]) == Player::Chance)
        {
            // The points so far include every bend in this node's value, so it is linear in each gap.
            for gap in gaps(&turning_points) {
                turning_points.extend(self.crossings(height, gap, &fixed).ok_or_else(|| self.too_large())?);
            }
        }
        let with_end = |gap: Interval| {
            let end = Interval { from: gap.to, to: gap.to, from_included: true, to_included: true };
            std::iter::once(gap).chain(gap.to.is_finite().then_some(end))
        };
        Ok(gaps(&turning_points).into_iter().flat_map(with_end).collect())
    }

    /// Finds each x in a gap at which the node at this height of the path is worth one of the `levels`.
    fn crossings(&self, height: usize, gap: Interval, levels: &BTreeSet<Number>) -> Option<Vec<Number>> {
        let x0 = gap.inside()?;
        let x1 = Interval { from: x0, ..gap }.inside()?;
        let (y0, y1) = (self.value(height, x0)?, self.value(height, x1)?);
        if y0 == y1 {
            return Some(Vec::new());
        }
        let at_end = |end: Number| if end.is_finite() { self.value(height, end) } else { Some(end) };
        let (low, high) = (at_end(gap.from)?, at_end(gap.to)?);
        let run_per_rise = x1.plus(-x0)?.over(y1.plus(-y0)?)?;
        let reached = levels.range(low..high).filter(|&&level| level != low);
        reached.map(|level| run_per_rise.times(level.plus(-y0)?)?.plus(x0)).collect()
    }

    /// Returns what the node at this height of the path is worth, which never falls as x rises.
    fn value(&self, height: usize, x: Number) -> Option<Number> {
        let tree = &self.solution.tree;
        self.path[..=height].windows(2).try_fold(x, |value, link| {
            let worth = |child| if child == link[0] { value } else { self.solution.exact(child) };
            Tally::of(tree, link[1], tree.children(link[1]).map(|child| (child, worth(child))))
        })
    }

    fn too_large(&self) -> Diagnostics {
        let message = "the ranges of x have ends that are too large to hold exactly";
        self.solution
            .tree
            .place(self.path[0])
            .error(message, "use smaller leaves or simpler probabilities")
            .into()
    }
}

/// The open intervals that some points cut the real line into.
fn gaps(points: &BTreeSet<Number>) -> Vec<Interval> {
    let starts = std::iter::once(&Number::NEG_INFINITY).chain(points);
    let ends = points.iter().chain([&Number::INFINITY]);
    starts
        .zip(ends)
        .map(|(&from, &to)| Interval { from, to, from_included: false, to_included: false })
        .collect()
}
