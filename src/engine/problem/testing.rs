//! Solves a tree file's text, for tests.

use super::{Layer, Problem, Solved};
use crate::base::diagnostic::{Outcome, SourceFile};

pub fn try_solve(yaml: &str) -> Outcome<Solved> {
    Problem::read_file(&SourceFile::new("tree.yaml", yaml), &Layer::default())?.solve()
}

pub fn solve(yaml: &str) -> Solved {
    try_solve(yaml).unwrap_or_else(|errors| panic!("{}", errors.render(false)))
}

/// The diagnostics, as a user would read them.
pub fn refusal(yaml: &str) -> String {
    try_solve(yaml).map(|solved| solved.solution.root_value()).expect_err(yaml).render(false)
}
