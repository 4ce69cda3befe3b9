//! The progress of a long search.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use onside::{FirstMoves, NogoProgress};

use crate::cli::MILLION;

struct Line {
    bar: ProgressBar,
    /// When it was last changed, and the positions that had then been visited.
    changed: Instant,
    positions: u64,
}

/// A line on the terminal that appears only once a search has gone on for a while.
#[derive(Clone)]
pub(super) struct Progress {
    /// In millions of steps.
    budget: u64,
    line: Arc<Mutex<Option<Line>>>,
}

impl Progress {
    pub fn new(budget: u64) -> Self {
        Self { budget, line: Arc::default() }
    }

    pub fn show(&self, progress: NogoProgress) {
        let mut line = self.line.lock().unwrap_or_else(PoisonError::into_inner);
        let line = line.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {wide_msg}");
            let bar = ProgressBar::no_length().with_style(style.expect("the template is sound"));
            Line { bar, changed: Instant::now(), positions: progress.positions }
        });
        let visited = progress.positions.saturating_sub(line.positions);
        let per_second = visited as f64 / line.changed.elapsed().as_secs_f64();
        (line.changed, line.positions) = (Instant::now(), progress.positions);
        line.bar.set_message(message(progress, (visited > 0).then_some(per_second), self.budget));
        line.bar.tick();
    }

    pub fn clear(&self) {
        if let Some(line) = self.line.lock().unwrap_or_else(PoisonError::into_inner).take() {
            line.bar.finish_and_clear();
        }
    }
}

fn message(progress: NogoProgress, positions_per_second: Option<f64>, budget: u64) -> String {
    let moves = progress.first_moves.map(|FirstMoves { starter, settled, all, .. }| {
        format!("{starter}: {settled}/{all} first moves settled, ")
    });
    let speed = positions_per_second.map(|speed| format!("{:.1}M positions/s, ", speed / 1e6));
    let spent = (progress.steps / MILLION * 100).checked_div(budget).unwrap_or(0);
    format!("{}{}{spent}% of budget", moves.unwrap_or_default(), speed.unwrap_or_default())
}
