//! Domineering. Left covers two empty squares of a column, and Right two of a row. A position is its
//! set of empty squares.

use onside_core::Player;

pub use super::squares::rectangle as board;
use super::squares::{Squares, each, step};

pub fn moves(&empty: &Squares, player: Player) -> Vec<Squares> {
    let direction = if player == Player::Left { [1, 0] } else { [0, 1] };
    let dominoes = each(empty).map(|square| square | step(square, direction) & empty);
    dominoes.filter(|domino| domino.count_ones() == 2).map(|domino| empty ^ domino).collect()
}

/// The connected sets of empty squares, each where it lies.
pub fn parts(&empty: &Squares) -> Vec<Squares> {
    let mut parts: Vec<Squares> = Vec::new();
    for square in each(empty) {
        let earlier_neighbours = step(square, [-1, 0]) | step(square, [0, -1]);
        let joined: Squares = parts.extract_if(.., |part| *part & earlier_neighbours != 0).sum();
        parts.push(joined | square);
    }
    parts
}
