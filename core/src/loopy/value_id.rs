//! Both sides of a game while it is being worked on.

use super::piece::Piece;
use super::store::{Onside, Store};
use crate::limit::Limit;
use crate::short::GameId;

/// A [`Value`](super::Value), as onsides of a [`Store`].
#[derive(Debug, Clone, Copy)]
pub(crate) enum ValueId {
    /// Both sides are this stopper.
    Stopper(Onside),
    /// The onside of the game, and the onside of its negative.
    Sided(Onside, Onside),
}

impl ValueId {
    pub fn new(store: &mut Store, own: Onside, of_negative: Onside) -> Result<Self, Limit> {
        let is_one_side = store.is_stopper(of_negative) && store.negative(of_negative)? == own;
        Ok(if is_one_side { Self::Stopper(own) } else { Self::Sided(own, of_negative) })
    }

    pub fn of_game(game: GameId) -> Self {
        Self::Stopper(Onside::Finite(game))
    }

    /// The value of the sum.
    pub fn plus(self, other: Self, store: &mut Store) -> Result<Self, Limit> {
        let own = store.sum(self.onside(), other.onside())?;
        // A short game plus a stopper is a stopper.
        if let (Self::Stopper(Onside::Finite(_)), Self::Stopper(_))
        | (Self::Stopper(_), Self::Stopper(Onside::Finite(_))) = (self, other)
        {
            return Ok(Self::Stopper(own));
        }
        let (minus_g, minus_h) =
            (self.onside_of_negative(store)?, other.onside_of_negative(store)?);
        let of_negative = store.sum(minus_g, minus_h)?;
        Self::new(store, own, of_negative)
    }

    pub fn onside(self) -> Onside {
        match self {
            Self::Stopper(own) | Self::Sided(own, _) => own,
        }
    }

    pub fn onside_of_negative(self, store: &mut Store) -> Result<Onside, Limit> {
        match self {
            Self::Stopper(own) => store.negative(own),
            Self::Sided(_, of_negative) => Ok(of_negative),
        }
    }

    /// The value of each position of a piece.
    pub fn of_positions(store: &mut Store, piece: &Piece<Self>) -> Result<Vec<Self>, Limit> {
        piece.by_components(|component| Self::of_component(store, &component))
    }

    fn of_component(store: &mut Store, piece: &Piece<Self>) -> Result<Vec<Self>, Limit> {
        let exits = piece.exits.try_map(|exit| Ok::<_, Limit>(exit.onside()))?;
        let onsides = store.simplify(Piece { inner: piece.inner.clone(), exits })?;
        let exits_are_stoppers =
            piece.exits.targets().iter().all(|exit| matches!(exit, Self::Stopper(_)));
        if exits_are_stoppers && piece.inner.is_stopper() {
            return Ok(onsides.into_iter().map(Self::Stopper).collect());
        }
        let negative = piece.negative(|exit| exit.onside_of_negative(store))?;
        let pairs = onsides.into_iter().zip(store.simplify(negative)?);
        pairs.map(|(own, of_negative)| Self::new(store, own, of_negative)).collect()
    }
}
