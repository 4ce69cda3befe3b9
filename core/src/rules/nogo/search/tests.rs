use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::thread;

use onside_oracle::Dice;
use onside_oracle::nogo::{self, Search};

use super::lanes::Lanes;
use super::network::{FITTED, Link, Picture};
use super::replies::Replies;
use super::thresholds::Thresholds;
use super::trail::Trail;
use super::vector::{Portable, Vector};
use crate::budget::with_watcher;
use crate::rules::nogo::reduction::Reduction;
use crate::rules::nogo::tests::{STONES, awkward_board};
use crate::rules::points::Points;
use crate::short::GameId;
use crate::{Board, Limit, NogoMove, NogoSolver, NogoSum, Outcome, Player};

fn more_threads_than_cores() -> usize {
    thread::available_parallelism().unwrap().get().min(16) + 3
}

/// A solver whose threads start at once, whose tables hold a few hundred entries, and which changes
/// its method at random sizes.
fn strained(dice: &mut Dice) -> NogoSolver {
    let mut solver = NogoSolver::new().with_threads(more_threads_than_cores());
    let searcher = &mut solver.memory.searcher;
    searcher.limit_to(*dice.pick(&[16 << 10, 200 << 10]));
    searcher.value_bytes = *dice.pick(&[0, 40 << 10, 1 << 20, 1 << 20]);
    searcher.thresholds = Thresholds {
        evaluated: dice.below(5),
        played_in_rows: dice.below(7),
        played: *dice.pick(&[6, 8, 10, 16]),
        looked_up: dice.below(14),
        positions_per_playout: *dice.pick(&[30, 1000, 100_000]),
        steps_per_pause: *dice.pick(&[300, 3000]),
        steps_alone: 0,
        shared: 2 + dice.below(8),
    };
    solver
}

/// An open board, a row, or one with holes and long groups.
fn any_board(dice: &mut Dice, empty: usize) -> String {
    let (height, spare) = (1 + dice.below(4), dice.below(8));
    match dice.below(3) {
        0 => awkward_board(dice, 6, empty),
        _ => nogo::random_board(dice, height, (empty + spare).div_ceil(height), empty),
    }
}

fn agrees_with_the_plain_search(seed: u64, boards: usize, empty: &[usize]) {
    let (mut dice, mut usual, mut helped) = (Dice::new(seed), NogoSolver::new(), 0);
    for _ in 0..boards / 4 {
        let mut solver = strained(&mut dice);
        for _ in 0..4 {
            let &empty = dice.pick(empty);
            let text = any_board(&mut dice, empty);
            let board: Board = text.parse().unwrap();
            let winners = solver.winners(board).unwrap();
            assert_eq!(winners, usual.winners(board).unwrap(), "{text}");
            for ((_, stone), found) in
                STONES.into_iter().zip([winners.left_wins_by, winners.right_wins_by])
            {
                match found {
                    Some(NogoMove::Stone(at)) => {
                        let at = at.row * (board.width() + 1) + at.column;
                        let after = nogo::after(text.as_bytes(), at, stone);
                        let reply = b'b' + b'r' - stone;
                        assert!(nogo::is_legal(&after) && !Search::wins(&after, reply), "{text}");
                    }
                    _ => assert!(!Search::wins(text.as_bytes(), stone), "{text}"),
                }
            }
        }
        let notes = &solver.memory.searcher.helpers_notes;
        helped += usize::from(notes.iter().any(|notes| notes.bytes() > 0));
    }
    assert!(helped > boards / 40, "other threads worked for only {helped} solvers");
}

#[test]
fn many_threads_with_tiny_tables_agree_with_the_plain_search() {
    agrees_with_the_plain_search(1, 2000, &[6, 7, 8, 9, 10]);
}

#[test]
#[ignore = "takes a minute"]
fn they_agree_on_larger_boards_too() {
    agrees_with_the_plain_search(2, 2000, &[11, 11, 12, 12, 13, 14]);
}

#[test]
fn many_threads_agree_with_the_values_of_sums() {
    let games = ["0", "1", "-2", "1/2", "-3/64", "*", "*3", "^", "{2|-1}", "Tiny(1)", "{1|0||-1}"];
    let (mut dice, mut usual) = (Dice::new(3), NogoSolver::new());
    for _ in 0..300 {
        let boards = [6, 4, 3].map(|empty| any_board(&mut dice, empty)).join(" + ");
        let sum: NogoSum = format!("{boards} + {}", dice.pick(&games)).parse().unwrap();
        let winners = strained(&mut dice).winners(&sum).unwrap();
        let value = usual.value(&sum).unwrap();
        for starter in Player::BOTH {
            assert_eq!(value.winner(starter), winners.outcome.winner(starter).into(), "{sum}");
        }
        assert_eq!(winners, usual.winners(&sum).unwrap(), "{sum}");
    }
}

#[test]
fn pieces_cancel_their_negatives_without_a_search() {
    let [own, other] = ["b", "r"].map(|stone| format!("{stone}..../...../...../...../....."));
    let sum: NogoSum = format!("{own} + {other} + {other} + 1/2 + {own}").parse().unwrap();
    assert_eq!(NogoSolver::new().with_budget(100_000).outcome(&sum), Ok(Outcome::L));
}

#[test]
fn a_sum_with_too_many_points_to_label_is_searched_too() {
    // These are too long for the search to evaluate, and none is the negative of another.
    let boards =
        [".b.b.b.b.b.b.b."; 5].join(" + ") + " + " + &[".r.r.r.r.r.r."; 6].join(" + ") + " + ....";
    for beside in ["-1", "0", "1/2", "3"] {
        let sum: NogoSum = format!("{boards} + {beside}").parse().unwrap();
        assert!(sum.boards().iter().map(Board::playable_points).sum::<usize>() > 64);
        let value = NogoSolver::new().value(&sum).unwrap();
        let outcome = NogoSolver::new().with_threads(3).outcome(&sum).unwrap();
        for starter in Player::BOTH {
            assert_eq!(value.winner(starter), outcome.winner(starter).into(), "{sum}");
        }
    }
}

#[test]
fn threads_memory_and_seeds_change_no_outcome_and_only_seeds_change_the_move() {
    for (height, width, outcome) in [(3, 6, Outcome::N), (2, 9, Outcome::P), (1, 24, Outcome::N)] {
        let (board, solver) = (Board::empty(height, width).unwrap(), NogoSolver::new);
        let winners = solver().winners(board).unwrap();
        assert_eq!(winners.outcome, outcome);
        let mut small = solver().with_threads(more_threads_than_cores()).with_memory(2 << 20);
        assert_eq!(small.winners(board).unwrap(), winners);
        assert!(small.memory_used() <= 2 << 20);
        let mut shaken = solver().with_seed(7);
        assert_eq!(shaken.outcome(board).unwrap(), outcome);
    }
}

#[test]
fn another_seed_is_another_proof() {
    let steps = |seed| {
        let mut solver = NogoSolver::new().with_seed(seed);
        solver.outcome(Board::empty(2, 9).unwrap()).unwrap();
        solver.memory.reporter.progress.steps
    };
    assert_eq!(steps(0), steps(0));
    assert!(steps(0) != steps(1) && steps(1) != steps(2));
}

#[test]
fn an_easy_board_starts_no_thread_and_takes_little_memory() {
    let mut solver = NogoSolver::new().with_threads(4).with_memory(usize::MAX);
    let has_helped = |solver: &NogoSolver| {
        solver.memory.searcher.helpers_notes.iter().any(|notes| notes.bytes() > 0)
    };
    solver.winners(Board::empty(3, 4).unwrap()).unwrap();
    assert!(!has_helped(&solver) && solver.memory_used() < 1 << 20);
    solver.winners(Board::empty(2, 9).unwrap()).unwrap();
    assert!(has_helped(&solver));
}

#[test]
fn progress_counts_the_first_moves_and_the_work_of_all_threads() {
    const BUDGET: u64 = 90_000_000;
    let reports = Arc::new(Mutex::new(Vec::new()));
    let (kept, caller) = (Arc::clone(&reports), thread::current().id());
    let mut solver =
        NogoSolver::new().with_threads(3).with_budget(BUDGET).with_progress(move |progress| {
            assert_eq!(thread::current().id(), caller);
            kept.lock().unwrap().push(progress);
        });
    assert_eq!(solver.outcome(Board::empty(5, 6).unwrap()), Err(Limit::Work(BUDGET)));
    let [first, second] = reports.lock().unwrap()[..] else { panic!("{reports:?}") };
    assert!(first.steps < second.steps && first.positions < second.positions);
    let moves = second.first_moves.unwrap();
    assert_eq!((moves.starter, moves.settled, moves.all), (Player::Left, 0, 30));
}

#[test]
fn every_thread_stops_when_the_callers_unwinds() {
    thread_local!(static CALLS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    fn interrupt() {
        if CALLS.replace(CALLS.get() + 1) == 20 {
            std::panic::resume_unwind(Box::new("interrupted"));
        }
    }
    let mut solver = NogoSolver::new().with_threads(4).with_budget(u64::MAX);
    let endless = || with_watcher(interrupt, || solver.outcome(Board::empty(7, 7).unwrap()));
    let cause = catch_unwind(AssertUnwindSafe(endless)).unwrap_err();
    assert_eq!(cause.downcast_ref(), Some(&"interrupted"));
}

#[test]
fn a_reply_is_never_read_for_another_position_or_half_written() {
    /// The one stone that is ever recorded against some stones of the opponent's.
    fn stone(other: u64) -> u64 {
        1 << (32 + other % 31)
    }
    let mut replies = Replies::default();
    assert!(replies.resize(2));
    let hammer = |seed| {
        let (mut dice, mut found) = (Dice::new(seed), 0);
        for _ in 0..300_000 {
            let mut trail = Trail::from_origin(1).unwrap();
            trail.other = dice.below(8) as u64;
            if let Some(read) = replies.winning_stone(trail, GameId::ZERO) {
                assert_eq!(read, stone(trail.other));
                found += 1;
            }
            replies.record(trail, GameId::ZERO, stone(trail.other));
        }
        found
    };
    thread::scope(|scope| (0..4).for_each(|seed| drop(scope.spawn(move || hammer(seed)))));
    // A thread may have found nothing, if another was paused in the middle of a write all the while.
    assert!(hammer(4) > 0);
}

/// Plays random games in lanes and in parts, and gives every score on the way.
fn scores_in_random_games<V: Vector>() -> Vec<[u16; 16]> {
    let (mut dice, mut scores) = (Dice::new(4), Vec::new());
    for _ in 0..500 {
        let board: Board = any_board(&mut dice, 16).parse().unwrap();
        let reduction = Reduction::new(&board.0);
        let mut part = reduction.reduced(reduction.playable).unwrap();
        let mut lanes =
            Player::BOTH.map(|player| Lanes::of([&part.0[player]].into_iter()).unwrap());
        while part.size() > 0 {
            let side = dice.below(2);
            let (player, own, other) = (Player::BOTH[side], lanes[side], lanes[1 - side]);
            assert_eq!(u64::from(own.playable), part.0[player].playable, "{board}");
            let ranks = own.scores::<V>(&other).halved(1) | !V::mask(own.playable);
            assert_eq!(ranks.store()[ranks.least()], ranks.store().into_iter().min().unwrap());
            scores.push(ranks.store());
            let points: Vec<usize> = part.0[player].playable.members().collect();
            if !points.is_empty() {
                let &point = dice.pick(&points);
                (lanes[side], lanes[1 - side]) = own.after::<V>(&other, point);
                part.play(player, point);
            }
        }
    }
    scores
}

#[test]
fn lanes_follow_the_rules_with_either_kind_of_vector() {
    let portable = scores_in_random_games::<Portable>();
    assert!(portable.len() > 3000);
    #[cfg(target_arch = "x86_64")]
    if super::vector::Avx2::is_available() {
        assert_eq!(portable, scores_in_random_games::<super::vector::Avx2>());
    }
}

#[test]
fn the_network_scores_alike_on_every_processor() {
    let mut dice = Dice::new(5);
    let rows = (0..20).map(|_| std::array::from_fn(|_| dice.below(3) as f32 / 2.0)).collect();
    let links = (0..19).map(|from| Link { from, to: from + 1, route: 1 + from % 2 }).collect();
    let picture = Picture { rows, links };
    assert_eq!(FITTED.scores(picture.clone()), FITTED.scores_portably(picture));
}
