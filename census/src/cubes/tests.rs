use std::collections::{BTreeMap, BTreeSet};

use onside_core::unstable::{Budget, Graph, form_of, onsides_equal};
use onside_oracle::graph::{Plain, classify};
use rayon::prelude::*;

use super::census::{self, Count};
use super::censuses::confirm_equal;
use super::sides::Sides;
use super::sums::{Sums, Which};
use crate::Side;

/// By the names of both sides: the number of regions, and the fewest moves and least code of one.
type Tally = BTreeMap<(String, String), (u64, (u32, u128))>;

fn plain_enumeration(positions: usize) -> Tally {
    let mut met = Vec::new();
    let codes = 0..1_u128 << (2 * positions * positions);
    let onsides: Vec<usize> =
        codes.clone().map(|code| classify(&Plain::region(positions, code), &mut met)).collect();
    let value = |graph: Plain| graph.equations().parse::<crate::Value>().unwrap();
    let names: Vec<_> = met
        .iter()
        .map(|graph| {
            (
                value(graph.clone()).onside().to_string(),
                value(graph.negative()).offside().to_string(),
            )
        })
        .collect();
    let half = positions * positions;
    let mut tally = Tally::new();
    for code in codes {
        let negative = code >> half | (code & ((1 << half) - 1)) << half;
        let pair =
            (names[onsides[code as usize]].0.clone(), names[onsides[negative as usize]].1.clone());
        let entry = tally.entry(pair).or_insert((0, (u32::MAX, 0)));
        *entry = (entry.0 + 1, entry.1.min((code.count_ones(), code)));
    }
    tally
}

fn cube_census<const N: usize>() -> Tally {
    let row = |((onside, offside), Count { regions, example }): ((Side, Side), Count)| {
        (
            (onside.to_string(), offside.to_string()),
            (regions, (example.move_count(), example.code())),
        )
    };
    census::pairs::<N>(|_, _| ()).into_iter().map(row).collect()
}

#[test]
fn the_cube_census_equals_plain_enumeration_pair_by_pair() {
    assert_eq!(cube_census::<1>(), plain_enumeration(1));
    assert_eq!(cube_census::<2>(), plain_enumeration(2));
    assert_eq!(cube_census::<3>(), plain_enumeration(3));
}

#[test]
fn a_list_that_differs_from_the_census_fails_the_build() {
    let censuses = census::onsides_to_four();
    let mut listed = census::listing::onsides::<4>(|_, _| ());
    assert!(confirm_equal(&censuses, &listed).is_ok());
    assert!(confirm_equal(&censuses[..3], &listed).is_ok());

    let side = |name: &str| name.parse::<crate::Value>().unwrap().onside().clone();
    let example = listed.remove(&side("3")).unwrap();
    assert!(confirm_equal(&censuses, &listed).unwrap_err().to_string().ends_with("about 3"));
    listed.extend([(side("3"), example), (side("9"), example)]);
    assert!(confirm_equal(&censuses, &listed).unwrap_err().to_string().ends_with("about 9"));
}

/// The builder simplifies after each addition. This compares whole product graphs instead.
#[test]
fn triples_have_the_sides_of_their_product_graphs() {
    let sides = Sides::compute(&census::onsides_to_four()).unwrap();
    let parts = &sides.up_to(3)[1..];
    let sums = Sums::of(&parts.iter().map(|entry| entry.side.clone()).collect::<Vec<_>>()).unwrap();
    let distinct: BTreeSet<_> = sums.sums.iter().map(|sum| &sum.parts).collect();
    assert_eq!(distinct.len(), 51 * 52 / 2 + 51 * 52 * 53 / 6);
    sums.sums.par_iter().for_each(|sum| {
        let zero = Graph::from_fn(1, |_, _| None);
        let product =
            sum.parts.iter().fold(zero, |product, &part| product.sum(&parts[part].graph).unwrap());
        let [onside, offside] = Which::BOTH
            .map(|reading| form_of(&sums.totals[sum.total(reading)].side).graph().unwrap());
        for (g, h) in [(product.negative(), offside.negative()), (product, onside)] {
            assert_eq!(
                onsides_equal(&g, &h, &mut Budget::unlimited()),
                Ok(true),
                "{}",
                sums.text(sum)
            );
        }
    });
}
