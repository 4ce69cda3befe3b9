//! Amazons. An amazon moves as a queen does, and then burns a square that is a queen's move away.
//! Neither she nor her arrow can pass another amazon or a burnt square.

use super::grid::Direction;
use super::layout::{Layout, Point};
use super::points::Points;
use super::ruleset::{DOTS, Ruleset, Shape, difference};
use crate::outcome::Player::{self, Left, Right};

pub(super) static RULESET: Ruleset = Ruleset {
    name: "amazons",
    title: "Amazons",
    letters: &[
        (Point::Empty, DOTS),
        (Point::Off, "#"),
        (Point::Stone(Left), "x●"),
        (Point::Stone(Right), "o○"),
    ],
    shape: Shape::StartsWithPieces,
    is_loopy: false,
    moves,
    parts,
    negative: |part| part.exchanged().standard_by_turns(),
    squares: Layout::points,
    images: Layout::turns_and_reflections,
    lead: |board| difference(|player| queen_moves(board, board.stones[player]).count_ones()),
    is_small: |part| part.empty.count() <= 3,
};

const DIRECTIONS: [Direction; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The empty squares that a queen can reach from any of some squares.
fn queen_moves(board: &Layout, from: u128) -> u128 {
    let mut reached = 0;
    for direction in DIRECTIONS {
        let mut front = from;
        while front != 0 {
            front = board.grid.step(front, direction) & board.empty;
            reached |= front;
        }
    }
    reached
}

fn moves(board: &Layout, player: Player) -> Vec<Layout> {
    let mut options = Vec::new();
    for from in board.stones[player].members().map(u128::single) {
        for to in queen_moves(board, from).members().map(u128::single) {
            let moved = board.moved(player, from, to);
            let arrows = queen_moves(&moved, to).members().map(u128::single);
            options.extend(arrows.map(|arrow| moved.within(!arrow)));
        }
    }
    options
}

/// The sets of unburnt squares, connected by sides or corners, that have an amazon and room to move.
fn parts(board: &Layout) -> Vec<Layout> {
    let areas = board.grid.components_by_corners(board.points());
    let live = areas.filter(|area| area.meets(board.empty) && area.meets(!board.empty));
    live.map(|area| board.within(area).standard_by_turns()).collect()
}
