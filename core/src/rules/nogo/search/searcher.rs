//! What searches keep from one to the next, and how the memory is shared out.

use std::sync::atomic::AtomicU64;

use super::games::Notes;
use super::replies::Replies;
use super::thresholds::Thresholds;
use super::verdicts::Verdicts;

/// Values get an eighth of a small memory, and so do the notes on them. Beyond this much, they get only
/// a little of the rest, and never more than the most, which would go unused.
const AMPLE_VALUE_BYTES: usize = 32 << 20;
const MOST_VALUE_BYTES: usize = 256 << 20;

/// The table of replies grows once this many positions have been visited for each of its entries. A
/// larger table would save less time than it takes to clear.
const POSITIONS_PER_ENTRY: u64 = 32;

/// How to search, and what earlier searches in one arena have left.
pub(in crate::rules::nogo) struct Searcher {
    pub threads: usize,
    pub seed: u64,
    pub thresholds: Thresholds,
    /// Past this much memory, a search works out no more values.
    pub value_bytes: usize,
    reply_bytes: usize,
    pub(super) verdicts: Verdicts,
    pub(super) replies: Replies,
    /// The positions that have been visited since the tables were empty.
    pub(super) positions: u64,
    /// The number of the next origin.
    pub(super) origins: AtomicU64,
    /// The marks by which threads keep apart. Between searches they are all 0.
    pub(super) busy: Vec<AtomicU64>,
    /// The notes of the caller's thread, and those of the others.
    pub(super) notes: Notes,
    pub(super) helpers_notes: Vec<Notes>,
}

impl Searcher {
    pub fn new(most_bytes: usize) -> Self {
        let mut searcher = Self {
            threads: 1,
            seed: 0,
            thresholds: Thresholds::USUAL,
            value_bytes: 0,
            reply_bytes: 0,
            verdicts: Verdicts::new(0),
            replies: Replies::default(),
            positions: 0,
            origins: AtomicU64::new(1),
            busy: Vec::new(),
            notes: Notes::default(),
            helpers_notes: Vec::new(),
        };
        searcher.limit_to(most_bytes);
        searcher
    }

    /// Shares out the memory. Of what values and notes leave, the replies get twice as much as the verdicts.
    pub fn limit_to(&mut self, most_bytes: usize) {
        self.value_bytes =
            (most_bytes / 8).min(AMPLE_VALUE_BYTES + most_bytes / 64).min(MOST_VALUE_BYTES);
        // A hash table doubles, so values and notes may each take twice their share.
        let tables = most_bytes - 4 * self.value_bytes;
        self.verdicts.limit_to(tables / 3);
        self.reply_bytes = tables - tables / 3;
        if self.replies.bytes() > self.reply_bytes {
            self.replies = Replies::default();
        }
    }

    pub fn bytes(&self) -> usize {
        let helpers: usize = self.helpers_notes.iter().map(Notes::bytes).sum();
        self.verdicts.bytes() + self.replies.bytes() + self.notes.bytes() + helpers
    }

    pub fn forget(&mut self) {
        self.verdicts.forget();
        (self.replies, self.positions, self.origins) = (Replies::default(), 0, AtomicU64::new(1));
        (self.notes, self.helpers_notes) = (Notes::default(), Vec::new());
    }

    /// How many more positions may be visited before the table of replies should grow.
    pub(super) fn positions_until_growth(&self) -> u64 {
        match self.replies.next_len(self.reply_bytes) {
            Some(_) => {
                (POSITIONS_PER_ENTRY * self.replies.len() as u64).saturating_sub(self.positions)
            }
            None => u64::MAX,
        }
    }

    pub(super) fn grow_if_due(&mut self) {
        while self.positions_until_growth() == 0
            && let Some(len) = self.replies.next_len(self.reply_bytes)
        {
            if !self.replies.resize(len) {
                self.reply_bytes = self.replies.bytes();
            }
        }
    }
}
