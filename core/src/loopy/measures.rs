//! The measures that only a short game has.

use std::fmt;

use super::side::{Kind, Side};
use super::store::Store;
use super::value::Value;
use crate::limit::Limit;
use crate::outcome::Player;
use crate::short::{Arena, Dyadic, GameId, Standalone, Thermograph};

/// A value that is known to be a short game, from [`Value::short`].
///
/// Each measure is exact, and fails only if its work passes a [`Limit`].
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

impl fmt::Debug for Short<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Short({})", Side(Kind::Short(self.0.clone())))
    }
}

impl Value {
    /// The measures of the value, if it is that of a short game.
    pub fn short(&self) -> Option<Short<'_>> {
        self.stopper()?.as_short().map(Short)
    }
}

impl Short<'_> {
    fn measure<T>(self, of: impl Fn(&mut Arena, GameId) -> Result<T, Limit>) -> Result<T, Limit> {
        Store::answer(|Store { arena, .. }| arena.adopt(self.0).and_then(|game| of(arena, game)))
    }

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

    /// About how many ups it is worth, if it is *all-small*: at every position, both players can move
    /// or neither can.
    pub fn atomic_weight(self) -> Result<Option<Value>, Limit> {
        self.measure(|arena, game| {
            Ok(arena.atomic_weight(game)?.map(|weight| Value::of_game(arena, weight)))
        })
    }

    /// Its reduced canonical form: the simplest game that differs from it by an infinitesimal.
    pub fn reduced(self) -> Result<Value, Limit> {
        self.measure(|arena, game| {
            let reduced = arena.reduced(game)?;
            Ok(Value::of_game(arena, reduced))
        })
    }
}
