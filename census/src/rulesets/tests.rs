use std::collections::{HashMap, HashSet};

use onside_core::{Relation, Value};
use onside_oracle::rulesets::boards;

use super::shape::Joined;
use super::{Census, Class, Extent, Ruleset, census, listing};
use crate::QUIET;

/// Each ruleset, with a size that plain rules reach quickly.
const RULESETS: [(Ruleset, usize); 5] = [
    (Ruleset::Domineering, 9),
    (Ruleset::Clobber, 6),
    (Ruleset::Amazons, 5),
    (Ruleset::ToadsAndFrogs, 7),
    (Ruleset::BackslidingToadsAndFrogs, 6),
];

fn whole(ruleset: Ruleset, size: usize) -> Census {
    census(ruleset, Extent { kept: size, counted: size, hot: 0.into() }, QUIET).unwrap()
}

#[test]
fn each_size_agrees_with_plain_rules_on_every_position() {
    for (ruleset, largest) in RULESETS {
        let (census, name) = (whole(ruleset, largest), ruleset.name());
        let mut solver =
            onside_core::Solver::new(|board: &String, player| boards::moves(name, board, player));
        let mut met = HashSet::new();
        for (size, found) in (1..).zip(&census.sizes) {
            let with_value = |board: String| (board.clone(), solver.value(board).unwrap());
            let plain: HashMap<String, Value> =
                boards::positions(name, size).into_iter().map(with_value).collect();
            let count = |sign| {
                plain.values().filter(|it| it.compare(&Value::default()) == Ok(sign)).count()
            };
            let distinct: HashSet<Value> = plain.values().cloned().collect();
            assert_eq!(
                [found.positions, found.distinct_values, found.zero, found.positive]
                    .map(|n| n as usize),
                [plain.len(), distinct.len(), count(Relation::Equal), count(Relation::Greater)],
                "{name} {size}"
            );

            let mut members = HashMap::new();
            for &(Class { board, members: count, .. }, value) in &found.classes {
                for (board, value) in
                    [(board, value), (ruleset.exchanged(board), census.negatives[value.index()])]
                {
                    let expected = &plain[&ruleset.rows(board)];
                    assert_eq!(census.values[value.index()].name, expected.to_string());
                    *members.entry(expected).or_insert(0) += usize::from(count);
                }
            }
            for (value, twice) in members {
                assert_eq!(
                    twice,
                    2 * plain.values().filter(|&it| it == value).count(),
                    "{name} {value}"
                );
            }

            let smallest =
                found.smallest.iter().map(|(class, _)| &plain[&ruleset.rows(class.board)]);
            let new: HashSet<Value> =
                distinct.into_iter().filter(|value| met.insert(value.clone())).collect();
            assert_eq!(
                smallest.flat_map(|value| [value.clone(), -value]).collect::<HashSet<_>>(),
                new
            );

            let temperature = |value: &Value| value.short().unwrap().temperature().unwrap();
            if let Some((highest, board)) = found.hottest {
                assert_eq!(plain.values().map(temperature).max(), Some(highest));
                assert_eq!(temperature(&plain[&ruleset.rows(board)]), highest);
            }
        }
    }
}

#[test]
fn the_portions_of_a_size_have_each_shape_once() {
    let portions: Vec<_> = listing::portions(13, Joined::BySides).collect();
    let shapes = portions.concat();
    // The free polyominoes, A000105 of the OEIS.
    assert_eq!(
        (portions.len(), shapes.len(), HashSet::<&_>::from_iter(&shapes).len()),
        (4, 238_591, 238_591)
    );
}

#[test]
fn nothing_depends_on_the_number_of_threads() {
    for (ruleset, size) in RULESETS {
        let [one, many] = [1, 7].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| whole(ruleset, size + 2))
        });
        assert!(one.values == many.values && one.sizes == many.sizes, "{ruleset:?}");
    }
}
