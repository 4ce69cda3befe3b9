//! Short games: finitely many positions and no cycles.

mod arena;
mod atomic_weight;
mod canonical;
pub(crate) mod days;
mod dyadic;
mod order;
mod reduced;
mod search;
mod sum;
mod thermograph;
mod up_star;

pub use arena::{Arena, GameId, Options};
pub use dyadic::Dyadic;
pub(crate) use search::SumSearch;
pub use thermograph::Thermograph;

#[cfg(test)]
mod tests;
