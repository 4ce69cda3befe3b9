//! Exact values of combinatorial games, finite or loopy, and a database of the small ones.
//!
//! Two players, Left and Right, move in turn, and a player who cannot move loses. A game's [`Value`]
//! tells how it acts beside any other game. A [`Database`] has the values of the small games, and much
//! that is known about them.
//!
//! # Example: find the value of a game from its rules
//!
//! The rules are a function from a position and a player to that player's options.
//!
//! ```
//! use onside::{Player, Relation, Value, Winner};
//!
//! // Left may take one counter from a heap. Right may only pass, while any counter is left.
//! let moves = |&heap: &u32, player| match player {
//!     _ if heap == 0 => None,
//!     Player::Left => Some(heap - 1),
//!     Player::Right => Some(heap),
//! };
//! let value = Value::of_moves(1, moves)?;
//! assert_eq!(value.to_string(), "over");
//! assert_eq!(value.winner(Player::Right), Winner::Left);
//!
//! // It is better for Left than no game at all, and worse than any positive number.
//! assert_eq!(value.compare(&Value::number(0)?)?, Relation::Greater);
//! assert_eq!(value.compare(&"1/1024".parse()?)?, Relation::Less);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Example: look up what is known of a value
//!
//! `onside build` writes the file that this opens.
//!
//! ```no_run
//! use onside::{Database, Value};
//!
//! let (database, over) = (Database::open("onside.sqlite")?, "over".parse::<Value>()?);
//! let stored = database.side(database.side_id(over.onside())?)?;
//! assert_eq!(stored.absorbs, ["*", "v", "^", "^*", "v*", "*2"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to look next
//!
//! To get all that `onside show` says of a game, in any notation, see [`describe`]. To keep what a
//! [`Solver`] has found, see [`Table`].
//!
//! The mathematics is the crate [`onside_core`], all of which is re-exported here. Its front page
//! sets out the types for a game and their notation. A program that needs no database can depend on
//! it alone.
//!
//! # Features
//!
//! With `default-features = false` the crate only reads. `build` adds the builder, and `cli`, the
//! default, adds the command too. SQLite is compiled in through rusqlite 0.43. A program that also
//! uses rusqlite must use that version, since Cargo links only one `libsqlite3-sys`.

// The command names the library as any other program would, and uses only what is public.
#[cfg(feature = "cli")]
extern crate self as onside;

#[cfg(feature = "build")]
#[path = "../build/mod.rs"]
pub mod build;
#[cfg(feature = "cli")]
mod cli;
mod db;
pub mod describe;
mod hasse;
mod table;
#[cfg(feature = "build")]
pub mod unstable;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;

pub use db::{
    Cell, Database, Error, FORMAT_VERSION, GameRecord, PairCount, ParameterError, RegionRecord,
    Rows, RulesetSize, SavedQuery, SevenPositionStopper, SideId, SideRecord, SideSum,
    SixPositionSide, SmallestPosition, SqlError, SqlOptions, TotalId, Uncovered,
};
pub use hasse::HasseDiagram;
pub use onside_core::*;
pub use table::{Table, TableError};
