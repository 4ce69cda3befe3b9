//! Domineering. A position is a shape, and a move takes two squares from it.
//!
//! A shape that is transposed has the players exchanged, so all eight images of one make a class.

use onside_core::unstable::{GameId, Points};
use onside_core::{Limit, Player};
use rustc_hash::FxHashMap;

use super::board::{Board, Pieces};
use super::listing;
use super::shape::{Joined, Shape, Subset};
use super::tally::{Class, Tally};
use super::valuer::{Valuer, Worker};
use crate::{Counter, OnProgress};

/// The value of each standard shape of one size, and its negative.
type Table = FxHashMap<Shape, [GameId; 2]>;

pub(super) fn solve(
    largest: usize,
    valuer: &mut Valuer,
    tally: &mut Tally<GameId>,
    progress: OnProgress<'_>,
) -> Result<(), Limit> {
    let portions_done = Counter::new((1..=largest).map(listing::portion_count).sum(), progress);
    let mut tables = vec![Table::default()];
    for size in 1..=largest {
        // No move leads to the last two sizes.
        let (mut table, is_needed) = (Table::default(), size + 2 <= largest);
        for shapes in listing::portions(size, Joined::BySides) {
            let solved =
                valuer.values(&shapes, 1, |&shape, worker| play(shape, &tables, worker))?;
            for (class, value) in solved {
                let negative = tally.add(class, value, &mut valuer.arena)?;
                if is_needed {
                    table.insert(class.board.shape, [value, negative]);
                }
            }
            portions_done.count();
        }
        tally.end_size(&mut valuer.arena)?;
        tables.push(table);
    }
    Ok(())
}

/// A connected part of an option.
struct Part {
    size: usize,
    standard: Shape,
    is_transposed: bool,
}

fn play(shape: Shape, tables: &[Table], worker: &mut Worker<'_, Class>) -> Result<(), Limit> {
    let squares = shape.squares();
    let neighbours = squares.neighbours(Joined::BySides);
    // All the parts are listed before any is looked up, so that the reads from memory overlap.
    let (mut parts, mut options) = (Vec::with_capacity(64), Vec::with_capacity(32));
    for first in 0..squares.len() {
        for second in (neighbours.0[first] >> first << first).members() {
            let domino = Subset::single(first) | Subset::single(second);
            let start = parts.len();
            parts.extend(neighbours.parts(squares.all(), domino).map(|part| {
                let (standard, is_transposed) = squares.framed(part).standard();
                Part { size: part.count(), standard, is_transposed }
            }));
            let is_in_column = squares[first].1 == squares[second].1;
            let player = if is_in_column { Player::Left } else { Player::Right };
            options.push((player, start..parts.len()));
        }
    }
    let value = |part: &Part| tables[part.size][&part.standard][usize::from(part.is_transposed)];
    let values: Vec<GameId> = parts.iter().map(value).collect();
    for (player, parts) in options {
        worker.option(player, values[parts].iter().copied());
    }

    let symmetries = squares.framed(squares.all()).symmetries();
    let (count, is_own_negative) =
        symmetries.fold((0, false), |(count, any), it| (count + 1, any || it.transposes()));
    let board = Board { shape, pieces: Pieces::default() };
    worker.finish(Class::new(board, 8 / count, is_own_negative))
}
