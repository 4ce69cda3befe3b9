//! The boards of the published NoGo census.

use onside_census::nogo::published::{self, CensusBoard};

use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{NogoReport, Value};

pub(super) const NOGO_CENSUS: Collection = Collection {
    name: "nogo_census",
    definition: "The boards of the published NoGo census, under both lifts: nogo_census, nogo_census_regions.",
    completeness: "complete for a rule that is inferred from the published counts, since the list itself was not published. It gives every count but one: more two-row boards add without the criterion under the box lift (the query nogo-census-counts has the number) than the 6 reported",
    checked: "Each build checks it against nogo_boards, which a different search fills. The tests compare it with a separate evaluator.",
    objects: "nogo_census",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    ..Collection::USUAL
};

fn compute<'a>(_: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let boards = published::census()?;
    Ok(Box::new(move |writer| Ok(write(&boards, writer)?)))
}

fn write(boards: &[CensusBoard], writer: &Writer) -> rusqlite::Result<()> {
    let (mut census, mut regions) =
        (writer.table("nogo_census"), writer.table("nogo_census_regions"));
    for CensusBoard { board, is_symmetric, group, boxed } in boards {
        let error = |report: &NogoReport| report.error.as_ref().map(Value::to_string);
        census.insert(row! {
            board: board.to_string(),
            height: board.height() as u32,
            width: board.width() as u32,
            value: group.value.to_string(),
            regions: group.regions.len() as u32,
            criterion: group.couplings.is_empty(),
            symmetric: is_symmetric,
            sum: group.sum.to_string(),
            adds: group.adds,
            error: error(group),
            box_sum: boxed.sum.to_string(),
            box_adds: boxed.adds,
            box_error: error(boxed),
        })?;
        for (lift, report) in [("box", boxed), ("group", group)] {
            for (number, region) in (1_u32..).zip(&report.regions) {
                regions.insert(row! {
                    board: board.to_string(),
                    lift,
                    region: number,
                    lifted: region.lifted.to_string(),
                    value: region.value.to_string(),
                })?;
            }
        }
    }
    Ok(())
}
