//! Which sides are exactly sums of smaller ones, and which only seem to be by their keys.

use std::collections::{BTreeMap, btree_map};

use onside_census::sums::{Sum, Sums, Which};
use onside_core::unstable::{Budget, onsides_equal};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::sides::{Entry, Sides};
use super::{Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{Key, Limit};

pub(super) const SIDE_SUMS: Collection = Collection {
    name: "side_sums",
    definition: "For each side new at three or four positions, whether it is a sum of two or three smaller sides: side_sums, side_decompositions, false_sums.",
    completeness: "complete for sums of two and three; longer sums, and sides new at five positions, were not searched",
    checked: "Each build confirms every stored sum by exact comparison of the side with the whole product graph.",
    objects: "side_sums",
    source: Source::Computed(compute),
    ..Collection::USUAL
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let decompositions = Decompositions::compute(shared.sides()?)?;
    Ok(Box::new(move |writer| Ok(decompositions.write(writer)?)))
}

/// A sum, by its place among the sorted sums, and one of its sides.
type Found = (usize, Which);

/// The sums that have a side's key and are not equal to it.
struct FalseMatches {
    simplest: Found,
    /// The place of the last sum that was counted.
    latest: usize,
    sums: u32,
}

/// The sums of the sides below one size, matched with the sides that are new at that size.
struct Decomposer<'a> {
    /// Simplest first.
    sums: Sums,
    /// By side and number of parts, the simplest equal sum.
    exact: BTreeMap<(&'a str, u32), Found>,
    /// By side, number of parts and key.
    false_matches: BTreeMap<(&'a str, u32, &'static str), FalseMatches>,
}

struct Decompositions<'a>([Decomposer<'a>; 2]);

impl<'a> Decompositions<'a> {
    fn compute(sides: &'a Sides) -> Result<Self, BuildError> {
        Ok(Self([Decomposer::new(sides, 3)?, Decomposer::new(sides, 4)?]))
    }

    fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let (mut true_sums, mut false_sums) =
            (writer.table("side_decompositions"), writer.table("false_sums"));
        for Decomposer { sums, exact, false_matches } in &self.0 {
            for (&(side, parts), &(place, which)) in exact {
                let sum = &sums.sums[place];
                let (first, second, third) = sums.part_names(sum);
                let is_both = sum.total(Which::Onside) == sum.total(Which::Offside);
                let reading = if is_both { "both" } else { which.as_str() };
                let sum = sums.text(sum);
                true_sums.insert(row! { side, parts, first, second, third, reading, sum })?;
            }
            for (&(side, parts, key), matches) in false_matches {
                let (place, which) = matches.simplest;
                let sum = &sums.sums[place];
                false_sums.insert(row! {
                    side,
                    parts,
                    key,
                    matches: matches.sums,
                    sum: sums.text(sum),
                    reading: which.as_str(),
                    value: sums.totals[sum.total(which)].name,
                })?;
            }
        }
        Ok(())
    }
}

impl<'a> Decomposer<'a> {
    fn new(sides: &'a Sides, positions: usize) -> Result<Self, BuildError> {
        let (smaller, new) = sides.up_to(positions).split_at(sides.up_to(positions - 1).len());
        let parts: Vec<&Entry> =
            smaller.iter().filter(|entry| entry.graph.move_count() > 0).collect();
        let mut sums = Sums::of(&parts.iter().map(|entry| entry.side.clone()).collect::<Vec<_>>())?;
        sums.sums.sort_by_cached_key(|sum| {
            let entries = || sum.parts.iter().map(|&part| parts[part]);
            (
                entries().map(|entry| entry.positions).sum::<usize>(),
                entries().filter(|entry| !entry.side.is_finite()).count(),
            )
        });

        // The new sides that each total matches by key2, and whether by key3 too.
        let mut by_key2: FxHashMap<&Key, Vec<&Entry>> = FxHashMap::default();
        new.iter().for_each(|entry| by_key2.entry(&entry.key2).or_default().push(entry));
        let matches: Vec<Vec<(&Entry, bool)>> = (sums.totals.par_iter())
            .map(|total| {
                let Some(entries) = by_key2.get(&total.key2) else { return Vec::new() };
                let key3 = total.side.key3();
                entries.iter().map(|&entry| (entry, entry.key3 == key3)).collect()
            })
            .collect();

        let mut search = Self { sums, exact: BTreeMap::new(), false_matches: BTreeMap::new() };
        for place in 0..search.sums.sums.len() {
            for which in Which::BOTH {
                for &(entry, same_key3) in &matches[search.sums.sums[place].total(which)] {
                    search.record(entry, (place, which), same_key3, &parts)?;
                }
            }
        }
        Ok(search)
    }

    /// Takes note of a side of a sum that has the key2 of a new side.
    fn record(
        &mut self,
        entry: &'a Entry,
        found @ (place, which): Found,
        same_key3: bool,
        parts: &[&Entry],
    ) -> Result<(), BuildError> {
        let sum = &self.sums.sums[place];
        let (name, count) = (&*entry.name, sum.parts.len() as u32);
        if entry.side != self.sums.totals[sum.total(which)].side {
            let keys: &[&str] = if same_key3 { &["key2", "key3"] } else { &["key2"] };
            for &key in keys {
                let first = FalseMatches { simplest: found, latest: place, sums: 1 };
                let matches = self.false_matches.entry((name, count, key)).or_insert(first);
                // Both sides of one sum may match.
                if matches.latest != place {
                    (matches.latest, matches.sums) = (place, matches.sums + 1);
                }
            }
        } else if let btree_map::Entry::Vacant(simplest) = self.exact.entry((name, count)) {
            if !confirms(entry, sum, which, parts)? {
                let (which, sum) = (which.as_str(), self.sums.text(sum));
                return Err(BuildError::Check(format!("{name} is not the {which} of {sum}")));
            }
            simplest.insert(found);
        }
        Ok(())
    }
}

/// Compares a side with the whole product graph of a sum, which the search never builds.
fn confirms(entry: &Entry, sum: &Sum, which: Which, parts: &[&Entry]) -> Result<bool, Limit> {
    let first = parts[sum.parts[0]].graph.clone();
    let product =
        sum.parts[1..].iter().try_fold(first, |product, &part| product.sum(&parts[part].graph))?;
    match which {
        Which::Onside => onsides_equal(&product, &entry.graph, &mut Budget::unlimited()),
        Which::Offside => {
            onsides_equal(&product.negative(), &entry.graph.negative(), &mut Budget::unlimited())
        }
    }
}
