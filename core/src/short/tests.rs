use onside_oracle::Dice;
use onside_oracle::short::Forms;

use super::days::{DAY_THREE, DAY_TWO};
use super::{Arena, Dyadic, GameId, Options, Simplified, Simplifier, SumSearch};
use crate::budget::Budget;
use crate::notation::names_of_games;
use crate::outcome::Player;
use crate::{Limit, OperatorError, Short, Value};

fn arena() -> Arena {
    Arena::new(Budget::unlimited())
}

fn read(arena: &mut Arena, text: &str) -> GameId {
    text.parse::<Value>().expect(text).to_game(arena).unwrap()
}

#[test]
fn order_and_sums_agree_with_the_definitions() {
    let (mut dice, mut forms, mut arena) = (Dice::new(1), Forms::default(), arena());
    for _ in 0..1500 {
        let plain = [3, 3, 5].map(|depth| forms.random(&mut dice, depth));
        let plain_sum = forms.sum(plain[0], plain[1]);
        let [g, h, k] = plain.map(|form| read(&mut arena, &forms.graph(form).equations()));
        let sum = arena.sum(g, h).unwrap();
        assert_eq!(sum, read(&mut arena, &forms.graph(plain_sum).equations()));
        assert_eq!(arena.le(sum, k).unwrap(), forms.le(plain_sum, plain[2]));
        assert_eq!(arena.le(k, g).unwrap(), forms.le(plain[2], plain[0]));
        assert_eq!(g == h, forms.le(plain[0], plain[1]) && forms.le(plain[1], plain[0]));
    }
}

#[test]
fn day_two_begins_day_three() {
    assert_eq!(DAY_TWO.options[..], DAY_THREE.options[..DAY_THREE.older]);
}

/// Cooling by the definition, which ignores where the game freezes and so holds below that.
fn cooled(arena: &mut Arena, game: GameId, by: Dyadic) -> GameId {
    let thermograph = arena.thermograph(game).unwrap().clone();
    if by > thermograph.temperature() {
        return arena.number(thermograph.mean()).unwrap();
    }
    let mut options =
        arena.map_options(game, |arena, option| Ok(cooled(arena, option, by))).unwrap();
    for (player, tax) in Player::BOTH.into_iter().zip([-by, by]) {
        let tax = arena.number(tax).unwrap();
        options[player].iter_mut().for_each(|option| *option = arena.sum(*option, tax).unwrap());
    }
    arena.game(options).unwrap()
}

#[test]
fn measures_meet_their_definitions() {
    let (mut dice, mut forms, mut arena) = (Dice::new(2), Forms::default(), arena());
    let mut hot = 0;
    for _ in 0..1500 {
        let [g, h] = [5, 3].map(|depth| {
            let form = forms.random(&mut dice, depth);
            read(&mut arena, &forms.graph(form).equations())
        });
        let game = arena.sum(g, h).unwrap();
        let [whole, of_g, of_h] = [game, g, h].map(|game| arena.thermograph(game).unwrap().clone());
        assert_eq!(whole.mean(), of_g.mean() + of_h.mean());

        // Cooled by its temperature, a game is its mean plus an infinitesimal that is not zero.
        if arena.as_number(game).is_none() {
            let frozen = cooled(&mut arena, game, whole.temperature());
            assert_eq!([arena.stops(frozen).left, arena.stops(frozen).right], [whole.mean(); 2]);
            assert_eq!(arena.as_number(frozen), None);
            hot += usize::from(whole.temperature() > Dyadic::ZERO);
        }
        for player in Player::BOTH {
            for (temperature, stop) in whole.wall(player) {
                let cooled = cooled(&mut arena, game, temperature);
                assert_eq!(arena.stops(cooled)[player], stop);
            }
        }

        let [reduced, of_g, of_h] = [game, g, h].map(|game| arena.reduced(game).unwrap());
        let rest = arena.difference(game, reduced).unwrap();
        assert_eq!(arena.stops(rest), arena.stops(GameId::ZERO));
        let of_reduced = arena.sum(of_g, of_h).unwrap();
        assert_eq!(arena.reduced(of_reduced).unwrap(), reduced);
    }
    assert!(hot > 200, "only {hot} games were hot");
}

#[test]
fn an_infinitesimal_that_is_not_all_small_may_have_a_weight() {
    let mut arena = arena();
    for (text, weight) in [
        ("Tiny(3/2)", Some("0")),
        ("{1|^^||^}", Some("2")),
        ("Miny(2) + v3*", Some("-3")),
        ("{^3|{0,{2|0}|vv}}", Some("3/2")),
        ("Tiny(1) + {^^|vv} + *20", Some("*")),
        ("{1|^^*||0}", None),
        ("1^", None),
    ] {
        let (game, weight) = (read(&mut arena, text), weight.map(|it| read(&mut arena, it)));
        assert!(!arena.is_all_small(game), "{text}");
        assert_eq!(arena.atomic_weight(game), Ok(weight), "{text}");
    }
}

/// By definition `G` weighs `w` if beside a remote star it has the outcomes of `w·↑` in every sum.
#[test]
fn a_weight_holds_beside_other_games_and_none_that_passes_the_test_is_missed() {
    let (mut dice, mut arena) = (Dice::new(8), arena());
    let seeds = ["0", "*", "^", "v", "^^", "vv*", "^4", "*2", "1", "-1/2", "{^^|vv}", "{^^*|v*}"];
    let seeds = seeds.map(|text| read(&mut arena, text));
    let likely = "0 1 -1 2 -2 3 -3 4 -4 5 -5 1/2 -1/2 3/2 -3/2 * 1* -1* 2* ^ v +-1".split(' ');
    let likely: Vec<GameId> = likely.map(|text| read(&mut arena, text)).collect();
    let (up, remote_star) = (seeds[2], read(&mut arena, "*16"));
    let (mut games, mut with_weight, mut without) = (seeds.to_vec(), 0, 0);
    for round in 0..4000 {
        games.truncate(seeds.len() + round % 100);
        let options =
            Options::from_fn(|_| (0..=dice.below(4) / 3).map(|_| *dice.pick(&games)).collect());
        let game = arena.game(options).unwrap();
        games.push(game);
        if arena.stops(game) != Default::default() || arena.is_all_small(game) {
            continue;
        }
        let Some(weight) = arena.atomic_weight(game).unwrap() else {
            without += 1;
            assert!(likely.iter().all(|&weight| arena.has_weight(game, weight) == Ok(false)));
            continue;
        };
        with_weight += 1;
        let ups = arena.norton(weight, up).unwrap();
        for other in [*dice.pick(&seeds), *dice.pick(&games), arena.negative(game).unwrap()] {
            let sums = [game, ups].map(|it| arena.total([it, other, remote_star]).unwrap());
            assert_eq!(arena.outcome(sums[0]), arena.outcome(sums[1]));
        }
    }
    assert!(with_weight > 50 && without > 20, "{with_weight} had a weight, and {without} none");
}

#[test]
fn atomic_weights_add() {
    let mut arena = arena();
    let texts =
        ["^", "v*", "*3", "^^*", "^[2]", "{^^|vv}", "{^3|v3*}", "{0|^3}", "{^4|*}", "{0,*|v}"];
    let games = texts.map(|text| read(&mut arena, text));
    let weights = games.map(|game| arena.atomic_weight(game).unwrap().unwrap());
    assert_eq!(weights[5], read(&mut arena, "*"));
    assert_eq!(weights[6], read(&mut arena, "+-1"));
    for (i, j) in (0..games.len()).flat_map(|i| (0..=i).map(move |j| (i, j))) {
        let sum = arena.sum(games[i], games[j]).unwrap();
        assert_eq!(
            arena.atomic_weight(sum),
            arena.sum(weights[i], weights[j]).map(Some),
            "{} + {}",
            texts[i],
            texts[j]
        );
    }
}

/// The same form, for the plain algorithms.
fn plain(arena: &mut Arena, forms: &mut Forms, game: GameId) -> usize {
    let Options { left, right } = arena.expand(game).unwrap();
    let options =
        [left, right].map(|list| list.iter().map(|&to| plain(arena, forms, to)).collect());
    forms.form(options)
}

#[test]
fn the_rules_for_ups_and_large_nimbers_agree_with_the_definitions() {
    let (mut forms, mut arena) = (Forms::default(), arena());
    let texts = "0 * *2 *3 *5 ^ ^* ^*2 ^*4 v v* v*3 ^^ ^^* vv*2 v3 1* 1^ -1/2v*2 ^[2] ^<2>* +-1 \
        Tiny(1) {*2|-1} {1*3|*} {0,*|0,*2}";
    let games: Vec<GameId> = texts.split(' ').map(|text| read(&mut arena, text)).collect();
    for (&g, &h) in games.iter().flat_map(|g| games.iter().map(move |h| (g, h))) {
        let sum = arena.sum(g, h).unwrap();
        let [plain_g, plain_h, found] = [g, h, sum].map(|game| plain(&mut arena, &mut forms, game));
        let expected = forms.sum(plain_g, plain_h);
        assert!(forms.le(found, expected) && forms.le(expected, found));
        assert_eq!(sum, read(&mut arena, &forms.graph(expected).equations()));
        assert_eq!(arena.le(g, h).unwrap(), forms.le(plain_g, plain_h));
    }
}

#[test]
fn a_search_of_the_parts_finds_the_winner_of_their_sum() {
    let (mut dice, mut forms, mut arena) = (Dice::new(13), Forms::default(), arena());
    let mut search = SumSearch::default();
    for _ in 0..1500 {
        let parts = [3, 3, 4, 2].map(|depth| {
            let form = forms.random(&mut dice, depth);
            read(&mut arena, &forms.graph(form).equations())
        });
        let total = arena.total(parts).unwrap();
        for mover in Player::BOTH {
            let expected = arena.outcome(total).winner(mover) == mover;
            assert_eq!(search.wins(&mut arena, &parts, mover), Ok(expected));
        }
    }
}

#[test]
fn numbers_spread_over_the_buckets_of_a_table() {
    use std::hash::BuildHasher;

    for exponent in [0, 10, 60] {
        let number = |n| Dyadic::new(n, exponent).unwrap();
        let bucket = |n| rustc_hash::FxBuildHasher.hash_one(number(n)) % 4096;
        let buckets: std::collections::HashSet<u64> = (0..4096).map(bucket).collect();
        assert!(buckets.len() > 2000, "{} buckets at 2^-{exponent}", buckets.len());
    }
}

fn random_game(dice: &mut Dice, forms: &mut Forms, arena: &mut Arena, depth: usize) -> GameId {
    let form = forms.random(dice, depth);
    read(arena, &forms.graph(form).equations())
}

#[test]
fn cooling_and_the_norton_product_are_additive() {
    let (mut dice, mut forms, mut arena) = (Dice::new(20), Forms::default(), arena());
    let units = ["1", "2", "1/2", "^", "1*", "{1|*}", "^^*", "{2|1}", "Tiny(1)"];
    let mut changed = 0;
    for _ in 0..600 {
        let [g, h] = [5, 4].map(|depth| random_game(&mut dice, &mut forms, &mut arena, depth));
        let games = [g, h, arena.sum(g, h).unwrap()];

        let [t, u] = [0; 2].map(|_| Dyadic::new(dice.below(9) as i128, 3).unwrap());
        let [cool_g, cool_h, of_sum] = games.map(|game| arena.cool(game, t).unwrap());
        assert_eq!(arena.sum(cool_g, cool_h), Ok(of_sum));
        assert_eq!(arena.cool(of_sum, u), arena.cool(games[2], t + u));
        assert_eq!(of_sum, cooled(&mut arena, games[2], t));
        changed += usize::from(of_sum != games[2]);

        let unit = read(&mut arena, units[dice.below(units.len())]);
        let [g, h] = [4, 3].map(|depth| random_game(&mut dice, &mut forms, &mut arena, depth));
        let games = [g, h, arena.sum(g, h).unwrap()];
        let [times_g, times_h, of_sum] = games.map(|game| arena.norton(game, unit).unwrap());
        assert_eq!(arena.sum(times_g, times_h), Ok(of_sum));
        assert_eq!(arena.le(times_g, times_h), arena.le(g, h));
    }
    assert!(changed > 200, "only {changed} games were changed by cooling");
}

/// By the definition, with the moves inside integers.
fn ordinal_sum(arena: &mut Arena, base: GameId, branch: GameId) -> GameId {
    let (mut options, above) = (arena.expand(base).unwrap(), arena.expand(branch).unwrap());
    for player in Player::BOTH {
        options[player]
            .extend(above[player].iter().map(|&option| ordinal_sum(arena, base, option)));
    }
    arena.game(options).unwrap()
}

#[test]
fn the_ordinal_sum_meets_its_definition() {
    let (mut dice, mut forms, mut arena) = (Dice::new(21), Forms::default(), arena());
    for _ in 0..1500 {
        let [g, h] = [4, 4].map(|depth| random_game(&mut dice, &mut forms, &mut arena, depth));
        assert_eq!(arena.ordinal_sum(g, h), Ok(ordinal_sum(&mut arena, g, h)));
    }
}

#[test]
fn the_operators_have_their_values_and_their_domains() {
    let value = |text: &str| text.parse::<Value>().unwrap();
    let apply = |operator: &str, [g, first, second]: [&str; 3]| {
        let g = value(g);
        let g = Short::try_from(&g)?;
        match operator {
            "cool" => g.cool(first.parse::<Dyadic>().unwrap()),
            "heat" => g.heat(&value(first)),
            "overheat" => g.overheat(&value(first), &value(second)),
            "norton" => g.norton(&value(first)),
            _ => g.ordinal_sum(&value(first)),
        }
    };
    for (operator, arguments, expected) in [
        ("cool", ["{2|0}", "1", ""], Ok("1*")),
        ("cool", ["{2|0}", "1e18", ""], Ok("1")),
        ("cool", ["^", "0", ""], Ok("^")),
        ("heat", ["^", "2", ""], Ok("{2||0|-4}")),
        ("heat", ["1e15*", "1", ""], Ok("1e15 + +-1")),
        ("overheat", ["1/2", "1*", "1"], Ok("{1|*}")),
        ("overheat", ["1000000000000001", "1*", "1"], Ok("1000000000000001*")),
        ("norton", ["1/2", "^", ""], Ok("{^^*|v*}")),
        ("norton", ["-1e17", "{2|1}", ""], Ok("-15e16")),
        (":", ["-3", "-1e17", ""], Ok("-3 - 1e17")),
        ("cool", ["1", "-1/2", ""], Err(OperatorError::NegativeTemperature)),
        ("cool", ["over", "1", ""], Err(OperatorError::Loopy)),
        ("heat", ["*", "1 & 0", ""], Err(OperatorError::Loopy)),
        ("overheat", ["*", "1", "on"], Err(OperatorError::Loopy)),
        ("norton", ["1", "under", ""], Err(OperatorError::Loopy)),
        ("norton", ["1", "0", ""], Err(OperatorError::UnitNotPositive)),
        ("norton", ["1", "^*", ""], Err(OperatorError::UnitNotPositive)),
        ("norton", ["1e18", "2", ""], Err(Limit::Magnitude.into())),
        ("norton", ["1e18", "^", ""], Err(Limit::Depth.into())),
        (":", ["-1", "1e18", ""], Err(Limit::Denominator.into())),
    ] {
        assert_eq!(apply(operator, arguments), expected.map(value), "{operator} {arguments:?}");
    }
    assert!(matches!(apply(":", ["*", "1e18", ""]), Err(OperatorError::Limit(_))));
}

#[test]
fn a_simplifier_finds_what_the_arena_does() {
    let (mut dice, mut arena, mut simplifier) = (Dice::new(3400), arena(), Simplifier::default());
    let (mut games, mut kinds) = (vec![GameId::ZERO], [0; 3]);
    for _ in 0..4000 {
        let mut options =
            Options::from_fn(|_| (0..dice.below(4)).map(|_| *dice.pick(&games)).collect());
        let form = options.clone();
        let (kind, found) = match simplifier.simplify(&arena, &mut options).unwrap() {
            Simplified::Known(game) => (0, Ok(game)),
            Simplified::Number(x) => (1, arena.number(x)),
            Simplified::Canonical(options) => (2, arena.intern(options)),
        };
        kinds[kind] += 1;
        let expected = arena.game(form).unwrap();
        assert_eq!(found, Ok(expected));
        games.extend(Some(expected).filter(|game| !games.contains(game)));
    }
    assert!(kinds.iter().all(|&count| count > 5), "{kinds:?}");
}

#[test]
fn games_that_are_named_together_have_their_own_names() {
    let (mut dice, mut forms, mut arena) = (Dice::new(3401), Forms::default(), arena());
    let long = "{9|0} + {8|1} + +-3 + {{7|2}|-1/2} + {6|{1|-5}} + {1,{3|0}|-1,{0|-4}} + {^,{5|*}|-1/4} + {2*|v}";
    let named = [long, "*5", "Tiny(2)", "3/4^^*", "+-(1*)", "^[3]", "-2"];
    let mut games = Vec::from(named.map(|text| read(&mut arena, text)));
    for _ in 0..500 {
        let form = forms.random(&mut dice, 5);
        games.push(read(&mut arena, &forms.graph(form).equations()));
    }
    let expected: Vec<String> =
        games.iter().map(|&game| Value::of_game(&arena, game).to_string()).collect();
    assert!(expected[0].contains('='), "it is too long for braces");
    assert_eq!(names_of_games(&arena, &games), expected);
}
