//! The native half of the Python package. `onside/_native.pyi` has its types.
//!
//! Our copy of SQLite and Python's do not see each other's locks, so nothing here opens a database,
//! except in a process of its own: the command, and the build for the cache.

mod cache;
mod errors;
mod exit;
mod floats;
mod footprint;
mod held;
mod kos;
mod nogo;
mod numbers;
mod pages;
mod pickles;
mod roles;
mod solver;
mod sql;
mod table;
mod value;
mod work;

use std::ffi::OsString;

use onside::unstable::command;
use pyo3::prelude::*;

/// Runs the `onside` command, and gives its exit status.
#[pyfunction]
fn run_command(arguments: Vec<OsString>) -> u8 {
    command::run(["onside".into()].into_iter().chain(arguments))
}

/// A picture, as SVG.
#[pyfunction]
fn picture(
    py: Python<'_>,
    kind: &str,
    games: Vec<String>,
    notation: &str,
    bare: bool,
    komaster: Option<&str>,
) -> PyResult<String> {
    work::answer(py, || {
        // Laying a picture out spends no budget, so the lock would not be released for that.
        work::release();
        command::picture(kind, &games, notation, bare, komaster)
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        cache::{build_default, cache_folder},
        errors::LimitError,
        exit::begin_exit,
        kos::ko_thermograph,
        nogo::{nogo_outcome, nogo_regions, nogo_value},
        numbers::rational,
        pages::{Pages, board_picture, is_game, rulesets},
        pickles::{graphs_of, value_of_graphs},
        picture,
        roles::Roles,
        run_command,
        solver::Search,
        sql::{SqlFunction, check_signals, recording, sql_functions},
        table::PyTableFile,
        value::PyValue,
        work::{read_budget_from, within},
    };

    #[pymodule_export]
    const APPLICATION_ID: i32 = onside::unstable::APPLICATION_ID;
    #[pymodule_export]
    const DEFAULT_DIGEST: &str = onside::unstable::DEFAULT_DIGEST;
    #[pymodule_export]
    const FORMAT_VERSION: u32 = onside::FORMAT_VERSION;
    #[pymodule_export]
    const HAS_TABLES: &str = onside::unstable::HAS_TABLES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
