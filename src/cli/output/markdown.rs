//! The parts of a table in Markdown, as GitHub and Pandoc read it.

use super::Cell;
use super::table::{Alignment, Column};

/// Room for the rule `:-:`.
pub(super) const NARROWEST_COLUMN: usize = 3;

/// A column's part of the line under the headings.
pub(super) fn rule(column: &Column) -> String {
    let (left, right) = match column.alignment {
        Alignment::Left | Alignment::Paragraph => ('-', '-'),
        Alignment::Centre => (':', ':'),
        Alignment::Right => ('-', ':'),
    };
    format!("{left}{}{right}", "-".repeat(column.width - 2))
}

pub(super) fn text(cell: &Cell) -> String {
    cell.as_maths().map_or_else(|| escape(&cell.plain()), |formula| format!("${formula}$"))
}

/// Source that shows as the text, with no emphasis, link, tag, formula or end of a cell.
fn escape(text: &str) -> String {
    let mut source = String::new();
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        let is_before_word = rest.peek().is_some_and(|next| next.is_alphanumeric());
        let is_markup = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '|' | '~' | '^' | '$' => true,
            // Inside a word, as in `left_first`, it is no emphasis.
            '_' => !(source.ends_with(char::is_alphanumeric) && is_before_word),
            // Before a space, as in `1 & 0`, it starts no entity.
            '&' => rest.peek() != Some(&' '),
            _ => false,
        };
        if is_markup {
            source.push('\\');
        }
        source.push(c);
    }
    source
}
