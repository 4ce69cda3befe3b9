//! Reading a database: opening it, typed lookups, the packed index and guarded SQL.

mod algebra;
mod database;
mod embedded;
mod error;
pub(crate) mod file;
#[cfg_attr(not(feature = "build"), expect(dead_code, reason = "only `unstable` makes one"))]
pub(crate) mod hosted;
pub(crate) mod index;
mod lookups;
pub(crate) mod memory;
mod nogo;
pub(crate) mod packing;
mod pool;
mod records;
mod row;
pub(crate) mod rulesets;
mod seven;
mod six;
pub(crate) mod snapshot;
pub(crate) mod sql;

pub use algebra::TotalId;
pub use database::Database;
pub use error::{Error, Uncovered};
pub use file::FORMAT_VERSION;
pub use index::SideId;
pub use records::{GameRecord, PairCount, RegionRecord, SideRecord, SideSum};
pub use rulesets::{RulesetSize, SmallestPosition};
pub use seven::SevenPositionStopper;
pub use six::SixPositionSide;
pub use sql::{Cell, ParameterError, Rows, SavedQuery, SqlError, SqlOptions};
