//! Atomic weights: about how many ups an infinitesimal is worth.
//!
//! Write `G″` for the atomic weight of `G`. It is `{Gᴸ″ − 2 | Gᴿ″ + 2}`, unless that is an integer.
//! Then `G` is compared with a *remote star*, a nimber larger than any among its positions. If `G` is
//! greater, `G″` is the greatest integer that is less than or confused with each `Gᴿ″ + 2`. If it is
//! less, `G″` is the least that is greater than or confused with each `Gᴸ″ − 2`. Otherwise `G″` is 0.
//!
//! That calculus is exact for a game that is *all-small*: in every position, both players can move or
//! neither can. In any other game a number is given a weight beyond all the rest, with its own sign, and
//! the result `w` is only a candidate. It is the weight if `G − w·↑` lies between `−ε` and `ε`, where
//! `ε = ↑* + (*N:−1)` for a remote star `*N`.

use super::arena::{Arena, GameId, Options};
use super::dyadic::Dyadic;
use crate::limit::Limit;
use crate::outcome::ByPlayer;

/// The weight that stands for a positive number. Each move changes a weight by 2 at most, so within the
/// limit on depth it stays more than half of this, and no true weight comes near.
const HEAVY: i32 = 1_000_000;

impl Arena {
    /// The atomic weight, if the game has one.
    pub fn atomic_weight(&mut self, game: GameId) -> Result<Option<GameId>, Limit> {
        if let Some(&known) = self.atomic_weights.get(&game) {
            return Ok(known);
        }
        if self.stops(game) != ByPlayer::default() {
            return Ok(None);
        }
        let positions = self.subpositions([game]);
        let is_all_small = self.are_small(&positions);
        self.weigh(positions)?;
        let candidate = self.candidate_weights[&game];
        let weight = (is_all_small || self.has_weight(game, candidate)?).then_some(candidate);
        self.atomic_weights.insert(game, weight);
        Ok(weight)
    }

    /// Whether in every position both players can move or neither can.
    pub fn is_all_small(&self, game: GameId) -> bool {
        self.are_small(&self.subpositions([game]))
    }

    fn are_small(&self, positions: &[GameId]) -> bool {
        positions.iter().all(|&at| at == GameId::ZERO || self.depth(at) > 0)
    }

    /// The least `n` for which `*n` is larger than every nimber among some positions.
    fn least_remote(&self, positions: &[GameId]) -> u16 {
        let nimbers = positions.iter().filter_map(|&position| self.as_number_and_nimber(position));
        nimbers.map(|(_, n)| n + 1).max().unwrap_or(1)
    }

    /// The test of a candidate for the weight of a game.
    pub(super) fn has_weight(&mut self, game: GameId, weight: GameId) -> Result<bool, Limit> {
        let heavy = Dyadic::integer(HEAVY / 2);
        let is_heavy = |&at: &GameId| self.as_number(at).is_some_and(|x| x.max(-x) > heavy);
        if self.subpositions([weight]).iter().any(is_heavy) {
            return Ok(false);
        }
        let star = self.number_and_nimber(Dyadic::ZERO, 1)?;
        let up = self.game(Options::new(vec![GameId::ZERO], vec![star]))?;
        let ups = self.norton(weight, up)?;
        // The nimbers of a sum stay below any power of two that those of its terms are below.
        let remote = self.least_remote(&self.subpositions([game, ups])).max(2).next_power_of_two();
        let remote_star = self.number_and_nimber(Dyadic::ZERO, remote)?;
        let minus_one = self.number(Dyadic::integer(-1))?;
        let red_kite = self.ordinal_sum(remote_star, minus_one)?;
        let epsilon = self.total([up, star, red_kite])?;
        let (lowest, highest) = (self.difference(ups, epsilon)?, self.sum(ups, epsilon)?);
        Ok(self.le(lowest, game)? && self.le(game, highest)?)
    }

    /// Applies the calculus to all the positions of a game, which come with options first.
    fn weigh(&mut self, mut positions: Vec<GameId>) -> Result<(), Limit> {
        let remote_star = self.number_and_nimber(Dyadic::ZERO, self.least_remote(&positions))?;
        let two = Dyadic::integer(2);
        let shifts = ByPlayer::new(self.number(-two)?, self.number(two)?);
        positions.retain(|position| !self.candidate_weights.contains_key(position));
        for position in positions {
            if let Some(x) = self.as_number(position) {
                let weight = self.number(Dyadic::integer(HEAVY * x.numerator().signum() as i32))?;
                self.candidate_weights.insert(position, weight);
                continue;
            }
            let options =
                self.map_options(position, |arena, option| Ok(arena.candidate_weights[&option]))?;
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
            self.candidate_weights.insert(position, weight);
        }
        Ok(())
    }
}
