//! The order of short games.

use super::arena::{Arena, GameId};
use super::dyadic::{Bound, Dyadic};
use super::wins::DayTwoWins;
use crate::budget::{Budget, cost};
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

/// Comparing the games of an arena. That adds no game to it, so whatever has a cache and a budget of its
/// own can do it beside others.
pub(super) trait Compare: Sized {
    fn arena(&self) -> &Arena;
    fn cache(&mut self) -> &mut OrderCache;
    fn budget(&mut self) -> &mut Budget;

    /// Whether `g ≤ h`.
    #[inline]
    fn le(&mut self, g: GameId, h: GameId) -> Result<bool, Limit> {
        self.budget().spend(cost::GLANCE)?;
        if g == h {
            return Ok(true);
        }
        let decided = self.arena().outline(g).le(self.arena().outline(h));
        match decided.or_else(|| self.cache().get(g, h)) {
            Some(answer) => Ok(answer),
            None => deeper(|| self.le_by_options(g, h)),
        }
    }

    fn le_by_options(&mut self, g: GameId, h: GameId) -> Result<bool, Limit> {
        // The stops did not decide, so if both are simple they have the same number.
        if let [Some((_, g)), Some((_, h))] = [g, h].map(|game| self.arena().as_simple(game)) {
            return Ok(g.is_at_most(h));
        }
        self.budget().spend(cost::COMPARISON)?;
        let answer = !self.any_option(g, Player::Left, |order, option| order.le(h, option))?
            && !self.any_option(h, Player::Right, |order, option| order.le(option, g))?;
        self.cache().insert(g, h, answer);
        Ok(answer)
    }

    /// Whether `g` is at least as good as `h` for `player`.
    fn as_good(&mut self, player: Player, g: GameId, h: GameId) -> Result<bool, Limit> {
        match player {
            Player::Left => self.le(h, g),
            Player::Right => self.le(g, h),
        }
    }

    #[inline]
    fn any_option(
        &mut self,
        game: GameId,
        player: Player,
        mut test: impl FnMut(&mut Self, GameId) -> Result<bool, Limit>,
    ) -> Result<bool, Limit> {
        for i in 0..self.arena().options(game, player).len() {
            if test(self, self.arena().options(game, player)[i])? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Compare for Arena {
    fn arena(&self) -> &Arena {
        self
    }

    fn cache(&mut self) -> &mut OrderCache {
        &mut self.order
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

impl Arena {
    /// Whether `g ≤ h`.
    #[inline]
    pub fn le(&mut self, g: GameId, h: GameId) -> Result<bool, Limit> {
        Compare::le(self, g, h)
    }

    /// Whether `g` is at least as good as `h` for `player`.
    pub fn as_good(&mut self, player: Player, g: GameId, h: GameId) -> Result<bool, Limit> {
        Compare::as_good(self, player, g, h)
    }

    /// Stops the memory of comparisons from growing once it takes `bytes`, and gives the earlier bound.
    pub(crate) fn bound_comparisons(&mut self, bytes: usize) -> usize {
        std::mem::replace(&mut self.order.most_slots, bytes / size_of::<u64>()) * size_of::<u64>()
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
    most_slots: usize,
}

impl OrderCache {
    /// `most_slots` is a power of four.
    pub fn new(most_slots: usize) -> Self {
        Self { slots: vec![0; 64], inserted: 0, most_slots }
    }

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
        if self.inserted > self.slots.len() && self.slots.len() < self.most_slots {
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
