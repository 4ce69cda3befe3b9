//! Toads and Frogs. A move keeps the length of a strip, but leaves fewer steps to go.
//!
//! So the strips of one length are solved in the order of those steps. Their values are an array, in which
//! a strip's place is the strip read as a number in base three.

use onside_core::Limit;
use onside_core::Player::{self, Left, Right};
use onside_core::unstable::{GameId, Points};

use super::board::{Board, Pieces};
use super::shape::{Shape, Subset};
use super::tally::{Class, Tally};
use super::valuer::Valuer;

/// One strip of each class of a length. The other member, if there is one, has the players exchanged.
pub(super) fn classes(length: usize) -> Vec<Class> {
    let mut classes = Vec::new();
    for toads in 0..1 << length {
        let free: Subset = ((1 << length) - 1) ^ toads;
        let lesser_subset = |&frogs: &Subset| Some(frogs.checked_sub(1)? & free);
        for frogs in std::iter::successors(Some(free), lesser_subset) {
            let pieces = Pieces::new(Left, toads, frogs);
            let (board, opposite) =
                (Board { shape: Shape::strip(length), pieces }, pieces.opposite(length));
            if pieces <= opposite {
                classes.push(Class::new(
                    board,
                    1 + u8::from(pieces < opposite),
                    pieces == opposite,
                ));
            }
        }
    }
    classes
}

pub(super) fn solve(
    longest: usize,
    valuer: &mut Valuer,
    tally: &mut Tally<GameId>,
) -> Result<(), Limit> {
    let in_base_three = |set: Subset| set.members().map(|at| 3_usize.pow(at as u32)).sum();
    let in_base_three: Vec<usize> = (0..1 << longest).map(in_base_three).collect();
    let place = |pieces: Pieces| {
        in_base_three[pieces.of(Left) as usize] + 2 * in_base_three[pieces.of(Right) as usize]
    };
    for length in 1..=longest {
        let mut values = vec![GameId::ZERO; 3_usize.pow(length as u32)];
        let mut by_steps = vec![Vec::new(); length * length];
        for class in classes(length) {
            by_steps[steps_to_go(class.board.pieces, length)].push(class);
        }
        for classes in by_steps {
            let solved = valuer.values(&classes, 1, |&class, worker| {
                for (player, option) in options(class.board.pieces, length) {
                    worker.option(player, std::iter::once(values[place(option)]));
                }
                worker.finish(class)
            })?;
            for (class, value) in solved {
                let negative = tally.add(class, value, &mut valuer.arena)?;
                values[place(class.board.pieces)] = value;
                values[place(class.board.pieces.opposite(length))] = negative;
            }
        }
        tally.end_size(&mut valuer.arena)?;
    }
    Ok(())
}

/// The number of squares that lie ahead of a piece, added over all the pieces.
fn steps_to_go(pieces: Pieces, length: usize) -> usize {
    let of_toads = pieces.of(Left).members().map(|at| length - 1 - at);
    of_toads.chain(pieces.of(Right).members()).sum()
}

/// The options of both players.
fn options(pieces: Pieces, length: usize) -> impl Iterator<Item = (Player, Pieces)> {
    let empty = ((1 << length) - 1) ^ pieces.of(Left) ^ pieces.of(Right);
    [Left, Right].into_iter().flat_map(move |player| {
        let (own, others) = (pieces.of(player), pieces.of(player.opponent()));
        let ahead = move |square: Subset| if player == Left { square << 1 } else { square >> 1 };
        own.members().map(Subset::single).filter_map(move |from| {
            let to = (ahead(from) | ahead(ahead(from) & others)) & empty;
            (to != 0).then(|| (player, Pieces::new(player, own ^ from ^ to, others)))
        })
    })
}
