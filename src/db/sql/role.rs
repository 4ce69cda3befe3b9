//! Whether a parameter must be a number or a name, and the binding that makes it so.
//!
//! To SQLite the text `1/2` is greater than every number, and the number 0.5 is not the name `1/2`. So
//! no one binding serves both, and a number is bound by what it stands beside.

use std::ops::BitOr;

use super::cell::Cell;
use super::games::real;
use crate::internal::with_own_budget;
use crate::{Short, Value};

/// All that a parameter stands beside.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Role {
    /// A numeric column, function or operator.
    number: bool,
    /// Something of unknown type, with which it is put in order.
    order: bool,
    /// A column of text, beside which SQLite reads an integer as its digits.
    text_column: bool,
    /// Any other text.
    text: bool,
}

impl BitOr for Role {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            number: self.number | other.number,
            order: self.order | other.order,
            text_column: self.text_column | other.text_column,
            text: self.text | other.text,
        }
    }
}

impl FromIterator<Role> for Role {
    fn from_iter<I: IntoIterator<Item = Self>>(roles: I) -> Self {
        roles.into_iter().fold(Self::FREE, Self::bitor)
    }
}

impl Role {
    pub(super) const FREE: Self =
        Self { number: false, order: false, text_column: false, text: false };
    pub(super) const NUMBER: Self = Self { number: true, ..Self::FREE };
    pub(super) const TEXT_COLUMN: Self = Self { text_column: true, ..Self::FREE };
    pub(super) const TEXT: Self = Self { text: true, ..Self::FREE };

    /// The role of being put in order with something that gives this one.
    pub(super) fn in_order(self) -> Self {
        Self { order: true, ..self }
    }

    /// The same beside an expression that chooses among columns, where SQLite converts nothing.
    pub(super) fn of_expression(self) -> Self {
        Self { text: self.text | self.text_column, ..self }
    }

    /// Whether it stands only beside text.
    pub fn is_name(self) -> bool {
        (self.text || self.text_column) && !self.number
    }

    fn is_number(self) -> bool {
        self.number || (self.order && !self.is_name())
    }

    /// The binding of a word that was typed, or of a cell that was given.
    pub fn bind(self, cell: Cell) -> Result<Cell, String> {
        match cell {
            Cell::Integer(n) if self.text && self.number => Err(both(&n.to_string())),
            Cell::Integer(n) if self.text => Ok(Cell::Text(n.to_string())),
            Cell::Text(word) if self.is_number() && !word.is_empty() => match number_in(&word)? {
                Some(number) => self.as_number(number, &word),
                None if self.number && !self.text && !self.text_column => Err(no_number(&word)),
                None => Ok(Cell::Text(word)),
            },
            cell => Ok(cell),
        }
    }

    /// The binding of a value: its name, unless it stands beside a number.
    pub fn bind_value(self, value: &Value) -> Result<Cell, String> {
        match number_of(value) {
            Some(number) if self.is_number() => self.as_number(number?, &value.to_string()),
            None if self.number => Err(no_number(&value.to_string())),
            _ => Ok(Cell::Text(value.to_string())),
        }
    }

    fn as_number(self, number: Cell, word: &str) -> Result<Cell, String> {
        let serves_both = matches!(number, Cell::Integer(n) if n.to_string() == word);
        if self.text || (self.text_column && !serves_both) { Err(both(word)) } else { Ok(number) }
    }
}

/// The number that a word spells, as a game, or else as any fraction or decimal.
fn number_in(word: &str) -> Result<Option<Cell>, String> {
    if let Ok(value) = with_own_budget(|| word.parse::<Value>()) {
        return number_of(&value).transpose();
    }
    let float = |text: &str| text.trim().parse::<f64>().ok();
    let number = match word.split_once('/') {
        Some((a, b)) => float(a).zip(float(b).filter(|&b| b != 0.0)).map(|(a, b)| a / b),
        None => float(word),
    };
    Ok(number.filter(|x| !x.is_nan()).map(Cell::Real))
}

/// The number that a value is, if any, unless SQLite would round it.
fn number_of(value: &Value) -> Option<Result<Cell, String>> {
    let x = value.short().and_then(Short::number)?;
    let whole = i64::try_from(x.numerator()).ok().filter(|_| x.denominator() == 1);
    Some(whole.map_or_else(|| real(x), |n| Ok(Cell::Integer(n))))
}

fn no_number(word: &str) -> String {
    format!(
        "`{word:.40}` stands beside a number, and is not one: write a number such as 0.5 or 1/2"
    )
}

fn both(word: &str) -> String {
    format!(
        "`{word:.40}` stands both beside a number and beside text: give each its own parameter, or \
        write `game_mean(…)` around it for the number"
    )
}
