//! Many upsums of stoppers at once, on all cores.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::{Side, SideError};

/// Sides in the order of meeting, each once.
pub(super) type Distinct = IndexSet<Side, FxBuildHasher>;

/// The place of the upsum of each pair of places. Sums that are new join the sides, in the order of
/// the pairs.
pub(super) fn upsums(
    sides: &mut Distinct,
    pairs: &[(usize, usize)],
) -> Result<Vec<usize>, SideError> {
    let totals: Vec<Side> =
        pairs.par_iter().map(|&(a, b)| sides[a].upsum(&sides[b])).collect::<Result<_, _>>()?;
    Ok(totals.into_iter().map(|total| sides.insert_full(total).0).collect())
}
