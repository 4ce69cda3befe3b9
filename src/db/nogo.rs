//! NoGo, with the help of the stored boards and parts.

use std::sync::Arc;

use onside_core::unstable::{Points, StoredParts, position_of_board, solver_with, with_own_budget};

use super::database::Database;
use super::error::Error;
use super::index::Part;
use crate::{Board, BoardSolver, NogoOptions, NogoReport, Value};

/// No board in `nogo_boards` has more points.
const LARGEST_STORED: usize = 12;

impl Part for StoredParts {
    const NAME: &'static str = "nogo_parts";
}

/// A [`BoardSolver`] that may read stored values, as the one from [`Database::nogo_solver`] does. It
/// fails with [`Error::Limit`], or with a database also with [`Error::Corrupt`].
pub type NogoSolver = BoardSolver<Error>;

impl Database {
    /// A solver that starts with the values of the stored boards and parts.
    pub fn nogo_solver(&self) -> Result<NogoSolver, Error> {
        if !self.holds("nogo_boards")? {
            return Ok(NogoSolver::new());
        }
        let parts = match self.loaded().nogo_parts.get() {
            Some(parts) => parts,
            None => {
                let parts = self.stored_parts()?;
                self.loaded().nogo_parts.get_or_init(|| parts)
            }
        };
        let database = self.clone();
        Ok(solver_with(Arc::clone(parts), Box::new(move |board| database.stored_board(board))))
    }

    /// Analyses a board, or a sum of boards, as [`BoardSolver::report`] does with a new solver.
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

    fn stored_board(&self, board: &Board) -> Result<Option<Value>, Error> {
        let board = position_of_board(board);
        let points = board.points();
        if points.count() > LARGEST_STORED || board.grid.bounding_box(points) != points {
            return Ok(None);
        }
        let board = board.cropped();
        let upright = if board.grid.height > board.grid.width { board.transposed() } else { board };
        let sql = "SELECT value FROM nogo_boards WHERE board = ?";
        let Some(name) = self.row(sql, [upright.to_string()], |row| row.get::<_, String>(0))?
        else {
            return Ok(None);
        };
        let value = with_own_budget(|| name.parse().ok()).filter(Value::is_finite);
        value.map(Some).ok_or_else(|| self.corrupt(format!("the value of {upright} is malformed")))
    }
}
