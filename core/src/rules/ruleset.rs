//! What a ruleset is made of, and the list of them all.

use super::layout::{Layout, Point};
use super::{amazons, backsliding_toads_and_frogs, clobber, domineering, nogo, toads_and_frogs};
use crate::outcome::Player;

/// The rulesets that the notation reads.
pub(crate) static ALL: [&Ruleset; 6] = [
    &amazons::RULESET,
    &backsliding_toads_and_frogs::RULESET,
    &clobber::RULESET,
    &domineering::RULESET,
    &nogo::RULESET,
    &toads_and_frogs::RULESET,
];

/// The rules of one game on a grid.
pub(crate) struct Ruleset {
    /// Its name in the notation.
    pub name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    /// What a square can hold, and the letters for that, in lower case. The first letter is printed.
    pub letters: &'static [(Point, &'static str)],
    pub shape: Shape,
    /// Whether play can come back to a position.
    pub is_loopy: bool,
    /// A player's options, each on the same grid.
    pub moves: fn(&Layout, Player) -> Vec<Layout>,
    /// Positions whose sum is this one, each in its standard form. Those in which nobody can ever move
    /// may be left out.
    pub parts: fn(&Layout) -> Vec<Layout>,
    /// For a part, the standard form of a part that is the same game with the players exchanged.
    pub negative: fn(&Layout) -> Layout,
    /// The squares that make up the size of a position in the tables.
    pub squares: fn(&Layout) -> u128,
    /// The turns and reflections of a board that leave it the same game.
    pub images: fn(&Layout) -> Vec<Layout>,
    /// A guess at how far Left is ahead. A search tries first the moves that gain most by it.
    pub lead: fn(&Layout) -> i32,
    /// Whether a search is to find the value of a part, and not to search it.
    pub is_small: fn(&Layout) -> bool,
}

/// The boards that a ruleset is played on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    /// A single row.
    Strip,
    /// A rectangle that starts with pieces on it.
    StartsWithPieces,
    /// A rectangle that starts empty, so that its size alone is a position.
    StartsEmpty,
}

impl Ruleset {
    /// What a letter stands for, in either case.
    pub fn point(&self, letter: char) -> Option<Point> {
        let letter = letter.to_ascii_lowercase();
        self.letters.iter().find(|(_, letters)| letters.contains(letter)).map(|&(point, _)| point)
    }

    /// The letter that is printed.
    pub fn letter(&self, point: Point) -> char {
        let letters = self.letters.iter().find(|&&(other, _)| other == point);
        letters.and_then(|(_, letters)| letters.chars().next()).expect("the ruleset has it")
    }
}

impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Ruleset {}

/// The letters for an empty square, in every ruleset.
pub(super) const DOTS: &str = ".·⋅・";

/// What Left has of something, less what Right has.
pub(super) fn difference(count: impl Fn(Player) -> u32) -> i32 {
    count(Player::Left).cast_signed() - count(Player::Right).cast_signed()
}
