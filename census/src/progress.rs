//! Reporting how far a search has got.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A function that is told how many steps are done, and how many there are. Any thread may call it.
pub type OnProgress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// For a search whose progress nobody watches.
pub const QUIET: OnProgress<'static> = &|_, _| ();

/// A counter reports about this many times at most, however many steps it has.
const REPORTS: usize = 1000;

/// Counts the steps of a job, on any thread, and reports them.
pub struct Counter<'a> {
    done: AtomicUsize,
    total: usize,
    progress: OnProgress<'a>,
}

impl<'a> Counter<'a> {
    /// Starts a job of `total` steps.
    pub fn new(total: usize, progress: OnProgress<'a>) -> Self {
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

/// A job whose parts are measured in different ways reports its progress in this many steps.
const STEPS: usize = 1000;

/// The reporter for the part of a job that takes up `span` of its time. Call it with the share of that
/// part which is done.
pub(crate) fn part(progress: OnProgress<'_>, span: Range<f64>) -> impl Fn(f64) + Sync {
    move |done| {
        let share = span.start + done * (span.end - span.start);
        progress((share * STEPS as f64).round() as usize, STEPS);
    }
}

/// The height at `x` of a bell curve.
pub(crate) fn bell(x: usize, peak: f64, deviation: f64) -> f64 {
    (-((x as f64 - peak) / deviation).powi(2) / 2.0).exp()
}
