//! The algorithms, a file each. One drives a `Tracer`, and nothing else in the program asks which ran.
//!
//! - `procedure`: what may be known of one.
//! - `star1`: alpha-beta's way with a chance node, where the leaves have a known range.
//! - `alpha_beta` and `minimax`: the searches of two players. `max_n`: that of several.
//! - `sss`: a search by passes that remember.
//! - `mcts_checks` and `mcts`: the trees that Monte Carlo tree search takes, and the search.

mod alpha_beta;
mod max_n;
mod mcts;
mod mcts_checks;
mod minimax;
mod procedure;
mod sss;
mod star1;

use super::settings::Algorithm;
pub use procedure::Procedure;

impl Algorithm {
    pub fn procedure(self) -> &'static Procedure {
        match self {
            Self::AlphaBeta => &alpha_beta::PROCEDURE,
            Self::Minimax => &minimax::PROCEDURE,
            Self::MaxN => &max_n::PROCEDURE,
            Self::Sss => &sss::PROCEDURE,
            Self::Mcts => &mcts::PROCEDURE,
        }
    }
}
