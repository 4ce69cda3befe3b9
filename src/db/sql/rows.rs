//! The rows of a running statement.
//!
//! SQLite can be interrupted only between its instructions, and one `instr` or sort can take
//! minutes. So the statement runs on a thread of its own, and its reader waits no longer than the
//! time limit.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Row;

use super::function_error::PassedLimit;
use super::roles::Roles;
use super::{Cell, SqlError, SqlOptions, guard, parameters};
use crate::db::snapshot::Snapshot;

const MAX_ROW_BYTES: usize = 64 << 20;
/// Rows cross between the threads about this many bytes at a time.
const BATCH_BYTES: usize = 64 << 10;
/// A reader that takes longer over a row, such as a pager, is not using the statement's time.
const PAUSE: Duration = Duration::from_millis(20);
/// SQLite's instructions between looks at whether the reader has left.
const INSTRUCTIONS_PER_LOOK: i32 = 50;

/// What the statement's thread sends: the columns, then batches of rows, then the end or an error.
enum Message {
    Columns(Vec<String>),
    Rows(Vec<Vec<Cell>>),
    End,
}

/// The rows of a statement, as they are found. After an error there are no more.
///
/// The statement holds SQLite's lock for reading until its rows are all read or this is dropped.
///
/// # Example: read the columns and the rows of a statement
///
/// ```
/// use onside::{Cell, Database, SqlOptions};
///
/// let sql = "SELECT value AS n, game_sum(value, '*') AS game FROM generate_series(1, 2)";
/// let rows = Database::empty().sql(sql, &[], SqlOptions::default())?;
/// assert_eq!(rows.columns(), ["n", "game"]);
/// let rows: Vec<Vec<Cell>> = rows.collect::<Result<_, _>>()?;
/// assert_eq!(rows, [[1.into(), "1*".into()], [2.into(), "2*".into()]]);
/// # Ok::<(), onside::SqlError>(())
/// ```
pub struct Rows {
    columns: Vec<String>,
    batch: std::vec::IntoIter<Vec<Cell>>,
    /// `None` once the statement has ended.
    messages: Option<Receiver<Result<Message, SqlError>>>,
    has_left: Arc<AtomicBool>,
    time_limit: Duration,
    used: Duration,
    last_call: Instant,
}

impl Rows {
    pub(crate) fn start(
        mut snapshot: Snapshot,
        sql: &str,
        given: Vec<(String, Cell)>,
        options: SqlOptions,
    ) -> Result<Self, SqlError> {
        let has_left = Arc::new(AtomicBool::new(false));
        let (flag, is_too_large) = (Arc::clone(&has_left), guard::heap_watch(options));
        let passed = PassedLimit::default();
        guard::install(&mut snapshot.connection, options, &passed)
            .and_then(|()| {
                let is_unwanted = move || flag.load(Ordering::Relaxed) || is_too_large();
                snapshot.connection.progress_handler(INSTRUCTIONS_PER_LOOK, Some(is_unwanted))
            })
            .map_err(|error| guard::explain(&snapshot.path, error))?;

        let ((sender, messages), sql) = (sync_channel(0), sql.to_owned());
        let statement = move || {
            let ending = run(&snapshot, &sql, &given, is_too_large, &passed, &sender);
            let ending = ending.map_err(|error| match (error, passed.take()) {
                (SqlError::Statement(message), Some(limit)) => SqlError::Limit { limit, message },
                (error, _) => error,
            });
            let ending = snapshot.confirm().map_err(SqlError::from).and(ending);
            // The lock is gone by the time the reader learns of the end.
            drop(snapshot);
            sender.send(ending.map(|()| Message::End)).ok();
        };
        thread::Builder::new().spawn(statement).map_err(|_| SqlError::Memory)?;

        let mut rows = Self {
            columns: Vec::new(),
            batch: Vec::new().into_iter(),
            messages: Some(messages),
            has_left,
            time_limit: options.time_limit.unwrap_or(Duration::MAX),
            used: Duration::ZERO,
            last_call: Instant::now(),
        };
        rows.receive()?;
        Ok(rows)
    }

    /// The names of the columns.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Waits for the next message, for as long as the time limit allows.
    fn receive(&mut self) -> Result<(), SqlError> {
        let Some(messages) = self.messages.take() else { return Ok(()) };
        let started = Instant::now();
        let message = match self.time_limit.checked_sub(self.used) {
            Some(left) => messages.recv_timeout(left),
            None => Err(RecvTimeoutError::Timeout),
        };
        self.used += started.elapsed();
        match message {
            Ok(Ok(Message::Columns(columns))) => self.columns = columns,
            Ok(Ok(Message::Rows(batch))) => self.batch = batch.into_iter(),
            Ok(ending) => return ending.map(drop),
            Err(RecvTimeoutError::Timeout) => {
                self.has_left.store(true, Ordering::Relaxed);
                return Err(SqlError::Timeout(self.time_limit));
            }
            // rusqlite panics if SQLite has no memory for the value of a cell.
            Err(RecvTimeoutError::Disconnected) => return Err(SqlError::Memory),
        }
        self.messages = Some(messages);
        Ok(())
    }
}

impl Iterator for Rows {
    type Item = Result<Vec<Cell>, SqlError>;

    fn next(&mut self) -> Option<Self::Item> {
        let away = self.last_call.elapsed();
        if away < PAUSE {
            self.used += away;
        }
        let received = if self.batch.len() == 0 { self.receive() } else { Ok(()) };
        self.last_call = Instant::now();
        received.map(|()| self.batch.next()).transpose()
    }
}

impl Drop for Rows {
    fn drop(&mut self) {
        self.has_left.store(true, Ordering::Relaxed);
    }
}

impl fmt::Debug for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rows").field("columns", &self.columns).finish_non_exhaustive()
    }
}

/// Runs the statement until it ends, fails or has no reader.
fn run(
    snapshot: &Snapshot,
    sql: &str,
    given: &[(String, Cell)],
    is_too_large: impl Fn() -> bool,
    passed: &PassedLimit,
    reader: &SyncSender<Result<Message, SqlError>>,
) -> Result<(), SqlError> {
    let mut statement = guard::prepare(&snapshot.connection, &snapshot.path, sql)?;
    let roles = match given {
        [] => Roles::default(),
        _ => parameters::roles(&snapshot.connection, sql),
    };
    // The statements that found the roles were ours, and their failures do not count.
    passed.take();
    parameters::bind(&mut statement, &roles, given)?;
    let width = statement.column_count();
    let mut message = Message::Columns(statement.column_names().map(String::from).collect());
    let mut rows = statement.raw_query();
    while reader.send(Ok(message)).is_ok() {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(row) = rows.next().map_err(|error| guard::explain(&snapshot.path, error))?
        {
            let (cells, size) = copy_of(row, width)?;
            if is_too_large() {
                return Err(SqlError::Memory);
            }
            batch.push(cells);
            bytes += size;
        }
        if batch.is_empty() {
            break;
        }
        snapshot.confirm()?;
        message = Message::Rows(batch);
    }
    Ok(())
}

/// A row's cells and their size. A `zeroblob` takes no memory until it is read, so we stop early.
fn copy_of(row: &Row<'_>, width: usize) -> Result<(Vec<Cell>, usize), SqlError> {
    let (mut cells, mut bytes) = (Vec::with_capacity(width), 0);
    for column in 0..width {
        let cell = Cell::copy_of(row.get_ref_unwrap(column))?;
        bytes += cell.size();
        if bytes > MAX_ROW_BYTES {
            return Err(SqlError::RowLength(MAX_ROW_BYTES));
        }
        cells.push(cell);
    }
    Ok((cells, bytes))
}
