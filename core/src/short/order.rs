//! The order of short games.

use super::arena::{Arena, GameId};
use super::dyadic::{Bound, Dyadic};
use super::wins::DayTwoWins;
use crate::budget::cost;
use crate::limit::{Limit, deeper};
use crate::outcome::{ByPlayer, Outcome, Player};

/// The numbers that compare with a game: those up to `floor` are at most it, and those from
/// `ceiling` on are at least it. These are the stops, with who moves there.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stops {
    pub(super) floor: Bound,
    pub(super) ceiling: Bound,
}

impl Stops {
    pub fn numbers(self) -> ByPlayer<Dyadic> {
        ByPlayer::new(self.ceiling.as_lower(), self.floor.as_upper())
    }
}

/// How a game compares with the numbers and with the values of day two. That settles most of its
/// comparisons without a look at its options.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Outline {
    pub stops: Stops,
    pub wins: DayTwoWins,
    /// How many days before day four it is born, or 0.
    pub(super) days_to_spare: u8,
}

impl Outline {
    /// What the outlines alone say of `self ≤ other`. They always decide if either is a number.
    #[inline]
    pub fn le(&self, other: &Self) -> Option<bool> {
        if !self.wins.are_among(other.wins) {
            return Some(false);
        } else if self.days_to_spare > 0 && other.days_to_spare > 0 {
            return Some(true);
        }
        let (Stops { floor, ceiling }, above) = (self.stops, other.stops);
        if floor > above.floor || ceiling > above.ceiling {
            Some(false)
        } else {
            (ceiling <= above.floor).then_some(true)
        }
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
        match self.outline(g).le(self.outline(h)).or_else(|| self.order.get(g, h)) {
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

    /// Who wins a game played alone.
    pub fn outcome(&self, game: GameId) -> Outcome {
        let (stops, zero) = (self.outline(game).stops, Bound::at(Dyadic::ZERO));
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
