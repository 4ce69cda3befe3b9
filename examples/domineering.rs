//! The values of Domineering boards, from the rules alone.
//!
//! Left places upright dominoes and Right level ones. One solver serves every board, since a
//! position is just its set of empty squares.

use onside::{Limit, Player, Solver};

/// Square `8 * row + column`. The last column is never used, so no domino wraps round.
pub(crate) type Empty = u64;

pub(crate) fn board(rows: u32, columns: u32) -> Empty {
    (0..rows).map(|row| ((1 << columns) - 1) << (8 * row)).sum()
}

pub(crate) fn moves(&empty: &Empty, player: Player) -> impl Iterator<Item = Empty> + use<> {
    let domino: u64 = if player == Player::Left { 1 | 1 << 8 } else { 0b11 };
    let places = (0..56).map(move |square| domino << square);
    places.filter(move |place| empty & place == *place).map(move |place| empty ^ place)
}

fn main() -> Result<(), Limit> {
    let mut solver = Solver::new(moves);
    for (rows, columns) in [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (4, 5)] {
        let value = solver.value(board(rows, columns))?;
        if let Some(short) = value.short() {
            let (mean, temperature) = (short.mean()?, short.temperature()?);
            println!("{rows} by {columns}: mean {mean}, temperature {temperature}, value {value}");
        }
    }
    println!("{} positions in all", solver.positions());
    Ok(())
}
