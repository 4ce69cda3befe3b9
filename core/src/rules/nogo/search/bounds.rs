//! Settling a sum of large pieces by the numbers that bound them.
//!
//! Left wins a sum if she wins it with some pieces replaced by numbers that are at most they are. She
//! loses it if she loses with numbers that are at least they are. With all but the largest piece
//! replaced, that is a far smaller search, and one that many sums share.

use std::mem::take;

use super::turn::{Piece, Turn};
use super::wins::Hope;
use super::worker::{Halt, Worker};
use crate::rules::nogo::shape::ShapedPart;
use crate::short::GameId;

/// A multiple of a quarter. Finer bounds cost more than they save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Quarters(pub i32);

impl Worker<'_, '_> {
    /// Whether the bounds prove what is hoped of a turn.
    pub(super) fn bounds_prove(&mut self, turn: &Turn, hope: Hope) -> Result<bool, Halt> {
        let mut pieces: Vec<&ShapedPart> = turn.pieces.iter().map(|piece| &piece.shaped).collect();
        pieces.sort_by_key(|piece| piece.size());
        let Some((largest, rest @ [_, ..])) = pieces.split_last() else { return Ok(false) };
        let mut bound = Quarters(0);
        for &piece in rest {
            bound.0 += match hope {
                Hope::Win => -self.ceiling(&piece.clone().negative())?.0,
                Hope::Loss => self.ceiling(piece)?.0,
            };
        }
        let bound = self.number(bound)?;
        match self.sum(turn.beside, bound)? {
            Some(beside) => Ok(self.wins_alone(largest, beside, hope)? == (hope == Hope::Win)),
            None => Ok(false),
        }
    }

    /// The least multiple of a quarter that is at least a piece.
    fn ceiling(&mut self, piece: &ShapedPart) -> Result<Quarters, Halt> {
        if let Some(&ceiling) = self.notes.ceilings.get(piece) {
            return Ok(ceiling);
        }
        // A piece is at most `x` just if Left, moving first, loses it beside `-x`.
        let mut is_at_most = |quarters: i32| {
            let beside = self.number(Quarters(-quarters))?;
            Ok(!self.wins_alone(piece, beside, Hope::Win)?)
        };
        let mut ceiling = 0;
        while !is_at_most(ceiling)? {
            ceiling += 4;
        }
        while is_at_most(ceiling - 4)? {
            ceiling -= 4;
        }
        for step in [2, 1] {
            if is_at_most(ceiling - step)? {
                ceiling -= step;
            }
        }
        self.notes.keep_ceiling(piece, Quarters(ceiling));
        Ok(Quarters(ceiling))
    }

    /// Whether Left wins one piece beside a game. No stones lead there from the origin, so it is an
    /// origin of its own, where the habits do not apply.
    fn wins_alone(&mut self, piece: &ShapedPart, beside: GameId, hope: Hope) -> Result<bool, Halt> {
        let turn = self.turn([Piece::new(piece.clone())], beside, None)?;
        if let Some(wins) = self.recall(&turn)? {
            return Ok(wins);
        }
        let habits = take(&mut self.habits);
        let wins = self.wins(&turn, hope);
        self.habits = habits;
        wins
    }
}
