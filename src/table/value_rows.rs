//! What SQL is told of each value: its name and its measures.

use onside_core::unstable::{LONGEST_BRACES, with_own_budget};
use rustc_hash::FxHashSet;

use super::digest::Digest;
use crate::db::sql::function_error::FunctionError;
use crate::db::sql::games::real;
use crate::db::sql::measures;
use crate::{Cell, Dyadic, Limit, Outcome, Player, Value};

/// The most bytes of a name that is stored. The names of a game's values can together take the square of
/// the room that their shared graph does.
const LONGEST_NAME: usize = 4000;

/// The columns of `onside_values` from `outcome` on.
pub(super) type ValueRow = [Cell; 8];

#[derive(Default)]
pub(super) struct ValueRows {
    /// The short values whose names are long equations, as those of the games that lead to them then are.
    /// Printing one would take as long as it is.
    huge: FxHashSet<Value>,
}

impl ValueRows {
    /// It is quickest if older values are described first.
    pub fn describe(&mut self, value: &Value, digest: Digest) -> ValueRow {
        let winners = Player::BOTH.map(|starter| value.winner(starter));
        let outcome = Outcome::of_winners(winners[0], winners[1]);
        let of_heat = |measure: fn(&Value) -> Result<Option<Dyadic>, Limit>| {
            measure(value)?.map_or(Ok(Cell::Null), |x| Ok(real(x)?))
        };
        let weight = or_null(|| measures::atomic_weight(value));
        [
            outcome.map_or(Cell::Null, |outcome| outcome.as_str().into()),
            or_null(|| measures::birthday(value)),
            only_real(or_null(|| measures::stop(value, Player::Left))),
            only_real(or_null(|| measures::stop(value, Player::Right))),
            only_real(or_null(|| of_heat(Value::mean))),
            only_real(or_null(|| of_heat(Value::temperature))),
            if matches!(&weight, Cell::Text(name) if name.len() > LONGEST_NAME) {
                Cell::Null
            } else {
                weight
            },
            Cell::Text(self.name(value).unwrap_or_else(|| format!("#{digest}"))),
        ]
    }

    fn name(&mut self, value: &Value) -> Option<String> {
        let may_be_huge = value.is_finite() && !self.huge.is_empty();
        let options =
            Player::BOTH.into_iter().filter(|_| may_be_huge).filter_map(|it| value.options(it));
        let name = match options.flatten().any(|option| self.huge.contains(&option)) {
            true => None,
            false => Some(value.to_string()),
        };
        if value.is_finite() && name.as_ref().is_none_or(|name| name.len() > LONGEST_BRACES) {
            self.huge.insert(value.clone());
        }
        name.filter(|name| name.len() <= LONGEST_NAME)
    }
}

/// A measure that is past a limit, or that SQLite would round, must not stop a save.
fn or_null(measure: impl FnOnce() -> Result<Cell, FunctionError>) -> Cell {
    with_own_budget(measure).unwrap_or(Cell::Null)
}

/// A column of floats would round a very large integer.
fn only_real(cell: Cell) -> Cell {
    if matches!(cell, Cell::Real(_)) { cell } else { Cell::Null }
}
