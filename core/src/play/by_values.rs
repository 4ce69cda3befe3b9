//! Playing a sum that is too large to play out, from the values of its parts.
//!
//! Values say which moves keep a win. Keeping it is not enough where play can go round for ever, so
//! we advise only moves that make progress:
//!
//! - any winning move in a short part, since there are only so many;
//! - any winning move at all, if there is one loopy part and it is a stopper, since play must end;
//! - failing those, the quickest wins beside the canonical form of the short parts' sum. A winning
//!   move in that form would show one in a short part, so these are all in loopy parts;
//! - if even those are too many to play out, the moves that [force play onward](super::onward).

use super::game::Game;
use super::solve::solve;
use super::sum::{Advice, Move, Sum};
use crate::budget::Budget;
use crate::limit::Limit;
use crate::loopy::{Onside, Store, ValueId};
use crate::outcome::Player::{self, Left, Right};
use crate::outcome::Winner;
use crate::short::{GameId, SumSearch};
use crate::value::Side;

/// The most steps that go into adding one more short part before it is left for the search.
const STEPS_TO_ADD: u64 = 2_000_000;

/// The value of each position of a part.
enum PartValues {
    Short(Vec<Option<GameId>>),
    Loopy(Vec<ValueId>),
}

pub(super) struct Judge<'a> {
    pub sum: &'a Sum,
    values: Vec<PartValues>,
    pub store: &'a mut Store,
    search: SumSearch,
    steps_to_add: u64,
}

impl<'a> Judge<'a> {
    pub fn new(sum: &'a Sum, store: &'a mut Store) -> Result<Self, Limit> {
        let mut values = Vec::new();
        store.arena.budget.extend(0..sum.parts().iter().map(Game::positions).sum());
        for part in sum.parts() {
            let short = part.short_values(&mut store.arena)?;
            values.push(match short[0] {
                Some(_) => PartValues::Short(short),
                None => PartValues::Loopy(part.value_ids(store)?),
            });
        }
        Ok(Self { sum, values, store, search: SumSearch::default(), steps_to_add: STEPS_TO_ADD })
    }

    /// One good move for each starter comes first, so that the budget is not spent on the others.
    pub fn advise(sum: &'a Sum, store: &'a mut Store) -> Result<[Advice; 2], Limit> {
        let mut judge = Self::new(sum, store)?;
        let half = judge.store.arena.budget.left() / 2;
        let advice = judge
            .either_way(half, |judge| Ok([judge.advice(Left, 1)?, judge.advice(Right, 1)?]))?;
        Ok(advice.map(|first| judge.advice(first.starter, usize::MAX).unwrap_or(first)))
    }

    /// The search has the whole budget, and adding up gets as much besides as [`Judge::advise`] gives it.
    pub fn who_wins(sum: &'a Sum, store: &'a mut Store, starter: Player) -> Result<Winner, Limit> {
        let mut judge = Self::new(sum, store)?;
        let whole = judge.store.arena.budget.left();
        judge.store.arena.budget.grant(whole.div_ceil(2));
        judge.either_way(whole, |judge| judge.winner(&judge.starts(), starter))
    }

    /// A search of many short parts can be far harder than adding them all up, so it gets only some steps.
    fn either_way<T>(
        &mut self,
        steps: u64,
        work: impl Fn(&mut Self) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        match Budget::within(self, |judge| &mut judge.store.arena.budget, steps, &work) {
            Err(Limit::Work(_)) => {
                self.steps_to_add = u64::MAX;
                work(self)
            }
            result => result,
        }
    }

    /// Each part at its start.
    pub fn starts(&self) -> Vec<Move> {
        (0..self.values.len()).map(|part| Move { part, to: 0 }).collect()
    }

    /// The winner, and up to `most` of the best moves.
    fn advice(&mut self, starter: Player, most: usize) -> Result<Advice, Limit> {
        let starts = self.starts();
        let winner = self.winner(&starts, starter)?;
        let mut advice =
            Advice { starter, winner, length: None, best: Vec::new(), is_complete: true };
        let must_progress = winner == starter.into() && !self.must_end();
        for option in self.sum.moves(starter) {
            if must_progress && self.is_loopy(option.part) {
                continue;
            }
            let is_lost = winner == starter.opponent().into();
            if !is_lost && advice.best.len() == most {
                return Ok(Advice { is_complete: false, ..advice });
            }
            let after = if is_lost {
                Ok(winner)
            } else {
                self.winner(&after(&starts, option.part, option.to), starter.opponent())
            };
            match after {
                Ok(after) => advice.best.extend((after == winner).then_some(option)),
                Err(limit) if advice.best.is_empty() => return Err(limit),
                Err(_) => return Ok(Advice { is_complete: false, ..advice }),
            }
        }
        if must_progress && advice.best.is_empty() {
            advice.best =
                self.quickest_loopy_wins(starter).or_else(|_| self.onward_wins(starter))?;
        }
        Ok(advice)
    }

    fn is_loopy(&self, part: usize) -> bool {
        matches!(self.values[part], PartValues::Loopy(_))
    }

    fn loopy_parts(&self) -> Vec<usize> {
        (0..self.values.len()).filter(|&part| self.is_loopy(part)).collect()
    }

    /// Whether we know that alternating play ends.
    fn must_end(&self) -> bool {
        match self.loopy_parts()[..] {
            [] => true,
            [only] => self.sum.parts()[only].graph.is_stopper(),
            _ => false,
        }
    }

    /// The values of the short parts and of the loopy ones, at some positions.
    fn terms(&self, positions: &[Move]) -> (Vec<GameId>, Vec<ValueId>) {
        let (mut short, mut loopy) = (Vec::new(), Vec::new());
        for &Move { part, to } in positions {
            match &self.values[part] {
                PartValues::Short(games) => short.extend(games[to]),
                PartValues::Loopy(value_ids) => loopy.push(value_ids[to]),
            }
        }
        (short, loopy)
    }

    /// Who wins from some positions with `mover` to move.
    pub fn winner(&mut self, positions: &[Move], mover: Player) -> Result<Winner, Limit> {
        let ((short, loopy), store) = (self.terms(positions), &mut *self.store);
        if loopy.is_empty() {
            let totals = SumSearch::gather(&mut store.arena, &short, self.steps_to_add);
            let wins = self.search.wins(&mut store.arena, &totals, mover)?;
            return Ok(if wins { mover } else { mover.opponent() }.into());
        }
        let short = store.arena.total(short)?;
        let loopy = ValueId::total(store, &loopy)?;
        // Right survives the sum just when Left survives its negative, with the other player to move.
        let (minus_short, minus_loopy) =
            (store.arena.negative(short)?, loopy.onside_of_negative(store)?);
        let left_survives = store.left_wins(loopy.onside(), Onside::Finite(minus_short), mover)?;
        let right_survives =
            store.left_wins(minus_loopy, Onside::Finite(short), mover.opponent())?;
        Ok(match (left_survives, right_survives) {
            (true, true) => Winner::Draw,
            (true, false) => Winner::Left,
            (false, _) => Winner::Right,
        })
    }

    fn quickest_loopy_wins(&mut self, starter: Player) -> Result<Vec<Move>, Limit> {
        let (loopy, (short, _)) = (self.loopy_parts(), self.terms(&self.starts()));
        let short = self.store.arena.total(short)?;
        let short = Game::of_side(&Side::of_game(&self.store.arena, short));
        let smaller: Sum =
            loopy.iter().map(|&part| self.sum.parts()[part].clone()).chain([short]).collect();
        let [left, right] = solve(&smaller, &mut self.store.arena.budget)?;
        let best = if starter == Left { left.best } else { right.best };
        Ok(best
            .into_iter()
            .filter_map(|Move { part, to }| Some(Move { part: *loopy.get(part)?, to }))
            .collect())
    }
}

/// Some positions after a move in one of them. That one comes last, so that the sums of the others are
/// found once.
pub(super) fn after(positions: &[Move], moved: usize, to: usize) -> Vec<Move> {
    let mut after = positions.to_vec();
    let part = after.remove(moved).part;
    after.push(Move { part, to });
    after
}
