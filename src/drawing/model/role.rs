//! What a part of a drawing stands for. The theme goes by this alone.

use crate::engine::tree::Player;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The paper is the background of a figure in a file of its own.
    Paper,
    /// An edge belongs to the player who chooses it.
    Edge(Option<Player>),
    /// This is a node's outline. An inner node belongs to the player who moves there.
    Node(Option<Player>),
    Leaf,
    /// A halo surrounds a highlighted node.
    Halo,
    /// This is the pair of slashes across an edge that is cut off.
    Cut,

    /// A position is a board or a set of heaps as a whole, and a piece is any shape in it.
    Position,
    Piece,
    GridLine,
    LastMove,
    Cross,
    Disc,
    Nought,
    WinningLine,
    Counter,
    TakenCounter,

    /// This is any text, and the roles below it are its kinds.
    Text,
    Name,
    Value,
    Unknown,
    Move,
    Probability,
    Window,
    Estimate,
    TrueValue,
    Note,
    /// A remark names the node that a leaf repeats, or who moves.
    Remark,
    /// A level's label names who moves there. It has no player where several do.
    Level(Option<Player>),
    CutLetter,
    HeapSize,
    /// A tile is an author's own character on a board, or a line of the words below it.
    Tile,
    /// A sign, such as ≤, stands in the legend for itself.
    Sign,
    /// A sentence says what a step of the search does.
    Sentence,
}

impl Role {
    /// Returns the role of which this one is a special case, and whose looks it starts from.
    pub fn parent(self) -> Option<Self> {
        use Role::*;
        match self {
            Paper | Edge(None) | Node(None) | Halo | Cut | Position | Piece | Text => None,
            Edge(Some(_)) => Some(Edge(None)),
            Node(Some(_)) | Leaf => Some(Node(None)),
            GridLine | LastMove | Cross | Nought | WinningLine | Counter | TakenCounter => Some(Piece),
            Disc => Some(Cross),
            Unknown => Some(Value),
            Level(Some(_)) => Some(Level(None)),
            Name | Value | Move | Probability | Window | Estimate | TrueValue | Note | Level(None)
            | CutLetter | HeapSize | Tile | Remark | Sign | Sentence => Some(Text),
        }
    }

    /// Tells whether this role is `other`, or a special case of it.
    pub fn is_a(self, other: Self) -> bool {
        self == other || self.parent().is_some_and(|parent| parent.is_a(other))
    }
}

/// A node's state also holds for its words, and for the edge that leads to it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum NodeState {
    #[default]
    Plain,
    /// The node lies on the best line.
    Best,
    /// The search, frozen at a step, is here.
    Current,
    /// The search, frozen at a step, hasn't got here yet.
    Waiting,
    Pruned,
    /// A beam has left the node out.
    Dropped,
}
