//! Reduced canonical forms: the simplest game infinitesimally close to a given one.

use rustc_hash::FxHashMap;

use super::arena::{Arena, GameId};
use super::dyadic::Dyadic;
use crate::limit::Limit;

impl Arena {
    /// Cools by `*`, which leaves `x` or `x*` of all that is close to a number, then drops the stars.
    pub fn reduced(&mut self, game: GameId) -> Result<GameId, Limit> {
        if let Some(&known) = self.reductions.get(&game) {
            return Ok(known);
        }
        let star = self.number_and_nimber(Dyadic::ZERO, 1)?;
        let cooled = self.rebuild(game, |arena, position| arena.as_number(position), star)?;
        let starless = |arena: &Self, position| {
            arena.as_number_and_nimber(position).and_then(|(x, n)| (n <= 1).then_some(x))
        };
        let reduced = self.rebuild(cooled, starless, GameId::ZERO)?;
        self.reductions.insert(game, reduced);
        Ok(reduced)
    }

    /// Rebuilds a game from the bottom, with `addend` added to every option, down to the positions
    /// for which `leaf` gives a number.
    fn rebuild(
        &mut self,
        game: GameId,
        leaf: impl Fn(&Self, GameId) -> Option<Dyadic>,
        addend: GameId,
    ) -> Result<GameId, Limit> {
        let mut images: FxHashMap<GameId, GameId> = FxHashMap::default();
        for position in self.subpositions([game]) {
            let image = match leaf(self, position) {
                Some(x) => self.number(x)?,
                None => {
                    let options = self.map_options(position, |arena, option| {
                        arena.sum(images[&option], addend)
                    })?;
                    self.game(options)?
                }
            };
            images.insert(position, image);
        }
        Ok(images[&game])
    }
}
