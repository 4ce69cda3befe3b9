//! Making values from what is already worked out, and copying them into an arena.

use crate::budget::Budget;
use crate::limit::Limit;
use crate::loopy::Store;
use crate::play::Game;
use crate::rules::{BoardValues, RulesetPosition};
use crate::short::{Arena, Dyadic, GameId};
use crate::value::{Side, Value};

/// A short game of an arena, as a value.
pub fn value_of_game(arena: &Arena, game: GameId) -> Value {
    Value::of_game(arena, game)
}

/// A value that is known to be short, as a game of an arena.
pub fn game_of_value(arena: &mut Arena, value: &Value) -> Result<GameId, Limit> {
    value.to_game(arena)
}

/// The value of a side that is known to be a stopper.
pub fn value_of_stopper(side: Side) -> Value {
    Value::of_stopper(side)
}

/// The value whose sides are known to be these two.
pub fn value_of_sides(onside: Side, offside: Side) -> Value {
    Value::of_ordered_sides(onside, offside)
}

/// The day on which a number is born.
pub fn birthday_of_number(x: Dyadic) -> u64 {
    x.birthday()
}

/// Whether a game has a cycle, or a board that may lead to one. If not, it is short.
pub fn may_be_loopy(game: &Game) -> bool {
    game.is_loopy()
}

/// The same moves, with no labels on their positions.
pub fn without_labels(game: &Game) -> Game {
    Game { labels: Default::default(), former_labels: Default::default(), ..game.clone() }
}

/// Whether in every position of a short value both players can move or neither can.
pub fn is_all_small(value: &Value) -> Result<bool, Limit> {
    Store::answer(|Store { arena, .. }| value.to_game(arena).map(|game| arena.is_all_small(game)))
}

/// Finds the values of several games, and solves only once each board that they share. So the options of a
/// board cost next to nothing once it has been valued itself.
#[derive(Default)]
pub struct Valuer(BoardValues);

impl Valuer {
    /// As [`Game::value`].
    pub fn game(&mut self, game: &Game) -> Result<Value, Limit> {
        game.value_with(&mut self.0)
    }

    /// The value of a board.
    pub fn board(&mut self, board: RulesetPosition) -> Result<Value, Limit> {
        Budget::for_answer(|budget| self.0.value(board, budget))
    }
}
