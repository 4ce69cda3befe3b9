//! The order of many small regions.

use onside_core::Region;
use onside_core::unstable::{Comparisons, LANES, Moves, moves_of_region};
use rayon::prelude::*;

/// The most positions that a region may have.
const POSITIONS: usize = 5;

/// For each region, whether its onside is at least that of each. None may have more than five positions.
pub fn at_least(regions: &[Region]) -> Vec<Vec<bool>> {
    let forms: Vec<Moves> = regions.iter().copied().map(moves_of_region::<POSITIONS>).collect();
    let at_least_each = |&upper: &Moves| {
        let answers = forms.chunks(LANES).flat_map(|lowers| {
            let mut comparisons = Comparisons::default();
            lowers.iter().for_each(|&lower| comparisons.ask(upper, lower));
            comparisons.answer::<POSITIONS>().into_iter().take(lowers.len())
        });
        answers.collect()
    };
    forms.par_iter().map(at_least_each).collect()
}
