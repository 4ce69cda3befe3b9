//! Adding and comparing stored sides by their ids, from tables that are kept in memory.

use onside_core::unstable::relation_of_sign;

use super::database::Database;
use super::error::Error;
use super::index::SideId;
use super::lookups::absent;
use super::records::value_of_name;
use crate::{Relation, Side, SideError, Value};

/// A side of a sum of two stored sides: `side_totals.id`. Equal sides have equal ids.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TotalId(u16);

impl TotalId {
    /// The id as SQL has it. For a side of up to four positions it is that of its [`SideId`].
    #[inline]
    pub fn get(self) -> u32 {
        self.0.into()
    }
}

/// The upsum and the downsum of each side with each side up to itself, row by row.
pub(super) struct Additions(Vec<(TotalId, TotalId)>);

/// The entries in that many rows of [`Additions`].
#[inline]
fn triangle(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

impl Database {
    /// The upsum and the downsum of two sides of up to four positions.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] for a larger side, or in a file with no addition table: [`Side::upsum`]
    /// answers those. [`Error::Corrupt`].
    ///
    /// # Example: add two sides by their ids
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let (one, _) = database.sides("R2.66".parse()?)?;
    /// let (upsum, _downsum) = database.add_sides(one, one)?;
    /// assert_eq!(database.total(upsum)?.to_string(), "2");
    /// # Ok::<(), onside::Error>(())
    /// ```
    #[inline]
    pub fn add_sides(&self, a: SideId, b: SideId) -> Result<(TotalId, TotalId), Error> {
        let Additions(sums) = match self.loaded().additions.get() {
            Some(table) => table,
            None => self.load_additions()?,
        };
        let (earlier, later) = (a.index().min(b.index()), a.index().max(b.index()));
        match sums.get(triangle(later) + earlier) {
            Some(&sum) => Ok(sum),
            None => Err(Error::not_covered(format!("the sum of the sides numbered {a} and {b}"))),
        }
    }

    fn require_sums(&self) -> Result<(), Error> {
        let holds = self.holds("side_algebra")?;
        holds.then_some(()).ok_or_else(|| Error::not_built("the sums of sides", "side_algebra"))
    }

    #[cold]
    fn load_additions(&self) -> Result<&Additions, Error> {
        let sql = "SELECT upsum, downsum FROM side_addition_ids ORDER BY b, a";
        self.require_sums()?;
        let sums = self.rows(sql, &[], |row| Ok((TotalId(row.get(0)?), TotalId(row.get(1)?))))?;
        if triangle((2 * sums.len()).isqrt()) != sums.len() {
            return Err(self.corrupt("the addition table has a gap"));
        }
        Ok(self.loaded().additions.get_or_init(|| Additions(sums)))
    }

    /// The side that [`Database::add_sides`] gave the id of. That method has an example.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] in a file with no addition table, or [`Error::Corrupt`].
    pub fn total(&self, id: TotalId) -> Result<Side, Error> {
        self.require_sums()?;
        let name: Option<String> =
            self.row("SELECT name FROM side_totals WHERE id = ?", &[&id.get()], |row| row.get(0))?;
        let value = name.as_deref().and_then(value_of_name);
        let side = value.as_ref().and_then(Value::stopper).cloned();
        side.ok_or_else(|| {
            self.corrupt(format!("the sum numbered {} is gone or malformed", id.get()))
        })
    }

    /// The exact order of two stored sides.
    ///
    /// # Example: compare the two sides of a region
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let (onside, offside) = database.sides("R2.66".parse()?)?;
    /// assert_eq!(database.compare_sides(onside, offside)?, onside::Relation::Greater);
    /// # Ok::<(), onside::Error>(())
    /// ```
    #[inline]
    pub fn compare_sides(&self, a: SideId, b: SideId) -> Result<Relation, Error> {
        let relations = match self.kept(a)?.relations.get() {
            Some(relations) => relations,
            None => self.load_relations(a)?,
        };
        match relations.get(b.index()) {
            Some(&relation) => Ok(relation),
            None => self.compare_forms(a, b),
        }
    }

    /// The list is empty if the file comes from a release that did not store relations.
    #[cold]
    fn load_relations(&self, id: SideId) -> Result<&Vec<Relation>, Error> {
        let (sql, name) =
            ("SELECT relations FROM side_relations WHERE side = ?", self.side_name(id)?);
        let signs: String = match self.holds("side_algebra")? {
            true => self.row(sql, &[&name], |row| row.get(0))?.ok_or_else(|| absent(id))?,
            false => String::new(),
        };
        let relations: Option<Vec<Relation>> = signs.chars().map(relation_of_sign).collect();
        let relations = relations
            .ok_or_else(|| self.corrupt(format!("the relations of {name} are malformed")))?;
        Ok(self.kept(id)?.relations.get_or_init(|| relations))
    }

    #[cold]
    fn compare_forms(&self, a: SideId, b: SideId) -> Result<Relation, Error> {
        self.side_of(a)?.compare(self.side_of(b)?).map_err(|error| match error {
            SideError::Limit(limit) => limit.into(),
            other => self.corrupt(other),
        })
    }
}
