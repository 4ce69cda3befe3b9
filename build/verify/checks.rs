//! Running statements that return the rows at fault.

use std::fmt;

use onside_core::unstable::with_own_budget;
use rayon::prelude::*;
use rusqlite::Connection;
use rusqlite::types::ValueRef;

use crate::build::file::Connect;
use crate::build::file::sql_files::{SqlFile, collections, headline, later_column};
use crate::db::file::holds;

/// The most offending rows that one check names.
const ROWS_NAMED: usize = 10;

/// What one check found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The check.
    pub name: String,
    /// What its passing shows.
    pub claim: &'static str,
    /// The offending rows, or why the check could not run.
    pub faults: Vec<String>,
}

impl Finding {
    pub(super) fn new(
        name: &str,
        claim: &'static str,
        faults: Result<Vec<String>, impl fmt::Display>,
    ) -> Self {
        let faults = faults.unwrap_or_else(|error| vec![format!("could not be checked: {error}")]);
        Self { name: name.to_owned(), claim, faults }
    }

    /// Whether it found no fault.
    pub fn passed(&self) -> bool {
        self.faults.is_empty()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.faults.join("; "))
    }
}

/// Runs the checks whose collections the file holds.
pub(crate) fn run(checks: Vec<SqlFile>, connect: Connect<'_>) -> Vec<Finding> {
    let finding = |(name, sql): SqlFile| {
        let faults = connect().and_then(|connection| {
            let faults = || with_own_budget(|| offending_rows(&connection, sql));
            applies(&connection, sql)?.then(faults).transpose()
        });
        Some(Finding::new(name, headline(sql), faults.transpose()?))
    };
    checks.into_par_iter().with_max_len(1).filter_map(finding).collect()
}

fn applies(connection: &Connection, check: &str) -> rusqlite::Result<bool> {
    for collection in collections(check).expect("every check declares its collections") {
        if !holds(connection, collection)? {
            return Ok(false);
        }
    }
    later_column(check).map_or(Ok(true), |column| {
        connection.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ?")?.exists(column)
    })
}

pub(crate) fn offending_rows(connection: &Connection, sql: &str) -> rusqlite::Result<Vec<String>> {
    let mut statement = connection.prepare(sql)?;
    let columns: Vec<String> = statement.column_names().map(String::from).collect();
    let rows = statement.query_map([], |row| {
        let cell = |(index, column): (usize, &String)| {
            Ok(match row.get_ref(index)? {
                ValueRef::Null => format!("{column}=NULL"),
                ValueRef::Integer(n) => format!("{column}={n}"),
                ValueRef::Real(x) => format!("{column}={x}"),
                ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
                    format!("{column}={:.200}", String::from_utf8_lossy(bytes))
                }
            })
        };
        Ok(columns.iter().enumerate().map(cell).collect::<rusqlite::Result<Vec<_>>>()?.join(" "))
    })?;
    let mut rows = rows.take(ROWS_NAMED + 1).collect::<rusqlite::Result<Vec<_>>>()?;
    rows.iter_mut().skip(ROWS_NAMED).for_each(|last| *last = "and more".to_owned());
    Ok(rows)
}
