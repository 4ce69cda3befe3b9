//! The boards of the notation, and keeping a solver's work in a table.

use std::fs;
use std::path::Path;

use onside::{Database, Player, RulesetPosition, Solver, Sum, Table, Value};

use crate::timing::{Bench, job};

pub fn run(bench: &Bench, database: &Path) {
    let valued = [
        ("clobber(xoxo/oxox/xoxo/oxox)", "left"),
        ("backsliding_toads_and_frogs(ttttt...fffff)", "draw"),
    ];
    for (board, left_first) in valued {
        let winner = || board.parse::<Value>().expect("within the limits").winner(Player::Left);
        let solve = job(1, || assert_eq!(winner().as_str(), left_first));
        bench.time(&format!("the value of the board `{board}`"), 5, solve);
    }
    let searched = [
        "domineering(6x6)",
        "clobber(xoxox/oxoxo/xoxox/oxoxo)",
        "amazons(x.../..../..../...o)",
        "nogo(4x5)",
    ];
    for board in searched {
        let sum: Sum = board.parse().expect("a board");
        let play = job(1, || {
            let advice = sum.play().expect("within the limits");
            assert!(advice.iter().all(|it| it.winner == it.starter.into()));
        });
        bench.time(&format!("the winning moves on the board `{board}`"), 3, play);
    }
    if bench.wants("table") {
        table(bench);
    }
    stored(bench, &Database::open(database).expect("the database"));
}

/// Reading what the dataset has of real games.
fn stored(bench: &Bench, database: &Database) {
    for text in ["domineering(3x4)", "amazons(x../..o)", "backsliding_toads_and_frogs(ttt..fff)"] {
        let board: RulesetPosition = text.parse().expect("a board");
        let solved = || text.parse::<Value>().expect("within the limits");
        let stored = || database.position_value(&board).expect("it is stored");
        let expected = solved();
        let name = format!("the stored value of the board `{text}`");
        bench.compare(
            &name,
            51,
            job(1, || assert_eq!(stored(), expected)),
            "solving it",
            job(1, || assert_eq!(solved(), expected)),
        );
    }
    for query in [
        "smallest-positions",
        "hottest-positions",
        "ruleset-nimbers",
        "ruleset-tinies",
        "ruleset-day-three-values",
    ] {
        let rows = || database.query(query, &[], Default::default()).expect("a query").count();
        bench.time(
            &format!("the saved query `{query}` on stored boards"),
            11,
            job(1, || assert!(rows() > 0)),
        );
    }
}

/// Every strip of Toads and Frogs of one length, up to a million of them.
fn table(bench: &Bench) {
    const POSITIONS: u32 = 1_000_000;
    let strip = |code: u32| -> String {
        (0..13).map(|at| ['t', 'f', '.'][(code / 3_u32.pow(at) % 3) as usize]).collect()
    };
    let mut boards = Solver::new(RulesetPosition::options).with_parts(RulesetPosition::parts);
    let value =
        |strip: &String| boards.value(format!("toads_and_frogs({strip})").parse().ok()?).ok();
    let mut solver = Solver::new(|_: &String, _| None).with_known(value);
    (0..POSITIONS).for_each(|code| drop(solver.value(strip(code)).expect("a short strip")));

    let folder = tempfile::tempdir().expect("a temporary folder");
    let (path, mut round) = (|round: u32| folder.path().join(format!("{round}.sqlite")), 0);
    let save = |round: u32, solver: &mut _| {
        Table::open(path(round), "toads")
            .and_then(|table| table.save(solver))
            .expect("a sound file")
    };
    let anew = job(1, || {
        round += 1;
        assert_eq!(save(round, &mut solver), POSITIONS as usize);
    });
    bench.time("saving a million positions in a new table", 3, anew);
    bench.time(
        "saving them again in that table",
        3,
        job(1, || assert_eq!(save(1, &mut solver), 0)),
    );

    let position = strip(POSITIONS / 2 + 4321);
    let expected = solver.value(position.clone()).ok();
    let get = || {
        Table::open(path(1), "toads").and_then(|table| table.get(&position)).expect("a sound file")
    };
    bench.time(
        "opening that table and getting one value",
        21,
        job(1, || assert_eq!(get(), expected)),
    );

    let bytes = fs::metadata(path(1)).expect("the file").len() as f64 / f64::from(POSITIONS);
    let beyond_text = bytes - position.len() as f64;
    bench
        .note("that table, for each position, beyond its text", &format!("{beyond_text:.1} bytes"));
}
