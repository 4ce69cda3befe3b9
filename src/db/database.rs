//! The handle: what it has open, and how statements reach that.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, ToSql};

use super::embedded::{self, Embedded};
use super::error::Error;
use super::hosted::{self, Host};
use super::lookups::Loaded;
use super::pool::Connections;
use super::row::Row;
use super::snapshot::Snapshot;
use super::{file, memory};

/// An open database. It only reads, is cheap to clone, and can be shared among threads.
///
/// An idle handle holds no lock, so other SQLite clients may write to the file. If the file is built
/// again, the handle sees the new content. If the file is written over, as by `cp`, each lookup gives
/// either a right answer or an error.
///
/// Any lookup can fail with [`Error::Corrupt`], and one that takes a [`SideId`](crate::SideId) fails with
/// [`Error::NotCovered`] if that is from a fuller build.
///
/// # Example: find the sides of a region
///
/// ```no_run
/// # let path = "onside.sqlite";
/// let database = onside::Database::open(path)?;
/// let (onside, offside) = database.sides("R2.66".parse()?)?;
/// assert_eq!(database.side_name(onside)?, "1");
/// assert_eq!(database.side_name(offside)?, "0");
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Clone)]
pub struct Database(Arc<Shared>, Arc<[Attached]>);

/// Another file that statements can read: its name there, and its absolute path.
type Attached = (String, PathBuf);

struct Shared {
    path: PathBuf,
    source: Source,
    loaded: Loaded,
}

pub(super) enum Source {
    File(Connections),
    Bytes(Embedded),
    Hosted(Host),
    /// A file with users' tables, by its absolute path. Only statements read it.
    Tables(PathBuf),
    Nothing,
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Database").field(&self.0.path).finish()
    }
}

impl Database {
    /// Opens the database at `path`. It works on read-only media.
    ///
    /// It also opens a file in which a [`Table`](crate::Table) was saved. [`Database::sql`] then reads that
    /// file, and everything else is as for [`Database::empty`].
    ///
    /// # Errors
    ///
    /// [`Error::Missing`], [`Error::Unreadable`], [`Error::NotOnside`], [`Error::Packed`],
    /// [`Error::Version`], or [`Error::Corrupt`] for a truncated file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let source = match Connections::open(path) {
            Err(Error::NotOnside { .. }) => {
                Snapshot::of_tables(path)?;
                Source::Tables(file::absolute(path)?)
            }
            opened => Source::File(opened?),
        };
        Ok(Self::new(path, source))
    }

    /// Opens a copy, in memory, of a database or of its `.zst`. With [`include_bytes!`] and the file
    /// from `onside build --small`, a program needs no file of ours beside it.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if it would take more than 512 MiB once unpacked. It can also fail with
    /// [`Error::NotOnside`], [`Error::Version`] or [`Error::Corrupt`], whose path is then `<bytes>`.
    ///
    /// # Example: read a database that is held in memory
    ///
    /// ```no_run
    /// # let path = "onside.sqlite";
    /// let database = onside::Database::from_bytes(&std::fs::read(path)?)?;
    /// assert!(database.holds("sides")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::new(embedded::NAME.as_ref(), Source::Bytes(Embedded::load(bytes)?)))
    }

    /// A database that holds nothing, for a program that can do without a file.
    ///
    /// [`Database::value`], [`Database::describer`], [`Database::nogo`] and the `game_*` functions of
    /// [`Database::sql`] still work, since they can compute their answers. Any other lookup fails with
    /// [`Error::NotCovered`].
    ///
    /// # Example: carry on where there is no file
    ///
    /// ```
    /// use onside::{Database, Error};
    ///
    /// let database = match Database::open("no/such/file.sqlite") {
    ///     Err(Error::Missing { .. }) => Database::empty(),
    ///     opened => opened?,
    /// };
    /// assert_eq!(database.value("R2.66".parse()?)?.to_string(), "1 & 0");
    /// assert!(!database.holds("sides")?);
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn empty() -> Self {
        Self::new("<empty>".as_ref(), Source::Nothing)
    }

    pub(super) fn new(path: &Path, source: Source) -> Self {
        let shared = Shared { path: path.to_owned(), source, loaded: Loaded::default() };
        Self(Arc::new(shared), Arc::default())
    }

    /// A handle whose [statements](Database::sql) can also read another SQLite file, as the schema `name`.
    ///
    /// # Errors
    ///
    /// [`Error::Missing`] or [`Error::Unreadable`] for the other file, or for a name that is taken.
    /// [`Error::NotCovered`] if this database was given as bytes.
    ///
    /// # Example: join a table of your own to the dataset
    ///
    /// ```no_run
    /// use onside::{Database, Solver, SqlOptions, Table};
    ///
    /// let mut nim = Solver::new(|&heap: &u32, _| 0..heap);
    /// nim.value(9)?;
    /// Table::open("nim.sqlite", "nim")?.save_with_key(&mut nim, u32::to_string)?;
    ///
    /// let database = Database::open("onside.sqlite")?.with_attached("mine", "nim.sqlite")?;
    /// let sql = "SELECT position FROM mine.ruleset_positions JOIN games ON name = value";
    /// assert_eq!(database.sql(sql, &[], SqlOptions::default())?.count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_attached(&self, name: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        if let Source::Bytes(_) = self.0.source {
            return Err(Error::not_covered("other files, since it was given as bytes"));
        }
        Snapshot::of_any(path.as_ref())?;
        let attached = (name.to_owned(), file::absolute(path.as_ref())?);
        let database =
            Self(Arc::clone(&self.0), self.1.iter().cloned().chain([attached]).collect());
        database.snapshot()?;
        Ok(database)
    }

    /// Whether it holds a collection, by its name in the table `collections`.
    pub fn holds(&self, collection: &str) -> Result<bool, Error> {
        match self.0.source {
            Source::Tables(_) | Source::Nothing => Ok(false),
            _ => Ok(self.row(file::HOLDS, &[&collection], |_| Ok(()))?.is_some()),
        }
    }

    /// The first row of one of our own statements.
    pub(crate) fn row<T>(
        &self,
        sql: &str,
        parameters: &[&dyn ToSql],
        read: impl Fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, Error> {
        if let Source::Hosted(_) = self.0.source {
            return Ok(self.rows(sql, parameters, read)?.into_iter().next());
        }
        self.read(|connection| {
            let mut statement = connection.prepare_cached(sql)?;
            statement.query_row(parameters, |row| read(&Row::Own(row))).optional()
        })
    }

    /// All the rows of one of our own statements.
    pub(crate) fn rows<T>(
        &self,
        sql: &str,
        parameters: &[&dyn ToSql],
        read: impl Fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        if let Source::Hosted(host) = &self.0.source {
            let rows = hosted::rows(host, sql, parameters, read);
            return rows.map_err(|error| Error::from_sqlite(&self.0.path, error));
        }
        self.read(|connection| {
            let mut statement = connection.prepare_cached(sql)?;
            statement.query_map(parameters, |row| read(&Row::Own(row)))?.collect()
        })
    }

    fn read<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        match &self.0.source {
            Source::File(connections) => connections.read(work),
            Source::Bytes(embedded) => embedded.read(work),
            Source::Hosted(_) => unreachable!("it has no connection of ours"),
            Source::Tables(_) => Err(Error::not_covered("anything but saved tables")),
            Source::Nothing => Err(Error::not_covered("anything, since it is empty")),
        }
    }

    /// A connection for a user's statement.
    pub(super) fn snapshot(&self) -> Result<Snapshot, Error> {
        let snapshot = match &self.0.source {
            Source::File(connections) => Snapshot::take(&connections.path),
            Source::Bytes(embedded) => embedded.snapshot(),
            Source::Hosted(_) => Err(Error::not_covered("statements, since its host runs those")),
            Source::Tables(path) => Snapshot::of_tables(path),
            Source::Nothing => {
                memory::reader(":memory:").map(Snapshot::of_memory).map_err(embedded::failure)
            }
        }?;
        self.1.iter().try_for_each(|(name, path)| snapshot.attach(name, path))?;
        Ok(snapshot)
    }

    #[inline]
    pub(super) fn loaded(&self) -> &Loaded {
        &self.0.loaded
    }

    #[cold]
    pub(crate) fn corrupt(&self, detail: impl fmt::Display) -> Error {
        Error::corrupt(&self.0.path, detail)
    }
}
