//! Each answer has one budget, which is the caller's to set.

use std::error::Error as _;

use onside::Player::Left;
use onside::{
    Board, Cell, Database, Limit, NogoSolver, SqlError, SqlOptions, Sum, Value, with_budget,
    with_shared_budget,
};

use crate::support::{database, onside, value};

/// Sums that share no work with one another, and take some thousands of steps each.
fn fresh(n: i32) -> Result<Value, Limit> {
    let hot = |n| Value::of_options(&[Value::number(n)?], &[Value::number(-3 * n)?]);
    Value::checked_sum([hot(7 * n)?, hot(7 * n + 1)?, hot(7 * n + 3)?])
}

#[test]
fn calls_share_a_budget_only_when_they_are_told_to() {
    let answered = |numbers: std::ops::Range<i32>| numbers.filter(|&n| fresh(n).is_ok()).count();
    assert_eq!(with_budget(100_000, || answered(1..1001)), 1000);
    let (count, raised, own) = with_shared_budget(100_000, || {
        let count = answered(2001..3001);
        (
            count,
            with_budget(u64::MAX, || fresh(4000)),
            NogoSolver::new().value(Board::empty(4, 4).unwrap()),
        )
    });
    assert!((2..100).contains(&count), "{count}");
    assert!(matches!((raised, own), (Err(Limit::Work(_)), Err(Limit::Work(_)))));
    assert_eq!(answered(5001..5101), 100);
}

#[test]
fn playing_a_sum_spends_from_one_budget() {
    let parts = (1..=12).map(|n| format!("{{{}|{{{n}|-{}}}}}", 3 * n + 1, 2 * n + 1));
    let sum: Sum = parts.collect::<Vec<_>>().join(" + ").parse().unwrap();
    let advice = sum.play().unwrap();
    assert_eq!(sum.winner(Left), Ok(advice[0].winner));
    // Whatever a call gives on a budget, it gives where nothing more can be had.
    let mut refused = 0;
    for steps in (10..28).map(|bits| 1 << bits) {
        let found = with_budget(steps, || sum.play());
        assert_eq!(found, with_shared_budget(steps, || sum.play()));
        refused += usize::from(found.is_err());
        for (found, whole) in found.iter().flatten().zip(&advice) {
            assert!(found.winner == whole.winner && whole.best.starts_with(&found.best));
            assert!(!found.best.is_empty() && (!found.is_complete || found.best == whole.best));
        }
    }
    assert!((1..17).contains(&refused), "{refused}");
}

#[test]
fn sql_functions_have_the_callers_budget() {
    let database = Database::open(database()).unwrap();
    let sql = "SELECT game_compare(game_sum('{9|{4|1}}', '{7|{2|-5}}', 'upon'), 0)";
    let cell = || database.sql(sql, &[], SqlOptions::default())?.next().unwrap();
    let refusal = with_budget(1000, cell).unwrap_err();
    assert!(matches!(refusal, SqlError::Limit { limit: Limit::Work(1000), .. }), "{refusal:?}");
    assert_eq!(cell().unwrap(), [Cell::from(">")]);
    let refusal = onside(&["sql", sql, "--budget", "0"]).failed_with("--budget raises it");
    assert!(!refusal.err.contains("with_budget"));
}

#[test]
fn our_own_work_is_not_held_to_the_callers_budget() {
    // In a pool of one, all the work is done on the thread whose budget is set.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let (path, expected) = (database(), value("2"));
    pool.install(|| {
        with_shared_budget(1, || {
            let verification = onside::build::verify(&path).unwrap();
            assert_eq!(
                verification.failures().map(ToString::to_string).collect::<Vec<_>>(),
                [""; 0]
            );
            let database = Database::open(&path).unwrap();
            let (one, _) = database.sides("R2.66".parse().unwrap()).unwrap();
            let total = database.total(database.add_sides(one, one).unwrap().0).unwrap();
            assert_eq!(
                (&total, -Value::number(-2).unwrap()),
                (expected.onside(), expected.clone())
            );
        })
    });
}

#[test]
fn errors_keep_their_sources() {
    let refusal = with_budget(1, || "{9|{4|1}}".parse::<Value>()).unwrap_err();
    assert_eq!(refusal.source().unwrap().downcast_ref(), Some(&Limit::Work(1)));
    assert!(refusal.to_string().ends_with("steps of work"));

    let folder = tempfile::tempdir().unwrap();
    let (absent, taken) = (folder.path().join("no/such/file"), folder.path().join("taken"));
    assert!(onside::build::save(absent, b"").unwrap_err().source().unwrap().is::<std::io::Error>());
    std::fs::write(&taken, "a thesis").unwrap();
    let refusal = onside::build::build(&taken, Default::default(), |_| ()).unwrap_err();
    assert!(refusal.to_string().ends_with("it is not an onside database"), "{refusal}");
}

#[test]
fn a_game_gets_a_budget_for_every_thousand_positions_up_to_ten() {
    // A chain of moves for Left alone, in which every position takes the same work.
    let solve = |positions: u32| {
        Value::of_moves(positions - 1, |&at: &u32, player| {
            at.checked_sub(1).filter(|_| player == Left)
        })
    };
    let budgets_given = |positions: u32| {
        let mut budgets = (100..).map(|n| 1.05_f64.powi(n));
        let least = budgets.find(|&steps| with_budget(steps as u64, || solve(positions)).is_ok());
        f64::from(positions) / least.unwrap()
    };
    let two = budgets_given(1000);
    for (positions, expected) in [(4000, 5.0), (9000, 10.0), (20_000, 10.0)] {
        let found = 2.0 * budgets_given(positions) / two;
        assert!((found / expected - 1.0).abs() < 0.1, "{positions} positions get {found} budgets");
    }
}
