//! Solving a game whose rules are Python functions.
//!
//! A `dict` numbers the positions, and the Rust solver sees only the numbers. So it holds no Python
//! object, and can work while the lock is released.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use onside::{Limit, Play, Player, Value};
use onside_core::unstable::{Solutions, solver_keeps};
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyIterator, PyList, PyString};
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::errors::Failure;
use crate::footprint::Footprint;
use crate::held;
use crate::value::PyValue;
use crate::work::{self, Stopped, in_python};

/// The most that the positions may take, with what they refer to, or the options of one as numbers.
const MAX_BYTES: usize = 1 << 30;
/// What the `dict` and the `list` take for each position.
const BYTES_PER_POSITION: usize = 100;
/// The new positions between looks for a signal, for which rules that are written in C would never look.
const POSITIONS_PER_LOOK: usize = 64;

/// A position's place in [`Rules::met`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place(u32);

type MovesFunction = Box<dyn FnMut(&Place, Player) -> Vec<Place> + Send>;
type PartsFunction = Box<dyn FnMut(&Place) -> Vec<Place> + Send>;
type KnownFunction = Box<dyn FnMut(&Place) -> Option<Value> + Send>;
type Solver = onside::Solver<Place, MovesFunction, PartsFunction, KnownFunction>;

struct Rules {
    moves: Py<PyAny>,
    parts: Option<Py<PyAny>>,
    known: Option<Py<PyAny>>,
    /// The positions by their places. In the place of one that is forgotten, it has `forgotten`.
    met: Py<PyList>,
    places: Py<PyDict>,
    forgotten: Py<PyList>,
    bytes: AtomicUsize,
    footprint: Mutex<Footprint>,
}

/// The items of an iterable. A `str` is refused, since its letters are never what was meant.
pub fn items<'py>(iterable: &Bound<'py, PyAny>, what: &str) -> PyResult<Bound<'py, PyIterator>> {
    if iterable.is_none() || iterable.is_exact_instance_of::<PyString>() {
        let found = iterable.repr()?;
        return Err(PyTypeError::new_err(format!(
            "{what} must be a list or another iterable, not {found}"
        )));
    }
    iterable.try_iter()
}

fn out_of_memory() -> PyErr {
    Failure::from(Limit::Memory(MAX_BYTES)).into()
}

impl Rules {
    fn footprint(&self) -> MutexGuard<'_, Footprint> {
        self.footprint.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The place of a position that the user asks about. Its memory is the user's own, and so is
    /// that of whatever its options share with it.
    fn start(&self, position: &Bound<'_, PyAny>) -> PyResult<Place> {
        let py = position.py();
        let known = self.places.bind(py).get_item(position)?;
        let kept = known.map(|place| self.met.bind(py).get_item(place.extract()?)).transpose()?;
        self.footprint().add(kept.as_ref().unwrap_or(position))?;
        self.place(position)
    }

    fn place(&self, position: &Bound<'_, PyAny>) -> PyResult<Place> {
        let py = position.py();
        let (met, places) = (self.met.bind(py), self.places.bind(py));
        if let Some(place) = places.get_item(position)? {
            return place.extract().map(Place);
        }
        let place = met.len();
        if place.is_multiple_of(POSITIONS_PER_LOOK) {
            py.check_signals()?;
        }
        let bytes = BYTES_PER_POSITION + self.footprint().add(position)?;
        if self.bytes.fetch_add(bytes, Ordering::Relaxed) + bytes > MAX_BYTES {
            return Err(out_of_memory());
        }
        places.set_item(position, place)?;
        met.append(position)?;
        Ok(Place(place as u32))
    }

    fn places(&self, positions: &Bound<'_, PyAny>, what: &str) -> PyResult<Vec<Place>> {
        let mut places = Vec::with_capacity(8);
        for position in items(positions, what)? {
            places.push(self.place(&position?)?);
            if places.len() % (1 << 16) == 0 {
                positions.py().check_signals()?;
                if places.len() * size_of::<usize>() > MAX_BYTES {
                    return Err(out_of_memory());
                }
            }
        }
        Ok(places)
    }

    fn options(&self, py: Python<'_>, Place(at): Place, player: Player) -> PyResult<Vec<Place>> {
        let player = match player {
            Player::Left => intern!(py, "left"),
            Player::Right => intern!(py, "right"),
        };
        let position = self.met.bind(py).get_item(at as usize)?;
        self.places(&self.moves.bind(py).call1((position, player))?, "what `moves` returns")
    }

    fn parts(&self, Place(at): Place) -> Vec<Place> {
        let Some(parts) = &self.parts else { return Vec::new() };
        in_python(|py| {
            let position = self.met.bind(py).get_item(at as usize)?;
            self.places(&parts.bind(py).call1((position,))?, "what `parts` returns")
        })
    }

    fn known(&self, Place(at): Place) -> Option<Value> {
        let known = self.known.as_ref()?;
        in_python(|py| {
            let found = known.bind(py).call1((self.met.bind(py).get_item(at as usize)?,))?;
            if found.is_none() {
                return Ok(None);
            } else if found.is_instance_of::<PyBool>() {
                return Err(PyTypeError::new_err(
                    "`known` must return a value or None, not a bool",
                ));
            }
            Ok(Some(held::of_game(&found)?.value().map_err(Failure::from)?.clone()))
        })
    }

    /// Forgets all but the first `count` positions, which take so many bytes.
    fn truncate(&self, py: Python<'_>, count: usize, bytes: usize) -> PyResult<()> {
        let (met, places) = (self.met.bind(py), self.places.bind(py));
        // This takes the latest, and runs none of the user's code for hashing.
        while let Some(last) = met.len().checked_sub(1).filter(|&last| last >= count) {
            if !met.get_item(last)?.is(self.forgotten.bind(py)) {
                places.call_method0(intern!(py, "popitem"))?;
            }
            met.del_item(last)?;
        }
        *self.footprint() = Footprint::default();
        self.bytes.store(bytes, Ordering::Relaxed);
        Ok(())
    }

    /// Forgets those of the positions after the first `count` that the solver does not keep. Those first
    /// ones take so many bytes.
    fn prune(&self, py: Python<'_>, count: usize, bytes: usize, solver: &Solver) -> PyResult<()> {
        let (met, places) = (self.met.bind(py), self.places.bind(py));
        let is_kept = |at: &usize| solver_keeps(solver, &Place(*at as u32));
        let (added, kept) = (met.len() - count, (count..met.len()).filter(is_kept).count());
        if kept == added {
            return Ok(());
        }
        let end = (count..met.len()).rfind(is_kept).map_or(count, |last| last + 1);
        let each = (self.bytes.load(Ordering::Relaxed) - bytes) / added;
        self.truncate(py, end, bytes + kept * each + (end - count) * size_of::<usize>())?;
        for at in (count..end).filter(|at| !is_kept(at)) {
            places.del_item(met.get_item(at)?)?;
            met.set_item(at, &self.forgotten)?;
        }
        Ok(())
    }

    fn solver(self: &Arc<Self>) -> Solver {
        let [for_moves, for_parts, for_known] = [self; 3].map(Arc::clone);
        let moves: MovesFunction =
            Box::new(move |&at, player| in_python(|py| for_moves.options(py, at, player)));
        onside::Solver::new(moves)
            .with_parts(Box::new(move |&at: &Place| for_parts.parts(at)) as PartsFunction)
            .with_known(Box::new(move |&at: &Place| for_known.known(at)) as KnownFunction)
    }
}

/// What a `Solver` has learnt.
#[pyclass(frozen, module = "onside._native")]
pub struct Search {
    rules: Arc<Rules>,
    solver: Mutex<Solver>,
}

impl Search {
    fn solver(&self) -> PyResult<MutexGuard<'_, Solver>> {
        let message =
            "a solver cannot be asked by its own `moves`, `parts` or `known`; use another for that";
        self.solver.try_lock().map_err(|_| PyRuntimeError::new_err(message))
    }

    /// Asks the solver about some positions. After a failure, it forgets those that it has not solved.
    fn ask<T>(
        &self,
        py: Python<'_>,
        positions: &[Bound<'_, PyAny>],
        question: impl FnOnce(&mut Solver, &[Place]) -> Result<T, Limit> + Send,
    ) -> PyResult<T> {
        let (rules, solver) = (&self.rules, &mut *self.solver()?);
        let (count, bytes) = (rules.met.bind(py).len(), rules.bytes.load(Ordering::Relaxed));
        let solved = solver.positions();
        let starts: Vec<Place> =
            positions.iter().map(|it| rules.start(it)).collect::<PyResult<_>>()?;
        let error = match work::run(py, || question(solver, &starts)) {
            Ok(Ok(answer)) if solver.positions() - solved >= rules.met.bind(py).len() - count => {
                return Ok(answer);
            }
            Ok(Ok(answer)) => return rules.prune(py, count, bytes, solver).and(Ok(answer)),
            Ok(Err(limit)) => Failure::from(limit).into(),
            Err(Stopped::InPython(error)) => error,
            Err(stopped @ (Stopped::BySignal(_) | Stopped::ByDeadline)) => {
                *solver = rules.solver();
                return rules.truncate(py, 0, 0).and(Err(stopped.into()));
            }
        };
        // If the limit was met only after some were solved, the solver has kept those.
        if solver.positions() == solved {
            rules.truncate(py, count, bytes)?;
        }
        Err(error)
    }

    /// Each solved position with the place of its value, and the values.
    #[expect(clippy::type_complexity, reason = "it is what `Solutions` has")]
    pub fn solutions<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Vec<(Bound<'py, PyAny>, usize)>, Vec<Value>)> {
        let solver = &mut *self.solver()?;
        let Solutions { positions, values } =
            py.detach(|| Solutions::of(solver)).map_err(Failure::from)?;
        let met = self.rules.met.bind(py);
        let position =
            |(&Place(at), value): (&Place, usize)| Ok((met.get_item(at as usize)?, value));
        Ok((positions.into_iter().map(position).collect::<PyResult<_>>()?, values))
    }
}

#[pymethods]
impl Search {
    #[new]
    fn new(
        py: Python<'_>,
        moves: Py<PyAny>,
        parts: Option<Py<PyAny>>,
        known: Option<Py<PyAny>>,
    ) -> Self {
        let (met, places) = (PyList::empty(py).unbind(), PyDict::new(py).unbind());
        let (forgotten, (bytes, footprint)) = (PyList::empty(py).unbind(), Default::default());
        let rules =
            Arc::new(Rules { moves, parts, known, met, places, forgotten, bytes, footprint });
        Self { solver: Mutex::new(rules.solver()), rules }
    }

    fn value(&self, position: Bound<'_, PyAny>) -> PyResult<PyValue> {
        self.ask(position.py(), &[position], |solver, starts| solver.value(starts[0]))
            .map(Into::into)
    }

    /// The winner, and the place of a part with its new position.
    #[expect(clippy::type_complexity, reason = "it is what `Play` has")]
    fn play<'py>(
        &self,
        positions: &Bound<'py, PyAny>,
        starter: &str,
    ) -> PyResult<(&'static str, Option<(usize, Bound<'py, PyAny>)>)> {
        let (py, starter) = (positions.py(), held::player(starter)?);
        let positions: Vec<_> = items(positions, "the positions")?.collect::<PyResult<_>>()?;
        let Play { winner, best, .. } =
            self.ask(py, &positions, |solver, starts| solver.play(starts, starter))?;
        let option =
            |(part, Place(at))| self.rules.met.bind(py).get_item(at as usize).map(|it| (part, it));
        Ok((winner.as_str(), best.map(option).transpose()?))
    }

    fn positions(&self) -> PyResult<usize> {
        Ok(self.solver()?.positions())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.rules.moves)?;
        visit.call(&self.rules.parts)?;
        visit.call(&self.rules.known)?;
        visit.call(&self.rules.met)?;
        visit.call(&self.rules.places)
    }
}
