//! *Finite Sides* says that both sides of a sum of two finite stoppers equal finite stoppers.
//!
//! It is known to hold for two plumtrees, so one term always has a long cycle. Only onsides are worked
//! out: the offside of a sum has no stopper form just if the onside of its negative has none.

use onside_core::unstable::{Budget, Store};
use onside_core::{Limit, Player, Side};
use rayon::prelude::*;

use crate::stoppers::Stopper;
use crate::sums::Which;
use crate::{Counter, OnProgress};

/// Every sum with a plumtree of up to so many positions is worked out, with no appeal to [`may_fail`].
const WORKED_OUT_IN_FULL: usize = 5;

/// So many second terms share a store. Neighbours in a list have most of their positions in common.
const AT_ONCE: usize = 256;

/// The sums of two of the `stoppers` that have a side with no stopper form, sorted. Each is given as the
/// names of its terms, in order, and that side. A stopper with a long cycle must have its negative
/// among the `stoppers`.
pub fn sums_without_stopper_form(
    stoppers: &[Stopper],
    progress: OnProgress<'_>,
) -> Result<Vec<([String; 2], Which)>, Limit> {
    let (plumtrees, long): (Vec<Stopper>, Vec<Stopper>) =
        stoppers.iter().partition(|stopper| stopper.is_plumtree());
    let sides: Vec<Side> = long.iter().map(|stopper| stopper.side()).collect();
    // Each second term, with the first terms that it is to be added to.
    let mut tasks: Vec<(Stopper, Vec<&Side>)> =
        (0..long.len()).map(|b| (long[b], sides[..=b].iter().collect())).collect();
    tasks.par_extend(plumtrees.into_par_iter().filter_map(|b| {
        let is_wanted = |a| b.positions() <= WORKED_OUT_IN_FULL || may_fail(a, b);
        let firsts = long.iter().zip(&sides).filter(|&(&a, _)| is_wanted(a));
        let firsts: Vec<&Side> = firsts.map(|(_, side)| side).collect();
        (!firsts.is_empty()).then_some((b, firsts))
    }));

    let counter = Counter::new(tasks.iter().map(|(_, firsts)| firsts.len()).sum(), progress);
    let failures = |tasks: &[(Stopper, Vec<&Side>)]| {
        let (mut store, mut failures) = (Store::new(Budget::unlimited()), Vec::new());
        for (b, firsts) in tasks {
            let b = b.side();
            for &a in firsts {
                let terms = (store.adopt(a)?, store.adopt(&b)?);
                let onside = store.sum(terms.0, terms.1)?;
                if !store.is_stopper(onside) {
                    failures.push((names([a, &b]), Which::Onside));
                    failures.push((names([&a.negative(), &b.negative()]), Which::Offside));
                }
                counter.count();
            }
        }
        Ok(failures)
    };
    let found = tasks.par_chunks(AT_ONCE).map(failures).collect::<Result<Vec<_>, Limit>>()?;
    let mut rows = found.concat();
    rows.sort_unstable_by_key(|(terms, which)| (terms.clone(), which.as_str()));
    Ok(rows)
}

/// Whether alternating play in the sum can go round a long cycle. If not, both its sides equal
/// stoppers, as `docs/method.md` shows.
fn may_fail(stopper: Stopper, plumtree: Stopper) -> bool {
    let helps = |passer| plumtree.has_pass(passer) && stopper.alternates_beside_pass(passer);
    Player::BOTH.into_iter().any(helps)
}

fn names(terms: [&Side; 2]) -> [String; 2] {
    let mut names = terms.map(Side::to_string);
    names.sort_unstable();
    names
}
