//! The progress of a long search.

use std::sync::{Arc, Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};

/// A line on the terminal that appears only once a search has gone on for a while.
#[derive(Clone, Default)]
pub(super) struct Progress(Arc<Mutex<Option<ProgressBar>>>);

impl Progress {
    pub fn show(&self, millions: u64, budget: u64) {
        let mut bar = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let bar = bar.get_or_insert_with(|| {
            let style =
                "{spinner} searching for {elapsed}: {human_pos} of {human_len} million steps";
            let style = ProgressStyle::with_template(style).expect("the template is sound");
            ProgressBar::new(budget).with_style(style)
        });
        bar.set_position(millions);
    }

    pub fn clear(&self) {
        if let Some(bar) = self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            bar.finish_and_clear();
        }
    }
}
