//! Fox and Geese. Left's geese step diagonally toward the first row, and Right's fox along any
//! diagonal. Once no goose is on a later row than the fox, the fox has escaped: Right can pass for
//! ever, and Left cannot move.

use onside_core::Player;

use super::squares::{DIAGONALS, Squares, each, step};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    geese: Squares,
    fox: Squares,
}

const ESCAPED: Position = Position { geese: 0, fox: 0 };

impl Position {
    fn new(geese: Squares, fox: Squares) -> Self {
        if geese.ilog2() / 8 > fox.ilog2() / 8 { Self { geese, fox } } else { ESCAPED }
    }
}

/// Four geese on one row, and the fox in a column of the first row. Both are counted from 1.
pub fn start(geese_row: u32, fox_column: u32) -> Position {
    let columns = (0..8).filter(|column| (geese_row + column) % 2 == 1);
    let geese = columns.map(|column| 1 << (8 * (geese_row - 1) + column)).sum();
    Position::new(geese, 1 << (fox_column - 1))
}

pub fn moves(&position: &Position, player: Player) -> Vec<Position> {
    let Position { geese, fox } = position;
    let targets = |from, directions: &[[i8; 2]]| {
        let reached: Squares = directions.iter().map(|&direction| step(from, direction)).sum();
        each(reached & !(geese | fox))
    };
    let mut options = Vec::with_capacity(8);
    match player {
        Player::Left => {
            for goose in each(geese) {
                let moved = |to| Position::new(geese ^ goose ^ to, fox);
                options.extend(targets(goose, &DIAGONALS[..2]).map(moved));
            }
        }
        Player::Right if position == ESCAPED => options.push(ESCAPED),
        Player::Right => {
            options.extend(targets(fox, &DIAGONALS).map(|to| Position::new(geese, to)));
        }
    }
    options
}
