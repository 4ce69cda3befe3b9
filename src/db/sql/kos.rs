//! The SQL functions on kos. They read a game's moves, and are NULL if it is not simple or is unsettled.

use onside_core::unstable::float_of_rational;

use super::cell::Cell;
use super::function_error::FunctionError;
use super::games::{player, read};
use crate::{KoError, KoThermograph, Player, Rational, Sum};

pub(super) fn mast(texts: &[String]) -> Result<Cell, FunctionError> {
    Ok(find(texts)?.map_or(Cell::Null, |found| number(found.mast())))
}

pub(super) fn temperature(texts: &[String]) -> Result<Cell, FunctionError> {
    Ok(find(texts)?.map_or(Cell::Null, |found| number(found.temperature())))
}

/// All of it in JSON, with each number exact and as text.
pub(super) fn thermograph(texts: &[String]) -> Result<Cell, FunctionError> {
    Ok(find(texts)?.map_or(Cell::Null, |found| {
        let (mast, temperature) = (found.mast(), found.temperature());
        let [left, right] = Player::BOTH.map(|player| wall_in_json(&found, player));
        Cell::Text(format!(
            r#"{{"mast":"{mast}","temperature":"{temperature}","left_wall":{left},"right_wall":{right}}}"#
        ))
    }))
}

/// The corners of a wall, each as its temperature and its value.
pub(crate) fn wall_in_json(found: &KoThermograph, player: Player) -> String {
    let corner =
        |(temperature, value): &(Rational, Rational)| format!(r#"["{temperature}","{value}"]"#);
    format!("[{}]", found.wall(player).iter().map(corner).collect::<Vec<_>>().join(","))
}

/// From the texts of a game and perhaps of its komaster.
fn find(texts: &[String]) -> Result<Option<KoThermograph>, FunctionError> {
    let named = texts.get(1).filter(|name| !name.trim().eq_ignore_ascii_case("none"));
    let komaster = named.map(|name| {
        player(name)
            .map_err(|_| format!("the komaster is 'left', 'right' or 'none', not `{name:.40}`"))
    });
    let komaster = komaster.transpose()?;
    match read::<Sum>(&texts[0])?.thermograph(komaster) {
        Err(KoError::Limit(limit)) => Err(limit.into()),
        found => Ok(found.ok()),
    }
}

/// A number that SQLite puts in order rightly, as it would not the text `1/3`. An integer is never rounded.
fn number(x: Rational) -> Cell {
    let float = float_of_rational(x);
    match i64::try_from(*x.numer()) {
        Ok(n) if x.is_integer() && float as i64 != n => Cell::Integer(n),
        _ => Cell::Real(float),
    }
}
