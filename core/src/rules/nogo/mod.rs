//! NoGo: a move places a stone so that every group of both colours keeps a liberty.
//!
//! | files | job |
//! |---|---|
//! | `rules`, `ruleset`, `board`, `sum` | Boards and their rules. |
//! | `reduction`, `part`, `shape` | From a board to the pieces of its reduced position. |
//! | `values`, `stored` | The value of a piece. |
//! | `winning_move`, `first_guess`, `search/` | Who wins, and by which move. |
//! | `solver`, `memory`, `progress`, `solve`, `report`, `analysis` | Whole questions, within a budget and a bound on memory. |

mod analysis;
pub(crate) mod board;
mod first_guess;
mod memory;
pub(crate) mod part;
mod progress;
pub(crate) mod reduction;
mod report;
mod rules;
mod ruleset;
mod search;
pub(crate) mod shape;
mod solve;
mod solver;
pub(crate) mod stored;
mod sum;
pub(crate) mod values;
mod winning_move;

pub use analysis::{NogoAnalysis, NogoWinners};
pub use board::{Board, BoardError};
pub use progress::{FirstMoves, NogoProgress};
pub use report::{Coupling, NogoOptions, NogoRegion, NogoReport};
pub use rules::Lift;
pub(crate) use ruleset::RULESET;
pub use solver::{NogoSolver, solver_with};
pub use sum::{NogoMove, NogoSum, Placement};

#[cfg(test)]
mod tests;
