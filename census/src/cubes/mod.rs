//! Complete censuses that do not visit every region.
//!
//! A Left move never lowers the onside and a Right move never raises it. So if the worst region of
//! a cube is at least its best, all its regions have one onside. That counts the regions of each
//! side. The census of `pairs` and the `listing` of sides split cubes in another way, by a `sweep`,
//! so each is a check on the first. `docs/method.md` has the arguments.

mod closest;
mod cube;
pub(crate) mod listing;
mod pairs;
mod progress;
mod split;
mod sweep;
mod symmetry;
mod tally;

pub(crate) use closest::closest;
pub(crate) use cube::Cube;
pub(crate) use pairs::pairs;
pub(crate) use split::{fold, for_each_leaf};
pub(crate) use symmetry::smallest_relabelling;
pub(crate) use tally::{Count, onsides, onsides_to_four};
