//! Loopy games: move graphs, and their onsides and offsides.
//!
//! The algorithms all work on onsides, where endless play goes to Left. An offside is the negative
//! of the onside of the negative.

mod algebra;
mod catalogue;
mod compare;
mod components;
mod descent;
mod fingerprint;
mod form;
pub(crate) mod game_or_side;
mod graph;
pub(crate) mod graph_bytes;
mod key;
pub(crate) mod lanes;
mod measures;
mod operators;
mod piece;
mod positions;
mod region;
mod side;
mod solver;
mod stop;
mod store;
mod value;
mod value_id;
mod witness;

pub use algebra::{SideError, Stability};
pub use catalogue::Catalogue;
pub use compare::onsides_equal;
pub use form::Form;
pub(crate) use form::{Place, games};
pub use graph::Graph;
pub use key::{Key, Key2};
pub use measures::Short;
pub use operators::OperatorError;
pub use piece::{Piece, Target};
pub(crate) use positions::Positions;
pub use region::{Region, RegionError};
pub use side::{Side, StopperForm};
pub use solver::Solver;
pub use stop::Stop;
pub use store::{Onside, Store};
pub use value::Value;
pub(crate) use value_id::ValueId;

#[cfg(test)]
mod tests;
