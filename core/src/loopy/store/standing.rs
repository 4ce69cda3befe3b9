//! How each position of a large component compares with one onside.

use super::order::locate;
use super::remembered::Results;
use super::{Block, BlockId, Onside, Store};
use crate::limit::Limit;
use crate::loopy::piece::Piece;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};

/// How a position `p` compares with an onside `x`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Standing {
    /// Whether `x` is at least as good as `p` for each player: `x ≥ p`, and `p ≥ x`.
    pub is_as_good: ByPlayer<bool>,
    /// Whether each player could be given a move from `p` to `x` and gain nothing: `p ▷ x`, and `x ▷ p`.
    pub is_gift_horse: ByPlayer<bool>,
}

/// A component that is the current block only while it is compared, so that others can be simplified
/// in between. It may have more positions than an [`Onside`] can number.
pub(super) struct Standings {
    block: Block,
    results: Results,
}

impl Standings {
    pub fn new(store: &Store, piece: Piece<Onside>) -> Self {
        Self { block: store.block(piece), results: Results::default() }
    }

    /// The standing of each of some positions. Only the first call for an onside compares anything.
    pub fn beside(
        &mut self,
        store: &mut Store,
        x: Onside,
        positions: &[usize],
    ) -> Result<Vec<Standing>, Limit> {
        self.swap(store);
        let standings = store.standings(x, positions);
        self.swap(store);
        standings
    }

    fn swap(&mut self, store: &mut Store) {
        std::mem::swap(&mut self.block, &mut store.blocks[BlockId::CURRENT.0 as usize]);
        std::mem::swap(&mut self.results, &mut store.remembered.of_current);
    }
}

impl Store {
    fn standings(&mut self, x: Onside, positions: &[usize]) -> Result<Vec<Standing>, Limit> {
        let (current, (first, place)) = (BlockId::CURRENT.at(0), locate(x));
        let verdicts = self.verdicts(current, first)?;
        // If `x` is short, Left wins `x − p` just when she loses `p − x` with the other player to move.
        let standing = |&at: &usize| {
            let [first, second] = Player::BOTH.map(|mover| verdicts.left_wins(at, place, mover));
            Standing {
                is_as_good: ByPlayer::new(!first || x == Onside::ON, second),
                is_gift_horse: ByPlayer::new(first, !second || x == Onside::ON),
            }
        };
        let mut standings: Vec<Standing> = positions.iter().map(standing).collect();
        if matches!(x, Onside::Loopy(..)) && x != Onside::ON {
            let verdicts = self.verdicts(first, current)?;
            for (standing, &at) in standings.iter_mut().zip(positions) {
                standing.is_as_good.left = verdicts.left_wins(place, at, Right);
                standing.is_gift_horse.right = verdicts.left_wins(place, at, Left);
            }
        }
        Ok(standings)
    }
}
