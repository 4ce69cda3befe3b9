//! The default database in the user's cache folder.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use onside::build::{Options, Progress, build};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

#[pyfunction]
pub fn cache_folder() -> PyResult<PathBuf> {
    let folders =
        choose_native_strategy().map_err(|error| PyOSError::new_err(error.to_string()))?;
    Ok(folders.cache_dir())
}

/// Builds over whatever is at `path`, and prints each stage. It is for a process of its own, and
/// gives the reason if it fails.
#[pyfunction]
pub fn build_default(path: PathBuf) -> Option<String> {
    let (mut options, latest) = (Options::default(), Mutex::new(""));
    options.force = true;
    let show = |Progress { stage, .. }| {
        let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(&mut *latest, stage) != stage {
            writeln!(std::io::stdout(), "{stage}").ok();
        }
    };
    build(path, options, show).err().map(|error| error.to_string())
}
