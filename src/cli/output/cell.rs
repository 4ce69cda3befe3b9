//! What stands in one place of a table, and how programs and people get it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::printable;

/// A table says how long a longer text is, and does not print it.
const LONGEST_TEXT: usize = 10_000;
/// Past this, a reader that holds JSON's numbers as floats, as JavaScript does, would round an integer.
const LARGEST_EXACT_IN_JSON: u128 = 1 << 53;

#[derive(Clone, Default)]
pub(crate) enum Cell {
    /// The field does not apply.
    #[default]
    Null,
    /// The field applies, but was not found, for this reason.
    Missing(String),
    Bool(bool),
    Integer(i128),
    Real(f64),
    Text(String),
    /// The bytes of a blob, whose digits are no number and no game.
    Hex(String),
    /// A game as we print it for LaTeX's maths mode. Nothing else goes unescaped into a document.
    Maths(String),
    /// One text, of which some pieces may be games.
    Phrase(Vec<Cell>),
    List(Vec<Cell>),
    /// A list of long items, each of which gets a line where a field can have several.
    Lines(Vec<Cell>),
    Fields(Vec<(String, Cell)>),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn fields<const N: usize>(fields: [(&str, Self); N]) -> Self {
        Self::Fields(fields.map(|(name, cell)| (name.to_owned(), cell)).into())
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::Missing(_))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self, Self::Integer(_) | Self::Real(_))
    }

    /// The bytes of text that a cell of SQL holds.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Text(text) | Self::Hex(text) | Self::Maths(text) => text.len(),
            _ => 0,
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
        self.marked_up(&|piece| match piece {
            Self::Missing(reason) => format!("(not found: {})", printable(reason)),
            Self::Bool(yes) => if *yes { "yes" } else { "no" }.to_owned(),
            Self::Text(text) | Self::Hex(text) | Self::Maths(text) => plain_text(text),
            _ => piece.to_string(),
        })
    }

    /// The same, where `mark_up` gives each piece that has no pieces of its own.
    pub(super) fn marked_up(&self, mark_up: &impl Fn(&Self) -> String) -> String {
        let each =
            |cells: &[Self]| cells.iter().map(|cell| cell.marked_up(mark_up)).collect::<Vec<_>>();
        let field = |(name, cell): &(String, Self)| {
            format!("{}: {}", mark_up(&Self::text(name)), cell.marked_up(mark_up))
        };
        match self {
            Self::Phrase(pieces) => each(pieces).concat(),
            Self::List(items) if items.is_empty() => "none".to_owned(),
            Self::List(items) | Self::Lines(items) => each(items).join("; "),
            Self::Fields(fields) => fields.iter().map(field).collect::<Vec<_>>().join(", "),
            _ => mark_up(self),
        }
    }
}

/// The cell in full, as CSV has it.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null | Self::Missing(_) => Ok(()),
            Self::Integer(n) => n.fmt(f),
            Self::Real(x) if x.is_infinite() => x.fmt(f),
            Self::Text(text) | Self::Hex(text) | Self::Maths(text) => f.write_str(text),
            Self::Phrase(pieces) => pieces.iter().try_for_each(|piece| piece.fmt(f)),
            _ => f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?),
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null | Self::Missing(_) => serializer.serialize_none(),
            Self::Bool(yes) => yes.serialize(serializer),
            Self::Integer(n) if n.unsigned_abs() <= LARGEST_EXACT_IN_JSON => {
                n.serialize(serializer)
            }
            Self::Real(x) if !x.is_infinite() => x.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(items) | Self::Lines(items) => items.serialize(serializer),
            Self::Fields(fields) => {
                serializer.collect_map(fields.iter().map(|(name, cell)| (name, cell)))
            }
            _ => serializer.collect_str(self),
        }
    }
}

macro_rules! cell_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
cell_from!(bool => Bool, u32 => Integer, u64 => Integer, &str => Text, String => Text);

impl From<usize> for Cell {
    fn from(n: usize) -> Self {
        Self::Integer(n as i128)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Self>> FromIterator<T> for Cell {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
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
