//! The solver that users hold.

use std::fmt;
use std::sync::Arc;

use super::memory::Memory;
use super::solve::Lookup;
use super::stored::StoredParts;
use super::{Lift, NogoMove, NogoOptions, NogoProgress, NogoReport, NogoSum};
use crate::budget::Budget;
use crate::{Limit, Outcome, Player, Value};

/// With more threads, they would mostly wait for the shards of the table.
const MOST_THREADS: usize = 256;

/// Solves NoGo positions, and remembers what it learns from one call to the next.
///
/// Each call takes a [`Board`](crate::Board), a slice of boards or a [`NogoSum`]. What is learnt on
/// one board serves every other, of any size. A long search for the winner can use
/// [several threads](NogoSolver::with_threads).
///
/// # Errors
///
/// A call fails with a [`Limit`] if a part of a board has more than 64 playable points, if the budget
/// runs out, or if a value needs more than the memory. The solver can still be used, and a second
/// call takes up what the first had found.
///
/// # Example: solve a board, and a sum of a board and a number
///
/// ```
/// use onside_core::{Board, NogoSolver, NogoSum, Outcome};
///
/// let mut solver = NogoSolver::new();
/// assert_eq!(solver.outcome(Board::empty(3, 5)?)?, Outcome::N);
///
/// let sum: NogoSum = ".bb.. + -1/2".parse()?;
/// assert_eq!(solver.value(&sum)?.to_string(), "+-1/2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct NogoSolver {
    pub(super) memory: Memory,
    pub(super) budget: u64,
    stored: Box<Lookup>,
}

/// A solver that is handed the values of some parts, and a way to look up whole boards.
pub fn solver_with(parts: Arc<StoredParts>, stored: Box<Lookup>) -> NogoSolver {
    NogoSolver { memory: Memory::new(parts), budget: NogoOptions::default().budget, stored }
}

impl NogoSolver {
    /// The fewest bytes that [`NogoSolver::with_memory`] holds a solver to.
    pub const LEAST_MEMORY: usize = 1 << 20;

    /// A solver that works everything out.
    pub fn new() -> Self {
        solver_with(Arc::default(), Box::new(|_| None))
    }

    /// Sets the steps of work that each call may take, as [`NogoOptions::budget`] does. The
    /// default is the same, whatever [`with_budget`](crate::with_budget) sets for other work. Inside
    /// [`with_shared_budget`](crate::with_shared_budget), they come out of the shared steps.
    ///
    /// # Example: give up early on a large board
    ///
    /// ```
    /// use onside_core::{Board, Limit, NogoSolver};
    ///
    /// let mut solver = NogoSolver::new().with_budget(1000);
    /// assert_eq!(solver.value(Board::empty(4, 5)?), Err(Limit::Work(1000)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// Sets about how many bytes the solver may hold: at least 1 MiB, and by default 512 MiB.
    ///
    /// Its tables start small, and grow as a search goes on. The solver forgets earlier results to stay
    /// within the limit. This only slows a search for the winner, but a call for a value fails if
    /// that one value needs more.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory.limit_to(bytes.max(Self::LEAST_MEMORY));
        self
    }

    /// Lets a search for the winner use up to so many threads. The default is 1, the caller's own.
    ///
    /// The others start only once a search has proved long, and end with the call. The results are
    /// the same on any number, and the budget counts the work of them all. More than 256 count as 256.
    ///
    /// # Example: search on every core
    ///
    /// ```
    /// use onside_core::{Board, NogoSolver, Outcome};
    ///
    /// let mut solver = NogoSolver::new().with_threads(std::thread::available_parallelism()?.get());
    /// assert_eq!(solver.outcome(Board::empty(4, 5)?)?, Outcome::N);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.memory.searcher.threads = threads.clamp(1, MOST_THREADS);
        self
    }

    /// Has a search try its moves in another order, for each seed but the default of 0.
    ///
    /// It then reaches the same outcome by another proof, which is a check on a result that is new.
    /// It may be slower, and may find another winning move.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.memory.searcher.seed = seed;
        self
    }

    /// Has a long call tell `watcher`, a few times a second, how far it has come. The watcher is
    /// called on the caller's thread.
    ///
    /// # Example: watch a search in a small memory
    ///
    /// ```
    /// use onside_core::{Board, NogoSolver, Outcome};
    ///
    /// let mut solver = NogoSolver::new()
    ///     .with_memory(16 << 20)
    ///     .with_progress(|progress| eprintln!("{} positions so far", progress.positions));
    /// assert_eq!(solver.outcome(Board::empty(4, 4)?)?, Outcome::P);
    /// assert!(solver.memory_used() <= 16 << 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_progress(
        mut self,
        watcher: impl FnMut(NogoProgress) + Send + Sync + 'static,
    ) -> Self {
        self.memory.reporter.watcher = Some(Box::new(watcher));
        self
    }

    /// About how many bytes the solver holds.
    pub fn memory_used(&self) -> usize {
        self.memory.bytes()
    }

    /// The value.
    pub fn value(&mut self, position: impl Into<NogoSum>) -> Result<Value, Limit> {
        self.answer(|memory, stored| memory.value(&position.into(), stored))
    }

    /// Who wins. On a large part this is far cheaper than the value.
    pub fn outcome(&mut self, position: impl Into<NogoSum>) -> Result<Outcome, Limit> {
        self.answer(|memory, stored| memory.outcome(&position.into(), stored))
    }

    /// A move with which `starter` wins, or `None` if every move loses. Which of several it is
    /// depends only on the position and the [seed](NogoSolver::with_seed).
    ///
    /// # Example: play a winning move
    ///
    /// ```
    /// use onside_core::{Board, NogoMove, NogoSolver, Player};
    ///
    /// let (mut solver, board) = (NogoSolver::new(), Board::empty(3, 3)?);
    /// let Some(NogoMove::Stone(at)) = solver.winning_move(board, Player::Left)? else {
    ///     panic!("whoever starts wins this board");
    /// };
    /// let after = board.play(Player::Left, at.row, at.column)?;
    /// assert_eq!(solver.winning_move(after, Player::Right)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_move(
        &mut self,
        position: impl Into<NogoSum>,
        starter: Player,
    ) -> Result<Option<NogoMove>, Limit> {
        self.answer(|memory, stored| memory.winning_move(&position.into(), starter, stored))
    }

    /// The value, every winning move, and how the value compares with the sum of the regions.
    ///
    /// # Example: see whether the regions of a board add up to it
    ///
    /// ```
    /// use onside_core::{Board, Lift, NogoSolver};
    ///
    /// let report = NogoSolver::new().report(".bb..".parse::<Board>()?, Lift::Group)?;
    /// assert_eq!(report.value.to_string(), "{1|0}");
    /// assert_eq!((report.regions.len(), report.adds), (2, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn report(
        &mut self,
        position: impl Into<NogoSum>,
        lift: Lift,
    ) -> Result<NogoReport, Limit> {
        self.answer(|memory, stored| memory.report(&position.into(), lift, stored))
    }

    /// A solver for the boards within some larger answer, whose budget pays even for the small ones.
    pub(crate) fn for_parts_of_an_answer() -> Self {
        let mut solver = Self::new();
        solver.memory.excuses_small_sums = false;
        solver
    }

    /// [`NogoSolver::value`], from a budget that is at hand.
    pub(crate) fn value_within(
        &mut self,
        sum: &NogoSum,
        budget: &mut Budget,
    ) -> Result<Value, Limit> {
        self.spending(budget, |memory, stored| memory.value(sum, stored))
    }

    /// Whether `starter` wins, from a budget that is at hand.
    pub(crate) fn wins_within(
        &mut self,
        sum: &NogoSum,
        starter: Player,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        self.spending(budget, |memory, stored| memory.starter_wins(sum, starter, stored))
    }

    fn answer<T>(&mut self, find: impl FnOnce(&mut Memory, &Lookup) -> T) -> T {
        Budget::for_answer_of(self.budget, |budget| self.spending(budget, find))
    }

    fn spending<T>(
        &mut self,
        budget: &mut Budget,
        find: impl FnOnce(&mut Memory, &Lookup) -> T,
    ) -> T {
        self.memory.budget = *budget;
        let found = find(&mut self.memory, &*self.stored);
        *budget = self.memory.budget;
        found
    }
}

impl Default for NogoSolver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for NogoSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NogoSolver")
            .field("budget", &self.budget)
            .field("memory_used", &self.memory.bytes())
            .finish()
    }
}
