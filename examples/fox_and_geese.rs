//! The value of Fox and Geese on a chessboard, from its rules alone.
//! Left steps a goose diagonally to a lower row, and Right steps the fox along any diagonal. A fox
//! that is level with the highest goose has escaped, and can move for ever while the geese cannot.

use onside::{Limit, Player, Value};

/// A square is `8 * row + column`, each from 0. The geese are a set of squares.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Position {
    Chase { geese: u64, fox: i32 },
    Escaped,
}

/// Four geese on one row and the fox on the first, each counted from 1.
fn start(geese_row: i32, fox_column: i32) -> Position {
    let squares: u64 = if geese_row % 2 == 1 { 0b0101_0101 } else { 0b1010_1010 };
    chase(squares << (8 * (geese_row - 1)), fox_column - 1)
}

fn chase(geese: u64, fox: i32) -> Position {
    let highest_row = geese.ilog2() as i32 / 8;
    if fox / 8 >= highest_row { Position::Escaped } else { Position::Chase { geese, fox } }
}

/// The empty squares that are one diagonal step away, in one of some directions of rows.
fn steps(from: i32, rows: &[i32], taken: u64) -> impl Iterator<Item = i32> {
    let near = rows.iter().flat_map(move |up| [-1, 1].map(|on| (from / 8 + up, from % 8 + on)));
    let on_board = near.filter(|(row, column)| (0..8).contains(row) && (0..8).contains(column));
    on_board.map(|(row, column)| 8 * row + column).filter(move |to| taken >> to & 1 == 0)
}

fn moves(position: &Position, player: Player) -> Vec<Position> {
    match (*position, player) {
        (Position::Escaped, Player::Left) => Vec::new(),
        (Position::Escaped, Player::Right) => vec![Position::Escaped],
        (Position::Chase { geese, fox }, Player::Right) => {
            steps(fox, &[-1, 1], geese).map(|to| chase(geese, to)).collect()
        }
        (Position::Chase { geese, fox }, Player::Left) => {
            let (mut options, mut unmoved) = (Vec::with_capacity(8), geese);
            while unmoved != 0 {
                let from = unmoved.trailing_zeros() as i32;
                unmoved ^= 1 << from;
                let targets = steps(from, &[-1], geese | 1 << fox);
                options.extend(targets.map(|to| chase(geese ^ 1 << from ^ 1 << to, fox)));
            }
            options
        }
    }
}

fn main() -> Result<(), Limit> {
    let value = Value::of_moves(start(8, 5), moves)?;
    println!("{value}: if the fox starts, {} wins", value.winner(Player::Right));
    Ok(())
}
