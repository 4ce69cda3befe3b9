//! Cooling, heating, overheating, the Norton product and the ordinal sum.
//!
//! [`Short`](crate::Short) has their definitions. Each rebuilds a canonical form from the bottom up.

use rustc_hash::FxHashMap;

use super::arena::{Arena, GameId, Options};
use super::dyadic::Dyadic;
use crate::budget::cost;
use crate::limit::{Limit, deeper};
use crate::outcome::Player::{self, Left, Right};

/// An operator `f`, for which `f(G) = {f(Gᴸ) + x | f(Gᴿ) − x}` until it stops.
struct Operator<Stop> {
    /// Gives `f(G)` where the recursion stops.
    stop: Stop,
    /// Each `x` for Left, and each `−x` for Right.
    shifts: Options,
    /// Further options that every position gets as they are.
    others: Options,
    images: FxHashMap<GameId, GameId>,
}

impl<Stop: FnMut(&mut Arena, GameId) -> Result<Option<GameId>, Limit>> Operator<Stop> {
    fn new(arena: &mut Arena, shifts: Vec<GameId>, stop: Stop) -> Result<Self, Limit> {
        let negatives = shifts.iter().map(|&x| arena.negative(x)).collect::<Result<_, _>>()?;
        let shifts = Options::new(shifts, negatives);
        Ok(Self { stop, shifts, others: Options::default(), images: FxHashMap::default() })
    }

    fn apply(&mut self, arena: &mut Arena, game: GameId) -> Result<GameId, Limit> {
        arena.budget.spend(cost::LOOKUP)?;
        if let Some(&image) = self.images.get(&game) {
            return Ok(image);
        }
        let image = match (self.stop)(arena, game)? {
            Some(image) => image,
            None => deeper(|| self.of_options(arena, game))?,
        };
        self.images.insert(game, image);
        Ok(image)
    }

    fn of_options(&mut self, arena: &mut Arena, game: GameId) -> Result<GameId, Limit> {
        let (options, mut images) = (arena.expand(game)?, self.others.clone());
        for player in Player::BOTH {
            for &option in &options[player] {
                let image = self.apply(arena, option)?;
                for &shift in &self.shifts[player] {
                    images[player].push(arena.sum(image, shift)?);
                }
            }
        }
        arena.game(images)
    }
}

impl Arena {
    /// The temperature must not be negative.
    pub(crate) fn cool(&mut self, game: GameId, temperature: Dyadic) -> Result<GameId, Limit> {
        // A number's own temperature is negative, and it is its own mean.
        let frozen = |arena: &mut Self, game| {
            let thermograph = arena.thermograph(game)?;
            let mean = (temperature > thermograph.temperature()).then_some(thermograph.mean());
            mean.map(|mean| arena.number(mean)).transpose()
        };
        let tax = self.number(-temperature)?;
        Operator::new(self, vec![tax], frozen)?.apply(self, game)
    }

    pub(crate) fn heat(&mut self, game: GameId, by: GameId) -> Result<GameId, Limit> {
        let number = |arena: &mut Self, game| Ok(arena.as_number(game).map(|_| game));
        Operator::new(self, vec![by], number)?.apply(self, game)
    }

    pub(crate) fn overheat(
        &mut self,
        game: GameId,
        from: GameId,
        to: GameId,
    ) -> Result<GameId, Limit> {
        Operator::new(self, vec![to], |arena, game| arena.copies_if_integer(game, from))?
            .apply(self, game)
    }

    /// The unit must be positive.
    pub(crate) fn norton(&mut self, game: GameId, unit: GameId) -> Result<GameId, Limit> {
        let Options { left: mut shifts, right } = self.expand(unit)?;
        for option in right {
            let incentive = self.difference(unit, option)?;
            shifts.push(self.sum(unit, incentive)?);
        }
        Operator::new(self, shifts, |arena, game| arena.copies_if_integer(game, unit))?
            .apply(self, game)
    }

    pub(crate) fn ordinal_sum(&mut self, base: GameId, branch: GameId) -> Result<GameId, Limit> {
        let others = self.expand(base)?;
        // `G:n` for each sign, as far as it has been needed. A recursion could be 10^18 deep.
        let mut stalks = Options::new(vec![base], vec![base]);
        let on_integer = |arena: &mut Self, game| {
            let Some(n) = arena.as_integer(game) else { return Ok(None) };
            let (owner, size) = (if n > 0 { Left } else { Right }, n.unsigned_abs() as usize);
            // A base in which only the owner can move is an integer, and just grows.
            if others[owner.opponent()].is_empty() {
                return arena.sum(base, game).map(Some);
            }
            while stalks[owner].len() <= size {
                let mut options = others.clone();
                options[owner].extend(stalks[owner].last());
                stalks[owner].push(arena.game(options)?);
            }
            Ok(Some(stalks[owner][size]))
        };
        Operator { others: others.clone(), ..Operator::new(self, vec![GameId::ZERO], on_integer)? }
            .apply(self, branch)
    }

    /// `n` copies of a unit, or `−n` of its negative, if a game is the integer `n`.
    fn copies_if_integer(&mut self, game: GameId, unit: GameId) -> Result<Option<GameId>, Limit> {
        let Some(n) = self.as_integer(game) else { return Ok(None) };
        let (unit, count) = (if n < 0 { self.negative(unit)? } else { unit }, n.unsigned_abs());
        let mut total = GameId::ZERO;
        for bit in (0..u128::BITS - count.leading_zeros()).rev() {
            total = self.sum(total, total)?;
            if count >> bit & 1 == 1 {
                total = self.sum(total, unit)?;
            }
        }
        Ok(Some(total))
    }
}
