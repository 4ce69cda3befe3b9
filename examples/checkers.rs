//! The value of a checkers endgame of kings, from its rules alone. Kings can move back, so nearly all
//! the positions lie on one cycle.
//!
//! A king steps diagonally, or jumps one enemy onto an empty square and takes it. A player who can
//! jump must, and jumps once.

use onside::{Limit, Player, Solver};

/// Left's kings and Right's, each a set of squares. A square is `8 * row + column`, each from 0.
type Kings = [u64; 2];

/// On a board of up to 8×8, Left's kings are on the first dark squares and Right's on the last.
fn start(size: i32, left: usize, right: usize) -> Kings {
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    let dark = squares.filter(|(row, column)| (row + column) % 2 == 0);
    let dark: Vec<u64> = dark.map(|(row, column)| 1 << (8 * row + column)).collect();
    [dark[..left].iter().sum(), dark[dark.len() - right..].iter().sum()]
}

fn moves(size: i32, &[left, right]: &Kings, player: Player) -> Vec<Kings> {
    let (own, enemy) = if player == Player::Left { (left, right) } else { (right, left) };
    let kings = |own, enemy| if player == Player::Left { [own, enemy] } else { [enemy, own] };
    let (mut steps, mut jumps, mut unmoved) = (Vec::with_capacity(8), Vec::new(), own);
    while unmoved != 0 {
        let from = unmoved.trailing_zeros() as i32;
        unmoved ^= 1 << from;
        for (up, on) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let [near, far] = [1, 2].map(|distance| {
                let (row, column) = (from / 8 + distance * up, from % 8 + distance * on);
                let is_on_board = (0..size).contains(&row) && (0..size).contains(&column);
                is_on_board.then(|| 1_u64 << (8 * row + column))
            });
            match (near, far) {
                (Some(to), _) if to & (own | enemy) == 0 => {
                    steps.push(kings(own ^ 1 << from ^ to, enemy));
                }
                (Some(taken), Some(to)) if taken & enemy != 0 && to & (own | enemy) == 0 => {
                    jumps.push(kings(own ^ 1 << from ^ to, enemy ^ taken));
                }
                _ => {}
            }
        }
    }
    if jumps.is_empty() { steps } else { jumps }
}

fn main() -> Result<(), Limit> {
    let mut solver = Solver::new(|kings: &Kings, player| moves(8, kings, player));
    let value = solver.value(start(8, 2, 1))?;
    println!("two kings against one: {value}, from {} positions", solver.positions());
    Ok(())
}
