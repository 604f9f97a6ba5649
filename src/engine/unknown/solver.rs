//! Decides whether conditions can hold together, as a problem in Boolean satisfiability.
//!
//! The variables say which unknown is less than which, and which cells of the [`Line`] each has
//! reached. Clauses keep those consistent, so every model stands for real values, and the reverse.

use super::amount::Amount;
use super::condition::{Condition, Relation};
use super::line::{Cell, Line};
use crate::engine::tree::Number;
use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, lbool};
use std::collections::{BTreeSet, HashMap};

/// These keep one solver's work to about a second. They count steps, so every machine agrees.
const MAX_PROPAGATIONS: u64 = 6_000_000;
const MAX_CONFLICTS: usize = 30_000;
const MAX_ORDER_CLAUSES: usize = 400_000;

/// The answer would take more work than the limits allow, or numbers too large to hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TooHard;

#[derive(Default)]
struct Conflicts(usize);

impl Callbacks for Conflicts {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 += usize::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.0 > MAX_CONFLICTS
    }
}

pub struct Solver {
    sat: batsat::Solver<Conflicts>,
    line: Line,
    truth: Lit,
    /// For two unknowns, whether the first is less than the second.
    is_less: Vec<Vec<Lit>>,
    /// For an unknown and a cell's index, whether it lies in that cell or a later one.
    has_reached: Vec<Vec<Lit>>,
    comparisons: HashMap<(Amount, Amount), Lit>,
    gates: HashMap<Vec<Lit>, Lit>,
}

impl Solver {
    /// Makes a solver for conditions whose numbers all stand in `conditions`.
    pub fn new<'a>(
        unknowns: usize,
        is_whole: bool,
        conditions: impl IntoIterator<Item = &'a Condition>,
    ) -> Result<Self, TooHard> {
        let operands = conditions.into_iter().flat_map(Condition::operands);
        let numbers =
            operands.filter_map(|it| if let Amount::Number(number) = it { Some(*number) } else { None });
        let line = Line::new(&numbers.filter(|it| it.is_finite()).collect(), unknowns, is_whole);
        let cells = line.0.len();
        if unknowns * unknowns * (unknowns + 2 * cells) > MAX_ORDER_CLAUSES {
            return Err(TooHard);
        }
        let mut sat = batsat::Solver::<Conflicts>::default();
        let truth = Lit::new(sat.new_var_default(), true);
        let mut fresh = || Lit::new(sat.new_var_default(), true);
        let is_less = (0..unknowns)
            .map(|x| (0..unknowns).map(|y| if x == y { !truth } else { fresh() }).collect())
            .collect();
        let has_reached = (0..unknowns)
            .map(|_| [truth].into_iter().chain((1..cells).map(|_| fresh())).chain([!truth]).collect())
            .collect();
        let (comparisons, gates) = Default::default();
        let mut solver = Self { sat, line, truth, is_less, has_reached, comparisons, gates };
        solver.add_laws_of_order();
        Ok(solver)
    }

    fn add_laws_of_order(&mut self) {
        let Self { sat, line, truth, is_less, has_reached, .. } = self;
        let mut add = |clause: &[Lit]| sat.add_clause_reuse(&mut clause.to_vec());
        add(&[*truth]);
        for (x, own) in has_reached.iter().enumerate() {
            own.windows(2).for_each(|pair| _ = add(&[!pair[1], pair[0]]));
            for (y, other) in has_reached.iter().enumerate().filter(|&(y, _)| y != x) {
                add(&[!is_less[x][y], !is_less[y][x]]);
                (0..is_less.len()).for_each(|z| _ = add(&[!is_less[x][y], is_less[x][z], is_less[z][y]]));
                for (index, cell) in line.0.iter().enumerate() {
                    add(&[!own[index], other[index], is_less[y][x]]);
                    if let Cell::Point(_) = cell {
                        add(&[!own[index], !is_less[x][y], other[index + 1]]);
                    }
                }
            }
        }
    }

    /// Returns a literal that is true exactly when the condition is.
    pub fn literal(&mut self, condition: &Condition) -> Lit {
        let mut each = |parts: &[Condition]| parts.iter().map(|part| self.literal(part)).collect();
        match condition {
            Condition::All(parts) => {
                let parts = each(parts);
                self.all(parts)
            }
            Condition::Any(parts) => {
                let parts = each(parts);
                self.any(parts)
            }
            Condition::Compare(left, Relation::Less, right) => self.less(left, right),
            Condition::Compare(left, Relation::AtMost, right) => !self.less(right, left),
            Condition::Compare(left, relation, right) => {
                self.literal(&Condition::compare(left, *relation, right))
            }
        }
    }

    fn less(&mut self, left: &Amount, right: &Amount) -> Lit {
        let parts: Vec<(&Amount, &Amount)> = match (left, right) {
            (Amount::Unknown(x), Amount::Unknown(y)) => return self.is_less[*x][*y],
            (Amount::Unknown(x), Amount::Number(it)) => {
                return !self.has_reached[*x][self.line.count_below(*it, false)];
            }
            (Amount::Number(it), Amount::Unknown(y)) => {
                return self.has_reached[*y][self.line.count_below(*it, true)];
            }
            (Amount::Number(left), Amount::Number(right)) => {
                return if left < right { self.truth } else { !self.truth };
            }
            (Amount::Min(parts) | Amount::Max(parts), _) => parts.iter().map(|part| (part, right)).collect(),
            (_, Amount::Min(parts) | Amount::Max(parts)) => parts.iter().map(|part| (left, part)).collect(),
        };
        let key = (left.clone(), right.clone());
        if let Some(&known) = self.comparisons.get(&key) {
            return known;
        }
        let parts = parts.into_iter().map(|(left, right)| self.less(left, right)).collect();
        let literal = match (left, right) {
            (Amount::Min(_), _) | (Amount::Unknown(_) | Amount::Number(_), Amount::Max(_)) => self.any(parts),
            _ => self.all(parts),
        };
        self.comparisons.insert(key, literal);
        literal
    }

    fn all(&mut self, mut parts: Vec<Lit>) -> Lit {
        parts.sort();
        *self.gates.entry(parts).or_insert_with_key(|parts| {
            let gate = Lit::new(self.sat.new_var_default(), true);
            parts.iter().for_each(|&part| _ = self.sat.add_clause_reuse(&mut vec![!gate, part]));
            self.sat.add_clause_reuse(&mut parts.iter().map(|&part| !part).chain([gate]).collect());
            gate
        })
    }

    fn any(&mut self, parts: Vec<Lit>) -> Lit {
        !self.all(parts.into_iter().map(|part| !part).collect())
    }

    /// Returns a literal that is true where one of two conditions holds and the other doesn't.
    pub fn difference(&mut self, one: &Condition, other: &Condition) -> Lit {
        let (one, other) = (self.literal(one), self.literal(other));
        let either_alone = vec![self.all(vec![one, !other]), self.all(vec![!one, other])];
        self.any(either_alone)
    }

    /// Has every later question take a condition for granted.
    pub fn assume(&mut self, condition: &Condition) {
        let literal = self.literal(condition);
        self.sat.add_clause_reuse(&mut vec![literal]);
    }

    pub fn is_spent(&self) -> bool {
        self.sat.num_propagations() > MAX_PROPAGATIONS || self.sat.cb().stop()
    }

    /// Tells whether some values make all of these true.
    pub fn can_hold(&mut self, literals: &[Lit]) -> Result<bool, TooHard> {
        let verdict = if self.is_spent() { lbool::UNDEF } else { self.sat.solve_limited(literals) };
        if verdict == lbool::UNDEF { Err(TooHard) } else { Ok(verdict == lbool::TRUE) }
    }

    /// Finds values that make a literal true. They tie with nothing, as far as a greedy choice allows.
    pub fn values(&mut self, literal: Lit) -> Result<Option<Vec<Number>>, TooHard> {
        let mut wanted = vec![literal];
        if !self.can_hold(&wanted)? {
            return Ok(None);
        }
        let unknowns = 0..self.is_less.len();
        for (x, y) in unknowns.clone().flat_map(|y| (0..y).map(move |x| (x, y))) {
            wanted.push(self.any(vec![self.is_less[x][y], self.is_less[y][x]]));
            if !self.can_hold(&wanted)? {
                wanted.pop();
            }
        }
        self.can_hold(&wanted)?;
        let count =
            |literals: &[Lit]| literals.iter().filter(|&&it| self.sat.value_lit(it) == lbool::TRUE).count();
        let cell = |x: usize| count(&self.has_reached[x]) - 1;
        // The more unknowns lie above one, the earlier it comes in its cell.
        let above = |x: usize| count(&self.is_less[x]);
        let value = |x: usize| {
            let ranks: BTreeSet<usize> =
                unknowns.clone().filter(|&y| cell(y) == cell(x)).map(above).collect();
            let picked = self.line.0[cell(x)].pick(ranks.len()).ok_or(TooHard)?;
            Ok(picked[ranks.range(above(x) + 1..).count()])
        };
        unknowns.clone().map(value).collect::<Result<_, _>>().map(Some)
    }
}
