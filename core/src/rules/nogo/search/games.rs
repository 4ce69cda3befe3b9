//! The games that stand beside the pieces. All threads share one arena, under a lock, so each takes
//! notes of what it has asked.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::bounds::Quarters;
use super::layout::{Layout, Place};
use super::margin::Margin;
use super::worker::{Halt, Worker};
use crate::limit::Limit;
use crate::outcome::Player;
use crate::rules::nogo::first_guess::middle;
use crate::rules::nogo::shape::ShapedPart;
use crate::rules::nogo::stored::{ShortShape, short_shape};
use crate::rules::nogo::values::ALLOCATION_BYTES;
use crate::short::{Arena, Dyadic, GameId, table_bytes};

/// What a search needs to know of a game, with Left to move.
pub(super) struct Facts {
    pub margin: Margin,
    /// The point midway between its stops.
    pub middle: f32,
    /// Left's options. Even a number has them, since the pieces may add up to a number too.
    pub options: Vec<GameId>,
    /// How much each of them changes the middle.
    pub gains: Vec<f32>,
}

impl Facts {
    fn of(game: GameId, arena: &mut Arena) -> Result<Self, Limit> {
        let (margin, options) = (Margin::of(game, Player::Left, arena)?, arena.expand(game)?.left);
        let gain = |&option: &GameId| (middle(option, arena) - middle(game, arena)) as f32;
        let gains = options.iter().map(gain).collect();
        Ok(Self { margin, middle: middle(game, arena) as f32, options, gains })
    }
}

/// One thread's copies of answers from the arena. `None` stands for one that there was no room for.
#[derive(Default)]
pub(super) struct Notes {
    values: FxHashMap<ShortShape, Option<GameId>>,
    sums: FxHashMap<(GameId, GameId), Option<GameId>>,
    negatives: FxHashMap<GameId, GameId>,
    order: FxHashMap<(GameId, GameId), bool>,
    facts: FxHashMap<GameId, Arc<Facts>>,
    numbers: FxHashMap<Quarters, GameId>,
    pub ceilings: FxHashMap<ShapedPart, Quarters>,
    /// The memory that the entries of those tables point to.
    heap_bytes: usize,
    pub layout: Layout,
}

impl Notes {
    pub fn bytes(&self) -> usize {
        table_bytes(&self.values)
            + table_bytes(&self.sums)
            + table_bytes(&self.negatives)
            + table_bytes(&self.order)
            + table_bytes(&self.facts)
            + table_bytes(&self.numbers)
            + table_bytes(&self.ceilings)
            + self.heap_bytes
            + self.layout.bytes()
    }

    pub fn keep_ceiling(&mut self, piece: &ShapedPart, ceiling: Quarters) {
        self.heap_bytes += size_of_val(&*piece.shape) + ALLOCATION_BYTES;
        self.ceilings.insert(piece.clone(), ceiling);
    }
}

impl Worker<'_, '_> {
    /// The value of a small piece, unless it is new and the memory for values is full.
    pub(super) fn value(&mut self, piece: &ShapedPart) -> Result<Option<GameId>, Halt> {
        let Some(shape) = short_shape(&piece.shape) else { return Ok(None) };
        let value = match self.notes.values.get(&shape) {
            Some(&value) => value,
            None => {
                let value = self.with_values(|values, has_room| match has_room {
                    true => values.of_shape(&piece.shape).map(Some),
                    false => values.recall(&piece.shape),
                })?;
                *self.notes.values.entry(shape).or_insert(value)
            }
        };
        match value {
            Some(value) if piece.negated => self.negative(value).map(Some),
            _ => Ok(value),
        }
    }

    /// A sum, unless it is new and the memory for values is full.
    pub(super) fn sum(&mut self, g: GameId, h: GameId) -> Result<Option<GameId>, Halt> {
        if let Some(&sum) = self.notes.sums.get(&(g, h)) {
            return Ok(sum);
        }
        let sum = self.with_values(|values, has_room| match has_room {
            true => values.arena.sum(g, h).map(Some),
            false => Ok(values.arena.known_sum(g, h)),
        })?;
        Ok(*self.notes.sums.entry((g, h)).or_insert(sum))
    }

    pub(super) fn negative(&mut self, game: GameId) -> Result<GameId, Halt> {
        if let Some(&negative) = self.notes.negatives.get(&game) {
            return Ok(negative);
        }
        let negative = self.with_values(|values, _| values.arena.negative(game))?;
        Ok(*self.notes.negatives.entry(game).or_insert(negative))
    }

    pub(super) fn number(&mut self, quarters: Quarters) -> Result<GameId, Halt> {
        if let Some(&number) = self.notes.numbers.get(&quarters) {
            return Ok(number);
        }
        let number =
            self.with_values(|values, _| values.arena.number(Dyadic::new(quarters.0.into(), 2)?))?;
        Ok(*self.notes.numbers.entry(quarters).or_insert(number))
    }

    /// Whether `g ≤ h`.
    pub(super) fn le(&mut self, g: GameId, h: GameId) -> Result<bool, Halt> {
        if let Some(&answer) = self.notes.order.get(&(g, h)) {
            return Ok(answer);
        }
        let answer = self.with_values(|values, _| values.arena.le(g, h))?;
        Ok(*self.notes.order.entry((g, h)).or_insert(answer))
    }

    /// The place of a game in this thread's layout, if it can have one.
    pub(super) fn place(&mut self, game: GameId) -> Result<Option<Place>, Halt> {
        if let Some(place) = self.notes.layout.known_place(game) {
            return Ok(place);
        }
        let mut layout = std::mem::take(&mut self.notes.layout);
        let place = self.with_values(|values, _| layout.place(game, &mut values.arena));
        self.notes.layout = layout;
        place
    }

    pub(super) fn facts(&mut self, game: GameId) -> Result<Arc<Facts>, Halt> {
        if let Some(facts) = self.notes.facts.get(&game) {
            return Ok(Arc::clone(facts));
        }
        let facts = Arc::new(self.with_values(|values, _| Facts::of(game, &mut values.arena))?);
        self.notes.heap_bytes +=
            size_of::<Facts>() + 2 * size_of_val(&*facts.options) + 3 * ALLOCATION_BYTES;
        self.notes.facts.insert(game, Arc::clone(&facts));
        Ok(facts)
    }
}
