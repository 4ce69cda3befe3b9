//! Typed lookups of games, sides and regions.

use onside_core::unstable::{
    DAY_THREE, key_of_letters, outcome_of_letter, value_of_game, winner_of_sides, with_own_budget,
};
use rusqlite::ToSql;
use serde::Serialize;

use super::database::Database;
use super::error::Error;
use super::index::SideId;
use super::lookups::absent;
use super::row::Row;
use crate::{Key, Outcome, Player, Region, Value, Winner};

/// A value born by day three. Games are given by their printed names.
///
/// # Example: look up the measures of a small game
///
/// ```no_run
/// # let database = onside::Database::open("onside.sqlite")?;
/// let record = database.game(&"{1|0}".parse()?)?;
/// assert_eq!((record.birthday, record.mean, record.temperature), (2, 0.5, 0.5));
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameRecord {
    /// The place of its letter in a key, from 1.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its canonical form, with the options by name.
    pub braces: String,
    /// The day on which it is born.
    pub birthday: u32,
    /// Its outcome class.
    pub outcome: Outcome,
    /// Its negative.
    pub negative: String,
    /// The Left stop. This and the next three are exact.
    pub left_stop: f64,
    /// The Right stop.
    pub right_stop: f64,
    /// The mean value.
    pub mean: f64,
    /// The temperature. That of a number is minus one over its denominator.
    pub temperature: f64,
    /// The atomic weight, if it has one. A file from release 0.1.0 has it only for all-small games.
    pub atomic_weight: Option<i32>,
    /// The reduced canonical form.
    pub reduced: String,
}

/// A stored side. Games are given by their printed names.
///
/// # Example: find the smallest region that has a side
///
/// ```no_run
/// # let database = onside::Database::open("onside.sqlite")?;
/// let game: onside::Value = "upon*".parse()?;
/// let record = database.side(database.side_id(game.onside())?)?;
/// assert_eq!((record.positions, record.example.to_string()), (2, "R2.35".to_owned()));
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SideRecord {
    /// Its id.
    pub id: SideId,
    /// Its name.
    pub name: String,
    /// The fewest positions of a region that has it.
    pub positions: u32,
    /// The smallest region with it as onside.
    pub example: Region,
    /// Its negative.
    pub negative: String,
    /// Its outcome class.
    pub outcome: Outcome,
    /// The Left stop, which may be infinite.
    pub left_stop: f64,
    /// The Right stop, which may be infinite.
    pub right_stop: f64,
    /// Its outcomes beside the values born by day two.
    pub key2: Key,
    /// Its outcomes beside the values born by day three.
    pub key3: Key,
    /// The nonzero day-two values that leave it as it is when added.
    pub absorbs: Vec<String>,
    /// Sizes at which it occurs, each with the number of regions that have it as onside and as offside.
    pub census: Vec<(u32, u64, u64)>,
    /// Its simplest sums of two and of three smaller sides. `None` unless it is new at three or
    /// four positions, since only those were searched.
    pub sums: Option<Vec<SideSum>>,
}

/// A sum of smaller sides that has a given side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SideSum {
    /// The number of parts.
    pub parts: u32,
    /// The sum, written out.
    pub sum: String,
    /// Whether the given side is the sum's onside.
    pub is_onside: bool,
    /// Whether it is the sum's offside.
    pub is_offside: bool,
}

/// A region's sides, by name, and how it plays.
///
/// # Example: find who wins a region
///
/// ```no_run
/// # let database = onside::Database::open("onside.sqlite")?;
/// let record = database.region("R1.3".parse()?)?;
/// assert_eq!((&*record.onside, &*record.offside), ("on", "off"));
/// assert_eq!(record.left_first, onside::Winner::Draw);
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RegionRecord {
    /// Its onside.
    pub onside: String,
    /// Its offside.
    pub offside: String,
    /// The number of day-three values beside which some starter draws.
    pub draws: u32,
    /// Who wins it alone when Left starts.
    pub left_first: Winner,
    /// Who wins it alone when Right starts.
    pub right_first: Winner,
}

fn outcome(text: &str) -> Option<Outcome> {
    outcome_of_letter(text.parse().ok()?)
}

const GAMES: &str =
    "SELECT id, name, braces, birthday, outcome, negative, left_stop, right_stop, mean,
    temperature, atomic_weight, reduced FROM games";

impl GameRecord {
    fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            name: row.get(1)?,
            braces: row.get(2)?,
            birthday: row.get(3)?,
            outcome: row.parsed(4, outcome)?,
            negative: row.get(5)?,
            left_stop: row.get(6)?,
            right_stop: row.get(7)?,
            mean: row.get(8)?,
            temperature: row.get(9)?,
            atomic_weight: row.get(10)?,
            reduced: row.get(11)?,
        })
    }
}

/// A row of `pair_census`.
///
/// # Example: count the regions of two positions whose sides differ
///
/// ```no_run
/// # let database = onside::Database::open("onside.sqlite")?;
/// let pairs = database.pair_census(2)?;
/// let all: u64 = pairs.iter().map(|pair| pair.regions).sum();
/// let two_sided = pairs.iter().filter(|pair| pair.onside != pair.offside);
/// assert_eq!((two_sided.map(|pair| pair.regions).sum::<u64>(), all), (123, 256));
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PairCount {
    /// The onside.
    pub onside: SideId,
    /// The offside.
    pub offside: SideId,
    /// The number of regions that have both.
    pub regions: u64,
}

impl Database {
    /// Every value born by day three, with what is stored of it, in the order of ids and keys.
    pub fn games(&self) -> Result<Vec<(Value, GameRecord)>, Error> {
        let records = self.rows(&format!("{GAMES} ORDER BY id"), &[], GameRecord::of_row)?;
        if !records.iter().map(|record| record.id as usize).eq(1..=DAY_THREE.games.len()) {
            return Err(self.corrupt("the games are not all there"));
        }
        let values = DAY_THREE.games.iter().map(|&game| value_of_game(&DAY_THREE.arena, game));
        Ok(values.zip(records).collect())
    }

    /// For each value that some region of this size has, the number of such regions that have it.
    ///
    /// # Example: count the regions of two positions that have two different sides
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let pairs = database.pair_census(2)?;
    /// assert_eq!(pairs.iter().map(|pair| pair.regions).sum::<u64>(), 256);
    /// let two_sided = pairs.iter().filter(|pair| pair.onside != pair.offside);
    /// println!("{} regions have two different sides", two_sided.map(|pair| pair.regions).sum::<u64>());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if this build has no such census, or [`Error::Corrupt`].
    pub fn pair_census(&self, positions: u32) -> Result<Vec<PairCount>, Error> {
        let sql = "SELECT a.id, b.id, regions FROM pair_census p
            JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside
            WHERE p.positions = ? ORDER BY onside, offside";
        let pairs = self.rows(sql, &[&positions], |row| {
            Ok(PairCount {
                onside: SideId(row.get(0)?),
                offside: SideId(row.get(1)?),
                regions: row.get::<i64>(2)?.unsigned_abs(),
            })
        })?;
        if pairs.is_empty() {
            return Err(Error::not_covered(format!("the pairs of sides at {positions} positions")));
        }
        Ok(pairs)
    }

    /// The smallest region that has a value. That is the one with the fewest positions, and among those
    /// the one with the fewest moves, and then the one with the least code.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if none has it, at the sizes whose pairs are counted, or [`Error::Corrupt`].
    ///
    /// # Example: find the smallest region with a value
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// assert_eq!(database.example(&"tis".parse()?)?.to_string(), "R2.66");
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn example(&self, value: &Value) -> Result<Region, Error> {
        let name = |side| self.side_name(self.side_id(side)?);
        let sql =
            "SELECT example FROM pair_census WHERE onside = ? AND offside = ? ORDER BY positions";
        let (onside, offside) = (name(value.onside())?, name(value.offside())?);
        let example =
            self.row(sql, &[&onside, &offside], |row| row.parsed(0, |label| label.parse().ok()))?;
        example.ok_or_else(|| Error::not_covered(format!("a region worth {value}")))
    }

    /// What is stored of a value born by day three.
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] for any other value, or [`Error::Corrupt`].
    pub fn game(&self, value: &Value) -> Result<GameRecord, Error> {
        let name = value.to_string();
        let record = self.row(&format!("{GAMES} WHERE name = ?"), &[&name], GameRecord::of_row)?;
        record.ok_or_else(|| {
            Error::not_covered(format!("{name} as a game: it is not born by day three"))
        })
    }

    /// What is stored of a side.
    pub fn side(&self, id: SideId) -> Result<SideRecord, Error> {
        let sql =
            "SELECT name, positions, example, negative, outcome, left_stop, right_stop, key2, key3
            FROM sides WHERE id = ?";
        let record = self.row(sql, &[&id.get()], |row| {
            Ok(SideRecord {
                id,
                name: row.get(0)?,
                positions: row.get(1)?,
                example: row.parsed(2, |label| label.parse().ok())?,
                negative: row.get(3)?,
                outcome: row.parsed(4, outcome)?,
                left_stop: row.get(5)?,
                right_stop: row.get(6)?,
                key2: row.parsed(7, key_of_letters)?,
                key3: row.parsed(8, key_of_letters)?,
                absorbs: Vec::new(),
                census: Vec::new(),
                sums: None,
            })
        })?;
        let mut record = record.ok_or_else(|| absent(id))?;
        let name: &[&dyn ToSql] = &[&record.name];

        let sql =
            "SELECT game FROM side_absorbs JOIN games ON name = game WHERE side = ? ORDER BY id";
        record.absorbs = self.rows(sql, name, |row| row.get(0))?;
        let sql = "SELECT positions, onside_regions, offside_regions FROM side_census
            WHERE positions IN (1, 2, 3, 4, 5) AND side = ? ORDER BY positions";
        let count = |row: &Row<'_>, column| row.get(column).map(i64::unsigned_abs);
        record.census =
            self.rows(sql, name, |row| Ok((row.get(0)?, count(row, 1)?, count(row, 2)?)))?;
        if matches!(record.positions, 3 | 4) {
            let sql = "SELECT parts, sum, reading <> 'offside', reading <> 'onside' FROM side_decompositions
                WHERE side = ? ORDER BY parts";
            record.sums = Some(self.rows(sql, name, |row| {
                Ok(SideSum {
                    parts: row.get(0)?,
                    sum: row.get(1)?,
                    is_onside: row.get(2)?,
                    is_offside: row.get(3)?,
                })
            })?);
        }
        Ok(record)
    }

    /// The most positions at which this build counts the sides.
    pub(crate) fn largest_size(&self) -> Result<u32, Error> {
        let size = self.row("SELECT max(positions) FROM side_census", &[], |row| row.get(0))?;
        Ok(size.unwrap_or(0))
    }

    /// A region's sides by name, its draws and its winners.
    ///
    /// # Errors
    ///
    /// As for [`Database::sides`].
    pub fn region(&self, region: Region) -> Result<RegionRecord, Error> {
        let (onside, offside) = self.sides(region)?;
        let (upper, lower) = (self.key3(onside)?, self.key3(offside)?);
        let winner = |starter| winner_of_sides(upper.outcomes()[0], lower.outcomes()[0], starter);
        Ok(RegionRecord {
            onside: self.side_name(onside)?.to_owned(),
            offside: self.side_name(offside)?.to_owned(),
            draws: upper.differences(lower),
            left_first: winner(Player::Left),
            right_first: winner(Player::Right),
        })
    }
}

/// The value that the file has under a name. Reading it is our work, so it does not spend the caller's budget.
pub(super) fn value_of_name(name: &str) -> Option<Value> {
    with_own_budget(|| name.parse().ok())
}
