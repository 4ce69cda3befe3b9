//! Clobber. Every square of a shape has a stone, and the square that a stone leaves is gone for good.

use onside_core::Player;
use onside_core::unstable::Points;

use super::board::Pieces;
use super::shape::{Joined, Subset};
use super::with_pieces::{Ground, Rules};

pub(super) struct Clobber;

impl Rules for Clobber {
    const JOINED: Joined = Joined::BySides;

    fn arrangements(size: usize) -> Vec<Pieces> {
        let all = (1 << size) - 1;
        (0..=all).map(|left| Pieces::new(Player::Left, left, all ^ left)).collect()
    }

    #[inline]
    fn place(pieces: Pieces, _: usize) -> usize {
        pieces.of(Player::Left) as usize
    }

    fn is_position(_: Pieces) -> bool {
        true
    }

    #[inline]
    fn moves(
        ground: &Ground,
        pieces: Pieces,
        player: Player,
        mut visit: impl FnMut(usize, Pieces),
    ) {
        let (own, others) = (pieces.of(player), pieces.of(player.opponent()));
        for from in own.members() {
            for to in (ground.neighbours.0[from] & others).members().map(Subset::single) {
                visit(from, Pieces::new(player, own ^ Subset::single(from) ^ to, others ^ to));
            }
        }
    }
}
