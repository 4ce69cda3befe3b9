//! Guesses at how good a position is. They order the first moves of a sum, and decide no outcome.
//!
//! The search has a network for its own moves, but that has seen no nearly empty board of any size
//! that matters, and these plain counts choose better there.
//!
//! The weights are in hundredths of a move. `fit.rs` fits them to the winning moves of solved boards,
//! with `OWN_POINT` as the unit, except the two that were chosen by hand.

use super::part::{Colour, Part};
use crate::outcome::{ByPlayer, Player};
use crate::rules::points::Points;
use crate::short::{Arena, GameId};

#[cfg(test)]
mod fit;

/// A guess at Left's advantage, in hundredths of a move.
pub(super) type Score = i64;

pub(super) const MOVE: Score = 100;
/// A point that only this player can play.
const OWN_POINT: Score = 100;
/// A point that both can play, where this player's stone would be safe.
const SAFE_SHARED_POINT: Score = 7;
/// A group with two liberties, which one move by the opponent turns into a point of one's own.
const TWO_LIBERTIES: Score = 11;
/// An unsafe point with one, two or three links, if it is this player's own or else shared.
const CRAMPED_OWN: [Score; 3] = [-61, -28, -9];
const CRAMPED_SHARED: [Score; 3] = [-19, -11, -5];
/// Each point that a move takes from those that both can play. Shorter fights have shorter proofs.
const SETTLED: Score = 14;
/// Each point by which a move shrinks the largest piece. Chosen by hand.
const SPLIT_OFF: Score = 50;

/// The fitted share of a part's score. The weights are arguments so that the fit can vary them.
fn weigh(part: &Part, weights: [Score; 4], cramped: [[Score; 3]; 2]) -> Score {
    let [own_point, safe_shared_point, two_liberties, settled] = weights;
    let prospects = |own: &Colour, other: &Colour| {
        let by_links = |point| &cramped[usize::from(other.playable.contains(point))];
        let cramped = |point| by_links(point).get(own.links[point].count().wrapping_sub(1));
        own_point * (own.playable & !other.playable).count() as Score
            + safe_shared_point * (own.safe & other.playable).count() as Score
            + two_liberties * own.groups.iter().filter(|group| group.count() == 2).count() as Score
            + own.unsafe_points().members().filter_map(cramped).sum::<Score>()
    };
    let (left, right) = (&part.0.left, &part.0.right);
    let shared = (left.playable & right.playable).count() as Score;
    prospects(left, right) - prospects(right, left) - settled * shared
}

/// How much Left would like to move to a part.
pub(super) fn of_part(part: &Part) -> Score {
    let weights = [OWN_POINT, SAFE_SHARED_POINT, TWO_LIBERTIES, SETTLED];
    weigh(part, weights, [CRAMPED_OWN, CRAMPED_SHARED]) - SPLIT_OFF * part.largest_piece() as Score
}

/// The point midway between the stops of a game.
pub(super) fn middle(game: GameId, arena: &Arena) -> f64 {
    let stops = arena.stops(game);
    (stops.left.to_f64() + stops.right.to_f64()) / 2.0
}

/// How much a player would like to move from one game to another.
pub(super) fn of_option(player: Player, from: GameId, to: GameId, arena: &Arena) -> Score {
    /// Makes up for what a move in a part earns for simplifying. Chosen by hand.
    const SIMPLIFYING: f64 = 0.45;
    let change = middle(to, arena) - middle(from, arena);
    ((ByPlayer::new(change, -change)[player] + SIMPLIFYING) * MOVE as f64) as Score
}
