//! The parts of a sum, and each of its moves with what comes of it.
//!
//! A move's result is read from the value that it leads to. Where that is out of reach, it is searched for.

use onside::{
    Advice, Game, Move, Player, RulesetPosition, Style, Sum, Value, Winner, with_budget,
    with_shared_budget,
};
use onside_core::unstable::{Valuer, current_budget, may_be_loopy, watch};
use serde::Serialize;

use super::pictures::move_count;
use crate::cli::draw::small_board;
use crate::cli::play::name_of_move;

/// To list a move copies the sum and prints it. This bounds the positions, moves and bytes of all that, for
/// each player.
const WORK_TO_LIST: usize = 2_000_000;
/// Where the whole is out of reach, each part gets one in this many of the steps.
const SHARES: u64 = 16;
/// The same for each move that is searched, in each round. So the easy moves are settled first.
const SHARES_BY_ROUND: [u64; 3] = [64, 8, 1];

#[derive(Default, Serialize)]
pub(super) struct Play {
    parts: Vec<Part>,
    /// Left's and Right's.
    moves: [Vec<ListedMove>; 2],
    /// How many more each player has.
    unlisted: [usize; 2],
}

/// A term of the sum, or one of the independent pieces of a board.
#[derive(Serialize)]
struct Part {
    text: String,
    board: Option<DrawnBoard>,
    value: Option<String>,
    /// If it is a board that falls apart, those of its pieces.
    pieces: Vec<Part>,
}

#[derive(Serialize)]
struct DrawnBoard {
    ruleset: &'static str,
    is_negative: bool,
    width: usize,
    svg: String,
}

#[derive(Serialize)]
struct ListedMove {
    #[serde(skip)]
    option: Move,
    /// From 1.
    part: usize,
    name: String,
    /// The board that it leaves, if it is made on one.
    svg: Option<String>,
    /// The whole sum after it.
    after: String,
    /// The value of that.
    value: Option<String>,
    /// `left`, `right` or `draw`, with the other player to move.
    winner: Option<String>,
    /// In a loopy game, whether it is a win that is sure to bring the end nearer.
    makes_progress: bool,
}

impl Part {
    fn of_board(board: &RulesetPosition) -> Self {
        let (ruleset, is_negative) = (board.ruleset(), board.is_negative());
        let drawn = DrawnBoard {
            ruleset,
            is_negative,
            width: board.width(),
            svg: small_board(board, None),
        };
        Self { text: board.to_string(), board: Some(drawn), value: None, pieces: Vec::new() }
    }

    fn of(game: &Game) -> Self {
        match game.board(0) {
            Some(board) => Self {
                pieces: pieces(&board).iter().map(Self::of_board).collect(),
                ..Self::of_board(&board)
            },
            None => {
                let text = game.to_notation(Style::Ascii).unwrap_or_default();
                Self { text, board: None, value: None, pieces: Vec::new() }
            }
        }
    }
}

/// The independent pieces of a board, if it has several.
fn pieces(board: &RulesetPosition) -> Vec<RulesetPosition> {
    let pieces: Vec<_> = board.parts().collect();
    if pieces.len() > 1 { pieces } else { Vec::new() }
}

/// The work of filling a [`Play`].
pub(super) struct Playing<'a> {
    sum: &'a Sum,
    play: &'a mut Play,
}

impl<'a> Playing<'a> {
    /// Lists the parts and the moves, with nothing yet known of them.
    pub fn start(sum: &'a Sum, play: &'a mut Play) -> Self {
        play.unlisted = Player::BOTH.map(|mover| sum.moves(mover).count());
        for game in sum.parts() {
            watch();
            play.parts.push(Part::of(game));
        }
        let size: usize = sum.parts().iter().map(|game| game.positions() + move_count(game)).sum();
        for mover in Player::BOTH {
            let mut work = 0;
            for option in sum.moves(mover) {
                watch();
                let Some(listed) = listed(sum, mover, option) else { break };
                work += size + listed.after.len() + listed.svg.as_ref().map_or(0, String::len) / 8;
                play.moves[mover as usize].push(listed);
                play.unlisted[mover as usize] -= 1;
                if work > WORK_TO_LIST {
                    break;
                }
            }
        }
        Self { sum, play }
    }

    /// Every move of a starter who loses is a loss.
    pub fn note_losers(&mut self, winners: [Option<Winner>; 2]) {
        for (mover, winner) in Player::BOTH.into_iter().zip(winners) {
            if let Some(winner) = winner.filter(|&winner| winner == mover.opponent().into()) {
                let moves = self.play.moves[mover as usize].iter_mut();
                moves.for_each(|listed| listed.winner = Some(winner.to_string()));
            }
        }
    }

    /// Values the parts, the pieces of the boards, and then the sum after each move.
    pub fn find_values(&mut self, has_value: bool) {
        let (parts, mut valuer) = (self.sum.parts(), Valuer::default());
        // If the whole was out of reach, a hard part must not take the steps of the easy ones.
        let steps = current_budget() / if has_value { 1 } else { SHARES };
        let mut values = Vec::new();
        for (game, part) in parts.iter().zip(&mut self.play.parts) {
            for (board, piece) in game.board(0).iter().flat_map(pieces).zip(&mut part.pieces) {
                piece.value =
                    with_budget(steps, || valuer.board(board)).ok().map(|it| it.to_string());
            }
            let value = with_budget(steps, || valuer.game(game)).ok();
            part.value = value.as_ref().map(Value::to_string);
            values.push(value);
        }
        let Some(values) = values.into_iter().collect::<Option<Vec<Value>>>() else { return };
        for (part, game) in parts.iter().enumerate().filter(|_| has_value) {
            let others = values[..part].iter().chain(&values[part + 1..]);
            let Ok(rest) = Value::checked_sum(others) else { continue };
            for (mover, moves) in Player::BOTH.into_iter().zip(&mut self.play.moves) {
                for listed in moves.iter_mut().filter(|listed| listed.option.part == part) {
                    watch();
                    let moved = match game.board(listed.option.to) {
                        Some(board) => valuer.board(board),
                        None => valuer.game(&game.started_at(listed.option.to)),
                    };
                    if let Ok(after) = moved.and_then(|moved| moved.checked_add(&rest)) {
                        listed.winner = Some(after.winner(mover.opponent()).to_string());
                        listed.value = Some(after.to_string());
                    }
                }
            }
        }
    }

    /// Finds the results that values have not given, and in a loopy game the wins that make progress.
    pub fn search(&mut self, steps: u64) {
        let is_loopy = self.sum.parts().iter().any(may_be_loopy);
        let has_results = self.play.moves.iter().flatten().all(|listed| listed.winner.is_some());
        if !is_loopy && has_results && self.play.unlisted == [0, 0] {
            return;
        }
        if let Ok(both) = with_shared_budget(steps, || self.sum.play()) {
            both.iter().for_each(|advice| self.list_best(advice));
            self.note_losers(both.each_ref().map(|advice| Some(advice.winner)));
            for (advice, moves) in both.iter().zip(&mut self.play.moves) {
                for listed in moves.iter_mut().filter(|it| advice.best.contains(&it.option)) {
                    listed.winner = Some(advice.winner.to_string());
                    listed.makes_progress = is_loopy && advice.winner == advice.starter.into();
                }
            }
        }
        for shares in SHARES_BY_ROUND {
            with_shared_budget(steps.saturating_mul(2), || self.search_each(steps / shares));
        }
    }

    /// Puts a best move first, if there was no room for any.
    fn list_best(&mut self, Advice { starter, best, .. }: &Advice) {
        let moves = &mut self.play.moves[*starter as usize];
        if moves.iter().all(|listed| !best.contains(&listed.option))
            && let Some(listed) = best.first().and_then(|&best| listed(self.sum, *starter, best))
        {
            moves.insert(0, listed);
            self.play.unlisted[*starter as usize] -= 1;
        }
    }

    fn search_each(&mut self, steps: u64) {
        for (mover, moves) in Player::BOTH.into_iter().zip(&mut self.play.moves) {
            for listed in moves.iter_mut().filter(|listed| listed.winner.is_none()) {
                watch();
                let search = || self.sum.after(listed.option).winner(mover.opponent());
                listed.winner = with_budget(steps, search).ok().map(|winner| winner.to_string());
            }
        }
    }
}

/// A move with nothing yet known of it, unless the sum after it is too long to print.
fn listed(sum: &Sum, mover: Player, option: Move) -> Option<ListedMove> {
    let (game, after) = (&sum.parts()[option.part], sum.after(option));
    let boards = game.board(0).zip(game.board(option.to));
    Some(ListedMove {
        option,
        part: option.part + 1,
        after: after.to_notation(Style::Ascii).ok()?,
        name: name_of_move(sum, option, &after),
        svg: boards.map(|(before, board)| small_board(&board, Some((mover, &before)))),
        value: None,
        winner: None,
        makes_progress: false,
    })
}
