//! What can be said of a sum without its value.

use crate::{Dyadic, Limit, Outcome, Player, Sum, Winner};

/// What is known of a sum of short games whose value is past a limit.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SumFacts {
    /// The limit that the value passed.
    pub limit: Limit,
    /// The mean, which is the sum of the means of the parts.
    pub mean: Dyadic,
    /// Who wins when Left starts, unless the search for that passed a limit too.
    pub left_first: Result<Winner, Limit>,
    /// The same when Right starts.
    pub right_first: Result<Winner, Limit>,
    /// The outcome class, if both winners were found.
    pub outcome: Result<Outcome, Limit>,
}

impl SumFacts {
    /// Searches for the winners, with what is left of the budget.
    pub(super) fn search(sum: &Sum, mean: Dyadic, limit: Limit) -> Self {
        let (left_first, right_first) = (sum.winner(Player::Left), sum.winner(Player::Right));
        let outcome = left_first.and_then(|left_first| {
            Ok(match (left_first, right_first?) {
                (Winner::Left, Winner::Left) => Outcome::L,
                (Winner::Left, _) => Outcome::N,
                (_, Winner::Left) => Outcome::P,
                _ => Outcome::R,
            })
        });
        Self { limit, mean, left_first, right_first, outcome }
    }
}
