//! Games that are mostly one large cycle.

use std::path::Path;

use onside::{Player, Solver, Value};
use onside_oracle::Dice;
use onside_oracle::graph::{LEFT, Plain, RIGHT};
use onside_oracle::rulesets::{checkers::Checkers, toads_and_frogs};

use crate::commands::note_memory;
use crate::timing::{Bench, job};

/// The name of the value of two kings against some, and the number of positions.
pub fn kings(size: u32, against: usize) -> (String, usize) {
    let rules = Checkers::new(size);
    let mut solver = Solver::new(|kings: &_, player| rules.moves(kings, player));
    let value = solver.value(rules.start(2, against)).expect("within the limits");
    (value.to_string(), solver.positions())
}

fn value(text: &str) -> Value {
    text.parse().expect("within the budget")
}

pub fn run(bench: &Bench, database: &Path) {
    checkers_kings(bench, database);
    for row in ["tttt...ffff", "ttttt...fffff"] {
        let toads = || Value::of_moves(row.as_bytes().to_vec(), toads_and_frogs::moves);
        let name = format!("cycles: Toads and Frogs `{row}`");
        bench.time(&name, 5, job(1, || assert_eq!(toads(), Ok(value("dud")))));
    }
    random_graphs(bench);
    rings(bench);
}

fn checkers_kings(bench: &Bench, database: &Path) {
    let solve = |size, against, name: &'static str, positions| {
        move || assert_eq!(kings(size, against), (name.to_owned(), positions))
    };
    let name = "cycles: checkers kings, 2 against 1";
    bench.time(name, 5, job(1, solve(8, 1, "on", 16_432)));
    let (name, two) = ("cycles: checkers kings, 2 against 2", solve(8, 2, "on & off", 246_712));
    bench.time(name, 3, job(1, two));
    let small = job(2943, solve(6, 1, "on", 2943));
    bench.compare(
        &format!("{name}, each position"),
        3,
        job(246_712, two),
        "2 against 1 on 6×6",
        small,
    );
    let this = std::env::current_exe().expect("this program's path");
    note_memory(bench, name, &[this.to_str().expect("a plain path"), "--kings"], database, None);
}

fn random_graphs(bench: &Bench) {
    for (positions, count) in [(20, 200), (200, 20), (2000, 8), (20_000, 3)] {
        let name = format!("cycles: a random graph of {positions} positions");
        if !bench.wants(&name) {
            continue;
        }
        let mut dice = Dice::new(3);
        let graphs = (0..count).map(|_| Plain::random(&mut dice, positions, 14));
        let graphs: Vec<_> = graphs.map(|graph| (graph.equations(), graph.winners())).collect();
        let values = || {
            for (text, winners) in &graphs {
                let value = value(text);
                assert_eq!(Player::BOTH.map(|starter| value.winner(starter).to_string()), *winners);
            }
        };
        // A new thread remembers nothing of the round before.
        let afresh = || std::thread::scope(|scope| drop(scope.spawn(values)));
        bench.time(&name, 3, job(count, afresh));
    }
}

/// With `*` as its only exit, a ring is `upon` or its negative, and the values of the product are loopy.
fn rings(bench: &Bench) {
    let any: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7, 8];
    for (kind, rights_exits) in [("short", any), ("loopy", &[1])] {
        let name = format!("cycles: two rings of 400, with {kind} values");
        if !bench.wants(&name) {
            continue;
        }
        let dice = &mut Dice::new(4);
        let g = Plain::ring(dice, 400, LEFT, any, [50, 100]);
        let h = Plain::ring(dice, 400, RIGHT, rights_exits, [100, 50]);
        let (product, sum) = (g.sum(&h), value(&g.equations()).checked_add(&value(&h.equations())));
        assert_eq!(sum.as_ref().map(Value::is_finite), Ok(kind == "short"));
        let moves = |&at: &usize, player| product.0[at][player as usize].iter().copied();
        bench.time(&name, 3, job(1, || assert_eq!(Value::of_moves(0, moves), sum)));
    }
}
