//! A question posed on a tree, and what a page needs to take its answers and to judge them.
//!
//! - `part`: what is asked. `posed`: the same with a tree and its answers. `conventions`: what it must state.
//! - `words`: answers in the reader's language. `cases`: the search for each range of x.
//! - `control`: how a page takes each form. `controls`: all that a student fills in, which holds no answer.
//! - `slots`: a form as texts that a script can compare. `criteria`: what else it judges by.
//! - `spare_cuts`: the key to cuts that aren't asked for.
//! - `marking`: the controls together with their key.
//! - `practice`: all that a practice page shows.

mod cases;
mod control;
mod controls;
mod conventions;
mod criteria;
mod marking;
mod part;
mod posed;
mod practice;
mod slots;
mod spare_cuts;
mod words;

pub use cases::Case;
pub use controls::Controls;
pub use conventions::ROUNDING_RULE;
pub use part::{Part, Task};
pub use posed::PosedPart;
pub use practice::{Drawn, Practice};
