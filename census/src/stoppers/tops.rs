//! The strongly connected graphs that can stand on top of a canonical stopper.

use std::array;

use onside_core::Player;
use rayon::prelude::*;

use super::graph::{Relation, SmallGraph, closure, preimage};
use super::order::simplifies;

/// Every top of `len` positions, some of them in more than one numbering.
pub(super) fn tops(len: usize) -> Vec<SmallGraph> {
    if len == 1 { lone_positions() } else { cycles(len) }
}

/// One position, with a pass for at most one player.
fn lone_positions() -> Vec<SmallGraph> {
    let with_pass = |passer: Option<Player>| {
        let mut top = SmallGraph { len: 1, ..SmallGraph::default() };
        passer.into_iter().for_each(|player| top.options[player][0] = 1);
        top
    };
    [None, Some(Player::Left), Some(Player::Right)].map(with_pass).into()
}

/// In a canonical stopper, a move to another loopy position gains for the mover, and rules out a pass.
/// So with the positions of a top numbered from worst to best for Left, her moves go up and Right's
/// go down. This tries each way to join each two of them by one such move, or by none.
fn cycles(len: usize) -> Vec<SmallGraph> {
    let pairs: Vec<_> = (0..len).flat_map(|high| (0..high).map(move |low| (low, high))).collect();
    let with_moves = |mut ways: u64| {
        let mut top = SmallGraph { len, ..SmallGraph::default() };
        for &(low, high) in &pairs {
            top.options.left[low] |= u8::from(ways % 3 == 1) << high;
            top.options.right[high] |= u8::from(ways % 3 == 2) << low;
            ways /= 3;
        }
        top
    };
    let can_be_top = |top: &SmallGraph| {
        top.roots().count() == len && top.is_stopper() && !simplifies(top, &order_of_moves(top))
    };
    (0..3_u64.pow(pairs.len() as u32)).into_par_iter().map(with_moves).filter(can_be_top).collect()
}

/// For each position, those that it must be at least if each move gains for the mover.
fn order_of_moves(top: &SmallGraph) -> Relation {
    closure(array::from_fn(|at| top.options.right[at] | preimage(&top.options.left, 1 << at)))
}
