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

use onside_core::{Region, Side};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use self::blocks::{Blocks, Purpose, StockSize};
use self::values::{Onsides, ValueSet};
use super::sweep::{Arrangement, sweep};
use crate::progress::part;
use crate::{OnProgress, QUIET};

/// About this share of the time goes on the sweep, and the rest on naming sides.
const SWEEPING: f64 = 0.7;

/// A thread names the sides of this many graphs at a time.
const AT_ONCE: usize = 512;

/// Each onside, and a region that has it with the fewest positions and then the fewest moves.
pub type Examples = FxHashMap<Side, Region>;

/// Every onside of up to so many positions.
///
/// # Panics
///
/// Unless `positions` is from 1 to 6.
pub fn onsides(positions: usize, progress: OnProgress<'_>) -> Examples {
    let mut listing = Listing::with_stocks_up_to(positions - 1);
    listing.stack(Purpose::NewSides, progress);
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
        (0..positions).for_each(|_| listing.add_stocks());
        listing
    }

    /// Adds a stock of the next size, with the fewest moves, for each new set of values.
    fn add_stocks(&mut self) {
        let mut graphs = self.stack(Purpose::Stocks, QUIET);
        graphs.sort_unstable_by_key(|&(graph, _)| (graph.left.len() + graph.right.len(), graph));
        let is_new = |(graph, values)| self.stocked.insert(values).then_some(graph);
        let stocks = graphs.into_iter().filter_map(is_new).collect();
        self.stocks.push(stocks);
    }

    /// Puts blocks on every stock to make graphs of the next size, and notes the onsides that they
    /// have. Gives each graph with its values, or only its block's if no stocks are wanted.
    fn stack(
        &mut self,
        purpose: Purpose,
        progress: OnProgress<'_>,
    ) -> Vec<(Arrangement, ValueSet)> {
        let positions = self.stocks.len();
        let sizes = [swept::<1>, swept::<2>, swept::<3>, swept::<4>, swept::<5>, swept::<6>];
        let mut graphs =
            sizes[positions - 1](&self.stocks, purpose, &part(progress, 0.0..SWEEPING));
        // Graphs on one stock share most of the work of naming.
        graphs.par_sort_unstable_by_key(|&(graph, size)| (blocks::stock_of(graph, size), graph));

        let (naming, named) = (part(progress, SWEEPING..1.0), AtomicUsize::new(0));
        let name = |some: &[(Arrangement, usize)]| {
            let found = Onsides::of_graphs(
                some.iter().map(|&(graph, size)| match purpose {
                    Purpose::Stocks => (graph, 0..positions),
                    Purpose::NewSides => (graph, size..positions),
                }),
                positions,
            );
            let named = named.fetch_add(some.len(), Ordering::Relaxed) + some.len();
            naming(named as f64 / graphs.len() as f64);
            found
        };
        let found: Vec<_> = graphs.par_chunks(AT_ONCE).map(name).collect();
        let sets = found.into_iter().flat_map(|(values, sets)| self.values.merge(values, sets));
        graphs.iter().map(|&(graph, _)| graph).zip(sets).collect()
    }
}

/// The graphs of `N` positions that are a block on one of the `stocks`, and in which every move matters.
fn swept<const N: usize>(
    stocks: &[Vec<Arrangement>],
    purpose: Purpose,
    progress: &(dyn Fn(f64) + Sync),
) -> Vec<(Arrangement, StockSize)> {
    let rules = &Blocks::<N>::new(purpose);
    // Only a block of one position goes on the empty stock.
    let sizes = usize::from(N > 1)..N;
    let roots =
        sizes.flat_map(|size| stocks[size].iter().map(move |&stock| rules.root(stock, size)));
    sweep(rules, roots.collect(), progress)
}
