//! The order of the sides, and its covers.

use onside_census::order::at_least;
use onside_core::unstable::relation_of;

use crate::build::collections::sides::Sides;
use crate::build::file::writer::{Writer, row};
use crate::{Region, Relation};

/// The largest size whose sides are in `side_covers`.
const COVERED: usize = 4;

/// For each side, whether it is at least each side.
pub(super) struct SideOrder(Vec<Vec<bool>>);

impl SideOrder {
    pub fn compute(sides: &Sides) -> Self {
        let forms: Vec<Region> = sides.entries.iter().map(|entry| entry.form).collect();
        Self(at_least(&forms))
    }

    fn relation(&self, a: usize, b: usize) -> Relation {
        relation_of(self.0[a][b], self.0[b][a])
    }

    pub fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        let mut table = writer.table("side_relations");
        for (a, entry) in sides.entries.iter().enumerate() {
            let relations: String =
                (0..self.0.len()).map(|b| &self.relation(a, b).as_str()[..1]).collect();
            table.insert(row! { side: entry.name, relations })?;
        }

        let (mut table, covered) = (writer.table("side_covers"), sides.up_to(COVERED));
        let is_less = |a, b| self.relation(a, b) == Relation::Less;
        for lower in 0..covered.len() {
            let above: Vec<usize> =
                (0..covered.len()).filter(|&upper| is_less(lower, upper)).collect();
            for &upper in
                above.iter().filter(|&&upper| !above.iter().any(|&between| is_less(between, upper)))
            {
                table.insert(row! { lower: covered[lower].name, upper: covered[upper].name })?;
            }
        }
        Ok(())
    }
}
