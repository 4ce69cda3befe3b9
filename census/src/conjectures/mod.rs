//! The search for counterexamples to two conjectures about stoppers.

mod finite_sides;
mod stability;

use self::finite_sides::SumsWithoutStopperForm;
use self::stability::UnstableStoppers;
use super::Progress;
use super::error::BuildError;
use super::stoppers::Stopper;
use super::writer::Writer;

pub(super) struct Conjectures {
    sums: SumsWithoutStopperForm,
    unstable: UnstableStoppers,
}

impl Conjectures {
    /// Searches some stoppers. Each with a long cycle must have its negative among them.
    pub fn compute(
        stoppers: &[Stopper],
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Self, BuildError> {
        let stage = |stage| move |done, total| progress(Progress { stage, done, total });
        Ok(Self {
            sums: SumsWithoutStopperForm::search(stoppers, stage("adding stoppers in pairs"))?,
            unstable: UnstableStoppers::search(stoppers, stage("looking for unstable stoppers"))?,
        })
    }

    pub fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        self.sums.write(writer)?;
        self.unstable.write(writer)
    }
}
