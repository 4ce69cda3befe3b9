//! The NoGo collections.

mod boards;
mod census;
mod classes;
mod coupling;
mod packed;
mod parts;
mod random;
mod spelling;
mod table;
mod values;
mod walls;

pub(super) use self::packed::stored_parts;
pub(super) use self::parts::recomputed as recomputed_part;
pub(super) use self::walls::Walls;
use super::error::BuildError;
use super::writer::Writer;

/// The NoGo collections of a default build.
pub(super) struct Nogo {
    boards: boards::Boards,
    parts: parts::Parts,
    census: census::Census,
}

impl Nogo {
    pub fn compute() -> Result<Self, BuildError> {
        let (boards, parts) = rayon::join(boards::Boards::compute, parts::Parts::compute);
        Ok(Self { boards: boards?, parts: parts?, census: census::Census::compute()? })
    }

    /// The writer is borrowed uniquely so that it can go to another thread.
    pub fn write(self, writer: &mut Writer) -> Result<(), BuildError> {
        self.boards.write(writer)?;
        self.parts.write(writer)?;
        self.census.write(writer)?;
        super::packed::write(writer, &stored_parts(&writer.connection)?)
    }
}
