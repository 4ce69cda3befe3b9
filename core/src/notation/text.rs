//! `FromStr`, `Display` and serde for the public types, which serialise as their notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::error::{Fault, ParseError};
use super::evaluate::{ShortTerms, TermValues};
use super::move_lists;
use super::moves::TermMoves;
use super::parser::parse;
use super::print::{name, playable, print};
use super::style::Style;
use super::words::{is_blank, split_region};
use crate::limit::{DEFAULT_BUDGET, Limit, with_budget};
use crate::loopy::{Key, Region, Side, Stop, Value};
use crate::nogo::Board;
use crate::outcome::Player;
use crate::play::{Game, Sum};
use crate::short::{Arena, Dyadic, GameId};

impl FromStr for Value {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let value = parse(text).and_then(|(terms, whole)| TermValues::new(&terms).value(whole));
        value.map_err(|fault| fault.in_text(text))
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        move_lists::read(text).map_or_else(|| parse_game(text), Ok)
    }
}

/// Any game, with equations in their order as its first positions.
pub(super) fn parse_game(text: &str) -> Result<Game, ParseError> {
    let game = parse(text).and_then(|(terms, whole)| {
        let is_system = terms.equations.first() == Some(&whole);
        let starts = if is_system { &terms.equations[..] } else { &[whole] };
        TermMoves::new(&terms)
            .game(&starts.iter().map(|&id| (id, Player::Left)).collect::<Vec<_>>())
    });
    game.map_err(|fault| fault.in_text(text))
}

impl FromStr for Sum {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let sum = parse(text).and_then(|(terms, whole)| TermMoves::new(&terms).sum(whole));
        sum.map_err(|fault| fault.in_text(text))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.region().filter(|_| self.is_region) {
            Some(region) => region.fmt(f),
            None => f.pad(&playable(&self.form())),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = self.parts().iter().map(Game::to_string).collect();
        f.pad(&if parts.is_empty() { "0".to_owned() } else { parts.join(" + ") })
    }
}

/// Reads a text into `arena`. It fails with the limit passed, or with none if the text is not a
/// short game as it is written.
pub fn read_game(text: &str, arena: &mut Arena) -> Result<GameId, Option<Limit>> {
    let game = with_budget(DEFAULT_BUDGET, || parse(text))
        .and_then(|(terms, whole)| ShortTerms::new(&terms).value(whole, arena));
    game.map_err(|fault| fault.in_text(text).limit())?.ok_or(None)
}

impl Value {
    /// The value as text in `style`. All styles read back as the same value.
    ///
    /// # Errors
    ///
    /// Only for [`Style::CgSuite`], which has no equations: if the braces would pass 4 MiB.
    pub fn to_notation(&self, style: Style) -> Result<String, Limit> {
        let (onside, offside) = (self.onside().form(), self.offside().form());
        if self.onside() == self.offside() {
            return print(onside, style, false);
        }
        Ok([print(onside, style, true)?, print(offside, style, true)?].join(style.ampersand()))
    }
}

impl Side {
    /// The side as text in `style`.
    ///
    /// # Errors
    ///
    /// As for [`Value::to_notation`].
    pub fn to_notation(&self, style: Style) -> Result<String, Limit> {
        print(self.form(), style, false)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_notation(Style::Ascii).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&name(self.form(), false))
    }
}

impl FromStr for Region {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fault = |message: String| Fault::new(0..text.len(), message).in_text(text);
        match split_region(text.trim_matches(is_blank)) {
            Some((region, "")) => region.map_err(|error| fault(error.to_string())),
            _ => Err(fault("expected the label of a region, such as R2.66".to_owned())),
        }
    }
}

macro_rules! serialize_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
serialize_as_text!(Dyadic, Stop, Value, Side, Key, Region, Board);

macro_rules! deserialize_from_text {
    ($($type:ty),*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}
deserialize_from_text!(Value, Region, Board);
