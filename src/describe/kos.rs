//! The facts that belong to a game's moves and not to its value: its ko, and how hot each of its parts is.

use std::cmp::Reverse;

use onside_core::unstable::{current_budget, may_be_loopy};

use super::reading::Moves;
use crate::{Game, KoError, KoThermograph, Limit, Player, Rational, Sum, with_budget};

/// The parts of a sum have equal shares of the budget, so that a hard one leaves some for the rest. Most take
/// next to nothing, so there are never more shares than this.
const MOST_SHARES: usize = 16;

type Found = Result<KoThermograph, KoError>;

/// How hot one part of a sum is.
///
/// # Example: choose where to play
///
/// ```
/// use onside::Database;
///
/// let sum = "(a={b|0}; b={1|a}) + {3|1} + 1/2";
/// let parts = Database::empty().describer()?.describe(sum)?.parts;
/// assert_eq!(parts[0].game.to_string(), "{3|1}");
/// assert_eq!(parts[1].heat.as_ref().unwrap().temperature.to_string(), "1/3");
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PartFacts {
    /// Its place among the [parts](Sum::parts), from 0.
    pub part: usize,
    /// The part.
    pub game: Game,
    /// Its mast and its temperature, or why it has none.
    pub heat: Result<Heat, KoError>,
}

/// What a part is worth, and how urgent it is. Where a sum has kos, the masts add up only to an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heat {
    /// The mast. For a part that is short, or infinitesimally close to a short game, it is the mean.
    pub mast: Rational,
    /// The temperature.
    pub temperature: Rational,
}

/// The fields of these names in a `Description`.
pub(super) struct KoFacts {
    pub ko: Option<Found>,
    pub parts: Vec<PartFacts>,
}

impl KoFacts {
    pub fn of(moves: &Moves, komaster: Option<Player>) -> Self {
        match moves {
            Moves::Label(region) => Self {
                ko: Some(region.thermograph(komaster)).filter(|found| !is_short(found)),
                parts: Vec::new(),
            },
            Moves::Sum(sum) => Self { ko: of_whole(sum, komaster), parts: of_parts(sum, komaster) },
            Moves::Unknown(_) => Self { ko: None, parts: Vec::new() },
        }
    }

    /// Whether there is something to say of a ko, even if the value is out of reach.
    pub fn has_ko(&self) -> bool {
        self.ko.as_ref().is_some_and(|ko| has_ko(ko) || matches!(ko, Err(KoError::TwoParts(_))))
    }
}

/// The thermograph of a sum as one game, unless it is short.
fn of_whole(sum: &Sum, komaster: Option<Player>) -> Option<Found> {
    let found = sum.parts().iter().any(may_be_loopy).then(|| sum.thermograph(komaster));
    found.filter(|found| !is_short(found))
}

fn of_parts(sum: &Sum, komaster: Option<Player>) -> Vec<PartFacts> {
    if sum.parts().len() == 1 {
        return Vec::new();
    }
    let (mut parts, mut is_of_interest) = (Vec::new(), false);
    for (part, game) in sum.parts().iter().enumerate() {
        let found = within_share(sum, || game.thermograph(komaster));
        let heat = within_share(sum, || heat(game, &found));
        is_of_interest |=
            has_ko(&found) || heat.as_ref().is_ok_and(|it| it.temperature > Rational::ZERO);
        parts.push(PartFacts { part, game: game.clone(), heat });
    }
    parts.sort_by_key(|part| Reverse(part.heat.as_ref().ok().map(|heat| heat.temperature)));
    if is_of_interest { parts } else { Vec::new() }
}

fn is_short(found: &Found) -> bool {
    found.as_ref().is_ok_and(|found| !found.has_ko())
}

/// Whether the game is simple and has a ko.
fn has_ko(found: &Found) -> bool {
    found.as_ref().map_or_else(|error| matches!(error, KoError::Unsettled { .. }), |it| it.has_ko())
}

/// A part that is not simple may still have a mean and a temperature.
fn heat(game: &Game, found: &Found) -> Result<Heat, KoError> {
    match found {
        Ok(found) => Ok(Heat { mast: found.mast(), temperature: found.temperature() }),
        Err(error @ (KoError::Cycle { .. } | KoError::TwoKos { .. })) => {
            let value = game.value()?;
            let (mean, temperature) =
                value.mean()?.zip(value.temperature()?).ok_or(error.clone())?;
            Ok(Heat { mast: mean.into(), temperature: temperature.into() })
        }
        Err(error) => Err(error.clone()),
    }
}

/// Does the work on one part. If its share runs out, the error has the budget that the user knows.
fn within_share<T>(sum: &Sum, work: impl FnOnce() -> Result<T, KoError>) -> Result<T, KoError> {
    let steps = current_budget();
    with_budget(steps / sum.parts().len().min(MOST_SHARES) as u64, work).map_err(
        |error| match error {
            KoError::Limit(Limit::Work(_)) => Limit::Work(steps).into(),
            other => other,
        },
    )
}
