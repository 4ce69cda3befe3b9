//! Lookups in a precomputed database of combinatorial games, and exact values for those it lacks.
//!
//! ```
//! use onside::{Database, Region, Value};
//!
//! # let directory = tempfile::tempdir()?;
//! # let path = directory.path().join("onside.sqlite");
//! # #[cfg(feature = "build")] {
//! // Or run `onside build` once, or unpack the dataset.
//! onside::build::build(&path, Default::default(), |_| ())?;
//!
//! let database = Database::open(&path)?;
//! let (onside, offside) = database.sides(Region::new(2, 66)?)?;
//! assert_eq!((database.side_name(onside)?, database.side_name(offside)?), ("1", "0"));
//! assert_eq!(database.game(&"{1|0}".parse()?)?.temperature, 0.5);
//! # }
//!
//! // Values need no database.
//! let value: Value = "R2.66 + ↑∗".parse()?;
//! assert_eq!(value.to_string(), "1^* & ^*");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Notation
//!
//! [`Value`] reads numbers, `*2`, `^`, `+-1`, `Tiny(2)`, braces and bars, sums, `on`, `over`,
//! `upon`, `pass`, labels, equations such as `a={b|}; b={|a}`, `S & T` and region labels, in ASCII,
//! Unicode, LaTeX or as CGSuite prints them. `docs/notation.md` is the reference.
//!
//! # Features
//!
//! With `default-features = false` the crate only reads. `build` adds the builder, and `cli`, the
//! default, adds the command too. SQLite is compiled in through rusqlite 0.43. A program that also
//! uses rusqlite must use that version, since Cargo links only one `libsqlite3-sys`.

// The mathematics is one whole, and only the builder and the command use all of it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "build")]
#[path = "../build/mod.rs"]
pub mod build;
mod cli;
mod db;
#[cfg(feature = "cli")]
mod draw;
mod limit;
mod loopy;
mod nogo;
mod notation;
#[cfg(test)]
#[path = "../tests/oracle/mod.rs"]
mod oracle;
mod outcome;
#[cfg(feature = "cli")]
mod play;
mod short;
#[cfg(feature = "build")]
#[doc(hidden)]
pub mod unstable;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use db::{
    Cell, Database, Error, FORMAT_VERSION, GameRecord, NogoSolver, PairCount, RegionRecord, Rows,
    SavedQuery, SideId, SideRecord, SideSum, SixPositionSide, SqlError, SqlOptions, TotalId,
};
pub use limit::{DEFAULT_BUDGET, Limit, with_budget};
pub use loopy::{
    Key, Region, RegionError, Short, Side, SideError, Solver, Stop, StopperForm, Value,
};
pub use nogo::{
    Board, BoardError, Coupling, Lift, NogoMove, NogoOptions, NogoRegion, NogoReport, NogoSum,
    Placement, Point,
};
pub use notation::{ParseError, Style};
pub use outcome::{Outcome, Player, Relation, Winner};
pub use play::{Advice, Game, Move, Sum};
pub use short::{Dyadic, Thermograph};
