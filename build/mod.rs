//! Building a database from the rules, verifying one, and packing one to ship.
//!
//! ```no_run
//! use onside::build::{Options, build};
//!
//! let summary = build("onside.sqlite", Options::default(), |_| ())?;
//! println!("{}", summary.digest);
//! # Ok::<(), onside::build::BuildError>(())
//! ```

// Each collection is computed into plain values and then written. The database is put together
// and checked in memory, so the destination is touched only at the very end.

mod about;
mod addition_table;
mod additions;
mod censuses;
mod changes;
mod checks;
mod collections;
mod conjectures;
mod decompositions;
mod destination;
mod diagram;
pub(crate) mod digest;
mod error;
mod first_regions;
mod frozen;
mod games;
mod key_method;
mod legend;
mod loopy;
mod nogo;
mod order;
mod pack;
mod packed;
mod published;
mod recompute;
mod regions;
mod samples;
mod saving;
mod seven_position_stoppers;
mod sides;
mod six_position_sides;
mod sql_files;
mod steps;
mod verify;
mod writer;

#[cfg(test)]
mod miniature;

use std::path::Path;

use self::censuses::Censuses;
pub use self::checks::Finding;
use self::collections::{CONJECTURES, Chosen, NOGO_WALLS, SEVEN_POSITION_STOPPERS, SIDE_CENSUS_5};
use self::destination::{Destination, Saved};
use self::digest::Hashes;
pub use self::error::BuildError;
use self::loopy::Loopy;
pub use self::pack::{Packed, pack};
pub use self::saving::save;
use self::seven_position_stoppers::SevenPositionStoppers;
use self::sides::Sides;
use self::six_position_sides::SixPositionSides;
pub use self::verify::{Verification, verify};
use self::writer::{Writer, row};
use onside_census::QUIET;
use onside_census::nogo::walls::walls;
use onside_census::stoppers::{self, Stopper};
use onside_core::unstable::with_own_budget;

/// What to build.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether to add the census of five positions.
    pub full: bool,
    /// Whether to write only what an embedder needs: day three, the sides with their counts and sums,
    /// and the packed index. Nothing can be added to such a build.
    pub small: bool,
    /// Whether to replace a file that is not an onside database, has a newer format, or holds
    /// anything that a user added or changed.
    pub force: bool,
    chosen: Chosen,
}

impl Options {
    /// Adds a collection, by its name in the table `collections`, and whatever that needs.
    ///
    /// # Errors
    ///
    /// [`BuildError::Unknown`].
    pub fn with(mut self, collection: &str) -> Result<Self, BuildError> {
        self.chosen.add(&collection.trim().to_lowercase().replace('-', "_"))?;
        Ok(self)
    }

    /// Whether an optional collection is to be built.
    fn includes(self, collection: &str) -> bool {
        self.chosen.contains(collection) || (self.full && collection == SIDE_CENSUS_5)
    }
}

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
pub fn build(
    path: impl AsRef<Path>,
    options: Options,
    progress: impl Fn(Progress) + Sync,
) -> Result<Summary, BuildError> {
    with_own_budget(|| build_at(path.as_ref(), options, Extent::WHOLE, &progress))
}

/// How far the two longest collections go. The tests run the same code on less.
struct Extent {
    /// The size of the stoppers in `seven_position_stoppers`.
    stored: usize,
    /// Gives the stoppers that `conjectures` searches.
    searched: fn() -> Vec<Stopper>,
}

impl Extent {
    const WHOLE: Self = Self { stored: 7, searched: || stoppers::list(6, QUIET) };
}

/// This is not generic, or each program that calls [`build`] would compile the censuses again.
fn build_at(
    path: &Path,
    options: Options,
    extent: Extent,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Summary, BuildError> {
    let stage = |stage| progress(Progress { stage, done: 0, total: 0 });
    if options.small && (options.full || options.chosen != Chosen::default()) {
        return Err(BuildError::SmallWithMore);
    }
    let destination = Destination { path, force: options.force };
    destination.check()?;

    let mut writer = Writer::new()?;
    if options.includes(NOGO_WALLS) {
        let walls = walls(&|done, total| {
            progress(Progress { stage: "evaluating NoGo walls", done, total })
        });
        nogo::walls::write(&walls?, &writer)?;
    }
    if options.includes(CONJECTURES) {
        conjectures::search_and_write(&(extent.searched)(), &writer, progress)?;
    }
    if options.includes(SEVEN_POSITION_STOPPERS) {
        SevenPositionStoppers::compute(extent.stored, progress).write(&writer, progress)?;
    }
    let censuses = Censuses::compute(options, progress)?;
    let six = SixPositionSides::compute(&censuses.listed)?;
    let sides = Sides::compute(&censuses.onsides)?;
    let nogo = (!options.small).then(nogo::Nogo::compute).transpose()?;
    // Only one thread can write, so the largest tables go in while the others compute.
    let (written, loopy) = rayon::join(
        || {
            nogo.map_or(Ok(()), |nogo| nogo.write(&mut writer))?;
            sides.write(&writer)?;
            Ok::<_, BuildError>(censuses.write(&writer, &sides)?)
        },
        || Loopy::compute(&sides, options),
    );
    written?;
    stage("writing tables");
    loopy?.write(&writer, &sides)?;
    six.write(&writer)?;
    legend::write(&writer)?;
    about::write(&writer, options)?;
    writer.add_indexes()?;
    if !options.small {
        published::write(&writer)?;
    }
    collections::write(&writer, options)?;
    writer.commit()?;

    stage("checking");
    let readers = writer.readers();
    let (hashes, findings) =
        rayon::join(|| Hashes::of(readers), || checks::run(sql_files::checks(), readers));
    let mut faults: Vec<String> =
        findings.iter().filter(|check| !check.passed()).map(ToString::to_string).collect();
    let undescribed = additions::list(&writer.connection)?;
    faults.extend(undescribed.iter().map(|object| format!("the {object} has no description")));
    if !faults.is_empty() {
        return Err(BuildError::Check(faults.join("\n")));
    }
    let hashes = hashes?;
    writer.table("metadata").insert(row! { key: "digest", value: hashes.digest })?;
    packed::write(&writer, &hashes)?;

    stage("saving");
    let (collections, bytes) = (collections::sizes(&writer)?, writer.compact()?);
    let is_written = destination.save(&mut writer.connection, &hashes)? == Saved::Written;
    Ok(Summary { collections, bytes, digest: hashes.digest, is_written })
}
