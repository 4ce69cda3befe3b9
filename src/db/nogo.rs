//! NoGo, with the help of the stored boards and parts.

use std::fmt;
use std::sync::Arc;

use super::database::Database;
use super::error::Error;
use super::index::Part;
use crate::loopy::Value;
use crate::nogo::memory::Memory;
use crate::nogo::stored::StoredParts;
use crate::nogo::{Board, Lift, NogoMove, NogoOptions, NogoReport, NogoSum, Points};
use crate::notation::read_game;
use crate::outcome::{Outcome, Player};
use crate::short::{Arena, GameId};

/// No board in `nogo_boards` has more points.
const LARGEST_STORED: usize = 12;

impl Part for StoredParts {
    const NAME: &'static str = "nogo_parts";
}

/// Solves NoGo positions, and remembers what it learns from one call to the next.
///
/// Each call takes a [`Board`], a slice of boards or a [`NogoSum`]. What is learnt on one board
/// serves every other, of any size. Give each thread a solver of its own.
///
/// ```
/// use onside::{Board, NogoSolver, NogoSum, Outcome, Player};
///
/// let mut solver = NogoSolver::new();
/// assert_eq!(solver.outcome(Board::empty(3, 5)?)?, Outcome::N);
///
/// let sum: NogoSum = ".bb.. + -1/2".parse()?;
/// assert_eq!(solver.value(&sum)?.to_string(), "+-1/2");
/// assert!(solver.winning_move(&sum, Player::Left)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A call gives [`Error::Limit`] if a part of a board has more than 64 playable points, if the budget
/// runs out, or if a value needs more than the memory. The solver can still be used, and a second
/// call takes up what the first had found. With a database it may also give [`Error::Corrupt`].
pub struct NogoSolver {
    memory: Memory,
    budget: u64,
    database: Option<Database>,
}

impl NogoSolver {
    /// A solver that works everything out. [`Database::nogo_solver`] gives one that starts with the
    /// stored values.
    pub fn new() -> Self {
        Self::starting_with(Arc::default(), None)
    }

    fn starting_with(parts: Arc<StoredParts>, database: Option<Database>) -> Self {
        Self { memory: Memory::new(parts), budget: NogoOptions::default().budget, database }
    }

    /// Sets the steps of work that each call may take, as [`NogoOptions::budget`] does. The
    /// default is the same, whatever [`with_budget`](crate::with_budget) sets for other work.
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// Sets about how many bytes the solver may hold: at least 1 MiB, and by default 512 MiB.
    ///
    /// It forgets as it must. A search for the winner only gets slower, but one value has to fit.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory.limit_to(bytes);
        self
    }

    /// Has a long call tell `watcher`, a few times a second, the steps that it has taken.
    #[must_use]
    pub fn with_progress(mut self, watcher: impl FnMut(u64) + Send + Sync + 'static) -> Self {
        self.memory.watcher = Some(Box::new(watcher));
        self
    }

    /// About how many bytes the solver holds.
    pub fn memory_used(&self) -> usize {
        self.memory.bytes()
    }

    /// The value.
    pub fn value(&mut self, position: impl Into<NogoSum>) -> Result<Value, Error> {
        self.memory.value(&position.into(), self.budget, stored_in(&self.database))
    }

    /// Who wins. On a large part this is far cheaper than the value.
    pub fn outcome(&mut self, position: impl Into<NogoSum>) -> Result<Outcome, Error> {
        self.memory.outcome(&position.into(), self.budget, stored_in(&self.database))
    }

    /// A move with which `starter` wins, or `None` if every move loses. Which of several it is may
    /// depend on what the solver remembers.
    pub fn winning_move(
        &mut self,
        position: impl Into<NogoSum>,
        starter: Player,
    ) -> Result<Option<NogoMove>, Error> {
        self.memory.winning_move(&position.into(), starter, self.budget, stored_in(&self.database))
    }

    /// The value, every winning move, and how the value compares with the sum of the regions.
    pub fn report(
        &mut self,
        position: impl Into<NogoSum>,
        lift: Lift,
    ) -> Result<NogoReport, Error> {
        let options = NogoOptions { lift, budget: self.budget };
        self.memory.report(&position.into(), options, stored_in(&self.database))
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
            .field("memory_used", &self.memory_used())
            .field("database", &self.database)
            .finish()
    }
}

fn stored_in(
    database: &Option<Database>,
) -> impl FnMut(Board, &mut Arena) -> Result<Option<GameId>, Error> {
    move |board, arena| database.as_ref().map_or(Ok(None), |file| file.stored_board(board, arena))
}

impl Database {
    /// A solver that starts with the values of the stored boards and parts.
    ///
    /// # Errors
    ///
    /// [`Error::Corrupt`].
    pub fn nogo_solver(&self) -> Result<NogoSolver, Error> {
        let parts = match self.nogo_parts().get() {
            Some(parts) => parts,
            None => {
                let parts = self.stored_parts()?;
                self.nogo_parts().get_or_init(|| parts)
            }
        };
        Ok(NogoSolver::starting_with(Arc::clone(parts), Some(self.clone())))
    }

    /// Analyses a board, or a sum of boards, as [`NogoSolver::report`] does with a new solver.
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let report = database.nogo(&[".bb..".parse()?], onside::NogoOptions::default())?;
    /// assert_eq!(report.error.unwrap().to_string(), "{1*|*}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if there are more than 14 empty points and a limit is passed, or
    /// [`Error::Corrupt`].
    pub fn nogo(&self, boards: &[Board], options: NogoOptions) -> Result<NogoReport, Error> {
        self.nogo_solver()?.with_budget(options.budget).report(boards, options.lift)
    }

    /// A file from before parts were stored has none.
    fn stored_parts(&self) -> Result<Arc<StoredParts>, Error> {
        let parts: StoredParts = self.unpacked()?.unwrap_or_default();
        if !parts.is_sound() {
            return Err(self.corrupt("`nogo_parts` in the packed index is damaged"));
        }
        Ok(Arc::new(parts))
    }

    fn stored_board(&self, board: Board, arena: &mut Arena) -> Result<Option<GameId>, Error> {
        let points = board.0.points();
        if points.count() > LARGEST_STORED || board.0.grid.bounding_box(points) != points {
            return Ok(None);
        }
        let board = board.0.cropped();
        let upright = if board.grid.height > board.grid.width { board.transposed() } else { board };
        let sql = "SELECT value FROM nogo_boards WHERE board = ?";
        let Some(name) = self.row(sql, [upright.to_string()], |row| row.get::<_, String>(0))?
        else {
            return Ok(None);
        };
        match read_game(&name, arena) {
            Ok(game) => Ok(Some(game)),
            Err(Some(limit)) => Err(limit.into()),
            Err(None) => Err(self.corrupt(format!("the value of {upright} is malformed"))),
        }
    }
}
