//! A 9×9 NoGo player that plays perfectly once the endgame is in reach, against a random opponent.
//!
//! Run it with `cargo run --release --example nogo_player [SEED]`.

use onside::{Board, NogoMove, NogoSolver, Player};

/// With more playable points than this, a search seldom ends within the budget.
const IN_REACH: usize = 24;
/// About a second for each move.
const BUDGET: u64 = 100_000_000;

type Place = (usize, usize);

/// A move, if there is one, and whether it is proved to win.
fn choose(solver: &mut NogoSolver, board: Board, me: Player) -> Option<(Place, bool)> {
    if board.playable_points() <= IN_REACH
        && let Ok(Some(NogoMove::Stone(at))) = solver.winning_move(board, me)
    {
        return Some(((at.row, at.column), true));
    }
    // The game is lost against best play, or is not yet in reach, so play by a rule of thumb.
    let lead_after = |&(row, column): &Place| {
        let after = board.play(me, row, column).expect("the move is legal");
        let moves = |player| after.legal_moves(player).count() as isize;
        moves(me) - moves(me.opponent())
    };
    board.legal_moves(me).max_by_key(lead_after).map(|place| (place, false))
}

/// Any legal move, by a linear congruential generator.
fn at_random(state: &mut u64, board: Board, player: Player) -> Option<Place> {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    let moves: Vec<Place> = board.legal_moves(player).collect();
    Some(moves[((*state >> 33) as usize).checked_rem(moves.len())?])
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut seed: u64 = std::env::args().nth(1).map_or(Ok(1), |text| text.parse())?;
    // `Database::nogo_solver` would start with the stored values as well.
    let mut solver = NogoSolver::new().with_budget(BUDGET);
    let (mut board, mut mover) = (Board::empty(9, 9)?, Player::Left);
    loop {
        let choice = match mover {
            Player::Left => choose(&mut solver, board, mover),
            Player::Right => at_random(&mut seed, board, mover).map(|place| (place, false)),
        };
        let Some(((row, column), is_proved)) = choice else { break };
        let proof = if is_proved { ", and wins by force" } else { "" };
        println!("{mover:?} plays r{}c{}{proof}", row + 1, column + 1);
        (board, mover) = (board.play(mover, row, column)?, mover.opponent());
    }
    println!("{}\n{mover:?} has no move, and loses", board.to_string().replace('/', "\n"));
    Ok(())
}
