//! Real games, for the tests and the benchmarks. Two of them are the package's examples.

// Each program that includes this module uses its own share of it, and none the examples' `main`.
#![allow(dead_code)]

#[path = "../../examples/domineering.rs"]
pub mod domineering;
#[path = "../../examples/fox_and_geese.rs"]
pub mod fox_and_geese;

use onside::Player;

/// Backsliding Toads and Frogs, on a row of `t`, `f` and `.`. Left's toads face right and Right's
/// frogs left. One steps either way onto an empty square, or jumps forward over one enemy onto one.
pub fn toads_and_frogs<Row: AsRef<[u8]>>(row: &Row, player: Player) -> Vec<Vec<u8>> {
    let row = row.as_ref();
    let (own, enemy, forward) =
        if player == Player::Left { (b't', b'f', 1) } else { (b'f', b't', -1) };
    let mut options = Vec::new();
    for from in (0..row.len()).filter(|&from| row[from] == own) {
        let at = |step: isize| row.get(from.wrapping_add_signed(step)).copied();
        let jump = (at(forward) == Some(enemy)).then_some(2 * forward);
        for step in [-1, 1].into_iter().chain(jump).filter(|&step| at(step) == Some(b'.')) {
            let mut option = row.to_vec();
            option.swap(from, from.wrapping_add_signed(step));
            options.push(option);
        }
    }
    options
}
