use std::collections::BTreeMap;

use onside_core::Side;
use onside_oracle::graph::{Plain, classify};

use super::{Count, pairs};
use crate::QUIET;

/// By the names of both sides: the number of regions, and the fewest moves and least code of one.
type Tally = BTreeMap<(String, String), (u64, (u32, u128))>;

fn plain_enumeration(positions: usize) -> Tally {
    let mut met = Vec::new();
    let codes = 0..1_u128 << (2 * positions * positions);
    let onsides: Vec<usize> =
        codes.clone().map(|code| classify(&Plain::region(positions, code), &mut met)).collect();
    let value = |graph: Plain| graph.equations().parse::<onside_core::Value>().unwrap();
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

fn cube_census(positions: usize) -> Tally {
    let row = |((onside, offside), Count { regions, example }): ((Side, Side), Count)| {
        (
            (onside.to_string(), offside.to_string()),
            (regions, (example.move_count(), example.code())),
        )
    };
    pairs(positions, QUIET).into_iter().map(row).collect()
}

#[test]
fn the_cube_census_equals_plain_enumeration_pair_by_pair() {
    assert_eq!(cube_census(1), plain_enumeration(1));
    assert_eq!(cube_census(2), plain_enumeration(2));
    assert_eq!(cube_census(3), plain_enumeration(3));
}
