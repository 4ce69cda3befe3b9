//! Where the search changes its method. None of this affects a result, so the tests lower it to make
//! small boards take the paths of large ones.

use super::vector::LANES;
use crate::rules::nogo::part::Part;
use crate::rules::nogo::shape::ShapedPart;
use crate::rules::points::Points;

/// A search of rows with this many points in all is long enough to gain by evaluating larger pieces.
const LONG_ROWS: usize = 31;

#[derive(Debug, Clone, Copy)]
pub(in crate::rules::nogo) struct Thresholds {
    /// The most points in a piece that gives way to its value.
    pub evaluated: usize,
    /// The most points that are played out, if they form only rows and otherwise.
    pub played_in_rows: usize,
    pub played: usize,
    /// The fewest points at which every move is looked up first, unless they form only rows.
    pub looked_up: usize,
    /// The positions after which a playout gives up.
    pub positions_per_playout: u64,
    /// The steps after which a thread looks up from its work.
    pub steps_per_pause: u64,
    /// The steps after which the caller's thread calls for the others.
    pub steps_alone: u64,
    /// The fewest points in a turn at which threads keep apart.
    pub shared: usize,
}

impl Thresholds {
    pub const USUAL: Self = Self {
        // The sums of larger pieces cost more than they save.
        evaluated: 6,
        // Rows soon fall apart into pieces that recur, so naming them pays.
        played_in_rows: 10,
        played: LANES,
        // Below this, naming every move takes longer than the searches that it saves.
        looked_up: 21,
        // A playout cannot pause, and this is about ten milliseconds.
        positions_per_playout: 200_000,
        // A fraction of a millisecond.
        steps_per_pause: 1 << 15,
        // A few milliseconds, which is many times what it takes to start a thread.
        steps_alone: 500_000,
        shared: 17,
    };

    /// The thresholds for a search that starts from these pieces.
    pub(super) fn starting_from(self, pieces: &[ShapedPart]) -> Self {
        let is_long = pieces.iter().map(ShapedPart::size).sum::<usize>() >= LONG_ROWS;
        let is_long_rows =
            is_long && are_rows(&Vec::from_iter(pieces.iter().map(ShapedPart::part)));
        Self { evaluated: self.evaluated + usize::from(is_long_rows), ..self }
    }

    /// Whether every move in the sum of some parts is looked up before any is searched.
    pub(super) fn looks_up_moves(self, parts: &[Part]) -> bool {
        parts.iter().map(Part::size).sum::<usize>() >= self.looked_up || are_rows(parts)
    }

    /// Whether the sum of some parts is played out.
    pub(super) fn plays_out(self, parts: &[Part]) -> bool {
        let size: usize = parts.iter().map(Part::size).sum();
        size <= self.played_in_rows || size <= self.played && !are_rows(parts)
    }
}

/// Whether some parts have no more links than rows or rings of their size would.
fn are_rows(parts: &[Part]) -> bool {
    let links = parts.iter().flat_map(|part| part.0.left.links.iter().zip(&part.0.right.links));
    links.clone().map(|(left, right)| (left | right).count()).sum::<usize>() <= 2 * links.count()
}
