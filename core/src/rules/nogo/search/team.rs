//! Running a search: on the caller's thread, which calls for others once the work has proved long.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::games::Notes;
use super::searcher::Searcher;
use super::thresholds::Thresholds;
use super::turn::{Piece, Turn};
use super::wins::Hope;
use super::worker::{Halt, Shared, Worker};
use crate::budget::Budget;
use crate::limit::Limit;
use crate::outcome::Player;
use crate::rules::nogo::progress::{Reporter, Work};
use crate::rules::nogo::shape::ShapedPart;
use crate::rules::nogo::values::Evaluator;
use crate::short::GameId;

/// The marks that each thread adds to [`Shared::busy`].
const MARKS_PER_THREAD: usize = 512;

/// A sum of pieces and a game, and who is to move in it.
#[derive(Clone)]
pub(in crate::rules::nogo) struct Position {
    pub pieces: Vec<ShapedPart>,
    pub beside: GameId,
    pub mover: Player,
}

/// One question to a [`Searcher`], with all that it needs for the answer.
pub(in crate::rules::nogo) struct Search<'a> {
    pub searcher: &'a mut Searcher,
    pub values: &'a mut Evaluator,
    pub budget: &'a mut Budget,
    pub reporter: &'a mut Reporter,
}

/// Ends a search when it is dropped, so that the other threads stop even if the caller's unwinds.
struct Ending<'a>(&'a AtomicBool);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Search<'_> {
    /// Whether the mover wins.
    pub fn wins(self, position: Position) -> Result<bool, Limit> {
        self.run(position, |worker, turn| worker.wins(turn, Hope::Win))
    }

    /// Whether the mover loses, where that is the likelier result.
    pub fn loses(self, position: Position) -> Result<bool, Limit> {
        self.run(position, |worker, turn| Ok(!worker.wins(turn, Hope::Loss)?))
    }

    /// Whether the mover wins, if that is known without a search.
    pub fn recall(self, position: Position) -> Result<Option<bool>, Limit> {
        self.run(position, |worker, turn| worker.recall(turn))
    }

    /// Keeps a result that took so many steps to find.
    pub fn record(self, position: Position, wins: bool, steps: u64) -> Result<(), Limit> {
        self.run(position, |worker, turn| worker.record(turn, wins, steps))
    }

    /// Does a job in rounds, between which the table of replies grows. Each round starts from the
    /// top, and finds its way back through the tables.
    pub(super) fn run<T>(
        mut self,
        Position { pieces, beside, mover }: Position,
        job: impl Fn(&mut Worker, &Turn) -> Result<T, Halt> + Sync,
    ) -> Result<T, Limit> {
        let start = OnceLock::new();
        let from_start = |worker: &mut Worker| {
            let turn = match start.get() {
                Some(turn) => turn,
                None => {
                    let pieces = pieces.iter().cloned().map(Piece::new);
                    let turn = match mover {
                        Player::Left => worker.turn(pieces, beside, None)?,
                        Player::Right => worker.reply(pieces, beside, None)?,
                    };
                    start.get_or_init(|| turn)
                }
            };
            job(worker, turn)
        };
        let mut thresholds = self.searcher.thresholds.starting_from(&pieces);
        loop {
            self.searcher.grow_if_due();
            if let Some(found) = self.round(&mut thresholds, &from_start)? {
                return Ok(found);
            }
        }
    }

    /// Every thread does the same job, and the tables spare each what another has done. The result
    /// is that of the caller's thread, or `None` if it is time for the table to grow.
    fn round<T>(
        &mut self,
        thresholds: &mut Thresholds,
        job: &(impl Fn(&mut Worker) -> Result<T, Halt> + Sync),
    ) -> Result<Option<T>, Limit> {
        let Self { searcher, values, budget, reporter } = self;
        let marks = if searcher.threads > 1 { searcher.threads * MARKS_PER_THREAD } else { 0 };
        searcher.busy.resize_with(marks, AtomicU64::default);
        // An unlimited budget would not call the thread's watcher.
        let most_steps = budget.left().min(u64::MAX - 1);
        let most_positions = searcher.positions_until_growth();
        let shared = &Shared {
            values: Mutex::new(values),
            verdicts: &searcher.verdicts,
            replies: &searcher.replies,
            origins: &searcher.origins,
            value_bytes: searcher.value_bytes,
            note_bytes: searcher.value_bytes / searcher.threads,
            seed: searcher.seed,
            thresholds: *thresholds,
            most_steps,
            steps: AtomicU64::new(0),
            positions: AtomicU64::new(0),
            busy: &searcher.busy,
            is_over: AtomicBool::new(false),
        };
        let work = &|notes: &mut Notes, on_pause: &mut dyn FnMut()| {
            let mut worker = Worker::new(shared, notes, on_pause);
            let result = job(&mut worker);
            worker.report().and(result)
        };
        let (mut told, mut watched) = (Work::default(), Budget::new(most_steps));
        let mut tell = || {
            let (steps, positions) = (shared.steps.load(Relaxed), shared.positions.load(Relaxed));
            reporter.add(Work { steps: steps - told.steps, positions: positions - told.positions });
            // This is only for the watcher. The threads themselves stop at the end of the budget.
            watched.spend((steps - told.steps) as usize).ok();
            told = Work { steps, positions };
            told
        };
        searcher.helpers_notes.resize_with(searcher.threads - 1, Notes::default);
        let mut idle = searcher.helpers_notes.iter_mut();
        let result = thread::scope(|scope| {
            let _ending = Ending(&shared.is_over);
            work(&mut searcher.notes, &mut || {
                let done = tell();
                if done.positions >= most_positions {
                    shared.is_over.store(true, Relaxed);
                } else if done.steps > thresholds.steps_alone {
                    for notes in &mut idle {
                        // If the system has no thread to give, the others do its share.
                        let help = move || drop(work(notes, &mut || ()));
                        thread::Builder::new().spawn_scoped(scope, help).ok();
                    }
                }
            })
        });
        let Work { steps, positions } = tell();
        searcher.positions += positions;
        thresholds.steps_alone = thresholds.steps_alone.saturating_sub(steps);
        budget.spend(steps.min(most_steps) as usize)?;
        match result {
            Ok(found) => Ok(Some(found)),
            Err(Halt::Limit(Limit::Work(_))) => Err(budget.exhaust()),
            Err(Halt::Limit(limit)) => Err(limit),
            Err(Halt::Settled { .. } | Halt::Over) => Ok(None),
        }
    }
}
