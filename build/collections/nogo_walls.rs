//! Two empty rectangles, with a full wall between them in every colouring.

use onside_census::nogo::coupling::Coupled;
use onside_census::nogo::walls::Wall;

use crate::build::writer::{Writer, row};

pub(crate) fn write(walls: &[Wall], writer: &Writer) -> rusqlite::Result<()> {
    let mut table = writer.table("nogo_walls");
    for Wall { board, thickness, adds, coupled } in walls {
        let Coupled { regions: [west, east], error } = coupled;
        table.insert(row! {
            board: board.to_string(),
            height: board.grid.height as u32,
            thickness: *thickness as u32,
            west_points: west.points,
            west_liberties: west.liberties,
            east_points: east.points,
            east_liberties: east.liberties,
            criterion: board.coupling_groups().next().is_none(),
            adds,
            error_temperature: error.temperature.to_f64(),
            error_is_infinitesimal: error.is_infinitesimal,
        })?;
    }
    Ok(())
}
