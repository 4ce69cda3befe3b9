//! Whether a parameter must be a number or a name, and the binding that makes it so.
//!
//! To SQLite the text `1/2` is greater than every number, and the number 0.5 is not the name `1/2`. So
//! no one binding serves both, and a number is bound by what it stands beside.

use std::ops::BitOr;

use onside_core::unstable::with_own_budget;

use super::cell::Cell;
use super::games::real;
use crate::{KoError, Short, Value};

/// All that a parameter stands beside, as a set.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Role(u8);

impl BitOr for Role {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Role> for Role {
    fn from_iter<I: IntoIterator<Item = Self>>(roles: I) -> Self {
        roles.into_iter().fold(Self::FREE, Self::bitor)
    }
}

impl Role {
    pub(super) const FREE: Self = Self(0);
    /// A numeric column, function or operator.
    pub(super) const NUMBER: Self = Self(1);
    /// Anything with which it is put in order.
    pub(super) const ORDER: Self = Self(1 << 1);
    /// A column with no type that has only integers so far, which may be counts or names.
    pub(super) const INTEGERS: Self = Self(1 << 2);
    /// Text. Beside a column of text, SQLite itself reads an integer as its digits.
    pub(super) const TEXT: Self = Self(1 << 3);
    /// Text that no integer equals, as a function gives it. It always comes with `TEXT`.
    const NO_AFFINITY: Self = Self(1 << 4);
    pub(super) const COMPUTED_TEXT: Self = Self(Self::TEXT.0 | Self::NO_AFFINITY.0);
    /// A word such as `'all'`, which shows that the parameter need not be a number.
    pub(super) const WORD: Self = Self(1 << 5);
    /// The column of an `INSERT`, which stores a value as its name.
    pub(super) const STORED: Self = Self(1 << 6);
    /// A function that reads a game's moves, which the name of its value would not have.
    pub(super) const MOVES: Self = Self(1 << 7);

    fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    /// The role of a parameter beside an expression that is one of these.
    pub(super) fn of_choice(choices: &[Self]) -> Self {
        let all: Self = choices.iter().copied().collect();
        match choices.iter().all(|choice| choice.has(Self::TEXT | Self::WORD)) {
            true if all.is_name() => all | Self::NO_AFFINITY,
            _ => all.with_affinity(),
        }
    }

    /// The same, where an integer is to stay one.
    pub(super) fn with_affinity(self) -> Self {
        Self(self.0 & !Self::NO_AFFINITY.0)
    }

    /// Whether it stands beside text, and beside no number.
    pub fn is_name(self) -> bool {
        self.has(Self::TEXT) && !self.has(Self::NUMBER)
    }

    /// Whether it stands beside a number.
    pub fn is_number(self) -> bool {
        self.has(Self::NUMBER)
    }

    /// The binding of a word that was typed, or of a cell that was given.
    pub fn bind(self, cell: Cell) -> Result<Cell, String> {
        match cell {
            Cell::Integer(n) if self.has(Self::NO_AFFINITY) => self.choose(cell, n.to_string()),
            Cell::Text(word) if self.is_number() && !word.is_empty() => match number_in(&word)? {
                Some(number) => self.choose(number, word),
                None if self.has(Self::TEXT | Self::WORD) => Ok(Cell::Text(word)),
                None => Err(no_number(&word)),
            },
            // Only a printed name is taken for a number here, so that a date such as `02/01` is not.
            Cell::Text(word) if self.has(Self::ORDER) && word.contains('/') => {
                match with_own_budget(|| word.parse::<Value>()) {
                    Ok(value) if value.to_string() == word => self.bind_value(&value),
                    _ => Ok(Cell::Text(word)),
                }
            }
            cell => Ok(cell),
        }
    }

    /// The binding of a value: its name, unless it stands beside a number.
    pub fn bind_value(self, value: &Value) -> Result<Cell, String> {
        if self.has(Self::MOVES) {
            return Err(KoError::NoMoves.to_string());
        }
        let name = value.to_string();
        match number_of(value) {
            Some(Ok(number)) => self.choose(number, name),
            Some(Err(rounded)) if self.has(Self::NUMBER | Self::ORDER) && !self.is_name() => {
                Err(rounded)
            }
            None if self.is_number() && !self.has(Self::TEXT) => Err(no_number(&name)),
            _ => Ok(Cell::Text(name)),
        }
    }

    /// A number, or the word that spells it.
    fn choose(self, number: Cell, word: String) -> Result<Cell, String> {
        let is_integer = matches!(number, Cell::Integer(n) if n.to_string() == word);
        let (needs_word, suggests_number) = match is_integer {
            true => (Self::NO_AFFINITY, Self::ORDER | Self::INTEGERS),
            false => (Self::TEXT | Self::STORED, Self::ORDER),
        };
        match (self.is_number(), self.has(needs_word)) {
            (true, true) => Err(both(&word)),
            (true, false) => Ok(number),
            (false, false) if self.has(suggests_number) && !self.is_name() => Ok(number),
            (false, _) => Ok(Cell::Text(word)),
        }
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
        "`{word:.40}` is wanted both as a number and as text: give each its own parameter, or write \
        `game_mean(…)` where it is the number and `game_name(…)` where it is the name"
    )
}
