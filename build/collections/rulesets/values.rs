//! The values of all the rulesets, each once and with its id.

use onside_census::rulesets::{Measures, Place};
use rustc_hash::FxHashMap;

use super::{DOMINEERING_18, LARGE_RULESETS, RULESETS, Solved};
use crate::build::file::writer::{Writer, row};

/// The id of each value of one census.
pub(super) struct Ids(Vec<u32>);

impl Ids {
    pub fn of(&self, value: Place) -> u32 {
        self.0[value.index()]
    }
}

/// The rows of `ruleset_values` from the first id on: each value, and the id of its negative.
pub(super) struct Values(Vec<(Measures, u32)>);

impl Values {
    /// A collection's new values all come after those of the one before, so every build has the same ids.
    pub fn number(solved: &[Solved]) -> (Self, Vec<Ids>) {
        let mut ids: Vec<Ids> =
            solved.iter().map(|one| Ids(vec![0; one.census.values.len()])).collect();
        let (mut by_name, mut rows) = (FxHashMap::default(), Vec::new());
        for collection in [RULESETS, LARGE_RULESETS, DOMINEERING_18] {
            for (Solved { entry, census, .. }, ids) in solved.iter().zip(&mut ids) {
                let sizes = (1..).zip(&census.sizes);
                let own = sizes.filter(|&(size, _)| entry.collection(size) == collection.name);
                for &(_, value) in own.flat_map(|(_, size)| &size.smallest) {
                    let pair = [value, census.negatives[value.index()]].map(Place::index);
                    for place in pair {
                        let next = by_name.len() as u32 + 1;
                        ids.0[place] = *by_name.entry(&census.values[place].name).or_insert(next);
                    }
                    for [place, negative] in [pair, [pair[1], pair[0]]] {
                        if ids.0[place] as usize > rows.len() {
                            rows.push((census.values[place].clone(), ids.0[negative]));
                        }
                    }
                }
            }
        }
        (Self(rows), ids)
    }

    pub fn write(self, writer: &Writer) -> rusqlite::Result<()> {
        let mut table = writer.table("ruleset_values");
        for (id, (measures, negative_id)) in (1_u32..).zip(self.0) {
            let Measures { name, outcome, stops, mean, temperature, short } = measures;
            let short = short.as_ref();
            let weight = short.and_then(|short| short.atomic_weight.as_ref());
            table.insert(row! {
                id,
                name,
                negative_id,
                outcome: outcome.map(|outcome| outcome.as_str()),
                birthday: short.map(|short| short.birthday),
                left_stop: stops.map(|stops| stops.left),
                right_stop: stops.map(|stops| stops.right),
                mean,
                temperature,
                atomic_weight: weight.and_then(|weight| weight.number),
                atomic_weight_name: weight.map(|weight| &weight.name),
                kind: short.and_then(|short| short.kind).map(|kind| kind.as_str()),
            })?;
        }
        Ok(())
    }
}
