//! Lookups of the sides that are new at six positions.

use onside_core::unstable::{
    can_be_onside, key_of_letters, onside_with_no_stopper_form, value_of_sides,
};
use serde::Serialize;

use super::database::Database;
use super::error::Error;
use crate::{Key, Region, Side, StopperForm, Value};

const COLLECTION: &str = "six_position_sides";

/// A row of `six_position_sides`: an onside that no region of fewer positions has. Games are given
/// by their printed names.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SixPositionSide {
    /// Its name. With no stopper form, this is a fixed one of its many graphs.
    pub name: String,
    /// A region with it as onside, and with the fewest moves that any of six positions has.
    pub example: Region,
    /// Its negative.
    pub negative: String,
    /// Whether it equals a stopper.
    pub is_stopper: bool,
    /// Whether it is a short game.
    pub is_finite: bool,
    /// The most moves in a simple cycle of its graph: 0 if it is finite, and 1 for a pass.
    pub longest_cycle: u32,
    /// The Left stop, which may be infinite.
    pub left_stop: f64,
    /// The Right stop, which may be infinite.
    pub right_stop: f64,
    /// Its outcomes beside the values born by day two.
    pub key2: Key,
    /// If it is no stopper, the least of the stored stoppers above it.
    pub least_above: Vec<String>,
    /// If it is no stopper, the greatest of the stored stoppers below it.
    pub greatest_below: Vec<String>,
}

impl Database {
    /// What is stored of a side that is new at six positions.
    ///
    /// A side with no stopper form is found by exact comparison. The rows are onsides, so an offside
    /// with no stopper form gives the row of its negative.
    ///
    /// # Example: find the smallest region with a side of six positions
    ///
    /// ```no_run
    /// # let database = onside::Database::open("six.sqlite")?;
    /// let value: onside::Value = "1/16".parse()?;
    /// let row = database.six_position_side(value.onside())?;
    /// assert_eq!((row.example.positions(), &*row.negative), (6, "-1/16"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if the side needs fewer positions or more, or if the file was built
    /// without `six_position_sides`. [`Error::Corrupt`].
    pub fn six_position_side(&self, side: &Side) -> Result<SixPositionSide, Error> {
        let not_listed = || Error::not_covered(format!("{side} as a side new at six positions"));
        if !self.holds(COLLECTION)? {
            return Err(Error::not_built(
                format!("{side}: six positions are not in this build"),
                COLLECTION,
            ));
        }
        let name = match side.stopper_form() {
            StopperForm::Canonical => side.to_string(),
            StopperForm::None => self.equal_row(side)?.ok_or_else(not_listed)?.0,
        };
        let sql =
            "SELECT example, negative, is_stopper, is_finite, longest_cycle, left_stop, right_stop,
            key2 FROM six_position_sides WHERE name = ?";
        let closest = |lies| {
            let sql = "SELECT stopper FROM closest_stoppers WHERE side = ? AND lies = ? ORDER BY 1";
            self.rows(sql, &[&name, &lies], |row| row.get(0))
        };
        let record = self.row(sql, &[&name], |row| {
            Ok(SixPositionSide {
                name: name.clone(),
                example: row.parsed(0, |label| label.parse().ok())?,
                negative: row.get(1)?,
                is_stopper: row.get(2)?,
                is_finite: row.get(3)?,
                longest_cycle: row.get(4)?,
                left_stop: row.get(5)?,
                right_stop: row.get(6)?,
                key2: row.parsed(7, key_of_letters)?,
                least_above: Vec::new(),
                greatest_below: Vec::new(),
            })
        })?;
        let mut record = record.ok_or_else(not_listed)?;
        if !record.is_stopper {
            (record.least_above, record.greatest_below) = (closest("above")?, closest("below")?);
        }
        Ok(record)
    }

    /// The same value, with the stored name for each side that has no stopper form.
    ///
    /// Equal stoppers always print alike, but a side with no stopper form has many graphs, and prints as
    /// the one that it was computed from. If the file lists that side among those of six positions,
    /// this puts the stored graph in its place. Every other side is left as it is.
    ///
    /// # Example: get a name to join on
    ///
    /// ```no_run
    /// # let database = onside::Database::open("six.sqlite")?;
    /// let value: onside::Value = "a{0,{1|0,{{0|a}|0}}|0}".parse()?;
    /// let fixed = database.with_fixed_names(&value)?;
    /// assert_eq!(fixed, value);
    /// assert_eq!(fixed.onside().to_string(), database.six_position_side(value.onside())?.name);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_fixed_names(&self, value: &Value) -> Result<Value, Error> {
        let fixed = |side: &Side| -> Result<Side, Error> {
            let needs_one = side.stopper_form() == StopperForm::None && self.holds(COLLECTION)?;
            let row = if needs_one { self.equal_row(side)? } else { None };
            Ok(row.map_or_else(|| side.clone(), |(_, stored)| stored))
        };
        Ok(value_of_sides(fixed(value.onside())?, fixed(value.offside())?))
    }

    /// The name of the row for a side with no stopper form, and the side as that row gives it.
    fn equal_row(&self, side: &Side) -> Result<Option<(String, Side)>, Error> {
        if !can_be_onside(side) {
            let row = self.equal_row(&side.negative())?;
            return Ok(row.map(|(name, stored)| (name, stored.negative())));
        }
        let sql = "SELECT name, example FROM sides_with_no_stopper_form
            CROSS JOIN six_position_sides USING (name) WHERE key2 = ?";
        let rows = self.rows(sql, &[&side.key2().to_string()], |row| {
            let example = row.parsed(1, |label| label.parse().ok())?;
            Ok((row.get(0)?, onside_with_no_stopper_form(example)))
        })?;
        Ok(rows.into_iter().find(|(_, stored)| stored == side))
    }
}
