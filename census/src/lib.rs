//! The searches that fill the database of the crate `onside`. They run on rayon's threads, give plain
//! values, and know nothing of SQL.
//!
//! **This crate is not stable.** It serves the builder in `onside`, which asks for exactly its own
//! version, and any release may change it. To work with games, use `onside` or [`onside_core`].
//!
//! # Example: count the sides of three positions in two ways
//!
//! ```
//! use onside_census::{QUIET, cubes, stoppers};
//!
//! // The 2¹⁸ regions of three positions have 52 onsides among them.
//! let census = cubes::onsides(3, QUIET);
//! assert_eq!(census.values().map(|count| count.regions).sum::<u64>(), 1 << 18);
//! assert_eq!(census.len(), 52);
//!
//! // A search that shares no code with that one finds as many canonical stoppers.
//! assert_eq!(stoppers::list(3, QUIET).len(), 52);
//! ```

// No public function is generic, so each search is compiled once, here, with this crate's settings.

pub mod agreement;
pub mod conjectures;
pub mod cubes;
pub mod cycles;
pub mod day_three;
mod error;
pub mod nogo;
pub mod order;
mod progress;
pub mod rulesets;
pub mod seeds;
pub mod stoppers;
pub mod sums;

pub use self::error::Error;
pub use self::progress::{Counter, OnProgress, QUIET};
