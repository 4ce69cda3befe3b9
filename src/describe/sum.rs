//! What can be said of a game without its value.

use onside_core::unstable::current_budget;

use crate::{Dyadic, Limit, Outcome, Player, Sum, Winner, with_budget};

/// What is known of a game whose value is past a limit. It is a sum of short games, or it has a board or
/// a ko.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SumFacts {
    /// The limit that the value passed.
    pub limit: Limit,
    /// The mean, which is the sum of the means of the parts, or `None` if a part is loopy. A board that is
    /// too large to value has no mean within the limit either.
    pub mean: Result<Option<Dyadic>, Limit>,
    /// Who wins when Left starts, unless the search for that passed a limit too.
    pub left_first: Result<Winner, Limit>,
    /// The same when Right starts.
    pub right_first: Result<Winner, Limit>,
    /// The outcome class if both winners were found, or `None` if either starter draws.
    pub outcome: Result<Option<Outcome>, Limit>,
}

impl SumFacts {
    /// Searches a sum of short games for the winners, with what is left of the budget.
    pub(super) fn of_short_sum(sum: &Sum, mean: Dyadic, limit: Limit) -> Self {
        Self::new(limit, Ok(Some(mean)), Player::BOTH.map(|starter| sum.winner(starter)))
    }

    /// Searches a sum with boards for the winners, unless those are out of reach too.
    pub(super) fn of_boards(sum: &Sum, limit: Limit) -> Option<Self> {
        // A board on its own has just proved too large, so this only asks whether it is loopy.
        let steps = if sum.parts().len() > 1 { current_budget() / 8 } else { 0 };
        let mean = with_budget(steps, || sum.mean()).map_err(|_| limit);
        Some(Self::new(limit, mean, sum.play().ok()?.map(|advice| Ok(advice.winner))))
    }

    /// Plays out a game with a ko for the winners.
    pub(super) fn of_kos(sum: &Sum, limit: Limit) -> Self {
        let winners = sum.play().map(|both| both.map(|advice| advice.winner));
        Self::new(limit, Ok(None), [0, 1].map(|starter| winners.map(|both| both[starter])))
    }

    fn new(
        limit: Limit,
        mean: Result<Option<Dyadic>, Limit>,
        [left_first, right_first]: [Result<Winner, Limit>; 2],
    ) -> Self {
        let outcome = left_first.and_then(|first| Ok(Outcome::of_winners(first, right_first?)));
        Self { limit, mean, left_first, right_first, outcome }
    }
}
