//! Fits the weights by which the first moves of a NoGo sum are ordered, and prints them as constants.
//!
//! ```text
//! cargo test -p onside-core --lib first_guess -- --ignored --nocapture
//! ```
//!
//! It takes positions from seeded random games, and finds exactly which of Left's moves win. If a
//! move is drawn with odds of `exp(score)`, the weights are those that make it likeliest that the
//! move drawn wins in every position. So they depend on the rules and on what each weight counts,
//! but not on the weights in the source, or on how fast the solver is.
//!
//! It fails unless the source has every line that it prints.

use std::array::from_fn;

use onside_oracle::Dice;

use super::weigh;
use crate::rules::nogo::board::layout_of_board;
use crate::rules::nogo::part::Part;
use crate::rules::nogo::reduction::Reduction;
use crate::{Board, NogoSolver, Player};

const SEED: u64 = 1;
/// The heights and widths of the boards. None is among the empty boards of the benchmarks.
const BOARDS: [(usize, usize); 7] = [(1, 24), (2, 12), (3, 8), (5, 5), (6, 6), (7, 7), (9, 9)];
/// The positions in the fit.
const POSITIONS: usize = 2500;

/// A move: how many times its score counts each weight, and whether it wins.
struct Candidate<const N: usize> {
    counts: [f64; N],
    wins: bool,
}

fn pieces(board: &Board) -> Vec<Part> {
    let pieces = Reduction::new(layout_of_board(board)).pieces().expect("small parts");
    pieces.iter().map(|piece| piece.part()).collect()
}

/// A position of a random game with just `points` playable points. All but three are in one piece,
/// since the search evaluates small pieces and does not guess at them.
fn random_position(dice: &mut Dice, points: usize) -> Board {
    loop {
        let &(height, width) = dice.pick(&BOARDS);
        let mut board = Board::empty(height, width).expect("a size");
        let mut player = *dice.pick(&Player::BOTH);
        while board.playable_points() > points {
            let moves: Vec<_> = board.legal_moves(player).collect();
            if !moves.is_empty() {
                let &(row, column) = dice.pick(&moves);
                board = board.play(player, row, column).expect("a legal move");
            }
            player = player.opponent();
        }
        let is_large = |piece: &Part| piece.size() + 3 >= points;
        if board.playable_points() == points && pieces(&board).iter().any(is_large) {
            return board;
        }
    }
}

/// The weights that are all 0 but one, with which a score is what that weight counts.
fn only<T: From<bool>, const N: usize>(weight: usize) -> [T; N] {
    from_fn(|i| (i == weight).into())
}

/// Left's moves as `weigh` sees them, in a position of 13 to 16 points.
fn search_moves(dice: &mut Dice, solver: &mut NogoSolver) -> Vec<Candidate<10>> {
    let points = 13 + dice.below(4);
    let board = random_position(dice, points);
    if solver.winning_move(board, Player::Left).expect("no limit").is_none() {
        return Vec::new();
    }
    let moves = board.legal_moves(Player::Left).map(|(row, column)| {
        let after = board.play(Player::Left, row, column).expect("a legal move");
        let pieces = pieces(&after);
        let counts = from_fn(|weight| {
            let [a, b, c, d, e, f, g, h, i, j] = only(weight);
            let score = |piece| weigh(piece, [a, b, c, d], [[e, f, g], [h, i, j]]) as f64;
            pieces.iter().map(score).sum()
        });
        let reply = solver.winning_move(after, Player::Right).expect("no limit");
        Candidate { counts, wins: reply.is_none() }
    });
    moves.collect()
}

/// The slope of the logarithm of the chance that the move drawn wins.
fn slope<const N: usize>(moves: &[Candidate<N>], weights: &[f64; N]) -> [f64; N] {
    let score = |m: &Candidate<N>| m.counts.iter().zip(weights).map(|(c, w)| c * w).sum::<f64>();
    let odds: Vec<(&Candidate<N>, f64)> = moves.iter().map(|m| (m, score(m).exp())).collect();
    let mean_counts = |only_winners: bool| -> [f64; N] {
        let drawn = odds.iter().filter(|(m, _)| m.wins || !only_winners);
        let total: f64 = drawn.clone().map(|(_, odds)| odds).sum();
        from_fn(|i| drawn.clone().map(|(m, odds)| m.counts[i] * odds).sum::<f64>() / total)
    };
    let (of_winners, of_all) = (mean_counts(true), mean_counts(false));
    from_fn(|i| of_winners[i] - of_all[i])
}

/// The likeliest weights for positions where the choice matters, by gradient ascent from 0.
fn fit<const N: usize>(position: impl FnMut() -> Vec<Candidate<N>>) -> [f64; N] {
    const RATE: f64 = 0.5;
    const MOMENTUM: f64 = 0.95;
    let matters =
        |moves: &Vec<Candidate<N>>| moves.iter().any(|m| m.wins) && moves.iter().any(|m| !m.wins);
    let positions: Vec<_> =
        std::iter::repeat_with(position).filter(matters).take(POSITIONS).collect();
    let (mut weights, mut step) = ([0.0; N], [0.0; N]);
    for _ in 0..10_000 {
        let slopes: Vec<_> = positions.iter().map(|moves| slope(moves, &weights)).collect();
        let mean: [f64; N] =
            from_fn(|i| slopes.iter().map(|slope| slope[i]).sum::<f64>() / POSITIONS as f64);
        if mean.iter().all(|slope| slope.abs() < 1e-8) {
            return weights;
        }
        step = from_fn(|i| MOMENTUM * step[i] + RATE * mean[i]);
        weights = from_fn(|i| weights[i] + step[i]);
    }
    panic!("the fit does not converge: {weights:?}");
}

#[test]
#[ignore = "takes over a minute"]
fn the_source_has_the_fitted_weights() {
    let (mut dice, mut solver) = (Dice::new(SEED), NogoSolver::new().with_budget(u64::MAX));
    let search = fit(|| search_moves(&mut dice, &mut solver));
    // A point of one's own is a move in hand, which sets the scale.
    let search = search.map(|weight| (100.0 * weight / search[0]).round() as i64);

    let lines = [
        format!("const OWN_POINT: Score = {};", search[0]),
        format!("const SAFE_SHARED_POINT: Score = {};", search[1]),
        format!("const TWO_LIBERTIES: Score = {};", search[2]),
        format!("const CRAMPED_OWN: [Score; 3] = {:?};", &search[4..7]),
        format!("const CRAMPED_SHARED: [Score; 3] = {:?};", &search[7..]),
        format!("const SETTLED: Score = {};", search[3]),
    ];
    println!("{}", lines.join("\n"));
    let source = include_str!("mod.rs");
    let missing: Vec<_> = lines.iter().filter(|&line| !source.contains(line)).collect();
    assert!(missing.is_empty(), "the source lacks {missing:#?}");
}
