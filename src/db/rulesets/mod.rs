//! Lookups in the tables of real games.

mod known;
pub(crate) mod packed;

use super::database::Database;
use super::error::Error;
use super::records::value_of_name;
use super::row::Row;
use crate::{RulesetPosition, Value};

/// The smallest position of one ruleset that has a value.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SmallestPosition {
    /// The position.
    pub position: RulesetPosition,
    /// Its size: the number of its stones in Clobber, and otherwise of its squares that are not blocked.
    pub size: u32,
    /// The value.
    pub value: Value,
}

/// A row of `ruleset_sizes`: the census of the positions of one size. It counts them up to translation.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RulesetSize {
    /// The size.
    pub size: u32,
    /// The number of positions.
    pub positions: u64,
    /// The number of different values among them.
    pub distinct_values: u64,
    /// How many of them equal 0.
    pub zero: u64,
    /// How many are greater than 0.
    pub positive: u64,
    /// The highest temperature among them, unless the ruleset is loopy. It is exact.
    pub highest_temperature: Option<f64>,
    /// A position that has that temperature.
    pub hottest: Option<RulesetPosition>,
}

/// The rows of the saved query `smallest-positions`, with each position in the notation.
const SMALLEST: &str = "
    SELECT ruleset || '(' || position || ')', size FROM ruleset_smallest
    WHERE value_id = (SELECT id FROM ruleset_values WHERE name = ?1)
    UNION ALL
    SELECT * FROM (
        SELECT 'nogo(' || board || ')', height * width FROM nogo_classes
        WHERE value_id = (SELECT id FROM nogo_values WHERE name = ?1)
        ORDER BY height * width, stones, id LIMIT 1
    )
    ORDER BY 1";

impl Database {
    /// The smallest position with a value, in NoGo and in each ruleset that has one among the sizes of
    /// this file. They come in the order of the rulesets' names.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if the file lacks the collection `rulesets`, or [`Error::Corrupt`].
    ///
    /// # Example: find the smallest Domineering position that is worth `*2`
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let smallest = database.smallest_positions(&"*2".parse()?)?;
    /// let found = smallest.iter().find(|found| found.position.ruleset() == "domineering").unwrap();
    /// assert_eq!(found.size, 11);
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn smallest_positions(&self, value: &Value) -> Result<Vec<SmallestPosition>, Error> {
        self.require_rulesets()?;
        self.stored_smallest_positions(value)
    }

    /// The same, in a file that is known to have the tables.
    pub(crate) fn stored_smallest_positions(
        &self,
        value: &Value,
    ) -> Result<Vec<SmallestPosition>, Error> {
        self.rows(SMALLEST, &[&value.to_string()], |row| smallest(row, value.clone()))
    }

    /// The `count` hottest values of a ruleset, each with its smallest position. The hottest comes first,
    /// and of two that are as hot, the one with the smaller position. Loopy values are left out.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if the file has no table of a ruleset with that name, or [`Error::Corrupt`].
    ///
    /// # Example: find the hottest small position of Amazons
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let hottest = database.hottest_positions("amazons", 1)?.remove(0);
    /// assert_eq!(hottest.value.short().unwrap().temperature()?, 3.into());
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn hottest_positions(
        &self,
        ruleset: &str,
        count: u32,
    ) -> Result<Vec<SmallestPosition>, Error> {
        self.require_ruleset(ruleset)?;
        let sql = "SELECT ruleset || '(' || position || ')', size, name
            FROM ruleset_smallest JOIN ruleset_values ON id = value_id
            WHERE ruleset = ? AND temperature IS NOT NULL ORDER BY temperature DESC, size, id LIMIT ?";
        self.rows(sql, &[&ruleset, &count], |row| smallest(row, row.parsed(2, value_of_name)?))
    }

    /// The census of a ruleset, from its least size up.
    ///
    /// # Errors
    ///
    /// As for [`Database::hottest_positions`].
    ///
    /// # Example: count the values of the Clobber positions with six stones
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let six = database.ruleset_sizes("clobber")?.remove(5);
    /// assert_eq!((six.size, six.positions, six.distinct_values), (6, 13_824, 94));
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn ruleset_sizes(&self, ruleset: &str) -> Result<Vec<RulesetSize>, Error> {
        self.require_ruleset(ruleset)?;
        let sql = "SELECT size, positions, distinct_values, zero, positive, highest_temperature,
            ruleset || '(' || hottest || ')' FROM ruleset_sizes WHERE ruleset = ? ORDER BY size";
        self.rows(sql, &[&ruleset], |row| {
            let count = |column| row.get(column).map(i64::unsigned_abs);
            let highest_temperature: Option<f64> = row.get(5)?;
            Ok(RulesetSize {
                size: row.get(0)?,
                positions: count(1)?,
                distinct_values: count(2)?,
                zero: count(3)?,
                positive: count(4)?,
                highest_temperature,
                hottest: highest_temperature.map(|_| position(row, 6)).transpose()?,
            })
        })
    }

    fn require_rulesets(&self) -> Result<(), Error> {
        match self.holds("rulesets")? {
            true => Ok(()),
            false => Err(Error::not_built("the positions of rulesets", "rulesets")),
        }
    }

    fn require_ruleset(&self, ruleset: &str) -> Result<(), Error> {
        self.require_rulesets()?;
        let names: Vec<String> = self.rows("SELECT name FROM rulesets", &[], |row| row.get(0))?;
        match names.iter().any(|name| name == ruleset) {
            true => Ok(()),
            false => Err(Error::not_covered(format!(
                "the ruleset {ruleset:?}: it has {}",
                names.join(", ")
            ))),
        }
    }
}

fn position(row: &Row<'_>, column: usize) -> rusqlite::Result<RulesetPosition> {
    row.parsed(column, |text| text.parse().ok())
}

/// From a row that starts with a position in the notation, and its size.
fn smallest(row: &Row<'_>, value: Value) -> rusqlite::Result<SmallestPosition> {
    Ok(SmallestPosition { position: position(row, 0)?, size: row.get(1)?, value })
}
