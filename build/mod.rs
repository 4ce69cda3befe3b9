//! Building a database from the rules, verifying one, and packing one to ship.
//!
//! [`build`] writes a database, and [`Options`] chooses its collections. [`verify()`] checks a finished
//! file, and [`pack`] compresses one for others to use.

// The database is put together and checked in memory, so the destination is touched only at the
// very end.

pub(crate) mod collections;
mod error;
pub(crate) mod file;
mod filling;
mod options;
mod verify;

use std::path::Path;

use onside_core::unstable::with_own_budget;

use self::collections::{Collection, Shared};
pub use self::error::{BuildError, Obstacle};
use self::file::destination::{Destination, Saved};
use self::file::digest::Hashes;
pub use self::file::pack::{Packed, pack};
pub use self::file::saving::save;
use self::file::writer::{PAGE_SIZE, Writer, row};
use self::file::{about, inventory, sql_files, user_objects};
pub use self::options::Options;
use self::verify::checks;
pub use self::verify::checks::Finding;
pub use self::verify::{Verification, verify};

/// How far a build has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub stage: &'static str,
    /// The steps of this stage that are done.
    pub done: usize,
    /// All the steps of this stage, or 0 if it is not counted in steps.
    pub total: usize,
}

/// What a build stored.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Each collection in the file, with its number of objects.
    pub collections: Vec<(String, u64)>,
    /// The size of the file.
    pub bytes: u64,
    /// The digest of its content.
    pub digest: String,
    /// Whether the file was written to. It is not if it already had this content.
    pub is_written: bool,
}

/// Computes every collection on rayon's threads, checks the result, and only then puts it at
/// `path`, atomically. `progress` is called from any of the threads.
///
/// A database at `path` gets its new content in one transaction, so other clients may keep it open.
/// If it already has that content, it is left untouched.
///
/// # Errors
///
/// If `path` holds something else or a user's changes, stays locked or cannot be written, or a check
/// fails. Any file already at `path` is then as it was.
///
/// # Example: build the small file
///
/// ```no_run
/// use onside::build::{Options, build};
///
/// let mut options = Options::default();
/// options.small = true;
/// let summary = build("small.sqlite", options, |_| ())?;
/// println!("{} bytes, with the digest {}", summary.bytes, summary.digest);
/// # Ok::<(), onside::build::BuildError>(())
/// ```
pub fn build(
    path: impl AsRef<Path>,
    options: Options,
    progress: impl Fn(Progress) + Sync,
) -> Result<Summary, BuildError> {
    build_at(path.as_ref(), options, collections::ALL, &progress)
}

/// Builds those of the `known` collections that the options choose. This is not generic, or each program
/// that calls [`build`] would compile it again.
fn build_at(
    path: &Path,
    options: Options,
    known: &[Collection],
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Summary, BuildError> {
    // This moves the work to one of rayon's threads. Each thread that computes keeps a store of games
    // and a heap of its own, and the caller's would be one more.
    rayon::scope(|_| with_own_budget(|| build_on_this_thread(path, options, known, progress)))
}

fn build_on_this_thread(
    path: &Path,
    options: Options,
    known: &[Collection],
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Summary, BuildError> {
    let stage = |stage| progress(Progress { stage, done: 0, total: 0 });
    options.check()?;
    let destination = Destination { path, force: options.force };
    destination.check()?;

    let mut writer = Writer::new(destination.page_size_of_log().unwrap_or(PAGE_SIZE))?;
    let chosen: Vec<Collection> = known.iter().copied().filter(|one| options.has(one)).collect();
    about::write(&writer, options)?;
    filling::fill(&mut writer, &chosen, &Shared::new(options, progress))?;
    inventory::write(&writer, options)?;
    writer.commit()?;

    stage("checking");
    let hashes = checked_hashes(&writer)?;
    writer.table("metadata").insert(row! { key: "digest", value: hashes.digest })?;
    writer.add_to_index(&hashes)?;

    stage("saving");
    let (collections, bytes) = (inventory::sizes(&writer)?, writer.compact()?);
    let is_written = destination.save(&mut writer.connection, &hashes)? == Saved::Written;
    Ok(Summary { collections, bytes, digest: hashes.digest, is_written })
}

/// The hashes of the content, if it passes every check in `schema/checks/` and is described in full.
fn checked_hashes(writer: &Writer) -> Result<Hashes, BuildError> {
    let readers = writer.readers();
    let (hashes, findings) =
        rayon::join(|| Hashes::of(&readers), || checks::run(sql_files::checks(), &readers));
    let mut faults: Vec<String> =
        findings.iter().filter(|check| !check.passed()).map(ToString::to_string).collect();
    let undescribed = user_objects::list(&writer.connection)?;
    faults.extend(undescribed.iter().map(|object| format!("the {object} has no description")));
    if !faults.is_empty() {
        return Err(BuildError::Check(faults.join("\n")));
    }
    Ok(hashes?)
}
