//! What a Python `Value` holds, and how one is made from other objects.

use std::borrow::Cow;

use onside::unstable::command;
use onside::{Dyadic, Limit, Player, Relation, Short, Side, SideError, Style, Value};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::Failure;
use crate::value::PyValue;
use crate::{numbers, work};

/// Python has one class for values and sides, since nearly every side is a stopper, and so a value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Held {
    Whole(Value),
    /// A side with no stopper form, and who wins its endless play.
    Lone(Side, Player),
}

impl Held {
    pub fn of_side(side: Side, endless: Player) -> Self {
        Value::try_from(side.clone()).map_or(Self::Lone(side, endless), Self::Whole)
    }

    /// From a `Value` or a number, which are what the operators take.
    #[inline]
    pub fn of_operand<'a>(operand: &'a Bound<'_, PyAny>) -> PyResult<Option<Cow<'a, Self>>> {
        match operand.cast_exact::<PyValue>() {
            Ok(value) => Ok(Some(Cow::Borrowed(&value.get().0))),
            Err(_) => Ok(numbers::value_of(operand)?.map(|value| Cow::Owned(Self::Whole(value)))),
        }
    }

    /// From those, or from text.
    pub fn of_game(game: &Bound<'_, PyAny>) -> PyResult<Self> {
        let Ok(text) = game.cast::<PyString>() else {
            if let Some(operand) = Self::of_operand(game)? {
                return Ok(operand.into_owned());
            }
            let kind = game.get_type().name()?;
            let message = format!("a game is text, an int, a Fraction or a Value, not {kind}");
            return Err(PyTypeError::new_err(message));
        };
        let (py, text) = (game.py(), text.to_str()?);
        work::answer(py, || command::parse(text)).map(Self::Whole)
    }

    #[inline]
    pub fn value(&self) -> Result<&Value, SideError> {
        if let Self::Whole(value) = self { Ok(value) } else { Err(SideError::NoStopperForm) }
    }

    pub fn short(&self) -> Result<Short<'_>, Failure> {
        Ok(Short::try_from(self.value()?)?)
    }

    pub fn number(&self) -> Option<Dyadic> {
        self.value().ok()?.short()?.number()
    }

    /// The side in which endless play goes to a player.
    pub fn side(&self, endless: Player) -> Result<&Side, SideError> {
        match (self, endless) {
            (Self::Whole(value), Player::Left) => Ok(value.onside()),
            (Self::Whole(value), Player::Right) => Ok(value.offside()),
            (Self::Lone(side, own), _) if *own == endless => Ok(side),
            (Self::Lone(..), _) => Err(SideError::NoStopperForm),
        }
    }

    pub fn stopper(&self) -> Result<&Side, Failure> {
        let message = "this is defined only for a stopper: ask it of `onside` or `offside`";
        self.value()?.stopper().ok_or_else(|| message.to_owned().into())
    }

    #[inline]
    pub fn compare(&self, other: &Self) -> Result<Relation, Failure> {
        Ok(match (self, other) {
            (Self::Whole(g), Self::Whole(h)) => g.compare(h)?,
            (Self::Lone(g, _), Self::Lone(h, _)) => g.compare(h)?,
            (Self::Lone(g, _), h) => g.compare(h.stopper()?)?,
            (g, Self::Lone(h, _)) => g.stopper()?.compare(h)?,
        })
    }

    pub fn negative(&self) -> Self {
        match self {
            Self::Whole(value) => Self::Whole(-value),
            Self::Lone(side, endless) => Self::Lone(-side, endless.opponent()),
        }
    }

    pub fn name(&self, style: Style) -> Result<String, Limit> {
        match self {
            Self::Whole(value) => value.to_notation(style),
            Self::Lone(side, _) => side.to_notation(style),
        }
    }
}

/// The player of that name.
pub fn player(name: &str) -> PyResult<Player> {
    let named = |player: &Player| player.to_string().eq_ignore_ascii_case(name);
    let found = Player::BOTH.into_iter().find(named);
    found.ok_or_else(|| {
        PyValueError::new_err(format!("a player is 'left' or 'right', not {name:?}"))
    })
}
