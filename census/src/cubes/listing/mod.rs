//! Listing the onsides of each size, without counting their regions.
//!
//! A position may be replaced by any game with the same onside, so graphs are built from the bottom
//! up. A *stock* is a graph that stands for all those with the same set of onsides, its *values*. A
//! *block* is a strongly connected set of new positions, with moves among themselves and into a
//! stock. Every graph is a stack of blocks. `docs/method.md` has the argument.

mod blocks;
#[cfg(test)]
mod tests;
mod values;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use self::blocks::{Blocks, Purpose};
use self::values::{Onsides, ValueSet};
use super::progress::part;
use super::sweep::{Arrangement, sweep};
use crate::{Region, Side};

/// About this share of the time goes on the sweep, and the rest on naming sides.
const SWEEPING: f64 = 0.7;

/// A thread names the sides of this many graphs at a time.
const AT_ONCE: usize = 512;

/// Each onside, and a region that has it with the fewest positions and then the fewest moves.
pub(crate) type Examples = FxHashMap<Side, Region>;

/// Every onside of up to `N` positions. `progress` is told the steps done and in all.
pub(crate) fn onsides<const N: usize>(progress: impl Fn(usize, usize) + Sync) -> Examples {
    const { assert!(1 <= N && N <= 7, "a listing keeps stocks of up to six positions") };
    let mut listing = Listing::with_stocks_up_to(N - 1);
    listing.stack::<N>(Purpose::NewSides, progress);
    listing.values.into_examples()
}

/// The stocks and the onsides, to some size.
struct Listing {
    /// By their number of positions.
    stocks: Vec<Vec<Arrangement>>,
    stocked: FxHashSet<ValueSet>,
    values: Onsides,
}

impl Listing {
    fn with_stocks_up_to(positions: usize) -> Self {
        let stocks = vec![vec![Arrangement::default()]];
        let mut listing =
            Self { stocks, stocked: FxHashSet::default(), values: Onsides::default() };
        let sizes = [
            Self::add_stocks::<1>,
            Self::add_stocks::<2>,
            Self::add_stocks::<3>,
            Self::add_stocks::<4>,
            Self::add_stocks::<5>,
            Self::add_stocks::<6>,
        ];
        sizes[..positions].iter().for_each(|add_stocks| add_stocks(&mut listing));
        listing
    }

    /// Adds a stock of `N` positions, with the fewest moves, for each new set of values.
    fn add_stocks<const N: usize>(&mut self) {
        let mut graphs = self.stack::<N>(Purpose::Stocks, |_, _| ());
        graphs.sort_unstable_by_key(|&(graph, _)| (graph.left.len() + graph.right.len(), graph));
        let is_new = |(graph, values)| self.stocked.insert(values).then_some(graph);
        let stocks = graphs.into_iter().filter_map(is_new).collect();
        self.stocks.push(stocks);
    }

    /// Puts blocks on every stock to make `N` positions, and notes the onsides that they have. Gives
    /// each graph with its values, or only its block's if no stocks are wanted.
    fn stack<const N: usize>(
        &mut self,
        purpose: Purpose,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Vec<(Arrangement, ValueSet)> {
        let rules = &Blocks::<N>::new(purpose);
        // Only a block of one position goes on the empty stock.
        let sizes = usize::from(N > 1)..N;
        let roots = sizes
            .flat_map(|size| self.stocks[size].iter().map(move |&stock| rules.root(stock, size)));
        let mut graphs = sweep(rules, roots.collect(), part(&progress, 0.0..SWEEPING));
        // Graphs on one stock share most of the work of naming.
        graphs.par_sort_unstable_by_key(|&(graph, size)| (blocks::stock_of(graph, size), graph));

        let (naming, named) = (part(&progress, SWEEPING..1.0), AtomicUsize::new(0));
        let name = |some: &[(Arrangement, usize)]| {
            let found = Onsides::of_graphs::<N>(some.iter().map(|&(graph, size)| match purpose {
                Purpose::Stocks => (graph, 0..N),
                Purpose::NewSides => (graph, size..N),
            }));
            let named = named.fetch_add(some.len(), Ordering::Relaxed) + some.len();
            naming(named as f64 / graphs.len() as f64);
            found
        };
        let found: Vec<_> = graphs.par_chunks(AT_ONCE).map(name).collect();
        let sets = found.into_iter().flat_map(|(values, sets)| self.values.merge(values, sets));
        graphs.iter().map(|&(graph, _)| graph).zip(sets).collect()
    }
}
