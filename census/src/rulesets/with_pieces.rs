//! Games in which pieces stand on a shape, and each move takes one square from it.
//!
//! How a shape falls apart without a square does not depend on the pieces, so it is found once for each
//! shape. The values on a shape are an array, with a place for each way to put the pieces on it.

use onside_core::unstable::{GameId, Points};
use onside_core::{Limit, Player};
use rustc_hash::FxHashMap;

use super::board::{Board, Pieces};
use super::listing;
use super::shape::{Joined, Neighbours, Renumbering, Shape, Squares, Subset};
use super::tally::{Class, Tally};
use super::valuer::{Valuer, Worker};

/// The rules of such a game. They treat the players, and all turns and reflections, alike.
pub(super) trait Rules {
    const JOINED: Joined;

    /// Every way to put pieces on a shape of so many squares, in the order of [`Rules::place`].
    fn arrangements(size: usize) -> Vec<Pieces>;

    fn place(pieces: Pieces, size: usize) -> usize;

    /// Whether an arrangement is a position of the census, and not just a part of an option.
    fn is_position(pieces: Pieces) -> bool;

    /// Visits each of a player's moves, as the place of the square that goes and the pieces afterwards.
    fn moves(ground: &Ground, pieces: Pieces, player: Player, visit: impl FnMut(usize, Pieces));
}

/// The squares of a shape, and their neighbours.
pub(super) struct Ground {
    pub squares: Squares,
    pub neighbours: Neighbours,
}

/// The values of all the arrangements on each standard shape.
type Table = FxHashMap<Shape, Box<[GameId]>>;

pub(super) fn solve<R: Rules>(
    largest: usize,
    valuer: &mut Valuer,
    tally: &mut Tally<GameId>,
) -> Result<(), Limit> {
    let mut table = Table::default();
    for size in 1..=largest {
        let shapes: Vec<Shape> = listing::portions(size, R::JOINED).flatten().collect();
        let arrangements = R::arrangements(size);
        let solved = valuer.values(&shapes, arrangements.len() / 2, |&shape, worker| {
            play::<R>(shape, &arrangements, &table, worker)
        })?;
        for of_shape in solved.chunk_by(|(a, _), (b, _)| a.board.shape == b.board.shape) {
            let shape = of_shape[0].0.board.shape;
            let (symmetries, mut values) =
                (symmetries(shape), vec![GameId::ZERO; arrangements.len()]);
            for &(class, value) in of_shape {
                let negative = match R::is_position(class.board.pieces) {
                    true => tally.add(class, value, &mut valuer.arena)?,
                    false => valuer.arena.negative(value)?,
                };
                for image in symmetries.iter().map(|it| class.board.pieces.renumbered(it)) {
                    values[R::place(image, size)] = value;
                    values[R::place(image.swapped(), size)] = negative;
                }
            }
            table.insert(shape, values.into());
        }
        tally.end_size(&mut valuer.arena)?;
    }
    Ok(())
}

/// What each symmetry of a standard shape does to its squares.
fn symmetries(shape: Shape) -> Vec<Renumbering> {
    let squares = shape.squares();
    let framed = squares.framed(squares.all());
    framed.symmetries().map(|symmetry| framed.image(symmetry).1).collect()
}

/// The class of an arrangement, if it is the least member that is on the standard shape.
fn class_led_by(board: Board, symmetries: &[Renumbering]) -> Option<Class> {
    let (mut fixing, mut is_own_negative) = (0, false);
    for image in symmetries.iter().map(|symmetry| board.pieces.renumbered(symmetry)) {
        if image.min(image.swapped()) < board.pieces {
            return None;
        }
        fixing += u8::from(image == board.pieces);
        is_own_negative |= image.swapped() == board.pieces;
    }
    Some(Class::new(board, if is_own_negative { 8 } else { 16 } / fixing, is_own_negative))
}

/// A connected part of a shape that has lost a square.
struct Part<'a> {
    size: usize,
    renumbering: Renumbering,
    values: &'a [GameId],
}

fn play<R: Rules>(
    shape: Shape,
    arrangements: &[Pieces],
    table: &Table,
    worker: &mut Worker<'_, Class>,
) -> Result<(), Limit> {
    let squares = shape.squares();
    let ground = Ground { squares, neighbours: squares.neighbours(R::JOINED) };
    let part = |subset: Subset| {
        let framed = squares.framed(subset);
        let (standard, renumbering) =
            framed.image(framed.symmetries().next().expect("there is one"));
        Part { size: subset.count(), renumbering, values: &table[&standard] }
    };
    let without = |place| ground.neighbours.parts(squares.all(), Subset::single(place));
    let parts_without: Vec<Vec<Part<'_>>> =
        (0..squares.len()).map(|place| without(place).map(part).collect()).collect();

    let symmetries = symmetries(shape);
    for &pieces in arrangements {
        let Some(class) = class_led_by(Board { shape, pieces }, &symmetries) else { continue };
        for player in Player::BOTH {
            R::moves(&ground, pieces, player, |gone, after| {
                let value = |part: &Part<'_>| {
                    part.values[R::place(after.renumbered(&part.renumbering), part.size)]
                };
                worker.option(player, parts_without[gone].iter().map(value));
            });
        }
        worker.finish(class)?;
    }
    Ok(())
}
