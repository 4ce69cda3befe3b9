//! A position of any of the rulesets, in twenty bytes.

use onside_core::Player;
use onside_core::unstable::Points;

use super::shape::{Renumbering, Shape, Subset};

/// The squares of a shape on which each player has a piece.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pieces {
    left: u16,
    right: u16,
}

impl Pieces {
    #[inline]
    pub fn new(player: Player, own: Subset, others: Subset) -> Self {
        let (left, right) = if player == Player::Left { (own, others) } else { (others, own) };
        Self { left: left as u16, right: right as u16 }
    }

    #[inline]
    pub fn of(self, player: Player) -> Subset {
        if player == Player::Left { self.left } else { self.right }.into()
    }

    pub fn swapped(self) -> Self {
        Self { left: self.right, right: self.left }
    }

    #[inline]
    pub fn renumbered(self, renumbering: &Renumbering) -> Self {
        let [left, right] = Player::BOTH.map(|player| renumbering.of(self.of(player)));
        Self::new(Player::Left, left, right)
    }

    /// The pieces on a strip after the players have changed ends and colours.
    pub fn opposite(self, length: usize) -> Self {
        let reversed = |pieces: u16| pieces.reverse_bits() >> (16 - length);
        Self { left: reversed(self.right), right: reversed(self.left) }
    }
}

/// A position: a shape, and the pieces on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(super) shape: Shape,
    pub(super) pieces: Pieces,
}

impl Board {
    /// The number of squares in the rectangle around it.
    pub(super) fn area(self) -> usize {
        self.shape.height() * self.shape.width()
    }

    /// Writes its rows, joined by `/`. The letters are for a square that is not in the shape, an empty one,
    /// and each player's piece.
    pub(super) fn write(self, [blank, empty, left, right]: [u8; 4], text: &mut Vec<u8>) {
        let (height, line) = (self.shape.height(), self.shape.width() + 1);
        text.clear();
        text.resize(height * line - 1, blank);
        (1..height).for_each(|row| text[row * line - 1] = b'/');
        for (place, &(row, column)) in self.shape.squares().iter().enumerate() {
            let has = |player| self.pieces.of(player).contains(place);
            text[usize::from(row) * line + usize::from(column)] = match Player::BOTH.map(has) {
                [true, _] => left,
                [_, true] => right,
                _ => empty,
            };
        }
    }
}
