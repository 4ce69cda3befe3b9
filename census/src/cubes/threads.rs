//! Sharing work among rayon's threads.
//!
//! The censuses are compiled once for each size of graph. They reach rayon only through a function
//! that is not generic, so that its machinery is not compiled again with each of them.

use std::sync::Mutex;

use rayon::prelude::*;

/// Runs `work` once for each thread, and gives the results. Each run is handed a function that takes
/// the next of the `tasks` that no run has taken yet.
pub(super) fn share<T: Send, R: Send>(
    tasks: Vec<T>,
    work: impl Fn(&dyn Fn() -> Option<T>) -> R + Sync,
) -> Vec<R> {
    const UNPOISONED: &str = "no thread panics while it holds the lock";
    let runs = rayon::current_num_threads().min(tasks.len());
    let (tasks, results) = (Mutex::new(tasks.into_iter()), Mutex::new(Vec::new()));
    run_in_parallel(runs, &|| {
        let result = work(&|| tasks.lock().expect(UNPOISONED).next());
        results.lock().expect(UNPOISONED).push(result);
    });
    results.into_inner().expect(UNPOISONED)
}

fn run_in_parallel(runs: usize, work: &(dyn Fn() + Sync)) {
    (0..runs).into_par_iter().with_max_len(1).for_each(|_| work());
}
