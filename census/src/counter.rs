//! Counting the steps of a stage, on any thread.

use std::sync::atomic::{AtomicUsize, Ordering};

/// A stage reports about this many times at most, however many steps it has.
const REPORTS: usize = 1000;

pub(super) struct Counter<F> {
    done: AtomicUsize,
    total: usize,
    progress: F,
}

impl<F: Fn(usize, usize)> Counter<F> {
    /// `progress` is told the steps done and in all.
    pub fn new(total: usize, progress: F) -> Self {
        progress(0, total);
        Self { done: AtomicUsize::new(0), total, progress }
    }

    /// Notes that one more step is done.
    pub fn count(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done == self.total || done.is_multiple_of(self.total.div_ceil(REPORTS)) {
            (self.progress)(done, self.total);
        }
    }
}
