//! Checkers with only kings. A king steps diagonally, or takes one enemy by jumping over it. A
//! player who can take must do so.

use onside_core::Player;

use super::squares::{DIAGONALS, Squares, each, rectangle, step};

const DARK: Squares = 0xAA55_AA55_AA55_AA55;

/// Left's kings and Right's.
pub type Kings = [Squares; 2];

/// The rules on a square board.
#[derive(Clone, Copy)]
pub struct Checkers {
    board: Squares,
}

impl Checkers {
    pub fn new(size: u32) -> Self {
        Self { board: rectangle(size, size) }
    }

    /// Left's kings on the first dark squares, and Right's on the last.
    pub fn start(self, left: usize, right: usize) -> Kings {
        let dark: Vec<Squares> = each(self.board & DARK).collect();
        [dark.iter().take(left).sum(), dark.iter().rev().take(right).sum()]
    }

    pub fn moves(self, kings: &Kings, player: Player) -> Vec<Kings> {
        let (own, enemy) = (player as usize, player.opponent() as usize);
        let empty = self.board & !(kings[own] | kings[enemy]);
        let after = |moved: Squares, taken: Squares| {
            let mut after = *kings;
            after[own] ^= moved;
            after[enemy] ^= taken;
            after
        };
        let (mut steps, mut jumps) = (Vec::with_capacity(8), Vec::new());
        for king in each(kings[own]) {
            for direction in DIAGONALS {
                let next = step(king, direction);
                let beyond = step(next & kings[enemy], direction);
                if next & empty != 0 {
                    steps.push(after(king | next, 0));
                } else if beyond & empty != 0 {
                    jumps.push(after(king | beyond, next));
                }
            }
        }
        if jumps.is_empty() { steps } else { jumps }
    }
}
