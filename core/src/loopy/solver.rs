//! Values of a game that is given by its rules.

use std::fmt;
use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::piece::{Piece, Target};
use super::store::Store;
use super::value::Value;
use super::value_id::ValueId;
use crate::limit::{Budget, Limit};
use crate::outcome::Player;

/// The most memory that the positions and moves of one game may take.
const MAX_BYTES: usize = 1 << 30;
/// What we keep for each position, beside the position itself.
const BYTES_PER_POSITION: usize = 160;

/// Finds the values of positions of one game, and keeps what it has learnt.
///
/// ```
/// use onside_core::{Player, Solver, Value};
///
/// // From a heap, Left takes one or two counters and Right takes two or three.
/// let mut solver = Solver::new(|&heap: &u32, player| {
///     let takes = if player == Player::Left { [1, 2] } else { [2, 3] };
///     takes.into_iter().filter_map(move |take| heap.checked_sub(take))
/// });
/// assert_eq!(solver.value(1)?, Value::number(1)?);
/// solver.value(1000)?;
/// assert_eq!(solver.positions(), 1001);
/// # Ok::<(), onside_core::Limit>(())
/// ```
pub struct Solver<P, F> {
    moves: F,
    positions: Positions<P>,
    /// Of each position, in the order of meeting.
    value_ids: Vec<ValueId>,
    store: Store,
}

impl<P, F, I> Solver<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P, Player) -> I,
    I: IntoIterator<Item = P>,
{
    /// `moves` gives a player's options at a position. It is asked once for each.
    pub fn new(moves: F) -> Self {
        Self {
            moves,
            positions: Positions::default(),
            value_ids: Vec::new(),
            store: Store::default(),
        }
    }

    /// The value of a position. Only positions that are new to this solver are worked out.
    ///
    /// # Errors
    ///
    /// [`Limit::Memory`] if the positions take more than 1 GiB, as those of an endless game do, and
    /// [`Limit::Positions`] if more than 4,096 all lead to one another. The budget of work grows
    /// with the number of new positions. After an error, earlier results are still known.
    pub fn value(&mut self, start: P) -> Result<Value, Limit> {
        self.store.arena.budget = Budget::default();
        // An earlier call may have failed, or its move function panicked, part way.
        self.positions.truncate(self.value_ids.len());
        let start = self.positions.place(start)?;
        let piece = self.positions.explore(&self.value_ids, &mut self.moves)?;
        self.store.arena.budget.extend(piece.len());
        self.value_ids.extend(ValueId::of_positions(&mut self.store, &piece)?);
        Value::of_id(&mut self.store, self.value_ids[start])
    }

    /// The number of positions whose values are known.
    pub fn positions(&self) -> usize {
        self.value_ids.len()
    }
}

impl<P, F> fmt::Debug for Solver<P, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("positions", &self.value_ids.len()).finish_non_exhaustive()
    }
}

/// A user's positions, numbered in the order of meeting, within the limit on memory.
pub(crate) struct Positions<P> {
    pub met: IndexSet<P, FxBuildHasher>,
    bytes: usize,
}

impl<P> Default for Positions<P> {
    fn default() -> Self {
        Self { met: IndexSet::default(), bytes: 0 }
    }
}

impl<P: Clone + Eq + Hash> Positions<P> {
    pub fn place(&mut self, position: P) -> Result<usize, Limit> {
        let (place, is_new) = self.met.insert_full(position);
        if is_new {
            self.bytes += size(&self.met[place]);
        }
        if self.bytes > MAX_BYTES { Err(Limit::Memory(MAX_BYTES)) } else { Ok(place) }
    }

    fn truncate(&mut self, count: usize) {
        self.bytes -= self.met.drain(count..).map(|position| size(&position)).sum::<usize>();
    }

    /// Meets all that the newest positions lead to. The oldest are `known`, and become exits.
    pub fn explore<T: Copy, I: IntoIterator<Item = P>>(
        &mut self,
        known: &[T],
        mut moves: impl FnMut(&P, Player) -> I,
    ) -> Result<Piece<T>, Limit> {
        let (mut piece, mut move_bytes) = (Piece::with_capacity(1), 0);
        while known.len() + piece.len() < self.met.len() {
            let from = known.len() + piece.len();
            for player in Player::BOTH {
                for option in moves(&self.met[from], player) {
                    let to = self.place(option)?;
                    let (target, bytes) = match known.get(to) {
                        Some(&known) => (Target::Exit(known), size_of::<T>()),
                        None => (Target::Inner(to - known.len()), size_of::<usize>()),
                    };
                    piece.push(target);
                    move_bytes += bytes;
                    if self.bytes + move_bytes > MAX_BYTES {
                        return Err(Limit::Memory(MAX_BYTES));
                    }
                }
                piece.end_list();
            }
        }
        Ok(piece)
    }
}

/// About how much memory a position takes. What it holds on the heap shows in the bytes that it hashes.
fn size<P: Hash>(position: &P) -> usize {
    struct Count(usize);
    impl Hasher for Count {
        fn write(&mut self, bytes: &[u8]) {
            self.0 += bytes.len();
        }
        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }
    let mut hashed = Count(0);
    position.hash(&mut hashed);
    let on_heap = if std::mem::needs_drop::<P>() { hashed.0 } else { 0 };
    BYTES_PER_POSITION + size_of::<P>() + on_heap
}
