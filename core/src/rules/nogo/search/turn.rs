//! A position as the search holds it.
//!
//! Small pieces give way to their values, a piece cancels its negative, and the colours are
//! exchanged after each move so that it is always Left's turn.

use std::sync::atomic::Ordering::Relaxed;

use super::trail::{Label, Trail};
use super::worker::{Halt, Worker};
use crate::rules::nogo::part::{MAX_PART, Part, Set};
use crate::rules::nogo::shape::ShapedPart;
use crate::rules::points::Points;
use crate::short::GameId;

/// A piece, and the label of each of its points. The labels mean nothing until there is a [`Trail`].
#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub shaped: ShapedPart,
    labels: [Label; MAX_PART],
}

impl Piece {
    pub fn new(shaped: ShapedPart) -> Self {
        Self { shaped, labels: [0; MAX_PART] }
    }

    pub fn labels(&self) -> &[Label] {
        &self.labels[..self.shaped.size()]
    }

    fn label_set(&self) -> Set {
        Set::of(self.labels().iter().map(|&label| label.into()))
    }

    /// The pieces that are left of this one in a later position.
    pub fn remains(&self, later: &Part) -> impl Iterator<Item = Self> {
        later.numbered_pieces().map(|(shaped, mut labels)| {
            labels[..shaped.size()]
                .iter_mut()
                .for_each(|point| *point = self.labels[usize::from(*point)]);
            Self { shaped, labels }
        })
    }
}

/// A sum of pieces and a game, with Left to move.
#[derive(Debug, Clone)]
pub(super) struct Turn {
    /// In order, and none beside its negative.
    pub pieces: Vec<Piece>,
    pub beside: GameId,
    /// The number of points in the pieces.
    pub size: usize,
    /// There is one unless the pieces have too many points to label.
    pub trail: Option<Trail>,
}

impl Turn {
    /// The label of each point of each piece in turn.
    pub fn labels(&self) -> impl Iterator<Item = usize> + Clone {
        self.pieces.iter().flat_map(|piece| piece.labels()).map(|&label| label.into())
    }

    /// Spells out the pieces in full. Each shape says where it ends, so no two lists are spelt alike.
    pub fn spell(&self, words: &mut Vec<u64>) {
        words.clear();
        for Piece { shaped, .. } in &self.pieces {
            words.extend(&shaped.shape);
            words.push(shaped.negated.into());
        }
    }
}

/// Takes each piece and its negative out of a sorted list, and gives their labels.
fn cancel(pieces: &mut Vec<Piece>) -> Set {
    let (mut next, mut gone) = (1, Set::NONE);
    while let Some([a, b]) = pieces.get(next - 1..=next) {
        if a.shaped.negated != b.shaped.negated && a.shaped.shape == b.shaped.shape {
            gone |= a.label_set() | b.label_set();
            pieces.drain(next - 1..=next);
            next = (next - 1).max(1);
        } else {
            next += 1;
        }
    }
    gone
}

impl Worker<'_, '_> {
    /// Right's turn in a sum of pieces and a game, with the colours exchanged.
    pub(super) fn reply(
        &mut self,
        pieces: impl IntoIterator<Item = Piece>,
        beside: GameId,
        trail: Option<Trail>,
    ) -> Result<Turn, Halt> {
        let negative = |piece: Piece| Piece { shaped: piece.shaped.negative(), ..piece };
        let beside = self.negative(beside)?;
        self.turn(pieces.into_iter().map(negative), beside, trail)
    }

    /// Left's turn in a sum of pieces and a game.
    pub(super) fn turn(
        &mut self,
        pieces: impl IntoIterator<Item = Piece>,
        mut beside: GameId,
        trail: Option<Trail>,
    ) -> Result<Turn, Halt> {
        let (mut large, mut gone) = (Vec::<Piece>::with_capacity(2), Set::NONE);
        for piece in pieces {
            if piece.shaped.size() <= self.shared.thresholds.evaluated
                && let Some(value) = self.value(&piece.shaped)?
                && let Some(sum) = self.sum(beside, value)?
            {
                beside = sum;
                gone |= piece.label_set();
            } else {
                large.push(piece);
            }
        }
        large.sort_by(|a, b| a.shaped.cmp(&b.shaped));
        gone |= cancel(&mut large);
        let size = large.iter().map(|piece| piece.shaped.size()).sum();
        let trail = match trail {
            Some(trail) => Some(trail.without(gone)),
            None if size <= MAX_PART => self.new_origin(&mut large),
            None => None,
        };
        Ok(Turn { pieces: large, beside, size, trail })
    }

    /// Labels the points of some pieces afresh.
    fn new_origin(&mut self, pieces: &mut [Piece]) -> Option<Trail> {
        let labels = pieces.iter_mut().flat_map(|piece| &mut piece.labels[..piece.shaped.size()]);
        labels.zip(0..).for_each(|(label, next)| *label = next);
        Trail::from_origin(self.shared.origins.fetch_add(1, Relaxed))
    }
}
