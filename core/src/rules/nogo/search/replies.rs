//! The table of winning replies, which finds a transposition among all of a position's moves at one look.
//!
//! Its key is the opponent's stones, and it lists sets of the mover's own stones with which the mover,
//! having just moved, is proved to win. A position is won if one more stone makes such a set.
//!
//! An entry has its whole key, and is one line of the processor's cache. It also counts the starts
//! and ends of the writes to it, so a reader knows when to distrust what it has read.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::trail::{Setting, Trail};
use crate::rules::nogo::part::{MAX_PART, Set};
use crate::rules::points::Points;
use crate::short::GameId;

/// The fewest entries, with which a table starts.
const FEWEST: usize = 64;

#[derive(Clone, Copy)]
struct Entry {
    setting: Setting,
    /// The latest first. The empty set is no set.
    wins: [Set; 5],
}

#[derive(Default)]
#[repr(align(64))]
struct Line {
    /// It is odd while a thread is writing.
    version: AtomicU64,
    context: AtomicU64,
    other: AtomicU64,
    wins: [AtomicU64; 5],
}

impl Line {
    /// The words as they are, which may be from two writes.
    #[inline(always)]
    fn glance(&self) -> Entry {
        let setting =
            Setting { context: self.context.load(Relaxed), other: self.other.load(Relaxed) };
        Entry { setting, wins: self.wins.each_ref().map(|wins| wins.load(Relaxed)) }
    }

    #[inline(always)]
    fn put(&self, entry: Entry) {
        self.context.store(entry.setting.context, Relaxed);
        self.other.store(entry.setting.other, Relaxed);
        self.wins.iter().zip(entry.wins).for_each(|(word, wins)| word.store(wins, Relaxed));
    }

    /// The entry, unless it is being written.
    #[inline(always)]
    fn read(&self) -> Option<Entry> {
        let version = self.version.load(Acquire);
        let entry = self.glance();
        fence(Acquire);
        (version.is_multiple_of(2) && self.version.load(Relaxed) == version).then_some(entry)
    }

    /// Changes the entry, unless it is being written.
    #[inline(always)]
    fn change(&self, changed: impl FnOnce(Entry) -> Entry) {
        let even = self.version.load(Relaxed) & !1;
        if self.version.compare_exchange(even, even + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.put(changed(self.glance()));
            self.version.store(even + 2, Release);
        }
    }
}

#[derive(Default)]
pub(super) struct Replies {
    lines: Vec<Line>,
}

impl Replies {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.lines)
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The next size on the way to `most_bytes`, if there is one. Each is four times the last.
    pub fn next_len(&self, most_bytes: usize) -> Option<usize> {
        let sizes =
            std::iter::successors(Some(most_bytes / size_of::<Line>()), |len| Some(len / 4));
        sizes.take_while(|&len| len >= FEWEST && len > self.len()).last()
    }

    /// Moves the entries to a table of another size. It is `false` if the system refuses the memory.
    pub fn resize(&mut self, len: usize) -> bool {
        let mut lines = Vec::new();
        if lines.try_reserve_exact(len).is_err() {
            return false;
        }
        lines.resize_with(len, Line::default);
        for line in std::mem::replace(&mut self.lines, lines) {
            let entry = line.glance();
            self.lines[self.place(entry.setting)].put(entry);
        }
        true
    }

    #[inline(always)]
    fn place(&self, setting: Setting) -> usize {
        let hash = (setting.other ^ setting.context.wrapping_mul(0x2545_f491_4f6c_dd1d))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.lines.len() as u128) >> 64) as usize
    }

    /// Asks the processor to fetch an entry that will soon be read.
    #[inline(always)]
    pub fn expect(&self, trail: Trail, beside: GameId) {
        let _place = self.place(trail.setting(beside));
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let line = self.lines.as_ptr().wrapping_add(_place);
            // SAFETY: a prefetch is a hint, which is sound at any address, and every x86-64 has it.
            #[allow(unsafe_code)]
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(line.cast())
            };
        }
    }

    /// A stone that is proved to win.
    #[inline(always)]
    pub fn winning_stone(&self, trail: Trail, beside: GameId) -> Option<Set> {
        let setting = trail.setting(beside);
        let entry = self.lines[self.place(setting)].read()?;
        let mut stones = Set::NONE;
        for wins in entry.wins {
            let difference = wins ^ trail.own;
            stones |= if difference & difference.wrapping_sub(1) == 0 { difference } else { 0 };
        }
        stones &= !(trail.own | trail.other);
        (entry.setting == setting && stones != 0).then_some(stones & stones.wrapping_neg())
    }

    /// Records that a stone wins.
    #[inline(always)]
    pub fn record(&self, trail: Trail, beside: GameId, stone: Set) {
        let setting = trail.setting(beside);
        self.lines[self.place(setting)].change(|old| {
            let [a, b, c, d, _] = if old.setting == setting { old.wins } else { [0; 5] };
            Entry { setting, wins: [trail.own | stone, a, b, c, d] }
        });
    }

    /// For each label, how many of the opponent's `replies` to a stone there are known to fail.
    ///
    /// This only orders moves, so it does not mind an entry that is being written.
    #[inline(always)]
    pub fn votes(
        &self,
        trail: Trail,
        beside: GameId,
        replies: impl Iterator<Item = Set> + Clone,
    ) -> [u8; MAX_PART] {
        let later = replies.map(|stone| trail.after(Set::NONE).after(stone));
        later.clone().for_each(|later| self.expect(later, beside));
        let mut votes = [0; MAX_PART];
        for setting in later.map(|later| later.setting(beside)) {
            let entry = self.lines[self.place(setting)].glance();
            if entry.setting == setting {
                let within_reach = entry.wins.into_iter().filter(|wins| trail.own & !wins == 0);
                let stones = within_reach.fold(Set::NONE, |all, wins| all | wins);
                (stones & !trail.own).members().for_each(|label| votes[label] += 1);
            }
        }
        votes
    }
}
