//! The classes by which `figure.css` finds each role and state.
//!
//! Courses keep their own copies of that file, and scripts look for the same classes. So a class
//! that has been released must stay.

use crate::base::source::Keyword;
use crate::drawing::model::{NodeState, Role};

/// Returns the class of a branch in this state.
pub fn state_class(state: NodeState) -> &'static str {
    match state {
        NodeState::Plain => "",
        NodeState::Best => "is-best",
        NodeState::Current => "is-current",
        NodeState::Waiting => "is-waiting",
        NodeState::Pruned => "is-pruned",
        NodeState::Dropped => "is-dropped",
    }
}

/// Returns a shape's or a label's class, in parts. A role with none is found by the group around it.
pub fn role_class(role: Role) -> [&'static str; 2] {
    let class = match role {
        Role::Edge(Some(player)) => return ["edge by-", player.word()],
        Role::Level(player) => return ["level ", player.map_or("mixed", Keyword::word)],
        Role::Node(_) | Role::Leaf | Role::Cut | Role::Piece | Role::Text | Role::Value | Role::CutLetter => {
            ""
        }
        Role::Paper => "paper",
        Role::Edge(None) => "edge",
        Role::Halo => "halo",
        Role::Position => "position",
        Role::GridLine => "rules",
        Role::LastMove => "last-move",
        Role::Cross => "mark-x",
        Role::Disc => "mark-x disc",
        Role::Nought => "mark-o",
        Role::WinningLine => "win-line",
        Role::Counter => "counters",
        Role::TakenCounter => "taken",
        Role::Name => "name",
        Role::Unknown => "unknown",
        Role::Move => "move",
        Role::Probability => "probability",
        Role::Window => "window",
        Role::Estimate => "estimate",
        Role::TrueValue => "true-value",
        Role::Note => "note",
        Role::Remark => "remark",
        Role::Tile => "tile",
        Role::HeapSize => "heap",
        Role::Sign => "sign",
        Role::Sentence => "sentence",
    };
    [class, ""]
}
