//! Computing with values, sides and sums, with no text on the way in.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::HashSet;

use onside::Player::{Left, Right};
use onside::{
    Dyadic, Game, Limit, Move, Player, Region, RegionError, Relation, SideError, Solver, Stop,
    StopperForm, Style, Sum, Value, Winner, with_budget,
};
use onside_oracle::Dice;
use onside_oracle::graph::{LEFT, Plain, RIGHT};
use onside_oracle::rulesets::{checkers::Checkers, domineering, fox_and_geese, toads_and_frogs};

use crate::support::{batch, onside, rows, value};

const CAROUSEL: &str = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}";

fn of_plain(graph: &Plain) -> Result<Value, Limit> {
    Value::of_moves(0, |&at, player| graph.0[at][player as usize].clone())
}

#[test]
fn values_are_built_from_numbers_nimbers_options_and_moves() {
    let (zero, star) = (Value::number(0).unwrap(), Value::nimber(1).unwrap());
    assert_eq!(Value::of_options(&[zero], &[star]), Ok(value("^")));
    assert_eq!(
        Value::of_options(&[value("tis")], &[value("dud"), value("5")]),
        Ok(value("{tis|dud,5}"))
    );
    assert_eq!(Value::number(Dyadic::new(-6, 4).unwrap()), Ok(value("-3/8")));
    assert_eq!(Value::number(i64::MAX), Err(Limit::Magnitude));
    assert_eq!(Value::nimber(1 << 16), Err(Limit::Multiple));
    assert_eq!(Dyadic::new(1, 61), Err(Limit::Denominator));
    assert_eq!(Region::of_moves(2, [(Left, 0, 2)]), Err(RegionError::Move(2)));
    assert_eq!(-value("upon* & -1"), value("1 & -upon*"));
}

#[test]
fn a_stopper_is_made_of_its_options() {
    for name in rows("SELECT name FROM sides UNION SELECT name FROM games").concat() {
        let stopper = value(&name);
        let [left, right] = Player::BOTH.map(|player| stopper.options(player).unwrap());
        assert_eq!(Value::of_options(&left, &right).as_ref(), Ok(&stopper));
        assert_eq!(Value::try_from(stopper.onside().clone()).as_ref(), Ok(&stopper));
        assert_eq!(Game::of_side(stopper.onside()).value(), Ok(stopper));
    }
    assert_eq!(value("tis").options(Left), None);
}

#[test]
fn stops_and_measures_are_exact() {
    let half = Dyadic::new(1, 1).unwrap();
    let stops = |text| Player::BOTH.map(|starter| value(text).stop(starter));
    assert_eq!(stops("{1/2over|off}"), [Some(Stop::Over(half)), Some(Stop::Off)]);
    assert_eq!(stops("dud"), [None, None]);
    assert!(value("over").short().is_none());

    let hot = value("{4||1|-1}");
    let thermograph = hot.short().unwrap().thermograph().unwrap();
    let corners = |corners: &[(i32, i32)]| {
        corners.iter().map(|&(t, x)| (t.into(), x.into())).collect::<Vec<_>>()
    };
    assert_eq!(thermograph.wall(Left), corners(&[(0, 4), (2, 2)]));
    assert_eq!(thermograph.wall(Right), corners(&[(0, 1), (1, 1), (2, 2)]));
    assert_eq!(hot.short().unwrap().birthday(), Ok(5));
    assert_eq!(value("^^*").short().unwrap().atomic_weight(), Ok(Some(value("2"))));
    assert_eq!(value("{1*|^}").short().unwrap().reduced(), Ok(value("{1|0}")));
}

#[test]
fn sides_with_no_stopper_form_are_added_and_compared_where_that_is_defined() {
    let (carousel, one) = (value(CAROUSEL), value("1"));
    let (on, off, sum) =
        (carousel.onside(), carousel.offside(), carousel.checked_add(&one).unwrap());
    assert_eq!(on.upsum(one.onside()).as_ref(), Ok(sum.onside()));
    assert_eq!(off.downsum(one.onside()).as_ref(), Ok(sum.offside()));
    assert_eq!(off.compare(sum.offside()), Ok(Relation::Less));
    assert_eq!(Value::of_sides(on, off).as_ref(), Ok(&carousel));
    assert_eq!(Value::of_sides(on, sum.offside()), Err(SideError::OutOfOrder));
    for undefined in [
        off.upsum(on).err(),
        on.degree().err(),
        on.compare(off).err(),
        Value::of_sides(off, on).err(),
    ] {
        assert_eq!(undefined, Some(SideError::NoStopperForm));
    }
}

#[test]
fn real_games_have_their_values() {
    assert_eq!(Value::of_moves(b"ttt...fff".to_vec(), toads_and_frogs::moves), Ok(value("dud")));
    assert_eq!(
        Value::of_moves(fox_and_geese::start(4, 1), fox_and_geese::moves),
        Ok(value("{4*|7/2}"))
    );
    assert_eq!(Value::of_moves(domineering::board(2, 2), domineering::moves), Ok(value("+-1")));
}

#[test]
fn a_solver_asks_about_each_position_once_and_outlives_an_error() {
    let asked = Cell::new(0);
    let mut solver = Solver::new(|position: &Vec<u8>, player| {
        asked.set(asked.get() + 1);
        toads_and_frogs::moves(position, player)
    });
    assert_eq!(with_budget(10, || solver.value(b"tt..ff".to_vec())), Err(Limit::Work(10)));
    asked.set(0);
    for row in ["f.t.tf", "tft..f", "tt..ff", "f.t.tf"] {
        let row = row.as_bytes().to_vec();
        assert_eq!(solver.value(row.clone()), Value::of_moves(row, toads_and_frogs::moves));
    }
    assert_eq!(asked.get(), 2 * solver.positions());
}

#[test]
fn a_large_cycle_is_solved_from_rules_from_text_and_in_a_sum() {
    let rules = Checkers::new(8);
    let mut solver = Solver::new(|kings: &_, player| rules.moves(kings, player));
    assert_eq!(solver.value(rules.start(2, 1)), Ok(value("on")));
    assert_eq!(solver.positions(), 16_432);

    let dice = &mut Dice::new(20);
    let rings =
        [LEFT, RIGHT].map(|walker| Plain::ring(dice, 90, walker, &[0, 1, 2, 4, 7], [70; 2]));
    let sum = value(&rings[0].equations()).checked_add(&value(&rings[1].equations())).unwrap();
    let carousel = "a={z,b|z}; b={o|o,c}; c={s,d|s}; d={t|t,a}; s={z|z}; t={o|o}; o={z|}; z={|}";
    let carousel = Plain::from_equations(carousel);
    let beside_ring = carousel.sum(&Plain::ring(dice, 2000, LEFT, &[1], [0, 100]));
    let with_upon = value(&format!("{CAROUSEL} + upon"));
    // Each time round, play goes on to the next copy.
    let next = |at: usize, to: usize| to + 8 * ((at / 8 + usize::from(to == 0)) % 3000);
    let moves = |at: usize| {
        carousel.0[at % 8].clone().map(|list| list.iter().map(|&to| next(at, to)).collect())
    };
    let long = Plain((0..8 * 3000).map(moves).collect());
    assert_eq!(value(CAROUSEL).onside().stopper_form(), StopperForm::None);
    for (graph, expected) in
        [(rings[0].sum(&rings[1]), sum), (beside_ring, with_upon), (long, value(CAROUSEL))]
    {
        assert_eq!(of_plain(&graph).as_ref(), Ok(&expected));
        let game: Game = graph.equations().parse().unwrap();
        assert_eq!(game.value().as_ref(), Ok(&expected));
        assert_eq!(value(&graph.equations()), expected);
        let sum: Sum = [game.clone(), game].into_iter().collect();
        let twice = expected.checked_add(&expected).unwrap();
        assert_eq!(sum.winner(Left), Ok(twice.winner(Left)));
    }
}

#[test]
fn a_cycle_with_too_many_distinct_values_meets_a_limit() {
    let (count, mut dice) = (100_000, Dice::new(1));
    let mut options = || (0..dice.below(6)).map(|_| dice.below(count)).collect();
    let graph = Plain((0..count).map(|_| [options(), options()]).collect());
    assert_eq!(of_plain(&graph), Err(Limit::Classes(4096)));
}

#[test]
fn a_long_chain_needs_no_stack_and_an_endless_game_meets_a_limit() {
    let down = |&n: &u32, player| n.checked_sub(1).filter(|_| player == Left);
    assert_eq!(Value::of_moves(1_000_000, down), Value::number(1_000_000));
    let ring = |&n: &u32, _| Some((n + 1) % 1_000_000);
    assert_eq!(Value::of_moves(0, ring), Ok(value("dud")));
    let growing = |row: &Vec<u8>, _| Some([row, &[0; 1000][..]].concat());
    assert!(matches!(Value::of_moves(Vec::new(), growing), Err(Limit::Memory(_))));
}

#[test]
#[ignore = "fills a gigabyte"]
fn endless_positions_and_endless_options_meet_the_limit_on_memory() {
    assert!(matches!(Value::of_moves(0, |&n: &u64, _| [n + 1]), Err(Limit::Memory(_))));
    assert!(matches!(Value::of_moves(0, |_: &u8, _| std::iter::repeat(0)), Err(Limit::Memory(_))));
}

#[test]
#[ignore = "takes a second for each graph"]
fn sparse_random_graphs_of_2000_positions_are_answered() {
    let mut dice = Dice::new(80);
    for tenths in [10, 12, 14, 14, 16, 18, 20, 25] {
        let graph = Plain::random(&mut dice, 2000, tenths);
        let found =
            if tenths % 4 == 0 { of_plain(&graph).unwrap() } else { value(&graph.equations()) };
        assert_eq!(Player::BOTH.map(|starter| found.winner(starter).to_string()), graph.winners());
    }
}

#[test]
fn a_sum_of_typed_games_gives_all_its_best_moves() {
    let heap = |size: u32| Game::of_moves(size, |&heap, _| 0..heap).unwrap();
    let (games, positions): (Vec<Game>, Vec<Vec<u32>>) = [3, 5, 7].map(heap).into_iter().unzip();
    let [left, _] = games.into_iter().collect::<Sum>().play().unwrap();
    assert_eq!(left.winner, Winner::Left);
    let left_over = left.best.iter().map(|&Move { part, to }| positions[part][to]);
    assert_eq!(left_over.collect::<Vec<_>>(), [2, 4, 6]);
}

#[test]
fn the_budget_is_the_users_to_set() {
    let sum = "{3|{2|*}} + {1,1*|-1,^} + {2|{0|-1*}} + upon + {*|-2} + {{3|1}|0}";
    for arguments in [&["show", sum][..], &["compare", sum, "0"], &["play", sum]] {
        onside(&[arguments, &["--budget", "0"]].concat()).failed_with("--budget raises it");
        onside(&[arguments, &["--budget", "5000"]].concat()).succeeded();
    }
}

#[test]
fn a_sum_past_the_budget_still_has_its_winners_and_its_mean() {
    let (names, mut dice) = (rows("SELECT name FROM games").concat(), Dice::new(81));
    let mut searched = 0;
    for _ in 0..8 {
        let sum = [0; 9].map(|_| format!("({})", dice.pick(&names))).join(" + ");
        let whole =
            &onside(&["show", &sum, "--budget", "4000", "--format", "json"]).succeeded().json()[0];
        let partial =
            &onside(&["show", &sum, "--budget", "20", "--format", "json"]).succeeded().json()[0];
        searched +=
            usize::from(partial.get("name_missing").is_some() && partial.get("outcome").is_some());
        for field in ["left_first", "right_first", "outcome", "mean"] {
            assert!(
                partial.get(field).is_none_or(|cell| *cell == whole[field]),
                "{field} of {sum}"
            );
        }
    }
    assert!(searched > 1, "only {searched} were searched");
}

#[test]
fn show_gives_the_label_of_any_small_graph() {
    let mut dice = Dice::new(82);
    let regions: Vec<(usize, u128)> =
        (0..400).map(|round| (1 + round % 8, dice.code(1 + round % 8, 5))).collect();
    let texts: Vec<String> =
        regions.iter().map(|&(size, code)| Plain::region(size, code).equations()).collect();
    for ((shown, text), (size, code)) in
        batch("show", texts.iter().map(String::as_str)).iter().zip(&texts).zip(regions)
    {
        assert_eq!(shown["label"], format!("R{size}.{code}"));
        assert_eq!(shown["name"], value(text).to_string());
    }
    let shown = batch("show", ["{0|pass}", "7", "8", "1 & 0"]);
    assert_eq!(
        shown.iter().map(|row| row["label"].is_string()).collect::<Vec<_>>(),
        [true, true, false, false]
    );
    assert_eq!(
        shown[0]["label"],
        Region::of_moves(2, [(Left, 0, 1), (Right, 0, 0)]).unwrap().to_string()
    );
}

#[test]
fn values_have_the_traits_of_rusts_own_numbers() {
    let terms = ["1/2", "^", "{2|0}", "over", "tis"].map(value);
    let in_turn = terms.iter().try_fold(Value::default(), |sum, term| sum.checked_add(term));
    assert_eq!((terms.iter().sum(), terms.clone().into_iter().sum()), (in_turn.clone(), in_turn));
    assert_eq!(Value::checked_sum(&terms[..0]), Ok(value("0")));
    for (g, h) in terms.iter().flat_map(|g| terms.iter().map(move |h| (g, h))) {
        assert_eq!(g.checked_sub(h), Ok(value(&format!("({g}) - ({h})"))));
        assert_eq!((-g, -g.onside()), (value(&format!("-({g})")), (-g).offside().clone()));
    }
    let order = |text| Option::<Ordering>::from(value(text).compare(&value("0")).unwrap());
    let expected = [Some(Ordering::Less), Some(Ordering::Equal), Some(Ordering::Greater), None];
    assert_eq!(["v", "*+*", "^", "*"].map(order), expected);

    for text in ["-3/4", " -0.75", "−3/4", "{-1|-1/2}"] {
        assert_eq!(text.parse::<Dyadic>(), Ok(Dyadic::new(-3, 2).unwrap()));
    }
    for text in ["1/3", "*", "", "on", "0.1"] {
        assert!(text.parse::<Dyadic>().is_err(), "{text}");
    }
    let sums = ["* + tis", "*+tis", "tis + *"].map(|text| text.parse::<Sum>().unwrap());
    assert_eq!(HashSet::from(sums).len(), 2);
}

#[test]
fn games_sums_and_stops_read_back_in_every_style() {
    for style in [Style::Ascii, Style::Unicode, Style::Latex, Style::CgSuite] {
        for text in ["R2.66 + {1,0|pass} - 1*4", "1-upon + {3|{2|1}}", "a={b|a}; b={0|a}"] {
            let printed = text.parse::<Sum>().unwrap().to_notation(style).unwrap();
            assert_eq!(value(&printed), value(text), "{printed}");
        }
        for text in ["on", "off", "-1/2", "over", "-3/4under", "2over", "under"] {
            let printed = value(text).stop(Left).unwrap().to_notation(style);
            assert_eq!(value(&printed), value(text), "{printed}");
        }
    }
}

#[test]
fn sides_with_no_stopper_form_hash_apart_unless_they_are_equal() {
    let hasher = std::hash::RandomState::new();
    let onside = |term: &str| value(&format!("{CAROUSEL} + {term}")).onside().clone();
    let hash = |term: &str| std::hash::BuildHasher::hash_one(&hasher, onside(term));
    for pattern in ["#", "#/64", "{#|0}", "^ + -#"] {
        let hashes: HashSet<u64> =
            (1..40).map(|n| hash(&pattern.replace('#', &n.to_string()))).collect();
        assert_eq!(hashes.len(), 39, "{pattern}");
    }
    let terms: Vec<String> = rows("SELECT name FROM games WHERE id % 11 = 0").concat();
    let sides: Vec<_> = terms.iter().map(|term| (onside(term), hash(term))).collect();
    for (term, (side, own)) in terms.iter().zip(&sides) {
        // The same side, by way of other graphs.
        let detour = side.upsum(value("{1|0}").onside()).unwrap().upsum(value("{0|-1}").onside());
        assert_eq!(std::hash::BuildHasher::hash_one(&hasher, detour.unwrap()), *own, "{term}");
        assert!(sides.iter().all(|(other, hash)| hash == own || other != side), "{term}");
    }
}
