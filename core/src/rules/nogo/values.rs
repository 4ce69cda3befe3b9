//! The values of reduced positions, remembered by shape.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::shape::{self, Shape, ShapedPart};
use super::stored::{Copies, StoredParts};
use crate::budget::Budget;
use crate::limit::Limit;
use crate::rules::points::Points;
use crate::short::{Arena, GameId, Options};

/// The steps that making a move and naming its pieces take, for each point of the position.
const STEPS_TO_SPLIT: usize = 15;

/// About how many bytes the allocator adds to each allocation.
pub(super) const ALLOCATION_BYTES: usize = 24;

/// An arena, and the value in it of every shape that has been evaluated.
pub struct Evaluator {
    /// Where the values are.
    pub arena: Arena,
    known: FxHashMap<Box<Shape>, GameId>,
    shape_bytes: usize,
    stored: Arc<StoredParts>,
    copies: Copies,
}

impl Evaluator {
    /// An evaluator that knows only the stored parts.
    pub fn new(stored: Arc<StoredParts>) -> Self {
        Self {
            arena: Arena::new(Budget::unlimited()),
            known: FxHashMap::default(),
            shape_bytes: 0,
            stored,
            copies: Copies::default(),
        }
    }

    /// Drops all that it has worked out.
    pub fn forget(&mut self) {
        *self = Self::new(Arc::clone(&self.stored));
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        let table = self.known.capacity() * size_of::<(Box<Shape>, GameId)>();
        self.arena.bytes() + table + self.shape_bytes
    }

    /// The value of a sum of pieces.
    pub fn of_pieces(&mut self, pieces: &[ShapedPart]) -> Result<GameId, Limit> {
        let values = pieces.iter().map(|piece| self.of_piece(piece)).collect::<Result<_, _>>()?;
        self.total(values)
    }

    /// A sum, in a fixed order with the numbers last, so that the same sums recur.
    pub fn total(&mut self, mut games: Vec<GameId>) -> Result<GameId, Limit> {
        games.sort_unstable_by_key(|&game| (self.arena.depth(game), game));
        let (numbers, others) =
            games.split_at(games.partition_point(|&g| self.arena.depth(g) == 0));
        let number = self.arena.total(numbers.iter().copied())?;
        let rest = self.arena.total(others.iter().copied())?;
        self.arena.sum(rest, number)
    }

    /// The value of one piece.
    pub fn of_piece(&mut self, piece: &ShapedPart) -> Result<GameId, Limit> {
        let value = self.of_shape(&piece.shape)?;
        if piece.negated { self.arena.negative(value) } else { Ok(value) }
    }

    /// The value of a shape.
    pub(super) fn of_shape(&mut self, shape: &Shape) -> Result<GameId, Limit> {
        self.recall(shape)?.map_or_else(|| self.evaluate(shape), Ok)
    }

    /// The value of a shape, if it has been evaluated or is stored.
    pub fn recall(&mut self, shape: &Shape) -> Result<Option<GameId>, Limit> {
        if let Some(&value) = self.known.get(shape) {
            return Ok(Some(value));
        }
        let value = self.stored.value(shape, &mut self.arena, &mut self.copies)?;
        Ok(value.inspect(|&value| self.remember(shape, value)))
    }

    fn evaluate(&mut self, shape: &Shape) -> Result<GameId, Limit> {
        let part = shape::read(shape);
        let options = Options::try_from_fn(|player| {
            let option = |point| {
                self.arena.budget.spend(STEPS_TO_SPLIT * part.size())?;
                part.after(player, point).pieces().try_fold(GameId::ZERO, |sum, piece| {
                    let value = self.of_piece(&piece)?;
                    self.arena.sum(sum, value)
                })
            };
            part.0[player].playable.members().map(option).collect()
        })?;
        let value = self.arena.game(options)?;
        self.remember(shape, value);
        Ok(value)
    }

    fn remember(&mut self, shape: &Shape, value: GameId) {
        self.shape_bytes += size_of_val(shape) + ALLOCATION_BYTES;
        self.known.insert(shape.into(), value);
    }
}
