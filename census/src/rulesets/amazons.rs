//! Amazons. A position has one amazon of each player, and a part of an option may lack either or both.

use onside_core::Player;
use onside_core::unstable::Points;

use super::board::Pieces;
use super::shape::{Joined, Subset};
use super::with_pieces::{Ground, Rules};

pub(super) struct Amazons;

impl Rules for Amazons {
    const JOINED: Joined = Joined::BySidesOrCorners;

    fn arrangements(size: usize) -> Vec<Pieces> {
        let amazons = || (0..size).map(Subset::single).chain([0]);
        let pairs = amazons().flat_map(|left| amazons().map(move |right| (left, right)));
        let apart = pairs.filter(|(left, right)| left & right == 0);
        apart.map(|(left, right)| Pieces::new(Player::Left, left, right)).collect()
    }

    #[inline]
    fn place(pieces: Pieces, size: usize) -> usize {
        let [left, right] = Player::BOTH.map(|player| pieces.of(player).first().unwrap_or(size));
        // Each row of the table skips the square of Left's amazon.
        left * size + right - usize::from(right > left)
    }

    fn is_position(pieces: Pieces) -> bool {
        Player::BOTH.into_iter().all(|player| pieces.of(player) != 0)
    }

    #[inline]
    fn moves(
        ground: &Ground,
        pieces: Pieces,
        player: Player,
        mut visit: impl FnMut(usize, Pieces),
    ) {
        let other = pieces.of(player.opponent());
        for from in pieces.of(player).members() {
            for to in queen_moves(ground, from, other).members() {
                let after = Pieces::new(player, Subset::single(to), other);
                queen_moves(ground, to, other).members().for_each(|burnt| visit(burnt, after));
            }
        }
    }
}

/// The squares that a queen can reach without passing the other amazon.
fn queen_moves(ground: &Ground, from: usize, other: Subset) -> Subset {
    let free_beside = |place: usize| (ground.neighbours.0[place] & !other).members();
    let step = |from: usize, to: usize| {
        let (from, to) = (ground.squares[from], ground.squares[to]);
        (to.0.wrapping_sub(from.0), to.1.wrapping_sub(from.1))
    };
    let rays = free_beside(from).flat_map(|first| {
        let onward =
            move |&at: &usize| free_beside(at).find(|&to| step(at, to) == step(from, first));
        std::iter::successors(Some(first), onward)
    });
    Subset::of(rays)
}
