//! The handle, and its lookups through the packed index.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rusqlite::{OptionalExtension, Params, Row};

use super::error::Error;
use super::index::{Matcher, Part, SideId, SideList, SmallRegions, WideDiagram};
use super::packing::unpack;
use super::pool::Connections;
use crate::loopy::Region;

/// An open database. It only reads, is cheap to clone, and can be shared among threads.
///
/// An idle handle holds no lock, so other SQLite clients may write to the file. It goes on answering
/// while `onside build` puts a new file in its place, and if the file is written over, each lookup
/// gives a right answer or an error.
#[derive(Clone)]
pub struct Database(Arc<Shared>);

struct Shared {
    path: PathBuf,
    connections: Connections,
    small_regions: OnceLock<SmallRegions>,
    diagram: OnceLock<WideDiagram>,
    side_list: OnceLock<SideList>,
    matcher: OnceLock<Matcher>,
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Database").field(&self.0.path).finish()
    }
}

impl Database {
    /// Opens the database at `path`. It creates no file, and works on read-only media.
    ///
    /// # Errors
    ///
    /// [`Error::Missing`], [`Error::Unreadable`], [`Error::NotOnside`], [`Error::Packed`],
    /// [`Error::Version`], or [`Error::Corrupt`] for a truncated file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Ok(Self(Arc::new(Shared {
            path: path.to_owned(),
            connections: Connections::open(path)?,
            small_regions: OnceLock::new(),
            diagram: OnceLock::new(),
            side_list: OnceLock::new(),
            matcher: OnceLock::new(),
        })))
    }

    /// The onside and the offside of a region.
    ///
    /// To three positions this is an array read, and at four a walk of eight steps. At five the
    /// region is compared exactly with the stored sides, all of which a full build has.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] for six or more positions, or for five with a side that this build
    /// lacks: [`Value::of_region`](crate::Value::of_region) answers those. [`Error::Corrupt`] if the
    /// index is damaged.
    #[inline(always)]
    pub fn sides(&self, region: Region) -> Result<(SideId, SideId), Error> {
        let sides = match region.positions() {
            ..=3 => self.part(&self.0.small_regions)?.sides(region),
            4 => self.part(&self.0.diagram)?.sides(region),
            _ => return self.matched_sides(region),
        };
        sides.ok_or_else(|| self.corrupt("the packed index has a gap"))
    }

    fn matched_sides(&self, region: Region) -> Result<(SideId, SideId), Error> {
        if region.positions() > 5 {
            return Err(Error::NotCovered(format!("{region}: it has more than five positions")));
        }
        let SideList(sides) = self.part(&self.0.side_list)?;
        let matcher =
            self.0.matcher.get_or_init(|| Matcher::new(sides.iter().map(|side| (side.1, side.2))));
        matcher.sides(region).ok_or_else(|| {
            Error::NotCovered(format!("{region}: one of its sides is only in a full build"))
        })
    }

    /// The printed name of a side, without SQL.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] for an id from a fuller build, or [`Error::Corrupt`].
    pub fn side_name(&self, id: SideId) -> Result<&str, Error> {
        let side = self.part(&self.0.side_list)?.0.get(id.index());
        Ok(&side.ok_or_else(|| Error::NotCovered(format!("side number {id}")))?.0)
    }

    #[inline]
    fn part<'a, T: Part>(&self, cell: &'a OnceLock<T>) -> Result<&'a T, Error> {
        match cell.get() {
            Some(part) => Ok(part),
            None => self.load(cell),
        }
    }

    #[cold]
    #[inline(never)]
    fn load<'a, T: Part>(&self, cell: &'a OnceLock<T>) -> Result<&'a T, Error> {
        let packed: Option<Vec<u8>> =
            self.row("SELECT data FROM packed_index WHERE part = ?", [T::NAME], |row| row.get(0))?;
        let packed =
            packed.ok_or_else(|| self.corrupt(format!("the packed index has no `{}`", T::NAME)))?;
        let part = unpack(&packed)
            .map_err(|error| self.corrupt(format!("`{}` in the packed index: {error}", T::NAME)))?;
        Ok(cell.get_or_init(|| part))
    }

    /// The first row of one of our own statements.
    pub(crate) fn row<T>(
        &self,
        sql: &str,
        parameters: impl Params + Clone,
        read: impl Fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, Error> {
        self.0.connections.read(|connection| {
            connection.prepare_cached(sql)?.query_row(parameters.clone(), &read).optional()
        })
    }

    /// All the rows of one of our own statements.
    pub(crate) fn rows<T>(
        &self,
        sql: &str,
        parameters: impl Params + Clone,
        read: impl Fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.0.connections.read(|connection| {
            connection.prepare_cached(sql)?.query_map(parameters.clone(), &read)?.collect()
        })
    }

    #[cold]
    pub(crate) fn corrupt(&self, detail: impl fmt::Display) -> Error {
        Error::corrupt(&self.0.path, detail)
    }
}
