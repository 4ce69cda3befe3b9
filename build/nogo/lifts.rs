//! The values of lifted regions, which have holes and so are in no table of whole boards.

use rustc_hash::FxHashMap;

use super::table::Small;
use crate::Limit;
use crate::internal::{Arena, GameId, Options, Points};

/// Values of positions, as games of one arena. Like the table, it never splits a position.
#[derive(Default)]
pub(super) struct Lifts(FxHashMap<Small, GameId>);

impl Lifts {
    pub fn value(&mut self, position: Small, arena: &mut Arena) -> Result<GameId, Limit> {
        if let Some(&value) = self.0.get(&position) {
            return Ok(value);
        }
        let moves = position.legal_moves();
        let options = Options::try_from_fn(|player| {
            let options = moves[player].members().map(|point| position.after(player, point));
            options.map(|after| self.value(after, arena)).collect()
        })?;
        let value = arena.game(options)?;
        self.0.insert(position, value);
        Ok(value)
    }
}
