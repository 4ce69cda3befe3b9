//! Listing the canonical stoppers directly, as a second count of the sides.
//!
//! A *closed set* is a canonical graph with no start: a stopper with no dominated or reversible
//! option, and no two positions equal. Each is a strongly connected *top* on a smaller one, and the
//! canonical stoppers are the positions that reach all of one. `docs/method.md` has the argument.
//!
//! This is a check on [`cubes`](crate::cubes), so it must use nothing of that, nor the library's comparison.

mod exits;
mod graph;
mod named;
mod order;
#[cfg(test)]
mod tests;
mod tops;

use onside_core::unstable::{Form, name_of_form, side_of_canonical_region};
use rayon::prelude::*;

use self::exits::Base;
use self::graph::{SmallGraph, first};
pub use self::named::{Named, named};
use self::tops::tops;
use crate::{Counter, OnProgress, QUIET};
use onside_core::{Player, Region, Side};

/// A stopper in canonical form, numbered by its shape but for the start, which is position 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stopper(SmallGraph);

impl Stopper {
    /// The number of its positions.
    pub fn positions(self) -> usize {
        self.0.len
    }

    /// The same game with the players exchanged.
    pub fn negative(self) -> Self {
        let mirrored = SmallGraph { options: self.0.options.swapped(), ..self.0 };
        let start = mirrored.ranks()[0].trailing_zeros() as usize;
        Self(mirrored.numbered_by_shape().started_at(start))
    }

    /// Its graph, as a region.
    pub fn region(self) -> Region {
        self.0.region()
    }

    /// Its graph, with numbers as its leaves.
    pub fn form(self) -> Form {
        Form::of_graph(&self.0.graph())
    }

    /// Its printed name.
    pub fn name(self) -> String {
        name_of_form(&self.form())
    }

    /// The side that it is.
    pub fn side(self) -> Side {
        side_of_canonical_region(self.region())
    }

    /// Whether it has no cycle longer than a pass.
    pub fn is_plumtree(self) -> bool {
        self.0.long_cycles().loopy_positions() == 0
    }

    /// Whether the player can pass at some position.
    pub fn has_pass(self, player: Player) -> bool {
        self.0.has_pass(player)
    }

    /// Whether the players can take turns for ever on its long cycles, if one of them may also pass.
    pub fn alternates_beside_pass(self, passer: Player) -> bool {
        let mut cycles = self.0.long_cycles();
        (0..cycles.len).for_each(|at| cycles.options[passer][at] |= 1 << at);
        !cycles.is_stopper()
    }
}

/// Every canonical stopper of up to `most` positions, by size and then in a fixed order.
pub fn list(most: usize, progress: OnProgress<'_>) -> Vec<Stopper> {
    let smaller = closed_sets(most - 1);
    let largest = stack(&smaller, Wanted::Stoppers, progress);
    let rooted = |set: SmallGraph| set.roots().map(move |root| Stopper(set.started_at(root)));
    smaller.into_iter().flatten().chain(largest).flat_map(rooted).collect()
}

/// The closed sets of each size, from none to `most` positions.
fn closed_sets(most: usize) -> Vec<Vec<SmallGraph>> {
    let mut sets = vec![vec![SmallGraph::default()]];
    while sets.len() <= most {
        sets.push(stack(&sets, Wanted::ClosedSets, QUIET));
    }
    sets
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    ClosedSets,
    /// Only the closed sets whose top reaches all of them.
    Stoppers,
}

/// The closed sets of the next size, in order, from those of each smaller one.
fn stack(smaller: &[Vec<SmallGraph>], wanted: Wanted, progress: OnProgress<'_>) -> Vec<SmallGraph> {
    let len = smaller.len();
    // Only a top of one position stands on the empty set.
    let least = usize::from(len > 1);
    let counter = Counter::new(smaller[least..].iter().map(Vec::len).sum(), progress);
    let mut found = Vec::new();
    for (size, bases) in smaller.iter().enumerate().skip(least) {
        let tops = tops(len - size);
        let to_reach = if wanted == Wanted::Stoppers { first(size) } else { 0 };
        found.par_extend(bases.par_iter().flat_map_iter(|&base| {
            let (base, mut found) = (Base::new(base), Vec::new());
            tops.iter().for_each(|top| base.put(top, to_reach, &mut found));
            counter.count();
            found
        }));
    }
    found.par_sort_unstable();
    found.dedup();
    found
}
