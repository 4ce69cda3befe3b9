//! A value as the graphs of its sides. `onside/_pickles.py` puts them in a pickle.

use onside_core::unstable::{GameOrSide, side_from_bytes, side_to_bytes, value_of_sides};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::value::PyValue;
use crate::work;

/// The graph of a stopper or of a lone side, or else those of the onside and the offside.
#[pyfunction]
pub fn graphs_of(py: Python<'_>, value: &PyValue) -> PyResult<Vec<Vec<u8>>> {
    let sides = match &value.0 {
        GameOrSide::Lone(side) => vec![side],
        GameOrSide::Whole(game) => match game.stopper() {
            Some(stopper) => vec![stopper],
            None => vec![game.onside(), game.offside()],
        },
    };
    Ok(work::run(py, || sides.into_iter().map(side_to_bytes).collect())?)
}

/// The value that has these graphs.
#[pyfunction]
pub fn value_of_graphs(py: Python<'_>, graphs: Vec<PyBackedBytes>) -> PyResult<PyValue> {
    let graphs: Vec<&[u8]> = graphs.iter().map(AsRef::as_ref).collect();
    work::answer(py, || {
        let sides: Vec<_> = graphs.into_iter().map(side_from_bytes).collect();
        match &sides[..] {
            [Some(side)] => Ok(PyValue::from(side.clone())),
            [Some(onside), Some(offside)] => {
                Ok(value_of_sides(onside.clone(), offside.clone()).into())
            }
            _ => Err("the pickle of a value is damaged".to_owned()),
        }
    })
}
