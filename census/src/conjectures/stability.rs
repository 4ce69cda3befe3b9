//! *Stability* says that a stopper whose degree is idempotent has two equal varieties.

use rayon::prelude::*;

use crate::build::counter::Counter;
use crate::build::error::BuildError;
use crate::build::stoppers::Stopper;
use crate::build::writer::{Writer, row};
use crate::{Side, SideError, Stability};

pub(super) struct UnstableStoppers(Vec<Unstable>);

struct Unstable {
    stopper: Stopper,
    degree: Side,
    varieties: Stability,
}

impl UnstableStoppers {
    pub fn search(
        stoppers: &[Stopper],
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Self, BuildError> {
        let counter = Counter::new(stoppers.len(), progress);
        // A stopper and its negative share most of the work, which a thread remembers for a while.
        let mut stoppers = stoppers.to_vec();
        stoppers.par_sort_by_cached_key(|&stopper| stopper.min(stopper.negative()));
        let found = stoppers.into_par_iter().filter_map(|stopper| {
            counter.count();
            Unstable::of(stopper).transpose()
        });
        Ok(Self(found.collect::<Result<_, _>>()?))
    }

    pub fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let mut table = writer.table("unstable_stoppers");
        for Unstable { stopper, degree, varieties } in &self.0 {
            table.insert(row! {
                name: stopper.name(),
                positions: stopper.positions() as u32,
                example: stopper.region().to_string(),
                degree: degree.to_string(),
                upsum_variety: varieties.upsum_variety.to_string(),
                downsum_variety: varieties.downsum_variety.to_string(),
            })?;
        }
        Ok(())
    }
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
