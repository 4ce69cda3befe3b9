//! What the crates `onside` and `onside-census` need of this one beyond its API.
//!
//! **This module is not stable.** Any release may change it, so those crates ask for exactly their own
//! version of this one. Much of it takes its caller's word: a function that is told that a graph is
//! canonical does not check, and gives wrong values if it is not.

mod sides;
mod values;

pub use self::sides::*;
pub use self::values::*;
pub use crate::budget::{
    Budget, as_one_answer, current_budget, watch, with_own_budget, with_watcher,
};
pub use crate::ko::{float_of_difference, float_of_rational};
pub use crate::limit::deeper;
pub use crate::loopy::key::key_of_letters;
pub use crate::loopy::lanes::{Comparisons, LANES, MOST_POSITIONS, Matrix, Moves};
pub use crate::loopy::region::{moves_of_region, region_of_moves, relabelled, small_code};
pub use crate::loopy::{Catalogue, Form, Graph, Key2, Onside, Piece, Store, onsides_equal};
pub use crate::notation::{
    LONGEST_BRACES, equations, is_well_formed, name_of_form, name_of_rational, names_of_games,
    sum_with_boards,
};
pub use crate::outcome::{
    ByPlayer, outcome_of_letter, relation_of, relation_of_sign, winner_of_sides,
};
pub use crate::rules::class::{class_of_part, size_of_position};
pub use crate::rules::nogo::board::{board_of_layout, layout_of_board};
pub use crate::rules::nogo::part::{Colour, Part, Set};
pub use crate::rules::nogo::reduction::Reduction;
pub use crate::rules::nogo::shape::ShapedPart;
pub use crate::rules::nogo::solver_with;
pub use crate::rules::nogo::stored::{ShortShape, StoredParts, short_shape};
pub use crate::rules::nogo::values::Evaluator;
pub use crate::rules::values::{KnownBoards, with_known_boards};
pub use crate::rules::{Grid, Layout, Points, Wide};
pub use crate::short::days::DAY_THREE;
pub use crate::short::{Arena, GameId, Options, Simplified, Simplifier};
pub use crate::value::{GameOrSide, Solutions, side_from_bytes, side_to_bytes, solver_keeps};
