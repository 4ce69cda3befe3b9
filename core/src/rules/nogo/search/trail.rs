//! The stones that a search has placed, as a name for a position that costs nothing to work out.
//!
//! The first turn with at most 64 points is the *origin*, and each of its points gets a label. A later
//! position is the origin with some stones on it, beside a game. A point whose piece has given way to
//! its value is written as a stone of both colours.

use crate::rules::nogo::part::Set;
use crate::short::GameId;

/// A point of the origin, from 0 to 63.
pub(super) type Label = u8;

/// How a word is shared between an origin's number and a game's, which leaves one bit for the mover.
/// An arena has far fewer games than this allows.
const ORIGIN_BITS: u32 = 39;
const GAME_BITS: u32 = 24;

/// The way from an origin to a turn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trail {
    /// The number of the origin, from 1. No other origin in the table has it.
    origin: u64,
    /// The labels of the mover's stones, and of the opponent's.
    pub own: Set,
    pub other: Set,
    /// The number of moves since the origin.
    pub ply: usize,
}

/// All that names a position except the mover's own stones.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Setting {
    /// The origin, the game beside the points, and which of the origin's players is to move.
    pub context: u64,
    pub other: Set,
}

impl Trail {
    /// The trail at an origin, unless the numbers for origins have run out.
    pub fn from_origin(origin: u64) -> Option<Self> {
        (origin >> ORIGIN_BITS == 0).then_some(Self { origin, own: 0, other: 0, ply: 0 })
    }

    /// The opponent's trail after a move, which places the stones in `stone`: one, or none.
    #[inline(always)]
    pub fn after(self, stone: Set) -> Self {
        Self { own: self.other, other: self.own | stone, ply: self.ply + 1, ..self }
    }

    /// The trail once some points have given way to their value.
    pub fn without(self, points: Set) -> Self {
        Self { own: self.own | points, other: self.other | points, ..self }
    }

    /// `beside` is the game as the mover sees it.
    #[inline(always)]
    pub fn setting(self, beside: GameId) -> Setting {
        debug_assert!(beside.index() >> GAME_BITS == 0);
        let game_and_mover = (beside.index() as u64) << 1 | self.ply as u64 & 1;
        Setting { context: self.origin << (GAME_BITS + 1) | game_and_mover, other: self.other }
    }
}
