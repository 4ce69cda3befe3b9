//! Telling the caller how far a long call has come.

use crate::outcome::Player;

/// A report is due after this many steps, which is a few times a second.
pub(super) const STEPS_PER_REPORT: u64 = 40_000_000;

/// How far a call of a [`NogoSolver`](crate::NogoSolver) has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NogoProgress {
    /// The steps of the budget that it has taken, on all its threads.
    pub steps: u64,
    /// The positions that its search for the winner has visited.
    pub positions: u64,
    /// The first moves, while it is trying them one after another.
    pub first_moves: Option<FirstMoves>,
}

/// One starter's moves. The search ends at one that wins, so those that are settled all lose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstMoves {
    /// Whose moves they are.
    pub starter: Player,
    /// How many are settled.
    pub settled: usize,
    /// How many there are.
    pub all: usize,
}

/// An amount of work.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub steps: u64,
    pub positions: u64,
}

/// The progress of the call under way, and who is told of it.
#[derive(Default)]
pub(super) struct Reporter {
    pub progress: NogoProgress,
    pub watcher: Option<Box<dyn FnMut(NogoProgress) + Send + Sync>>,
}

impl Reporter {
    pub fn add(&mut self, work: Work) {
        let reports = self.progress.steps / STEPS_PER_REPORT;
        self.progress.steps = self.progress.steps.saturating_add(work.steps);
        self.progress.positions += work.positions;
        if let Some(watcher) = &mut self.watcher
            && self.progress.steps / STEPS_PER_REPORT > reports
        {
            watcher(self.progress);
        }
    }
}
