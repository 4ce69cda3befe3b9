//! *Stability* says that a stopper whose degree is idempotent has two equal varieties.

use onside_core::{Side, SideError, Stability};
use rayon::prelude::*;

use crate::stoppers::Stopper;
use crate::{Counter, OnProgress};

/// A stopper whose degree is idempotent, and whose varieties differ.
pub struct Unstable {
    /// The stopper.
    pub stopper: Stopper,
    /// Its degree.
    pub degree: Side,
    /// Its two varieties.
    pub varieties: Stability,
}

/// The unstable ones among some stoppers, in a fixed order.
pub fn unstable_stoppers(
    stoppers: &[Stopper],
    progress: OnProgress<'_>,
) -> Result<Vec<Unstable>, SideError> {
    let counter = Counter::new(stoppers.len(), progress);
    // A stopper and its negative share most of the work, which a thread remembers for a while.
    let mut stoppers = stoppers.to_vec();
    stoppers.par_sort_by_cached_key(|&stopper| stopper.min(stopper.negative()));
    let found = stoppers.into_par_iter().filter_map(|stopper| {
        counter.count();
        Unstable::of(stopper).transpose()
    });
    found.collect()
}

impl Unstable {
    fn of(stopper: Stopper) -> Result<Option<Self>, SideError> {
        let side = stopper.side();
        match side.stability()? {
            Some(varieties) if !varieties.is_stable() => {
                Ok(Some(Self { stopper, degree: side.degree()?, varieties }))
            }
            _ => Ok(None),
        }
    }
}
