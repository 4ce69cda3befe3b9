//! Loopy games: move graphs, and their onsides and offsides.
//!
//! The algorithms all work on onsides, where endless play goes to Left. An offside is the negative
//! of the onside of the negative.

mod catalogue;
mod compare;
mod components;
mod descent;
mod fingerprint;
mod form;
mod graph;
pub(crate) mod key;
pub(crate) mod lanes;
mod loopy_side;
mod piece;
mod positions;
pub(crate) mod region;
mod rules;
mod stop;
mod store;
mod value_id;
mod witness;

pub use catalogue::Catalogue;
pub use compare::onsides_equal;
pub(crate) use descent::{Descent, Learnt};
pub use form::Form;
pub(crate) use form::{Place, games};
pub use graph::Graph;
pub use key::{Key, Key2};
pub(crate) use loopy_side::LoopySide;
pub use piece::{Piece, Target};
pub(crate) use positions::Positions;
pub use region::{Region, RegionError};
pub(crate) use rules::{Functions, Rules, proper_parts};
pub use stop::Stop;
pub(crate) use stop::as_stop;
pub(crate) use store::Varieties;
pub use store::{Onside, Store};
pub(crate) use value_id::ValueId;
pub(crate) use witness::witness;

#[cfg(test)]
mod tests;
