//! A drawing as a flat list, for a writer that has no use for groups or roles.

use super::geometry::{Geometry, Point};
use super::graphic::{Drawing, Graphic, GroupKind, Label};
use super::look::Look;
use super::role::{NodeState, Role};
use super::theme;

/// A painted graphic has its whole look. Its points are measured from `origin`.
pub struct Painted<'a> {
    pub subject: Primitive<'a>,
    pub origin: Point,
    pub look: Look,
}

pub enum Primitive<'a> {
    Shape(&'a Geometry),
    Label(&'a Label),
}

/// An ambience is what a graphic takes from the groups around it.
#[derive(Clone, Copy)]
pub struct Ambience {
    pub origin: Point,
    pub state: NodeState,
    look: Look,
}

impl Ambience {
    pub const TOP: Self = Self { origin: Point::new(0.0, 0.0), state: NodeState::Plain, look: Look::UNSET };

    pub fn moved(self, offset: Point) -> Self {
        Self { origin: self.origin + offset, ..self }
    }

    pub fn inside(self, group: &GroupKind) -> Self {
        match *group {
            GroupKind::Branch(state) => Self { state, ..self },
            GroupKind::Position { stroke_width } => {
                Self { look: theme::look(Role::Position, self.state).width(stroke_width), ..self }
            }
            _ => self,
        }
    }

    pub fn look(self, role: Role) -> Look {
        self.look.overlaid(theme::look(role, self.state))
    }

    pub fn label_look(self, label: &Label) -> Look {
        let look = self.look(label.role);
        look.size(label.size.or(look.font_size).unwrap_or(theme::SMALL_TEXT))
    }
}

impl Drawing {
    /// Lists the shapes and labels from the bottom up.
    pub fn painted(&self) -> Vec<Painted<'_>> {
        let mut all = Vec::new();
        add(&self.graphics, Ambience::TOP, &mut all);
        all
    }
}

fn add<'a>(graphics: &'a [Graphic], ambience: Ambience, all: &mut Vec<Painted<'a>>) {
    let painted = |subject, look| Painted { subject, origin: ambience.origin, look };
    for graphic in graphics {
        match graphic {
            Graphic::Shape(role, geometry) => {
                all.push(painted(Primitive::Shape(geometry), ambience.look(*role)))
            }
            Graphic::Label(label) => all.push(painted(Primitive::Label(label), ambience.label_look(label))),
            Graphic::Group(group) => add(&group.graphics, ambience.inside(&group.kind), all),
            Graphic::Inset(offset, graphics) => add(graphics, ambience.moved(*offset), all),
        }
    }
}
