//! The picture of a sum of boards, with a winning move for each starter who has one.

use onside::{Advice, BoardMove, Player, Point, RulesetPosition, Square, Sum, Winner};

use super::arrow::{arrow, pen};
use super::canvas::{Anchor, Canvas, Font, GREY, Paint, Pen};
use super::figure::{Figure, remarks};
use super::geometry::{Bounds, Xy};
use super::names::abridged;
use crate::cli::play::by_squares;

pub(super) const CELL: f64 = 48.0;
const PIECE: f64 = 15.0;
pub(super) const BLOCKED: &str = "#555555";
const SIGN: Font = Font::sized(22.0);
/// On each side of a sign between two parts.
const GAP: f64 = 14.0;

/// The parts side by side. There is no advice if playing the sum passed a limit.
pub(super) fn boards(title: String, sum: &Sum, advice: Option<&[Advice; 2]>) -> Figure {
    let (mut drawing, mut x) = (Canvas::default(), 0.0);
    for (part, game) in sum.parts().iter().enumerate() {
        let is_negative = game.board(0).is_some_and(|board| board.is_negative());
        if is_negative || part > 0 {
            x = write(&mut drawing, x, if is_negative { "−" } else { "+" });
        }
        let Some(board) = game.board(0) else {
            x = write(&mut drawing, x, &abridged(&game.to_string()));
            continue;
        };
        let corner = Xy(x, -CELL * board.height() as f64 / 2.0);
        squares(&mut drawing, corner, &board);
        for advice in advice.into_iter().flatten().filter(|it| it.winner == it.starter.into()) {
            let in_this_part = advice.best.first().filter(|best| best.part == part);
            if let Some(best) = in_this_part.and_then(|&best| by_squares(sum, best)) {
                mark(&mut drawing, corner, &best, advice.starter);
            }
        }
        x += CELL * board.width() as f64 + GAP;
    }
    let lines = match advice {
        Some(advice) => advice.iter().map(|advice| verdict(sum, advice)).collect(),
        None => vec!["Finding the winners takes more than the budget.".to_owned()],
    };
    Figure { title, drawing, legend: remarks(&lines) }
}

/// Writes a text from `x` on, and gives the place for what follows it.
fn write(canvas: &mut Canvas, x: f64, text: &str) -> f64 {
    canvas.text(Xy(x, 0.0), Anchor::Start, SIGN, text);
    x + SIGN.width(text) + GAP
}

fn centre(corner: Xy, Square { row, column }: Square) -> Xy {
    corner + Xy(column as f64 + 0.5, row as f64 + 0.5) * CELL
}

fn squares(canvas: &mut Canvas, corner: Xy, board: &RulesetPosition) {
    for (row, letters) in board.rows().split('/').enumerate() {
        for (column, letter) in letters.chars().enumerate() {
            let (point, centre) = (board.at(row, column), centre(corner, Square { row, column }));
            let fill = if point == Point::Off { BLOCKED } else { "white" };
            let square = Bounds::centred(centre, Xy(CELL, CELL));
            canvas.rectangle(square, Paint::edged(fill, Pen::solid(GREY, 1.0)));
            if let Point::Stone(owner) = point {
                piece(canvas, centre, owner, letter);
            }
        }
    }
}

/// Left's pieces are filled, and Right's are hollow.
pub(super) fn piece(canvas: &mut Canvas, centre: Xy, owner: Player, letter: char) {
    let own = pen(owner).colour;
    let (fill, colour) = if owner == Player::Left { (own, "white") } else { ("white", own) };
    canvas.circle(centre, PIECE, Paint::edged(fill, Pen::solid(own, 2.5)));
    canvas.text(centre, Anchor::Middle, Font { colour, ..Font::LABEL }, &letter.to_string());
}

/// A piece moves along an arrow. What is placed is outlined, and a square that is burnt is crossed.
fn mark(canvas: &mut Canvas, corner: Xy, best: &BoardMove, mover: Player) {
    let pen = Pen { width: 2.5, ..pen(mover) };
    // The two players may mark the same square, so their marks differ in size and place.
    let (size, shift) = if mover == Player::Left { (19.0, -14.0) } else { (14.0, 14.0) };
    let blocked = best.blocked.iter().map(|&square| centre(corner, square));
    match (best.from, best.to) {
        (Some(from), Some(to)) => {
            step(canvas, centre(corner, from), centre(corner, to), pen);
            for middle in blocked.map(|centre| centre + Xy(shift, shift)) {
                for arm in [Xy(6.0, 6.0), Xy(6.0, -6.0)] {
                    canvas.line(&[middle - arm, middle + arm], Pen { is_dashed: false, ..pen });
                }
                let letter = if mover == Player::Left { "L" } else { "R" };
                let font = Font { colour: pen.colour, ..Font::sized(11.0) };
                canvas.text(middle + Xy(-shift.signum() * 10.0, 0.0), Anchor::Middle, font, letter);
            }
        }
        (_, placed) => {
            let span = Bounds::around(blocked.chain(placed.map(|square| centre(corner, square))));
            let (least, most) = (span.least - Xy(size, size), span.most + Xy(size, size));
            canvas.line(&[least, Xy(most.0, least.1), most, Xy(least.0, most.1), least], pen);
        }
    }
}

/// An arrow that bows to its left, so that it clears any piece between, and the other player's arrow.
fn step(canvas: &mut Canvas, from: Xy, to: Xy, pen: Pen) {
    let along = (to - from).unit();
    let side = along.across() * -1.0;
    let (start, end) = (from + (along + side) * 12.0, to + side * 9.0 - along * 3.0);
    arrow(canvas, &[start, start.halfway_to(end) + side * 14.0, end], pen);
}

fn verdict(sum: &Sum, advice: &Advice) -> String {
    let starter = if advice.starter == Player::Left { "Left" } else { "Right" };
    let best = match (advice.winner, advice.best.first()) {
        (Winner::Draw, _) => return format!("{starter}, moving first, draws."),
        (winner, Some(&best)) if winner == advice.starter.into() => best,
        _ => return format!("{starter}, moving first, loses."),
    };
    let place =
        if sum.parts().len() > 1 { format!(" in part {}", best.part + 1) } else { String::new() };
    match by_squares(sum, best) {
        Some(squares) => {
            let line = if advice.starter == Player::Left { "solid" } else { "dashed" };
            format!("{starter}, moving first, wins{place} ({line}): {squares}.")
        }
        None => {
            let option = abridged(&sum.parts()[best.part].started_at(best.to).to_string());
            format!("{starter}, moving first, wins{place} by moving to {option}.")
        }
    }
}
