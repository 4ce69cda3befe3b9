//! The boards of the published census.

use onside_census::nogo::published::CensusBoard;

use crate::build::writer::{Writer, row};
use crate::{NogoReport, Value};

pub(super) fn write(boards: &[CensusBoard], writer: &Writer) -> rusqlite::Result<()> {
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
