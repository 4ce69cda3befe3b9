//! Every legal board of each small size.

use onside_census::nogo::boards::Boards;
use onside_census::nogo::classes::{transposes, wall};
use onside_census::nogo::coupling::Coupled;
use onside_census::nogo::values::ValueGraph;
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

use super::{Built, Collection, Computed, Function, Shared, Source, text};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{Board, Dyadic, Lift, NogoSolver, Player};

pub(super) const NOGO_BOARDS: Collection = Collection {
    name: "nogo_boards",
    definition: "Every legal NoGo board of 1×1 to 1×12, 2×2 to 2×6, 3×3 and 3×4, as rows × columns, so a board that is taller than it is wide must be transposed: nogo_boards, nogo_classes, nogo_class_members, nogo_values, nogo_value_options.",
    checked: "Whole boards are evaluated without splitting, and each build checks that those that meet the criterion add. The tests compare a sample with a plain evaluator.",
    objects: "nogo_class_members",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    functions: &[Function { name: "nogo", arguments: 2, call: nogo }],
    ..Collection::USUAL
};

pub(super) const NOGO_COUPLINGS: Collection = Collection {
    name: "nogo_couplings",
    definition: "For each class of stored NoGo boards with two regions, the liberties that couple them and the size of the error: nogo_couplings.",
    checked: "Each build checks them against nogo_classes, and verify works a sample of the errors out again from reduced positions.",
    objects: "nogo_couplings",
    built: Built::UnlessSmall,
    source: Source::Family,
    ..Collection::USUAL
};

fn compute<'a>(_: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let boards = Boards::compute()?;
    Ok(Box::new(move |writer| Ok(write(&boards, writer)?)))
}

fn write(boards: &Boards, writer: &Writer) -> rusqlite::Result<()> {
    write_values(&boards.values, writer)?;
    write_classes(boards, writer)?;
    write_couplings(boards, writer)?;
    let mut table = writer.table("nogo_class_members");
    for (text, class, symmetric) in &boards.members {
        let board = str::from_utf8(text).unwrap_or_default().trim_end_matches('\0');
        table.insert(row! { board, class, symmetric })?;
    }
    Ok(())
}

fn write_classes(boards: &Boards, writer: &Writer) -> rusqlite::Result<()> {
    let mut table = writer.table("nogo_classes");
    let classes = boards
        .sizes
        .iter()
        .enumerate()
        .flat_map(|(source, size)| size.classes.iter().map(move |class| (source, size, class)));
    for (id, (source, size, class)) in (1_u32..).zip(classes) {
        let board = class.board;
        let (members, symmetric_boards) = size.member_counts(class);
        let (wall_thickness, wall_length) = wall(board).unzip();
        let text = board.to_string();
        table.insert(row! {
            id,
            board: text,
            height: board.grid.height as u32,
            width: board.grid.width as u32,
            boards: members,
            symmetric_boards,
            stones: (board.stones.left | board.stones.right).count_ones(),
            value_id: boards.values.id(source, class.value),
            regions: board.regions().count() as u32,
            smallest_region: board.regions().map(u64::count_ones).min(),
            criterion: board.coupling_groups().next().is_none(),
            adds: class.adds,
            box_adds: class.box_adds,
            wall_thickness,
            wall_length,
            turned: text.chars().rev().collect::<String>(),
            transposes: transposes(board),
        })?;
    }
    Ok(())
}

fn write_couplings(boards: &Boards, writer: &Writer) -> rusqlite::Result<()> {
    let mut table = writer.table("nogo_couplings");
    for (id, class) in (1_u32..).zip(boards.sizes.iter().flat_map(|size| &size.classes)) {
        let Some(Coupled { regions: [smaller, larger], error }) = class.coupling else {
            continue;
        };
        table.insert(row! {
            class: id,
            smaller_points: smaller.points,
            smaller_liberties: smaller.liberties,
            larger_points: larger.points,
            larger_liberties: larger.liberties,
            error_temperature: error.temperature.to_f64(),
            error_is_infinitesimal: error.is_infinitesimal,
        })?;
    }
    Ok(())
}

fn write_values(graph: &ValueGraph, writer: &Writer) -> rusqlite::Result<()> {
    let (mut values, mut options) =
        (writer.table("nogo_values"), writer.table("nogo_value_options"));
    let measured = graph.values.iter().zip(&graph.temperatures);
    for (id, ((game, name, is_day_three), temperature)) in (1_u32..).zip(measured) {
        values.insert(row! {
            id,
            outcome: graph.arena.outcome(*game).as_str(),
            number: graph.arena.as_number(*game).map(Dyadic::to_f64),
            game: is_day_three.then_some(name),
            name,
            temperature: temperature.to_f64(),
        })?;
        for player in Player::BOTH {
            for option in graph.options(*game, player) {
                options.insert(row! { value: id, player: player.as_str(), option })?;
            }
        }
    }
    Ok(())
}

/// `nogo(board, property)`: a property of one board. It comes from the solver, which splits the board,
/// where the search tabulates a whole size.
fn nogo(call: &Context<'_>) -> rusqlite::Result<Cell> {
    Ok(board_property(text(call, 0), text(call, 1)).into())
}

fn board_property(board: &str, property: &str) -> Option<Cell> {
    let (lift, property) =
        property.strip_prefix("box_").map_or((Lift::Group, property), |rest| (Lift::Box, rest));
    let report = NogoSolver::new().report(board.parse::<Board>().ok()?, lift).ok()?;
    Some(match property {
        "value" => report.value.to_string().into(),
        "adds" => report.adds.into(),
        "error" => report.error?.to_string().into(),
        _ => return None,
    })
}
