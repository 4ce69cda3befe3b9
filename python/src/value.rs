//! The class `Value`. The comments here are its documentation in Python.

use std::hash::BuildHasher;

use onside::{Dyadic, Player, Relation, Short, Side, SideError, Style, Value};
use onside_core::unstable::GameOrSide;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyDict, PyString, PyTuple};
use rustc_hash::FxBuildHasher;

use crate::errors::Failure;
use crate::held::{self, player};
use crate::numbers;
use crate::work::{self, answer};

type Object<'py> = Bound<'py, PyAny>;

/// The exact value of a finite or loopy game, from text in any notation, an int or a Fraction.
///
/// Values add, subtract and compare, and `3 * g` is `g + g + g`. The order is partial: `*` is neither
/// `<= 0` nor `>= 0`. A method that takes a game takes whatever this class does.
#[pyclass(frozen, module = "onside", name = "Value")]
pub struct PyValue(pub GameOrSide);

impl From<Value> for PyValue {
    fn from(value: Value) -> Self {
        Self(GameOrSide::Whole(value))
    }
}

impl From<Side> for PyValue {
    fn from(side: Side) -> Self {
        Self(GameOrSide::of_side(side))
    }
}

impl PyValue {
    /// What one of Python's operators gives.
    #[inline]
    fn operate(
        &self,
        other: &Object<'_>,
        operator: impl FnOnce(&Value, &Value) -> Result<Value, onside::Limit> + Send,
    ) -> PyResult<Py<PyAny>> {
        let py = other.py();
        let Some(other) = held::of_operand(other)? else { return Ok(py.NotImplemented()) };
        let result = answer(py, || Ok::<_, Failure>(operator(self.0.value()?, other.value()?)?))?;
        Self::from(result).into_py_any(py)
    }

    fn of_short<T, E: Into<Failure>>(
        &self,
        py: Python<'_>,
        find: impl FnOnce(Short<'_>) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        answer(py, || find(held::short(&self.0)?).map_err(Into::into))
    }

    fn of_nearly_short<T>(
        &self,
        py: Python<'_>,
        find: fn(&Value) -> Result<Option<T>, onside::Limit>,
    ) -> PyResult<T> {
        let message = "this is defined only for short games, and those infinitesimally close to one; \
            for a ko, give its equations to `thermograph`";
        answer(py, || find(self.whole()?)?.ok_or_else(|| Failure::from(message.to_owned())))
    }

    fn of_stopper<T>(
        &self,
        py: Python<'_>,
        find: impl FnOnce(&Side) -> Result<T, SideError> + Send,
    ) -> PyResult<T> {
        answer(py, || find(held::stopper(&self.0)?).map_err(Failure::from))
    }

    fn side(&self, endless: Player) -> PyResult<Self> {
        let side = self.0.side(endless).map_err(Failure::from)?;
        Ok(Self::from(side.clone()))
    }

    /// A side of the sum, from the same side of each term.
    fn side_of_sum(&self, other: &Object<'_>, endless: Player) -> PyResult<Self> {
        let (py, other) = (other.py(), held::of_game(other)?);
        let add = if endless == Player::Left { Side::upsum } else { Side::downsum };
        let sum = answer(py, || add(self.0.side(endless)?, other.side(endless)?))?;
        Ok(Self::from(sum))
    }

    fn whole(&self) -> Result<&Value, Failure> {
        Ok(self.0.value()?)
    }

    fn as_fraction<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.number(py)?.ok_or_else(|| PyValueError::new_err("this game is not a number"))
    }

    fn name(&self, py: Python<'_>, style: Style) -> PyResult<String> {
        answer(py, || self.0.to_notation(style))
    }
}

/// An argument that must be more than a side.
fn whole(game: &Object<'_>) -> PyResult<Value> {
    Ok(held::of_game(game)?.value().map_err(Failure::from)?.clone())
}

#[pymethods]
impl PyValue {
    #[new]
    fn new(game: &Object<'_>) -> PyResult<Self> {
        held::of_game(game).map(Self)
    }

    /// `{left | right}`: the value of a position with these options.
    #[staticmethod]
    fn of_options(left: &Object<'_>, right: &Object<'_>) -> PyResult<Self> {
        let values = |games: &Object<'_>| -> PyResult<Vec<Value>> {
            crate::solver::items(games, "the options")?.map(|game| whole(&game?)).collect()
        };
        let (py, left, right) = (left.py(), values(left)?, values(right)?);
        answer(py, || Value::of_options(&left, &right)).map(Self::from)
    }

    fn __add__(&self, other: &Object<'_>) -> PyResult<Py<PyAny>> {
        self.operate(other, Value::checked_add)
    }

    fn __radd__(&self, other: &Object<'_>) -> PyResult<Py<PyAny>> {
        self.operate(other, |own, other| other.checked_add(own))
    }

    fn __sub__(&self, other: &Object<'_>) -> PyResult<Py<PyAny>> {
        self.operate(other, Value::checked_sub)
    }

    fn __rsub__(&self, other: &Object<'_>) -> PyResult<Py<PyAny>> {
        self.operate(other, |own, other| other.checked_sub(own))
    }

    fn __mul__(&self, other: &Object<'_>) -> PyResult<Py<PyAny>> {
        let py = other.py();
        let Some(copies) = numbers::integer(other)? else { return Ok(py.NotImplemented()) };
        let copies = copies.extract().map_err(|_| Failure::from(onside::Limit::Magnitude))?;
        let value = self.whole()?;
        Self::from(answer(py, || value.checked_mul(copies))?).into_py_any(py)
    }

    fn __rmul__(&self, other: &Object<'_>) -> PyResult<Py<PyAny>> {
        self.__mul__(other)
    }

    fn __float__(&self, py: Python<'_>) -> PyResult<f64> {
        self.as_fraction(py)?.extract()
    }

    fn __int__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.as_fraction(py)?.call_method0("__trunc__")
    }

    /// Without this, SymPy's numbers would round a value to a float, and never ask for its operators.
    fn _sympy_(this: &Bound<'_, Self>) -> PyResult<()> {
        Err(PyErr::from_value(this.py().import("sympy")?.call_method1("SympifyError", (this,))?))
    }

    #[pyo3(signature = (*arguments, **options))]
    fn __array_ufunc__<'py>(
        &self,
        arguments: &Bound<'py, PyTuple>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Object<'py>> {
        arguments.py().import("onside._numpy")?.call_method("apply", arguments, options)
    }

    fn __neg__(&self, py: Python<'_>) -> PyResult<Self> {
        Ok(Self(work::run(py, || self.0.negative())?))
    }

    fn __bool__(&self) -> bool {
        self.0.number() != Some(Dyadic::ZERO)
    }

    fn __richcmp__(&self, other: &Object<'_>, op: CompareOp) -> PyResult<Py<PyAny>> {
        let py = other.py();
        let value = other.cast_exact::<Self>().ok();
        // Python's numbers know how they stand to one another, even those that are no game, such as 1/3.
        if value.is_none()
            && let Some(x) = self.0.number()
        {
            let other = numbers::rational(other)?.unwrap_or_else(|| other.clone());
            return Ok(numbers::equal_to(py, x)?.rich_compare(other, op)?.unbind());
        }
        if let CompareOp::Eq | CompareOp::Ne = op {
            let Some(other) = value else { return Ok(py.NotImplemented()) };
            return ((self.0 == other.get().0) == matches!(op, CompareOp::Eq)).into_py_any(py);
        }
        let Some(other) = held::of_operand(other)? else { return Ok(py.NotImplemented()) };
        let relation: Relation = answer(py, || self.0.compare(&other))?;
        Option::from(relation).is_some_and(|order| op.matches(order)).into_py_any(py)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        match self.0.number() {
            Some(x) => numbers::equal_to(py, x)?.hash(),
            None => Ok(FxBuildHasher.hash_one(&self.0) as isize),
        }
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.name(py, Style::Ascii)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let made = format!("Value('{}')", self.__str__(py)?);
        Ok(match self._lone_side() {
            Some(side) => format!("{made}.{side}"),
            None => made,
        })
    }

    /// `unicode`, `latex` and `cgsuite` choose a notation. Anything else formats the name as text.
    #[pyo3(signature = (specification, /))]
    fn __format__(&self, py: Python<'_>, specification: &str) -> PyResult<String> {
        match specification {
            "ascii" => self.name(py, Style::Ascii),
            "unicode" => self.name(py, Style::Unicode),
            "latex" => self.name(py, Style::Latex),
            "cgsuite" => self.name(py, Style::CgSuite),
            _ => PyString::new(py, &self.__str__(py)?)
                .call_method1("__format__", (specification,))?
                .extract(),
        }
    }

    fn _repr_latex_(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("${}$", self.name(py, Style::Latex)?))
    }

    /// `sqlite3` binds a value as its printed name, and a side with no stopper form as `game_onside` gives it.
    #[pyo3(signature = (_protocol, /))]
    fn __conform__(&self, py: Python<'_>, _protocol: &Object<'_>) -> PyResult<String> {
        Ok(work::run(py, || self.0.to_text())?)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        this.py().import("onside._pickles")?.call_method1("reduce", (this,))
    }

    /// How the game acts when endless play goes to Left.
    #[getter]
    fn onside(&self) -> PyResult<Self> {
        self.side(Player::Left)
    }

    /// How the game acts when endless play goes to Right.
    #[getter]
    fn offside(&self) -> PyResult<Self> {
        self.side(Player::Right)
    }

    /// 'onside' or 'offside', if it is only that side, with no stopper form.
    #[getter]
    fn _lone_side(&self) -> Option<&'static str> {
        self.0.lone_side()
    }

    /// Whether it is a short game, with no cycle.
    #[getter]
    fn is_finite(&self) -> bool {
        self.0.value().is_ok_and(Value::is_finite)
    }

    /// Whether it equals a game in which alternating play must end.
    #[getter]
    fn is_stopper(&self) -> bool {
        held::stopper(&self.0).is_ok()
    }

    /// The Fraction that it is, or None.
    #[getter]
    fn number<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.number().map(|x| numbers::fraction(py, x)).transpose()
    }

    /// '<', '=', '>', or '||' if the two are confused.
    fn compare(&self, other: &Object<'_>) -> PyResult<String> {
        let (py, other) = (other.py(), held::of_game(other)?);
        Ok(answer(py, || self.0.compare(&other))?.to_string())
    }

    /// A game beside which the two have different winners, or None if a search finds none.
    fn witness(&self, other: &Object<'_>) -> PyResult<Option<Self>> {
        let (py, own, other) = (other.py(), self.whole()?, whole(other)?);
        Ok(answer(py, || own.witness(&other))?.map(Self::from))
    }

    /// 'left', 'right' or 'draw': who wins the game played alone when `starter` moves first.
    fn winner(&self, starter: &str) -> PyResult<String> {
        Ok(self.whole()?.winner(player(starter)?).to_string())
    }

    /// The outcome class of a stopper: 'L', 'R', 'N' (the next player wins) or 'P' (the previous).
    fn outcome(&self) -> PyResult<String> {
        Ok(held::stopper(&self.0)?.outcome().to_string())
    }

    /// The number of values born by day three beside which some starter draws.
    fn draws(&self, py: Python<'_>) -> PyResult<u32> {
        answer(py, || self.whole().map(Value::draws))
    }

    /// A player's options in the canonical form of a stopper, simplest first.
    fn options(&self, py: Python<'_>, player: &str) -> PyResult<Vec<Self>> {
        let player = self::player(player)?;
        let options =
            self.of_stopper(py, |side| side.options(player).ok_or(SideError::NoStopperForm))?;
        Ok(options.into_iter().map(Self::from).collect())
    }

    /// What best play in a stopper reaches: a number, one with `over` or `under`, `on` or `off`.
    fn stop(&self, py: Python<'_>, starter: &str) -> PyResult<Self> {
        let starter = player(starter)?;
        let stop =
            self.of_stopper(py, |side| side.stop(starter).ok_or(SideError::NoStopperForm))?;
        Self::new(&PyString::new(py, &stop.to_string()))
    }

    /// The onside of the sum.
    fn upsum(&self, other: &Object<'_>) -> PyResult<Self> {
        self.side_of_sum(other, Player::Left)
    }

    /// The offside of the sum.
    fn downsum(&self, other: &Object<'_>) -> PyResult<Self> {
        self.side_of_sum(other, Player::Right)
    }

    /// How loopy a stopper is: its upsum with its negative.
    fn degree(&self, py: Python<'_>) -> PyResult<Self> {
        Ok(Self::from(self.of_stopper(py, Side::degree)?))
    }

    /// The variety of a stable stopper, or None for any other.
    fn variety(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        Ok(self.of_stopper(py, Side::variety)?.map(Self::from))
    }

    /// Whether a stopper's two varieties are equal: 'stable' or 'unstable', or None unless its degree is idempotent.
    fn stability(&self, py: Python<'_>) -> PyResult<Option<String>> {
        Ok(self.of_stopper(py, Side::stability)?.map(|stability| stability.to_string()))
    }

    /// `G upsum (-G downsum -D)` for a stopper `G`, or None unless its degree `D` is idempotent.
    fn upsum_variety(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        let stability = self.of_stopper(py, Side::stability)?;
        Ok(stability.map(|both| Self::from(both.upsum_variety)))
    }

    /// `G downsum (-G upsum D)` for a stopper `G`, or None unless its degree `D` is idempotent.
    fn downsum_variety(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        let stability = self.of_stopper(py, Side::stability)?;
        Ok(stability.map(|both| Self::from(both.downsum_variety)))
    }

    /// The day on which a short game is born.
    fn birthday(&self, py: Python<'_>) -> PyResult<u64> {
        self.of_short(py, |short| short.birthday())
    }

    /// What each of many copies is worth, on average, if it is short or infinitesimally close to a short game.
    fn mean<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        numbers::fraction(py, self.of_nearly_short(py, Value::mean)?)
    }

    /// The tax on moves at which no one wants to move, in a game that has a mean.
    fn temperature<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        numbers::fraction(py, self.of_nearly_short(py, Value::temperature)?)
    }

    /// About how many ups a short game is worth, or None if it has no atomic weight.
    fn atomic_weight(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        Ok(self.of_short(py, |short| short.atomic_weight())?.map(Self::from))
    }

    /// The simplest short game that differs from it by an infinitesimal.
    fn reduced(&self, py: Python<'_>) -> PyResult<Self> {
        self.of_nearly_short(py, Value::reduced).map(Self::from)
    }

    /// A short game cooled by a number `t >= 0`.
    fn cool(&self, t: &Object<'_>) -> PyResult<Self> {
        let number = held::of_game(t)?.number();
        let number =
            number.ok_or_else(|| PyValueError::new_err("the temperature must be a number"))?;
        self.of_short(t.py(), |short| short.cool(number)).map(Self::from)
    }

    /// A short game heated by `t`.
    fn heat(&self, t: &Object<'_>) -> PyResult<Self> {
        let (py, t) = (t.py(), whole(t)?);
        self.of_short(py, |short| short.heat(&t)).map(Self::from)
    }

    /// A short game overheated from `s` to `t`.
    fn overheat(&self, s: &Object<'_>, t: &Object<'_>) -> PyResult<Self> {
        let (py, s, t) = (s.py(), whole(s)?, whole(t)?);
        self.of_short(py, |short| short.overheat(&s, &t)).map(Self::from)
    }

    /// The Norton product of a short game and a positive unit.
    fn norton(&self, unit: &Object<'_>) -> PyResult<Self> {
        let (py, unit) = (unit.py(), whole(unit)?);
        self.of_short(py, |short| short.norton(&unit)).map(Self::from)
    }

    /// `G:H`, in which a move in this short game does away with `other`.
    fn ordinal_sum(&self, other: &Object<'_>) -> PyResult<Self> {
        let (py, other) = (other.py(), whole(other)?);
        self.of_short(py, |short| short.ordinal_sum(&other)).map(Self::from)
    }
}
