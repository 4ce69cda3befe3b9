//! What the site asks of the library. A dataset is read through a function of Python's.

use std::path::PathBuf;

use onside::unstable::command::{self, Page};
use onside::unstable::{datasette_metadata, hosted_database, rules_of_rulesets};
use onside::{Cell, Database};
use onside_core::unstable::is_well_formed;
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::sql::rows;
use crate::work::{self, Stopped, in_python};

import_exception!(sqlite3, DatabaseError);

/// The pages of one dataset, or of none. Any number of threads may use it at once.
#[pyclass(frozen, module = "onside._native")]
pub struct Pages(Database);

#[pymethods]
impl Pages {
    /// `connection` gives the calling thread's connection to the dataset at `path`.
    #[new]
    #[pyo3(signature = (dataset=None))]
    fn new(dataset: Option<(PathBuf, Py<PyAny>)>) -> Self {
        let Some((path, connection)) = dataset else { return Self(Database::empty()) };
        let host = move |sql: &str, parameters: &[Cell]| {
            let rows = in_python(|py| rows(&connection.bind(py).call0()?, sql, parameters));
            work::release();
            rows
        };
        Self(hosted_database(&path, Box::new(host)))
    }

    /// All that can be found about a game before the deadline, as JSON.
    fn page(
        &self,
        py: Python<'_>,
        text: &str,
        other: Option<&str>,
        steps: u64,
    ) -> PyResult<String> {
        so_far(py, |page| page.fill(&self.0, text, other, steps).map_err(|it| it.to_string()))
    }

    /// The same, with only what `show` prints.
    fn description(&self, py: Python<'_>, text: &str, steps: u64) -> PyResult<String> {
        so_far(py, |page| page.describe(&self.0, text, steps).map_err(|it| it.to_string()))
    }

    /// The dataset's descriptions and saved queries, as Datasette's metadata in JSON.
    fn metadata(&self, py: Python<'_>, name: &str) -> PyResult<String> {
        let metadata = work::run(py, || datasette_metadata(&self.0, name))?;
        metadata.map_err(|error| DatabaseError::new_err(error.to_string()))
    }
}

/// Fills a page until that is done or the deadline has passed.
fn so_far(
    py: Python<'_>,
    fill: impl FnOnce(&mut Page) -> Result<(), String> + Send,
) -> PyResult<String> {
    let mut page = Page::default();
    let filled = work::run(py, || {
        work::release();
        fill(&mut page)
    });
    match filled {
        Ok(Ok(())) | Err(Stopped::ByDeadline) => Ok(page.to_json()),
        Ok(Err(message)) => Err(DatabaseError::new_err(message)),
        Err(stopped) => Err(stopped.into()),
    }
}

/// Whether a text is in the notation. Its value is not worked out.
#[pyfunction]
pub fn is_game(text: &str) -> bool {
    is_well_formed(text)
}

#[pyfunction]
pub fn board_picture(text: &str) -> Option<String> {
    command::board_picture(text)
}

/// The name, the title and the rules of each ruleset but NoGo.
#[pyfunction]
pub fn rulesets() -> Vec<[&'static str; 3]> {
    rules_of_rulesets().collect()
}
