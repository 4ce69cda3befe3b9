//! Real games, for the tests and the benchmarks. Three of them are the package's examples.

// Each program that includes this module uses its own share of it, and none the examples' `main`.
#![allow(dead_code)]

#[path = "../../examples/checkers.rs"]
pub mod checkers;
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

/// Clobber on a row of Left's `x`, Right's `o` and `.`. A stone takes the place of an enemy beside it.
pub mod clobber {
    use onside::Player;

    #[expect(clippy::ptr_arg, reason = "a solver lends its positions as they are")]
    pub fn moves(row: &Vec<u8>, player: Player) -> Vec<Vec<u8>> {
        let (own, enemy) = if player == Player::Left { (b'x', b'o') } else { (b'o', b'x') };
        let steps = (1..row.len()).flat_map(|at| [(at - 1, at), (at, at - 1)]);
        let after = |(from, to): (usize, usize)| {
            let mut after = row.clone();
            (after[from], after[to]) = (b'.', own);
            after
        };
        steps.filter(|&(from, to)| row[from] == own && row[to] == enemy).map(after).collect()
    }

    #[expect(clippy::ptr_arg, reason = "a solver lends its positions as they are")]
    pub fn parts(row: &Vec<u8>) -> Vec<Vec<u8>> {
        row.split(|&point| point == b'.').map(Vec::from).collect()
    }
}
