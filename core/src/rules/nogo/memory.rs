//! All that a solver has learnt, and the limits on its size and on its work.
//!
//! Values are worked out in slices. Each gets a share of the budget, and when that runs out the next
//! starts again from the top and finds its way back through what is remembered. Between slices
//! nothing is half done, so that is where memory is measured and progress is reported. A search for
//! the winner keeps within its memory by itself.

use std::hash::BuildHasher;
use std::mem::replace;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::board::Board;
use super::progress::{NogoProgress, Reporter, STEPS_PER_REPORT, Work};
use super::search::{Search, Searcher};
use super::stored::StoredParts;
use super::sum::NogoSum;
use super::values::Evaluator;
use crate::budget::Budget;
use crate::limit::Limit;
use crate::short::GameId;

/// With at most this many empty points and no values, the budget does not apply.
const ALWAYS_ANSWERED: usize = 14;

/// A table that doubles briefly takes half as much again, and the whole must stay under 1 GB.
const DEFAULT_BYTES: usize = 512 << 20;

/// A slice has one step for this many bytes of the limit, and so can fill only a little of it.
const BYTES_PER_STEP: usize = 16;

/// The two kinds of work, which remember different things.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    Evaluate,
    Search,
}

pub(crate) struct Memory {
    pub values: Evaluator,
    /// The values of whole boards that were looked up.
    pub(super) boards: FxHashMap<Board, GameId>,
    pub(super) searcher: Searcher,
    most_bytes: usize,
    /// The task of the last call, and a hash of its sum.
    subject: Option<(Task, u64)>,
    /// The budget of the call under way.
    pub budget: Budget,
    /// Whether its sum is so small that the budget does not apply.
    is_small: bool,
    /// Whether any sum can be that small. An answer that asks about many boards must pay for each.
    pub(super) excuses_small_sums: bool,
    pub(super) reporter: Reporter,
}

impl Memory {
    pub fn new(stored: Arc<StoredParts>) -> Self {
        Self {
            values: Evaluator::new(stored),
            boards: FxHashMap::default(),
            searcher: Searcher::new(DEFAULT_BYTES),
            most_bytes: DEFAULT_BYTES,
            subject: None,
            budget: Budget::unlimited(),
            is_small: false,
            excuses_small_sums: true,
            reporter: Reporter::default(),
        }
    }

    pub fn limit_to(&mut self, bytes: usize) {
        self.most_bytes = bytes;
        self.searcher.limit_to(self.most_bytes);
        if self.bytes() > self.most_bytes {
            self.forget();
        }
    }

    pub fn bytes(&self) -> usize {
        self.game_bytes() + self.searcher.bytes()
    }

    /// The memory that names games of the arena, which can only be forgotten all at once.
    fn game_bytes(&self) -> usize {
        let boards = self.boards.capacity() * size_of::<(Board, GameId)>();
        self.values.bytes() + boards
    }

    fn forget(&mut self) {
        self.values.forget();
        self.boards = FxHashMap::default();
        self.searcher.forget();
    }

    /// Starts a call. Games from earlier calls may no longer be used: unless it goes on with the
    /// same task, they are forgotten if they leave too little room.
    pub(super) fn begin(&mut self, task: Task, sum: &NogoSum) {
        let subject = Some((task, FxBuildHasher.hash_one(sum)));
        let most_kept = match task {
            Task::Evaluate => self.most_bytes / 4,
            Task::Search => self.searcher.value_bytes / 2,
        };
        if self.subject != subject && self.game_bytes() > most_kept {
            self.forget();
        }
        self.subject = subject;
        self.is_small = self.excuses_small_sums
            && sum.values().is_empty()
            && sum.empty_points() <= ALWAYS_ANSWERED;
        self.reporter.progress = NogoProgress::default();
    }

    /// Puts a question to the search. For a small sum it costs nothing.
    pub(super) fn search<T>(&mut self, ask: impl FnOnce(Search) -> T) -> T {
        let Self { searcher, values, reporter, .. } = self;
        let budget = if self.is_small { &mut Budget::unlimited() } else { &mut self.budget };
        ask(Search { searcher, values, budget, reporter })
    }

    /// [`Memory::paid_work`], which for a small sum costs nothing.
    pub fn work<T>(&mut self, work: impl FnMut(&mut Self) -> Result<T, Limit>) -> Result<T, Limit> {
        if !self.is_small {
            return self.paid_work(work);
        }
        let budget = replace(&mut self.budget, Budget::unlimited());
        let result = self.paid_work(work);
        self.budget = budget;
        result
    }

    /// Repeats `work`, a slice at a time, until it finishes or passes a limit.
    pub fn paid_work<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        let usual = STEPS_PER_REPORT.min((self.most_bytes / BYTES_PER_STEP) as u64);
        let mut slice = usual;
        loop {
            let (steps, before) = (slice.min(self.budget.left()), self.bytes());
            self.values.arena.budget = Budget::new(steps);
            let result = work(self);
            let left = replace(&mut self.values.arena.budget, Budget::unlimited()).left();
            let ran_out = matches!(result, Err(Limit::Work(_)));
            let spent = if ran_out { steps } else { steps - left };
            self.budget.spend(spent as usize)?;
            self.reporter.add(Work { steps: spent, positions: 0 });
            if !ran_out {
                return result;
            }
            // With no step left, this is where the budget is passed.
            self.budget.spend(1)?;
            // A slice that learnt nothing was too short for one step of the recursion.
            slice = if self.bytes() == before { slice.saturating_mul(2) } else { usual };
            self.make_room()?;
        }
    }

    fn make_room(&mut self) -> Result<(), Limit> {
        if self.bytes() > self.most_bytes {
            self.searcher.forget();
        }
        if self.game_bytes() > self.most_bytes {
            return Err(Limit::Memory(self.most_bytes));
        }
        Ok(())
    }
}
