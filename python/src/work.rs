//! Working out an answer: from the caller's budget, without holding up other threads, and until Ctrl-C.
//!
//! Most answers take well under a microsecond, and a thread that releases Python's lock may wait five
//! milliseconds to get it back. So the lock is released only once the work has proved long.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::NonNull;
use std::time::{Duration, Instant};

use onside::DEFAULT_BUDGET;
use onside_core::unstable::with_watcher;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;
use pyo3::{ffi, intern};

use crate::errors::{Failure, LimitError};
use crate::exit::unless_exiting;

/// How long work goes on without the lock before it looks for a signal.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
    /// While the lock is released: the state that takes it again, and since when.
    static RELEASED: Cell<Option<(NonNull<ffi::PyThreadState>, Instant)>> = const { Cell::new(None) };
}

/// The context variable that `with_budget` sets. Until that is first used, no answer pays for reading it.
static STEPS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();

#[pyfunction]
pub fn read_budget_from(variable: Bound<'_, PyAny>) {
    STEPS.get_or_init(variable.py(), || variable.clone().unbind());
}

/// The steps that the user has set, if any.
#[inline]
pub fn budget(py: Python<'_>) -> Option<u64> {
    STEPS.get(py)?.bind(py).call_method0(intern!(py, "get")).ok()?.extract().ok()?
}

/// Calls a function, whose answers end with a `LimitError` once so many seconds have passed.
#[pyfunction]
#[pyo3(signature = (seconds, function, *arguments))]
pub fn within<'py>(
    seconds: f64,
    function: &Bound<'py, PyAny>,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    let left = Duration::try_from_secs_f64(seconds).map_err(|_| out_of_time())?;
    let earlier = DEADLINE.replace(Instant::now().checked_add(left));
    let result = function.call1(arguments);
    DEADLINE.set(earlier);
    result
}

fn out_of_time() -> PyErr {
    LimitError::new_err("the statement passed its time limit")
}

/// The exception that ended some work, by unwinding.
pub enum Stopped {
    /// It came from a signal, at any point of the work.
    BySignal(PyErr),
    /// The time that [`within`] gave ran out, at any point of the work.
    ByDeadline,
    /// It came from [`in_python`].
    InPython(PyErr),
}

impl From<Stopped> for PyErr {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::BySignal(error) | Stopped::InPython(error) => error,
            Stopped::ByDeadline => out_of_time(),
        }
    }
}

/// Runs `work`, which may use, clone or drop a Python object only inside [`in_python`]: PyO3 is not
/// told when the lock is released.
#[inline]
pub fn run<T>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> Result<T, Stopped> {
    let steps = budget(py).unwrap_or(DEFAULT_BUDGET);
    let work = || onside::with_budget(steps, work);
    let result = catch_unwind(AssertUnwindSafe(|| with_watcher(watch, work)));
    hold();
    result.map_err(|cause| cause.downcast().map_or_else(|panic| resume_unwind(panic), |it| *it))
}

/// [`run`], for work that has nothing to mend if it is stopped.
#[inline]
pub fn answer<T, E: Into<Failure>>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, E> + Send,
) -> PyResult<T> {
    run(py, work)?.map_err(|error| error.into().into())
}

/// Calls Python from inside [`run`]. An exception ends that.
#[inline]
pub fn in_python<T>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
    hold();
    Python::attach(|py| unless_exiting(py, || call(py)))
        .unwrap_or_else(|error| resume_unwind(Box::new(Stopped::InPython(error))))
}

fn watch() {
    if DEADLINE.get().is_some_and(|deadline| Instant::now() > deadline) {
        hold();
        resume_unwind(Box::new(Stopped::ByDeadline));
    }
    if RELEASED.get().is_some_and(|(_, since)| since.elapsed() < BETWEEN_LOOKS) {
        return;
    }
    hold();
    if let Err(error) = Python::attach(|py| py.check_signals()) {
        resume_unwind(Box::new(Stopped::BySignal(error)));
    }
    release();
}

/// Lets other threads run. It is only for work inside [`run`].
pub fn release() {
    if RELEASED.get().is_none() {
        #[expect(unsafe_code, reason = "inside `run`, the lock is held unless `RELEASED` is set")]
        let state = unsafe { ffi::PyEval_SaveThread() };
        RELEASED.set(NonNull::new(state).map(|state| (state, Instant::now())));
    }
}

#[inline]
fn hold() {
    if let Some((state, _)) = RELEASED.take() {
        #[expect(unsafe_code, reason = "this thread saved the state, and restores it just once")]
        unsafe {
            ffi::PyEval_RestoreThread(state.as_ptr());
        }
    }
}
