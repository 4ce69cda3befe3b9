//! Adding millions of rows to one table, many to a statement.
//!
//! Each run of a statement opens the table and descends to its last page. For short rows that takes
//! longer than to write them.

use rusqlite::{Connection, Statement, ToSql};

const ROWS_PER_BATCH: usize = 64;

/// Collects rows that all have the same columns.
pub(crate) struct Batches<'a> {
    connection: &'a Connection,
    name: &'static str,
    statement: Option<Statement<'a>>,
    /// The rows that are bound to it, and not yet written.
    waiting: usize,
}

impl<'a> Batches<'a> {
    /// Writes the rows that `fill` inserts into a table.
    pub fn write(
        connection: &'a Connection,
        name: &'static str,
        fill: impl FnOnce(&mut Self) -> rusqlite::Result<()>,
    ) -> rusqlite::Result<()> {
        let mut batches = Self { connection, name, statement: None, waiting: 0 };
        fill(&mut batches)?;
        batches.flush()
    }

    /// Adds a row, from [`row!`](super::writer::row).
    pub fn insert(&mut self, (columns, cells): (&[&str], &[&dyn ToSql])) -> rusqlite::Result<()> {
        let statement = match &mut self.statement {
            Some(statement) => statement,
            unprepared => {
                let row = format!("({})", vec!["?"; columns.len()].join(", "));
                let (names, rows) = (columns.join(", "), vec![row; ROWS_PER_BATCH].join(", "));
                // For a bare `LIMIT ?`, SQLite would compile the statement again whenever that is bound.
                let sql = format!(
                    "INSERT INTO {} ({names}) SELECT * FROM (VALUES {rows}) LIMIT ? + 0",
                    self.name
                );
                unprepared.insert(self.connection.prepare(&sql)?)
            }
        };
        for (slot, cell) in (self.waiting * cells.len() + 1..).zip(cells) {
            statement.raw_bind_parameter(slot, cell)?;
        }
        self.waiting += 1;
        if self.waiting == ROWS_PER_BATCH { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> rusqlite::Result<()> {
        let Some(statement) = &mut self.statement else { return Ok(()) };
        let limit = std::mem::take(&mut self.waiting) as u32;
        statement.raw_bind_parameter(statement.parameter_count(), limit)?;
        statement.raw_execute().map(drop)
    }
}
