//! What stands in one place of a table, and how it reads as plain text.

use std::borrow::Cow;
use std::fmt;

use super::Cell;

/// A table says how long a longer text is, and does not print it.
const LONGEST_TEXT: usize = 10_000;

/// A cell, or something that JSON can give only as text and that a table must tell from text.
#[derive(Clone)]
pub(crate) enum Entry {
    Cell(Cell),
    Infinity {
        is_negative: bool,
    },
    /// The bytes of a blob, whose digits are no number and no game.
    Hex(String),
    /// A game as we print it for LaTeX's maths mode. Nothing else goes unescaped into a document.
    Maths(String),
}

impl Entry {
    pub fn text(text: &str) -> Self {
        Self::Cell(text.into())
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        match self {
            Self::Cell(cell) => cell.as_str(),
            _ => None,
        }
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self, Self::Cell(Cell::Null))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self, Self::Cell(Cell::Number(_)) | Self::Infinity { .. })
    }

    /// The bytes of text that it holds.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Cell(Cell::String(text)) | Self::Hex(text) | Self::Maths(text) => text.len(),
            Self::Cell(_) | Self::Infinity { .. } => 0,
        }
    }

    /// The formula, if this is one and a table has room for it.
    pub(super) fn as_maths(&self) -> Option<&str> {
        match self {
            Self::Maths(formula) if formula.len() <= LONGEST_TEXT => Some(formula),
            _ => None,
        }
    }

    /// One line for people to read.
    pub(super) fn plain(&self) -> String {
        match self {
            Self::Cell(cell) => plain(cell),
            Self::Hex(text) | Self::Maths(text) => plain_text(text),
            Self::Infinity { .. } => self.to_string(),
        }
    }
}

/// The entry in full, as programs get it.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(Cell::String(text)) | Self::Hex(text) | Self::Maths(text) => f.pad(text),
            Self::Cell(cell) => cell.fmt(f),
            Self::Infinity { is_negative } => f.pad(if *is_negative { "-inf" } else { "inf" }),
        }
    }
}

impl From<Entry> for Cell {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Cell(cell) => cell,
            other => other.to_string().into(),
        }
    }
}

pub(super) fn plain(cell: &Cell) -> String {
    match cell {
        Cell::Null => String::new(),
        Cell::Bool(yes) => if *yes { "yes" } else { "no" }.to_owned(),
        Cell::Number(number) => number.to_string(),
        Cell::String(text) => plain_text(text),
        Cell::Array(items) if items.is_empty() => "none".to_owned(),
        Cell::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join("; "),
        Cell::Object(fields) => fields
            .iter()
            .map(|(name, value)| format!("{name}: {}", plain(value)))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

fn plain_text(text: &str) -> String {
    if text.len() > LONGEST_TEXT {
        let length = text.chars().count();
        format!("(too long for a table: {length} characters; --format json or csv prints it)")
    } else {
        printable(text).into_owned()
    }
}

/// The text with nothing that would move a terminal's cursor.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) {
        text.replace(char::is_control, " ").into()
    } else {
        text.into()
    }
}
