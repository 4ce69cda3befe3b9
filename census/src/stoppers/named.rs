//! Naming millions of stoppers.

use onside_core::Region;
use onside_core::unstable::name_of_form;
use rayon::prelude::*;

use super::Stopper;
use crate::cycles::longest_cycle;
use crate::{Counter, OnProgress};

/// A stopper with its name.
pub struct Named {
    /// Its printed name.
    pub name: Box<str>,
    /// Its canonical form.
    pub example: Region,
    /// The most moves in a cycle of that form.
    pub longest_cycle: u32,
}

/// Names some stoppers, and sorts them by name.
pub fn named(stoppers: Vec<Stopper>, progress: OnProgress<'_>) -> Vec<Named> {
    let counter = Counter::new(stoppers.len(), progress);
    let named = stoppers.into_par_iter().map(|stopper| {
        let form = stopper.form();
        counter.count();
        Named {
            name: name_of_form(&form).into(),
            example: stopper.region(),
            longest_cycle: longest_cycle(&form),
        }
    });
    let mut named: Vec<Named> = named.collect();
    named.par_sort_unstable_by(|a, b| a.name.cmp(&b.name));
    named
}
