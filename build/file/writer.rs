//! The database while it is being put together, in memory.

use rusqlite::{Connection, Statement, ToSql};

use super::digest::sha256;
use super::sql_files;
use crate::build::BuildError;
use crate::db::file::APPLICATION_ID;
use crate::db::index::IndexPart;
use crate::db::packing::pack;
use crate::db::{FORMAT_VERSION, memory};

/// Every table takes a page even if it is empty, as most are in the small file.
pub(crate) const PAGE_SIZE: u32 = 4096;

/// One row for [`Inserter::insert`]: `row! { column: value, … }`, or just `column` for a variable of that name.
macro_rules! row {
    ($($column:ident $(: $value:expr)?),* $(,)?) => {
        (&[$(stringify!($column)),*], &[$(&row!(@cell $column $($value)?)),*])
    };
    (@cell $column:ident $value:expr) => { $value };
    (@cell $column:ident) => { $column };
}
pub(crate) use row;

/// Adds rows to one table.
pub(crate) struct Inserter<'a> {
    connection: &'a Connection,
    name: &'static str,
    /// The statement for the columns that were named last.
    prepared: Option<(&'static [&'static str], Statement<'a>)>,
}

impl Inserter<'_> {
    /// Adds a row. A column that it leaves out is NULL.
    pub fn insert(
        &mut self,
        (columns, cells): (&'static [&'static str], &[&dyn ToSql]),
    ) -> rusqlite::Result<()> {
        let (_, statement) = match &mut self.prepared {
            Some(prepared) if std::ptr::eq(prepared.0, columns) => prepared,
            stale => {
                let (names, slots) = (columns.join(", "), vec!["?"; columns.len()].join(", "));
                let sql = format!("INSERT INTO {} ({names}) VALUES ({slots})", self.name);
                stale.insert((columns, self.connection.prepare(&sql)?))
            }
        };
        statement.execute(cells).map(drop)
    }
}

/// Rows go in in a fixed order, which is what makes two builds the same bytes.
pub(crate) struct Writer {
    pub connection: Connection,
    uri: String,
}

impl Writer {
    /// An empty database with its tables, inside a transaction.
    pub fn new(page_size: u32) -> rusqlite::Result<Self> {
        let uri = memory::new_name();
        let connection = Connection::open(&uri)?;
        connection.execute_batch(&format!(
            "PRAGMA page_size = {page_size}; PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF;
            PRAGMA temp_store = MEMORY; BEGIN;
            PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION}"
        ))?;
        for (_, sql) in sql_files::tables() {
            connection.execute_batch(sql)?;
        }
        Ok(Self { connection, uri })
    }

    /// A table to add rows to, by [`row!`].
    pub fn table(&self, name: &'static str) -> Inserter<'_> {
        Inserter { connection: &self.connection, name, prepared: None }
    }

    /// Adds a part to the packed index.
    pub fn add_to_index<T: IndexPart>(&self, part: &T) -> Result<(), BuildError> {
        let data = pack(part).map_err(|error| BuildError::Internal(error.to_string()))?;
        Ok(self
            .table("packed_index")
            .insert(row! { part: T::NAME, sha256: sha256(&data), data })?)
    }

    /// Building an index at the end is faster than keeping it up row by row.
    pub fn add_indexes(&self) -> rusqlite::Result<()> {
        self.connection.execute_batch(sql_files::indexes())
    }

    /// Lets readers in.
    pub fn commit(&self) -> rusqlite::Result<()> {
        self.connection.execute_batch("COMMIT")
    }

    /// Opens further connections, on any thread.
    pub fn readers(&self) -> impl Fn() -> rusqlite::Result<Connection> + Sync + Copy {
        let uri = &self.uri;
        move || memory::reader(uri)
    }

    /// Packs the pages full, and gives the size of the file.
    pub fn compact(&self) -> rusqlite::Result<u64> {
        self.connection.execute_batch("VACUUM")?;
        let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        self.connection.query_row(sql, [], |row| row.get(0).map(i64::unsigned_abs))
    }
}
