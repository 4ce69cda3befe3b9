//! Building a database from the rules.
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
mod additions;
pub(crate) mod census;
mod censuses;
pub(crate) mod checks;
mod collections;
mod decompositions;
pub(crate) mod destination;
mod diagram;
pub(crate) mod digest;
mod error;
mod games;
mod key_method;
pub(crate) mod nogo;
mod pack;
pub(crate) mod packed;
#[cfg(feature = "cli")]
mod recompute;
pub(crate) mod regions;
pub(crate) mod samples;
mod saving;
pub(crate) mod sides;
pub(crate) mod sql_files;
mod sums;
mod upsums;
#[cfg(feature = "cli")]
pub(crate) mod verify;
pub(crate) mod writer;

#[cfg(test)]
mod tests;

use std::path::Path;

use self::censuses::Censuses;
pub use self::checks::Finding;
use self::decompositions::Decompositions;
use self::diagram::Diagram;
pub use self::error::BuildError;
use self::games::Games;
use self::key_method::KeyMethod;
pub use self::pack::{Packed, pack};
use self::regions::Regions;
use self::samples::Samples;
pub use self::saving::save;
use self::sides::Sides;
pub use self::verify::{Verification, verify};
use self::writer::Writer;

/// What to build.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether to add the census of five positions.
    pub full: bool,
    /// Whether to replace a file that is not an onside database, or that has a newer format.
    pub force: bool,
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
}

/// Computes every collection on rayon's threads, checks the result, and only then puts it at
/// `path`, atomically. `progress` is called from any of the threads.
///
/// # Errors
///
/// If `path` holds something else or cannot be written, or a check fails. Any file already at
/// `path` is then as it was.
pub fn build(
    path: impl AsRef<Path>,
    options: Options,
    progress: impl Fn(Progress) + Sync,
) -> Result<Summary, BuildError> {
    let path = path.as_ref();
    let stage = |stage| progress(Progress { stage, done: 0, total: 0 });
    destination::check(path, options.force)?;

    let five = options.full.then(|| {
        census::onsides::<5>(|done, total| {
            progress(Progress { stage: "counting five positions", done, total })
        })
    });
    stage("computing games, sides and boards");
    let mut writer = Writer::new()?;
    let censuses = Censuses::compute(five);
    let sides = Sides::compute(&censuses.onsides)?;
    let (nogo, loopy) =
        rayon::join(|| nogo::write(&mut writer), || Loopy::compute(censuses, &sides));
    nogo?;
    stage("writing tables");
    loopy?.write(&writer)?;
    packed::write(&writer)?;
    collections::write(&writer)?;
    about::write(&writer, options)?;
    writer.add_indexes()?;
    writer.commit()?;

    stage("checking");
    let readers = writer.readers();
    let (digest, findings) =
        rayon::join(|| digest::digest(readers), || checks::run(sql_files::checks(), readers));
    let faults: Vec<String> =
        findings.iter().filter(|check| !check.passed()).map(ToString::to_string).collect();
    if !faults.is_empty() {
        return Err(BuildError::Check(faults.join("\n")));
    }
    let digest = digest?;
    writer.insert("metadata", [("digest", &digest)])?;

    stage("saving");
    let collections = collections::sizes(&writer)?;
    let bytes = writer.bytes()?;
    // The build took a while, so look again at what it would replace.
    destination::replace(path, &bytes, options.force)?;
    Ok(Summary { collections, bytes: bytes.len() as u64, digest })
}

/// The collections about games, regions and sides.
struct Loopy<'a> {
    games: Games,
    censuses: Censuses,
    sides: &'a Sides,
    regions: Regions,
    samples: Samples,
    diagram: Diagram,
    key_method: KeyMethod,
    decompositions: Decompositions<'a>,
}

impl<'a> Loopy<'a> {
    fn compute(censuses: Censuses, sides: &'a Sides) -> Result<Self, BuildError> {
        let games = Games::compute()?;
        let (diagram, (key_method, decompositions)) = rayon::join(
            || Diagram::compute(sides),
            || (KeyMethod::compute(sides), Decompositions::compute(sides)),
        );
        Ok(Self {
            regions: Regions::compute(sides),
            samples: Samples::compute(sides),
            key_method: key_method?,
            decompositions: decompositions?,
            games,
            censuses,
            sides,
            diagram,
        })
    }

    fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        self.games.write(writer)?;
        self.sides.write(writer)?;
        self.censuses.write(writer, self.sides)?;
        self.regions.write(writer, self.sides)?;
        self.samples.write(writer, self.sides)?;
        self.diagram.write(writer, self.sides)?;
        self.key_method.write(writer)?;
        self.decompositions.write(writer)
    }
}
