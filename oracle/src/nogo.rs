//! NoGo, straight from the rules, on the text of a board.

use std::collections::HashMap;

use super::Dice;
use super::short::Forms;

/// Whether every group has a liberty.
pub fn is_legal(board: &[u8]) -> bool {
    let stride = board.iter().position(|&c| c == b'/').unwrap_or(board.len()) + 1;
    let mut alive: Vec<bool> = board.iter().map(|c| !b"br".contains(c)).collect();
    while let Some(stone) = (0..board.len()).find(|&at| {
        let around = [at.wrapping_sub(1), at + 1, at.wrapping_sub(stride), at + stride];
        let gives_life = |&next: &usize| {
            board.get(next).is_some_and(|&c| c == b'.' || (c == board[at] && alive[next]))
        };
        !alive[at] && around.iter().any(gives_life)
    }) {
        alive[stone] = true;
    }
    !alive.contains(&false)
}

/// The board's value. It never splits a board and knows no symmetry.
pub fn value(board: &[u8], forms: &mut Forms, known: &mut HashMap<Vec<u8>, usize>) -> usize {
    if let Some(&value) = known.get(board) {
        return value;
    }
    let options = [b'b', b'r'].map(|stone| {
        let moves = (0..board.len())
            .filter(|&at| board[at] == b'.')
            .map(|at| [&board[..at], &[stone], &board[at + 1..]].concat());
        moves.filter(|after| is_legal(after)).map(|after| value(&after, forms, known)).collect()
    });
    let value = forms.simplified(options);
    known.insert(board.to_vec(), value);
    value
}

/// A legal board, made by trying random moves until at most `empty` points are left.
pub fn random_board(dice: &mut Dice, height: usize, width: usize, empty: usize) -> String {
    loop {
        let mut board = vec![".".repeat(width); height].join("/").into_bytes();
        for _ in 0..20 * board.len() {
            if board.iter().filter(|&&c| c == b'.').count() <= empty {
                return String::from_utf8(board).unwrap();
            }
            let at = dice.below(board.len());
            if board[at] == b'.' {
                board[at] = *dice.pick(b"br");
                if !is_legal(&board) {
                    board[at] = b'.';
                }
            }
        }
    }
}

/// Where a stone may be placed, as places in the text.
pub fn moves(board: &[u8], stone: u8) -> Vec<usize> {
    let is_allowed = |&at: &usize| board[at] == b'.' && is_legal(&after(board, at, stone));
    (0..board.len()).filter(is_allowed).collect()
}

pub fn after(board: &[u8], at: usize, stone: u8) -> Vec<u8> {
    [&board[..at], &[stone], &board[at + 1..]].concat()
}

/// The number of points where either stone may be placed.
pub fn playable(board: &[u8]) -> usize {
    let left = moves(board, b'b');
    left.len() + moves(board, b'r').iter().filter(|at| !left.contains(at)).count()
}

/// A position of a random game with just `points` playable points. Left starts.
pub fn random_endgame(dice: &mut Dice, side: usize, points: usize) -> String {
    loop {
        let mut board = vec![".".repeat(side); side].join("/").into_bytes();
        for stone in b"br".iter().cycle() {
            // Counting is slow, and few points are dead.
            let is_late = board.iter().filter(|&&c| c == b'.').count() <= points + side;
            if is_late && playable(&board) == points {
                return String::from_utf8(board).unwrap();
            }
            let mut empty: Vec<usize> = (0..board.len()).filter(|&at| board[at] == b'.').collect();
            let tries = std::iter::from_fn(|| {
                (!empty.is_empty()).then(|| empty.swap_remove(dice.below(empty.len())))
            });
            match tries.map(|at| after(&board, at, *stone)).find(|next| is_legal(next)) {
                Some(next) => board = next,
                None => break,
            }
        }
    }
}

/// The plain search for who wins: every move in reading order, and a table of whole boards. It is on
/// bit sets, so that it is a fair baseline, and takes texts of up to 128 characters.
pub struct Search {
    stride: usize,
    points: u128,
    known: rustc_hash::FxHashMap<(u128, u128), bool>,
}

impl Search {
    /// Whether the player with `stone` wins, moving first.
    pub fn wins(board: &[u8], stone: u8) -> bool {
        assert!(board.len() <= 128);
        let set = |letters: &[u8]| {
            (0..board.len()).filter(|&at| letters.contains(&board[at])).map(|at| 1 << at).sum()
        };
        let stride = board.iter().position(|&c| c == b'/').unwrap_or(board.len()) + 1;
        let mut search = Self { stride, points: set(b".br"), known: Default::default() };
        let own: u128 = set(&[stone]);
        search.mover_wins(own, set(b"br") - own)
    }

    fn mover_wins(&mut self, own: u128, other: u128) -> bool {
        if let Some(&wins) = self.known.get(&(own, other)) {
            return wins;
        }
        let (empty, mut wins) = (self.points - own - other, false);
        let mut untried = empty;
        while untried != 0 && !wins {
            let stone = untried & untried.wrapping_neg();
            untried -= stone;
            wins = self.breathes(own + stone, empty - stone)
                && self.breathes(other, empty - stone)
                && !self.mover_wins(other, own + stone);
        }
        self.known.insert((own, other), wins);
        wins
    }

    /// Whether every group among some stones has a liberty.
    fn breathes(&self, stones: u128, empty: u128) -> bool {
        let stride = self.stride as u32;
        let mut reached = empty;
        loop {
            let around = reached << 1
                | reached >> 1
                | reached.unbounded_shl(stride)
                | reached.unbounded_shr(stride);
            if around & stones & !reached == 0 {
                return stones & !reached == 0;
            }
            reached |= around & stones;
        }
    }
}
