//! The values of the boards in one answer.

use std::cell::Cell;
use std::sync::Arc;

use super::nogo::{NogoSolver, NogoSum};
use super::position::{Each, RulesetPosition};
use crate::budget::{Budget, setting};
use crate::limit::Limit;
use crate::outcome::Player;
use crate::value::{Solver, Value};

/// What it costs to list an option or a part of a board, and to look that up.
const STEPS_PER_MOVE: usize = 30;

/// Makes the function that one solver asks for the values that are known already.
pub type KnownBoards = Arc<dyn Fn() -> KnownFunction + Send + Sync>;

thread_local! {
    static KNOWN: Cell<Option<KnownBoards>> = const { Cell::new(None) };
}

/// Has the boards of the texts that `work` reads on this thread start from known values.
pub fn with_known_boards<T>(known: KnownBoards, work: impl FnOnce() -> T) -> T {
    setting(&KNOWN, Some(known), work)
}

fn known_function() -> KnownFunction {
    let known = KNOWN.take();
    KNOWN.set(known.clone());
    known.map_or_else(|| Box::new(|_: &RulesetPosition| None) as KnownFunction, |make| make())
}

type KnownFunction = Box<dyn FnMut(&RulesetPosition) -> Option<Value>>;
type MovesFunction = fn(&RulesetPosition, Player) -> Each;
type PartsFunction = fn(&RulesetPosition) -> Each;

/// Solvers that are made when they are first needed. NoGo has its own, which knows more of its parts.
#[derive(Default)]
pub(crate) struct BoardValues {
    solver: Option<Solver<RulesetPosition, MovesFunction, PartsFunction, KnownFunction>>,
    nogo: Option<NogoSolver>,
}

impl BoardValues {
    pub fn value(&mut self, board: RulesetPosition, budget: &mut Budget) -> Result<Value, Limit> {
        if let Some(board) = board.as_nogo() {
            return self.nogo().value_within(&NogoSum::from(board), budget);
        }
        let solver = self.solver.get_or_insert_with(|| {
            Solver::new(RulesetPosition::each_option as MovesFunction)
                .with_parts(RulesetPosition::each_part as PartsFunction)
                .with_known(known_function())
                .with_negatives(RulesetPosition::standard_negative)
                .metered(STEPS_PER_MOVE)
        });
        solver.value_within(board, budget)
    }

    /// Whether a board's value has been found already.
    pub fn has(&self, board: &RulesetPosition) -> bool {
        self.solver.as_ref().is_some_and(|solver| solver.has_solved(board))
    }

    pub fn nogo(&mut self) -> &mut NogoSolver {
        self.nogo.get_or_insert_with(NogoSolver::for_parts_of_an_answer)
    }
}
