//! What `onside` needs of this crate's insides, to build and to read its file. It is no part of the
//! API, and any release may change it.

pub use crate::budget::{Budget, as_one_answer, current_budget, with_own_budget, with_watcher};
pub use crate::limit::deeper;
pub use crate::loopy::lanes::{Comparisons, LANES, MOST_POSITIONS, Matrix, Moves};
pub use crate::loopy::{Catalogue, Form, Graph, Key2, Onside, Piece, Store, onsides_equal};
pub use crate::nogo::part::{Colour, Part, Set};
pub use crate::nogo::shape::ShapedPart;
pub use crate::nogo::stored::{ShortShape, StoredParts, short_shape};
pub use crate::nogo::survey::Survey;
pub use crate::nogo::values::Evaluator;
pub use crate::nogo::{Grid, Points, Position, Wide, solver_with};
pub use crate::notation::{equations, is_well_formed, name_of_form};
pub use crate::outcome::ByPlayer;
pub use crate::short::days::DAY_THREE;
pub use crate::short::{Arena, GameId, Options};
pub use crate::value::{GameOrSide, side_from_bytes, side_to_bytes};

/// Private methods of public types, as traits.
#[expect(clippy::needless_arbitrary_self_type, reason = "`expose` reads `self` as any parameter")]
pub mod prelude {
    use std::borrow::Cow;

    use super::*;
    use crate::*;

    /// Declares a trait whose methods call the type's own of the same names.
    macro_rules! expose {
        ($($trait:ident for $type:ty {$(
            fn $name:ident $(<const $n:ident>)? ($($parameter:tt: $kind:ty),*) -> $result:ty;
        )*})*) => {$(
            pub trait $trait: Sized {
                $(fn $name $(<const $n: usize>)? ($($parameter: $kind),*) -> $result;)*
            }

            impl $trait for $type {$(
                #[inline(always)]
                fn $name $(<const $n: usize>)? ($($parameter: $kind),*) -> $result {
                    <$type>::$name $(::<$n>)? ($($parameter),*)
                }
            )*}
        )*};
    }

    expose! {
        RegionInsides for Region {
            fn from_moves(positions: usize, moves: Moves) -> Self;
            fn of_graph(graph: &Graph) -> Option<Self>;
            fn small_code(self: Self) -> u64;
            fn is_stopper_everywhere(self: Self) -> bool;
            fn moves<const N>(self: Self) -> Moves;
            fn move_count(self: Self) -> u32;
            fn relabelled(self: Self, old: &[usize]) -> Self;
            fn started_at(self: Self, start: usize) -> Self;
            fn graph(self: Self) -> Graph;
        }
        SideInsides for Side {
            fn of_game(arena: &Arena, game: GameId) -> Self;
            fn of_canonical_region(region: Region) -> Self;
            fn of_region_with_no_stopper_form(region: Region) -> Self;
            fn of_graph(graph: &Graph) -> Result<Self, Limit>;
            fn favours(self: &Self, player: Player) -> bool;
            fn mirrored(self: &Self) -> Self;
            fn form(self: &Self) -> Cow<'_, Form>;
            fn small_form(self: &Self, most: usize) -> Option<Region>;
            fn key2_bits(self: &Self) -> Key2;
        }
        ValueInsides for Value {
            fn of_game(arena: &Arena, game: GameId) -> Self;
            fn to_game(self: &Self, arena: &mut Arena) -> Result<GameId, Limit>;
            fn of_stopper(side: Side) -> Self;
            fn of_ordered_sides(onside: Side, offside: Side) -> Self;
        }
        KeyInsides for Key {
            fn from_letters(letters: &str) -> Option<Self>;
        }
        BoardInsides for Board {
            fn of_position(position: Position<Wide>) -> Self;
            fn position(self: &Self) -> &Position<Wide>;
        }
        PlayerInsides for Player {
            fn as_str(self: Self) -> &'static str;
        }
        OutcomeInsides for Outcome {
            fn from_letter(letter: char) -> Option<Self>;
            fn from_left_wins(moving_first: bool, moving_second: bool) -> Self;
            fn as_str(self: Self) -> &'static str;
        }
        WinnerInsides for Winner {
            fn of_sides(onside: Outcome, offside: Outcome, starter: Player) -> Self;
            fn as_str(self: Self) -> &'static str;
        }
        RelationInsides for Relation {
            fn from_sign(sign: char) -> Option<Self>;
            fn new(at_least: bool, at_most: bool) -> Self;
            fn as_str(self: Self) -> &'static str;
        }
    }
}
