//! What a thread remembers changes the time of an answer, and never the answer.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use onside::Player::{Left, Right};
use onside::{Limit, Player, Relation, StopperForm, Value, with_budget};
use onside_oracle::Dice;
use onside_oracle::graph::Plain;
use onside_oracle::short::Forms;

use crate::support::value;

/// Cycles with a side that equals no stopper, whose name is the likeliest to show a store's past.
const CAROUSELS: [&str; 3] =
    ["a{0,{1|1,{*,{1*|1*,a}|*}}|0}", "a{0|{{*|0,{a|0}}|0}}", "-a{*|0,{{0|{a|0}}|0}}"];

fn random_text(dice: &mut Dice) -> String {
    match dice.below(8) {
        0 => dice.pick(&CAROUSELS).to_string(),
        1..4 => {
            let positions = 1 + dice.below(7);
            Plain::random(dice, positions, 12).equations()
        }
        _ => {
            let mut forms = Forms::default();
            let game = forms.random(dice, 4);
            forms.graph(game).equations()
        }
    }
}

fn random_pairs(seed: u64, count: usize) -> Vec<[String; 2]> {
    let mut dice = Dice::new(seed);
    (0..count).map(|_| [0; 2].map(|_| random_text(&mut dice))).collect()
}

/// Does some work with a store that is new.
fn cold<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| scope.spawn(work).join().unwrap())
}

const QUESTIONS: [fn(&Value, &Value) -> String; 9] = [
    |g, h| format!("{:?}", g.checked_add(h)),
    |g, h| format!("{:?}", g.checked_sub(h)),
    |g, h| format!("{:?}", (g.compare(h), g == h)),
    |g, h| format!("{:?}", Value::of_options(&[g.clone(), h.clone()], &[-g])),
    |g, h| format!("{:?}", Value::checked_sum([h, g, &value("*")])),
    |g, h| format!("{:?}", (g.onside().upsum(h.onside()), g.offside().downsum(h.offside()))),
    |g, _| format!("{:?}", (g.onside().degree(), g.onside().variety())),
    |g, _| format!("{:?}", (-g, g.options(Left), g.stop(Right), g.winner(Left))),
    |g, _| {
        let measures = g.short().map(|g| (g.thermograph(), g.reduced(), g.atomic_weight()));
        format!("{measures:?}")
    },
];

fn answers(g: &Value, h: &Value) -> Vec<String> {
    let names = [g, h].map(Value::to_string);
    names.into_iter().chain(QUESTIONS.map(|ask| ask(g, h))).collect()
}

/// Takes about 300 KB more of the thread's store.
fn fill(round: usize) {
    for n in 1000 * round as i64..1000 * (round as i64 + 1) {
        Value::number(n).unwrap();
    }
}

#[test]
fn a_cold_store_a_warm_one_a_full_one_and_another_thread_give_the_same_names() {
    let (pairs, mut without_stopper_form) = (random_pairs(90, 500), 0);
    let from_cold = |[g, h]: &[String; 2]| {
        let [g, h] = [g, h].map(|text| cold(|| value(text)));
        let names = [&g, &h].map(Value::to_string);
        (names.into_iter().chain(QUESTIONS.map(|ask| cold(|| ask(&g, &h)))).collect(), [g, h])
    };
    let expected: Vec<(Vec<String>, [Value; 2])> = pairs.iter().map(from_cold).collect();
    for ([g, h], (expected, foreign)) in pairs.iter().zip(&expected).rev() {
        assert_eq!(&answers(&value(g), &value(h)), expected, "warm: {g} and {h}");
        assert_eq!(&answers(&foreign[0], &foreign[1]), expected, "from a thread: {g} and {h}");
        let sum = foreign[0].checked_add(&foreign[1]).unwrap();
        without_stopper_form += usize::from(sum.onside().stopper_form() == StopperForm::None);
    }
    assert!(without_stopper_form > 20, "{without_stopper_form}");

    // A side with no stopper form would empty the store before it could fill.
    let are_stoppers =
        |(_, (_, values)): &(_, &(_, [Value; 2]))| values.iter().all(|g| g.stopper().is_some());
    let held: Vec<_> = (pairs.iter().zip(&expected).filter(are_stoppers))
        .map(|(texts, (expected, _))| (texts.each_ref().map(|text| value(text)), expected))
        .collect();
    let (probe, mut emptied) = (value("{9|{4|1}} + {7|{2|-5}}"), 0);
    let is_remembered = || with_budget(500, || probe.checked_add(&probe)).is_ok();
    for (round, ([g, h], expected)) in held.iter().cycle().take(900).enumerate() {
        probe.checked_add(&probe).unwrap();
        fill(round);
        emptied += usize::from(!is_remembered());
        assert_eq!(&&answers(g, h), expected, "full: {g} and {h}");
    }
    assert!((2..20).contains(&emptied), "the store was emptied {emptied} times");
}

#[test]
fn equal_values_of_different_threads_are_equal_and_hash_alike() {
    let texts: Vec<String> = random_pairs(91, 300).concat();
    let own: Vec<Value> = texts.iter().map(|text| value(text)).collect();
    let foreign: Vec<Value> = cold(|| texts.iter().rev().map(|text| value(text)).collect());
    let hasher = RandomState::new();
    for g in &own {
        for h in &foreign {
            assert_eq!(g == h, g.compare(h) == Ok(Relation::Equal), "{g} and {h}");
            assert!(g != h || hasher.hash_one(g) == hasher.hash_one(h), "{g}");
        }
    }
    assert_eq!(HashSet::<&Value>::from_iter(&own), HashSet::from_iter(&foreign));
}

#[test]
fn a_warm_store_answers_on_the_least_budget_that_a_cold_one_needs() {
    for [g, h] in random_pairs(92, 150).iter().map(|pair| pair.each_ref().map(|text| value(text))) {
        let sum = |steps| with_budget(steps, || g.checked_add(&h));
        let (mut too_few, mut enough) = (0, 1 << 30);
        while enough - too_few > 1 {
            let steps = u64::midpoint(too_few, enough);
            *if cold(|| sum(steps)).is_ok() { &mut enough } else { &mut too_few } = steps;
        }
        assert_eq!(sum(enough), cold(|| sum(enough)), "{g} + {h}");
    }
}

#[test]
fn sums_and_measures_are_remembered() {
    let [g, h] = ["{9|{4|1}} + {{8|3}|-6}", "{7|{2|-5}} + upon"].map(value);
    let asked = || {
        let sum = g.checked_add(&h)?;
        let short = g.short().unwrap();
        Ok::<_, Limit>((sum.compare(&h)?, short.temperature()?, short.reduced()?, sum))
    };
    assert_eq!(cold(|| with_budget(100, asked)), Err(Limit::Work(100)));
    let first = asked();
    assert_eq!((with_budget(100, asked), first.is_ok()), (first, true));
}

#[test]
fn the_deepest_value_is_copied_compared_and_dropped_on_a_small_stack() {
    let deep = |seed: &str| {
        let deeper = |g: Value, _| Value::of_options(&[value("0")], &[g]).unwrap();
        (0..9990).fold(value(seed), deeper)
    };
    let values = [cold(|| deep("*")), cold(|| deep("*")), cold(|| deep("*2"))];
    let small = std::thread::Builder::new().stack_size(256 << 10).spawn(move || {
        let [g, same, other] = values;
        assert!(g == same && g != other && -(-&g) == same);
        assert_eq!(g.compare(&other), Ok(Relation::Confused));
        assert_eq!(Player::BOTH.map(|player| g.options(player).unwrap().len()), [1, 1]);
    });
    small.unwrap().join().unwrap();
}
