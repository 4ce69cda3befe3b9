//! A row of one of our own statements, whichever copy of SQLite has run it.

use rusqlite::types::{FromSql, FromSqlError, ValueRef};

use super::sql::Cell;

pub(crate) enum Row<'a> {
    Own(&'a rusqlite::Row<'a>),
    /// It comes from a [`Host`](super::hosted::Host).
    Hosted(&'a [Cell]),
}

impl Row<'_> {
    pub fn get<T: FromSql>(&self, column: usize) -> rusqlite::Result<T> {
        let cell = self.cell(column)?;
        T::column_result(cell).map_err(|error| unreadable(column, cell, error))
    }

    /// A text column, read by `parse`.
    pub fn parsed<T>(
        &self,
        column: usize,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> rusqlite::Result<T> {
        let cell = self.cell(column)?;
        let malformed = || FromSqlError::Other("the text is malformed".into());
        let parsed = cell.as_str().and_then(|text| parse(text).ok_or_else(malformed));
        parsed.map_err(|error| unreadable(column, cell, error))
    }

    fn cell(&self, column: usize) -> rusqlite::Result<ValueRef<'_>> {
        match self {
            Self::Own(row) => row.get_ref(column),
            Self::Hosted(cells) => {
                let cell = cells.get(column).map(Cell::to_value_ref);
                cell.ok_or(rusqlite::Error::InvalidColumnIndex(column))
            }
        }
    }
}

fn unreadable(column: usize, cell: ValueRef<'_>, error: FromSqlError) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, cell.data_type(), error.into())
}
