//! The value of any game: its onside and its offside.

use std::hash::Hash;
use std::ops::Neg;

use super::algebra::SideError;
use super::form::Form;
use super::graph::Graph;
use super::piece::{Piece, Target};
use super::region::Region;
use super::side::{Side, StopperForm};
use super::solver::Solver;
use super::stop::Stop;
use super::store::Store;
use super::value_id::ValueId;
use crate::limit::{Budget, Limit, MAX_MULTIPLE};
use crate::outcome::{Player, Relation, Winner};
use crate::short::{Arena, Dyadic, GameId};

/// The exact value of a finite or loopy game, `onside & offside`.
///
/// A value parses from any [notation](crate#notation), and prints and serialises as its name.
///
/// ```
/// use onside_core::{Relation, Value};
///
/// let over: Value = "{0|pass}".parse()?;
/// assert_eq!(over.checked_add(&"↑∗".parse()?)?.to_string(), "over");
/// assert_eq!(over.compare(&"1/8".parse()?)?, Relation::Less);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Value {
    onside: Side,
    offside: Side,
}

impl Value {
    /// An integer or a [`Dyadic`].
    ///
    /// # Errors
    ///
    /// [`Limit::Magnitude`] beyond 10^18.
    pub fn number(x: impl Into<Dyadic>) -> Result<Self, Limit> {
        Ok(Self::of_stopper(Side::of_stopper(Form::of_number(x.into().checked()?))))
    }

    /// `*n`, the value of a Nim heap.
    ///
    /// # Errors
    ///
    /// [`Limit::Multiple`] beyond 1,023.
    pub fn nimber(n: u32) -> Result<Self, Limit> {
        let n = u16::try_from(n).ok().filter(|&n| n <= MAX_MULTIPLE).ok_or(Limit::Multiple)?;
        let arena = &mut Arena::new(Budget::default());
        let game = arena.number_and_nimber(Dyadic::ZERO, n)?;
        Ok(Self::of_game(arena, game))
    }

    /// `{left | right}`: the value of a position with these options.
    ///
    /// # Errors
    ///
    /// If the work passes a [`Limit`].
    pub fn of_options(left: &[Self], right: &[Self]) -> Result<Self, Limit> {
        let (store, mut piece) = (&mut Store::default(), Piece::with_capacity(1));
        for options in [left, right] {
            for option in options {
                piece.push(Target::Exit(option.to_id(store)?));
            }
            piece.end_list();
        }
        Self::of_piece(store, &piece)
    }

    /// The value of a game that is given by its rules: `moves` lists a player's options at a position.
    /// Play may come back to a position. To keep what is learnt between calls, use a [`Solver`].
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

    /// Computes the value of a region from its moves.
    ///
    /// # Errors
    ///
    /// If the work passes a [`Limit`]. We know of no region for which it does.
    pub fn of_region(region: Region) -> Result<Self, Limit> {
        Self::of_graph(&region.graph())
    }

    /// `onside & offside`. For the value of one stopper, give it twice.
    ///
    /// # Errors
    ///
    /// If the offside is not at most the onside, or a side with no stopper form is in the other's place.
    pub fn of_sides(onside: &Side, offside: &Side) -> Result<Self, SideError> {
        let store = &mut Store::default();
        let (upper, minus_lower) = (onside.as_onside(store)?, offside.negative().as_onside(store)?);
        if !store.is_above(upper, minus_lower)? {
            return Err(SideError::OutOfOrder);
        }
        Ok(Self::of_ordered_sides(onside.clone(), offside.clone()))
    }

    /// From sides that are known to be those of one game.
    pub(crate) fn of_ordered_sides(onside: Side, offside: Side) -> Self {
        Self { onside, offside }
    }

    pub(crate) fn of_graph(graph: &Graph) -> Result<Self, Limit> {
        Self::of_piece(&mut Store::default(), &Piece::closed(graph.started_at(0)))
    }

    fn of_piece(store: &mut Store, piece: &Piece<ValueId>) -> Result<Self, Limit> {
        let id = ValueId::of_positions(store, piece)?[0];
        Self::of_id(store, id)
    }

    pub(crate) fn of_game(arena: &Arena, game: GameId) -> Self {
        Self::of_stopper(Side::of_game(arena, game))
    }

    pub(crate) fn of_stopper(side: Side) -> Self {
        debug_assert_eq!(side.stopper_form(), StopperForm::Canonical);
        Self { onside: side.clone(), offside: side }
    }

    pub(crate) fn of_id(store: &mut Store, id: ValueId) -> Result<Self, Limit> {
        let onside = Side::of_onside(store, id.onside())?;
        Ok(match id {
            ValueId::Stopper(_) => Self::of_stopper(onside),
            ValueId::Sided(_, of_negative) => {
                Self { onside, offside: Side::of_onside(store, of_negative)?.negative() }
            }
        })
    }

    fn to_id(&self, store: &mut Store) -> Result<ValueId, Limit> {
        let own = self.onside.to_onside(store)?;
        Ok(match self.stopper() {
            Some(_) => ValueId::Stopper(own),
            None => ValueId::Sided(own, self.offside.negative().to_onside(store)?),
        })
    }

    /// How the game acts when endless play goes to Left.
    pub fn onside(&self) -> &Side {
        &self.onside
    }

    /// How the game acts when endless play goes to Right.
    pub fn offside(&self) -> &Side {
        &self.offside
    }

    /// The one stopper that both sides are, if they are equal.
    pub fn stopper(&self) -> Option<&Side> {
        (self.onside.stopper_form() == StopperForm::Canonical && self.onside == self.offside)
            .then_some(&self.onside)
    }

    /// A player's options in the canonical form, simplest first, if the value is one stopper.
    pub fn options(&self, player: Player) -> Option<Vec<Self>> {
        Some(self.stopper()?.options(player)?.into_iter().map(Self::of_stopper).collect())
    }

    /// Its [stop](Side::stop) when `starter` moves first, if the value is one stopper.
    pub fn stop(&self, starter: Player) -> Option<Stop> {
        self.stopper()?.stop(starter)
    }

    /// Whether the value is that of a short game.
    pub fn is_finite(&self) -> bool {
        self.onside.is_finite() && self.onside == self.offside
    }

    /// Who wins the game played alone when `starter` moves first.
    pub fn winner(&self, starter: Player) -> Winner {
        Winner::of_sides(self.onside.outcome(), self.offside.outcome(), starter)
    }

    /// The number of day-three values beside which some starter draws.
    pub fn draws(&self) -> u32 {
        if self.onside == self.offside {
            0
        } else {
            self.onside.key3().differences(&self.offside.key3())
        }
    }

    /// The value with the players exchanged.
    #[must_use]
    pub fn negative(&self) -> Self {
        Self { onside: self.offside.negative(), offside: self.onside.negative() }
    }

    /// The value of the sum.
    ///
    /// # Errors
    ///
    /// If the sum passes a [`Limit`].
    pub fn checked_add(&self, other: &Self) -> Result<Self, Limit> {
        let store = &mut Store::default();
        let (g, h) = (self.to_id(store)?, other.to_id(store)?);
        let sum = g.plus(h, store)?;
        Self::of_id(store, sum)
    }

    /// The exact order: `G ≥ H` when both its onside and its offside are at least those of `H`.
    ///
    /// # Errors
    ///
    /// If the comparison passes a [`Limit`].
    pub fn compare(&self, other: &Self) -> Result<Relation, Limit> {
        let store = &mut Store::default();
        let (g, h) = (self.to_id(store)?, other.to_id(store)?);
        let mut at_least = |g: ValueId, h: ValueId| {
            if !store.at_least(g.onside(), h.onside())? {
                return Ok(false);
            } else if let (ValueId::Stopper(_), ValueId::Stopper(_)) = (g, h) {
                return Ok(true);
            }
            let (minus_g, minus_h) = (g.onside_of_negative(store)?, h.onside_of_negative(store)?);
            store.at_least(minus_h, minus_g)
        };
        Ok(Relation::new(at_least(g, h)?, at_least(h, g)?))
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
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
