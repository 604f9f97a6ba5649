//! Everything that is computed. It touches no file, clock or thread, and knows no language.
//!
//! - `tree`: exact numbers, nodes and names.
//! - `phrase`: words as data, for a translator to say.
//! - `rng`: seeded draws.
//! - `game`: rules, and the trees that grow from them.
//! - `search`: the algorithms, their trace and the solution.
//! - `unknown`: alpha-beta for all the values of some leaves, and conditions on those.
//! - `form`: the shapes of answers, and their marking. `answer` reads what a student typed for one.
//! - `problem`: a tree or a game with its settings and claims. `ask`: what a question can ask of one.
//! - `random`: seeded trees that take equal work.

pub mod answer;
pub mod ask;
pub mod form;
pub mod game;
pub mod phrase;
pub mod problem;
pub mod random;
pub mod rng;
pub mod search;
pub mod tree;
pub mod unknown;
