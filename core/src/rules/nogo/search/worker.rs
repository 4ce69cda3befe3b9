//! One thread of a search, and what it shares with the others.

use std::hash::BuildHasher;
use std::mem::{replace, take};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rustc_hash::FxBuildHasher;

use super::games::Notes;
use super::habits::Habits;
use super::replies::Replies;
use super::thresholds::Thresholds;
use super::turn::Turn;
use super::verdicts::{Verdict, Verdicts};
use crate::budget::Budget;
use crate::limit::Limit;
use crate::rules::nogo::values::Evaluator;

/// What the threads of one search share.
pub(super) struct Shared<'a> {
    pub values: Mutex<&'a mut Evaluator>,
    pub verdicts: &'a Verdicts,
    pub replies: &'a Replies,
    /// The number of the next origin.
    pub origins: &'a AtomicU64,
    /// The most memory for values, and for the notes of one thread.
    pub value_bytes: usize,
    pub note_bytes: usize,
    pub seed: u64,
    pub thresholds: Thresholds,
    /// The steps that all threads may take, and those that they have reported.
    pub most_steps: u64,
    pub steps: AtomicU64,
    pub positions: AtomicU64,
    /// Hashes of turns that some thread is searching. They only steer threads apart.
    pub busy: &'a [AtomicU64],
    pub is_over: AtomicBool,
}

/// Why a thread leaves the turn that it was searching.
#[derive(Debug)]
pub(super) enum Halt {
    Limit(Limit),
    /// Another thread has settled the turn at this depth of [`Worker::path`].
    Settled {
        depth: usize,
        wins: bool,
    },
    /// The round of the search has ended.
    Over,
}

pub(super) struct Worker<'a, 's> {
    pub shared: &'a Shared<'s>,
    pub notes: &'a mut Notes,
    pub habits: Habits,
    /// Is called at each pause.
    on_pause: &'a mut dyn FnMut(),
    /// The turns that this thread is inside, and that others may be searching too.
    path: Vec<Turn>,
    /// Scratch space for one key of the table of turns, and its verdicts.
    pub key: Vec<u64>,
    pub verdicts: Vec<Verdict>,
    /// The steps that this thread has taken, and how many of them it has reported.
    pub steps: u64,
    reported: u64,
    /// The positions that it has visited since it last reported.
    pub positions: u64,
}

impl<'a, 's> Worker<'a, 's> {
    pub fn new(
        shared: &'a Shared<'s>,
        notes: &'a mut Notes,
        on_pause: &'a mut dyn FnMut(),
    ) -> Self {
        Self {
            shared,
            notes,
            habits: Habits::default(),
            on_pause,
            path: Vec::new(),
            key: Vec::with_capacity(16),
            verdicts: Vec::new(),
            steps: 0,
            reported: 0,
            positions: 0,
        }
    }

    /// Adds this thread's latest work to that of all, and says whether the budget covers it.
    pub fn report(&mut self) -> Result<(), Halt> {
        let steps = self.steps - replace(&mut self.reported, self.steps);
        self.shared.positions.fetch_add(take(&mut self.positions), Relaxed);
        match self.shared.steps.fetch_add(steps, Relaxed).saturating_add(steps) {
            all if all > self.shared.most_steps => Err(Halt::Limit(Limit::Work(all))),
            _ => Ok(()),
        }
    }

    /// Now and then, reports the work and finds out whether there is any point in going on.
    #[inline]
    pub fn pause_if_due(&mut self) -> Result<(), Halt> {
        if self.steps - self.reported < self.shared.thresholds.steps_per_pause {
            Ok(())
        } else {
            self.pause()
        }
    }

    #[cold]
    fn pause(&mut self) -> Result<(), Halt> {
        self.report()?;
        (self.on_pause)();
        if self.shared.is_over.load(Relaxed) {
            return Err(Halt::Over);
        }
        if self.notes.bytes() > self.shared.note_bytes {
            *self.notes = Notes::default();
        }
        let path = take(&mut self.path);
        let settled = path.iter().enumerate().try_for_each(|(depth, turn)| {
            self.recall(turn)?.map_or(Ok(()), |wins| Err(Halt::Settled { depth, wins }))
        });
        self.path = path;
        settled
    }

    /// The place of a turn among the marks, and its mark, if threads keep apart at such a turn.
    fn mark(&self, turn: &Turn) -> Option<(&'s AtomicU64, u64)> {
        let marks = self.shared.busy;
        (turn.size >= self.shared.thresholds.shared && !marks.is_empty()).then(|| {
            let shapes = turn.pieces.iter().map(|piece| &piece.shaped);
            let start = FxBuildHasher.hash_one(turn.beside);
            let mark = shapes.fold(start, |mark, shape| FxBuildHasher.hash_one((mark, shape)));
            (&marks[mark as usize % marks.len()], mark)
        })
    }

    /// Whether another thread seems to be searching a turn.
    pub fn is_busy(&self, turn: &Turn) -> bool {
        self.mark(turn).is_some_and(|(place, mark)| place.load(Relaxed) == mark)
    }

    /// Searches a turn, and lets the other threads know. It stops early if one of them settles it.
    pub fn as_busy(
        &mut self,
        turn: &Turn,
        search: impl FnOnce(&mut Self) -> Result<bool, Halt>,
    ) -> Result<bool, Halt> {
        let Some((place, mark)) = self.mark(turn) else { return search(self) };
        place.store(mark, Relaxed);
        self.path.push(turn.clone());
        let result = search(self);
        self.path.pop();
        place.store(0, Relaxed);
        match result {
            Err(Halt::Settled { depth, wins }) if depth == self.path.len() => Ok(wins),
            result => result,
        }
    }

    /// Works on the shared values, and tells `work` whether there is room for more.
    pub fn with_values<T>(
        &mut self,
        work: impl FnOnce(&mut Evaluator, bool) -> Result<T, Limit>,
    ) -> Result<T, Halt> {
        // A thread that unwound may have left the values half changed, and it ends the search.
        let mut values = self.shared.values.lock().map_err(|_| Halt::Over)?;
        let steps = self.shared.most_steps.saturating_sub(self.shared.steps.load(Relaxed));
        let has_room = values.bytes() < self.shared.value_bytes;
        values.arena.budget = Budget::new(steps);
        // Comparisons go on when there is no room for values, so they need a bound of their own.
        let usual = values.arena.bound_comparisons(self.shared.value_bytes / 8);
        let result = work(&mut values, has_room);
        values.arena.bound_comparisons(usual);
        self.steps += steps - replace(&mut values.arena.budget, Budget::unlimited()).left();
        result.map_err(Halt::Limit)
    }
}
