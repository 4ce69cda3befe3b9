//! The exact sides of all sums of two and of three stoppers from a list.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::error::BuildError;
use crate::{Key, Side, SideError};

/// One of a sum's two sides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Which {
    Onside,
    Offside,
}

impl Which {
    pub const BOTH: [Self; 2] = [Self::Onside, Self::Offside];

    pub fn as_str(self) -> &'static str {
        if self == Self::Onside { "onside" } else { "offside" }
    }
}

/// A side that some sum has.
pub(super) struct Total {
    pub side: Side,
    pub name: String,
    pub key2: Key,
}

pub(super) struct Sum {
    /// Places in the list, ascending.
    pub parts: Vec<usize>,
    /// Places in [`Sums::totals`], by [`Which`].
    totals: [usize; 2],
}

impl Sum {
    pub fn total(&self, which: Which) -> usize {
        self.totals[which as usize]
    }
}

pub(super) struct Sums {
    pub names: Vec<String>,
    pub totals: Vec<Total>,
    /// The pairs, then the triples.
    pub sums: Vec<Sum>,
}

impl Sums {
    /// The list must hold the negative of each of its members.
    pub fn of(list: &[Side]) -> Result<Self, BuildError> {
        let negative = |side: &Side| {
            let negative = side.negative();
            list.iter()
                .position(|other| *other == negative)
                .ok_or_else(|| BuildError::Check(format!("the part {side} has no negative")))
        };
        let negatives: Vec<usize> = list.iter().map(negative).collect::<Result<_, _>>()?;
        let mut onsides = Distinct::default();
        let singles: Vec<_> = (0..)
            .zip(list)
            .map(|(part, side)| (vec![part], onsides.insert_full(side.clone()).0))
            .collect();
        let pairs = extend(&mut onsides, &singles, list.len())?;
        let triples = extend(&mut onsides, &pairs, list.len())?;

        let by_parts: FxHashMap<&[usize], usize> =
            pairs.iter().chain(&triples).map(|(parts, onside)| (&parts[..], *onside)).collect();
        let mirrored: Vec<usize> = (0..onsides.len())
            .map(|place| onsides.insert_full(onsides[place].negative()).0)
            .collect();
        let sums = pairs.iter().chain(&triples).map(|(parts, onside)| {
            let mut opposite: Vec<usize> = parts.iter().map(|&part| negatives[part]).collect();
            opposite.sort_unstable();
            Sum { parts: parts.clone(), totals: [*onside, mirrored[by_parts[&opposite[..]]]] }
        });
        Ok(Self {
            names: list.iter().map(Side::to_string).collect(),
            sums: sums.collect(),
            totals: Vec::from_iter(onsides)
                .into_par_iter()
                .map(|side| Total { name: side.to_string(), key2: side.key2(), side })
                .collect(),
        })
    }

    /// The names of the first, the second and any third part.
    pub fn part_names(&self, sum: &Sum) -> (&str, &str, Option<&str>) {
        let name = |&part: &usize| &*self.names[part];
        (name(&sum.parts[0]), name(&sum.parts[1]), sum.parts.get(2).map(name))
    }

    pub fn text(&self, sum: &Sum) -> String {
        sum.parts.iter().map(|&part| &*self.names[part]).collect::<Vec<_>>().join(" + ")
    }
}

/// Adds one more part to each sum, in every way that keeps the parts ascending. The onside of a sum
/// depends only on the onsides of its terms.
fn extend(
    onsides: &mut Distinct,
    sums: &[(Vec<usize>, usize)],
    parts: usize,
) -> Result<Vec<(Vec<usize>, usize)>, SideError> {
    let longer = sums.iter().flat_map(|(before, onside)| {
        let last = before[before.len() - 1];
        (last..parts).map(move |part| ([&before[..], &[part]].concat(), (*onside, part)))
    });
    let (longer, terms): (Vec<_>, Vec<_>) = longer.unzip();
    Ok(longer.into_iter().zip(upsums(onsides, &terms)?).collect())
}

/// Sides in the order of meeting, each once.
pub(super) type Distinct = IndexSet<Side, FxBuildHasher>;

/// The place of the upsum of each pair of places. Sums that are new join the sides, in the order of
/// the pairs.
pub(super) fn upsums(
    sides: &mut Distinct,
    pairs: &[(usize, usize)],
) -> Result<Vec<usize>, SideError> {
    // Later pairs cost far more, so the threads take a few at a time.
    let totals: Vec<Side> = pairs
        .par_iter()
        .with_max_len(256)
        .map(|&(a, b)| sides[a].upsum(&sides[b]))
        .collect::<Result<_, _>>()?;
    Ok(totals.into_iter().map(|total| sides.insert_full(total).0).collect())
}
