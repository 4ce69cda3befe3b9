//! The stoppers that are new at seven positions.

use onside_core::unstable::name_of_form;
use rayon::prelude::*;

use super::counter::Counter;
use super::sides::longest_cycle;
use super::writer::{Writer, row};
use super::{Progress, stoppers};
use crate::Region;

/// In the order of their names.
pub(super) struct SevenPositionStoppers(Vec<Entry>);

struct Entry {
    name: Box<str>,
    example: Region,
    longest_cycle: u32,
}

impl SevenPositionStoppers {
    /// The stoppers of just so many positions, which is seven outside the tests.
    pub fn compute(positions: usize, progress: &(dyn Fn(Progress) + Sync)) -> Self {
        let stage = |stage| move |done, total| progress(Progress { stage, done, total });
        let mut new = stoppers::list(positions, stage("listing the stoppers of seven positions"));
        new.retain(|stopper| stopper.positions() == positions);

        let counter = Counter::new(new.len(), stage("naming the stoppers of seven positions"));
        let entries = new.into_par_iter().map(|stopper| {
            let form = stopper.form();
            counter.count();
            Entry {
                name: name_of_form(&form).into(),
                example: stopper.region(),
                longest_cycle: longest_cycle(&form),
            }
        });
        let mut entries: Vec<Entry> = entries.collect();
        entries.par_sort_unstable_by(|a, b| a.name.cmp(&b.name));
        Self(entries)
    }

    pub fn write(self, writer: &Writer, progress: &dyn Fn(Progress)) -> rusqlite::Result<()> {
        let stage = "writing the stoppers of seven positions";
        let counter =
            Counter::new(self.0.len(), |done, total| progress(Progress { stage, done, total }));
        let mut table = writer.table("seven_position_stoppers");
        for Entry { name, example, longest_cycle } in self.0 {
            table.insert(row! { name, example: example.to_string(), longest_cycle })?;
            counter.count();
        }
        Ok(())
    }
}
