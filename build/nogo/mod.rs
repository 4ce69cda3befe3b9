//! The NoGo collections.

mod boards;
mod census;
mod packed;
mod parts;
pub(super) mod walls;

use onside_census::nogo::boards::Boards;
use onside_census::nogo::parts::Parts;
use onside_census::nogo::published::{self, CensusBoard};

pub(super) use self::packed::stored_parts;
use super::error::BuildError;
use super::writer::Writer;

/// The NoGo collections of a default build.
pub(super) struct Nogo {
    boards: Boards,
    parts: Parts,
    census: Vec<CensusBoard>,
}

impl Nogo {
    pub fn compute() -> Result<Self, BuildError> {
        let (boards, parts) = rayon::join(Boards::compute, Parts::compute);
        Ok(Self { boards: boards?, parts: parts?, census: published::census()? })
    }

    /// The writer is borrowed uniquely so that it can go to another thread.
    pub fn write(self, writer: &mut Writer) -> Result<(), BuildError> {
        boards::write(&self.boards, writer)?;
        parts::write(&self.parts, writer)?;
        census::write(&self.census, writer)?;
        super::packed::write(writer, &stored_parts(&writer.connection)?)
    }
}
