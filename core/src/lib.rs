//! Exact values of combinatorial games, finite or loopy.
//!
//! This is the mathematics and the notation of the crate `onside`, which re-exports all of it and
//! adds the database. It has no SQLite and reads no file.
//!
//! # Example: compare and add two games
//!
//! ```
//! use onside_core::{Relation, Value};
//!
//! let (up, over): (Value, Value) = ("^".parse()?, "{0|pass}".parse()?);
//! assert_eq!(up.compare(&over)?, Relation::Less);
//! assert_eq!(up.checked_add(&over)?, over);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The types for a game
//!
//! | type | is | use it to |
//! |---|---|---|
//! | [`Value`] | what any game is worth: an onside and an offside | add, compare, and find who wins |
//! | [`Side`] | how a game acts once endless play goes to Left (the onside) or to Right (the offside) | find upsums, downsums, degrees and keys |
//! | [`Short`] | a value with no cycle | find its mean, temperature and thermograph, and cool or heat it |
//! | [`Game`] | a graph of moves, as they were given | play it, as a part of a [`Sum`], or find the thermograph of its kos |
//! | [`RulesetPosition`] | a board of a real game, such as Domineering | list its moves and its parts, and name a move |
//! | [`Region`] | a graph of up to eight positions, packed into a code | look it up in a database |
//!
//! Work that an input can make large has a budget, which [`with_budget`] sets, and fails with a [`Limit`].
//!
//! # Notation
//!
//! [`Value`] reads numbers, `*2`, `^`, `+-1`, `Tiny(2)`, braces and bars, sums, `G:H`, `on`, `over`,
//! `upon`, `pass`, labels, equations such as `a={b|}; b={|a}`, `S & T`, region labels and boards such
//! as `domineering(4x4)`, in ASCII, Unicode, LaTeX or as CGSuite prints them.
//! `docs/notation.md` is the reference.

mod budget;
mod ko;
mod limit;
mod loopy;
mod notation;
mod outcome;
mod play;
mod rules;
mod short;
pub mod unstable;
mod value;

pub use budget::{DEFAULT_BUDGET, with_budget, with_shared_budget};
pub use ko::{KoError, KoThermograph, Rational};
pub use limit::Limit;
pub use loopy::{Key, Region, RegionError, Stop};
pub use notation::{ParseError, Style};
pub use outcome::{Outcome, Player, Relation, Winner};
pub use play::{Advice, Game, Move, Sum};
pub use rules::nogo::{
    Board, BoardError, Coupling, FirstMoves, Lift, NogoAnalysis, NogoMove, NogoOptions,
    NogoProgress, NogoRegion, NogoReport, NogoSolver, NogoSum, NogoWinners, Placement,
};
pub use rules::{BoardMove, Point, RulesetPosition, Square};
pub use short::{Dyadic, Thermograph};
pub use value::{
    OperatorError, Play, Short, Side, SideError, Solver, Stability, StopperForm, Value,
};
