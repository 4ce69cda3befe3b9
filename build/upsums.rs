//! Many upsums of stoppers at once, on all cores.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::internal::prelude::*;
use crate::internal::{Budget, Store};
use crate::{Limit, Side};

/// Sides in the order of meeting, each once.
pub(super) type Distinct = IndexSet<Side, FxBuildHasher>;

/// The place of the upsum of each pair of places. Sums that are new join the sides, in the order of
/// the pairs.
pub(super) fn upsums(sides: &mut Distinct, pairs: &[(usize, usize)]) -> Result<Vec<usize>, Limit> {
    let shares = pairs.par_chunks(pairs.len().div_ceil(rayon::current_num_threads()).max(1));
    let shares: Vec<Share> =
        shares.map(|pairs| Share::new(sides, pairs)).collect::<Result<_, _>>()?;
    let mut places = Vec::with_capacity(pairs.len());
    for Share { totals, of_pairs } in shares {
        let joined: Vec<usize> =
            totals.into_iter().map(|total| sides.insert_full(total).0).collect();
        places.extend(of_pairs.into_iter().map(|total| joined[total]));
    }
    Ok(places)
}

/// One thread's pairs. They are worked out in one store, since their sums have much in common.
struct Share {
    totals: Vec<Side>,
    /// For each pair, a place in `totals`.
    of_pairs: Vec<usize>,
}

impl Share {
    fn new(sides: &Distinct, pairs: &[(usize, usize)]) -> Result<Self, Limit> {
        let store = &mut Store::new(Budget::unlimited());
        let onsides: Vec<_> =
            sides.iter().map(|side| side.to_onside(store)).collect::<Result<_, _>>()?;
        let (mut met, mut of_pairs) = (IndexSet::with_hasher(FxBuildHasher), Vec::new());
        for &(a, b) in pairs {
            of_pairs.push(met.insert_full(store.sum(onsides[a], onsides[b])?).0);
        }
        let totals = met.into_iter().map(|total| Side::of_onside(store, total));
        Ok(Self { totals: totals.collect::<Result<_, _>>()?, of_pairs })
    }
}
