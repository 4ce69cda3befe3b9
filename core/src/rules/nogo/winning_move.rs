//! Who wins a sum, and by which move.
//!
//! The move is the earliest that wins, in an order that is fixed by the sum and the seed. So it is the
//! same whatever the solver remembers, however much memory it has, and on any number of threads.

use std::cmp::Reverse;

use super::board::Board;
use super::first_guess::{self, MOVE, Score};
use super::memory::{Memory, Task};
use super::part::Part;
use super::progress::FirstMoves;
use super::reduction::Reduction;
use super::search::{Position, shake};
use super::solve::{Lookup, Term};
use super::sum::{NogoMove, NogoSum, Placement};
use crate::budget::Budget;
use crate::limit::Limit;
use crate::outcome::Player;
use crate::rules::points::Points;
use crate::short::Arena;
use crate::value::Value;

/// From this many playable points on, a search may be long. Its first moves are then tried one by one,
/// so that its progress can be told.
const LARGE: usize = 21;

/// A player's stones on one board of a sum, with their scores.
fn stones(board: usize, sum: &NogoSum, player: Player) -> Result<Vec<(Score, NogoMove)>, Limit> {
    let layout = &sum.boards()[board].0;
    let (reduction, mut stones) = (Reduction::new(layout), Vec::new());
    for area in reduction.areas() {
        let Part(colours) = reduction.reduced(area)?;
        let part = Part(if player == Player::Left { colours } else { colours.swapped() });
        let before = first_guess::of_part(&part);
        for (point, (row, column)) in layout.grid.places(area).enumerate() {
            if part.0.left.playable.contains(point) {
                let score = first_guess::of_part(&part.after(Player::Left, point)) - before;
                stones.push((score, NogoMove::Stone(Placement { board, row, column })));
            }
        }
    }
    Ok(stones)
}

/// A player's moves in one value of a sum, with their scores.
fn options(
    value: usize,
    sum: &NogoSum,
    player: Player,
    budget: &mut Budget,
) -> Result<Vec<(Score, NogoMove)>, Limit> {
    // An arena lists options in the order in which it met them, so this takes a new one.
    let mut arena = Arena::new(*budget);
    let game = sum.values()[value].to_game(&mut arena)?;
    let options = arena.expand(game)?;
    *budget = arena.budget;
    let scored = options[player].iter().map(|&option| {
        let to = Value::of_game(&arena, option);
        (first_guess::of_option(player, game, option, &arena), NogoMove::InValue { value, to })
    });
    Ok(scored.collect())
}

impl Memory {
    /// Whether `starter` wins a sum with these terms.
    pub(super) fn wins(
        &mut self,
        sum: &NogoSum,
        terms: &[Term],
        starter: Player,
    ) -> Result<bool, Limit> {
        if let Some(wins) = self.quick_verdict(terms, starter)? {
            return Ok(wins);
        }
        Ok(self.earliest_win(sum, terms, starter)?.is_some())
    }

    pub fn winning_move(
        &mut self,
        sum: &NogoSum,
        starter: Player,
        stored: &Lookup,
    ) -> Result<Option<NogoMove>, Limit> {
        self.begin(Task::Search, sum);
        let terms = self.terms_to_search(sum, stored)?;
        match self.quick_verdict(&terms, starter)? {
            Some(false) => Ok(None),
            _ => self.earliest_win(sum, &terms, starter),
        }
    }

    /// Whether `starter` wins, unless that might take a long search.
    fn quick_verdict(&mut self, terms: &[Term], starter: Player) -> Result<Option<bool>, Limit> {
        let start = self.position(terms.iter(), starter)?;
        if terms.iter().map(Term::size).sum::<usize>() >= LARGE {
            self.search(|search| search.recall(start))
        } else {
            self.search(|search| search.wins(start)).map(Some)
        }
    }

    /// A player's moves, the most promising first.
    fn moves(&mut self, sum: &NogoSum, player: Player) -> Result<Vec<NogoMove>, Limit> {
        let mut moves = Vec::new();
        for board in 0..sum.boards().len() {
            moves.extend(stones(board, sum, player)?);
        }
        for value in 0..sum.values().len() {
            moves.extend(options(value, sum, player, &mut self.budget)?);
        }
        // Equal scores are shaken alike, since they are most often those of mirror images.
        let shaken =
            |score: Score| score + (shake(self.searcher.seed, score) * (MOVE / 10) as f32) as Score;
        moves.sort_by_key(|&(score, _)| Reverse(shaken(score)));
        Ok(moves.into_iter().map(|(_, chosen)| chosen).collect())
    }

    /// The earliest of a player's moves that wins.
    fn earliest_win(
        &mut self,
        sum: &NogoSum,
        terms: &[Term],
        starter: Player,
    ) -> Result<Option<NogoMove>, Limit> {
        let (moves, steps_before) = (self.moves(sum, starter)?, self.reporter.progress.steps);
        let (all, mut winner) = (moves.len(), None);
        for (settled, chosen) in moves.into_iter().enumerate() {
            self.reporter.progress.first_moves = Some(FirstMoves { starter, settled, all });
            let reply = self.after(sum, terms, starter, &chosen)?;
            if self.search(|search| search.loses(reply))? {
                winner = Some(chosen);
                break;
            }
        }
        self.reporter.progress.first_moves = None;
        let start = self.position(terms.iter(), starter)?;
        let steps = self.reporter.progress.steps - steps_before;
        self.search(|search| search.record(start, winner.is_some(), steps))?;
        Ok(winner)
    }

    /// The position after a move of `player`'s.
    fn after(
        &mut self,
        sum: &NogoSum,
        terms: &[Term],
        player: Player,
        chosen: &NogoMove,
    ) -> Result<Position, Limit> {
        let (index, changed) = match chosen {
            &NogoMove::Stone(Placement { board, row, column }) => {
                let before = &sum.boards()[board].0;
                let after = Board(before.after(player, before.grid.point(row, column)));
                (board, Term::of_board(&after)?)
            }
            NogoMove::InValue { value, to } => {
                (sum.boards().len() + value, Term::of_game(to.to_game(&mut self.values.arena)?))
            }
        };
        let others = terms[..index].iter().chain(&terms[index + 1..]);
        self.position(others.chain([&changed]), player.opponent())
    }
}
