//! Who wins a sum of short games, without finding its canonical form.
//!
//! Parts are added up while that is cheap, and what is left is searched. Two facts end a line early.
//! A sum's stops lie within its greatest temperature of its mean. And no one need move in a number
//! while there is any other part.

use rustc_hash::FxHashMap;

use super::arena::{Arena, GameId};
use super::dyadic::Dyadic;
use crate::budget::{Budget, cost};
use crate::limit::{Limit, deeper};
use crate::outcome::Player;

/// Results are forgotten past this many, so that memory stays bounded under any budget.
const MAX_REMEMBERED: usize = 4 << 20;

/// A sum in play.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Turn {
    mover: Player,
    number: Dyadic,
    /// Those that are not numbers, sorted.
    parts: Vec<GameId>,
}

#[derive(Default)]
pub(crate) struct SumSearch {
    wins: FxHashMap<Turn, bool>,
}

impl SumSearch {
    /// As few games as can be found with the same sum, if each addition may take so many steps.
    pub fn gather(arena: &mut Arena, parts: &[GameId], steps: u64) -> Vec<GameId> {
        let mut totals = vec![GameId::ZERO];
        for &part in parts {
            let last = totals.len() - 1;
            let add = |arena: &mut Arena| arena.sum(totals[last], part);
            match Budget::within(arena, |arena| &mut arena.budget, steps, add) {
                Ok(total) => totals[last] = total,
                Err(_) => totals.push(part),
            }
        }
        totals
    }

    /// Whether `mover`, starting, wins the sum of the parts.
    pub fn wins(
        &mut self,
        arena: &mut Arena,
        parts: &[GameId],
        mover: Player,
    ) -> Result<bool, Limit> {
        let mut turn = Turn { mover, number: Dyadic::ZERO, parts: Vec::new() };
        for &part in parts {
            turn.add(arena, part)?;
        }
        self.decide(arena, turn)
    }

    fn decide(&mut self, arena: &mut Arena, turn: Turn) -> Result<bool, Limit> {
        arena.budget.spend(cost::RECORD + cost::GLANCE * turn.parts.len())?;
        let (mut mean, mut hottest) = (turn.number, Dyadic::ZERO);
        for &part in &turn.parts {
            let heat = arena.thermograph(part)?;
            (mean, hottest) = ((mean + heat.mean()).checked()?, hottest.max(heat.temperature()));
        }
        let own_mean = if turn.mover == Player::Left { mean } else { -mean };
        // The mover's stop is at least the mean, and at most the temperature beyond it.
        if own_mean > Dyadic::ZERO || own_mean + hottest < Dyadic::ZERO {
            return Ok(own_mean > Dyadic::ZERO);
        } else if let Some(&wins) = self.wins.get(&turn) {
            return Ok(wins);
        }
        let wins = deeper(|| self.has_winning_move(arena, &turn))?;
        if self.wins.len() == MAX_REMEMBERED {
            self.wins.clear();
        }
        self.wins.insert(turn, wins);
        Ok(wins)
    }

    fn has_winning_move(&mut self, arena: &mut Arena, turn: &Turn) -> Result<bool, Limit> {
        let mut moves = Vec::new();
        for (place, &part) in turn.parts.iter().enumerate() {
            let before = arena.thermograph(part)?.mean();
            for option in arena.options(part, turn.mover).to_vec() {
                arena.budget.spend(cost::GLANCE)?;
                let rise = arena.thermograph(option)?.mean() - before;
                moves.push((if turn.mover == Player::Left { -rise } else { rise }, place, option));
            }
        }
        // Those that gain most in mean are the likeliest to win.
        moves.sort_unstable();
        for (_, place, option) in moves {
            let mut reply = Turn { mover: turn.mover.opponent(), ..turn.clone() };
            reply.parts.remove(place);
            reply.add(arena, option)?;
            if !self.decide(arena, reply)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Turn {
    fn add(&mut self, arena: &Arena, part: GameId) -> Result<(), Limit> {
        match arena.as_number(part) {
            Some(x) => self.number = (self.number + x).checked()?,
            None => self.parts.insert(self.parts.partition_point(|&other| other < part), part),
        }
        Ok(())
    }
}
