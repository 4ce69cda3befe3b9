//! Clobber. A stone moves onto an enemy stone beside it, which is taken off the board.

use super::grid::{DOWN, EAST, UP, WEST};
use super::layout::{Layout, Point};
use super::points::Points;
use super::ruleset::{DOTS, Ruleset, Shape, difference};
use crate::outcome::Player::{self, Left, Right};

pub(super) static RULESET: Ruleset = Ruleset {
    name: "clobber",
    title: "Clobber",
    letters: &[(Point::Empty, DOTS), (Point::Stone(Left), "x●"), (Point::Stone(Right), "o○")],
    shape: Shape::StartsWithPieces,
    is_loopy: false,
    moves,
    parts,
    negative: |part| part.exchanged().standard_by_turns(),
    squares: |board| board.stones.left | board.stones.right,
    images: Layout::turns_and_reflections,
    lead,
    is_small: |part| (part.stones.left | part.stones.right).count() <= 7,
};

fn moves(board: &Layout, player: Player) -> Vec<Layout> {
    let mut options = Vec::new();
    for from in board.stones[player].members().map(u128::single) {
        for direction in [UP, WEST, EAST, DOWN] {
            let to = board.grid.step(from, direction) & board.stones[player.opponent()];
            options.extend((to != 0).then(|| board.moved(player, from, to)));
        }
    }
    options
}

/// The connected sets of stones that have both colours. No stone ever goes to an empty square.
fn parts(board: &Layout) -> Vec<Layout> {
    let clusters = board.grid.components(board.stones.left | board.stones.right);
    let live = clusters.filter(|it| it.meets(board.stones.left) && it.meets(board.stones.right));
    live.map(|cluster| board.within(cluster).standard_by_turns().without_holes()).collect()
}

/// Both players always have the same number of moves. Stones that stand behind one's own are in reserve.
fn lead(board: &Layout) -> i32 {
    difference(|player| {
        let own = board.stones[player];
        let front = own & board.grid.neighbours(board.stones[player.opponent()]);
        front.count_ones() + board.grid.flood(front, own).count_ones()
    })
}
