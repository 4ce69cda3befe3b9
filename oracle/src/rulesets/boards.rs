//! The rulesets of the notation, on boards that are rows of letters. Nothing is split, and no symmetry
//! is used.

use std::collections::BTreeSet;

use onside_core::Player;

use super::toads_and_frogs;
use crate::{Dice, nogo};

/// The numbers of rows and of columns.
pub type Size = (usize, usize);

/// Each ruleset with the letters of a random board, and some sizes that these rules solve quickly.
pub const RULESETS: [(&str, &str, &[Size]); 6] = [
    ("domineering", "....#", &[(1, 9), (7, 1), (3, 4), (4, 4), (5, 3), (2, 7)]),
    ("clobber", "xxoo.", &[(1, 11), (8, 1), (3, 3), (2, 5), (4, 3)]),
    ("amazons", "xo....##", &[(1, 7), (5, 1), (2, 3), (3, 3), (4, 2)]),
    ("toads_and_frogs", "tf.", &[(1, 5), (1, 9), (1, 12)]),
    ("backsliding_toads_and_frogs", "tf.", &[(1, 4), (1, 7), (1, 9)]),
    ("nogo", "br...#", &[(1, 8), (6, 1), (3, 3), (2, 5), (4, 3)]),
];

/// A board with its rows joined by `/`, which is legal in the ruleset.
pub fn random(dice: &mut Dice, ruleset: &str, letters: &str, size: Size) -> String {
    loop {
        let mut row = |_| (0..size.1).map(|_| char::from(*dice.pick(letters.as_bytes()))).collect();
        let board = (0..size.0).map(&mut row).collect::<Vec<String>>().join("/");
        if ruleset != "nogo" || nogo::is_legal(board.as_bytes()) {
            return board;
        }
    }
}

/// A row and a column.
type Square = (isize, isize);

const SIDES: [Square; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const CORNERS: [Square; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone)]
struct Rows(Vec<Vec<u8>>);

impl Rows {
    fn at(&self, (row, column): Square) -> Option<u8> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    fn with(&self, (row, column): Square, letter: u8) -> Self {
        let mut rows = self.clone();
        rows.0[row as usize][column as usize] = letter;
        rows
    }

    fn squares_with(&self, letter: u8) -> Vec<Square> {
        let (height, width) = (self.0.len() as isize, self.0[0].len() as isize);
        let all = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        all.filter(|&square| self.at(square) == Some(letter)).collect()
    }

    fn queen_moves(&self, from: Square) -> Vec<Square> {
        let ray = |direction| {
            let squares = (1..).map(move |steps| plus(from, direction, steps));
            squares.take_while(|&square| self.at(square) == Some(b'.'))
        };
        SIDES.into_iter().chain(CORNERS).flat_map(ray).collect()
    }
}

fn plus(from: Square, direction: Square, steps: isize) -> Square {
    (from.0 + steps * direction.0, from.1 + steps * direction.1)
}

/// A player's options on a board.
pub fn moves(ruleset: &str, board: &str, player: Player) -> Vec<String> {
    let pick = |left: u8, right: u8| if player == Player::Left { left } else { right };
    let rows = Rows(board.split('/').map(Vec::from).collect());
    let mut options = Vec::new();
    match ruleset {
        "domineering" => {
            for first in rows.squares_with(b'.') {
                let second = plus(first, if player == Player::Left { (1, 0) } else { (0, 1) }, 1);
                if rows.at(second) == Some(b'.') {
                    options.push(rows.with(first, b'#').with(second, b'#'));
                }
            }
        }
        "clobber" => {
            for from in rows.squares_with(pick(b'x', b'o')) {
                for to in SIDES.map(|side| plus(from, side, 1)) {
                    if rows.at(to) == Some(pick(b'o', b'x')) {
                        options.push(rows.with(from, b'.').with(to, pick(b'x', b'o')));
                    }
                }
            }
        }
        "amazons" => {
            for from in rows.squares_with(pick(b'x', b'o')) {
                for to in rows.queen_moves(from) {
                    let moved = rows.with(from, b'.').with(to, pick(b'x', b'o'));
                    options
                        .extend(moved.queen_moves(to).into_iter().map(|it| moved.with(it, b'#')));
                }
            }
        }
        "toads_and_frogs" | "backsliding_toads_and_frogs" => {
            // A toad that goes forward leaves the first square that changes, and a frog comes to it.
            let is_forward = |option: &Vec<u8>| {
                let first_change = option.iter().zip(board.bytes()).find(|(a, b)| *a != b);
                (first_change.unwrap().0 == &b'.') == (player == Player::Left)
            };
            let all = toads_and_frogs::moves(&board, player).into_iter();
            let kept = all.filter(|option| ruleset != "toads_and_frogs" || is_forward(option));
            options.extend(kept.map(|option| Rows(vec![option])));
        }
        "nogo" => {
            let placed =
                rows.squares_with(b'.').into_iter().map(|it| rows.with(it, pick(b'b', b'r')));
            options.extend(placed.filter(|option| nogo::is_legal(&option.0.join(&b'/'))));
        }
        _ => panic!("there is no ruleset {ruleset}"),
    }
    options.into_iter().map(|option| String::from_utf8(option.0.join(&b'/')).unwrap()).collect()
}

/// Every position of one size, up to translation, as the tables of real games define them.
pub fn positions(ruleset: &str, size: usize) -> Vec<String> {
    let strip = || vec![(0..size as isize).map(|column| (0, column)).collect()];
    let (shapes, blank, letters) = match ruleset {
        "domineering" => (shapes(size, &SIDES), b'#', "."),
        "clobber" => (shapes(size, &SIDES), b'.', "xo"),
        "amazons" => (shapes(size, &[SIDES, CORNERS].concat()), b'#', "xo."),
        _ => (strip(), b'.', "tf."),
    };
    let mut boards = Vec::new();
    for shape in shapes {
        let height = shape.iter().map(|square| square.0).max().unwrap() + 1;
        let width = shape.iter().map(|square| square.1).max().unwrap() + 1;
        let mut filled = vec![Rows(vec![vec![blank; width as usize]; height as usize])];
        for &square in &shape {
            let fill = |rows: Rows| letters.bytes().map(move |letter| rows.with(square, letter));
            filled = filled.into_iter().flat_map(fill).collect();
        }
        let has_one = |rows: &Rows, letter| rows.squares_with(letter).len() == 1;
        filled.retain(|rows| ruleset != "amazons" || has_one(rows, b'x') && has_one(rows, b'o'));
        boards.extend(filled.iter().map(|rows| String::from_utf8(rows.0.join(&b'/')).unwrap()));
    }
    boards
}

/// Every connected set of so many squares, with its top row and its left column at 0.
fn shapes(size: usize, directions: &[Square]) -> Vec<BTreeSet<Square>> {
    if size == 1 {
        return vec![BTreeSet::from([(0, 0)])];
    }
    let mut larger = BTreeSet::new();
    for shape in shapes(size - 1, directions) {
        let beside = |&square| directions.iter().map(move |&direction| plus(square, direction, 1));
        for new in shape.iter().flat_map(beside).filter(|new| !shape.contains(new)) {
            let corner = (new.0.min(0), new.1.min(0));
            larger.insert(shape.iter().chain([&new]).map(|&it| plus(it, corner, -1)).collect());
        }
    }
    larger.into_iter().collect()
}
