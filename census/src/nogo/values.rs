//! The shared graph of NoGo values.

use onside_core::unstable::{
    Arena, Budget, ByPlayer, GameId, game_of_value, side_of_game, value_of_game,
};
use onside_core::{Dyadic, Limit, Player};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::day_three::is_day_three;

/// Values from several arenas, each once.
pub struct ValueGraph {
    /// The arena of the values.
    pub arena: Arena,
    /// In the order of their ids, which start at 1. Each has its name, and whether it is born by day three.
    pub values: Vec<(GameId, String, bool)>,
    /// The temperature of each of those.
    pub temperatures: Vec<Dyadic>,
    ids: FxHashMap<GameId, u32>,
    /// The copy of each game of each source.
    copies: FxHashMap<(usize, GameId), GameId>,
}

impl ValueGraph {
    /// From each arena, some games and all their options.
    pub(super) fn gather<'a>(
        sources: impl Iterator<Item = (&'a Arena, Vec<GameId>)>,
    ) -> Result<Self, Limit> {
        let (mut arena, mut copies) = (Arena::new(Budget::unlimited()), FxHashMap::default());
        for (number, (source, games)) in sources.enumerate() {
            for game in games {
                copies.insert(
                    (number, game),
                    game_of_value(&mut arena, &value_of_game(source, game))?,
                );
            }
        }

        let mut games = arena.subpositions(copies.values().copied());
        games.sort_unstable_by_key(|&game| arena.depth(game));
        let mut ids = FxHashMap::default();
        for level in games.chunk_by_mut(|&a, &b| arena.depth(a) == arena.depth(b)) {
            level.sort_by_cached_key(|&game| {
                (
                    arena.as_number(game),
                    ByPlayer::from_fn(|player| option_ids(&arena, &ids, game, player)),
                )
            });
            let first = ids.len() as u32 + 1;
            ids.extend(level.iter().copied().zip(first..));
        }
        let temperature = |&game| Ok(arena.thermograph(game)?.temperature());
        let temperatures = games.iter().map(temperature).collect::<Result<_, Limit>>()?;
        let named = games.par_iter().map(|&game| {
            let side = side_of_game(&arena, game);
            (game, side.to_string(), is_day_three(&side))
        });
        Ok(Self { values: named.collect(), temperatures, arena, ids, copies })
    }

    /// The ids of a player's options in one of the values, ascending.
    pub fn options(&self, game: GameId, player: Player) -> Vec<u32> {
        option_ids(&self.arena, &self.ids, game, player)
    }

    /// The id of a game of the source at this place.
    pub fn id(&self, source: usize, game: GameId) -> u32 {
        self.ids[&self.copies[&(source, game)]]
    }
}

fn option_ids(
    arena: &Arena,
    ids: &FxHashMap<GameId, u32>,
    game: GameId,
    player: Player,
) -> Vec<u32> {
    let mut options: Vec<u32> =
        arena.options(game, player).iter().map(|option| ids[option]).collect();
    options.sort_unstable();
    options
}
