//! The terms of a sum, its value and its outcome.

use super::board::Board;
use super::memory::{Memory, Task};
use super::reduction::Reduction;
use super::search::Position;
use super::shape::ShapedPart;
use super::sum::NogoSum;
use crate::limit::Limit;
use crate::outcome::{ByPlayer, Outcome, Player};
use crate::short::GameId;
use crate::value::Value;

/// Gives the value of a whole board, if it is stored.
pub type Lookup = dyn Fn(&Board) -> Option<Value> + Send + Sync;

/// One term of a sum: pieces still to be solved, and a game.
#[derive(Clone)]
pub(super) struct Term {
    pieces: Vec<ShapedPart>,
    game: GameId,
}

impl Term {
    pub fn of_game(game: GameId) -> Self {
        Self { pieces: Vec::new(), game }
    }

    pub fn of_board(board: &Board) -> Result<Self, Limit> {
        Ok(Self { pieces: Reduction::new(&board.0).pieces()?, game: GameId::ZERO })
    }

    /// The number of points in the pieces.
    pub fn size(&self) -> usize {
        self.pieces.iter().map(ShapedPart::size).sum()
    }
}

impl Memory {
    /// The value of a whole board, if `stored` has it.
    pub(super) fn look_up(
        &mut self,
        board: &Board,
        stored: &Lookup,
    ) -> Result<Option<GameId>, Limit> {
        if let Some(&game) = self.boards.get(board) {
            return Ok(Some(game));
        }
        let game = stored(board).map(|value| value.to_game(&mut self.values.arena));
        let game = game.transpose()?;
        self.boards.extend(game.map(|game| (*board, game)));
        Ok(game)
    }

    /// A board as a term. It is looked up only if that is likely to be quicker than evaluating it.
    pub(super) fn term(&mut self, board: &Board, stored: &Lookup) -> Result<Term, Limit> {
        /// A piece of up to this many points takes about as long to evaluate as to look up.
        const QUICK: usize = 4;
        let term = Term::of_board(board)?;
        for piece in term.pieces.iter().filter(|piece| piece.size() > QUICK) {
            if self.values.recall(&piece.shape)?.is_none() {
                return Ok(self.look_up(board, stored)?.map_or(term, Term::of_game));
            }
        }
        Ok(term)
    }

    /// The values of a sum, as games.
    pub(super) fn games(&mut self, sum: &NogoSum) -> Result<Vec<GameId>, Limit> {
        sum.values().iter().map(|value| value.to_game(&mut self.values.arena)).collect()
    }

    /// The boards of a sum, and then its values.
    fn terms(&mut self, sum: &NogoSum, stored: &Lookup) -> Result<Vec<Term>, Limit> {
        let boards = sum.boards().iter().map(|board| self.term(board, stored));
        let mut terms = boards.collect::<Result<Vec<Term>, Limit>>()?;
        terms.extend(self.games(sum)?.into_iter().map(Term::of_game));
        Ok(terms)
    }

    /// The same for a search. One board alone is searched sooner than its value is read.
    pub(super) fn terms_to_search(
        &mut self,
        sum: &NogoSum,
        stored: &Lookup,
    ) -> Result<Vec<Term>, Limit> {
        match sum.boards() {
            [_] => self.terms(sum, &|_| None),
            _ => self.terms(sum, stored),
        }
    }

    pub(super) fn evaluate(&mut self, terms: &[Term]) -> Result<GameId, Limit> {
        self.work(|Self { values, .. }| {
            let mut games: Vec<GameId> = terms.iter().map(|term| term.game).collect();
            for piece in terms.iter().flat_map(|term| &term.pieces) {
                games.push(values.of_piece(piece)?);
            }
            values.total(games)
        })
    }

    pub(super) fn position<'a>(
        &mut self,
        terms: impl Iterator<Item = &'a Term> + Clone,
        mover: Player,
    ) -> Result<Position, Limit> {
        let games: Vec<GameId> = terms.clone().map(|term| term.game).collect();
        let pieces = terms.flat_map(|term| term.pieces.iter().cloned()).collect();
        let beside = if let [only] = games[..] { only } else { self.total(&games)? };
        Ok(Position { pieces, beside, mover })
    }

    pub fn value(&mut self, sum: &NogoSum, stored: &Lookup) -> Result<Value, Limit> {
        self.begin(Task::Evaluate, sum);
        let terms = self.terms(sum, stored)?;
        let game = self.evaluate(&terms)?;
        Ok(Value::of_game(&self.values.arena, game))
    }

    pub fn starter_wins(
        &mut self,
        sum: &NogoSum,
        starter: Player,
        stored: &Lookup,
    ) -> Result<bool, Limit> {
        self.begin(Task::Search, sum);
        let terms = self.terms_to_search(sum, stored)?;
        self.wins(sum, &terms, starter)
    }

    pub fn outcome(&mut self, sum: &NogoSum, stored: &Lookup) -> Result<Outcome, Limit> {
        self.begin(Task::Search, sum);
        let terms = self.terms_to_search(sum, stored)?;
        let wins = ByPlayer::try_from_fn(|starter| self.wins(sum, &terms, starter))?;
        Ok(Outcome::from_left_wins(wins.left, !wins.right))
    }
}
