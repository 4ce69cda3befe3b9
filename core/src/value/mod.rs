//! What users hold: a [`Value`], its two [`Side`]s, the measures of a [`Short`] one, and the [`Solver`]
//! that finds values from rules. The work itself is done in `short` and `loopy`.

mod error;
mod game_or_side;
mod graph_bytes;
mod nearly_short;
mod short;
mod side;
mod solver;
mod stability;

use std::borrow::Borrow;
use std::fmt;
use std::hash::Hash;
use std::ops::Neg;

pub use self::error::{OperatorError, SideError};
pub use self::game_or_side::GameOrSide;
pub use self::graph_bytes::{side_from_bytes, side_to_bytes};
pub use self::short::Short;
pub(crate) use self::side::Kind;
pub use self::side::{Side, StopperForm};
pub use self::solver::{Play, Solutions, Solver, solver_keeps};
pub use self::stability::Stability;
use crate::limit::{Limit, MAX_MULTIPLE};
use crate::loopy::{Graph, Piece, Region, Stop, Store, ValueId, witness};
use crate::notation::{Style, value_to_notation};
use crate::outcome::relation_of;
use crate::outcome::winner_of_sides;
use crate::outcome::{ByPlayer, Player, Relation, Winner};
use crate::short::{Arena, Dyadic, GameId};

/// The exact value of a finite or loopy game, `onside & offside`.
///
/// A value parses from any [notation](crate#notation), and prints and serialises as its name. Two values
/// are `==` when the games are equal. A value is cheap to clone and to hash, and can be shared among
/// threads. The default is 0. A method fails with a [`Limit`] only if its work passes that limit.
///
/// # Example: add and compare games that are typed as text
///
/// ```
/// use onside_core::{Relation, Value};
///
/// let over: Value = "{0|pass}".parse()?;
/// assert_eq!(over.checked_add(&"↑∗".parse()?)?.to_string(), "over");
/// assert_eq!(over.compare(&"1/8".parse()?)?, Relation::Less);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Value {
    onside: Side,
    /// Unless it is the same stopper.
    offside: Option<Side>,
}

impl Value {
    /// An integer or a [`Dyadic`].
    ///
    /// # Errors
    ///
    /// [`Limit::Magnitude`] beyond 10^18.
    pub fn number(x: impl Into<Dyadic>) -> Result<Self, Limit> {
        Side::of_number(x.into().checked()?).map(Self::of_stopper)
    }

    /// `*n`, the value of a Nim heap.
    ///
    /// # Errors
    ///
    /// [`Limit::Multiple`] beyond 1,023.
    pub fn nimber(n: u32) -> Result<Self, Limit> {
        let n = u16::try_from(n).ok().filter(|&n| n <= MAX_MULTIPLE).ok_or(Limit::Multiple)?;
        Self::found_by(|store| store.arena.number_and_nimber(Dyadic::ZERO, n).map(ValueId::of_game))
    }

    /// `{left | right}`: the value of a position with these options.
    ///
    /// # Example: build a game from its options
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// // Left can move to 0, and Right to *.
    /// let game = Value::of_options(&[Value::number(0)?], &[Value::nimber(1)?])?;
    /// assert_eq!(game.to_string(), "^");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_options(left: &[Self], right: &[Self]) -> Result<Self, Limit> {
        Self::found_by(|store| {
            let (left, right) = (Self::ids(left, store)?, Self::ids(right, store)?);
            ValueId::of_options(store, ByPlayer::new(left.into_iter(), right.into_iter()))
        })
    }

    /// The value of a game that is given by its rules: `moves` lists a player's options at a position.
    /// Play may come back to a position. To keep what is learnt between calls, use a [`Solver`].
    ///
    /// # Example: find the value of a game in which Right may pass
    ///
    /// ```
    /// use onside_core::{Player, Value};
    ///
    /// // Left may take one counter. Right may pass while any counter is left.
    /// let value = Value::of_moves(1, |&heap: &u32, player| match player {
    ///     _ if heap == 0 => None,
    ///     Player::Left => Some(heap - 1),
    ///     Player::Right => Some(heap),
    /// })?;
    /// assert_eq!(value.to_string(), "over");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Solver::value`].
    pub fn of_moves<P, I>(start: P, moves: impl FnMut(&P, Player) -> I) -> Result<Self, Limit>
    where
        P: Clone + Eq + Hash,
        I: IntoIterator<Item = P>,
    {
        Solver::new(moves).value(start)
    }

    /// Computes the value of a region from its moves. We know of no region that passes a limit.
    pub fn of_region(region: Region) -> Result<Self, Limit> {
        Self::of_graph(&Graph::of_region(region))
    }

    /// `onside & offside`. For the value of one stopper, give it twice.
    ///
    /// # Example: put a value together from two sides
    ///
    /// ```
    /// use onside_core::{SideError, Value};
    ///
    /// let (one, zero) = (Value::number(1)?, Value::number(0)?);
    /// assert_eq!(Value::of_sides(one.onside(), zero.onside())?, "tis".parse()?);
    /// assert_eq!(Value::of_sides(zero.onside(), one.onside()), Err(SideError::OutOfOrder));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`SideError::OutOfOrder`] unless the offside is at most the onside. [`SideError::NoStopperForm`] if
    /// a side with no stopper form is given as the onside when it is an offside, or the reverse.
    pub fn of_sides(onside: &Side, offside: &Side) -> Result<Self, SideError> {
        if !onside.favours(Player::Left) || !offside.favours(Player::Right) {
            return Err(SideError::NoStopperForm);
        }
        let are_ordered = Store::answer(|store| {
            let (upper, minus_lower) = (store.adopt(onside)?, store.adopt_negative(offside)?);
            store.is_above(upper, minus_lower)
        })?;
        let value = are_ordered.then(|| Self::of_ordered_sides(onside.clone(), offside.clone()));
        value.ok_or(SideError::OutOfOrder)
    }

    /// How the game acts when endless play goes to Left.
    pub fn onside(&self) -> &Side {
        &self.onside
    }

    /// How the game acts when endless play goes to Right.
    pub fn offside(&self) -> &Side {
        self.offside.as_ref().unwrap_or(&self.onside)
    }

    /// The one stopper that both sides are, if they are equal.
    pub fn stopper(&self) -> Option<&Side> {
        self.offside.is_none().then_some(&self.onside)
    }

    /// A player's options in the canonical form, simplest first, if the value is one stopper.
    ///
    /// # Example: see which moves the canonical form keeps
    ///
    /// ```
    /// use onside_core::{Player, Value};
    ///
    /// // Left would never move to 0 when she can move to 2.
    /// let game: Value = "{0, 2 | -1}".parse()?;
    /// assert_eq!(game.options(Player::Left), Some(vec![Value::number(2)?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn options(&self, player: Player) -> Option<Vec<Self>> {
        Some(self.stopper()?.options(player)?.into_iter().map(Self::of_stopper).collect())
    }

    /// Its [stop](Side::stop) when `starter` moves first, if the value is one stopper.
    pub fn stop(&self, starter: Player) -> Option<Stop> {
        self.stopper()?.stop(starter)
    }

    /// Whether the value is that of a short game.
    pub fn is_finite(&self) -> bool {
        self.stopper().is_some_and(Side::is_finite)
    }

    /// The measures of the value, if it is that of a short game.
    pub fn short(&self) -> Option<Short<'_>> {
        self.stopper()?.as_short().map(Short)
    }

    /// Who wins the game played alone when `starter` moves first.
    ///
    /// # Example: tell a win from a draw
    ///
    /// ```
    /// use onside_core::{Player, Value, Winner};
    ///
    /// // Left can move from `a` to `b`, and Right back again.
    /// let game: Value = "a={b|}; b={|a}".parse()?;
    /// assert_eq!(game.winner(Player::Left), Winner::Draw);
    /// assert_eq!(game.winner(Player::Right), Winner::Left);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self, starter: Player) -> Winner {
        winner_of_sides(self.onside.outcome(), self.offside().outcome(), starter)
    }

    /// The number of values `H` born by day three for which the sum with `H` is a draw, when Left
    /// starts or when Right does.
    ///
    /// # Example: count the games beside which a region can be drawn
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// assert_eq!("R2.66".parse::<Value>()?.draws(), 932);
    /// assert_eq!("over".parse::<Value>()?.draws(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draws(&self) -> u32 {
        self.offside.as_ref().map_or(0, |offside| self.onside.key3().differences(&offside.key3()))
    }

    /// The value with the players exchanged.
    #[must_use]
    pub fn negative(&self) -> Self {
        let offside = self.offside.as_ref().map(|_| self.onside.negative());
        Self { onside: self.offside().negative(), offside }
    }

    /// The value of the sum.
    pub fn checked_add(&self, other: &Self) -> Result<Self, Limit> {
        Self::found_by(|store| self.id(store)?.plus(other.id(store)?, store))
    }

    /// The value of the sum with the negative of `other`. A loopy game less itself is not 0.
    ///
    /// # Example: see that a loopy game has no inverse
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// let (up, on): (Value, Value) = ("^".parse()?, "on".parse()?);
    /// assert_eq!(up.checked_sub(&up)?.to_string(), "0");
    /// assert_eq!(on.checked_sub(&on)?.to_string(), "on & off");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checked_sub(&self, other: &Self) -> Result<Self, Limit> {
        Self::found_by(|store| self.id(store)?.plus(other.id(store)?.negative(store)?, store))
    }

    /// The value of the sum of `n` copies. If `n` is negative, they are copies of the negative.
    pub fn checked_mul(&self, n: i64) -> Result<Self, Limit> {
        let unit = if n < 0 { self.negative() } else { self.clone() };
        Self::found_by(|store| {
            let (unit, mut total) = (unit.id(store)?, ValueId::total(store, &[])?);
            for bit in (0..u64::BITS - n.unsigned_abs().leading_zeros()).rev() {
                total = total.plus(total, store)?;
                if n.unsigned_abs() >> bit & 1 == 1 {
                    total = total.plus(unit, store)?;
                }
            }
            Ok(total)
        })
    }

    /// The value of the sum of any number of values or references to them, from one budget.
    /// [`Iterator::sum`] into a `Result<Value, Limit>` does the same.
    ///
    /// # Example: add up some Nim heaps
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// let heaps = [Value::nimber(3)?, Value::nimber(4)?, Value::nimber(5)?];
    /// assert_eq!(Value::checked_sum(&heaps)?, Value::nimber(2)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checked_sum(terms: impl IntoIterator<Item = impl Borrow<Self>>) -> Result<Self, Limit> {
        let terms: Vec<_> = terms.into_iter().collect();
        Self::found_by(|store| Self::ids(&terms, store).and_then(|ids| ValueId::total(store, &ids)))
    }

    /// The exact order: `G ≥ H` when both its onside and its offside are at least those of `H`.
    ///
    /// # Example: find that neither game is better
    ///
    /// ```
    /// use onside_core::{Relation, Value};
    ///
    /// let (up, star): (Value, Value) = ("^".parse()?, "*".parse()?);
    /// assert_eq!(up.compare(&Value::number(0)?)?, Relation::Greater);
    /// assert_eq!(up.compare(&star)?, Relation::Confused);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(&self, other: &Self) -> Result<Relation, Limit> {
        if let (Some(g), Some(h)) = (self.short(), other.short())
            && let (g, h) = (g.0.outline(), h.0.outline())
            && let (Some(at_least), Some(at_most)) = (h.le(g), g.le(h))
        {
            return Ok(relation_of(at_least, at_most));
        }
        Store::answer(|store| {
            let (g, h) = (self.id(store)?, other.id(store)?);
            Ok(relation_of(g.at_least(h, store)?, h.at_least(g, store)?))
        })
    }

    /// A game beside which the two values have different winners for some starter: the simplest
    /// one born by day three if any serves.
    ///
    /// Equal values have none. Unequal values always get one if all four sides are stoppers; for
    /// other sides it is searched for among the graphs near theirs, and may not be found.
    ///
    /// # Example: show why two values differ
    ///
    /// ```
    /// use onside_core::{Player, Value};
    ///
    /// let (over, eighth): (Value, Value) = ("over".parse()?, "1/8".parse()?);
    /// let witness = over.witness(&eighth)?.expect("they are unequal stoppers");
    /// let (first, second) = (over.checked_add(&witness)?, eighth.checked_add(&witness)?);
    /// assert_ne!(first.winner(Player::Right), second.winner(Player::Right));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn witness(&self, other: &Self) -> Result<Option<Self>, Limit> {
        witness(self, other)
    }

    /// The value as text in `style`. All styles read back as the same value.
    ///
    /// # Example: typeset a value
    ///
    /// ```
    /// use onside_core::{Style, Value};
    ///
    /// let value: Value = "{0,*|0} - 1/2".parse()?;
    /// assert_eq!(value.to_notation(Style::Ascii)?, "-1/2^*");
    /// assert_eq!(value.to_notation(Style::Unicode)?, "−1/2↑∗");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only for [`Style::CgSuite`], which has no equations: if the braces would pass 4 MiB.
    pub fn to_notation(&self, style: Style) -> Result<String, Limit> {
        value_to_notation(self, style)
    }
}

// How the rest of the crate makes and reads values.
impl Value {
    /// From sides that are known to be those of one game.
    pub(crate) fn of_ordered_sides(onside: Side, offside: Side) -> Self {
        Self { offside: (offside != onside).then_some(offside), onside }
    }

    pub(crate) fn of_graph(graph: &Graph) -> Result<Self, Limit> {
        let piece = Piece::closed(graph.started_at(0));
        Self::found_by(|store| Ok(ValueId::of_positions(store, &piece)?[0]))
    }

    pub(crate) fn of_game(arena: &Arena, game: GameId) -> Self {
        Self::of_stopper(Side::of_game(arena, game))
    }

    pub(crate) fn of_stopper(side: Side) -> Self {
        debug_assert_eq!(side.stopper_form(), StopperForm::Canonical);
        Self { onside: side, offside: None }
    }

    /// The value that `find` works out, as one answer.
    pub(crate) fn found_by(
        mut find: impl FnMut(&mut Store) -> Result<ValueId, Limit>,
    ) -> Result<Self, Limit> {
        Store::answer(|store| find(store).and_then(|id| Self::of_id(store, id)))
    }

    pub(crate) fn of_id(store: &mut Store, id: ValueId) -> Result<Self, Limit> {
        let onside = store.side(id.onside())?;
        Ok(match id {
            ValueId::Stopper(_) => Self::of_stopper(onside),
            ValueId::Sided(_, of_negative) => {
                Self::of_ordered_sides(onside, store.negative_side(of_negative)?)
            }
        })
    }

    #[inline]
    pub(crate) fn id(&self, store: &mut Store) -> Result<ValueId, Limit> {
        let own = store.adopt(&self.onside)?;
        Ok(match &self.offside {
            None => ValueId::Stopper(own),
            Some(offside) => ValueId::Sided(own, store.adopt_negative(offside)?),
        })
    }

    pub(crate) fn ids(
        values: &[impl Borrow<Self>],
        store: &mut Store,
    ) -> Result<Vec<ValueId>, Limit> {
        values.iter().map(|value| value.borrow().id(store)).collect()
    }

    /// A value that is known to be short, as a game of `arena`.
    pub(crate) fn to_game(&self, arena: &mut Arena) -> Result<GameId, Limit> {
        arena.adopt(self.onside.as_short().expect("the value is short"))
    }
}

impl Default for Value {
    fn default() -> Self {
        Self::number(0).expect("0 is within every limit")
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Value({self})")
    }
}

impl std::iter::Sum<Value> for Result<Value, Limit> {
    fn sum<I: Iterator<Item = Value>>(terms: I) -> Self {
        Value::checked_sum(terms)
    }
}

impl<'a> std::iter::Sum<&'a Value> for Result<Value, Limit> {
    fn sum<I: Iterator<Item = &'a Value>>(terms: I) -> Self {
        Value::checked_sum(terms)
    }
}

impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        self.negative()
    }
}

impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        self.negative()
    }
}

/// A stopper is both sides of its value.
impl TryFrom<Side> for Value {
    type Error = SideError;

    fn try_from(side: Side) -> Result<Self, SideError> {
        match side.stopper_form() {
            StopperForm::Canonical => Ok(Self::of_stopper(side)),
            StopperForm::None => Err(SideError::NoStopperForm),
        }
    }
}
