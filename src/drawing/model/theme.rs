//! The looks of every role. Each writer takes them from here, and `figure.css` is written from here.

use super::look::{Colour, Look, Slant};
use super::role::NodeState::{self, Best, Current, Dropped, Pruned, Waiting};
use super::role::Role::{self, *};
use crate::base::diagnostic::Text as Name;
use crate::engine::tree::MAX_PLAYERS;
use crate::engine::tree::Player::{Chance, First, Last, Max, Median, Min, Named};

/// Values have the large size, and all other words the small one.
pub const LARGE_TEXT: f64 = 15.0;
pub const SMALL_TEXT: f64 = 11.5;
pub const LINE_HEIGHT: f64 = 15.0;

/// Each character takes the first of these fonts that has it.
pub const FONTS: [&str; 7] =
    ["Noto Sans", "Segoe UI", "Helvetica Neue", "Arial", "Vazirmatn", "Noto Sans Arabic", "Tahoma"];

pub const PAPER: Colour = Colour { name: "paper", rgb: 0xffffff };
const INK: Colour = Colour { name: "ink", rgb: 0x1b2330 };
const SOFT: Colour = Colour { name: "soft", rgb: 0x525b68 };
const EDGE: Colour = Colour { name: "edge", rgb: 0x616b79 };
const FAINT: Colour = Colour { name: "faint", rgb: 0x9aa2ad };
const UNREAD: Colour = Colour { name: "unread", rgb: 0x6a727e };
const UNREAD_TINT: Colour = Colour { name: "unread-tint", rgb: 0xf3f4f6 };
const MAX: Colour = Colour { name: "max", rgb: 0x1d5aa6 };
const MAX_TINT: Colour = Colour { name: "max-tint", rgb: 0xe4eefb };
const MIN: Colour = Colour { name: "min", rgb: 0xad4412 };
const MIN_TINT: Colour = Colour { name: "min-tint", rgb: 0xfdece0 };
const CHANCE: Colour = Colour { name: "chance", rgb: 0x2b6e4b };
const CHANCE_TINT: Colour = Colour { name: "chance-tint", rgb: 0xe2f3e9 };
const CUT: Colour = Colour { name: "cut", rgb: 0xb3124f };
const CURRENT: Colour = Colour { name: "current", rgb: 0xffe88f };
const HALO: Colour = Colour { name: "halo", rgb: 0xffd84d };

/// These are the inks and the tints of named players. All but two are the other players' colours.
const PLAYERS: [(Colour, Colour); MAX_PLAYERS] = [
    (Colour { name: "red", rgb: 0xb42323 }, Colour { name: "red-tint", rgb: 0xfde7e7 }),
    (CHANCE, CHANCE_TINT),
    (MAX, MAX_TINT),
    (MIN, MIN_TINT),
    (Colour { name: "purple", rgb: 0x6f3aa8 }, Colour { name: "purple-tint", rgb: 0xf0e8fa }),
    (SOFT, UNREAD_TINT),
];

/// Gives each named player a place in the palette. One who is named for a colour gets that colour.
pub fn palette(names: &[Name]) -> Vec<u8> {
    const COLOURS: [&str; MAX_PLAYERS] = ["red", "green", "blue", "orange", "purple", "grey"];
    let mut free: Vec<u8> = vec![2, 3, 4, 0, 1, 5];
    let mut take =
        |is_wanted: &dyn Fn(u8) -> bool| Some(free.remove(free.iter().position(|&it| is_wanted(it))?));
    let named: Vec<Option<u8>> = names
        .iter()
        .map(|name| take(&|it| name.text.eq_ignore_ascii_case(COLOURS[usize::from(it)])))
        .collect();
    named.into_iter().map(|place| place.or_else(|| take(&|_| true)).unwrap_or(0)).collect()
}

/// A style gives a look to some roles and their special cases.
pub struct Style {
    /// The style holds in these states, or in all if there are none.
    pub states: &'static [NodeState],
    pub roles: &'static [Role],
    pub look: Look,
}

const fn always(roles: &'static [Role], look: Look) -> Style {
    Style { states: &[], roles, look }
}

const fn when(states: &'static [NodeState], roles: &'static [Role], look: Look) -> Style {
    Style { states, roles, look }
}

/// Returns the look that all the styles together give a role in a state.
pub fn look(role: Role, state: NodeState) -> Look {
    let applies = |style: &&Style| {
        (style.states.is_empty() || style.states.contains(&state))
            && style.roles.iter().any(|&it| role.is_a(it))
    };
    STYLES.iter().filter(applies).fold(Look::UNSET, |look, style| look.overlaid(style.look))
}

const LOOK: Look = Look::UNSET;

const fn tinted(player: usize) -> Look {
    LOOK.fill(PLAYERS[player].1).stroke(PLAYERS[player].0).width(1.5)
}

/// A later style overrides an earlier one. CSS agrees as long as a role comes before its special
/// cases, and the styles that always hold come before those of a state.
pub const STYLES: &[Style] = &[
    always(&[Paper], LOOK.fill(PAPER)),
    always(&[Text], LOOK.fill(SOFT)),
    always(&[Move, Probability, Window, TrueValue, Sentence], LOOK.fill(INK)),
    always(&[TrueValue], LOOK.weight(600)),
    always(&[Tile], LOOK.fill(INK)),
    always(&[Remark], LOOK.fill(INK).weight(600)),
    always(&[Note], LOOK.slanted(Slant::Emphasis)),
    always(&[Level(None)], LOOK.weight(700)),
    always(&[Level(Some(Max))], LOOK.fill(MAX)),
    always(&[Level(Some(Min))], LOOK.fill(MIN)),
    always(&[Level(Some(Chance))], LOOK.fill(CHANCE)),
    always(&[Level(Some(Median)), Level(Some(First)), Level(Some(Last))], LOOK.fill(PLAYERS[4].0)),
    always(&[Level(Some(Named(0)))], LOOK.fill(PLAYERS[0].0)),
    always(&[Level(Some(Named(1)))], LOOK.fill(PLAYERS[1].0)),
    always(&[Level(Some(Named(2)))], LOOK.fill(PLAYERS[2].0)),
    always(&[Level(Some(Named(3)))], LOOK.fill(PLAYERS[3].0)),
    always(&[Level(Some(Named(4)))], LOOK.fill(PLAYERS[4].0)),
    always(&[Level(Some(Named(5)))], LOOK.fill(PLAYERS[5].0)),
    always(&[Value, Sign], LOOK.fill(INK).size(LARGE_TEXT).weight(600)),
    always(&[Unknown], LOOK.slanted(Slant::Italic)),
    always(&[CutLetter], LOOK.fill(CUT).size(LARGE_TEXT).weight(700)),
    always(&[Edge(None)], LOOK.hollow().stroke(EDGE).width(1.2).round_caps().round_joins()),
    always(&[Node(None)], LOOK.fill(PAPER).stroke(EDGE).width(1.2).round_joins()),
    always(&[Node(Some(Max))], LOOK.fill(MAX_TINT).stroke(MAX).width(1.5)),
    always(&[Node(Some(Min))], LOOK.fill(MIN_TINT).stroke(MIN).width(1.5)),
    always(&[Node(Some(Chance))], LOOK.fill(CHANCE_TINT).stroke(CHANCE).width(1.5)),
    always(&[Node(Some(Median)), Node(Some(First)), Node(Some(Last))], tinted(4)),
    always(&[Node(Some(Named(0)))], tinted(0)),
    always(&[Node(Some(Named(1)))], tinted(1)),
    always(&[Node(Some(Named(2)))], tinted(2)),
    always(&[Node(Some(Named(3)))], tinted(3)),
    always(&[Node(Some(Named(4)))], tinted(4)),
    always(&[Node(Some(Named(5)))], tinted(5)),
    always(&[Halo], LOOK.hollow().stroke(HALO).width(9.0).round_joins()),
    always(&[Cut], LOOK.hollow().stroke(CUT).width(1.9).round_caps()),
    always(&[Piece], LOOK.hollow().round_caps()),
    always(&[GridLine], LOOK.stroke(FAINT).width(1.0)),
    always(&[LastMove], LOOK.fill(CURRENT).stroke(EDGE).width(1.0)),
    always(&[Cross], LOOK.stroke(MAX)),
    always(&[Disc], LOOK.fill(MAX)),
    always(&[Nought], LOOK.stroke(MIN)),
    always(&[WinningLine], LOOK.stroke(INK)),
    always(&[Counter], LOOK.fill(INK)),
    always(&[TakenCounter], LOOK.stroke(CUT).width(1.0)),
    when(&[Best], &[Edge(None)], LOOK.stroke(INK).width(3.6)),
    when(&[Best], &[Edge(Some(Max))], LOOK.stroke(MAX)),
    when(&[Best], &[Edge(Some(Min))], LOOK.stroke(MIN)),
    when(&[Best], &[Leaf], LOOK.stroke(INK).width(2.0)),
    when(&[Current], &[Node(None)], LOOK.fill(CURRENT).width(3.0)),
    when(&[Waiting], &[Edge(None)], LOOK.stroke(FAINT).width(1.0)),
    when(&[Waiting], &[Node(None)], LOOK.fill(PAPER).stroke(FAINT).width(1.0)),
    when(&[Waiting], &[Value], LOOK.fill(UNREAD).weight(400)),
    // Unread parts are dashed and dropped ones dotted, so that neither rests on colour.
    when(&[Pruned], &[Edge(None)], LOOK.stroke(FAINT).dashed(4.0, 4.0)),
    when(&[Pruned], &[Node(None)], LOOK.fill(UNREAD_TINT).stroke(FAINT).width(1.2).dashed(4.0, 3.0)),
    when(
        &[Dropped],
        &[Edge(None), Node(None)],
        LOOK.hollow().stroke(FAINT).width(1.8).dashed(0.1, 4.5).round_caps(),
    ),
    when(&[Pruned, Dropped], &[Text, Value], LOOK.fill(UNREAD).weight(400)),
    when(&[Pruned, Dropped], &[Position], LOOK.faded(0.45)),
];
