//! The values born by day three.

use rusqlite::params_from_iter;
use rusqlite::types::Value as Cell;
use rustc_hash::FxHashMap;

use super::writer::Writer;
use crate::limit::{Budget, Limit};
use crate::loopy::Side;
use crate::outcome::{ByPlayer, Outcome, Player};
use crate::short::days::DAY_THREE;
use crate::short::{Arena, Dyadic, Facts};
use std::sync::LazyLock;

struct Game {
    name: String,
    negative: String,
    reduced: String,
    outcome: Outcome,
    is_number: bool,
    atomic_weight: Option<Dyadic>,
    facts: Facts,
    /// `G ≤ H` exactly when every bit of `G` is a bit of `H`.
    wins: u64,
}

pub(super) struct Games(Vec<Game>);

/// Whether a side is born by day three.
pub(super) fn is_day_three(side: &Side) -> bool {
    static SIDES: std::sync::LazyLock<rustc_hash::FxHashSet<Side>> =
        std::sync::LazyLock::new(|| oldest(DAY_THREE.games.len()).collect());
    SIDES.contains(side)
}

impl Games {
    pub fn compute() -> Result<Self, Limit> {
        let arena = &mut Arena::new(Budget::unlimited());
        let games = oldest(DAY_THREE.games.len()).map(|side| {
            let game = side.form().to_game(arena)?;
            let facts = arena.facts(game)?;
            Ok(Game {
                name: side.to_string(),
                negative: side.negative().to_string(),
                reduced: Side::of_game(arena, facts.reduced).to_string(),
                outcome: arena.outcome(game),
                is_number: arena.as_number(game).is_some(),
                atomic_weight: facts.atomic_weight.and_then(|weight| arena.as_number(weight)),
                wins: side.key2_bits().bits(),
                facts,
            })
        });
        games.collect::<Result<_, _>>().map(Self)
    }

    fn option_names(&self, place: usize, player: Player) -> Vec<&str> {
        DAY_THREE.options[place][player].iter().map(|&option| &*self.0[option].name).collect()
    }

    pub fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let rows = self.0.iter().enumerate().map(|(place, game)| {
            let options = ByPlayer::from_fn(|player| self.option_names(place, player).join(","));
            let Facts { birthday, stops, mean, temperature, .. } = game.facts;
            let cells: [Cell; _] = [
                (place as i64 + 1).into(),
                game.name.clone().into(),
                format!("{{{}|{}}}", options.left, options.right).into(),
                (birthday as i64).into(),
                game.outcome.to_string().into(),
                game.negative.clone().into(),
                stops.left.to_f64().into(),
                stops.right.to_f64().into(),
                mean.to_f64().into(),
                temperature.to_f64().into(),
                game.atomic_weight.map(Dyadic::to_f64).into(),
                game.reduced.clone().into(),
                game.is_number.into(),
                (stops == ByPlayer::default()).into(),
                game.facts.atomic_weight.is_some().into(),
                game.wins.count_ones().into(),
                (game.wins as i64).into(),
            ];
            params_from_iter(cells)
        });
        writer.insert("games", rows)?;

        let options = self.0.iter().enumerate().flat_map(|(place, game)| {
            Player::BOTH.into_iter().flat_map(move |player| {
                self.option_names(place, player)
                    .into_iter()
                    .map(move |option| (&game.name, player.as_str(), option))
            })
        });
        writer.insert("game_options", options)?;

        // The lattice is that of the sets of wins, so a cover adds one win.
        let by_wins: &FxHashMap<u64, &str> =
            &self.0.iter().map(|game| (game.wins, &*game.name)).collect();
        let covers = self.0.iter().flat_map(|lower| {
            let new_wins = (0..u64::BITS).map(|bit| 1 << bit).filter(|win| lower.wins & win == 0);
            new_wins.filter_map(move |win| Some((&lower.name, by_wins.get(&(lower.wins | win))?)))
        });
        writer.insert("game_covers", covers)
    }
}

pub(super) static DAY_TWO_SIDES: LazyLock<Vec<Side>> =
    LazyLock::new(|| oldest(DAY_THREE.older).collect());

/// The sides that the first `count` values are.
pub(super) fn oldest(count: usize) -> impl Iterator<Item = Side> {
    DAY_THREE.games[..count].iter().map(|&game| Side::of_game(&DAY_THREE.arena, game))
}
