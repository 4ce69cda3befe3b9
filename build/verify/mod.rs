//! Checking a finished file, from SQLite's own structure up to the mathematics.

use std::path::Path;
use std::time::{Duration, Instant};

use onside_core::unstable::with_own_budget;
use rusqlite::Connection;

use super::changes::stored_digest;
use super::checks::{self, Finding};
use super::digest::{Hashes, sha256};
use super::frozen::Frozen;
use super::loopy::RegionSides;
use super::sides::Sides;
use super::{additions, collections, nogo, packed, published, recompute, sql_files};
use crate::db::index::Part;
use crate::db::packing::unpack;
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

/// What [`verify`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// One for each check whose collections the file holds.
    pub findings: Vec<Finding>,
    /// The kind and name of each table, view, index, trigger or column that no build made. These are
    /// no fault, and no part of the digest.
    pub additions: Vec<String>,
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
pub fn verify(path: impl AsRef<Path>) -> Result<Verification, Error> {
    check(&Frozen::new(Snapshot::take(path.as_ref())?)?)
}

pub(super) fn check(frozen: &Frozen) -> Result<Verification, Error> {
    let reader = frozen.readers();
    // If these cannot be listed, the digest cannot be found either, and its check says why.
    let additions = reader().and_then(|file| additions::list(&file)).unwrap_or_default();
    if let Frozen::Copy { .. } = frozen {
        // If this fails, so does the check of integrity.
        reader().and_then(|copy| additions::drop_computed_indexes(&copy)).ok();
    }
    let connect = || {
        let mut connection = reader()?;
        let deadline = Instant::now() + TIME_LIMIT;
        connection.progress_handler(10_000, Some(move || Instant::now() > deadline))?;
        install_functions(&connection)?;
        recompute::install(&connection)?;
        additions::hide_descriptions(&connection)?;
        Ok(connection)
    };
    let can_check_all = connect().is_ok_and(|file| file.prepare("PRAGMA integrity_check").is_ok());
    let integrity =
        if can_check_all || additions.is_empty() { INTEGRITY } else { INTEGRITY_OF_OURS };
    let (mut findings, whole_file) = rayon::join(
        || checks::run([integrity].into_iter().chain(sql_files::checks()).collect(), connect),
        || {
            let hashes = Hashes::of(connect);
            let digest = digest_finding(connect, &hashes);
            let sound_hashes = hashes.ok().filter(|_| digest.passed());
            let index = with_own_budget(|| index_finding(connect, sound_hashes));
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
    Ok(Verification { findings, additions })
}

fn digest_finding(
    connect: impl Fn() -> rusqlite::Result<Connection>,
    hashes: &rusqlite::Result<Hashes>,
) -> Finding {
    let stored = connect().and_then(|file| stored_digest(&file));
    let faults = hashes.as_ref().and_then(|Hashes { digest: found, .. }| {
        let stored = stored.as_ref()?;
        Ok(Vec::from_iter((found != stored).then(|| format!("stored={stored} found={found}"))))
    });
    Finding::new("digest", "The content has the digest that the build stored.", faults)
}

fn collections_finding(connect: impl Fn() -> rusqlite::Result<Connection>) -> Finding {
    let claim = "No collection is empty, and each has as many objects as the file says.";
    Finding::new("collections", claim, connect().and_then(|file| collections::faults(&file)))
}

fn published_finding(connect: impl Fn() -> rusqlite::Result<Connection>) -> Option<Finding> {
    let faults = connect().and_then(|connection| {
        if !file::holds(&connection, "published_figures")? {
            return Ok(None);
        }
        let mut statement = connection.prepare("SELECT id, sql, found FROM published_figures")?;
        let mut faults = Vec::new();
        for figure in statement.query_map([], |row| <(u32, String, String)>::try_from(row))? {
            let (id, sql, stored) = figure?;
            if published::find(&connection, &sql).as_ref() != Ok(&stored) {
                faults.push(format!("id={id} found={stored}"));
            }
        }
        Ok(Some(faults))
    });
    let claim = "The SQL of each published figure gives what is stored as found.";
    Some(Finding::new("recomputed-published-figures", claim, faults.transpose()?))
}

/// `hashes` are those of the content, unless that is known to have changed.
fn index_finding(
    connect: impl Fn() -> rusqlite::Result<Connection>,
    hashes: Option<Hashes>,
) -> Finding {
    fn fault<T: Part>(connection: &Connection, expected: Option<T>) -> Option<String> {
        let sql = "SELECT sha256, data FROM packed_index WHERE part = ?";
        let stored = connection.query_row(sql, [T::NAME], |row| {
            Ok((row.get::<_, String>(0)?, row.get::<_, Vec<u8>>(1)?))
        });
        let problem = match stored {
            Err(error) => error.to_string(),
            Ok((checksum, data)) if checksum != sha256(&data) => "its checksum differs".to_owned(),
            Ok((_, data)) if expected.is_some() && unpack(&data).ok() == expected => return None,
            Ok(_) => "it differs from what it should hold".to_owned(),
        };
        Some(format!("part={}: {problem}", T::NAME))
    }
    let faults: rusqlite::Result<_> = connect().and_then(|file| {
        let (regions, diagram) = if collections::is_small(&file)? {
            let sides = Sides::compute(&onside_census::cubes::onsides_to_four());
            let found = sides.and_then(|sides| RegionSides::compute(&sides)).ok();
            found.map(|found| (found.regions.packed(), found.wide)).unzip()
        } else {
            (packed::small_regions(&file).ok(), packed::wide_diagram(&file).ok())
        };
        let has_parts = file::holds(&file, "nogo_parts")?;
        let faults = [
            fault(&file, packed::side_list(&file).ok()),
            fault(&file, regions),
            fault(&file, diagram),
            has_parts.then(|| fault(&file, nogo::stored_parts(&file).ok())).flatten(),
        ];
        let mut faults: Vec<String> = faults.into_iter().flatten().collect();
        // The hashes cover the other parts. A file of an earlier release has none.
        let sql = "SELECT 1 FROM packed_index WHERE part = ?";
        if faults.is_empty() && hashes.is_some() && file.prepare(sql)?.exists([Hashes::NAME])? {
            faults.extend(fault(&file, hashes));
        }
        Ok(faults)
    });
    let claim =
        "The packed index says what the tables say, or in a small file what the rules give.";
    Finding::new("packed-index", claim, faults)
}
