//! Lookups through the packed index, and what a handle keeps in memory for them.

use std::sync::{Arc, OnceLock};

use onside_core::unstable::{
    MOST_POSITIONS, StoredParts, key_of_letters, side_of_canonical_region, small_form,
    value_of_sides,
};

use super::algebra::Additions;
use super::database::Database;
use super::error::Error;
use super::index::{IndexPart, Matcher, SideId, SideList, SmallRegions, WideDiagram};
use super::packing::unpack;
use crate::{Key, Region, Relation, Side, Value};

/// What stays in memory, each part from when it is first needed.
#[derive(Default)]
pub(super) struct Loaded {
    small_regions: OnceLock<SmallRegions>,
    diagram: OnceLock<WideDiagram>,
    sides: OnceLock<StoredSides>,
    /// The longer list of a full build, if the file has become one since `sides` was loaded.
    fuller_sides: OnceLock<StoredSides>,
    pub additions: OnceLock<Additions>,
    pub nogo_parts: OnceLock<Arc<StoredParts>>,
}

/// The sides of one build.
struct StoredSides {
    list: SideList,
    matcher: OnceLock<Matcher>,
    /// By side.
    kept: Vec<Kept>,
}

impl StoredSides {
    fn new(list: SideList) -> Self {
        let kept = list.0.iter().map(|_| Kept::default()).collect();
        Self { list, matcher: OnceLock::new(), kept }
    }

    fn matcher(&self) -> &Matcher {
        self.matcher.get_or_init(|| Matcher::new(self.list.0.iter().map(|side| (side.1, side.2))))
    }
}

/// What stays in memory of one side, each part from when it is first needed.
#[derive(Default)]
pub(super) struct Kept {
    pub relations: OnceLock<Vec<Relation>>,
    side: OnceLock<Side>,
    key: OnceLock<Key>,
}

impl Database {
    /// The onside and the offside of a region.
    ///
    /// A region of up to three positions is read from an array, and one of four takes eight steps
    /// through a diagram. A region of five is compared exactly with the stored sides, and a full build
    /// has every side that it can have.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] for six or more positions, or for five with a side that this build
    /// lacks: [`Value::of_region`](crate::Value::of_region) answers those. [`Error::Corrupt`] if the
    /// index is damaged.
    #[inline(always)]
    pub fn sides(&self, region: Region) -> Result<(SideId, SideId), Error> {
        let sides = match region.positions() {
            ..=3 => self.part(&self.loaded().small_regions)?.sides(region),
            4 => self.part(&self.loaded().diagram)?.sides(region),
            _ => return self.matched_sides(region),
        };
        sides.ok_or_else(|| self.corrupt("the packed index has a gap"))
    }

    fn matched_sides(&self, region: Region) -> Result<(SideId, SideId), Error> {
        if region.positions() > 5 {
            return Err(Error::not_covered(format!("{region}: it has more than five positions")));
        }
        self.find(|sides| sides.matcher().sides(region))?.ok_or_else(|| {
            let object = format!("{region}: one of its sides is only in a full build");
            Error::not_built(object, "side_census_5")
        })
    }

    /// Looks for something among the stored sides, which a build may have made more.
    #[inline]
    fn find<'a, T>(
        &'a self,
        look: impl Fn(&'a StoredSides) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let sides = match self.loaded().sides.get() {
            Some(sides) => sides,
            None => self.load_sides(&self.loaded().sides)?,
        };
        match look(sides) {
            Some(found) => Ok(Some(found)),
            None => Ok(self.fuller_than(sides)?.and_then(look)),
        }
    }

    #[cold]
    fn load_sides<'a>(&self, cell: &'a OnceLock<StoredSides>) -> Result<&'a StoredSides, Error> {
        let list = self.required_part()?;
        Ok(cell.get_or_init(|| StoredSides::new(list)))
    }

    #[cold]
    fn fuller_than(&self, sides: &StoredSides) -> Result<Option<&StoredSides>, Error> {
        let fuller = &self.loaded().fuller_sides;
        if fuller.get().is_none() && self.side_count()? > sides.kept.len() {
            self.load_sides(fuller)?;
        }
        Ok(fuller.get())
    }

    fn side_count(&self) -> Result<usize, Error> {
        let last = self.row("SELECT max(id) FROM sides", &[], |row| row.get::<u16>(0))?;
        Ok(last.unwrap_or(0).into())
    }

    /// The printed name of a side, without SQL.
    pub fn side_name(&self, id: SideId) -> Result<&str, Error> {
        Ok(&self.find(|sides| sides.list.0.get(id.index()))?.ok_or_else(|| absent(id))?.0)
    }

    /// The id of every stored side, in order.
    pub fn side_ids(&self) -> Result<Vec<SideId>, Error> {
        Ok((0..self.side_count()?).map(SideId::from_index).collect())
    }

    /// The id of a side.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if no region of a size that this build counts has it, or [`Error::Corrupt`].
    ///
    /// # Example: go from a side to its id, and back
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let over: onside::Value = "{0|pass}".parse()?;
    /// let id = database.side_id(over.onside())?;
    /// assert_eq!(database.side_name(id)?, "over");
    /// assert_eq!(database.side_of(id)?, over.onside());
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn side_id(&self, side: &Side) -> Result<SideId, Error> {
        // The canonical form of a stored side is itself a region of at most five positions.
        let id = match small_form(side, MOST_POSITIONS) {
            Some(form) => self.find(|sides| sides.matcher().onside(form))?,
            None => None,
        };
        id.ok_or_else(|| Error::not_covered(format!("the side {side}")))
    }

    /// The side that has an id, to compute with.
    pub fn side_of(&self, id: SideId) -> Result<&Side, Error> {
        let kept = self.kept(id)?;
        if let Some(side) = kept.side.get() {
            return Ok(side);
        }
        let form = self.find(|sides| sides.list.0.get(id.index()))?.ok_or_else(|| absent(id))?.1;
        if !form.is_stopper() {
            return Err(self.corrupt(format!("the form of side {id} is no stopper")));
        }
        Ok(kept.side.get_or_init(|| side_of_canonical_region(form)))
    }

    /// The value of any region: from its stored sides if there are any, and otherwise computed.
    pub fn value(&self, region: Region) -> Result<Value, Error> {
        let (onside, offside) = match self.sides(region) {
            Err(Error::NotCovered(_)) => return Ok(Value::of_region(region)?),
            sides => sides?,
        };
        Ok(value_of_sides(self.side_of(onside)?.clone(), self.side_of(offside)?.clone()))
    }

    #[inline]
    pub(super) fn kept(&self, id: SideId) -> Result<&Kept, Error> {
        self.find(|sides| sides.kept.get(id.index()))?.ok_or_else(|| absent(id))
    }

    /// A side's key3, from memory.
    pub(super) fn key3(&self, id: SideId) -> Result<&Key, Error> {
        let cell = &self.kept(id)?.key;
        if let Some(key) = cell.get() {
            return Ok(key);
        }
        let letters: Option<String> =
            self.row("SELECT key3 FROM sides WHERE id = ?", &[&id.get()], |row| row.get(0))?;
        let key = key_of_letters(&letters.ok_or_else(|| absent(id))?)
            .filter(|key| !key.outcomes().is_empty());
        let key = key.ok_or_else(|| self.corrupt(format!("the key of side {id} is malformed")))?;
        Ok(cell.get_or_init(|| key))
    }

    #[inline]
    fn part<'a, T: IndexPart>(&self, cell: &'a OnceLock<T>) -> Result<&'a T, Error> {
        match cell.get() {
            Some(part) => Ok(part),
            None => self.load(cell),
        }
    }

    #[cold]
    #[inline(never)]
    fn load<'a, T: IndexPart>(&self, cell: &'a OnceLock<T>) -> Result<&'a T, Error> {
        let part = self.required_part()?;
        Ok(cell.get_or_init(|| part))
    }

    fn required_part<T: IndexPart>(&self) -> Result<T, Error> {
        let missing = || self.corrupt(format!("the packed index has no `{}`", T::NAME));
        self.unpacked()?.ok_or_else(missing)
    }

    /// A part of the packed index, if the file has it.
    pub(super) fn unpacked<T: IndexPart>(&self) -> Result<Option<T>, Error> {
        let packed: Option<Vec<u8>> =
            self.row("SELECT data FROM packed_index WHERE part = ?", &[&T::NAME], |row| {
                row.get(0)
            })?;
        let part = packed.map(|packed| unpack(&packed)).transpose();
        part.map_err(|error| self.corrupt(format!("`{}` in the packed index: {error}", T::NAME)))
    }
}

pub(super) fn absent(id: SideId) -> Error {
    Error::not_covered(format!("side number {id}"))
}
