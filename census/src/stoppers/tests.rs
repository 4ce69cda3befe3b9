use std::collections::BTreeSet;

use onside_core::Player;
use onside_oracle::Dice;
use onside_oracle::graph::{Plain, classify};

use super::graph::SmallGraph;
use super::order::Order;
use super::{Stopper, closed_sets, list};
use crate::QUIET;

fn plain(graph: SmallGraph) -> Plain {
    Plain::region(graph.len, graph.region().code())
}

/// The closed sets of a size, the stoppers to it, and the new ones with a cycle on top.
fn figures(size: usize) -> [usize; 3] {
    let stoppers = list(size, QUIET);
    let on_a_cycle = |one: &&Stopper| one.positions() == size && one.0.roots().count() > 1;
    [closed_sets(size)[size].len(), stoppers.len(), stoppers.iter().filter(on_a_cycle).count()]
}

#[test]
fn the_figures_to_five_positions() {
    let expected = [[3, 3, 0], [10, 10, 0], [78, 52, 0], [945, 414, 0], [16_895, 5066, 8]];
    assert_eq!([1, 2, 3, 4, 5].map(figures), expected);
}

#[test]
#[ignore = "lists the closed sets of six positions"]
fn the_figures_at_six_positions() {
    assert_eq!(figures(6), [433_003, 93_496, 340]);
    let mut long = list(6, QUIET);
    long.retain(|one| !one.is_plumtree());
    assert_eq!(long.len(), 356);
    // The collection `conjectures` says so.
    assert!(
        !long.iter().any(|one| Player::BOTH.into_iter().any(|p| one.alternates_beside_pass(p)))
    );
}

#[test]
fn the_list_equals_plain_enumeration() {
    let mut met = Vec::new();
    let stoppers = (0..1 << 18).map(|code| Plain::region(3, code)).filter(Plain::is_stopper);
    stoppers.for_each(|graph| _ = classify(&graph, &mut met));
    let listed = list(3, QUIET);
    let places: BTreeSet<_> = listed.iter().map(|one| classify(&plain(one.0), &mut met)).collect();
    assert_eq!([listed.len(), places.len(), met.len()], [52; 3]);
}

#[test]
fn a_name_is_that_of_the_side_which_the_library_finds() {
    for stopper in list(5, QUIET) {
        let value = onside_core::Value::of_region(stopper.region()).unwrap();
        assert_eq!((stopper.name(), &stopper.side()), (value.to_string(), value.onside()));
    }
}

fn random_stopper(dice: &mut Dice, len: usize) -> SmallGraph {
    loop {
        let mut graph = SmallGraph { len, ..SmallGraph::default() };
        for _ in 0..2 * len {
            graph.options[Player::BOTH[dice.below(2)]][dice.below(len)] |= 1 << dice.below(len);
        }
        assert_eq!(graph.is_stopper(), plain(graph).is_stopper(), "{graph:?}");
        if graph.is_stopper() {
            return graph;
        }
    }
}

#[test]
fn the_order_is_the_plain_one_and_a_sure_one_holds_with_any_possible_moves() {
    let mut dice = Dice::new(22);
    for round in 0..400 {
        let whole = random_stopper(&mut dice, 2 + round % 7);
        let (mut fewer, mut more) = (whole, whole);
        for player in Player::BOTH {
            fewer.options[player][dice.below(whole.len)] &= dice.below(256) as u8;
            more.options[player][dice.below(whole.len)] |= 1 << dice.below(whole.len);
        }
        let (exact, sure) = (Order::of(&whole), Order::default().extended(&fewer, &more.options));
        for (g, h) in (0..whole.len).flat_map(|g| (0..whole.len).map(move |h| (g, h))) {
            let expected = plain(whole.started_at(g)).onside_at_least(&plain(whole.started_at(h)));
            assert_eq!(exact.at_least()[g] >> h & 1 == 1, expected, "{whole:?}");
            assert!(expected || sure.at_least()[g] >> h & 1 == 0, "{whole:?}");
        }
    }
}

/// The listing takes this for granted, so it is tried on canonical forms that are found another way.
#[test]
fn a_move_to_another_loopy_position_gains_for_the_mover_and_rules_out_a_pass() {
    let (stoppers, mut dice) = (list(5, QUIET), Dice::new(13));
    let long: Vec<Stopper> = stoppers.iter().copied().filter(|one| !one.is_plumtree()).collect();
    let mut moves = 0;
    for _ in 0..300 {
        let sum = dice.pick(&long).side().upsum(&dice.pick(&stoppers).side()).unwrap();
        let options = Player::BOTH.map(|player| sum.options(player).unwrap());
        let gains = [onside_core::Relation::Greater, onside_core::Relation::Less];
        for (own, gain) in options.iter().zip(gains) {
            for option in own.iter().filter(|option| !option.is_finite() && **option != sum) {
                assert_eq!(option.compare(&sum), Ok(gain), "{sum}");
                assert!(!options.concat().contains(&sum), "{sum}");
                moves += 1;
            }
        }
    }
    assert!(moves > 200, "only {moves} moves");
}

#[test]
fn the_negative_of_a_listed_stopper_is_listed_as_it_is() {
    let stoppers = list(5, QUIET);
    let negatives: BTreeSet<Stopper> = stoppers.iter().map(|one| one.negative()).collect();
    assert!(stoppers.iter().all(|one| one.negative().side() == one.side().negative()));
    assert_eq!(negatives, stoppers.into_iter().collect());
}

#[test]
fn a_pass_lets_play_alternate_on_a_long_cycle_just_when_the_plain_product_says_so() {
    let (mut dice, mut alternating) = (Dice::new(5), 0);
    for round in 0..3000 {
        let graph = random_stopper(&mut dice, 5 + round % 3);
        // A move is on a long cycle if a walk of some more moves leads back.
        let (whole, mut cycles) = (plain(graph), plain(graph));
        let leads = |from: usize, to: usize| {
            let step = |set: Vec<usize>, _| {
                let options = set.iter().flat_map(|&at| whole.0[at].concat());
                options.chain(set.clone()).collect::<BTreeSet<_>>().into_iter().collect()
            };
            (0..graph.len).fold(vec![from], step).contains(&to)
        };
        for (at, moves) in cycles.0.iter_mut().enumerate() {
            moves.iter_mut().for_each(|list| list.retain(|&to| to != at && leads(to, at)));
        }
        assert_eq!(Stopper(graph).is_plumtree(), cycles.0.iter().flatten().all(Vec::is_empty));
        for (passer, pass) in Player::BOTH.into_iter().zip(["a={a|}", "a={|a}"]) {
            let expected = !cycles.sum(&Plain::from_equations(pass)).is_stopper();
            assert_eq!(Stopper(graph).alternates_beside_pass(passer), expected, "{graph:?}");
            alternating += usize::from(expected);
        }
    }
    assert!((300..3000).contains(&alternating), "{alternating}");
}
