//! Who wins the empty boards.

use onside_core::{Board, Limit, NogoMove, NogoSolver, Placement, Player};

use crate::{Counter, OnProgress};

/// An empty board, and a winning first move if there is one. The colours are alike on such a board, so
/// the move serves either starter.
pub struct EmptyBoard {
    /// The board.
    pub board: Board,
    /// The move.
    pub winning_move: Option<Placement>,
}

/// Solves each empty board that is at least as wide as it is high. `widest` has the greatest width for
/// each height from 1.
pub fn empty_boards(widest: &[usize], progress: OnProgress<'_>) -> Result<Vec<EmptyBoard>, Limit> {
    let widths = (1..).zip(widest).map(|(height, &widest)| (height, height..=widest));
    let counter = Counter::new(widths.clone().map(|(_, widths)| widths.count()).sum(), progress);
    let mut solved = Vec::new();
    for (height, widths) in widths {
        // Boards of one height have many pieces in common.
        let mut solver =
            NogoSolver::new().with_budget(u64::MAX).with_threads(rayon::current_num_threads());
        for width in widths {
            let board = Board::empty(height, width).map_err(|_| Limit::Points)?;
            let winning_move = match solver.winning_move(board, Player::Left)? {
                Some(NogoMove::Stone(placement)) => Some(placement),
                _ => None,
            };
            solved.push(EmptyBoard { board, winning_move });
            counter.count();
        }
    }
    Ok(solved)
}
