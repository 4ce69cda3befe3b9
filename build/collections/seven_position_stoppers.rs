//! The stoppers that are new at seven positions.

use onside_census::Counter;
use onside_census::stoppers::{self, Named};

use super::Progress;
use super::writer::{Writer, row};

/// In the order of their names.
pub(super) struct SevenPositionStoppers(Vec<Named>);

impl SevenPositionStoppers {
    /// The stoppers of just so many positions, which is seven outside the tests.
    pub fn compute(positions: usize, progress: &(dyn Fn(Progress) + Sync)) -> Self {
        let stage = |stage| move |done, total| progress(Progress { stage, done, total });
        let mut new = stoppers::list(positions, &stage("listing the stoppers of seven positions"));
        new.retain(|stopper| stopper.positions() == positions);

        Self(stoppers::named(new, &stage("naming the stoppers of seven positions")))
    }

    pub fn write(
        self,
        writer: &Writer,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> rusqlite::Result<()> {
        let stage = "writing the stoppers of seven positions";
        let report = |done, total| progress(Progress { stage, done, total });
        let counter = Counter::new(self.0.len(), &report);
        let mut table = writer.table("seven_position_stoppers");
        for Named { name, example, longest_cycle } in self.0 {
            table.insert(row! { name, example: example.to_string(), longest_cycle })?;
            counter.count();
        }
        Ok(())
    }
}
