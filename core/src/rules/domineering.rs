//! Domineering. Left covers two empty squares in a column, and Right two in a row.

use super::grid::{DOWN, EAST, UP, WEST};
use super::layout::{Layout, Point};
use super::points::Points;
use super::ruleset::{DOTS, Ruleset, Shape, difference};
use crate::outcome::Player;

pub(super) static RULESET: Ruleset = Ruleset {
    name: "domineering",
    title: "Domineering",
    letters: &[(Point::Empty, DOTS), (Point::Off, "#")],
    shape: Shape::StartsEmpty,
    is_loopy: false,
    moves,
    parts,
    negative: |part| part.turned_over().standard_by_reflections(),
    squares: Layout::points,
    images: |board| board.reflections().into(),
    lead,
    is_small: |part| part.empty.count() <= 12,
};

/// The squares that are the upper or the left half of a domino that a player can place.
fn first_halves(board: &Layout, player: Player) -> u128 {
    board.empty & board.grid.step(board.empty, if player == Player::Left { UP } else { WEST })
}

fn moves(board: &Layout, player: Player) -> Vec<Layout> {
    let direction = if player == Player::Left { DOWN } else { EAST };
    let firsts = first_halves(board, player).members().map(u128::single);
    firsts.map(|first| board.within(!(first | board.grid.step(first, direction)))).collect()
}

/// The connected sets of empty squares that have room for a domino.
fn parts(board: &Layout) -> Vec<Layout> {
    let areas = board.grid.components(board.empty).filter(|area| !area.is_single());
    areas.map(|area| board.within(area).standard_by_reflections()).collect()
}

/// A square counts for a player who can cover it, so most is gained where the other one cannot.
fn lead(board: &Layout) -> i32 {
    difference(|player| {
        let direction = if player == Player::Left { DOWN } else { EAST };
        let firsts = first_halves(board, player);
        firsts.count_ones() + (firsts | board.grid.step(firsts, direction)).count_ones()
    })
}
