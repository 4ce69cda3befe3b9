//! The values of Domineering boards, from the rules alone.
//!
//! Left places upright dominoes and Right level ones. One solver serves every board, since a
//! position is just its set of empty squares. As play goes on, those fall apart into separate games.

use onside::{Limit, Player, Solver};

/// Square `8 * row + column`. The last column is never used, so no domino wraps round.
type Empty = u64;

fn board(rows: u32, columns: u32) -> Empty {
    (0..rows).map(|row| ((1 << columns) - 1) << (8 * row)).sum()
}

fn moves(&empty: &Empty, player: Player) -> impl Iterator<Item = Empty> + use<> {
    let domino: u64 = if player == Player::Left { 1 | 1 << 8 } else { 0b11 };
    let places = (0..56).map(move |square| domino << square);
    places.filter(move |place| empty & place == *place).map(move |place| empty ^ place)
}

/// The connected sets of empty squares, each slid into the corner so that equal shapes are one.
fn parts(&empty: &Empty) -> Vec<Empty> {
    let (mut parts, mut rest) = (Vec::new(), empty);
    while rest != 0 {
        let (mut part, mut before): (Empty, Empty) = (1 << rest.trailing_zeros(), 0);
        while part != before {
            before = part;
            part |= rest & (part << 1 | part >> 1 | part << 8 | part >> 8);
        }
        rest ^= part;
        let columns = part.to_le_bytes().into_iter().fold(0, |all, row| all | row);
        parts.push(part >> (part.trailing_zeros() / 8 * 8 + columns.trailing_zeros()));
    }
    parts
}

fn main() -> Result<(), Limit> {
    let mut solver = Solver::new(moves).with_parts(parts);
    for (rows, columns) in [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (4, 5), (5, 5)] {
        let value = solver.value(board(rows, columns))?;
        if let Some(short) = value.short() {
            let (mean, temperature) = (short.mean()?, short.temperature()?);
            println!("{rows} by {columns}: mean {mean}, temperature {temperature}, value {value}");
        }
    }
    let mut values = std::collections::HashSet::new();
    for entry in solver.solved() {
        let (_position, value) = entry?;
        values.insert(value);
    }
    println!("{} positions have {} values", solver.positions(), values.len());
    Ok(())
}
