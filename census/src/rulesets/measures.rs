//! The name and the measures of each value that occurs.

use onside_core::unstable::{
    Arena, Budget, ByPlayer, GameId, birthday_of_number, game_of_value, names_of_games,
    relation_of, value_of_game,
};
use onside_core::{Dyadic, Limit, Outcome, Player, Value};
use rustc_hash::FxHashMap;

use super::tally::{Facts, Values};

/// A value, by its name and its measures.
#[derive(Debug, Clone, PartialEq)]
pub struct Measures {
    /// The printed name.
    pub name: String,
    /// The outcome class, unless a starter draws.
    pub outcome: Option<Outcome>,
    /// The stops of a stopper. They are infinite where play reaches `on` or `off`.
    pub stops: Option<ByPlayer<f64>>,
    /// The mean value, if it is short or infinitesimally close to a short game.
    pub mean: Option<f64>,
    /// The temperature of such a game.
    pub temperature: Option<f64>,
    /// The measures that only a short game has.
    pub short: Option<ShortMeasures>,
}

/// The measures of a short game.
#[derive(Debug, Clone, PartialEq)]
pub struct ShortMeasures {
    /// The day on which it is born.
    pub birthday: u32,
    /// The atomic weight, if it has one.
    pub atomic_weight: Option<Weight>,
    /// Its kind, if it is of one.
    pub kind: Option<Kind>,
}

/// An atomic weight.
#[derive(Debug, Clone, PartialEq)]
pub struct Weight {
    /// Its printed name.
    pub name: String,
    /// The number that it is, if it is one.
    pub number: Option<f64>,
}

/// The kinds of value that papers on a ruleset look for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A number, such as 0.
    Number,
    /// `*n`, from `*` on.
    Nimber,
    /// One or more ups or downs, and perhaps a nimber.
    Ups,
    /// `{0 || 0 | −G}`, where `G` is greater than some positive number.
    Tiny,
    /// The negative of a tiny.
    Miny,
}

impl Kind {
    /// Its word in the tables.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Nimber => "nimber",
            Self::Ups => "ups",
            Self::Tiny => "tiny",
            Self::Miny => "miny",
        }
    }

    fn of(arena: &Arena, game: GameId) -> Option<Self> {
        match arena.ups_and_nimber(game) {
            _ if arena.as_number(game).is_some() => Some(Self::Number),
            Some((0, _)) => Some(Self::Nimber),
            Some(_) => Some(Self::Ups),
            None => {
                let loss =
                    |player| threat(arena, game, player).map(|threat| arena.stops(threat)[player]);
                let tiny =
                    loss(Player::Left).filter(|&stop| stop < Dyadic::ZERO).map(|_| Self::Tiny);
                tiny.or(loss(Player::Right).filter(|&stop| stop > Dyadic::ZERO).map(|_| Self::Miny))
            }
        }
    }
}

/// `H`, if a game is `{0 || 0 | H}` for Left, or `{H | 0 || 0}` for Right.
fn threat(arena: &Arena, game: GameId, player: Player) -> Option<GameId> {
    let step = |game| match (arena.options(game, player), arena.options(game, player.opponent())) {
        (&[GameId::ZERO], &[next]) => Some(next),
        _ => None,
    };
    step(step(game)?)
}

impl Values<GameId> for Arena {
    fn facts(&mut self, game: GameId) -> Result<Facts<GameId>, Limit> {
        Ok(Facts {
            negative: self.negative(game)?,
            sign: relation_of(self.le(GameId::ZERO, game)?, self.le(game, GameId::ZERO)?),
            temperature: Some(self.thermograph(game)?.temperature()),
            is_of_note: Kind::of(self, game).is_some_and(|kind| kind != Kind::Number),
        })
    }
}

pub(super) fn of_games(arena: &mut Arena, games: &[GameId]) -> Result<Vec<Measures>, Limit> {
    let (names, birthdays) =
        rayon::join(|| names_of_games(arena, games), || birthdays(arena, games));
    let measure = |(name, &game): (String, &GameId)| {
        let atomic_weight = arena.atomic_weight(game)?.map(|weight| Weight {
            name: value_of_game(arena, weight).to_string(),
            number: arena.as_number(weight).map(Dyadic::to_f64),
        });
        let (kind, outcome, stops) =
            (Kind::of(arena, game), arena.outcome(game), arena.stops(game));
        let thermograph = arena.thermograph(game)?;
        Ok(Measures {
            name,
            outcome: Some(outcome),
            stops: Some(ByPlayer::from_fn(|player| stops[player].to_f64())),
            mean: Some(thermograph.mean().to_f64()),
            temperature: Some(thermograph.temperature().to_f64()),
            short: Some(ShortMeasures { birthday: birthdays[&game], atomic_weight, kind }),
        })
    };
    names.into_iter().zip(games).map(measure).collect()
}

/// A game that is no number is born on the day after its youngest option.
fn birthdays(arena: &Arena, games: &[GameId]) -> FxHashMap<GameId, u32> {
    let mut birthdays = FxHashMap::default();
    for game in arena.subpositions(games.iter().copied()) {
        let options = Player::BOTH.into_iter().flat_map(|player| arena.options(game, player));
        let after_options = options.map(|option| birthdays[option] + 1).max();
        let of_number = || arena.as_number(game).map_or(0, |x| birthday_of_number(x) as u32);
        birthdays.insert(game, after_options.unwrap_or_else(of_number));
    }
    birthdays
}

/// The same for a value that may be loopy.
pub(super) fn of_value(value: &Value) -> Result<Measures, Limit> {
    if value.is_finite() {
        let mut arena = Arena::new(Budget::unlimited());
        let game = game_of_value(&mut arena, value)?;
        return Ok(of_games(&mut arena, &[game])?.remove(0));
    }
    let stop = |starter| value.stop(starter).map(|stop| stop.to_f64()).ok_or(());
    Ok(Measures {
        name: value.to_string(),
        outcome: Outcome::of_winners(value.winner(Player::Left), value.winner(Player::Right)),
        stops: ByPlayer::try_from_fn(stop).ok(),
        mean: value.mean()?.map(Dyadic::to_f64),
        temperature: value.temperature()?.map(Dyadic::to_f64),
        short: None,
    })
}
