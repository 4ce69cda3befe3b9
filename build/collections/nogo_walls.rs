//! Two empty rectangles, with a full wall between them in every colouring.

use onside_census::nogo::coupling::Coupled;
use onside_census::nogo::walls::{Wall, walls};

use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};

pub(super) const NOGO_WALLS: Collection = Collection {
    name: "nogo_walls",
    definition: "Two empty NoGo rectangles with a full wall between them, in every colouring: nogo_walls.",
    checked: "They are found from reduced positions, and each build checks those that are small enough against nogo_boards, which splits nothing.",
    objects: "nogo_walls",
    built: Built::OnRequest {
        when_absent: "not in this build: `onside build --with nogo_walls` adds them",
    },
    source: Source::Computed(compute),
    ..Collection::USUAL
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let walls = walls(&shared.stage("evaluating NoGo walls"))?;
    Ok(Box::new(move |writer| Ok(write(&walls, writer)?)))
}

fn write(walls: &[Wall], writer: &Writer) -> rusqlite::Result<()> {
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
