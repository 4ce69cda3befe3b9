//! Continuous functions of the temperature from −1 up, made of straight pieces.

use std::cmp::Ordering;

use super::line::{Line, Rational, compare};
use crate::limit::Limit;
use crate::outcome::Player;

/// The lowest temperature, which is that of an integer.
pub(super) const COLDEST: Rational = Rational::new_raw(-1, 1);

/// A line, from a temperature up to the next piece.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Piece {
    pub from: Rational,
    pub line: Line,
}

/// Pieces from [`COLDEST`] up. No two in a row are on one line, so equal functions are `==`.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Piecewise(Vec<Piece>);

/// A range of temperatures in which two functions are straight, and do not cross.
pub(super) struct Stretch {
    pub from: Rational,
    /// The last stretch has no end.
    pub to: Option<Rational>,
    pub lines: [Line; 2],
    /// How the first compares with the second, between the ends.
    pub order: Ordering,
}

impl Piecewise {
    pub fn of_line(line: Line) -> Self {
        Self(vec![Piece { from: COLDEST, line }])
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// The piece that has no end.
    pub fn last(&self) -> Piece {
        *self.0.last().expect("a function has a piece")
    }

    /// Goes on along a line, from a temperature above all the corners so far.
    pub fn push(&mut self, from: Rational, line: Line) {
        if self.0.last().is_none_or(|last| last.line != line) {
            self.0.push(Piece { from, line });
        }
    }

    /// The function less the temperature, as a player sees it.
    pub fn taxed(mut self, payer: Player) -> Self {
        self.0.iter_mut().for_each(|piece| piece.line = piece.line.taxed(payer));
        self
    }

    /// Whichever of two functions is better for a player, at each temperature.
    pub fn best(&self, other: &Self, player: Player) -> Result<Self, Limit> {
        let wanted = if player == Player::Left { Ordering::Greater } else { Ordering::Less };
        let mut chosen = Self::default();
        self.for_each_stretch(other, |Stretch { from, lines: [own, other], order, .. }| {
            chosen.push(from, if order == wanted { own } else { other });
            Ok(())
        })?;
        Ok(chosen)
    }

    /// Cuts the temperatures at each corner and each crossing of two functions, and goes up through them.
    pub fn for_each_stretch(
        &self,
        other: &Self,
        mut visit: impl FnMut(Stretch) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (mut first, mut second) = (self.pieces(), other.pieces());
        let mut from = COLDEST;
        let mut at_start = first[0].line.compare_at(second[0].line, from)?;
        loop {
            let lines @ [a, b] = [first[0].line, second[0].line];
            let [first_end, second_end] = [first, second].map(|rest| Some(rest.get(1)?.from));
            let ends = match (first_end, second_end) {
                (Some(first_end), Some(second_end)) => compare(first_end, second_end),
                _ => second_end.is_some().cmp(&first_end.is_some()),
            };
            let to = if ends.is_le() { first_end } else { second_end };
            let at_end = match to {
                Some(to) => a.compare_at(b, to)?,
                None => a.compare_in_the_end(b),
            };
            if at_start.is_ne() && at_end == at_start.reverse() {
                let crossing = a.crossing(b)?;
                visit(Stretch { from, to: Some(crossing), lines, order: at_start })?;
                visit(Stretch { from: crossing, to, lines, order: at_end })?;
            } else {
                visit(Stretch { from, to, lines, order: at_start.then(at_end) })?;
            }
            let Some(to) = to else { return Ok(()) };
            (first, second) =
                (&first[usize::from(ends.is_le())..], &second[usize::from(ends.is_ge())..]);
            (from, at_start) = (to, at_end);
        }
    }
}
