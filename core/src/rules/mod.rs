//! The rules of real games.
//!
//! Each ruleset is one file, apart from NoGo, which has a solver of its own. `ruleset` says what such a
//! file gives. They all work on a `layout`, which is some sets of `points` on a `grid`, and take their
//! standard forms from `symmetry`. Users hold a `position`, and `values` solves those.

mod amazons;
mod backsliding_toads_and_frogs;
mod board_move;
pub(crate) mod class;
mod clobber;
mod domineering;
mod grid;
mod layout;
pub(crate) mod nogo;
mod points;
mod position;
pub(crate) mod ruleset;
mod symmetry;
mod toads_and_frogs;
pub(crate) mod values;

pub use board_move::{BoardMove, Square};
pub use grid::Grid;
pub use layout::{Layout, Point};
pub use points::{Points, Wide};
pub use position::RulesetPosition;
pub(crate) use values::BoardValues;
