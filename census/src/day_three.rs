//! The values born by day three, as sides.

use std::sync::LazyLock;

use onside_core::Side;
use onside_core::unstable::{DAY_THREE, side_of_game};
use rustc_hash::FxHashSet;

/// The values born by day two, oldest first.
pub static DAY_TWO_SIDES: LazyLock<Vec<Side>> = LazyLock::new(|| oldest(DAY_THREE.older).collect());

/// The values born by day three, oldest first.
pub fn sides() -> Vec<Side> {
    oldest(DAY_THREE.games.len()).collect()
}

/// Whether a side is born by day three.
pub fn is_day_three(side: &Side) -> bool {
    static SIDES: LazyLock<FxHashSet<Side>> =
        LazyLock::new(|| oldest(DAY_THREE.games.len()).collect());
    SIDES.contains(side)
}

/// The sides that the first `count` values are.
fn oldest(count: usize) -> impl Iterator<Item = Side> {
    DAY_THREE.games[..count].iter().map(|&game| side_of_game(&DAY_THREE.arena, game))
}
