//! Keeping daemon threads out of Python as it exits.
//!
//! Before 3.14, Python ends such a thread by unwinding it as soon as it next wants the lock. From inside
//! a call that our code has made, that would abort the process.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

/// How long the exit waits for the calls that have begun.
const PATIENCE: Duration = Duration::from_secs(2);

static EXITING_THREAD: OnceLock<ThreadId> = OnceLock::new();
/// It changes only under Python's lock.
static CALLS_BEGUN: AtomicUsize = AtomicUsize::new(0);

/// Makes a call into Python, unless another thread is exiting.
#[inline]
pub fn unless_exiting<T>(_: Python<'_>, call: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    if EXITING_THREAD.get().is_some_and(|&exiting| exiting != thread::current().id()) {
        return Err(PySystemExit::new_err(()));
    }
    CALLS_BEGUN.fetch_add(1, Ordering::Relaxed);
    let result = call();
    CALLS_BEGUN.fetch_sub(1, Ordering::Relaxed);
    result
}

/// For `atexit`.
#[pyfunction]
pub fn begin_exit(py: Python<'_>) {
    let started = Instant::now();
    EXITING_THREAD.get_or_init(|| thread::current().id());
    while CALLS_BEGUN.load(Ordering::Relaxed) > 0 && started.elapsed() < PATIENCE {
        py.detach(|| thread::sleep(Duration::from_millis(1)));
    }
}
