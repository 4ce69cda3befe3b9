use onside_oracle::Dice;
use onside_oracle::coupons::{self, Recipe, Stack, random_simple_game};
use onside_oracle::graph::Plain;
use onside_oracle::short::Forms;

use super::{KoError, KoThermograph, Rational, float_of_rational};
use crate::outcome::Player::{self, Left, Right};
use crate::{Game, Limit, Region, Short, Sum, Value, with_budget};

const KOMASTERS: [Option<Player>; 3] = [None, Some(Left), Some(Right)];

fn game(text: &str) -> Game {
    text.parse().expect(text)
}

fn heat(text: &str, komaster: Option<Player>) -> String {
    match game(text).thermograph(komaster) {
        Ok(found) => format!("{} at {}", found.mast(), found.temperature()),
        Err(error) => error.to_string(),
    }
}

/// The walls that the search beside coupons gives, from −1 up to 6.
fn searched(game: &Game, komaster: Option<Player>, steps: i64, minus_ones: usize) -> Vec<[f64; 2]> {
    let game = game.in_full().unwrap();
    let options = |at| Player::BOTH.map(|player| game.options(at, player).to_vec());
    let plain = Plain((0..game.positions()).map(options).collect());
    let stack = Stack { top: 6, steps, minus_ones };
    coupons::walls(&plain, komaster.map(|it| it as usize), stack)
}

/// The furthest that the search is from a thermograph, with a step of one over `steps`.
fn gap(
    game: &Game,
    komaster: Option<Player>,
    found: &KoThermograph,
    steps: i64,
    minus_ones: usize,
) -> f64 {
    let gaps =
        (-steps..).zip(searched(game, komaster, steps, minus_ones)).flat_map(|(step, walls)| {
            let temperature = Rational::new(step.into(), steps.into());
            Player::BOTH.map(|it| {
                (float_of_rational(found.stop(it, temperature).unwrap()) - walls[it as usize]).abs()
            })
        });
    gaps.fold(0.0, f64::max)
}

fn random_games(seed: u64, count: usize) -> impl Iterator<Item = (String, Game)> {
    let mut dice = Dice::new(seed);
    (0..count).map(move |round| {
        let recipe = Recipe { positions: 2 + round % 9, largest: 6, is_hot: round % 2 == 0 };
        let text = random_simple_game(&mut dice, recipe);
        let game = game(&text);
        (text, game)
    })
}

/// The masts and temperatures in Sensei's Library: "Smallest Kos", "Three Step Ko" and "Komaster".
#[test]
fn the_published_kos_have_their_masts_and_temperatures() {
    for komaster in KOMASTERS {
        assert_eq!(heat("a={b|0}; b={1|a}", komaster), "1/3 at 1/3");
        assert_eq!(heat("a={b|0}; b={c|a}; c={4|b}", komaster), "1 at 1");
        assert_eq!(heat("a={3|b}; b={a|c}; c={b|d}; d={c|-4}", komaster), "8/5 at 7/5");
    }
    let approach = KOMASTERS.map(|it| heat("a={15|b}; b={a|c}; c={d|-12}; d={14|c}", it));
    assert_eq!(approach, ["14 at 1", "14 at 1", "33/4 at 27/4"]);
}

#[test]
fn games_with_the_same_sides_can_have_different_masts() {
    let texts = ["a={b|-2}; b={1|a}", "a={b|-2}; b={c|a}; c={0|b}"];
    assert_eq!(game(texts[0]).value(), game(texts[1]).value());
    assert_eq!(texts.map(|text| heat(text, None)), ["-1 at 1", "-3/2 at 1/2"]);
}

/// Checks each settled game against the search, and gives their number and the widest gap at each step.
fn widest_gaps<const N: usize>(seed: u64, games: usize, steps: [i64; N]) -> (usize, [f64; N]) {
    let (mut settled, mut widest) = (0, [0.0_f64; N]);
    for (round, (text, game)) in random_games(seed, games).enumerate() {
        for komaster in KOMASTERS {
            let found = match game.thermograph(komaster) {
                Err(KoError::Unsettled { .. }) => continue,
                other => other.expect(&text),
            };
            settled += 1;
            for (steps, widest) in steps.into_iter().zip(&mut widest) {
                let gap = gap(&game, komaster, &found, steps, 60 + round % 4);
                assert!(
                    gap * (steps as f64) < 100.0,
                    "{text} with {komaster:?}: {gap} at 1/{steps}"
                );
                *widest = widest.max(gap);
            }
        }
    }
    (settled, widest)
}

#[test]
fn the_gap_from_the_search_beside_coupons_shrinks_with_the_step() {
    let (settled, [coarse, middle, fine]) = widest_gaps(1, 120, [16, 64, 256]);
    assert!(settled > 200, "only {settled} were settled");
    assert!(middle < coarse / 2.0 && fine < middle / 3.0, "{coarse}, {middle}, {fine}");
}

#[test]
#[ignore = "slow"]
fn thousands_of_games_agree_with_the_search_beside_coupons() {
    let (settled, gaps) = widest_gaps(2, 3000, [64, 256]);
    println!("{settled} settled cases, with the widest gaps {gaps:?}");
    assert!(gaps[1] < gaps[0] / 3.0);
}

/// In each of these nobody wants to move at −1, and 0 lies between the scaffolds.
#[test]
fn a_ko_can_be_worth_taking_just_before_the_coupons_run_out() {
    for (text, komaster, mast) in [
        ("g={a|}; a={|b}; b={c,-9|-10}; c={|b}", None, 1),
        ("g={b|2}; a={b|1}; b={-3|a}", Some(Left), 1),
        ("g={|a}; a={b|3}; b={-1|a}", Some(Right), -1),
        ("g={a|c}; a={b,2|-5}; b={c|a}; c={d|b}; d={2|c,2}", Some(Right), -2),
    ] {
        let found = game(text).thermograph(komaster).unwrap();
        assert_eq!(found.mast(), mast.into(), "{text}");
        assert!(
            (60..64).all(|depth| gap(&game(text), komaster, &found, 256, depth) < 0.1),
            "{text}"
        );
    }
}

#[test]
fn a_game_whose_score_follows_the_parity_of_the_coupons_is_unsettled() {
    let parity = game("g={|a}; a={b|}; b={2|a}");
    let [even, odd] = [60, 61].map(|depth| searched(&parity, Some(Right), 64, depth)[0][0]);
    assert!((even - odd).abs() > 0.9);
    assert!(matches!(parity.thermograph(Some(Right)), Err(KoError::Unsettled { position: 0, .. })));
}

#[test]
fn short_games_have_the_thermographs_of_their_values() {
    let (mut dice, mut forms) = (Dice::new(3), Forms::default());
    let random = (0..1500).map(|_| {
        let form = forms.random(&mut dice, 6);
        forms.graph(form).equations()
    });
    let written = [
        "-7",
        "3/8",
        "{1/2|}",
        "{5|2||-1} + {3/4|-1/4} + ^",
        "{1000000000000000000|1/1125899906842624}",
        "domineering(3x4)",
        "{domineering(2x2)|amazons(x../..o), -3}",
    ];
    for (text, komaster) in
        random.chain(written.map(String::from)).zip(KOMASTERS.into_iter().cycle())
    {
        let value: Value = text.parse().unwrap();
        let expected = Short::try_from(&value).unwrap().thermograph().unwrap();
        let found = game(&text).thermograph(komaster).unwrap();
        assert!(!found.has_ko());
        assert_eq!(found.mast(), expected.mean().into(), "{text}");
        assert_eq!(found.temperature(), expected.temperature().into(), "{text}");
        for player in Player::BOTH {
            let stop = (Rational::ZERO, found.stop(player, Rational::ZERO).unwrap());
            let warm = found.wall(player).iter().copied().filter(|&(t, _)| t > Rational::ZERO);
            let corners = expected.wall(player).into_iter().map(|(t, x)| (t.into(), x.into()));
            assert!([stop].into_iter().chain(warm).eq(corners), "{text}");
        }
    }
}

/// Large and fine numbers take another path through the arithmetic than small ones.
#[test]
fn adding_a_large_integer_to_each_exit_moves_a_hot_ko_by_as_much() {
    let mut dice = Dice::new(6);
    for _ in 0..300 {
        let exits = [(); 4].map(|()| dice.below(9) as i128);
        let ko = |shift: i128| {
            let [a, b, c, d] = [exits[0] + 9, exits[1], exits[2], exits[3] - 9].map(|n| n + shift);
            game(&format!("b={{c,{b}|a,{c}}}; a={{b|{d}}}; c={{{a}|b}}"))
        };
        for (komaster, shift) in KOMASTERS.into_iter().zip([32_760, 1 << 40, 10_i128.pow(17)]) {
            let [near, far] = [0, shift].map(|shift| ko(shift).thermograph(komaster).unwrap());
            for player in Player::BOTH {
                let moved = near.wall(player).iter().map(|&(t, x)| (t, x + shift));
                assert_eq!(far.wall(player), moved.collect::<Vec<_>>(), "{exits:?}");
            }
        }
    }
}

#[test]
fn the_negative_has_the_mirror_image() {
    for (text, game) in random_games(4, 1000) {
        for komaster in KOMASTERS {
            let mirrored = game.negative().thermograph(komaster.map(Player::opponent));
            let Ok(found) = game.thermograph(komaster) else {
                assert!(matches!(mirrored, Err(KoError::Unsettled { .. })), "{text}");
                continue;
            };
            let mirrored = mirrored.expect(&text);
            assert_eq!(
                (-mirrored.mast(), mirrored.temperature()),
                (found.mast(), found.temperature())
            );
            for player in Player::BOTH {
                let corners = mirrored.wall(player.opponent()).iter().map(|&(t, x)| (t, -x));
                assert_eq!(found.wall(player), corners.collect::<Vec<_>>(), "{text}");
            }
        }
    }
}

/// Whether a region is simple, from a list of all its cycles.
fn is_simple(region: Region) -> bool {
    let moves: Vec<(Player, usize, usize)> = (0..2 * region.positions().pow(2))
        .map(|n| (Player::BOTH[n % 2], n / 2 % region.positions(), n / 2 / region.positions()))
        .filter(|&(player, from, to)| region.has_move(player, from, to))
        .collect();
    let mut paths = vec![(vec![0], Vec::<Player>::new())];
    let mut kos = Vec::new();
    while let Some((path, movers)) = paths.pop() {
        for &(player, from, to) in moves.iter().filter(|it| Some(&it.1) == path.last()) {
            match path.iter().rev().position(|&at| at == to) {
                None => {
                    paths.push(([&path[..], &[to]].concat(), [&movers[..], &[player]].concat()))
                }
                Some(1) if movers.last() != Some(&player) => {
                    kos.extend([(player, from, to), (player.opponent(), to, from)]);
                }
                Some(_) => return false,
            }
        }
    }
    kos.iter().all(|a| kos.iter().all(|b| (a.0, a.1) != (b.0, b.1) || a == b))
}

#[test]
fn a_game_is_refused_just_if_it_is_not_simple_and_the_reason_is_true() {
    let (mut dice, mut simple) = (Dice::new(5), 0);
    for round in 0..20_000 {
        let positions = 2 + round % 4;
        let region = Region::new(positions, dice.code(positions, 2 + positions)).unwrap();
        let can = |player, from, to| region.has_move(player, from, to);
        let is_ko =
            |player: Player, from, to| can(player, from, to) && can(player.opponent(), to, from);
        let is_refused = match Game::from(region).thermograph(None) {
            Err(KoError::Cycle { positions, .. }) => {
                let next = positions.iter().cycle().skip(1);
                let steps: Vec<_> = positions.iter().zip(next).collect();
                let is_by = |player| steps.iter().all(|&(&from, &to)| can(player, from, to));
                assert!(
                    steps.iter().all(|&(&from, &to)| can(Left, from, to) || can(Right, from, to))
                );
                assert!(steps.len() != 2 || is_by(Left) || is_by(Right), "{region}");
                true
            }
            Err(KoError::TwoKos { player, position, .. }) => {
                assert!((0..positions).filter(|&to| is_ko(player, position, to)).count() > 1);
                true
            }
            _ => false,
        };
        assert_eq!(is_refused, !is_simple(region), "{region}");
        let quickly = region.thermograph(None);
        assert!(quickly == Game::from(region).thermograph(None) || is_refused && quickly.is_err());
        simple += usize::from(!is_refused);
    }
    assert!(simple > 2000, "only {simple} were simple");
}

#[test]
fn a_refusal_names_the_cycle_or_the_position() {
    for (text, words) in [
        ("over", "not simple: the cycle over -> over (Right) is not a ko"),
        ("g={a|0}; a={b|1}; b={a|2}", "the cycle a -> b -> a (Left, Left)"),
        ("a={b|b}; b={a|a}", "the cycle a -> b -> a (Left, Left)"),
        ("a={b|0}; b={c|}; c={1|a}", "the cycle a -> b -> c -> a (Left, Left, Right)"),
        ("a={b,c|0}; b={1|a}; c={2|a}", "not simple: Left can take two kos at a"),
        ("R2.66", "unsettled: at position 0 "),
        ("backsliding_toads_and_frogs(t.)", "(t.) -> backsliding_toads_and_frogs(.t) -> "),
        // Nobody wants to finish either ko, but Left has a better move than that to `a`.
        ("g={a,9|x}; a={b|-1}; b={-5|a}; x={y|3}; y={-4|x}", "unsettled: at x "),
    ] {
        assert!(heat(text, None).contains(words), "{}", heat(text, None));
    }
}

#[test]
fn a_sum_has_the_thermograph_of_its_product_graph() {
    let others = ["2", "-1/2", "{3|-1}", "{|{0|-20}} + *", "domineering(2x2)", "R3.81920"];
    for ((text, _), other) in random_games(7, 120).zip(others.iter().cycle()) {
        let text = format!("({text}) + {other}");
        for komaster in KOMASTERS {
            let found = text.parse::<Sum>().unwrap().thermograph(komaster);
            assert_eq!(found.ok(), game(&text).thermograph(komaster).ok(), "{text}");
        }
    }
    let of_sum = |text: &str| text.parse::<Sum>().unwrap().thermograph(None);
    assert_eq!(of_sum("{9000|0} + {5000|0}").unwrap().mast(), 7000.into());
    assert_eq!(of_sum("1 + 20.(a={b|0}; b={1|a})"), Err(KoError::TwoParts([1, 2])));
}

#[test]
fn a_star_beside_a_game_keeps_its_kos_even_if_its_value_is_short() {
    let switch = "+-(a={b|0}; b={1|a})";
    assert!(game(switch).value().unwrap().is_finite());
    let [beside, added] = [format!("({switch})*"), format!("{switch} + *")]
        .map(|text| game(&text).thermograph(Some(Left)).unwrap());
    assert!(beside.has_ko());
    assert_eq!(beside, added);
}

#[test]
fn only_the_moves_that_play_can_reach_count_and_each_counts_once() {
    assert_eq!(heat("a={b,b|0,0}; b={1|a,a}; c={c|c}", None), "1/3 at 1/3");
    assert!(!game("a={1|0}; b={c|}; c={|b}").thermograph(None).unwrap().has_ko());
}

#[test]
fn a_long_chain_takes_no_stack_and_a_fine_fraction_is_a_limit() {
    let links = (1..50_000).map(|n| format!("a{n}={{a{}|a{}}}; ", n + 1, n - 1));
    let chain = format!("a0={{a1|0}}; {}a50000={{1|a49999}}", links.collect::<String>());
    assert_eq!(heat(&chain, None), "1/50002 at 1/50002");
    let ko = game("a={b|0}; b={1|a}");
    assert_eq!(with_budget(10, || ko.thermograph(None)), Err(Limit::Work(10).into()));

    // Each ko is a third of the way from the one below it to an integer.
    let ladder = |kos: usize| {
        let ko = |n| format!("a{n}={{b{n}|a{}}}; b{n}={{{}|a{n}}}; ", n + 1, kos - n);
        game(&format!("{}a{kos}=0", (0..kos).map(ko).collect::<String>())).thermograph(None)
    };
    assert_eq!(*ladder(30).unwrap().mast().denom(), 3_i128.pow(30));
    assert_eq!(ladder(300), Err(Limit::Fraction.into()));
}
