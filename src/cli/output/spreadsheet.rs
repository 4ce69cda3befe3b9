//! Keeping a cell of CSV from being run as a formula.

use std::borrow::Cow;

use onside::Board;
use onside_core::unstable::is_well_formed;

use super::Cell;

/// What makes a spreadsheet take a cell for a formula.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

/// A cell's text, after a `'` if it needs one. With `guards_all` a game or a number in text gets one
/// too, which a spreadsheet would misread, but which a program joins on.
pub(super) fn text(cell: &Cell, guards_all: bool) -> Cow<'_, str> {
    let text = cell.as_text().map_or_else(|| cell.to_string().into(), Cow::from);
    let is_guarded = match cell {
        Cell::Integer(_) => false,
        Cell::Real(x) if x.is_finite() => false,
        _ if guards_all && text.starts_with(|c: char| c.is_ascii_digit()) => true,
        _ => starts_as_formula(&text) && (guards_all || !is_harmless(&text)),
    };
    if is_guarded { format!("'{text}").into() } else { text }
}

fn starts_as_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(|c| FORMULA_SIGNS.contains(c))
}

/// Whether a text is a number, a game, a sum with NoGo boards, or a sign alone, such as the relation `=`.
fn is_harmless(text: &str) -> bool {
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    let is_term = |term: &str| term.parse::<Board>().is_ok() || is_well_formed(term);
    text.chars().count() == 1
        || text.splitn(2, '/').all(is_number)
        || is_well_formed(text)
        || text.contains(" + ") && text.split(" + ").all(is_term)
}
