//! The measures and the operators that only a short game has.

use std::fmt;

use super::side::{Kind, Side};
use super::{OperatorError, Value};
use crate::limit::Limit;
use crate::loopy::Store;
use crate::outcome::{Outcome, Player};
use crate::short::{Arena, Dyadic, GameId, Standalone, Thermograph};

/// A value that is known to be a short game, from [`Value::short`].
///
/// Each measure is exact, and fails only if its work passes a [`Limit`].
///
/// # Example: find how hot a switch is
///
/// ```
/// use onside_core::{Dyadic, Value};
///
/// let switch = Value::of_options(&[Value::number(2)?], &[Value::number(-1)?])?;
/// let short = switch.short().expect("it has no cycle");
/// assert_eq!((short.mean()?, short.temperature()?), (Dyadic::new(1, 1)?, Dyadic::new(3, 1)?));
/// # Ok::<(), onside_core::Limit>(())
/// ```
#[derive(Clone, Copy)]
pub struct Short<'a>(pub(super) &'a Standalone);

impl Short<'_> {
    /// The number that the game is, if it is one.
    pub fn number(self) -> Option<Dyadic> {
        self.0.number()
    }

    /// The day on which it is born: the longest run of moves in its canonical form.
    pub fn birthday(self) -> Result<u64, Limit> {
        Ok(self.0.birthday())
    }

    /// The number that best play reaches when `starter` moves first.
    pub fn stop(self, starter: Player) -> Result<Dyadic, Limit> {
        Ok(self.0.outline().stops.numbers()[starter])
    }

    /// What each of many copies of the game is worth, on average.
    pub fn mean(self) -> Result<Dyadic, Limit> {
        self.measure(|arena, game| Ok(arena.thermograph(game)?.mean()))
    }

    /// The tax on moves at which no one wants to move. For a number it is minus one over the denominator.
    pub fn temperature(self) -> Result<Dyadic, Limit> {
        self.measure(|arena, game| Ok(arena.thermograph(game)?.temperature()))
    }

    /// Its stops under every tax on moves.
    pub fn thermograph(self) -> Result<Thermograph, Limit> {
        self.measure(|arena, game| arena.thermograph(game).cloned())
    }

    /// About how many ups it is worth, if it has an atomic weight. Only an infinitesimal can. It always does
    /// if it is *all-small*: at every position, both players can move or neither can.
    ///
    /// # Example: weigh an infinitesimal in ups
    ///
    /// ```
    /// use onside_core::{Short, Value};
    ///
    /// let (small, hot): (Value, Value) = ("^^ + *3".parse()?, "+-1".parse()?);
    /// assert_eq!(Short::try_from(&small)?.atomic_weight()?, Some(Value::number(2)?));
    /// assert_eq!(Short::try_from(&hot)?.atomic_weight()?, None);
    ///
    /// let tiny: Value = "Tiny(3/2)".parse()?;
    /// assert_eq!(Short::try_from(&tiny)?.atomic_weight()?, Some(Value::number(0)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn atomic_weight(self) -> Result<Option<Value>, Limit> {
        self.measure(|arena, game| {
            Ok(arena.atomic_weight(game)?.map(|weight| Value::of_game(arena, weight)))
        })
    }

    /// Its reduced canonical form: the simplest game that differs from it by an infinitesimal.
    ///
    /// # Example: drop the infinitesimals from a hot game
    ///
    /// ```
    /// use onside_core::{Short, Value};
    ///
    /// let game: Value = "{3^|1*}".parse()?;
    /// assert_eq!(Short::try_from(&game)?.reduced()?, "{3|1}".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reduced(self) -> Result<Value, Limit> {
        self.measure(|arena, game| {
            let reduced = arena.reduced(game)?;
            Ok(Value::of_game(arena, reduced))
        })
    }

    fn measure<T>(self, of: impl Fn(&mut Arena, GameId) -> Result<T, Limit>) -> Result<T, Limit> {
        Store::answer(|Store { arena, .. }| arena.adopt(self.0).and_then(|game| of(arena, game)))
    }
}

/// The operators of Berlekamp, Conway and Guy's *Winning Ways*. Each works on the canonical form `G`,
/// whose options for Left are `Gᴸ` and for Right `Gᴿ`, and refuses a loopy argument.
impl Short<'_> {
    /// `G` cooled by a number `t ≥ 0`: `Gₜ = {Gᴸₜ − t | Gᴿₜ + t}`. But a number stays as it is, and
    /// above its temperature a game becomes its mean. Cooling is additive.
    ///
    /// # Example: cool a switch until it freezes
    ///
    /// ```
    /// use onside_core::{Short, Value};
    ///
    /// let switch: Value = "{2|0}".parse()?;
    /// assert_eq!(Short::try_from(&switch)?.cool(1)?.to_string(), "1*");
    /// assert_eq!(Short::try_from(&switch)?.cool(2)?.to_string(), "1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cool(self, t: impl Into<Dyadic>) -> Result<Value, OperatorError> {
        let t = t.into();
        if t < Dyadic::ZERO {
            return Err(OperatorError::NegativeTemperature);
        }
        self.operate([], |arena, game, []| arena.cool(game, t))
    }

    /// `G` heated by any short game `T`: `∫G = {∫Gᴸ + T | ∫Gᴿ − T}`. But a number stays as it is.
    ///
    /// # Example: heat a star into a switch
    ///
    /// ```
    /// use onside_core::{Short, Value};
    ///
    /// let star = Value::nimber(1)?;
    /// assert_eq!(Short::try_from(&star)?.heat(&Value::number(2)?)?.to_string(), "+-2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn heat(self, t: &Value) -> Result<Value, OperatorError> {
        self.operate([t], |arena, game, [t]| arena.heat(game, t))
    }

    /// `G` overheated from `S` to `T`: `∫G = {∫Gᴸ + T | ∫Gᴿ − T}`. But an integer `n` becomes `n`
    /// copies of `S`.
    ///
    /// # Example: make a number hot
    ///
    /// ```
    /// use onside_core::{Short, Value};
    ///
    /// let (half, one): (Value, Value) = ("1/2".parse()?, "1".parse()?);
    /// assert_eq!(Short::try_from(&half)?.overheat(&one, &one)?, "{1|0}".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn overheat(self, s: &Value, t: &Value) -> Result<Value, OperatorError> {
        self.operate([s, t], |arena, game, [s, t]| arena.overheat(game, s, t))
    }

    /// The Norton product with a unit `U > 0`: `G·U = {Gᴸ·U + X | Gᴿ·U − X}`, where `X` is each `Uᴸ` and
    /// each `2U − Uᴿ`. But an integer `n` becomes `n` copies of `U`. The product is additive in `G`.
    ///
    /// # Example: find half of up
    ///
    /// ```
    /// use onside_core::{Short, Value};
    ///
    /// let (half, up): (Value, Value) = ("1/2".parse()?, "^".parse()?);
    /// let half_up = Short::try_from(&half)?.norton(&up)?;
    /// assert_eq!(half_up.to_string(), "{^^*|v*}");
    /// assert_eq!(half_up.checked_mul(2)?, up);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn norton(self, unit: &Value) -> Result<Value, OperatorError> {
        if unit.is_finite() && unit.onside().outcome() != Outcome::L {
            return Err(OperatorError::UnitNotPositive);
        }
        self.operate([unit], |arena, game, [unit]| arena.norton(game, unit))
    }

    /// The ordinal sum `G:H = {Gᴸ, G:Hᴸ | Gᴿ, G:Hᴿ}`, in which a move in `G` does away with `H`. Another
    /// form of the same value as `G` can give another result.
    ///
    /// # Example: value a Hackenbush stalk of a blue edge under a red one
    ///
    /// ```
    /// use onside_core::{Short, Value};
    ///
    /// let (blue, red) = (Value::number(1)?, Value::number(-1)?);
    /// assert_eq!(Short::try_from(&blue)?.ordinal_sum(&red)?.to_string(), "1/2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ordinal_sum(self, h: &Value) -> Result<Value, OperatorError> {
        self.operate([h], |arena, game, [h]| arena.ordinal_sum(game, h))
    }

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
}

/// [`Value::short`], with an error for a loopy value.
impl<'a> TryFrom<&'a Value> for Short<'a> {
    type Error = OperatorError;

    fn try_from(value: &'a Value) -> Result<Self, OperatorError> {
        value.short().ok_or(OperatorError::Loopy)
    }
}

impl fmt::Debug for Short<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Short({})", Side(Kind::Short(self.0.clone())))
    }
}
