//! The thermographs of games with kos.

use onside::unstable::command;
use onside::{KoError, Player, Rational, Sum};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::errors::Failure;
use crate::numbers::fraction;
use crate::value::PyValue;
use crate::{held, work};

type Fraction<'py> = Bound<'py, PyAny>;
type Wall<'py> = Vec<(Fraction<'py>, Fraction<'py>)>;

/// The mast, the temperature, and the corners of Left's wall and of Right's.
#[pyfunction]
pub fn ko_thermograph<'py>(
    game: &Bound<'py, PyAny>,
    komaster: Option<&str>,
) -> PyResult<(Fraction<'py>, Fraction<'py>, Wall<'py>, Wall<'py>)> {
    let py = game.py();
    if game.is_instance_of::<PyValue>() {
        return Err(PyTypeError::new_err(KoError::NoMoves.to_string()));
    }
    // A number is read as any other function reads it, and has only one set of moves worth playing.
    let text: String = game.extract().or_else(|_| held::of_game(game).map(|it| it.to_text()))?;
    let named = komaster.filter(|name| !name.eq_ignore_ascii_case("none"));
    let komaster = named.map(held::player).transpose()?;
    let found = work::answer(py, || {
        Ok::<_, Failure>(command::parse::<Sum>(&text)?.thermograph(komaster)?)
    })?;

    let corner = |&(t, x): &(Rational, Rational)| Ok((fraction(py, t)?, fraction(py, x)?));
    let wall = |player| found.wall(player).iter().map(corner).collect::<PyResult<Wall<'py>>>();
    let (mast, temperature) = corner(&(found.mast(), found.temperature()))?;
    Ok((mast, temperature, wall(Player::Left)?, wall(Player::Right)?))
}
