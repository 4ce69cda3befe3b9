//! Who wins each empty NoGo board that takes seconds to solve.

use onside_census::nogo::empty::{EmptyBoard, empty_boards};
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

use super::{Built, Collection, Computed, Function, Shared, Source, text};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{Board, NogoSolver, Placement, Player, Square};

pub(super) const NOGO_EMPTY_BOARDS: Collection = Collection {
    name: "nogo_empty_boards",
    definition: "Who wins every empty NoGo board up to 1×36, 2×13, 3×8, 4×6 and 5×5, and with which move: nogo_empty_boards.",
    checked: "Each build checks the outcomes against the published ones, and the smallest boards against nogo_boards. Verify solves the small ones again, with another order of moves.",
    objects: "nogo_empty_boards",
    built: Built::OnRequest {
        when_absent: "not in this build: `onside build --with nogo_empty_boards` adds them",
    },
    source: Source::Computed(|shared| up_to(&WIDEST, shared)),
    functions: &[Function { name: "nogo_empty_wins", arguments: 3, call: nogo_empty_wins }],
    ..Collection::USUAL
};

/// The greatest width for each height, from 1.
const WIDEST: [usize; 5] = [36, 13, 8, 6, 5];

pub(super) fn up_to<'a>(
    widest: &[usize],
    shared: &'a Shared<'_>,
) -> Result<Computed<'a>, BuildError> {
    let boards = empty_boards(widest, &shared.stage("solving empty NoGo boards"))?;
    Ok(Box::new(move |writer| Ok(write(&boards, writer)?)))
}

fn write(boards: &[EmptyBoard], writer: &Writer) -> rusqlite::Result<()> {
    let mut table = writer.table("nogo_empty_boards");
    for EmptyBoard { board, winning_move } in boards {
        table.insert(row! {
            height: board.height() as u32,
            width: board.width() as u32,
            outcome: if winning_move.is_some() { "N" } else { "P" },
            winning_move: winning_move.map(|Placement { row, column, .. }| Square { row, column }.to_string()),
        })?;
    }
    Ok(())
}

/// `nogo_empty_wins(height, width, move)`: whether the starter wins an empty board by that move, or by
/// any if it is NULL.
fn nogo_empty_wins(call: &Context<'_>) -> rusqlite::Result<Cell> {
    let [height, width] = [0, 1].map(|index| call.get::<u16>(index).map_or(0, usize::from));
    let board = Board::empty(height, width).ok();
    Ok(board.and_then(|board| starter_wins(board, text(call, 2))).into())
}

fn starter_wins(board: Board, first_move: &str) -> Option<bool> {
    let mut solver = NogoSolver::new().with_seed(1);
    if first_move.is_empty() {
        return Some(solver.winning_move(board, Player::Left).ok()?.is_some());
    }
    let mut moves = board.legal_moves(Player::Left);
    let (row, column) =
        moves.find(|&(row, column)| Square { row, column }.to_string() == first_move)?;
    let after = board.play(Player::Left, row, column).ok()?;
    Some(solver.winning_move(after, Player::Right).ok()?.is_none())
}
