//! The NoGo collections.

mod boards;
mod census;
mod classes;
mod coupling;
mod lifts;
mod table;
mod values;

use super::error::BuildError;
use super::writer::Writer;

/// The NoGo collections of every build.
pub(super) struct Nogo {
    boards: boards::Boards,
    census: census::Census,
}

impl Nogo {
    pub fn compute() -> Result<Self, BuildError> {
        let boards = boards::Boards::compute();
        Ok(Self { boards: boards?, census: census::Census::compute()? })
    }

    /// The writer is borrowed uniquely so that it can go to another thread.
    pub fn write(self, writer: &mut Writer) -> rusqlite::Result<()> {
        self.boards.write(writer)?;
        self.census.write(writer)
    }
}
