//! Every small position of five rulesets, with its value.
//!
//! A position is a `board`: a `shape`, from the `listing` of all shapes, with pieces on it. Each ruleset
//! gives the options of one position of each class to the `valuer`, size by size, and the `tally` counts
//! the results. Apart from those of Backsliding Toads and Frogs, the rules here share no code with the ones
//! that the notation plays by.

mod amazons;
mod backsliding;
mod board;
mod clobber;
mod domineering;
mod listing;
mod measures;
mod shape;
mod tally;
#[cfg(test)]
mod tests;
mod toads_and_frogs;
mod valuer;
mod with_pieces;

use std::hash::Hash;

use indexmap::IndexSet;
use onside_core::{Dyadic, Limit};
use rustc_hash::FxBuildHasher;

pub use self::board::Board;
pub use self::measures::{Kind, Measures, ShortMeasures, Weight};
pub use self::tally::{Class, Size};
use self::tally::{Tally, Values};
use self::valuer::Valuer;
use crate::OnProgress;

/// A ruleset that has a census.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ruleset {
    /// A position of size n is n empty squares, joined by their sides.
    Domineering,
    /// It is n stones, joined by their sides.
    Clobber,
    /// It is n unburnt squares, joined by sides or corners, with one amazon of each player.
    Amazons,
    /// It is any strip of n squares.
    ToadsAndFrogs,
    /// The same.
    BackslidingToadsAndFrogs,
}

impl Ruleset {
    /// Its name in the notation.
    pub fn name(self) -> &'static str {
        match self {
            Self::Domineering => "domineering",
            Self::Clobber => "clobber",
            Self::Amazons => "amazons",
            Self::ToadsAndFrogs => "toads_and_frogs",
            Self::BackslidingToadsAndFrogs => "backsliding_toads_and_frogs",
        }
    }

    /// Puts the rows of a board, as the notation prints them, in place of what `text` holds.
    pub fn write(self, board: Board, text: &mut Vec<u8>) {
        let letters = match self {
            Self::Domineering | Self::Amazons => b"#.xo",
            Self::Clobber => b"..xo",
            Self::ToadsAndFrogs | Self::BackslidingToadsAndFrogs => b"..tf",
        };
        board.write(*letters, text);
    }

    /// The same, as a new text.
    pub fn rows(self, board: Board) -> String {
        let mut text = Vec::new();
        self.write(board, &mut text);
        String::from_utf8(text).expect("the letters are ASCII")
    }

    /// A board on which the players have changed places, and which so has the negative value.
    pub fn exchanged(self, board: Board) -> Board {
        match self {
            Self::Domineering => Board { shape: board.shape.transposed(), ..board },
            Self::Clobber | Self::Amazons => Board { pieces: board.pieces.swapped(), ..board },
            Self::ToadsAndFrogs | Self::BackslidingToadsAndFrogs => {
                Board { pieces: board.pieces.opposite(board.shape.width()), ..board }
            }
        }
    }
}

/// How far a census goes.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    /// Every class is kept up to this size.
    pub kept: usize,
    /// The positions are counted up to this one. Of the sizes between, it keeps only the classes that are
    /// hot, and the smallest for each new temperature and each new value of a [`Kind`] other than a number.
    pub counted: usize,
    /// The least temperature that is hot.
    pub hot: Dyadic,
}

/// A value's place in [`Census::values`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place(u32);

impl Place {
    /// The place as an index.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a census finds.
pub struct Census {
    /// Each size, from 1.
    pub sizes: Vec<Size<Place>>,
    /// The values of the classes that are kept and their negatives. Those of smaller sizes come first.
    pub values: Vec<Measures>,
    /// The negative of each.
    pub negatives: Vec<Place>,
}

/// Solves every position of a ruleset, as far as `extent` says. Only Domineering reports its progress.
///
/// # Panics
///
/// If the positions are too large for their bits: past 18 squares in Domineering, 10 in Amazons, or 16 in
/// the others.
pub fn census(ruleset: Ruleset, extent: Extent, progress: OnProgress<'_>) -> Result<Census, Limit> {
    let room = match ruleset {
        Ruleset::Domineering => shape::MAX_SQUARES,
        Ruleset::Amazons => 10,
        _ => 16,
    };
    assert!(extent.counted <= room, "{ruleset:?} has room for {room} squares");
    let (largest, mut tally, mut valuer) = (extent.counted, Tally::new(extent), Valuer::new());
    match ruleset {
        Ruleset::Domineering => domineering::solve(largest, &mut valuer, &mut tally, progress)?,
        Ruleset::Clobber => {
            with_pieces::solve::<clobber::Clobber>(largest, &mut valuer, &mut tally)?
        }
        Ruleset::Amazons => {
            with_pieces::solve::<amazons::Amazons>(largest, &mut valuer, &mut tally)?
        }
        Ruleset::ToadsAndFrogs => toads_and_frogs::solve(largest, &mut valuer, &mut tally)?,
        Ruleset::BackslidingToadsAndFrogs => {
            let mut tally = Tally::new(extent);
            let mut met = backsliding::solve(largest, &mut tally)?;
            let measure = |met: &mut backsliding::Met, places: &[usize]| {
                places.iter().map(|&place| measures::of_value(&met[place])).collect()
            };
            return measured(tally.sizes, &mut met, measure);
        }
    }
    measured(tally.sizes, &mut valuer.arena, measures::of_games)
}

/// Gives each value that is kept its place and its measures.
fn measured<V: Copy + Eq + Hash, S: Values<V>>(
    sizes: Vec<Size<V>>,
    store: &mut S,
    measure: impl FnOnce(&mut S, &[V]) -> Result<Vec<Measures>, Limit>,
) -> Result<Census, Limit> {
    let mut kept = IndexSet::with_hasher(FxBuildHasher);
    for &(_, value) in sizes.iter().flat_map(|size| &size.smallest) {
        kept.extend([value, store.facts(value)?.negative]);
    }
    let place = |value: V| Place(kept.get_index_of(&value).expect("it is kept") as u32);
    let negatives = kept.iter().map(|&value| Ok(place(store.facts(value)?.negative)));
    Ok(Census {
        negatives: negatives.collect::<Result<_, Limit>>()?,
        values: measure(store, &Vec::from_iter(kept.iter().copied()))?,
        sizes: sizes.into_iter().map(|size| size.map(place)).collect(),
    })
}
