//! Two empty rectangles, with a full wall between them in every colouring.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use onside_core::unstable::{Evaluator, GameId, Reduction};
use onside_core::{Lift, Limit, Player, Point};
use rayon::prelude::*;

use super::board_values::Small;
use super::coupling::{Coupled, ErrorSize, two_regions};
use crate::OnProgress;

/// Each height, with the greatest width of a rectangle: 8 points, or 6 in three rows.
const WIDEST: [(usize, usize); 3] = [(1, 8), (2, 4), (3, 2)];
const THICKEST: usize = 2;

/// A board of two empty rectangles and a wall.
pub struct Wall {
    /// The board.
    pub board: Small,
    /// How many columns the wall fills.
    pub thickness: usize,
    /// Whether its value is the sum of its regions under the group lift.
    pub adds: bool,
    /// How it is coupled, with the regions from west to east.
    pub coupled: Coupled,
}

/// Evaluates every board with a wall.
pub fn walls(progress: OnProgress<'_>) -> Result<Vec<Wall>, Limit> {
    let boards = WIDEST.map(|(height, widest)| boards(height, widest));
    let (done, total) = (AtomicUsize::new(0), boards.iter().map(Vec::len).sum());
    let count_one = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
    let by_height = boards.into_par_iter().map(|boards| evaluate(boards, count_one));
    Ok(by_height.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

/// Most boards of one height are alike once reduced, so they share one memory.
fn evaluate(boards: Vec<(Small, usize)>, count_one: impl Fn()) -> Result<Vec<Wall>, Limit> {
    let mut values = Evaluator::new(Arc::default());
    let mut walls = Vec::new();
    for (board, thickness) in boards {
        let mut value_of = |board: &Small| values.of_pieces(&Reduction::new(board).pieces()?);
        let value = value_of(&board)?;
        let lifted = board.regions().map(|region| value_of(&board.lifted(region, Lift::Group)));
        let lifted: Vec<GameId> = lifted.collect::<Result<_, _>>()?;
        let sum = values.total(lifted)?;
        let coupled = Coupled {
            regions: two_regions(&board).expect("a full wall parts two regions"),
            error: ErrorSize::of(value, sum, &mut values.arena)?,
        };
        walls.push(Wall { board, thickness, adds: value == sum, coupled });
        count_one();
    }
    Ok(walls)
}

/// Each board with the thickness of its wall. All are legal, since each stone touches a rectangle.
fn boards(height: usize, widest: usize) -> Vec<(Small, usize)> {
    let mut boards = Vec::new();
    for thickness in 1..=THICKEST {
        for (west, east) in (1..=widest).flat_map(|west| (1..=widest).map(move |east| (west, east)))
        {
            for colouring in 0..1_usize << (height * thickness) {
                let at = |row, column: usize| match column.checked_sub(west) {
                    Some(depth) if depth < thickness => {
                        Point::Stone(Player::BOTH[colouring >> (row * thickness + depth) & 1])
                    }
                    _ => Point::Empty,
                };
                boards.push((Small::from_fn(height, west + thickness + east, at), thickness));
            }
        }
    }
    boards
}
