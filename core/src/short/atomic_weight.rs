//! Atomic weights: about how many ups an all-small game is worth.
//!
//! Write `G″` for the atomic weight of `G`. It is `{Gᴸ″ − 2 | Gᴿ″ + 2}`, unless that is an integer.
//! Then `G` is compared with a *remote star*, a nimber larger than any among its positions. If `G` is
//! greater, `G″` is the greatest integer that is less than or confused with each `Gᴿ″ + 2`. If it is
//! less, `G″` is the least that is greater than or confused with each `Gᴸ″ − 2`. Otherwise `G″` is 0.

use super::arena::{Arena, GameId, Options};
use super::dyadic::Dyadic;
use crate::limit::Limit;
use crate::outcome::ByPlayer;

impl Arena {
    /// The atomic weight, if the game is *all-small*: in every position, both players can move or
    /// neither can.
    pub fn atomic_weight(&mut self, game: GameId) -> Result<Option<GameId>, Limit> {
        if let Some(&known) = self.atomic_weights.get(&game) {
            return Ok(known);
        }
        if self.stops(game) != ByPlayer::default() {
            return Ok(None);
        }
        let positions = self.subpositions([game]);
        let is_all_small = positions.iter().all(|&at| at == GameId::ZERO || self.depth(at) > 0);
        if is_all_small {
            self.weigh(positions)?;
        }
        Ok(*self.atomic_weights.entry(game).or_default())
    }

    /// Finds and remembers the weights of all the positions of a game, which come with options first.
    fn weigh(&mut self, mut positions: Vec<GameId>) -> Result<(), Limit> {
        let nimbers = positions.iter().filter_map(|&position| self.as_number_and_nimber(position));
        let remote = nimbers.map(|(_, n)| n + 1).max().unwrap_or(1);
        let remote_star = self.number_and_nimber(Dyadic::ZERO, remote)?;
        let two = Dyadic::integer(2);
        let shifts = ByPlayer::new(self.number(-two)?, self.number(two)?);
        positions.retain(|position| !self.atomic_weights.contains_key(position));
        for position in positions {
            let options = self.map_options(position, |arena, option| {
                Ok(arena.atomic_weights[&option].expect("an option is all-small too"))
            })?;
            let shifted = Options::try_from_fn(|player| {
                options[player].iter().map(|&weight| self.sum(weight, shifts[player])).collect()
            })?;
            // The integers that fit between the options. If there are any, the form is one of them.
            let room = self.outline_of(&shifted).stops;
            let (least, greatest) = (room.ceiling.least_integer(), room.floor.greatest_integer());
            let weight = if least > greatest {
                self.game(shifted)?
            } else if self.le(remote_star, position)? {
                self.number(greatest)?
            } else if self.le(position, remote_star)? {
                self.number(least)?
            } else {
                GameId::ZERO
            };
            self.atomic_weights.insert(position, Some(weight));
        }
        Ok(())
    }
}
