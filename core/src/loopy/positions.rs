//! A user's positions, numbered in the order of meeting, within the limit on memory.

use std::hash::{Hash, Hasher};

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use crate::limit::Limit;

/// The most memory that the positions and moves of one game may take.
const MAX_BYTES: usize = 1 << 30;
/// What we keep for each position, beside the position itself.
const BYTES_PER_POSITION: usize = 160;

/// The positions, each with a `T`.
pub(crate) struct Positions<P, T> {
    pub met: IndexMap<P, T, FxBuildHasher>,
    bytes: usize,
}

impl<P, T> Default for Positions<P, T> {
    fn default() -> Self {
        Self { met: IndexMap::default(), bytes: 0 }
    }
}

impl<P: Eq + Hash, T> Positions<P, T> {
    pub fn get(&self, place: usize) -> &P {
        self.met.get_index(place).expect("a place that was given out").0
    }

    /// The number of a position, which gets `tag` if it is new.
    pub fn place(&mut self, position: P, tag: T) -> usize {
        let entry = self.met.entry(position);
        let place = entry.index();
        if let Entry::Vacant(new) = entry {
            self.bytes += size(new.key());
            new.insert(tag);
        }
        place
    }

    /// Fails if the positions and so many moves pass the limit.
    pub fn check_room(&self, moves: usize) -> Result<(), Limit> {
        let fits = self.bytes + moves * size_of::<usize>() <= MAX_BYTES;
        if fits { Ok(()) } else { Err(Limit::Memory(MAX_BYTES)) }
    }

    pub fn truncate(&mut self, count: usize) {
        self.bytes -= self.met.drain(count..).map(|(position, _)| size(&position)).sum::<usize>();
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
