//! The rows of the tables of rulesets. They are made and sorted on all cores, so that the writer only appends.

use onside_census::rulesets::{Board, Class, Place, Ruleset, Size};
use rayon::prelude::*;

use super::catalogue::Entry;
use super::values::{Ids, Values};
use super::{LARGE_RULESETS, Solved};
use crate::build::file::batches::Batches;
use crate::build::file::writer::{Writer, row};
use crate::db::rulesets::packed::PackedBoard;

/// A ruleset has the ids of so many sizes.
const IDS_PER_RULESET: usize = 20;

/// A class, with its boards in the form `B` of its table.
struct ClassRow<B> {
    position: B,
    exchanged: Option<B>,
    value_id: u32,
    size: u8,
    images: u8,
}

struct SmallestRow {
    value_id: u32,
    ruleset: &'static str,
    size: u8,
    position: String,
}

/// The rows of one ruleset.
struct RulesetRows {
    entry: Entry,
    largest_size: usize,
    /// Without their classes.
    sizes: Vec<Size<Place>>,
    classes: Vec<ClassRow<String>>,
    /// For each size in `large_rulesets`.
    large_classes: Vec<Vec<ClassRow<PackedBoard>>>,
}

pub(super) struct Rows {
    values: Values,
    smallest: Vec<SmallestRow>,
    rulesets: Vec<RulesetRows>,
}

impl Rows {
    pub fn of(solved: Vec<Solved>) -> Self {
        let (values, ids) = Values::number(&solved);
        let mut smallest: Vec<_> = solved
            .par_iter()
            .zip(&ids)
            .flat_map_iter(|(one, ids)| smallest_rows(one, ids))
            .collect();
        smallest.par_sort_unstable_by_key(|row| (row.value_id, row.ruleset));
        let rulesets = solved.into_iter().zip(&ids).map(|(one, ids)| RulesetRows::of(one, ids));
        Self { values, smallest, rulesets: rulesets.collect() }
    }

    pub fn write(self, writer: &Writer) -> rusqlite::Result<()> {
        self.values.write(writer)?;
        let mut table = writer.table("ruleset_smallest");
        for SmallestRow { value_id, ruleset, size, position } in self.smallest {
            table.insert(row! { value_id, ruleset, size, position })?;
        }
        let first_ids = (0..).step_by(IDS_PER_RULESET);
        self.rulesets
            .into_iter()
            .zip(first_ids)
            .try_for_each(|(rows, first_id)| rows.write(first_id, writer))
    }
}

fn smallest_rows(Solved { entry, census, .. }: &Solved, ids: &Ids) -> Vec<SmallestRow> {
    let (ruleset, mut rows) = (entry.ruleset, Vec::new());
    for (size, Size { smallest, .. }) in (1..).zip(&census.sizes) {
        let row = |value, board| SmallestRow {
            value_id: ids.of(value),
            ruleset: ruleset.name(),
            size,
            position: ruleset.rows(board),
        };
        for &(Class { board, .. }, value) in smallest {
            let negative = census.negatives[value.index()];
            rows.push(row(value, board));
            rows.extend((negative != value).then(|| row(negative, ruleset.exchanged(board))));
        }
    }
    rows
}

impl RulesetRows {
    fn of(Solved { entry, kept, census }: Solved, ids: &Ids) -> Self {
        let (ruleset, mut sizes) = (entry.ruleset, census.sizes);
        let (mut classes, mut large_classes) = (Vec::new(), Vec::new());
        for (size, found) in (1..).zip(&mut sizes) {
            let found = std::mem::take(&mut found.classes);
            if entry.collection(size) == LARGE_RULESETS.name {
                let mut rows = class_rows(ruleset, size, &found, ids, |rows| {
                    PackedBoard::of(rows).expect("there is room for any board of these sizes")
                });
                rows.par_sort_unstable_by(|a, b| a.position.cmp(&b.position));
                large_classes.push(rows);
            } else {
                classes.extend(class_rows(ruleset, size, &found, ids, |rows| {
                    String::from_utf8_lossy(rows).into_owned()
                }));
            }
        }
        classes.par_sort_unstable_by(|a, b| a.position.cmp(&b.position));
        Self { entry, largest_size: kept, sizes, classes, large_classes }
    }

    fn write(self, first_id: u32, writer: &Writer) -> rusqlite::Result<()> {
        let Entry { title, rules, position, .. } = self.entry;
        let (ruleset, largest_size) = (self.entry.ruleset.name(), self.largest_size as u32);
        writer
            .table("rulesets")
            .insert(row! { name: ruleset, title, rules, position, largest_size })?;

        let mut table = writer.table("ruleset_sizes");
        for (size, found) in (1..).zip(&self.sizes).filter(|(_, found)| found.positions > 0) {
            table.insert(row! {
                id: first_id + size,
                ruleset,
                size,
                collection: self.entry.collection(size as usize),
                positions: found.positions.cast_signed(),
                distinct_values: found.distinct_values.cast_signed(),
                zero: found.zero.cast_signed(),
                positive: found.positive.cast_signed(),
                highest_temperature: found.hottest.map(|(temperature, _)| temperature.to_f64()),
                hottest: found.hottest.map(|(_, board)| self.entry.ruleset.rows(board)),
            })?;
        }

        let mut table = writer.table("ruleset_classes");
        for ClassRow { position, exchanged, value_id, size, images } in self.classes {
            table.insert(row! { ruleset, position, exchanged, size, value_id, images })?;
        }
        Batches::write(&writer.connection, "large_ruleset_classes", |table| {
            for ClassRow { position, exchanged, value_id, size, images } in
                self.large_classes.into_iter().flatten()
            {
                table.insert(row! {
                    size_id: first_id + u32::from(size),
                    position: position.blob(),
                    exchanged: exchanged.as_ref().map(PackedBoard::blob),
                    value_id,
                    images,
                })?;
            }
            Ok(())
        })
    }
}

/// The rows of the classes of one size. `form` gives a board's cell from its text.
fn class_rows<B: Send>(
    ruleset: Ruleset,
    size: usize,
    classes: &[(Class, Place)],
    ids: &Ids,
    form: impl Fn(&[u8]) -> B + Sync,
) -> Vec<ClassRow<B>> {
    let row = |text: &mut Vec<u8>, &(class, value): &(Class, Place)| {
        let mut cell = |board: Board| {
            ruleset.write(board, text);
            form(text)
        };
        ClassRow {
            position: cell(class.board),
            exchanged: (!class.is_own_negative).then(|| cell(ruleset.exchanged(class.board))),
            value_id: ids.of(value),
            size: size as u8,
            images: if class.is_own_negative { class.members } else { class.members / 2 },
        }
    };
    classes.par_iter().map_init(Vec::new, row).collect()
}
