//! Sets of squares on a chessboard. Bit `8 * row + column` stands for a square, counting from 0.

pub type Squares = u64;

const FIRST_COLUMN: Squares = 0x0101_0101_0101_0101;
const LAST_COLUMN: Squares = FIRST_COLUMN << 7;

/// The squares of a board in the corner of the chessboard.
pub fn rectangle(rows: u32, columns: u32) -> Squares {
    (0..8 * rows).filter(|square| square % 8 < columns).map(|square| 1 << square).sum()
}

/// Each square of a set, as a set of its own.
pub fn each(mut squares: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let first = squares & squares.wrapping_neg();
        squares ^= first;
        (first != 0).then_some(first)
    })
}

/// The squares after a step of at most one row and one column. Those that leave the board are lost.
pub fn step(squares: Squares, [rows, columns]: [i8; 2]) -> Squares {
    let sideways = match columns {
        -1 => (squares & !FIRST_COLUMN) >> 1,
        1 => (squares & !LAST_COLUMN) << 1,
        _ => squares,
    };
    match rows {
        -1 => sideways >> 8,
        1 => sideways << 8,
        _ => sideways,
    }
}

/// The diagonal steps. The first two go to a lower row.
pub const DIAGONALS: [[i8; 2]; 4] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
