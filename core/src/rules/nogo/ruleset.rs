//! NoGo as one of the rulesets of the notation.

use super::reduction::Reduction;
use crate::outcome::Player::{self, Left, Right};
use crate::rules::layout::{Layout, Point};
use crate::rules::points::Points;
use crate::rules::ruleset::{DOTS, Ruleset, Shape, difference};

pub(crate) static RULESET: Ruleset = Ruleset {
    name: "nogo",
    title: "NoGo",
    letters: &[
        (Point::Empty, DOTS),
        (Point::Off, "#"),
        (Point::Stone(Left), "bx●⬤⚫"),
        (Point::Stone(Right), "row○◯⚪"),
    ],
    shape: Shape::StartsEmpty,
    is_loopy: false,
    moves,
    parts,
    negative: |part| part.exchanged().standard_by_turns(),
    squares: Layout::points,
    images: Layout::turns_and_reflections,
    lead,
    is_small: |part| Reduction::new(part).playable.count() <= 6,
};

fn moves(board: &Layout, player: Player) -> Vec<Layout> {
    board.legal_moves()[player].members().map(|point| board.after(player, point)).collect()
}

fn parts(board: &Layout) -> Vec<Layout> {
    let reduction = Reduction::new(board);
    reduction.areas().map(|area| reduction.board_of(area).standard_by_turns()).collect()
}

fn lead(board: &Layout) -> i32 {
    let moves = board.legal_moves();
    difference(|player| moves[player].count_ones())
}
