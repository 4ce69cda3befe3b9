//! The exact sides of all sums of two and of three stoppers from a list.

use indexmap::IndexSet;
use onside_core::{Key, Side, SideError};
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Error;

/// One of a sum's two sides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Which {
    /// The side that gives endless play to Left.
    Onside,
    /// The side that gives endless play to Right.
    Offside,
}

impl Which {
    /// The onside, and then the offside.
    pub const BOTH: [Self; 2] = [Self::Onside, Self::Offside];

    /// `onside` or `offside`.
    pub fn as_str(self) -> &'static str {
        if self == Self::Onside { "onside" } else { "offside" }
    }
}

/// A side that some sum has.
pub struct Total {
    /// The side.
    pub side: Side,
    /// Its name.
    pub name: String,
    /// Its outcomes beside the values of day two.
    pub key2: Key,
}

/// A sum of two or three members of a list.
pub struct Sum {
    /// Places in the list, ascending.
    pub parts: Vec<usize>,
    /// Places in [`Sums::totals`], by [`Which`].
    totals: [usize; 2],
}

impl Sum {
    /// The place of one of its sides in [`Sums::totals`].
    pub fn total(&self, which: Which) -> usize {
        self.totals[which as usize]
    }
}

/// All sums of two and of three members of a list.
pub struct Sums {
    /// The name of each member.
    pub names: Vec<String>,
    /// The members and the sides of the sums, each once.
    pub totals: Vec<Total>,
    /// The pairs, then the triples.
    pub sums: Vec<Sum>,
}

impl Sums {
    /// Works out the sums of a list, which must hold the negative of each of its members.
    pub fn of(list: &[Side]) -> Result<Self, Error> {
        let negative = |side: &Side| {
            let negative = side.negative();
            list.iter()
                .position(|other| *other == negative)
                .ok_or_else(|| Error::Contradiction(format!("the part {side} has no negative")))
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

    /// The sum as it is written, such as `on + *`.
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
pub type Distinct = IndexSet<Side, FxBuildHasher>;

/// The place of the upsum of each pair of places. Sums that are new join the sides, in the order of
/// the pairs.
pub fn upsums(sides: &mut Distinct, pairs: &[(usize, usize)]) -> Result<Vec<usize>, SideError> {
    // Later pairs cost far more, so the threads take a few at a time.
    let totals: Vec<Side> = pairs
        .par_iter()
        .with_max_len(256)
        .map(|&(a, b)| sides[a].upsum(&sides[b]))
        .collect::<Result<_, _>>()?;
    Ok(totals.into_iter().map(|total| sides.insert_full(total).0).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use onside_core::Side;
    use onside_core::unstable::{Budget, Graph, form_of, onsides_equal};
    use rayon::prelude::*;

    use super::{Sums, Which};
    use crate::{QUIET, stoppers};

    /// The search simplifies after each addition. This compares whole product graphs instead.
    #[test]
    fn triples_have_the_sides_of_their_product_graphs() {
        let graph = |side: &Side| form_of(side).graph().unwrap();
        let mut parts: Vec<Side> = stoppers::list(3, QUIET).iter().map(|one| one.side()).collect();
        parts.retain(|side| side.to_string() != "0");
        let (sums, graphs) = (Sums::of(&parts).unwrap(), Vec::from_iter(parts.iter().map(graph)));
        let distinct: BTreeSet<_> = sums.sums.iter().map(|sum| &sum.parts).collect();
        assert_eq!(distinct.len(), 51 * 52 / 2 + 51 * 52 * 53 / 6);
        sums.sums.par_iter().for_each(|sum| {
            let zero = Graph::from_fn(1, |_, _| None);
            let product =
                sum.parts.iter().fold(zero, |product, &part| product.sum(&graphs[part]).unwrap());
            let [onside, offside] =
                Which::BOTH.map(|which| graph(&sums.totals[sum.total(which)].side));
            for (g, h) in [(product.negative(), offside.negative()), (product, onside)] {
                let is_equal = onsides_equal(&g, &h, &mut Budget::unlimited());
                assert_eq!(is_equal, Ok(true), "{}", sums.text(sum));
            }
        });
    }
}
