//! Choosing what to build.

use super::BuildError;
use super::collections::side_census::SIDE_CENSUS_5;
use super::collections::{self, Collection};

/// What to build. The default has every collection but those that are built on request.
///
/// # Example: add the sides of six positions
///
/// ```no_run
/// use onside::build::{Options, build};
///
/// let options = Options::default().with("six_position_sides")?;
/// build("six.sqlite", options, |progress| eprintln!("{}", progress.stage))?;
/// # Ok::<(), onside::build::BuildError>(())
/// ```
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
    /// The collections that were asked for, as a bit for each place in their list.
    requested: u64,
}

const _: () = assert!(collections::ALL.len() <= u64::BITS as usize, "each needs a bit");

impl Options {
    /// Adds a collection, by its name in the table `collections`, and whatever that needs.
    ///
    /// # Errors
    ///
    /// [`BuildError::Unknown`].
    pub fn with(self, collection: &str) -> Result<Self, BuildError> {
        let name = collection.trim().to_lowercase().replace('-', "_");
        let Some(place) = place_of(&name) else {
            let optional = collections::ALL.iter().filter(|known| known.built.is_on_request());
            let optional = optional.map(|known| known.name).collect();
            return Err(BuildError::Unknown { name, optional });
        };
        let options = Self { requested: self.requested | 1 << place, ..self };
        collections::ALL[place].needs.iter().try_fold(options, |options, need| options.with(need))
    }

    /// The default build with some more collections, but without what they need.
    #[cfg(test)]
    pub(super) fn with_just(names: &[&str]) -> Self {
        let requested = names.iter().map(|name| 1 << place_of(name).unwrap()).sum();
        Self { requested, ..Self::default() }
    }

    /// Fails if the options contradict one another.
    pub(super) fn check(self) -> Result<(), BuildError> {
        match self.small && (self.full || self.requested != 0) {
            true => Err(BuildError::SmallWithMore),
            false => Ok(()),
        }
    }

    /// Whether the build has a collection.
    pub(super) fn has(self, collection: &Collection) -> bool {
        collection.built.is_unasked(self.small)
            || place_of(collection.name).is_some_and(|place| self.requested >> place & 1 == 1)
            || (self.full && collection.name == SIDE_CENSUS_5.name)
    }

    /// The kind of build, as the table `metadata` names it.
    pub(super) fn kind(self) -> &'static str {
        match self.has(&SIDE_CENSUS_5) {
            true => "full",
            false if self.small => "small",
            false => "default",
        }
    }
}

fn place_of(name: &str) -> Option<usize> {
    collections::ALL.iter().position(|collection| collection.name == name)
}
