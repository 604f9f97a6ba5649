//! The shape of a node, sized to the value inside it.

use crate::drawing::model::{Geometry, Point, Rect, Subpath};
use crate::drawing::options::Shapes;
use crate::engine::tree::Player;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Silhouette {
    Up,
    Down,
    Square,
    Circle,
    Ring,
    Diamond,
    Hexagon,
    /// A box whose top is drawn in at these corners, the left and the right, and its foot at the others.
    Slanted([bool; 2]),
    Leaf,
    /// A card shows a position, with its name and value in a strip below.
    Card,
    /// A tag points down, to where the tree is continued.
    Tag,
}

impl Silhouette {
    pub fn of(player: Player, shapes: Shapes) -> Self {
        match (shapes, player) {
            (Shapes::Triangles, Player::Max) => Self::Up,
            (Shapes::Triangles, Player::Min) => Self::Down,
            (Shapes::Squares, Player::Max) => Self::Square,
            (Shapes::Circles, Player::Min) => Self::Ring,
            (Shapes::Squares | Shapes::Circles, Player::Chance) => Self::Diamond,
            (_, Player::Named(0)) => Self::Slanted([true, true]),
            (_, Player::Named(1) | Player::Median) => Self::Hexagon,
            (_, Player::Named(2)) => Self::Square,
            (_, Player::Named(3)) => Self::Slanted([false, false]),
            (_, Player::Named(4) | Player::Last) => Self::Slanted([true, false]),
            (_, Player::Named(_) | Player::First) => Self::Slanted([false, true]),
            _ => Self::Circle,
        }
    }

    pub fn is_triangle(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct NodeShape {
    pub silhouette: Silhouette,
    pub width: f64,
    pub height: f64,
}

/// This is the distance from a triangle's base to the far side of its text.
const TEXT_REACH: f64 = 17.0;

impl NodeShape {
    /// Returns the smallest good-looking shape that holds text of this width.
    pub fn around(silhouette: Silhouette, text: f64) -> Self {
        let (width, height) = match silhouette {
            Silhouette::Up | Silhouette::Down => {
                let height = (30.0 + 0.42 * text).clamp(38.0, 54.0);
                (((text + 4.0) / (1.0 - TEXT_REACH / height)).max(44.0), height)
            }
            Silhouette::Square => ((text + 10.0).max(32.0), 32.0),
            Silhouette::Hexagon | Silhouette::Slanted(_) => ((text + 20.0).max(42.0), 32.0),
            Silhouette::Circle => ((text + 10.0).max(34.0), 34.0),
            Silhouette::Ring => ((text + 16.0).max(38.0), 38.0),
            Silhouette::Diamond => ((text * 1.4 + 6.0).max(42.0), 42.0),
            Silhouette::Tag => ((text + 10.0).max(24.0), 26.0),
            Silhouette::Leaf | Silhouette::Card => ((text + 8.0).max(28.0), 26.0),
        };
        // Even sizes keep straight sides on whole pixels.
        Self { silhouette, width: (width / 2.0).ceil() * 2.0, height: height.round() }
    }

    /// Returns the distance from the top to the baseline of the value.
    pub fn baseline(self) -> f64 {
        match self.silhouette {
            Silhouette::Up => self.height - 5.5,
            Silhouette::Down => TEXT_REACH - 0.5,
            Silhouette::Tag => 15.0,
            Silhouette::Card => self.height - 5.5,
            _ => self.height / 2.0 + 5.4,
        }
    }

    pub fn outline(self, x: f64, top: f64) -> Geometry {
        let bounds = Rect { left: x - self.width / 2.0, top, width: self.width, height: self.height };
        let [top_left, top_right, bottom_right, bottom_left] = bounds.corners();
        let (centre, apex, foot) = (bounds.centre(), Point::new(x, top), Point::new(x, bounds.bottom()));
        let polygon = |corners: &[Point]| Geometry::Path(vec![Subpath::Polygon(corners.to_vec())]);
        let inwards = |is_drawn_in: bool| Point::new(if is_drawn_in { self.height / 4.0 } else { 0.0 }, 0.0);
        match self.silhouette {
            Silhouette::Hexagon => {
                let (inset, half) = (inwards(true), Point::new(0.0, self.height / 2.0));
                polygon(&[
                    top_left + inset,
                    top_right - inset,
                    top_right + half,
                    bottom_right - inset,
                    bottom_left + inset,
                    top_left + half,
                ])
            }
            Silhouette::Slanted([left, right]) => polygon(&[
                top_left + inwards(left),
                top_right - inwards(right),
                bottom_right - inwards(!right),
                bottom_left + inwards(!left),
            ]),
            Silhouette::Up => polygon(&[apex, bottom_right, bottom_left]),
            Silhouette::Down => polygon(&[top_left, top_right, foot]),
            Silhouette::Diamond => polygon(&[
                apex,
                Point::new(bounds.right(), centre.y),
                foot,
                Point::new(bounds.left, centre.y),
            ]),
            Silhouette::Tag => {
                let rise = Point::new(0.0, 8.0);
                polygon(&[top_left, top_right, bottom_right - rise, foot, bottom_left - rise])
            }
            Silhouette::Ring => {
                Geometry::Path(vec![Subpath::Pill(bounds), Subpath::Pill(bounds.grown(-3.0))])
            }
            Silhouette::Circle if self.width == self.height => {
                Geometry::Circle { centre, radius: self.height / 2.0 }
            }
            Silhouette::Circle => Geometry::Rect { bounds, corner: self.height / 2.0 },
            Silhouette::Square => Geometry::Rect { bounds, corner: 0.0 },
            Silhouette::Leaf | Silhouette::Card => Geometry::Rect { bounds, corner: 4.0 },
        }
    }
}
