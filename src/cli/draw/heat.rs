//! Choosing the thermographs that a picture of a game has: those of its kos, or that of its value.

use anyhow::{Result, bail};
use onside::{KoError, KoThermograph, Limit, Player, Rational, Sum, Value};
use onside_core::unstable::may_be_loopy;

use super::thermograph::{Plot, thermographs};
use super::{Figure, Names, abridged};
use crate::cli::report::{BadText, read};

/// Who may retake a ko at once, if anyone.
type Komaster = Option<Player>;

const EVERY_KOMASTER: [Komaster; 3] = [None, Some(Player::Left), Some(Player::Right)];

/// The picture for one komaster, or else for all that give different thermographs.
pub(super) fn thermograph(text: &str, komaster: Option<Komaster>, names: Names) -> Result<Figure> {
    thermograph_of(text, &read(text), || Ok(read(text)?), komaster, names)
}

/// The same for a text that has been read as moves. `value` is called only if the kos give no picture.
pub(crate) fn thermograph_of(
    text: &str,
    moves: &Result<Sum, BadText>,
    value: impl FnOnce() -> Result<Value>,
    komaster: Option<Komaster>,
    names: Names,
) -> Result<Figure> {
    let komasters = komaster.as_ref().map_or(&EVERY_KOMASTER[..], std::slice::from_ref);
    let refusal = match moves {
        Ok(sum) if !sum.parts().iter().any(may_be_loopy) => None,
        Ok(sum) => match of_kos(text, sum, komasters, names) {
            Ok(Some(figure)) => return Ok(figure),
            found => found.err(),
        },
        Err(bad) => Some(bad.limit().map_or(KoError::NoMoves, KoError::Limit)),
    };
    let is_unsettled = matches!(refusal, Some(KoError::Unsettled { .. }));
    let remark = "The game is unsettled as it is written, so this is the thermograph of its value.";
    let remarks = Vec::from_iter(is_unsettled.then(|| remark.to_owned()));
    match (of_value(text, &value()?, &remarks, names)?, refusal) {
        (Some(figure), _) => Ok(figure),
        (None, Some(KoError::Limit(limit))) => bail!(limit),
        (None, Some(unsettled)) if is_unsettled => bail!(unsettled),
        (None, refusal) => bail!(
            "a thermograph is for a short game, one close to it, or a simple game with kos, and {}",
            refusal.unwrap_or(KoError::NoMoves)
        ),
    }
}

/// What a picture has of a thermograph. Its walls start at 0.
#[derive(PartialEq)]
struct Shown {
    mast: Rational,
    temperature: Rational,
    walls: [Vec<(Rational, Rational)>; 2],
}

impl Shown {
    fn of(found: &KoThermograph) -> Result<Self, Limit> {
        let wall = |player| {
            let stop = (Rational::ZERO, found.stop(player, Rational::ZERO)?);
            let above = found.wall(player).iter().filter(|corner| corner.0 > Rational::ZERO);
            Ok::<_, Limit>([stop].iter().chain(above).copied().collect())
        };
        let walls = [wall(Player::Left)?, wall(Player::Right)?];
        Ok(Self { mast: found.mast(), temperature: found.temperature(), walls })
    }
}

/// The picture of a game with a ko, if it has one and some of the komasters settle it.
fn of_kos(
    text: &str,
    sum: &Sum,
    komasters: &[Komaster],
    names: Names,
) -> Result<Option<Figure>, KoError> {
    let mut distinct: Vec<(Shown, Vec<Komaster>)> = Vec::new();
    let mut unsettled: Vec<(Komaster, KoError)> = Vec::new();
    for &komaster in komasters {
        match sum.thermograph(komaster) {
            Ok(found) if !found.has_ko() => return Ok(None),
            Ok(found) => {
                let shown = Shown::of(&found)?;
                match distinct.iter_mut().find(|(other, _)| *other == shown) {
                    Some((_, sharing)) => sharing.push(komaster),
                    None => distinct.push((shown, vec![komaster])),
                }
            }
            Err(error @ KoError::Unsettled { .. }) => unsettled.push((komaster, error)),
            Err(error) => return Err(error),
        }
    }
    let heat = |&Shown { mast, temperature, .. }: &Shown| {
        format!("mast {}, temperature {}", names.number(mast), names.number(temperature))
    };
    let title = match &distinct[..] {
        [] => return Err(unsettled.swap_remove(0).1),
        [(found, sharing)] => {
            format!("{}: {}, with {}", abridged(text), heat(found), in_words(sharing))
        }
        _ => abridged(text),
    };
    let plot = |(found, sharing): &(Shown, Vec<Komaster>)| Plot {
        heading: if distinct.len() > 1 { vec![in_words(sharing), heat(found)] } else { Vec::new() },
        walls: found.walls.clone(),
    };
    let remark = |(komaster, _): &(Komaster, KoError)| {
        format!("With {}, the game is unsettled.", in_words(&[*komaster]))
    };
    let (plots, remarks): (Vec<Plot>, Vec<String>) =
        (distinct.iter().map(plot).collect(), unsettled.iter().map(remark).collect());
    Ok(Some(thermographs(title, &plots, &remarks, names)))
}

fn in_words(komasters: &[Komaster]) -> String {
    match komasters {
        [None] => "no komaster".to_owned(),
        [Some(player)] => format!("{player:?} as komaster"),
        [None, Some(player)] => format!("no komaster, or {player:?}"),
        [_, _] => "either komaster".to_owned(),
        _ => "any komaster or none".to_owned(),
    }
}

/// The picture of a value, if it is short or infinitesimally close to a short game.
fn of_value(text: &str, value: &Value, remarks: &[String], names: Names) -> Result<Option<Figure>> {
    let short = if value.is_finite() { Some(value.clone()) } else { value.reduced()? };
    let Some((short, temperature)) =
        short.as_ref().and_then(Value::short).zip(value.temperature()?)
    else {
        return Ok(None);
    };
    let found = short.thermograph()?;
    let name = names.value_if_short(value).unwrap_or_else(|| abridged(text));
    let title = format!(
        "{name}: mean {}, temperature {}",
        names.number(found.mean()),
        names.number(temperature)
    );
    let corners = |player| {
        found.wall(player).into_iter().map(|(t, x)| (Rational::from(t), x.into())).collect()
    };
    let plot = Plot { heading: Vec::new(), walls: Player::BOTH.map(corners) };
    Ok(Some(thermographs(title, &[plot], remarks, names)))
}
