//! The values born by day three.

use onside_census::day_three;
use onside_core::unstable::{ByPlayer, DAY_THREE, is_all_small, key2_bits, value_of_stopper};
use rustc_hash::FxHashMap;

use super::notation::Typeset;
use super::{Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{Dyadic, Limit, Outcome, Player, Thermograph};

pub(super) const GAMES: Collection = Collection {
    name: "games",
    definition: "The values born by day three, with their options and lattice: games, game_options, game_order, game_covers, game_joins, game_meets.",
    checked: "Each build checks birthdays and negatives, and verify checks the covers against exact comparison. The tests compare every value and measure with CGSuite 2.2-beta2.",
    objects: "games",
    source: Source::Computed(compute),
    ..Collection::USUAL
};

fn compute<'a>(_: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let games = Games::compute()?;
    Ok(Box::new(move |writer| Ok(games.write(writer)?)))
}

struct Game {
    name: String,
    typeset: Typeset,
    negative: String,
    reduced: String,
    outcome: Outcome,
    birthday: u64,
    stops: ByPlayer<Dyadic>,
    thermograph: Thermograph,
    is_number: bool,
    is_all_small: bool,
    /// By day three it is always an integer.
    atomic_weight: Option<Dyadic>,
    /// `G ≤ H` exactly when every bit of `G` is a bit of `H`.
    wins: u64,
}

struct Games(Vec<Game>);

impl Games {
    fn compute() -> Result<Self, Limit> {
        let games = day_three::sides().into_iter().map(|side| {
            let value = value_of_stopper(side.clone());
            let short = value.short().expect("a game of day three is short");
            Ok(Game {
                name: side.to_string(),
                typeset: Typeset::of(&side)?,
                negative: side.negative().to_string(),
                reduced: short.reduced()?.to_string(),
                outcome: side.outcome(),
                is_number: short.number().is_some(),
                is_all_small: is_all_small(&value)?,
                atomic_weight: short.atomic_weight()?.and_then(|weight| weight.short()?.number()),
                wins: key2_bits(&side).bits(),
                birthday: short.birthday()?,
                stops: ByPlayer::try_from_fn(|starter| short.stop(starter))?,
                thermograph: short.thermograph()?,
            })
        });
        games.collect::<Result<_, _>>().map(Self)
    }

    fn option_names(&self, place: usize, player: Player) -> Vec<&str> {
        DAY_THREE.options[place][player].iter().map(|&option| &*self.0[option].name).collect()
    }

    fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let (mut games, mut options) = (writer.table("games"), writer.table("game_options"));
        for (place, game) in self.0.iter().enumerate() {
            let names = ByPlayer::from_fn(|player| self.option_names(place, player));
            games.insert(row! {
                id: place as u32 + 1,
                name: game.name,
                unicode: game.typeset.unicode,
                latex: game.typeset.latex,
                braces: format!("{{{}|{}}}", names.left.join(","), names.right.join(",")),
                birthday: game.birthday as i64,
                outcome: game.outcome.as_str(),
                negative: game.negative,
                left_stop: game.stops.left.to_f64(),
                right_stop: game.stops.right.to_f64(),
                mean: game.thermograph.mean().to_f64(),
                temperature: game.thermograph.temperature().to_f64(),
                atomic_weight: game.atomic_weight.map(Dyadic::to_f64),
                reduced: game.reduced,
                is_number: game.is_number,
                is_infinitesimal: game.stops == ByPlayer::default(),
                is_all_small: game.is_all_small,
                level: game.wins.count_ones(),
                wins: game.wins as i64,
            })?;
            for player in Player::BOTH {
                for option in &names[player] {
                    options.insert(row! { game: game.name, player: player.as_str(), option })?;
                }
            }
        }

        // The lattice is that of the sets of wins, so a cover adds one win.
        let by_wins: FxHashMap<u64, &str> =
            self.0.iter().map(|game| (game.wins, &*game.name)).collect();
        let mut covers = writer.table("game_covers");
        for lower in &self.0 {
            let new_wins = (0..u64::BITS).map(|bit| 1 << bit).filter(|win| lower.wins & win == 0);
            for upper in new_wins.filter_map(|win| by_wins.get(&(lower.wins | win))) {
                covers.insert(row! { lower: lower.name, upper })?;
            }
        }
        Ok(())
    }
}
