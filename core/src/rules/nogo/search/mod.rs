//! Who wins, by a search that stops at the first winning move.
//!
//! It holds a position in two ways. Near the top, a *turn* is split into pieces that are named by their
//! shapes, so it is known again on any board. Lower down, a *playout* keeps the points where they are
//! and names a position by its stones, which is far cheaper.
//!
//! | files | job |
//! |---|---|
//! | `searcher`, `thresholds`, `team`, `worker` | The memory and the settings of searches, the threads of one search, and one thread. |
//! | `turn`, `wins`, `bounds`, `margin` | The search of turns. |
//! | `playout`, `lanes`, `vector`, `layout` | Playouts. |
//! | `games` | The values beside the pieces. |
//! | `verdicts`, `recall` | The table of turns. |
//! | `replies`, `trail` | The table of stones. |
//! | `guess`, `network`, `habits`, `fit` | The order of moves, which affects only the time. |

mod bounds;
#[cfg(test)]
mod fit;
mod games;
mod guess;
mod habits;
mod lanes;
mod layout;
mod margin;
mod network;
mod playout;
mod recall;
mod replies;
mod searcher;
mod team;
mod thresholds;
mod trail;
mod turn;
mod vector;
mod verdicts;
mod wins;
mod worker;

pub(super) use guess::shake;
pub(super) use searcher::Searcher;
pub(super) use team::{Position, Search};

#[cfg(test)]
mod tests;
