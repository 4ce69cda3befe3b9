//! Finding the values of many positions at once, when those of their options' parts are known.
//!
//! All the threads read one arena, and each finds canonical forms for itself. Only between batches does
//! the arena get the games and the sums that were new. That is done in the order of the positions, so not
//! even the ids depend on the threads.

use std::sync::Mutex;

use onside_core::unstable::{Arena, GameId, Options, Simplified, Simplifier};
use onside_core::{Limit, Player};
use rayon::prelude::*;

/// About how many positions go into a batch. In a larger one, more of them would find the same sum missing.
const BATCH: usize = 4096;
/// A batch is cut into so many tasks for each thread.
const TASKS_PER_THREAD: usize = 8;

pub(super) struct Valuer {
    pub arena: Arena,
    /// Those that no thread is using.
    simplifiers: Mutex<Vec<Simplifier>>,
}

/// A position's value, or what the arena needs to find it.
enum Found {
    Simplified(Simplified),
    /// The options that have values, and the parts of each of the others.
    Unsummed(Options, Vec<(Player, Vec<GameId>)>),
}

impl Valuer {
    pub fn new() -> Self {
        Self { arena: Arena::for_census(), simplifiers: Mutex::default() }
    }

    /// The values of the positions of some jobs, in order. `work` gives the options of the positions of
    /// one job, of which there are about `positions_per_job`.
    pub fn values<J: Sync, P: Send>(
        &mut self,
        jobs: &[J],
        positions_per_job: usize,
        work: impl Fn(&J, &mut Worker<'_, P>) -> Result<(), Limit> + Sync,
    ) -> Result<Vec<(P, GameId)>, Limit> {
        let mut values = Vec::new();
        for batch in jobs.chunks(BATCH.div_ceil(positions_per_job)) {
            let per_task = batch.len().div_ceil(TASKS_PER_THREAD * rayon::current_num_threads());
            let tasks = batch.par_chunks(per_task).map(|jobs| {
                self.with_worker(|worker| jobs.iter().try_for_each(|job| work(job, worker)))
            });
            for (position, found) in tasks.collect::<Result<Vec<_>, _>>()?.into_iter().flatten() {
                values.push((position, self.add(found)?));
            }
        }
        Ok(values)
    }

    fn with_worker<P>(
        &self,
        work: impl FnOnce(&mut Worker<'_, P>) -> Result<(), Limit>,
    ) -> Result<Vec<(P, Found)>, Limit> {
        let idle = || self.simplifiers.lock().expect("nothing that can panic holds the lock");
        let mut worker = Worker {
            arena: &self.arena,
            simplifier: idle().pop().unwrap_or_default(),
            options: Options::default(),
            unsummed: Vec::new(),
            found: Vec::new(),
        };
        work(&mut worker)?;
        idle().push(worker.simplifier);
        Ok(worker.found)
    }

    fn add(&mut self, found: Found) -> Result<GameId, Limit> {
        match found {
            Found::Simplified(Simplified::Known(game)) => Ok(game),
            Found::Simplified(Simplified::Number(x)) => self.arena.number(x),
            Found::Simplified(Simplified::Canonical(options)) => self.arena.intern(options),
            Found::Unsummed(mut options, unsummed) => {
                for (player, parts) in unsummed {
                    let add = |sum, part| self.arena.sum(sum, part);
                    options[player].push(parts.into_iter().try_fold(GameId::ZERO, add)?);
                }
                self.arena.game(options)
            }
        }
    }
}

/// Takes the options of one position after another, on one thread.
pub(super) struct Worker<'a, P> {
    arena: &'a Arena,
    simplifier: Simplifier,
    options: Options,
    unsummed: Vec<(Player, Vec<GameId>)>,
    found: Vec<(P, Found)>,
}

impl<P> Worker<'_, P> {
    /// Adds an option, which is the sum of some parts.
    #[inline]
    pub fn option(&mut self, player: Player, parts: impl Iterator<Item = GameId> + Clone) {
        match parts.clone().try_fold(GameId::ZERO, |sum, part| self.arena.known_sum(sum, part)) {
            Some(sum) => self.options[player].push(sum),
            None => self.unsummed.push((player, parts.collect())),
        }
    }

    /// Says that all the options of a position have been added.
    pub fn finish(&mut self, position: P) -> Result<(), Limit> {
        let found = if self.unsummed.is_empty() {
            Found::Simplified(self.simplifier.simplify(self.arena, &mut self.options)?)
        } else {
            Found::Unsummed(self.options.clone(), std::mem::take(&mut self.unsummed))
        };
        self.found.push((position, found));
        self.options.left.clear();
        self.options.right.clear();
        Ok(())
    }
}
