//! The standard measures of a short game, gathered.

use super::arena::{Arena, GameId};
use super::dyadic::Dyadic;
use crate::limit::Limit;
use crate::outcome::ByPlayer;

pub(crate) struct Facts {
    pub birthday: u64,
    pub stops: ByPlayer<Dyadic>,
    pub mean: Dyadic,
    pub temperature: Dyadic,
    /// Present exactly when the game is all-small.
    pub atomic_weight: Option<GameId>,
    pub reduced: GameId,
}

impl Arena {
    pub fn facts(&mut self, game: GameId) -> Result<Facts, Limit> {
        let thermograph = self.thermograph(game)?;
        let (mean, temperature) = (thermograph.mean(), thermograph.temperature());
        Ok(Facts {
            birthday: self.birthday(game),
            stops: self.stops(game),
            mean,
            temperature,
            atomic_weight: self.is_all_small(game).then(|| self.atomic_weight(game)).transpose()?,
            reduced: self.reduced(game)?,
        })
    }
}
