//! Counting the positions of each size, and choosing the classes to keep.

use std::collections::BTreeMap;
use std::hash::Hash;

use indexmap::IndexMap;
use indexmap::map::Entry;
use onside_core::{Dyadic, Limit, Relation};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Extent;
use super::board::Board;

/// The positions that are one up to turning, reflecting and exchanging the players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Class {
    /// The member that stands for them.
    pub board: Board,
    /// How many there are, up to translation.
    pub members: u8,
    /// Whether they are all one even if the players may not be exchanged.
    pub is_own_negative: bool,
}

impl Class {
    pub(super) fn new(board: Board, members: u8, is_own_negative: bool) -> Self {
        Self { board, members, is_own_negative }
    }

    /// Among classes of one size, the *smallest* has the least rectangle, and then the least board.
    fn rank(&self) -> (usize, Board) {
        (self.board.area(), self.board)
    }
}

/// What the census finds at one size. `V` stands for a value.
#[derive(PartialEq)]
pub struct Size<V> {
    /// The number of positions.
    pub positions: u64,
    /// The number of different values among them.
    pub distinct_values: u64,
    /// How many equal 0.
    pub zero: u64,
    /// How many are greater than 0.
    pub positive: u64,
    /// The highest temperature and the smallest position that has it, unless the game is loopy.
    pub hottest: Option<(Dyadic, Board)>,
    /// The classes that are kept, each with the value of its board.
    pub classes: Vec<(Class, V)>,
    /// Those that are the smallest in the ruleset with their value or its negative.
    pub smallest: Vec<(Class, V)>,
}

impl<V> Size<V> {
    /// The same, with something else to stand for each value.
    pub(super) fn map<W>(self, mut image: impl FnMut(V) -> W) -> Size<W> {
        let Self { positions, distinct_values, zero, positive, hottest, classes, smallest } = self;
        let [classes, smallest] = [classes, smallest]
            .map(|list| list.into_iter().map(|(class, value)| (class, image(value))).collect());
        Size { positions, distinct_values, zero, positive, hottest, classes, smallest }
    }
}

/// What a tally needs to know of a value.
pub(super) struct Facts<V> {
    pub negative: V,
    /// How it compares with 0.
    pub sign: Relation,
    pub temperature: Option<Dyadic>,
    /// Whether it is a nimber, a multiple of up, a tiny or a miny.
    pub is_of_note: bool,
}

/// Where the values of a ruleset are kept.
pub(super) trait Values<V> {
    fn facts(&mut self, value: V) -> Result<Facts<V>, Limit>;
}

/// The classes of one size whose boards have one value.
struct Count<V> {
    negative: V,
    are_all_kept: bool,
    members: u64,
    smallest: Class,
}

pub(super) struct Tally<V> {
    extent: Extent,
    /// The sizes that are finished, from 1.
    pub sizes: Vec<Size<V>>,
    counts: IndexMap<V, Count<V>, FxBuildHasher>,
    kept: Vec<(Class, V)>,
    /// The values of the classes that were kept at those sizes, and their negatives.
    values_kept: FxHashSet<V>,
    temperatures_kept: FxHashSet<Dyadic>,
}

impl<V: Copy + Eq + Hash> Tally<V> {
    pub fn new(extent: Extent) -> Self {
        let (sizes, counts, kept, values_kept, temperatures_kept) = Default::default();
        Self { extent, sizes, counts, kept, values_kept, temperatures_kept }
    }

    /// Counts a class of the current size, and gives the negative of its value.
    pub fn add(&mut self, class: Class, value: V, values: &mut impl Values<V>) -> Result<V, Limit> {
        let count = match self.counts.entry(value) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let Facts { negative, temperature, .. } = values.facts(value)?;
                let are_all_kept =
                    self.sizes.len() < self.extent.kept || temperature >= Some(self.extent.hot);
                entry.insert(Count { negative, are_all_kept, members: 0, smallest: class })
            }
        };
        count.members += u64::from(class.members);
        if class.rank() < count.smallest.rank() {
            count.smallest = class;
        }
        if count.are_all_kept {
            self.kept.push((class, value));
        }
        Ok(count.negative)
    }

    /// Sums up the current size, and goes on to the next.
    pub fn end_size(&mut self, values: &mut impl Values<V>) -> Result<(), Limit> {
        let (counts, mut classes) =
            (std::mem::take(&mut self.counts), std::mem::take(&mut self.kept));
        let (mut positions, mut distinct_values, mut zero, mut positive) = (0, 0, 0, 0);
        let (mut smallest, mut by_temperature) = (Vec::new(), BTreeMap::new());
        let mut smallest_first: Vec<(&V, &Count<V>)> = counts.iter().collect();
        smallest_first.sort_unstable_by_key(|(_, count)| count.smallest.rank());
        for (&value, count) in smallest_first {
            let Facts { negative, sign, temperature, is_of_note } = values.facts(value)?;
            positions += count.members;
            distinct_values += if counts.contains_key(&negative) { 1 } else { 2 };
            match sign {
                Relation::Equal => zero += count.members,
                // Half the members of such a class have the value, and half its negative.
                Relation::Greater | Relation::Less => positive += count.members / 2,
                Relation::Confused => {}
            }
            let is_new_temperature = temperature.is_some_and(|temperature| {
                by_temperature.entry(temperature).or_insert(count.smallest.board);
                self.temperatures_kept.insert(temperature)
            });
            if (count.are_all_kept || is_of_note || is_new_temperature)
                && self.values_kept.insert(value)
            {
                self.values_kept.insert(negative);
                smallest.push((count.smallest, value));
                classes.extend((!count.are_all_kept).then_some((count.smallest, value)));
            }
        }
        let hottest = by_temperature.pop_last();
        self.sizes.push(Size {
            positions,
            distinct_values,
            zero,
            positive,
            hottest,
            classes,
            smallest,
        });
        Ok(())
    }
}
