//! The SQL functions on games, which take any spelling.

use std::str::FromStr;

use onside_core::unstable::{GameOrSide, current_budget, sum_with_boards};
use rusqlite::Connection;
use rusqlite::Error::UserFunctionError;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::{Value as Sql, ValueRef};

use super::cell::{Cell, digits};
use super::function_error::{FunctionError, PassedLimit};
use super::{kos, measures};
use crate::{Dyadic, Outcome, ParseError, Player, Short, Side, Value, Winner, with_shared_budget};

/// A function of its arguments' texts, none of them NULL.
type Function = fn(&[String]) -> Result<Cell, FunctionError>;

/// SQLite's count for a function that takes any number of arguments.
const ANY: i32 = -1;

const FUNCTIONS: [(&str, i32, Function); 26] = [
    ("game_name", 1, |texts| name(game_or_side(&texts[0])?.to_text())),
    ("game_negative", 1, |texts| name(game_or_side(&texts[0])?.negative().to_text())),
    ("game_onside", 1, |texts| side(game_or_side(&texts[0])?.side(Player::Left)?.clone())),
    ("game_offside", 1, |texts| side(game_or_side(&texts[0])?.side(Player::Right)?.clone())),
    ("game_key3", 1, |texts| match game_or_side(&texts[0])? {
        GameOrSide::Whole(value) => name(value.onside().key3()),
        GameOrSide::Lone(side) => name(side.key3()),
    }),
    ("game_compare", 2, |texts| name(game_or_side(&texts[0])?.compare(&game_or_side(&texts[1])?)?)),
    ("game_winner", 2, |texts| name(winners(&texts[0], [player(&texts[1])?])?[0])),
    ("game_outcome", 1, |texts| {
        let [left_first, right_first] = winners(&texts[0], Player::BOTH)?;
        Outcome::of_winners(left_first, right_first).map_or(Ok(Cell::Null), name)
    }),
    ("game_birthday", 1, |texts| measures::birthday(&game(&texts[0])?)),
    ("game_atomic_weight", 1, |texts| measures::atomic_weight(&game(&texts[0])?)),
    ("game_stop", 2, |texts| measures::stop(&game(&texts[0])?, player(&texts[1])?)),
    ("game_degree", 1, |texts| {
        let game = game_or_side(&texts[0])?;
        let stopper = game.value().ok().and_then(Value::stopper);
        stopper.map_or(Ok(Cell::Null), |stopper| side(stopper.degree()?))
    }),
    ("game_sum", ANY, |texts| {
        name(Value::checked_sum(
            texts.iter().map(|text| game(text)).collect::<Result<Vec<_>, _>>()?,
        )?)
    }),
    ("game_mean", 1, |texts| of_nearly_short(game(&texts[0])?.mean()?)),
    ("game_temperature", 1, |texts| of_nearly_short(game(&texts[0])?.temperature()?)),
    ("game_ko_mast", 1, kos::mast),
    ("game_ko_mast", 2, kos::mast),
    ("game_ko_temperature", 1, kos::temperature),
    ("game_ko_temperature", 2, kos::temperature),
    ("game_ko_thermograph", 1, kos::thermograph),
    ("game_ko_thermograph", 2, kos::thermograph),
    ("game_cool", 2, |texts| {
        let t = game(&texts[1])?.short().and_then(Short::number);
        name(
            Short::try_from(&game(&texts[0])?)?
                .cool(t.ok_or_else(|| "the temperature must be a number".to_owned())?)?,
        )
    }),
    ("game_heat", 2, |texts| name(Short::try_from(&game(&texts[0])?)?.heat(&game(&texts[1])?)?)),
    ("game_overheat", 3, |texts| {
        name(Short::try_from(&game(&texts[0])?)?.overheat(&game(&texts[1])?, &game(&texts[2])?)?)
    }),
    ("game_norton", 2, |texts| {
        name(Short::try_from(&game(&texts[0])?)?.norton(&game(&texts[1])?)?)
    }),
    ("game_ordinal_sum", 2, |texts| {
        name(Short::try_from(&game(&texts[0])?)?.ordinal_sum(&game(&texts[1])?)?)
    }),
];

/// One of the functions, for our connections and for Python's.
#[derive(Clone, Copy)]
pub struct GameFunction {
    /// Its name in SQL.
    pub name: &'static str,
    /// The number of its arguments, or -1 for any.
    pub arguments: i32,
    function: Function,
}

impl GameFunction {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        FUNCTIONS.into_iter().map(|(name, arguments, function)| Self { name, arguments, function })
    }

    /// Works out one answer, in so many steps. It is NULL if any argument is.
    #[cfg(feature = "build")]
    pub fn call(self, arguments: &[Cell], steps: u64) -> Result<Cell, FunctionError> {
        self.answer(arguments.iter().map(Cell::to_value_ref), steps)
    }

    fn answer<'a>(
        self,
        arguments: impl Iterator<Item = ValueRef<'a>>,
        steps: u64,
    ) -> Result<Cell, FunctionError> {
        let texts: Result<Option<Vec<String>>, _> = arguments.map(spelling).collect();
        let result = texts.map_err(Into::into).and_then(|texts| match texts {
            Some(texts) => with_shared_budget(steps, || (self.function)(&texts)),
            None => Ok(Cell::Null),
        });
        result
            .map_err(|error| FunctionError { message: format!("{}: {error}", self.name), ..error })
    }
}

/// Each call has the budget that is set now.
pub(super) fn install(connection: &Connection, passed: &PassedLimit) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    let steps = current_budget();
    for function in GameFunction::all() {
        let passed = passed.clone();
        connection.create_scalar_function(
            function.name,
            function.arguments,
            flags,
            move |call| {
                let arguments = (0..call.len()).map(|index| call.get_raw(index));
                let result = function.answer(arguments, steps).map_err(|error| {
                    passed.set(error.limit);
                    UserFunctionError(error.into())
                })?;
                Ok(Sql::try_from(result.to_value_ref())?)
            },
        )?;
    }
    Ok(())
}

fn name(result: impl ToString) -> Result<Cell, FunctionError> {
    Ok(Cell::Text(result.to_string()))
}

/// A number as the tables hold measures. As text, `'1/2'` would be greater than every number to SQLite.
pub(crate) fn real(x: Dyadic) -> Result<Cell, String> {
    match i64::try_from(x.numerator()) {
        _ if x.numerator() as f64 as i128 == x.numerator() => Ok(Cell::Real(x.to_f64())),
        Ok(n) if x.denominator() == 1 => Ok(Cell::Integer(n)),
        _ => Err(format!("the number is {x}, which SQLite can hold only by rounding it")),
    }
}

/// A side by its name. That of one with no stopper form is marked, or it would read as a whole game.
fn side(side: Side) -> Result<Cell, FunctionError> {
    name(GameOrSide::of_side(side).to_text())
}

fn of_nearly_short(measure: Option<Dyadic>) -> Result<Cell, FunctionError> {
    let message = "this is defined only for short games, and those infinitesimally close to one; for \
        a ko, use game_ko_mast and game_ko_temperature";
    Ok(real(measure.ok_or_else(|| message.to_owned())?)?)
}

pub(super) fn read<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, FunctionError> {
    text.parse().map_err(|error: ParseError| FunctionError {
        message: format!("in `{text:.40}`, {error}"),
        limit: error.limit(),
    })
}

fn game_or_side(text: &str) -> Result<GameOrSide, FunctionError> {
    GameOrSide::read(text, read)
}

fn game(text: &str) -> Result<Value, FunctionError> {
    Ok(game_or_side(text)?.value()?.clone())
}

/// Who wins for each of some starters. A board need not be valued for that.
fn winners<const N: usize>(
    text: &str,
    starters: [Player; N],
) -> Result<[Winner; N], FunctionError> {
    let Some(sum) = sum_with_boards(text) else {
        let value = game(text)?;
        return Ok(starters.map(|starter| value.winner(starter)));
    };
    let mut winners = [Winner::Draw; N];
    for (winner, starter) in winners.iter_mut().zip(starters) {
        *winner = sum.winner(starter)?;
    }
    Ok(winners)
}

pub(super) fn player(text: &str) -> Result<Player, String> {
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
        ValueRef::Text(bytes) => Some(String::from_utf8_lossy(bytes).into_owned()),
        // The bytes of a NumPy number may happen to spell another game.
        ValueRef::Blob(_) => return Err("expected text or a number, not a blob".to_owned()),
    })
}

/// The number that a float was meant to be. Every float is dyadic, but 0.1 is so only by rounding.
pub fn decimal(x: f64) -> Result<String, String> {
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
