//! Complete censuses that do not visit every region.
//!
//! A Left move never lowers the onside and a Right move never raises it. So if the worst region of
//! a cube is at least its best, all its regions have one onside. That counts the regions of each
//! side. The census of `pairs` and the `listing` of sides split cubes in another way, by a `sweep`,
//! so each is a check on the first. `docs/method.md` has the arguments.

mod closest;
mod cube;
pub mod diagram;
pub mod listing;
mod pairs;
mod split;
mod sweep;
mod symmetry;
mod tally;
#[cfg(test)]
mod tests;
mod threads;

pub use self::closest::closest;
pub use self::pairs::{PairCensus, pairs};
pub use self::split::onside_of_each;
pub use self::symmetry::smallest_relabelling;
pub use self::tally::{Count, OnsideCensus, onsides, onsides_to_four};
