//! The stored values of boards, for a lookup and for a solver.

use onside_core::unstable::{class_of_part, size_of_position};

use super::packed::PackedBoard;
use crate::db::records::value_of_name;
use crate::{Database, Error, RulesetPosition, Value};

/// A smaller position is quicker to solve than to look up.
const LEAST_SIZE: usize = 6;
/// A lookup takes as long as to solve ten positions whose options are known. So it pays only while a solver
/// knows few, and a solver gets no more than this many.
const MOST_LOOKUPS: usize = 64;

impl Database {
    /// The stored value of a position. It may be turned or reflected, and may fall apart into several
    /// positions that are stored. Nothing is solved: to do that, parse its text as a [`Value`].
    ///
    /// # Errors
    ///
    /// [`Error::NotCovered`] if a part of it is not in `ruleset_positions`, or [`Error::Corrupt`].
    ///
    /// # Example: look up a board
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let value = database.position_value(&"domineering(3x4)".parse()?)?;
    /// assert_eq!(value.to_string(), "-3/2");
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn position_value(&self, position: &RulesetPosition) -> Result<Value, Error> {
        self.require_ruleset(position.ruleset())?;
        let value =
            |part| self.stored_part(&part)?.ok_or_else(|| Error::not_covered(part.to_string()));
        let values: Vec<Value> = position.parts().map(value).collect::<Result<_, _>>()?;
        Ok(Value::checked_sum(values)?)
    }

    /// A function for [`Solver::with_known`](crate::Solver::with_known). It gives a stored value where to
    /// read one is quicker than to solve the position, so make a new one for each solver.
    ///
    /// A stored value changes the time that an answer takes, and never the answer. So if the file lacks the
    /// tables or cannot be read, the function gives nothing.
    ///
    /// # Example: solve a board from the stored values of its small parts
    ///
    /// ```
    /// use onside::{Database, RulesetPosition, Solver};
    ///
    /// # let database = Database::empty();
    /// let solver = Solver::new(RulesetPosition::options).with_parts(RulesetPosition::parts);
    /// let mut solver = solver.with_known(database.known_positions());
    /// assert_eq!(solver.value("domineering(4x5)".parse()?)?.to_string(), "1");
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn known_positions(&self) -> impl FnMut(&RulesetPosition) -> Option<Value> + Send + use<> {
        let mut known =
            Known { database: self.clone(), largest_sizes: None, lookups_left: MOST_LOOKUPS };
        move |position| {
            known.value(position).unwrap_or_else(|_| {
                // Every further lookup in a locked file would wait five seconds for it.
                known.lookups_left = 0;
                None
            })
        }
    }

    fn stored_part(&self, part: &RulesetPosition) -> Result<Option<Value>, Error> {
        let sql = "SELECT name FROM ruleset_classes JOIN ruleset_values ON id = value_id
            WHERE ruleset = ?1 AND position = ?2
            UNION ALL
            SELECT name FROM ruleset_sizes s JOIN large_ruleset_classes ON size_id = s.id
            JOIN ruleset_values v ON v.id = value_id WHERE ruleset = ?1 AND size = ?3 AND position = ?4";
        let (rows, is_negative) = class_of_part(part);
        let packed = PackedBoard::of(rows.as_bytes());
        let (size, blob) = (size_of_position(part) as u32, packed.as_ref().map(PackedBoard::blob));
        let value = self.row(sql, &[&part.ruleset(), &rows, &size, &blob], |row| {
            row.parsed(0, value_of_name)
        })?;
        Ok(value.map(|value| if is_negative { -value } else { value }))
    }
}

/// What one solver has asked of a database.
struct Known {
    database: Database,
    /// The largest size of each ruleset, from when it is first needed.
    largest_sizes: Option<Vec<(String, u32)>>,
    lookups_left: usize,
}

impl Known {
    fn value(&mut self, position: &RulesetPosition) -> Result<Option<Value>, Error> {
        if self.lookups_left == 0 {
            return Ok(None);
        }
        let size = size_of_position(position);
        if size < LEAST_SIZE || !position.parts().eq([*position]) {
            return Ok(None);
        }
        let largest = self.largest_size(position.ruleset())?;
        if size > largest {
            // Further from the tables than this, a solver meets so many of their positions that it is
            // quicker to solve each from the others.
            if size > largest + 1 {
                self.lookups_left = 0;
            }
            return Ok(None);
        }
        self.lookups_left -= 1;
        self.database.stored_part(position)
    }

    fn largest_size(&mut self, ruleset: &str) -> Result<usize, Error> {
        let sizes = match &mut self.largest_sizes {
            Some(sizes) => sizes,
            unread => {
                self.database.require_rulesets()?;
                let sql = "SELECT name, largest_size FROM rulesets";
                unread.insert(self.database.rows(sql, &[], |row| Ok((row.get(0)?, row.get(1)?)))?)
            }
        };
        Ok(sizes.iter().find(|(name, _)| name == ruleset).map_or(0, |&(_, size)| size as usize))
    }
}
