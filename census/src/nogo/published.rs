//! The boards of the published census, from the rule that gives its counts.

use onside_core::NogoSolver;
use onside_core::unstable::{Points, Position, Wide, board_of_position, position_of_board};
use rustc_hash::FxHashSet;

use super::classes::{is_symmetric, reflected};
use crate::build::writer::{Writer, row};
use crate::{Board, Lift, Limit, NogoReport, Player, Point, Value};

const SIZES: [(usize, usize); 5] = [(1, 5), (1, 6), (1, 7), (2, 4), (2, 5)];

/// Each board, under the group lift and the box lift.
pub(super) struct Census(Vec<(Board, [NogoReport; 2])>);

impl Census {
    pub fn compute() -> Result<Self, Limit> {
        let mut solver = NogoSolver::new();
        let analysed =
            SIZES.into_iter().flat_map(|(height, width)| boards(height, width)).map(|board| {
                Ok((board, [solver.report(board, Lift::Group)?, solver.report(board, Lift::Box)?]))
            });
        analysed.collect::<Result<_, _>>().map(Self)
    }

    pub fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let (mut census, mut regions) =
            (writer.table("nogo_census"), writer.table("nogo_census_regions"));
        for (board, [group, boxed]) in &self.0 {
            let error = |report: &NogoReport| report.error.as_ref().map(Value::to_string);
            census.insert(row! {
                board: board.to_string(),
                height: board.height() as u32,
                width: board.width() as u32,
                value: group.value.to_string(),
                regions: group.regions.len() as u32,
                criterion: group.couplings.is_empty(),
                symmetric: is_symmetric(*position_of_board(board)),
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
}

/// The legal placements of one or two stones that leave two or more regions: the first of each
/// class under reflection, taking the stones' points in reading order and then their colours.
fn boards(height: usize, width: usize) -> Vec<Board> {
    let bare = Position::<Wide>::from_fn(height, width, |_, _| Point::Empty);
    let with = |board: Position<Wide>, point| Player::BOTH.map(|player| board.after(player, point));
    let points: Vec<_> = bare.empty.members().collect();
    let mut placements: Vec<_> = points.iter().flat_map(|&point| with(bare, point)).collect();
    for (index, &first) in points.iter().enumerate() {
        for &second in &points[index + 1..] {
            placements.extend(with(bare, first).into_iter().flat_map(|board| with(board, second)));
        }
    }
    let mut seen = FxHashSet::default();
    placements.retain(|board| {
        let is_new = !seen.contains(board);
        let reflections = [(false, true), (true, false), (true, true)];
        seen.extend(reflections.map(|(down, across)| reflected(*board, down, across)));
        is_new && board.captured().is_empty() && board.regions().count() > 1
    });
    placements.into_iter().map(board_of_position).collect()
}
