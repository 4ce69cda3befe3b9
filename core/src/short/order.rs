//! The order of short games.

use super::arena::{Arena, GameId, Stops};
use super::dyadic::{Bound, Dyadic};
use crate::limit::{Limit, cost, deeper};
use crate::outcome::{Outcome, Player};

/// What the stops alone say of `g ≤ h`. They always decide if either is a number.
#[inline]
pub(super) fn by_stops(g: Stops, h: Stops) -> Option<bool> {
    if g.floor > h.floor || g.ceiling > h.ceiling {
        Some(false)
    } else {
        (g.ceiling <= h.floor).then_some(true)
    }
}

impl Arena {
    /// Whether `g ≤ h`.
    #[inline]
    pub fn le(&mut self, g: GameId, h: GameId) -> Result<bool, Limit> {
        self.budget.spend(cost::GLANCE)?;
        if g == h {
            return Ok(true);
        }
        match by_stops(self.bounds(g), self.bounds(h)).or_else(|| self.order.get(g, h)) {
            Some(answer) => Ok(answer),
            None => deeper(|| self.le_by_options(g, h)),
        }
    }

    fn le_by_options(&mut self, g: GameId, h: GameId) -> Result<bool, Limit> {
        // The stops did not decide, so if both are simple they have the same number.
        if let (Some((_, g)), Some((_, h))) = (self.as_simple(g), self.as_simple(h)) {
            return Ok(g.is_at_most(h));
        }
        self.budget.spend(cost::COMPARISON)?;
        let answer = !self.any_option(g, Player::Left, |arena, option| arena.le(h, option))?
            && !self.any_option(h, Player::Right, |arena, option| arena.le(option, g))?;
        self.order.insert(g, h, answer);
        Ok(answer)
    }

    /// Whether `g` is at least as good as `h` for `player`.
    pub fn as_good(&mut self, player: Player, g: GameId, h: GameId) -> Result<bool, Limit> {
        match player {
            Player::Left => self.le(h, g),
            Player::Right => self.le(g, h),
        }
    }

    #[inline]
    pub(super) fn any_option(
        &mut self,
        game: GameId,
        player: Player,
        mut test: impl FnMut(&mut Self, GameId) -> Result<bool, Limit>,
    ) -> Result<bool, Limit> {
        for i in 0..self.options(game, player).len() {
            if test(self, self.options(game, player)[i])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn outcome(&self, game: GameId) -> Outcome {
        let (stops, zero) = (self.bounds(game), Bound::at(Dyadic::ZERO));
        Outcome::from_left_wins(stops.ceiling > zero, stops.floor >= zero)
    }
}

/// Recent comparisons, one to a slot. It grows with use up to a fixed size, and then forgets.
pub(super) struct OrderCache {
    /// A pair of games above the answer's bit. Zero is free, since `0 ≤ 0` is never stored.
    slots: Vec<u64>,
    inserted: usize,
}

impl Default for OrderCache {
    fn default() -> Self {
        Self { slots: vec![0; 64], inserted: 0 }
    }
}

impl OrderCache {
    const MAX_SLOTS: usize = 1 << 24;

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    fn pair(g: GameId, h: GameId) -> u64 {
        (g.index() as u64) << 31 | h.index() as u64
    }

    fn slot(&self, pair: u64) -> usize {
        (pair.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.slots.len().trailing_zeros()))
            as usize
    }

    #[inline]
    fn get(&self, g: GameId, h: GameId) -> Option<bool> {
        let pair = Self::pair(g, h);
        let entry = self.slots[self.slot(pair)];
        (entry >> 1 == pair).then_some(entry & 1 == 1)
    }

    fn insert(&mut self, g: GameId, h: GameId, answer: bool) {
        self.inserted += 1;
        if self.inserted > self.slots.len() && self.slots.len() < Self::MAX_SLOTS {
            let larger = vec![0; self.slots.len() * 4];
            for entry in std::mem::replace(&mut self.slots, larger) {
                self.put(entry);
            }
        }
        self.put(Self::pair(g, h) << 1 | u64::from(answer));
    }

    fn put(&mut self, entry: u64) {
        let slot = self.slot(entry >> 1);
        self.slots[slot] = entry;
    }
}
