//! The key method: naming sides by matching keys against a vocabulary, and against its sums.

use std::collections::{BTreeMap, BTreeSet};

use onside_census::day_three::DAY_TWO_SIDES;
use onside_census::sums::{Sums, Which};
use onside_core::unstable::value_of_stopper;

use super::sides::Sides;
use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{Key, Side, Value};

pub(super) const VOCABULARY: Collection = Collection {
    name: "vocabulary",
    definition: "The key method's candidate names, and what it calls each side: vocabulary, side_key_names, vocabulary_misses.",
    completeness: "complete; a name given by key need not be an equality",
    checked: "Each build checks that a candidate that is a side has that side's keys.",
    objects: "vocabulary",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    ..Collection::USUAL
};

pub(super) const KEY_SUMS: Collection = Collection {
    name: "key_sums",
    definition: "The key method's sums of two and three parts, and the new keys credited to them: key_parts, key_sums, key_credits, sample_coverage.",
    completeness: "complete; a credit need not be an equality",
    checked: "Each build checks that every key is credited to its simplest sum.",
    objects: "key_sums",
    built: Built::UnlessSmall,
    source: Source::Family,
    ..Collection::USUAL
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let method = KeyMethod::compute(shared.sides()?)?;
    Ok(Box::new(move |writer| Ok(method.write(writer)?)))
}

const STOPPERS: [&str; 6] = ["on", "off", "over", "under", "upon", "-upon"];

struct Candidate {
    stopper: Option<&'static str>,
    addend: String,
    side: Side,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Finite,
    Stopper,
    Missed,
}

struct KeyMethod {
    vocabulary: Vec<Candidate>,
    kinds: Vec<Kind>,
    /// Simplest first.
    sums: Sums,
    /// The number of four-position sides with each new key.
    new_keys: BTreeMap<Key, u32>,
}

impl KeyMethod {
    fn compute(sides: &Sides) -> Result<Self, BuildError> {
        let values: Vec<Side> = DAY_TWO_SIDES.clone();
        let stoppers =
            STOPPERS.map(|name| name.parse::<Value>().expect("these names are built in"));
        let mut vocabulary: Vec<Candidate> = values
            .iter()
            .map(|side| Candidate { stopper: None, addend: side.to_string(), side: side.clone() })
            .collect();
        for value in &values {
            for (name, stopper) in STOPPERS.into_iter().zip(&stoppers) {
                let side = stopper.checked_add(&value_of_stopper(value.clone()))?.onside().clone();
                vocabulary.push(Candidate { stopper: Some(name), addend: value.to_string(), side });
            }
        }

        let mut known: BTreeSet<Key> =
            vocabulary.iter().map(|candidate| candidate.side.key2()).collect();
        let missed: Vec<_> =
            sides.up_to(3).iter().filter(|entry| !known.contains(&entry.key2)).collect();
        known.extend(missed.iter().map(|entry| entry.key2.clone()));
        let mut new_keys = BTreeMap::new();
        for entry in sides.up_to(4).iter().filter(|entry| !known.contains(&entry.key2)) {
            *new_keys.entry(entry.key2.clone()).or_default() += 1;
        }

        let (parts, kinds): (Vec<Side>, Vec<Kind>) =
            (values.into_iter().map(|side| (side, Kind::Finite)))
                .chain(stoppers.iter().map(|stopper| (stopper.onside().clone(), Kind::Stopper)))
                .chain(missed.iter().map(|entry| (entry.side.clone(), Kind::Missed)))
                .unzip();
        let mut sums = Sums::of(&parts)?;
        sums.sums.sort_by_cached_key(|sum| {
            (sum.parts.len(), sum.parts.iter().rev().map(|&part| kinds[part]).collect::<Vec<_>>())
        });
        Ok(Self { vocabulary, kinds, sums, new_keys })
    }

    fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let mut vocabulary = writer.table("vocabulary");
        for (id, candidate) in (1..).zip(&self.vocabulary) {
            vocabulary.insert(row! {
                id,
                name: candidate.name(),
                stopper: candidate.stopper,
                addend: candidate.addend,
                value: candidate.side.to_string(),
                key2: candidate.side.key2().to_string(),
                key3: candidate.side.key3().to_string(),
            })?;
        }

        let Sums { names, totals, sums } = &self.sums;
        let mut parts = writer.table("key_parts");
        for ((id, name), kind) in (1..).zip(names).zip(&self.kinds) {
            parts.insert(row! { id, name, kind: kind.as_str() })?;
        }
        let mut table = writer.table("key_sums");
        for (id, sum) in (1..).zip(sums) {
            let (first, second, third) = self.sums.part_names(sum);
            let [onside, offside] = Which::BOTH.map(|which| &totals[sum.total(which)]);
            table.insert(row! {
                id,
                parts: sum.parts.len() as u32,
                first,
                second,
                third,
                onside: onside.name,
                offside: offside.name,
                onside_key2: onside.key2.to_string(),
                offside_key2: offside.key2.to_string(),
                sum: self.sums.text(sum),
            })?;
        }

        let mut credits = writer.table("key_credits");
        for (key, sides) in &self.new_keys {
            let mut readings = sums
                .iter()
                .flat_map(|sum| Which::BOTH.map(|which| (sum, which, &totals[sum.total(which)])));
            match readings.find(|(_, _, total)| total.key2 == *key) {
                Some((sum, which, total)) => credits.insert(row! {
                    key2: key.to_string(),
                    sides,
                    parts: sum.parts.len() as u32,
                    sum: self.sums.text(sum),
                    reading: which.as_str(),
                    value: total.name,
                })?,
                None => credits.insert(row! { key2: key.to_string(), sides })?,
            }
        }
        Ok(())
    }
}

impl Candidate {
    /// The candidate, written as a sum.
    fn name(&self) -> String {
        match (self.stopper, self.addend.strip_prefix('-')) {
            (None, _) => self.addend.clone(),
            (Some(stopper), _) if self.addend == "0" => stopper.to_owned(),
            (Some(stopper), Some(size)) if !size.contains('*') => format!("{stopper} - {size}"),
            (Some(stopper), _) => format!("{stopper} + {}", self.addend),
        }
    }
}

impl Kind {
    fn as_str(self) -> &'static str {
        match self {
            Self::Finite => "finite",
            Self::Stopper => "stopper",
            Self::Missed => "missed",
        }
    }
}
