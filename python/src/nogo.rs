//! NoGo. Each call reads its text and has a new solver, so what it gives depends on nothing else.

use onside::unstable::command;
use onside::{Lift, Limit, NogoMove, NogoOptions, NogoSolver, NogoSum, NogoWinners};
use pyo3::prelude::*;

use crate::errors::Failure;
use crate::value::PyValue;
use crate::work;

fn solve<T>(
    py: Python<'_>,
    text: &str,
    memory: Option<usize>,
    find: impl FnOnce(NogoSolver, &NogoSum) -> Result<T, Limit> + Send,
) -> PyResult<T> {
    let steps = work::budget(py).unwrap_or(NogoOptions::default().budget);
    work::answer(py, || {
        let sum = command::parse(text)?;
        let solver = NogoSolver::new().with_budget(steps);
        let solver = match memory {
            Some(bytes) => solver.with_memory(bytes),
            None => solver,
        };
        Ok::<_, Failure>(find(solver, &sum)?)
    })
}

/// The position as we write it, its outcome class, and a winning move for Left and for Right.
#[pyfunction]
pub fn nogo_outcome(
    py: Python<'_>,
    text: &str,
    memory: Option<usize>,
    threads: usize,
) -> PyResult<(String, String, Option<String>, Option<String>)> {
    solve(py, text, memory, |solver, sum| {
        let name = |found| match found {
            NogoMove::Stone(point) => command::place(sum, point),
            NogoMove::InValue { value, to } => format!("{} to {to}", sum.values()[value]),
        };
        let NogoWinners { outcome, left_wins_by, right_wins_by, .. } =
            solver.with_threads(threads).winners(sum)?;
        Ok((sum.to_string(), outcome.to_string(), left_wins_by.map(name), right_wins_by.map(name)))
    })
}

#[pyfunction]
pub fn nogo_value(py: Python<'_>, text: &str, memory: Option<usize>) -> PyResult<PyValue> {
    solve(py, text, memory, |mut solver, sum| solver.value(sum)).map(PyValue::from)
}

/// Each region as a board, with its value.
#[pyfunction]
pub fn nogo_regions(
    py: Python<'_>,
    text: &str,
    memory: Option<usize>,
) -> PyResult<Vec<(String, PyValue)>> {
    let regions =
        solve(py, text, memory, |mut solver, sum| solver.report(sum, Lift::Group))?.regions;
    Ok(regions.into_iter().map(|it| (it.lifted.to_string(), it.value.into())).collect())
}
