//! Clobber on a row of Left's `x`, Right's `o` and `.`. A stone takes the place of an enemy beside it.

use onside_core::Player;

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
