//! Lookups of the stoppers that are new at seven positions.

use serde::Serialize;

use super::database::Database;
use super::error::Error;
use crate::{Region, Side};

/// A row of `seven_position_stoppers`: a stopper whose canonical form has seven positions.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SevenPositionStopper {
    /// Its printed name.
    pub name: String,
    /// Its canonical form, as a region.
    pub example: Region,
    /// The most moves in a simple cycle of that form: 0 if it is finite, and 1 for a pass.
    pub longest_cycle: u32,
}

impl Database {
    /// What is stored of a stopper that is new at seven positions.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if the side needs fewer positions or more, or has no stopper form, or if
    /// the file was built without `seven_position_stoppers`. [`Error::Corrupt`].
    pub fn seven_position_stopper(&self, side: &Side) -> Result<SevenPositionStopper, Error> {
        let name = side.to_string();
        if !self.holds("seven_position_stoppers")? {
            return Err(Error::not_built(
                format!("{name}: seven positions are not in this build"),
                "seven_position_stoppers",
            ));
        }
        let sql = "SELECT example, longest_cycle FROM seven_position_stoppers WHERE name = ?";
        let record = self.row(sql, &[&name], |row| {
            let example = row.parsed(0, |label| label.parse().ok())?;
            Ok(SevenPositionStopper { name: name.clone(), example, longest_cycle: row.get(1)? })
        })?;
        record.ok_or_else(|| {
            Error::not_covered(format!("{name} as a stopper new at seven positions"))
        })
    }
}
