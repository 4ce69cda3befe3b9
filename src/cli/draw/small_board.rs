//! A board in few bytes and at any size, since a web page may have hundreds.

use onside::{Player, Point, RulesetPosition};

use super::arrow::pen;
use super::boards::BLOCKED;
use super::canvas::{GREY, title};

/// A move that has just been made: who made it, and the board before it.
type LastMove<'a> = (Player, &'a RulesetPosition);

/// The board as an element of HTML. A square is one em wide. Left's pieces are filled, and Right's are
/// hollow. The squares that a move has changed are tinted and outlined: solid for Left, and dashed for Right.
pub(crate) fn small_board(board: &RulesetPosition, last_move: Option<LastMove<'_>>) -> String {
    let (height, width) = (board.height(), board.width());
    let places = || (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let squares = |is_wanted: &dyn Fn(usize, usize) -> bool| -> String {
        let wanted = places().filter(|&(row, column)| is_wanted(row, column));
        wanted.map(|(row, column)| format!("M{column} {row}h1v1h-1z")).collect()
    };
    let is_changed = |row, column| {
        last_move.is_some_and(|(_, before)| board.at(row, column) != before.at(row, column))
    };
    let is_off = |row, column| board.at(row, column) == Point::Off;
    let across = (0..=height).map(|row| format!("M0 {row}h{width}"));
    let down = (0..=width).map(|column| format!("M{column} 0v{height}"));
    let mut shapes = format!(
        r#"<path d="M0 0h{width}v{height}H0z" fill="white"/><path d="{}" fill="{BLOCKED}"/><path d="{}" stroke="{GREY}" stroke-width=".05"/>"#,
        squares(&|row, column| is_off(row, column) && !is_changed(row, column)),
        across.chain(down).collect::<String>(),
    );
    if let Some((mover, _)) = last_move {
        let covered = squares(&|row, column| is_off(row, column) && is_changed(row, column));
        let changed = squares(&is_changed);
        let (colour, dashes) =
            (pen(mover).colour, if pen(mover).is_dashed { ".25 .15" } else { "none" });
        shapes += &format!(
            r#"<path d="{covered}" fill="{colour}" fill-opacity=".5"/><path d="{changed}" fill="{colour}" fill-opacity=".15" stroke="{colour}" stroke-width=".14" stroke-dasharray="{dashes}"/>"#
        );
    }
    for owner in Player::BOTH {
        let colour = pen(owner).colour;
        let fill = if owner == Player::Left { colour } else { "white" };
        let pieces: String = places()
            .filter(|&(row, column)| board.at(row, column) == Point::Stone(owner))
            .map(|(row, column)| format!(r#"<circle cx="{column}.5" cy="{row}.5" r=".3"/>"#))
            .collect();
        if !pieces.is_empty() {
            shapes +=
                &format!(r#"<g fill="{fill}" stroke="{colour}" stroke-width=".1">{pieces}</g>"#);
        }
    }
    format!(
        r#"<svg class="onside-board" role="img" width="{width}.2em" height="{height}.2em" viewBox="-.1 -.1 {width}.2 {height}.2">{}{shapes}</svg>"#,
        title(&board.to_string())
    )
}
