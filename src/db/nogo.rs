//! NoGo, with the help of the stored boards and parts.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use onside_core::unstable::{Points, StoredParts, layout_of_board, solver_with};

use super::database::Database;
use super::error::Error;
use super::index::IndexPart;
use super::records::value_of_name;
use crate::{Board, NogoOptions, NogoReport, NogoSolver, Value};

/// No board in `nogo_boards` has more points.
const LARGEST_STORED: usize = 12;

impl IndexPart for StoredParts {
    const NAME: &'static str = "nogo_parts";
}

impl Database {
    /// A solver that starts with the values of the stored boards and parts.
    ///
    /// A stored value changes the time that an answer takes, and never the answer. So if a board's
    /// row cannot be read later on, the solver computes that board.
    ///
    /// # Errors
    ///
    /// If the stored parts cannot be loaded now.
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
        let (database, has_given_up) = (self.clone(), AtomicBool::new(false));
        let look_up = move |board: &Board| {
            if has_given_up.load(Ordering::Relaxed) {
                return None;
            }
            database.stored_board(board).unwrap_or_else(|error| {
                // Every further lookup in a locked file would wait five seconds for it.
                has_given_up.store(matches!(error, Error::Unreadable { .. }), Ordering::Relaxed);
                None
            })
        };
        Ok(solver_with(Arc::clone(parts), Box::new(look_up)))
    }

    /// Analyses a board, or a sum of boards, as [`NogoSolver::report`] does with a new solver.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if there are more than 14 empty points and a limit is passed, or
    /// [`Error::Corrupt`].
    ///
    /// # Example: find how far a board is from the sum of its regions
    ///
    /// ```
    /// use onside::{Database, NogoOptions};
    ///
    /// let report = Database::empty().nogo(&[".bb..".parse()?], NogoOptions::default())?;
    /// assert!(!report.adds);
    /// assert_eq!(report.error.unwrap().to_string(), "{1*|*}");
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn nogo(&self, boards: &[Board], options: NogoOptions) -> Result<NogoReport, Error> {
        Ok(self.nogo_solver()?.with_budget(options.budget).report(boards, options.lift)?)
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
        let board = layout_of_board(board);
        let points = board.points();
        if points.count() > LARGEST_STORED || board.grid.bounding_box(points) != points {
            return Ok(None);
        }
        let board = board.cropped();
        let upright = if board.grid.height > board.grid.width { board.transposed() } else { board };
        let sql = "SELECT value FROM nogo_boards WHERE board = ?";
        let name: Option<String> = self.row(sql, &[&upright.to_string()], |row| row.get(0))?;
        Ok(name.as_deref().and_then(value_of_name).filter(Value::is_finite))
    }
}
