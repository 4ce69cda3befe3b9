//! The table of what searches have proved: that Left, moving first, wins or loses some pieces plus a game.
//!
//! An entry spells out its pieces in full, so it is never taken for another position's. It is read and
//! written only under the lock of its shard, so it is never seen half written. A shard grows as it is
//! used, and once it is full it keeps the half of its entries that took the most work.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::short::{GameId, table_bytes};

/// Enough that threads seldom meet, and that tidying one shard holds nobody up for long.
const SHARDS: usize = 256;

/// The most verdicts that are kept on the same pieces.
const MOST_VERDICTS: usize = 32;

/// Whether Left wins some pieces beside a game. A win is also one beside any greater game, and a loss
/// beside any lesser one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Verdict {
    pub beside: GameId,
    pub wins: bool,
}

impl Verdict {
    fn to_word(self) -> u64 {
        (self.beside.index() as u64) << 1 | u64::from(self.wins)
    }

    fn from_word(word: u64) -> Self {
        Self { beside: GameId::from_index((word >> 1) as usize), wins: word & 1 == 1 }
    }
}

/// The work that an entry saves, as the number of bits in its count of steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worth(u8);

impl Worth {
    /// That of an entry which a later one has replaced.
    const NOTHING: Self = Self(0);
    const MOST: Self = Self(u64::BITS as u8);

    fn of(steps: u64) -> Self {
        Self(steps.max(1).ilog2() as u8 + 1)
    }
}

/// The first word of an entry. The words of its key come next, and then one for each verdict.
#[derive(Clone, Copy)]
struct Header {
    hash: u32,
    key_words: u16,
    verdicts: u8,
    worth: Worth,
}

impl Header {
    fn to_word(self) -> u64 {
        u64::from(self.hash) << 32
            | u64::from(self.key_words) << 16
            | u64::from(self.verdicts) << 8
            | u64::from(self.worth.0)
    }

    fn from_word(word: u64) -> Self {
        Self {
            hash: (word >> 32) as u32,
            key_words: (word >> 16) as u16,
            verdicts: (word >> 8) as u8,
            worth: Worth(word as u8),
        }
    }

    /// The length of the whole entry.
    fn words(self) -> usize {
        1 + usize::from(self.key_words) + usize::from(self.verdicts)
    }
}

#[derive(Default)]
struct Shard {
    /// The entries, one after another, the oldest first.
    words: Vec<u64>,
    /// Where the latest entry with each hash starts.
    starts: FxHashMap<u32, u32>,
}

impl Shard {
    fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<u64>() + table_bytes(&self.starts)
    }

    /// The start of the entry with just this key, and its verdicts.
    fn find(&self, hash: u32, key: &[u64]) -> Option<(usize, &[u64])> {
        let start = *self.starts.get(&hash)? as usize;
        let header = Header::from_word(self.words[start]);
        let entry = &self.words[start + 1..start + header.words()];
        let (stored, verdicts) = entry.split_at(header.key_words.into());
        (stored == key).then_some((start, verdicts))
    }

    /// Gives an entry new verdicts: in its place if they are as many, and otherwise at the end.
    fn write(&mut self, mut header: Header, key: &[u64], verdicts: &[Verdict], most_bytes: usize) {
        let verdicts = verdicts.iter().map(|verdict| verdict.to_word());
        if let Some((start, _)) = self.find(header.hash, key) {
            let old = Header::from_word(self.words[start]);
            header.worth = header.worth.max(old.worth);
            if old.verdicts == header.verdicts {
                self.words[start] = header.to_word();
                let places = &mut self.words[start + 1 + key.len()..];
                return places.iter_mut().zip(verdicts).for_each(|(place, word)| *place = word);
            }
            self.words[start] = Header { worth: Worth::NOTHING, ..old }.to_word();
        }
        if !self.grow(header.words(), most_bytes) {
            self.keep_the_worthier_half();
            if !self.grow(header.words(), most_bytes) {
                return;
            }
        }
        self.starts.insert(header.hash, self.words.len() as u32);
        self.words.push(header.to_word());
        self.words.extend(key);
        self.words.extend(verdicts);
    }

    /// Makes room for one more entry of so many words, if that keeps the shard within `most_bytes`.
    fn grow(&mut self, words: usize, most_bytes: usize) -> bool {
        if self.starts.len() == self.starts.capacity() {
            if self.bytes() + table_bytes(&self.starts) > most_bytes {
                return false;
            }
            self.starts.reserve(1);
        }
        let needed = self.words.len() + words;
        if needed > self.words.capacity() {
            let room = most_bytes.saturating_sub(table_bytes(&self.starts)) / size_of::<u64>();
            let capacity = (needed + needed / 4 + 64).min(room).min(u32::MAX as usize);
            if capacity < needed {
                return false;
            }
            self.words.reserve_exact(capacity - self.words.len());
        }
        true
    }

    fn headers(&self) -> impl Iterator<Item = Header> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let header = Header::from_word(*self.words.get(start)?);
            start += header.words();
            Some(header)
        })
    }

    /// Frees half of the words. Of entries that are worth the same, the oldest go first.
    fn keep_the_worthier_half(&mut self) {
        let mut to_free = [0; Worth::MOST.0 as usize + 1];
        self.headers().for_each(|header| to_free[usize::from(header.worth.0)] += header.words());
        let mut wanted = (self.words.len() / 2).max(to_free[usize::from(Worth::NOTHING.0)]);
        for words in &mut to_free {
            *words = wanted.min(*words);
            wanted -= *words;
        }
        self.starts.clear();
        let (mut start, mut kept) = (0, 0);
        while let Some(header) = self.words.get(start).copied().map(Header::from_word) {
            let to_free = &mut to_free[usize::from(header.worth.0)];
            if *to_free > 0 {
                *to_free = to_free.saturating_sub(header.words());
            } else {
                self.words.copy_within(start..start + header.words(), kept);
                self.starts.insert(header.hash, kept as u32);
                kept += header.words();
            }
            start += header.words();
        }
        self.words.truncate(kept);
    }
}

/// Verdicts by key, for any number of threads at once.
pub(super) struct Verdicts {
    shards: Box<[Mutex<Shard>]>,
    bytes: AtomicUsize,
    most_bytes: usize,
}

impl Verdicts {
    pub fn new(most_bytes: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Mutex::default()).collect();
        Self { shards, bytes: AtomicUsize::new(0), most_bytes }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub fn forget(&mut self) {
        if self.bytes() > 0 {
            *self = Self::new(self.most_bytes);
        }
    }

    /// Sets the size. A table that is made smaller starts afresh.
    pub fn limit_to(&mut self, most_bytes: usize) {
        if most_bytes < self.most_bytes {
            self.forget();
        }
        self.most_bytes = most_bytes;
    }

    fn shard(&self, key: &[u64]) -> (MutexGuard<'_, Shard>, u32) {
        let hash = FxBuildHasher.hash_one(key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let shard = &self.shards[(hash >> 56) as usize % SHARDS];
        // Nothing that can unwind is called under this lock.
        (shard.lock().unwrap_or_else(PoisonError::into_inner), (hash >> 24) as u32)
    }

    /// Copies out the verdicts on a key, the oldest first.
    pub fn read(&self, key: &[u64], verdicts: &mut Vec<Verdict>) {
        verdicts.clear();
        let (shard, hash) = self.shard(key);
        if let Some((_, words)) = shard.find(hash, key) {
            verdicts.extend(words.iter().copied().map(Verdict::from_word));
        }
    }

    /// Replaces the verdicts on a key, the last of which took so many steps to find.
    pub fn write(&self, key: &[u64], verdicts: &[Verdict], steps: u64) {
        // An entry that takes much of a shard would only push out many others.
        let fits = |_: &u16| size_of_val(key) <= self.most_bytes / SHARDS / 2;
        let Some(key_words) = u16::try_from(key.len()).ok().filter(fits) else { return };
        let verdicts = &verdicts[verdicts.len().saturating_sub(MOST_VERDICTS)..];
        let (mut shard, hash) = self.shard(key);
        let before = shard.bytes();
        let header =
            Header { hash, key_words, verdicts: verdicts.len() as u8, worth: Worth::of(steps) };
        shard.write(header, key, verdicts, self.most_bytes / SHARDS);
        if shard.bytes() > before {
            self.bytes.fetch_add(shard.bytes() - before, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIN: Verdict = Verdict { beside: GameId::ZERO, wins: true };

    #[test]
    fn keys_with_one_hash_are_told_apart() {
        let mut shard = Shard::default();
        let header = Header { hash: 7, key_words: 2, verdicts: 1, worth: Worth::of(1) };
        shard.write(header, &[1, 2], &[WIN], 1000);
        assert!(shard.find(7, &[1, 2]).is_some());
        assert!([&[1, 3][..], &[1], &[1, 2, 1]].iter().all(|key| shard.find(7, key).is_none()));
    }

    #[test]
    fn a_full_table_keeps_what_took_the_most_work_and_what_is_new() {
        const BYTES: usize = 1 << 20;
        let (table, mut read) = (Verdicts::new(BYTES), Vec::new());
        let verdicts =
            |key: u64| vec![Verdict { wins: key.is_multiple_of(3), ..WIN }; 1 + key as usize % 4];
        for key in 0..200_000 {
            table.write(&[key; 3], &[WIN], 1);
            table.write(&[key; 3], &verdicts(key), if key % 100 == 0 { 1000 } else { 1 });
            table.read(&[key; 3], &mut read);
            assert_eq!(read, verdicts(key));
        }
        assert!((BYTES / 2..=BYTES).contains(&table.bytes()));
        for key in 0..200_000 {
            table.read(&[key; 3], &mut read);
            assert!(read == verdicts(key) || read.is_empty() && key % 100 != 0, "{key}");
        }
    }
}
