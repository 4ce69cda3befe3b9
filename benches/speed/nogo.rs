//! Solving NoGo: real endgames, and empty boards.

use std::collections::HashMap;
use std::path::Path;
use std::thread::available_parallelism;
use std::time::Instant;

use onside::{Board, Database, NogoSolver, Outcome, Player, Value};
use onside_oracle::Dice;
use onside_oracle::nogo::{self, Search};
use onside_oracle::short::Forms;

use crate::timing::{Bench, duration, job, median};

pub fn run(bench: &Bench, path: &Path) {
    let database = Database::open(path).expect("a database");
    let solver = || database.nogo_solver().expect("a sound database");
    endgame_values(bench, solver());
    endgame_outcomes(bench, solver());

    for (height, width, outcome, has_baseline) in [
        (4, 4, Outcome::P, true),
        (1, 22, Outcome::N, false),
        (4, 5, Outcome::N, false),
        (2, 10, Outcome::P, false),
        (1, 30, Outcome::N, false),
    ] {
        let name = format!("NoGo outcome of the empty {height}×{width}");
        let board = Board::empty(height, width).expect("a size");
        let search = || assert_eq!(solver().outcome(board).expect("within the budget"), outcome);
        if has_baseline {
            // The colours are alike on an empty board, so one starter settles it.
            let text = board.to_string();
            let plain = || assert_eq!(Search::wins(text.as_bytes(), b'b'), outcome == Outcome::N);
            bench.compare(&name, 5, job(1, search), "plain search", job(1, plain));
        } else {
            bench.time(&name, 3, job(1, search));
        }
    }

    long_searches(bench);

    let name = "NoGo value of the empty 1×17";
    if bench.wants(name) {
        let board = Board::empty(1, 17).expect("a size");
        let (value, seconds) = timed(|| solver().value(board).expect("within the budget"));
        assert_eq!(value.negative(), value);
        assert_eq!(value.winner(Player::Left), Player::Left.into());
        bench.note(name, &duration(seconds));
    }
}

/// The same search on every core and on one, and with less and less memory.
fn long_searches(bench: &Bench) {
    let cores = available_parallelism().map_or(1, usize::from);
    let search = |board: Board, threads, bytes| {
        let solver = move || {
            NogoSolver::new().with_budget(u64::MAX).with_threads(threads).with_memory(bytes)
        };
        job(1, move || assert_eq!(solver().outcome(board), Ok(Outcome::N)))
    };
    for (height, width) in [(3, 8), (4, 6), (2, 13), (1, 36), (5, 5)] {
        let name = format!("NoGo on every core, the empty {height}×{width}");
        let board = Board::empty(height, width).expect("a size");
        bench.compare(
            &name,
            1,
            search(board, cores, 512 << 20),
            "one thread",
            search(board, 1, 512 << 20),
        );
    }
    for mebibytes in [2, 8, 32, 128] {
        for (height, width) in [(3, 8), (1, 32)] {
            let name = format!("NoGo in {mebibytes} MiB, the empty {height}×{width}");
            let board = Board::empty(height, width).expect("a size");
            bench.time(&name, 1, search(board, cores, mebibytes << 20));
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

/// Times both ways on each of `count` random 9×9 endgames, and checks that they agree.
fn endgames<T: PartialEq + std::fmt::Debug>(
    bench: &Bench,
    name: &str,
    (playable, count): (usize, usize),
    mut ours: impl FnMut(Board) -> T,
    (baseline, mut plain): (&str, impl FnMut(&[u8]) -> T),
) {
    if !bench.wants(name) {
        return;
    }
    let mut dice = Dice::new(playable as u64);
    let (mut first, mut again, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count {
        let text = nogo::random_endgame(&mut dice, 9, playable);
        let board: Board = text.parse().expect("a legal board");
        let (answer, seconds) = timed(|| ours(board));
        first.push(seconds);
        again.push(timed(|| ours(board)).1);
        let (expected, seconds) = timed(|| plain(text.as_bytes()));
        theirs.push(seconds);
        assert_eq!(answer, expected, "{text}");
    }
    // A few hard boards take most of the time, so the totals have quite another ratio.
    let (our_total, their_total) = (first.iter().sum(), theirs.iter().sum());
    bench.row(name, median(first), baseline, median(theirs));
    bench.row("the same, in total", our_total, baseline, their_total);
    bench.note("the same, asked again", &duration(median(again)));
}

fn endgame_values(bench: &Bench, mut solver: NogoSolver) {
    let mut plain = |text: &[u8]| {
        let mut forms = Forms::default();
        let value = nogo::value(text, &mut forms, &mut HashMap::new());
        forms.graph(value).equations().parse::<Value>().expect("equations")
    };
    for (playable, count) in [(6, 201), (12, 41)] {
        let name = format!("NoGo value of a 9×9 endgame, {playable} playable points");
        let ours = |board| solver.value(board).expect("within the budget");
        endgames(bench, &name, (playable, count), ours, ("plain evaluator", &mut plain));
    }
}

fn endgame_outcomes(bench: &Bench, mut solver: NogoSolver) {
    for (playable, count) in [(12, 201), (20, 21)] {
        let name = format!("NoGo outcome of a 9×9 endgame, {playable} playable points");
        let ours = |board| {
            let outcome = solver.outcome(board).expect("within the budget");
            Player::BOTH.map(|starter| outcome.winner(starter) == starter)
        };
        let plain = |text: &[u8]| [b'b', b'r'].map(|stone| Search::wins(text, stone));
        endgames(bench, &name, (playable, count), ours, ("plain search", plain));
    }
}
