//! The facts about one side of a value.

use onside_core::unstable::with_own_budget;

use super::{Describer, if_covered};
use crate::{
    Error, Key, Limit, Player, Region, Side, SideError, SideRecord, SideSum, Stability, Stop,
    StopperForm, Value,
};

/// What is known of the onside or the offside of a value.
///
/// A fact is `None` if it does not apply to the side, or if it comes from the file and the file does
/// not have this side. A fact that passed a limit holds that limit.
///
/// # Example: find the degree of a stopper
///
/// ```
/// use onside::Database;
/// use onside::describe::Facts;
///
/// let description = Database::empty().describer()?.describe("over + 1")?;
/// let Facts::Value(facts) = description.facts else { panic!("this game is small") };
/// assert_eq!(facts.onside.degree.clone()?.unwrap().to_string(), "over");
/// // Without a file, nothing is known of the regions that have this side.
/// assert_eq!(facts.onside.example, None);
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SideFacts {
    /// The side.
    pub side: Side,
    /// Its outcomes beside the values born by day two.
    pub key2: Key,
    /// Its outcomes beside the values born by day three, if [`Describer::with_key3`] asked for them.
    pub key3: Option<Key>,
    /// The degree of a stopper.
    pub degree: Result<Option<Side>, Limit>,
    /// The two varieties of a stopper whose degree is idempotent.
    pub stability: Result<Option<Stability>, Limit>,
    /// Whether a stopper is idempotent.
    pub is_idempotent: Result<Option<bool>, Limit>,
    /// The Left stop of a stopper.
    pub left_stop: Option<Stop>,
    /// The Right stop of a stopper.
    pub right_stop: Option<Stop>,
    /// A region with the fewest positions that has this side. At seven positions it is the side's
    /// canonical form.
    pub example: Option<Region>,
    /// If the file has no example, it shows that any would have more positions than this.
    pub more_positions_than: Option<u32>,
    /// Each number of positions at which it occurs, with the number of regions that have it there.
    pub regions_by_size: Option<Vec<(u32, u64)>>,
    /// The names of the nonzero day-two values that leave it as it is when added.
    pub absorbs: Option<Vec<String>>,
    /// Its simplest sums of two and of three smaller sides, if it is new at three or four positions.
    pub sums: Option<Vec<SideSum>>,
    /// For a side of six positions with no stopper form, the least of the stored stoppers above it.
    pub least_above: Option<Vec<Value>>,
    /// For such a side, the greatest of the stored stoppers below it.
    pub greatest_below: Option<Vec<Value>>,
}

impl SideFacts {
    pub(super) fn is_complete(&self) -> bool {
        self.degree.is_ok() && self.stability.is_ok() && self.is_idempotent.is_ok()
    }
}

/// What is the same of a side whether it is an onside or an offside.
#[derive(Clone)]
pub(super) struct Examined {
    pub key3: Option<Key>,
    record: Option<SideRecord>,
    degree: Result<Option<Side>, Limit>,
    stability: Result<Option<Stability>, Limit>,
    is_idempotent: Result<Option<bool>, Limit>,
}

impl Describer {
    pub(super) fn examine(&self, side: &Side, needs_key3: bool) -> Result<Examined, Error> {
        let record = if_covered(self.database.side_id(side).and_then(|id| self.database.side(id)))?;
        let key3 = || record.as_ref().map_or_else(|| side.key3(), |record| record.key3.clone());
        Ok(Examined {
            key3: needs_key3.then(key3),
            record,
            degree: if_defined(side.degree()),
            stability: if_defined(side.stability()).map(Option::flatten),
            is_idempotent: if_defined(side.is_idempotent()),
        })
    }

    pub(super) fn facts_of_side(
        &self,
        side: &Side,
        is_onside: bool,
        examined: Examined,
    ) -> Result<SideFacts, Error> {
        let Examined { key3, record, degree, stability, is_idempotent } = examined;
        let mut facts = SideFacts {
            side: side.clone(),
            key2: side.key2(),
            key3: key3.filter(|_| self.with_key3),
            degree,
            stability,
            is_idempotent,
            left_stop: side.stop(Player::Left),
            right_stop: side.stop(Player::Right),
            example: None,
            more_positions_than: None,
            regions_by_size: None,
            absorbs: None,
            sums: None,
            least_above: None,
            greatest_below: None,
        };
        match record {
            Some(record) => self.add_record(&mut facts, is_onside, record)?,
            None => self.add_larger_row(&mut facts, is_onside)?,
        }
        Ok(facts)
    }

    /// Adds what the file has of a side of up to five positions.
    fn add_record(
        &self,
        facts: &mut SideFacts,
        is_onside: bool,
        record: SideRecord,
    ) -> Result<(), Error> {
        // The tables hold onsides, so an offside's example is the negative of its negative's.
        facts.example = Some(if is_onside {
            record.example
        } else {
            self.database.side(self.database.side_id(&facts.side.negative())?)?.example.negative()
        });
        let count = |&(positions, as_onside, as_offside): &(u32, u64, u64)| {
            (positions, if is_onside { as_onside } else { as_offside })
        };
        facts.regions_by_size = Some(record.census.iter().map(count).collect());
        facts.absorbs = Some(record.absorbs);
        facts.sums = record.sums;
        Ok(())
    }

    /// Adds what the lists at six and seven positions have of a side, or else how large it must be.
    fn add_larger_row(&self, facts: &mut SideFacts, is_onside: bool) -> Result<(), Error> {
        let as_onside = || if is_onside { facts.side.clone() } else { facts.side.negative() };
        let of_six = match self.has_six_positions {
            true => if_covered(self.database.six_position_side(&as_onside()))?,
            false => None,
        };
        let example = match &of_six {
            Some(row) => Some(row.example),
            None if self.has_seven_positions => {
                let row = if_covered(self.database.seven_position_stopper(&as_onside()))?;
                row.map(|row| row.example)
            }
            None => None,
        };
        facts.example = example.map(|example| if is_onside { example } else { example.negative() });
        if example.is_none() {
            facts.more_positions_than = self.positions_listed(&facts.side);
        }
        if let Some(row) = of_six.filter(|row| !row.is_stopper) {
            let (above, below) = match is_onside {
                true => (row.least_above, row.greatest_below),
                false => (row.greatest_below, row.least_above),
            };
            facts.least_above = Some(self.stoppers(&above, is_onside)?);
            facts.greatest_below = Some(self.stoppers(&below, is_onside)?);
        }
        Ok(())
    }

    /// The number of positions up to which the file lists every side of this one's kind.
    fn positions_listed(&self, side: &Side) -> Option<u32> {
        let is_stopper = side.stopper_form() == StopperForm::Canonical;
        Some(match self.largest_size? {
            _ if self.has_seven_positions && is_stopper => 7,
            _ if self.has_six_positions => 6,
            counted => counted,
        })
    }

    /// The stoppers with some stored names, or for an offside their negatives.
    fn stoppers(&self, names: &[String], is_onside: bool) -> Result<Vec<Value>, Error> {
        let read = |name: &String| {
            let stopper: Value = with_own_budget(|| name.parse())
                .map_err(|_| self.database.corrupt(format!("the stopper {name} is malformed")))?;
            Ok(if is_onside { stopper } else { stopper.negative() })
        };
        names.iter().map(read).collect()
    }
}

/// The result of an operation, or `None` if it is not defined for the side.
fn if_defined<T>(found: Result<T, SideError>) -> Result<Option<T>, Limit> {
    match found {
        Err(SideError::Limit(limit)) => Err(limit),
        _ => Ok(found.ok()),
    }
}
