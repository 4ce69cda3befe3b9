//! The addition table of the sides to four positions.

use onside_census::sums::{Distinct, upsums};
use onside_core::unstable::mirrored_stopper;
use rayon::prelude::*;

use crate::build::BuildError;
use crate::build::collections::sides::Sides;
use crate::build::file::writer::{Writer, row};
use crate::{Outcome, Side, StopperForm};

/// The largest size whose sides are added.
const POSITIONS: usize = 4;

pub(super) struct AdditionTable {
    /// The sides themselves, and then their other sums, by name and with their outcomes.
    totals: Vec<(String, Outcome)>,
    /// For each side, the place in `totals` of its upsum with itself and with each earlier side.
    upsums: Vec<Vec<usize>>,
    /// The place of the negative of each side and upsum.
    negatives: Vec<usize>,
}

impl AdditionTable {
    pub fn compute(sides: &Sides) -> Result<Self, BuildError> {
        let mut totals: Distinct =
            sides.up_to(POSITIONS).iter().map(|entry| entry.side.clone()).collect();
        let count = totals.len();
        let pairs: Vec<(usize, usize)> =
            (0..count).flat_map(|a| (0..=a).map(move |b| (a, b))).collect();
        let mut places = upsums(&mut totals, &pairs)?.into_iter();
        let upsums = (0..count).map(|a| places.by_ref().take(a + 1).collect()).collect();
        if let Some(total) =
            totals.iter().find(|total| total.stopper_form() != StopperForm::Canonical)
        {
            return Err(BuildError::Check(format!(
                "the sum {total} is no stopper, so it has no one name"
            )));
        }

        // The downsums are the negatives of the upsums.
        let negatives: Vec<Side> =
            (0..totals.len()).into_par_iter().map(|at| mirrored_stopper(&totals[at])).collect();
        let negatives = negatives.into_iter().map(|side| totals.insert_full(side).0).collect();
        let named = |place: usize| (totals[place].to_string(), totals[place].outcome());
        let totals = (0..totals.len()).into_par_iter().map(named).collect();
        Ok(Self { totals, upsums, negatives })
    }

    fn upsum(&self, a: usize, b: usize) -> usize {
        self.upsums[a.max(b)][a.min(b)]
    }

    pub fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let id = |place: usize| place as u32 + 1;
        let mut table = writer.table("side_totals");
        for (place, (name, outcome)) in self.totals.iter().enumerate() {
            table.insert(row! { id: id(place), name, outcome: outcome.as_str() })?;
        }
        let (mut table, count) = (writer.table("side_addition_ids"), self.upsums.len());
        for a in 0..count {
            for b in a..count {
                let downsum = self.negatives[self.upsum(self.negatives[a], self.negatives[b])];
                table.insert(
                    row! { a: id(a), b: id(b), upsum: id(self.upsum(a, b)), downsum: id(downsum) },
                )?;
            }
        }
        Ok(())
    }
}
