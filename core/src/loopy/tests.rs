use onside_oracle::Dice;
use onside_oracle::graph::Plain;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::compare::onside_at_least;
use super::key::Key2;
use super::lanes::{Comparisons, LANES};
use super::{Graph, Piece, Region, Store};
use crate::budget::Budget;
use crate::outcome::Player;
use crate::play::{Game, Sum};
use crate::unstable::{moves_of_region, onside_of_graph};
use crate::value::{Side, StopperForm, Value};

fn graph(plain: &Plain) -> Graph {
    Graph::from_fn(plain.0.len(), |at, player| plain.0[at][player as usize].clone())
}

fn plain(graph: &Graph) -> Plain {
    Plain(
        (0..graph.len())
            .map(|at| Player::BOTH.map(|player| graph.options(at, player).to_vec()))
            .collect(),
    )
}

fn random_graph(dice: &mut Dice) -> Plain {
    let (positions, tenths) = (1 + dice.below(10), 8 + dice.below(12));
    Plain::random(dice, positions, tenths)
}

#[test]
fn comparison_agrees_with_the_plain_fixed_point() {
    let mut dice = Dice::new(3);
    for _ in 0..5000 {
        let (g, h) = (random_graph(&mut dice), random_graph(&mut dice));
        let answer = onside_at_least(&graph(&g), &graph(&h), &mut Budget::unlimited());
        assert_eq!(
            answer,
            Ok(g.onside_at_least(&h)),
            "{} against {}",
            g.equations(),
            h.equations()
        );
    }
}

fn check_lanes<const N: usize>() {
    let mut dice = Dice::new(N as u64);
    for round in 0..400 {
        let (mut comparisons, mut expected) = (Comparisons::default(), Vec::new());
        for _ in 0..LANES {
            let codes = [0; 2].map(|_| dice.code(N, 2 + round % 4));
            let [g, h] = codes.map(|code| Region::new(N, code).unwrap());
            comparisons.ask(moves_of_region::<N>(g), moves_of_region::<N>(h));
            expected.push(Plain::region(N, codes[0]).onside_at_least(&Plain::region(N, codes[1])));
            assert_eq!(
                Key2::of_onside::<N>(moves_of_region::<N>(g)),
                Key2::of_graph(&Graph::of_region(g), Player::Left)
            );
        }
        assert_eq!(comparisons.answer::<N>()[..], expected);
        assert_eq!(comparisons.answer_portably::<N>()[..], expected);
    }
}

#[test]
fn both_vector_paths_agree_with_the_plain_fixed_point() {
    check_lanes::<1>();
    check_lanes::<2>();
    check_lanes::<3>();
    check_lanes::<4>();
    check_lanes::<5>();
}

#[test]
fn a_canonical_form_equals_its_source_and_cannot_be_simplified() {
    let mut dice = Dice::new(4);
    for _ in 0..3000 {
        let source = random_graph(&mut dice);
        let side = onside_of_graph(&graph(&source)).unwrap();
        let canonical = side.form().graph().unwrap();
        assert!(plain(&canonical).same_onside(&source), "{}", source.equations());
        assert_eq!(canonical.is_stopper(), side.stopper_form() == StopperForm::Canonical);
        let at = |position| plain(&canonical.started_at(position));
        for player in Player::BOTH {
            let as_good = |a, b| {
                if player == Player::Left {
                    at(a).onside_at_least(&at(b))
                } else {
                    at(b).onside_at_least(&at(a))
                }
            };
            let options = canonical.options(0, player);
            for &option in options {
                assert!(!options.iter().any(|&rival| rival != option && as_good(rival, option)));
                assert!(
                    !canonical
                        .options(option, player.opponent())
                        .iter()
                        .any(|&reply| as_good(0, reply))
                );
            }
        }
    }
}

#[test]
fn a_value_ignores_numbering_and_negation_swaps_its_sides() {
    let mut dice = Dice::new(5);
    for _ in 0..3000 {
        let source = random_graph(&mut dice);
        let value = Value::of_graph(&graph(&source)).unwrap();
        let shuffled = Value::of_graph(&graph(&source.shuffled(&mut dice))).unwrap();
        assert_eq!(value.to_string(), shuffled.to_string());
        let negative: Value = format!("-({})", source.equations()).parse().unwrap();
        assert_eq!(negative.onside(), &value.offside().negative());
        assert_eq!(negative.offside(), &value.onside().negative());
        assert_eq!(Player::BOTH.map(|starter| value.winner(starter).as_str()), source.winners());
    }
}

/// Sidling starts from `on` and puts each result back into the cycle. It descends towards the
/// onside, and would reach in a few rounds a stopper that cutting the cycle could give.
#[test]
fn a_side_said_to_have_no_stopper_form_is_never_reached_by_sidling() {
    let cycles = ["{0|{{*|0,{X|0}}|0}}", "{*|0,{{0|{X|0}}|0}}", "{0,{1|1,{*,{1*|1*,X}|*}}|0}"];
    let onside = |text: &str| text.parse::<Value>().unwrap().onside().clone();
    let plain_of = |side: &Side| plain(&side.form().graph().unwrap());
    for cycle in cycles {
        // The same side, with options that simplifying has to see through.
        let padded = format!("a{}", cycle.replace('X', "a").replace("|0}", "|{*|},{3|2}}"));
        let (side, same) = (onside(&format!("a{}", cycle.replace('X', "a"))), onside(&padded));
        assert_eq!((side.stopper_form(), &side), (StopperForm::None, &same));
        assert!(same.form().positions().len() <= side.form().positions().len(), "{same}");
        let mut above = onside("on");
        for _ in 0..5 {
            above = onside(&cycle.replace('X', &format!("({above})")));
            let (above, side) = (plain_of(&above), plain_of(&side));
            assert!(above.onside_at_least(&side) && !side.onside_at_least(&above));
        }
    }
}

#[test]
fn sums_of_values_agree_with_the_product_graph() {
    let mut dice = Dice::new(6);
    for _ in 0..1500 {
        let parts = [random_graph(&mut dice), random_graph(&mut dice)];
        let product = parts[0].sum(&parts[1]);
        let graphs = parts.each_ref().map(graph);
        let [g, h] = graphs.each_ref().map(|part| Value::of_graph(part).unwrap());
        assert_eq!(g.checked_add(&h), Value::of_graph(&graph(&product)));
        let advice = graphs.map(Game::of_graph).into_iter().collect::<Sum>().play().unwrap();
        assert_eq!(advice.map(|advice| advice.winner.as_str()), product.winners());
    }
}

/// A random graph in which some moves go to integers of either sign from 10 to 69, written out in full.
fn with_integers(dice: &mut Dice) -> Plain {
    let mut game = random_graph(dice);
    let (count, zero) = (game.0.len(), game.0.len() + 69);
    let integer = |at: usize| {
        [at > zero, at < zero]
            .map(|owns| Vec::from_iter(owns.then(|| if at > zero { at - 1 } else { at + 1 })))
    };
    game.0.extend((count..=zero + 69).map(integer));
    for _ in 0..dice.below(2 * count) {
        let (size, from, player) = (10 + dice.below(60), dice.below(count), dice.below(2));
        game.0[from][player].push(*dice.pick(&[zero - size, zero + size]));
    }
    plain(&graph(&game).started_at(0))
}

#[test]
fn large_integers_in_a_loopy_game_act_as_their_moves_do() {
    let mut dice = Dice::new(9);
    for _ in 0..400 {
        let source = with_integers(&mut dice);
        let side = onside_of_graph(&graph(&source)).unwrap();
        assert!(
            plain(&side.form().graph().unwrap()).same_onside(&source),
            "{}",
            source.equations()
        );
    }
}

#[test]
fn adding_a_number_or_a_large_nimber_agrees_with_the_product_graph() {
    let mut dice = Dice::new(10);
    let terms = ["3", "-20", "5/8", "-3/2", "*4", "*7", "1/2*9", "^*6", "{*5|-1}"];
    for round in 0..900 {
        let source = match round % 10 {
            0 => Plain::from_equations(CAROUSELS[round / 10 % 2]),
            _ => random_graph(&mut dice),
        };
        let term: Value = dice.pick(&terms).parse().unwrap();
        let product = source.sum(&plain(&term.onside().form().graph().unwrap()));
        let sum = Value::of_graph(&graph(&source)).unwrap().checked_add(&term);
        assert_eq!(sum, Value::of_graph(&graph(&product)), "{} + {term}", source.equations());
    }
}

#[test]
fn a_large_nimber_leaves_the_variety_as_its_definition_gives_it() {
    let side = |text: &str| text.parse::<Value>().unwrap().onside().clone();
    for text in ["upon*9", "1/2v[on]*6", "^<on>*5", "{*4|pass}", "Tiny(on)*6"] {
        let g = side(text);
        let degree = g.degree().unwrap();
        let variety = g.upsum(&g.negative().downsum(&degree.negative()).unwrap()).unwrap();
        assert_eq!(g.variety(), Ok(Some(variety)), "{text}");
    }
    assert_eq!(side("upon*200").variety(), side("upon").variety());
}

#[test]
fn stoppers_beside_a_large_number_have_a_witness() {
    let texts =
        ["1e9over", "1e9under", "1e9upon", "1e9upon*", "1e9over & 1e9under", "1e9over & 1e9v[on]"];
    let values = texts.map(|text| text.parse::<Value>().unwrap());
    for (g, h) in
        values.iter().flat_map(|g| values.iter().map(move |h| (g, h))).filter(|(g, h)| g != h)
    {
        let witness = g.witness(h).unwrap().unwrap();
        let winners = |game: &Value| {
            Player::BOTH.map(|starter| game.checked_add(&witness).unwrap().winner(starter))
        };
        assert_ne!(winners(g), winners(h), "{g} and {h}");
    }
}

#[test]
fn a_witness_separates_by_plain_play() {
    let mut dice = Dice::new(7);
    let mut pairs: Vec<[Plain; 2]> =
        (0..300).map(|_| [0; 2].map(|_| random_graph(&mut dice))).collect();
    let same_keys = [
        ["over", "1/8"],
        ["on", "5"],
        ["upon", "^[5]"],
        ["^<on>", "^<6>"],
        ["over", "{over|Tiny(9)}"],
        ["8", "9"],
    ];
    pairs.extend(same_keys.map(|pair| {
        pair.map(|text| plain(&text.parse::<Value>().unwrap().onside().form().graph().unwrap()))
    }));
    for pair in pairs {
        let [g, h] = pair.each_ref().map(|one| Value::of_graph(&graph(one)).unwrap());
        let Some(witness) = g.witness(&h).unwrap() else {
            assert_eq!(g, h);
            continue;
        };
        let beside = plain(&witness.onside().form().graph().unwrap());
        assert_ne!(pair[0].sum(&beside).winners(), pair[1].sum(&beside).winners(), "{g} and {h}");
    }
}

#[test]
fn stopper_flags_agree_with_the_graph() {
    let mut dice = Dice::new(8);
    for round in 0..4000 {
        let positions = 1 + round % 8;
        let region = Region::new(positions, dice.code(positions, 1 + positions)).unwrap();
        assert_eq!(region.is_stopper(), Graph::of_region(region).started_at(0).is_stopper());
        assert_eq!(region.is_stopper_everywhere(), Graph::of_region(region).is_stopper());
    }
}

/// Cycles whose onside has no stopper form, some of them for the negative too.
const CAROUSELS: [&str; 2] = [
    "a={z|b}; b={c|z}; c={s|z,d}; d={a|z}; s={z|z}; z={|}",
    "a={z,b|z}; b={o|o,c}; c={s,d|s}; d={t|t,a}; s={z|z}; t={o|o}; o={z|}; z={|}",
];

/// One component: a carousel, or moves among up to four positions. Then its moves to lower ones.
type Layer = (Option<usize>, Vec<(usize, usize, usize)>, Vec<(usize, usize, usize)>);

fn layers() -> impl Strategy<Value = Vec<Layer>> {
    let moves =
        |targets, most| prop::collection::vec((0..4_usize, 0..2_usize, 0..targets), 0..most);
    let carousel = prop::option::weighted(0.2, 0..2 * CAROUSELS.len());
    prop::collection::vec((carousel, moves(4_usize, 7), moves(12, 4)), 1..7)
}

/// The layers one above another, the first on top.
fn stacked(layers: &[Layer]) -> Plain {
    let (mut whole, mut downward) = (Vec::new(), Vec::new());
    for (carousel, inner, lower) in layers {
        let mut layer = match carousel {
            Some(n) if n % 2 == 0 => Plain::from_equations(CAROUSELS[n / 2]),
            Some(n) => Plain::from_equations(CAROUSELS[n / 2]).negative(),
            None => Plain(vec![Default::default(); 4]),
        };
        for &(from, player, to) in inner.iter().filter(|_| carousel.is_none()) {
            layer.0[from][player].push(to);
        }
        let (first, end) = (whole.len(), whole.len() + layer.0.len());
        downward.extend(lower.iter().map(|&(from, player, to)| (first + from, player, end + to)));
        whole.extend(
            layer.0.into_iter().map(|lists| {
                lists.map(|list| list.iter().map(|to| first + to).collect::<Vec<_>>())
            }),
        );
    }
    for (from, player, to) in downward {
        if to < whole.len() {
            whole[from][player].push(to);
        }
    }
    Plain(whole)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn component_by_component_gives_the_onside_of_the_whole_graph(layers in layers()) {
        let source = stacked(&layers);
        let piece = Piece::closed(graph(&source));
        let [by_parts, whole] = &mut [(); 2].map(|()| Store::new(Budget::unlimited()));
        let (found, expected) = (by_parts.onsides(&piece).unwrap(), whole.simplify_whole(piece).unwrap());
        for (at, (&found, &expected)) in found.iter().zip(&expected).enumerate() {
            let found = by_parts.side(found).unwrap();
            prop_assert_eq!(&found, &whole.side(expected).unwrap(), "p{} in {}", at, source.equations());
            if at == 0 {
                prop_assert!(plain(&found.form().graph().unwrap()).same_onside(&source));
                let by_moves = Value::of_moves(0, |&at, player| source.0[at][player as usize].clone()).unwrap();
                prop_assert_eq!(by_moves.onside(), &found);
                prop_assert_eq!(by_moves, source.equations().parse::<Value>().unwrap());
            }
        }
    }
}

#[test]
fn the_carousels_have_no_stopper_form() {
    for equations in CAROUSELS {
        let side = onside_of_graph(&graph(&Plain::from_equations(equations))).unwrap();
        assert_eq!(side.stopper_form(), StopperForm::None);
    }
}
