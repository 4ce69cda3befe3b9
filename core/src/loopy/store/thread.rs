//! The store that each thread keeps from one answer to the next.
//!
//! It changes the time of an answer, and never the result. An answer is first tried in the *warm*
//! store, on a small part of the budget. If that fails for any reason, the store is dropped, and the
//! answer is worked out in a *cold* one, just as if it were the thread's first.

use std::cell::Cell;

use super::Store;
use crate::budget::{Budget, DEFAULT_BUDGET};
use crate::limit::Limit;

/// A store that has grown past this is not kept.
const MOST_BYTES_KEPT: usize = 64 << 20;
/// The warm store gets one in this many of the steps, or of the usual ones if that is more.
const WARM_PART: u64 = 8;

thread_local!(static KEPT: Cell<Option<Box<Store>>> = const { Cell::new(None) });

impl Store {
    /// Works out one answer in the thread's store. `work` may be called twice.
    #[inline]
    pub(crate) fn answer<T, E>(mut work: impl FnMut(&mut Self) -> Result<T, E>) -> Result<T, E> {
        Budget::for_answer(|budget| {
            // The cell is empty during the work, so a panic leaves nothing half done in it.
            if let Some(mut store) = KEPT.try_with(Cell::take).ok().flatten() {
                let steps = budget.left().min(budget.left().max(DEFAULT_BUDGET) / WARM_PART);
                let mut part = Budget::new(steps);
                if let Ok(found) = store.spending(&mut part, &mut work) {
                    budget.spend(steps.saturating_sub(part.left()) as usize).ok();
                    store.keep_for_thread();
                    return Ok(found);
                }
            }
            let mut store = Box::new(Self::new(*budget));
            let result = store.spending(budget, work);
            store.keep_for_thread();
            result
        })
    }

    /// Works out one answer in a store of its own, so that it neither shows nor adds to earlier work.
    pub(crate) fn answer_afresh<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        Budget::for_answer(|budget| Self::new(*budget).spending(budget, work))
    }

    #[inline]
    pub(crate) fn spending<T>(
        &mut self,
        budget: &mut Budget,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.arena.budget = *budget;
        let result = work(self);
        *budget = self.arena.budget;
        result
    }

    /// Fails in a warm store. The graph that is found for a side with no stopper form depends on the
    /// order in which the store met its parts.
    pub(super) fn require_cold(&self) -> Result<(), Limit> {
        if self.is_warm { Err(Limit::Work(0)) } else { Ok(()) }
    }

    fn keep_for_thread(mut self: Box<Self>) {
        self.is_warm = true;
        if self.bytes() <= MOST_BYTES_KEPT {
            KEPT.try_with(|kept| kept.set(Some(self))).ok();
        }
    }
}
