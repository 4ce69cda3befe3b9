//! The operators on short games, as users call them.

use super::measures::Short;
use super::store::Store;
use super::value::Value;
use crate::limit::Limit;
use crate::outcome::Outcome;
use crate::short::{Arena, Dyadic, GameId};

/// Why an operator on short games has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OperatorError {
    /// An argument is not a short game.
    #[error("this is defined only for short games, and one that it was given is loopy")]
    Loopy,
    /// A game cannot be cooled by less than 0.
    #[error("a game cannot be cooled by a negative temperature")]
    NegativeTemperature,
    /// The unit of a Norton product must be greater than 0.
    #[error("the unit of a Norton product must be positive")]
    UnitNotPositive,
    /// The work passed a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// [`Value::short`], with an error for a loopy value.
impl<'a> TryFrom<&'a Value> for Short<'a> {
    type Error = OperatorError;

    fn try_from(value: &'a Value) -> Result<Self, OperatorError> {
        value.short().ok_or(OperatorError::Loopy)
    }
}

/// The operators of Berlekamp, Conway and Guy's *Winning Ways*. Each works on the canonical form `G`,
/// whose options for Left are `Gᴸ` and for Right `Gᴿ`, and refuses a loopy argument.
///
/// ```
/// use onside_core::{Short, Value};
///
/// let [switch, half, up] = ["{2|0}", "1/2", "^"].map(|text| text.parse::<Value>().unwrap());
/// assert_eq!(Short::try_from(&switch)?.cool(1)?.to_string(), "1*");
/// assert_eq!(Short::try_from(&half)?.norton(&up)?.to_string(), "{^^*|v*}");
/// # Ok::<(), onside_core::OperatorError>(())
/// ```
impl Short<'_> {
    fn operate<const N: usize>(
        self,
        arguments: [&Value; N],
        operator: impl Fn(&mut Arena, GameId, [GameId; N]) -> Result<GameId, Limit>,
    ) -> Result<Value, OperatorError> {
        if !arguments.iter().all(|argument| argument.is_finite()) {
            return Err(OperatorError::Loopy);
        }
        Store::answer(|Store { arena, .. }| {
            let (game, mut others) = (arena.adopt(self.0)?, [GameId::ZERO; N]);
            for (other, argument) in others.iter_mut().zip(arguments) {
                *other = argument.to_game(arena)?;
            }
            let image = operator(arena, game, others)?;
            Ok(Value::of_game(arena, image))
        })
    }

    /// `G` cooled by a number `t ≥ 0`: `Gₜ = {Gᴸₜ − t | Gᴿₜ + t}`. But a number stays as it is, and
    /// above its temperature a game becomes its mean. Cooling is additive.
    pub fn cool(self, t: impl Into<Dyadic>) -> Result<Value, OperatorError> {
        let t = t.into();
        if t < Dyadic::ZERO {
            return Err(OperatorError::NegativeTemperature);
        }
        self.operate([], |arena, game, []| arena.cool(game, t))
    }

    /// `G` heated by any short game `T`: `∫G = {∫Gᴸ + T | ∫Gᴿ − T}`. But a number stays as it is.
    pub fn heat(self, t: &Value) -> Result<Value, OperatorError> {
        self.operate([t], |arena, game, [t]| arena.heat(game, t))
    }

    /// `G` overheated from `S` to `T`: `∫G = {∫Gᴸ + T | ∫Gᴿ − T}`. But an integer `n` becomes `n`
    /// copies of `S`.
    pub fn overheat(self, s: &Value, t: &Value) -> Result<Value, OperatorError> {
        self.operate([s, t], |arena, game, [s, t]| arena.overheat(game, s, t))
    }

    /// The Norton product with a unit `U > 0`: `G·U = {Gᴸ·U + X | Gᴿ·U − X}`, where `X` is each `Uᴸ` and
    /// each `2U − Uᴿ`. But an integer `n` becomes `n` copies of `U`. The product is additive in `G`.
    pub fn norton(self, unit: &Value) -> Result<Value, OperatorError> {
        if unit.is_finite() && unit.onside().outcome() != Outcome::L {
            return Err(OperatorError::UnitNotPositive);
        }
        self.operate([unit], |arena, game, [unit]| arena.norton(game, unit))
    }

    /// The ordinal sum `G:H = {Gᴸ, G:Hᴸ | Gᴿ, G:Hᴿ}`, in which a move in `G` does away with `H`. Another
    /// form of the same value as `G` can give another result.
    pub fn ordinal_sum(self, h: &Value) -> Result<Value, OperatorError> {
        self.operate([h], |arena, game, [h]| arena.ordinal_sum(game, h))
    }
}
