//! Guessing, held to the comparison of all positions with one another.

use onside_oracle::Dice;
use onside_oracle::graph::{LEFT, Plain, RIGHT};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Onside, Store};
use crate::budget::Budget;
use crate::loopy::{Graph, Piece, Region};

/// Cycles on which sidling from `on` goes down for ever.
const NEVER_SETTLING: [&str; 5] = [
    "a={|a}",
    "a={z|a}; z={|}",
    "a={a|s}; s={z|z}; z={|}",
    "a={z|b}; b={z|c}; c={s|a}; s={z|z}; z={|}",
    "a={z|b}; b={c|z}; c={z|d}; d={a,s|z}; s={z|z}; z={|}",
];

fn without_stopper_form() -> Vec<Plain> {
    let regions = onside_oracle::regions_with_no_stopper_form().map(str::parse::<Region>);
    regions.map(|region| Plain::region(6, region.unwrap().code())).collect()
}

/// Checks every position of a game and of its negative. Gives how many equal no stopper.
fn check(game: &Plain) -> usize {
    let mut store = Store::new(Budget::unlimited());
    let mut others = 0;
    for game in [game, &game.negative()] {
        let graph = Graph::from_fn(game.0.len(), |at, player| game.0[at][player as usize].clone());
        let piece = Piece::<Onside>::closed(graph);
        let found = piece.by_components(|part| store.simplify_by_guesses(part)).unwrap();
        let expected = piece.by_components(|part| store.simplify_whole(part)).unwrap();
        assert_eq!(found.len(), expected.len());
        for (at, (found, expected)) in found.into_iter().zip(expected).enumerate() {
            let is_stopper = store.is_stopper(expected);
            let is_right = store.is_stopper(found) == is_stopper
                && store.are_equal(found, expected).unwrap()
                && (!is_stopper || store.side(found) == store.side(expected));
            assert!(is_right, "p{at} in {}", game.equations());
            others += usize::from(!is_stopper);
        }
    }
    others
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn on_random_graphs(seed: u64, positions in 1..160_usize, tenths in 10..35_usize) {
        check(&Plain::random(&mut Dice::new(seed), positions, tenths));
    }

    #[test]
    fn on_many_copies_of_a_few_positions(seed: u64, positions in 2..12_usize, tenths in 12..25_usize) {
        let dice = &mut Dice::new(seed);
        check(&Plain::random(dice, positions, tenths).copied(dice, 20));
    }

    #[test]
    fn on_products_of_random_graphs(seed: u64, sizes in [2..12_usize, 2..12], tenths in 10..22_usize) {
        let dice = &mut Dice::new(seed);
        let [g, h] = sizes.map(|positions| Plain::random(dice, positions, tenths));
        check(&g.sum(&h));
    }

    #[test]
    fn on_products_of_rings(
        seed: u64,
        sizes in [2..10_usize, 2..10],
        exits in prop::collection::vec(0..9_usize, 1..4),
        odds in [0..150_usize, 0..150],
    ) {
        let dice = &mut Dice::new(seed);
        let [g, h] = [LEFT, RIGHT].map(|walker| Plain::ring(dice, sizes[walker], walker, &exits, odds));
        check(&g.sum(&h));
    }
}

#[test]
fn on_cycles_where_sidling_never_settles() {
    let (games, dice) = (NEVER_SETTLING.map(Plain::from_equations), &mut Dice::new(1));
    for g in &games {
        for h in &games {
            check(&g.copied(dice, 30));
            check(&g.sum(&h.negative()).copied(dice, 10));
        }
    }
}

#[test]
fn on_the_sides_with_no_stopper_form() {
    let (games, dice) = (without_stopper_form(), &mut Dice::new(2));
    assert_eq!(games.len(), 24);
    for game in &games {
        assert!(check(&game.copied(dice, 40)) >= 40);
        check(&game.sum(&Plain::ring(dice, 8, LEFT, &[0, 1], [50, 100])));
        check(&game.sum(dice.pick(&games)).copied(dice, 4));
    }
}
