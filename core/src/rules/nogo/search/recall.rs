//! Reading and adding to the verdicts on a turn's pieces.

use super::turn::Turn;
use super::verdicts::Verdict;
use super::worker::{Halt, Worker};
use crate::short::GameId;

const STEPS_TO_RECALL: u64 = 20;

impl Worker<'_, '_> {
    /// Whether a verdict on some pieces also holds beside `game`.
    fn covers(&mut self, verdict: Verdict, game: GameId) -> Result<bool, Halt> {
        if verdict.wins { self.le(verdict.beside, game) } else { self.le(game, verdict.beside) }
    }

    fn read_verdicts(&mut self, turn: &Turn) {
        self.steps += STEPS_TO_RECALL;
        turn.spell(&mut self.key);
        self.shared.verdicts.read(&self.key, &mut self.verdicts);
    }

    /// Whether the mover wins, if that is known without a search.
    pub(super) fn recall(&mut self, turn: &Turn) -> Result<Option<bool>, Halt> {
        if turn.pieces.is_empty() {
            return Ok(Some(!self.le(turn.beside, GameId::ZERO)?));
        }
        self.read_verdicts(turn);
        if let Some(same) = self.verdicts.iter().find(|verdict| verdict.beside == turn.beside) {
            return Ok(Some(same.wins));
        }
        for index in (0..self.verdicts.len()).rev() {
            let verdict = self.verdicts[index];
            if self.covers(verdict, turn.beside)? {
                return Ok(Some(verdict.wins));
            }
        }
        Ok(None)
    }

    /// Records a result that took so many steps, in place of the verdicts that it implies.
    ///
    /// Two threads may do this at once. One of the new verdicts is then lost, which costs only time.
    pub(super) fn record(&mut self, turn: &Turn, wins: bool, steps: u64) -> Result<(), Halt> {
        let new = Verdict { beside: turn.beside, wins };
        self.read_verdicts(turn);
        for index in (0..self.verdicts.len()).rev() {
            let old = self.verdicts[index];
            if old.wins == wins && self.covers(new, old.beside)? {
                self.verdicts.remove(index);
            }
        }
        self.verdicts.push(new);
        self.shared.verdicts.write(&self.key, &self.verdicts, steps);
        Ok(())
    }
}
