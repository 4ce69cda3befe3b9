//! Answering for a sum as fully as the limits allow.

use super::{Board, Lift, NogoMove, NogoReport, NogoSolver, NogoSum};
use crate::{Limit, Outcome, Player, Value, with_shared_budget};

/// Several times what the winners of one part within [`NogoSolver::VALUE_REACH`] take.
const STEPS_FOR_WINNERS: u64 = 60_000_000;

/// Who wins a NoGo position, and one way to do so.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NogoWinners {
    /// The outcome class.
    pub outcome: Outcome,
    /// A move with which Left wins, moving first, if there is one.
    pub left_wins_by: Option<NogoMove>,
    /// A move with which Right wins, moving first, if there is one.
    pub right_wins_by: Option<NogoMove>,
}

/// As much as [`NogoSolver::analyse`] could find.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NogoAnalysis {
    /// The whole report was within the limits.
    Complete(Box<NogoReport>),
    /// The winners were found, but not the report.
    Partial {
        /// Who wins, and how.
        winners: NogoWinners,
        /// The value, if it was found and only the regions are missing.
        value: Option<Value>,
        /// The limit that stopped the rest.
        limit: Limit,
    },
}

impl NogoSum {
    /// The most playable points in any one part of its boards. The work of solving it depends
    /// mainly on this.
    pub fn largest_part(&self) -> usize {
        let parts = self.boards().iter().flat_map(Board::parts);
        parts.map(|part| part.playable_points()).max().unwrap_or(0)
    }
}

impl NogoSolver {
    /// About the [largest part](NogoSum::largest_part) for which a larger budget finds the value
    /// before the memory runs out.
    pub const VALUE_REACH: usize = 16;
    /// About the [largest part](NogoSum::largest_part) for which a larger budget may find the
    /// outcome. A single row of this size takes minutes, but an open board is far harder.
    pub const OUTCOME_REACH: usize = 44;

    /// The outcome, and a winning move for each starter who has one, from one budget.
    ///
    /// # Example: find who wins a board, and how
    ///
    /// ```
    /// use onside_core::{Board, NogoSolver, Outcome};
    ///
    /// let winners = NogoSolver::new().winners(Board::empty(3, 3)?)?;
    /// assert_eq!(winners.outcome, Outcome::N);
    /// assert!(winners.left_wins_by.is_some() && winners.right_wins_by.is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winners(&mut self, position: impl Into<NogoSum>) -> Result<NogoWinners, Limit> {
        let sum = &position.into();
        with_shared_budget(self.budget, || {
            let left_wins_by = self.winning_move(sum, Player::Left)?;
            let right_wins_by = self.winning_move(sum, Player::Right)?;
            let outcome = Outcome::from_left_wins(left_wins_by.is_some(), right_wins_by.is_none());
            Ok(NogoWinners { outcome, left_wins_by, right_wins_by })
        })
    }

    /// The whole [report](NogoSolver::report) if the limits allow it, and otherwise the winners and
    /// perhaps the value. All of it comes from one budget, part of which is kept back for the winners.
    ///
    /// # Errors
    ///
    /// Only if even the winners are past a limit.
    ///
    /// # Example: learn what a small budget allows of a large board
    ///
    /// ```
    /// use onside_core::{Board, Lift, Limit, NogoAnalysis, NogoSolver, Outcome};
    ///
    /// let mut solver = NogoSolver::new().with_budget(20_000_000);
    /// match solver.analyse(Board::empty(4, 4)?, Lift::Group)? {
    ///     NogoAnalysis::Complete(_) => unreachable!("the value takes far more steps"),
    ///     NogoAnalysis::Partial { winners, value, limit } => {
    ///         assert_eq!(winners.outcome, Outcome::P);
    ///         assert_eq!((value, limit), (None, Limit::Work(20_000_000)));
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse(
        &mut self,
        position: impl Into<NogoSum>,
        lift: Lift,
    ) -> Result<NogoAnalysis, Limit> {
        let (sum, steps) = (&position.into(), self.budget);
        with_shared_budget(steps, || {
            // Some of the budget is kept back for the winners, which cost far less than the value.
            let most = steps - STEPS_FOR_WINNERS.min(steps / 4 * 3);
            if sum.largest_part() <= Self::VALUE_REACH
                && let Ok(report) = with_shared_budget(most, || self.report(sum, lift))
            {
                return Ok(NogoAnalysis::Complete(Box::new(report)));
            }
            // If even they are out of reach, there is no point in trying for more.
            let winners = self.winners(sum)?;
            Ok(match self.value(sum) {
                Err(limit) => NogoAnalysis::Partial { winners, value: None, limit },
                Ok(value) => match self.report(sum, lift) {
                    Err(limit) => NogoAnalysis::Partial { winners, value: Some(value), limit },
                    Ok(report) => NogoAnalysis::Complete(Box::new(report)),
                },
            })
        })
    }
}
