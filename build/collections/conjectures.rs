//! Counterexamples to two conjectures about stoppers.

use onside_census::conjectures::{Unstable, sums_without_stopper_form, unstable_stoppers};
use onside_census::stoppers::Stopper;

use super::Progress;
use super::error::BuildError;
use super::writer::{Writer, row};

pub(super) fn search_and_write(
    stoppers: &[Stopper],
    writer: &Writer,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<(), BuildError> {
    let stage = |stage| move |done, total| progress(Progress { stage, done, total });
    let sums = sums_without_stopper_form(stoppers, &stage("adding stoppers in pairs"))?;
    let unstable = unstable_stoppers(stoppers, &stage("looking for unstable stoppers"))?;
    let mut table = writer.table("sums_without_stopper_form");
    for ([a, b], which) in sums {
        table.insert(row! { a, b, side: which.as_str() })?;
    }
    let mut table = writer.table("unstable_stoppers");
    for Unstable { stopper, degree, varieties } in unstable {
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
