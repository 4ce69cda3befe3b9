//! Checking a finished file, from SQLite's own structure up to the mathematics.

pub(super) mod checks;
pub(super) mod functions;
mod index;

use std::path::Path;
use std::time::{Duration, Instant};

use onside_core::unstable::with_own_budget;

use self::checks::Finding;
use super::collections::published_figures;
use super::file::changes::stored_digest;
use super::file::digest::Hashes;
use super::file::frozen::Frozen;
use super::file::{Connect, inventory, sql_files, user_objects};
use crate::db::snapshot::Snapshot;
use crate::db::sql::guard::install_functions;
use crate::db::{Error, file};

/// A damaged file can make a statement run without end. Sound ones take a second or so.
const TIME_LIMIT: Duration = Duration::from_secs(120);

const INTEGRITY: (&str, &str) = (
    "integrity",
    "-- SQLite finds its pages, indexes and constraints in order.\n-- Collections: any
    SELECT integrity_check AS fault FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
);

/// For a file in which a user's table needs a function, a collation or a module that we lack.
const INTEGRITY_OF_OURS: (&str, &str) = (
    "integrity",
    "-- SQLite finds the pages, indexes and constraints of our tables in order.\n-- Collections: any
    SELECT integrity_check AS fault FROM sqlite_schema s, pragma_integrity_check(s.name)
    WHERE s.type = 'table' AND s.name IN (SELECT table_name FROM descriptions) AND integrity_check <> 'ok'",
);

/// What [`verify`] found. That function has an example.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// One for each check whose collections the file holds.
    pub findings: Vec<Finding>,
    /// The kind and name of each table, view, index, trigger or column that no build made. These are
    /// not faults, and the digest leaves them out.
    pub user_objects: Vec<String>,
}

impl Verification {
    /// The checks that found a fault.
    pub fn failures(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| !finding.passed())
    }
}

/// Checks a file's integrity, digest, index and invariants, and works samples of it out again. A file
/// of up to 1 GiB is checked in memory, so writers wait only while it is read.
///
/// # Errors
///
/// Only if the file cannot be opened as ours, or is written over meanwhile.
///
/// # Example: check a downloaded file
///
/// ```no_run
/// let verification = onside::build::verify("onside.sqlite")?;
/// for finding in verification.failures() {
///     eprintln!("{finding}");
/// }
/// # Ok::<(), onside::Error>(())
/// ```
pub fn verify(path: impl AsRef<Path>) -> Result<Verification, Error> {
    check(&Frozen::new(Snapshot::take(path.as_ref())?)?)
}

pub(super) fn check(frozen: &Frozen) -> Result<Verification, Error> {
    let reader = frozen.readers();
    // If these cannot be listed, the digest cannot be found either, and its check says why.
    let user_objects = reader().and_then(|file| user_objects::list(&file)).unwrap_or_default();
    if let Frozen::Copy { .. } = frozen {
        // If this fails, so does the check of integrity.
        reader().and_then(|copy| user_objects::drop_computed_indexes(&copy)).ok();
    }
    let connect: Connect<'_> = &|| {
        let mut connection = reader()?;
        let deadline = Instant::now() + TIME_LIMIT;
        connection.progress_handler(10_000, Some(move || Instant::now() > deadline))?;
        with_own_budget(|| install_functions(&connection))?;
        functions::install(&connection)?;
        user_objects::hide_descriptions(&connection)?;
        Ok(connection)
    };
    let can_check_all = connect().is_ok_and(|file| file.prepare("PRAGMA integrity_check").is_ok());
    let integrity =
        if can_check_all || user_objects.is_empty() { INTEGRITY } else { INTEGRITY_OF_OURS };
    let (mut findings, whole_file) = rayon::join(
        || checks::run([integrity].into_iter().chain(sql_files::checks()).collect(), connect),
        || {
            let hashes = Hashes::of(connect);
            let digest = digest_finding(connect, &hashes);
            let sound_hashes = hashes.ok().filter(|_| digest.passed());
            let index = with_own_budget(|| index::finding(connect, sound_hashes));
            [digest, index, collections_finding(connect)]
        },
    );
    findings.splice(1..1, whole_file);
    let recomputed = checks::run(sql_files::recomputations(), connect);
    findings.extend(
        recomputed
            .into_iter()
            .map(|finding| Finding { name: format!("recomputed-{}", finding.name), ..finding }),
    );
    findings.extend(published_finding(connect));
    frozen.confirm()?;
    Ok(Verification { findings, user_objects })
}

fn digest_finding(connect: Connect<'_>, hashes: &rusqlite::Result<Hashes>) -> Finding {
    let stored = connect().and_then(|file| stored_digest(&file));
    let faults = hashes.as_ref().and_then(|Hashes { digest: found, .. }| {
        let stored = stored.as_ref()?;
        Ok(Vec::from_iter((found != stored).then(|| format!("stored={stored} found={found}"))))
    });
    Finding::new("digest", "The content has the digest that the build stored.", faults)
}

fn collections_finding(connect: Connect<'_>) -> Finding {
    let claim = "No collection is empty, and each has as many objects as the file says.";
    Finding::new("collections", claim, connect().and_then(|file| inventory::faults(&file)))
}

fn published_finding(connect: Connect<'_>) -> Option<Finding> {
    let faults = connect().and_then(|connection| {
        if !file::holds(&connection, "published_figures")? {
            return Ok(None);
        }
        let mut statement = connection.prepare("SELECT id, sql, found FROM published_figures")?;
        let mut faults = Vec::new();
        for figure in statement.query_map([], |row| <(u32, String, String)>::try_from(row))? {
            let (id, sql, stored) = figure?;
            if published_figures::find(&connection, &sql).as_ref() != Ok(&stored) {
                faults.push(format!("id={id} found={stored}"));
            }
        }
        Ok(Some(faults))
    });
    let claim = "The SQL of each published figure gives what is stored as found.";
    Some(Finding::new("recomputed-published-figures", claim, faults.transpose()?))
}
