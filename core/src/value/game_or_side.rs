//! A game or one side of one, for the front ends that have a single type for both: SQL and Python.

use super::{Side, SideError, StopperForm, Value};
use crate::limit::Limit;
use crate::notation::Style;
use crate::outcome::{Player, Relation};
use crate::short::Dyadic;

/// Nearly every side is a stopper, and so the value of a game. The rest must be told apart.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum GameOrSide {
    /// A game, or a side that is a stopper.
    Whole(Value),
    /// A side with no stopper form.
    Lone(Side),
}

impl GameOrSide {
    /// A side on its own.
    pub fn of_side(side: Side) -> Self {
        match side.stopper_form() {
            StopperForm::Canonical => Self::Whole(Value::of_stopper(side)),
            StopperForm::None => Self::Lone(side),
        }
    }

    /// The value, unless it is only a side.
    #[inline]
    pub fn value(&self) -> Result<&Value, SideError> {
        if let Self::Whole(value) = self { Ok(value) } else { Err(SideError::NoStopperForm) }
    }

    /// The number that it is, if any.
    pub fn number(&self) -> Option<Dyadic> {
        self.value().ok()?.short()?.number()
    }

    /// The side in which endless play goes to a player.
    pub fn side(&self, endless: Player) -> Result<&Side, SideError> {
        match (self, endless) {
            (Self::Whole(value), Player::Left) => Ok(value.onside()),
            (Self::Whole(value), Player::Right) => Ok(value.offside()),
            (Self::Lone(side), _) if side.favours(endless) => Ok(side),
            (Self::Lone(_), _) => Err(SideError::NoStopperForm),
        }
    }

    /// The order of two games, or of two sides.
    #[inline]
    pub fn compare(&self, other: &Self) -> Result<Relation, SideError> {
        match (self, other) {
            (Self::Whole(g), Self::Whole(h)) => Ok(g.compare(h)?),
            _ => self.only_side()?.compare(other.only_side()?),
        }
    }

    fn only_side(&self) -> Result<&Side, SideError> {
        match self {
            Self::Whole(value) => value.stopper().ok_or(SideError::NoStopperForm),
            Self::Lone(side) => Ok(side),
        }
    }

    /// The same with the players exchanged.
    #[must_use]
    pub fn negative(&self) -> Self {
        match self {
            Self::Whole(value) => Self::Whole(-value),
            Self::Lone(side) => Self::Lone(-side),
        }
    }

    /// Its name. That of a lone side is the name of a whole game with that side.
    pub fn to_notation(&self, style: Style) -> Result<String, Limit> {
        match self {
            Self::Whole(value) => value.to_notation(style),
            Self::Lone(side) => side.to_notation(style),
        }
    }

    /// A text that [`GameOrSide::read`] reads as the same: for a lone side, `onside(G)` or `offside(G)`.
    pub fn to_text(&self) -> String {
        let name = match self {
            Self::Whole(value) => value.to_string(),
            Self::Lone(side) => side.to_string(),
        };
        match self.lone_side() {
            Some(which) => format!("{which}({name})"),
            None => name,
        }
    }

    /// `onside` or `offside`, if it is only that side.
    pub fn lone_side(&self) -> Option<&'static str> {
        if let Self::Lone(side) = self { side.endless().map(Self::side_name) } else { None }
    }

    /// Reads `G`, `onside(G)` or `offside(G)`, where `parse` reads `G`.
    pub fn read<E>(text: &str, parse: impl Fn(&str) -> Result<Value, E>) -> Result<Self, E> {
        let inside = |endless| {
            let rest = text.trim().strip_prefix(Self::side_name(endless))?;
            rest.strip_prefix('(')?.strip_suffix(')')
        };
        Ok(match Player::BOTH.map(inside) {
            [Some(game), _] => Self::of_side(parse(game)?.onside().clone()),
            [_, Some(game)] => Self::of_side(parse(game)?.offside().clone()),
            _ => Self::Whole(parse(text)?),
        })
    }

    /// What the side is called in which endless play goes to a player.
    fn side_name(endless: Player) -> &'static str {
        if endless == Player::Left { "onside" } else { "offside" }
    }
}
