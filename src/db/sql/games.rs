//! The SQL functions on games, which take any spelling.

use std::error::Error;

use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::ValueRef;

use super::cell::digits;
use crate::internal::current_budget;
use crate::{Player, Value, with_shared_budget};

/// A function of its arguments' texts, none of them NULL.
type Function = fn(&[String]) -> Result<Option<String>, Box<dyn Error>>;

/// SQLite's count for a function that takes any number of arguments.
const ANY: i32 = -1;

const FUNCTIONS: [(&str, i32, Function); 8] = [
    ("game_name", 1, |texts| name(game(&texts[0])?)),
    ("game_negative", 1, |texts| name(-game(&texts[0])?)),
    ("game_onside", 1, |texts| name(game(&texts[0])?.onside())),
    ("game_offside", 1, |texts| name(game(&texts[0])?.offside())),
    ("game_compare", 2, |texts| name(game(&texts[0])?.compare(&game(&texts[1])?)?)),
    ("game_winner", 2, |texts| name(game(&texts[0])?.winner(player(&texts[1])?))),
    ("game_degree", 1, |texts| {
        game(&texts[0])?.stopper().map_or(Ok(None), |stopper| name(stopper.degree()?))
    }),
    ("game_sum", ANY, |texts| {
        name(Value::checked_sum(
            texts.iter().map(|text| game(text)).collect::<Result<Vec<_>, _>>()?,
        )?)
    }),
];

/// Each gives NULL if any argument is NULL. Each call is one answer, with the budget that is set now.
pub(super) fn install(connection: &Connection) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    let steps = current_budget();
    for (name, count, function) in FUNCTIONS {
        connection.create_scalar_function(name, count, flags, move |call| {
            let texts: Result<Option<Vec<String>>, _> =
                (0..call.len()).map(|index| spelling(call.get_raw(index))).collect();
            let result = texts.map_err(Into::into).and_then(|texts| {
                texts.map_or(Ok(None), |texts| with_shared_budget(steps, || function(&texts)))
            });
            result.map_err(|error| {
                rusqlite::Error::UserFunctionError(format!("{name}: {error}").into())
            })
        })?;
    }
    Ok(())
}

fn name(result: impl ToString) -> Result<Option<String>, Box<dyn Error>> {
    Ok(Some(result.to_string()))
}

fn game(text: &str) -> Result<Value, String> {
    text.parse().map_err(|error| format!("in `{text:.40}`, {error}"))
}

fn player(text: &str) -> Result<Player, String> {
    match &*text.trim().to_lowercase() {
        "left" | "l" => Ok(Player::Left),
        "right" | "r" => Ok(Player::Right),
        _ => Err(format!("the starter is 'left' or 'right', not `{text:.40}`")),
    }
}

/// An argument as text, unless it is NULL.
pub(super) fn spelling(argument: ValueRef<'_>) -> Result<Option<String>, String> {
    Ok(match argument {
        ValueRef::Null => None,
        ValueRef::Integer(n) => Some(n.to_string()),
        ValueRef::Real(x) => Some(decimal(x)?),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            Some(String::from_utf8_lossy(bytes).into_owned())
        }
    })
}

/// The number that a float was meant to be. Every float is dyadic, but 0.1 is so only by rounding.
fn decimal(x: f64) -> Result<String, String> {
    /// Rounding fills a float's fraction, so this many zeros at its end show that it is exact.
    const SPARE_BITS: u32 = 20;
    let shortest = x.to_string();
    if x.is_infinite() {
        // As the stops of `on` and `off` are stored.
        Ok(if x > 0.0 { "on" } else { "off" }.to_owned())
    } else if digits(&shortest).len() <= f64::DIGITS as usize {
        Ok(shortest)
    } else if x.to_bits().trailing_zeros() >= SPARE_BITS {
        // Enough places to write any denominator within the limit exactly.
        Ok(format!("{x:.100}"))
    } else {
        Err(format!("the float {x} may have been rounded: give the number as text"))
    }
}
