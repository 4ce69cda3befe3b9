//! The measures of a value, as the tables hold them. Each is NULL for a value that does not have it.

use super::cell::Cell;
use super::function_error::FunctionError;
use super::games::real;
use crate::{Player, Value};

/// The day on which a short game is born.
pub(crate) fn birthday(value: &Value) -> Result<Cell, FunctionError> {
    let Some(short) = value.short() else { return Ok(Cell::Null) };
    // No number passes 10^18, and so no birthday passes the largest integer.
    Ok(Cell::Integer(short.birthday()?.cast_signed()))
}

/// The atomic weight: a number where it is one, and otherwise its name.
pub(crate) fn atomic_weight(value: &Value) -> Result<Cell, FunctionError> {
    let weight = value.short().map(|short| short.atomic_weight()).transpose()?;
    let Some(weight) = weight.flatten() else { return Ok(Cell::Null) };
    Ok(match weight.short().and_then(|short| short.number()) {
        Some(n) if n.denominator() == 1 => Cell::Integer(n.numerator() as i64),
        Some(x) => real(x)?,
        None => Cell::Text(weight.to_string()),
    })
}

/// A stopper's stop, without any `over` or `under`. It is infinite if play reaches `on` or `off`.
pub(crate) fn stop(value: &Value, starter: Player) -> Result<Cell, FunctionError> {
    let Some(stop) = value.stop(starter) else { return Ok(Cell::Null) };
    Ok(stop.number().map_or(Ok(Cell::Real(stop.to_f64())), real)?)
}
