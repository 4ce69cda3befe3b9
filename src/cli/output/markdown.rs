//! The parts of a table in Markdown, as GitHub and Pandoc read it.

use super::Cell;
use super::aligned::{Alignment, Column};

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
    cell.as_maths().map_or_else(|| escape(&cell.plain()), maths)
}

/// A formula between `$` signs. GitHub reads it as Markdown first, which would take the backslash from
/// a sign and make emphasis of two subscripts, and Pandoc does not. So it has nothing that Markdown obeys.
fn maths(formula: &str) -> String {
    let side = |side: &str| {
        let side = side.replace(r"\{", r"\lbrace ").replace(r"\}", r"\rbrace ").replace('_', " _ ");
        format!("${}$", side.trim())
    };
    // No other name for `\&` works in both, so it stands between two formulas.
    formula.split(r"\mathbin{\&}").map(side).collect::<Vec<_>>().join(" & ")
}

/// Source that shows as the text, with no emphasis, link, tag, formula, curled quote or end of a cell.
fn escape(text: &str) -> String {
    let mut source = String::new();
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        let is_before_word = rest.peek().is_some_and(|next| next.is_alphanumeric());
        let is_markup = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '|' | '~' | '^' | '$' => true,
            '\'' | '"' | '@' => true,
            // Pandoc makes an ellipsis or a dash of a run.
            '.' | '-' => source.ends_with(c),
            // Before a word it may start the name of an emoji.
            ':' => is_before_word,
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
