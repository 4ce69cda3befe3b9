//! All that there is to say of a board, or of a sum.

use super::board::Board;
use super::memory::{Memory, Task};
use super::rules::Lift;
use super::solve::Lookup;
use super::sum::{NogoMove, NogoSum, Placement};
use crate::limit::Limit;
use crate::outcome::{ByPlayer, Outcome, Player};
use crate::rules::points::{Points, Wide};
use crate::short::GameId;
use crate::value::Value;

/// How to analyse a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct NogoOptions {
    /// How regions become boards.
    pub lift: Lift,
    /// The steps of work allowed beyond 14 empty points. The default, 1,000 million, is five to ten seconds.
    pub budget: u64,
}

impl Default for NogoOptions {
    fn default() -> Self {
        Self { lift: Lift::Group, budget: 1_000_000_000 }
    }
}

/// A connected set of empty points.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NogoRegion {
    /// Its points.
    pub points: Vec<Placement>,
    /// The region as a board of its own.
    pub lifted: Board,
    /// The value of that board.
    pub value: Value,
}

/// A group with liberties in two or more regions, which breaks the criterion.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coupling {
    /// Whose stones they are.
    pub owner: Player,
    /// The stones.
    pub stones: Vec<Placement>,
}

/// The value of a sum, and how it compares with the sum of its regions.
///
/// # Example: find a board that is not the sum of its regions
///
/// ```
/// use onside_core::{Board, Lift, NogoSolver};
///
/// let report = NogoSolver::new().report(".bb..".parse::<Board>()?, Lift::Group)?;
/// assert_eq!((report.regions.len(), report.adds), (2, false));
/// assert_eq!(report.error, Some("{1*|*}".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NogoReport {
    /// The value of the whole.
    pub value: Value,
    /// Its outcome class.
    pub outcome: Outcome,
    /// Whether the value of every board came from the database.
    pub stored: bool,
    /// The regions, in reading order.
    pub regions: Vec<NogoRegion>,
    /// The sum of their values, and of any values beside the boards.
    pub sum: Value,
    /// Whether that sum is the value.
    pub adds: bool,
    /// The value minus the sum, or `None` if working that out would pass a limit.
    pub error: Option<Value>,
    /// The groups that break the criterion. It holds if there are none.
    pub couplings: Vec<Coupling>,
    /// The stones with which Left wins, moving first.
    pub left_wins_by: Vec<Placement>,
    /// The stones with which Right wins, moving first.
    pub right_wins_by: Vec<Placement>,
    /// The limit that working out the error passed, if it did.
    pub error_limit: Option<Limit>,
    wins_in_values: ByPlayer<Vec<NogoMove>>,
}

impl NogoReport {
    /// Every move with which `starter` wins: the stones, and then the moves in values.
    pub fn winning_moves(&self, starter: Player) -> Vec<NogoMove> {
        let stones = ByPlayer::new(&self.left_wins_by, &self.right_wins_by)[starter];
        let stones = stones.iter().copied().map(NogoMove::Stone);
        stones.chain(self.wins_in_values[starter].iter().cloned()).collect()
    }
}

fn placements(index: usize, board: &Board, points: Wide) -> Vec<Placement> {
    let places = board.0.grid.places(points);
    places.map(|(row, column)| Placement { board: index, row, column }).collect()
}

impl Memory {
    pub fn report(
        &mut self,
        sum: &NogoSum,
        lift: Lift,
        stored: &Lookup,
    ) -> Result<NogoReport, Limit> {
        self.begin(Task::Evaluate, sum);
        let (mut terms, mut all_stored) = (Vec::new(), true);
        for board in sum.boards() {
            all_stored &= self.look_up(board, stored)?.is_some();
            terms.push(self.board_value(board, stored)?);
        }
        let beside = self.games(sum)?;
        terms.extend(&beside);
        let value = self.total(&terms)?;

        let (mut regions, mut couplings, mut addends) = (Vec::new(), Vec::new(), beside);
        for (index, board) in sum.boards().iter().enumerate() {
            for region in board.0.regions() {
                let lifted = Board(board.0.lifted(region, lift).cropped());
                let value = self.board_value(&lifted, stored)?;
                addends.push(value);
                let value = Value::of_game(&self.values.arena, value);
                regions.push(NogoRegion {
                    points: placements(index, board, region),
                    lifted,
                    value,
                });
            }
            couplings.extend(board.0.coupling_groups().map(|group| Coupling {
                owner: group.owner,
                stones: placements(index, board, group.stones),
            }));
        }
        let total = self.total(&addends)?;
        let wins = self.winning_stones(sum, &terms, stored)?;
        let wins_in_values = self.wins_in_values(sum, &terms)?;

        let error = self.paid_work(|memory| memory.values.arena.difference(value, total));
        let arena = &self.values.arena;
        Ok(NogoReport {
            value: Value::of_game(arena, value),
            outcome: arena.outcome(value),
            stored: all_stored,
            regions,
            sum: Value::of_game(arena, total),
            adds: total == value,
            error: error.ok().map(|error| Value::of_game(arena, error)),
            couplings,
            left_wins_by: wins.left,
            right_wins_by: wins.right,
            error_limit: error.err(),
            wins_in_values,
        })
    }

    fn board_value(&mut self, board: &Board, stored: &Lookup) -> Result<GameId, Limit> {
        let term = self.term(board, stored)?;
        self.evaluate(&[term])
    }

    pub(super) fn total(&mut self, games: &[GameId]) -> Result<GameId, Limit> {
        self.work(|memory| memory.values.total(games.to_vec()))
    }

    /// What a move in one term must reach to win: the negative of all the others.
    fn target(&mut self, terms: &[GameId], index: usize) -> Result<GameId, Limit> {
        let others = self.total(&[&terms[..index], &terms[index + 1..]].concat())?;
        self.work(|memory| memory.values.arena.negative(others))
    }

    fn reaches(&mut self, player: Player, game: GameId, target: GameId) -> Result<bool, Limit> {
        self.work(|memory| memory.values.arena.as_good(player, game, target))
    }

    /// `terms` has the value of each board of the sum, and then its values.
    fn winning_stones(
        &mut self,
        sum: &NogoSum,
        terms: &[GameId],
        stored: &Lookup,
    ) -> Result<ByPlayer<Vec<Placement>>, Limit> {
        let mut wins: ByPlayer<Vec<Placement>> = ByPlayer::default();
        for (index, board) in sum.boards().iter().enumerate() {
            let (target, moves) = (self.target(terms, index)?, board.0.legal_moves());
            for player in Player::BOTH {
                for point in moves[player].members() {
                    let after = self.board_value(&Board(board.0.after(player, point)), stored)?;
                    if self.reaches(player, after, target)? {
                        wins[player].extend(placements(index, board, Wide::single(point)));
                    }
                }
            }
        }
        Ok(wins)
    }

    fn wins_in_values(
        &mut self,
        sum: &NogoSum,
        terms: &[GameId],
    ) -> Result<ByPlayer<Vec<NogoMove>>, Limit> {
        let mut wins: ByPlayer<Vec<NogoMove>> = ByPlayer::default();
        for (value, index) in (sum.boards().len()..terms.len()).enumerate() {
            let target = self.target(terms, index)?;
            let options = self.values.arena.expand(terms[index])?;
            for player in Player::BOTH {
                for &option in &options[player] {
                    if self.reaches(player, option, target)? {
                        let to = Value::of_game(&self.values.arena, option);
                        wins[player].push(NogoMove::InValue { value, to });
                    }
                }
            }
        }
        Ok(wins)
    }
}
