//! The games in one line of a batch, as people and spreadsheets write it.

use onside::Value;

/// A line of games with tabs between them, which would be read as one difference or sum.
#[derive(Debug, thiserror::Error)]
#[error(
    "this line has two columns: put each game on a line of its own, or for one game, replace the tab by a space"
)]
pub(super) struct TwoColumns;

#[derive(Debug, thiserror::Error)]
#[error("expected two games, with a tab or a comma between them")]
pub(super) struct NotTwo;

/// Space, and the invisible characters that copying and saving leave behind. They are those that
/// the library's parser skips.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Whether a line has nothing but the dividers that a spreadsheet saves for an empty row.
pub(super) fn is_empty_row(line: &str) -> bool {
    line.chars().all(|c| is_blank(c) || c == ',' || c == ';')
}

/// A line without what a spreadsheet adds to a cell: commas for empty columns, quotes if it holds a
/// comma, and the apostrophe that marks text.
pub(super) fn cell_of(line: &str) -> &str {
    let line = line.trim_start_matches(is_blank).trim_end_matches(|c| c == ',' || is_blank(c));
    let quoted = |quote| line.strip_prefix(quote)?.strip_suffix(quote);
    let cell = quoted('"').or_else(|| quoted('\'')).unwrap_or(line);
    cell.strip_prefix('\'').unwrap_or(cell)
}

/// Whether a text is a game, even one that is past a limit.
pub(super) fn is_game(text: &str) -> bool {
    text.parse::<Value>().err().is_none_or(|error| error.limit().is_some())
}

/// Whether a line starts with two games that tabs divide. Elsewhere a tab is only spacing.
pub(super) fn has_two_columns(line: &str) -> bool {
    let mut cells = line.split('\t').map(cell_of).filter(|cell| !cell.is_empty());
    cells.next().zip(cells.next()).is_some_and(|(first, second)| is_game(first) && is_game(second))
}

/// The games of a line, which a tab divides, or else a comma, a semicolon or a space. Those inside
/// brackets or quotes belong to a game.
pub(super) fn two_games(line: &str) -> Result<[&str; 2], NotTwo> {
    for divider in ['\t', ',', ';', ' '] {
        let (mut depth, mut is_quoted) = (0_i64, false);
        let divides = |c| {
            match c {
                '{' | '(' | '[' => depth += 1,
                '}' | ')' | ']' => depth -= 1,
                '"' => is_quoted = !is_quoted,
                _ => {}
            }
            c == divider && (c == '\t' || (depth == 0 && !is_quoted))
        };
        let cells: Vec<&str> =
            line.split(divides).map(cell_of).filter(|cell| !cell.is_empty()).collect();
        match cells[..] {
            [g, h] => return Ok([g, h]),
            [_] => {}
            _ => break,
        }
    }
    Err(NotTwo)
}
