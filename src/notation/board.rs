//! Reading NoGo boards.

use std::str::FromStr;

use super::error::{Fault, ParseError, Span};
use super::words::is_blank;
use crate::limit::Limit;
use crate::nogo::{Board, Point};
use crate::outcome::Player;

const MAX_BOARDS: usize = 64;

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        board(text, 0..text.len()).map_err(|fault| fault.in_text(text))
    }
}

/// The boards of a sum, joined by `+`.
pub(crate) fn parse_boards(text: &str) -> Result<Vec<Board>, ParseError> {
    let mut start = 0;
    let boards = text.split('+').enumerate().map(|(index, part)| {
        let span = start..start + part.len();
        start = span.end + 1;
        if index == MAX_BOARDS {
            Err(Fault::limit(span, Limit::Parts(MAX_BOARDS)))
        } else {
            board(text, span)
        }
    });
    boards.collect::<Result<_, _>>().map_err(|fault| fault.in_text(text))
}

fn board(text: &str, span: Span) -> Result<Board, Fault> {
    let mut rows: Vec<Vec<(Point, Span)>> = vec![Vec::new()];
    let mut points = 0;
    for (offset, c) in text[span.clone()].char_indices() {
        let at = span.start + offset..span.start + offset + c.len_utf8();
        let point = match c.to_ascii_lowercase() {
            // Word processors make one character of three dots.
            '.' | '·' | '…' => Point::Empty,
            'b' | 'x' => Point::Stone(Player::Left),
            'r' | 'o' => Point::Stone(Player::Right),
            '#' => Point::Off,
            '/' | '|' | '\n' => {
                if rows.last().is_some_and(|row| !row.is_empty()) {
                    rows.push(Vec::new());
                } else if c != '\n' && rows.len() > 1 {
                    return Err(Fault::new(at, format!("row {} is empty", rows.len())));
                }
                continue;
            }
            _ if is_blank(c) => continue,
            _ => {
                let message = format!(
                    "unknown letter {c:?}: expected `.`, `b` or `X` for Left, `r` or `O` for Right, or `/`"
                );
                return Err(Fault::new(at, message));
            }
        };
        let copies = if c == '…' { 3 } else { 1 };
        points += copies;
        if points > Board::MAX_POINTS {
            return Err(Fault::limit(at, Limit::Points));
        }
        rows.last_mut().into_iter().for_each(|row| row.extend(vec![(point, at.clone()); copies]));
    }
    rows.pop_if(|row| row.is_empty());
    let width =
        rows.first().ok_or_else(|| Fault::new(span, "expected a board, such as .b../..r."))?.len();
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != width) {
        let message = format!(
            "ragged rows: row {} has length {}, but row 1 has length {width}",
            index + 1,
            row.len()
        );
        return Err(Fault::new(row[0].1.start..row[row.len() - 1].1.end, message));
    }
    let board = Board::from_fn(rows.len(), width, |row, column| rows[row][column].0);
    match board.stone_without_liberty() {
        None => Ok(board),
        Some((row, column)) => {
            let message =
                format!("the group at row {}, column {} has no liberty", row + 1, column + 1);
            Err(Fault::new(rows[row][column].1.clone(), message))
        }
    }
}
