//! Short games: finitely many positions and no cycles.

mod arena;
mod atomic_weight;
mod canonical;
pub(crate) mod days;
mod dyadic;
mod operators;
mod order;
mod reduced;
mod search;
mod simplifier;
mod standalone;
mod sum;
mod thermograph;
mod up_star;
pub(crate) mod wins;

pub(crate) use arena::table_bytes;
pub use arena::{Arena, GameId, Options};
pub use dyadic::Dyadic;
pub(crate) use search::SumSearch;
pub use simplifier::{Simplified, Simplifier};
pub(crate) use standalone::{Serial, Standalone};
pub(crate) use sum::LARGE_NIMBER;
pub use thermograph::Thermograph;

#[cfg(test)]
mod tests;
