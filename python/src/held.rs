//! What a Python `Value` holds, and how one is made from other objects.

use std::borrow::Cow;

use onside::unstable::command;
use onside::{Player, Short, Side};
use onside_core::unstable::GameOrSide;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::Failure;
use crate::value::PyValue;
use crate::{numbers, work};

/// From a `Value` or a number, which are what the operators take.
#[inline]
pub fn of_operand<'a>(operand: &'a Bound<'_, PyAny>) -> PyResult<Option<Cow<'a, GameOrSide>>> {
    match operand.cast_exact::<PyValue>() {
        Ok(value) => Ok(Some(Cow::Borrowed(&value.get().0))),
        Err(_) => Ok(numbers::value_of(operand)?.map(|value| Cow::Owned(GameOrSide::Whole(value)))),
    }
}

/// From those, or from text.
pub fn of_game(game: &Bound<'_, PyAny>) -> PyResult<GameOrSide> {
    let Ok(text) = game.cast::<PyString>() else {
        if let Some(operand) = of_operand(game)? {
            return Ok(operand.into_owned());
        }
        let kind = game.get_type().name()?;
        let message = format!("a game is text, an int, a Fraction or a Value, not {kind}");
        return Err(PyTypeError::new_err(message));
    };
    let (py, text) = (game.py(), text.to_str()?);
    work::answer(py, || GameOrSide::read(text, command::parse))
}

pub fn short(held: &GameOrSide) -> Result<Short<'_>, Failure> {
    Ok(Short::try_from(held.value()?)?)
}

pub fn stopper(held: &GameOrSide) -> Result<&Side, Failure> {
    let message = "this is defined only for a stopper: ask it of `onside` or `offside`";
    held.value()?.stopper().ok_or_else(|| message.to_owned().into())
}

/// The player of that name.
pub fn player(name: &str) -> PyResult<Player> {
    let named = |player: &Player| player.to_string().eq_ignore_ascii_case(name);
    let found = Player::BOTH.into_iter().find(named);
    found.ok_or_else(|| {
        PyValueError::new_err(format!("a player is 'left' or 'right', not {name:?}"))
    })
}
