//! Reading and printing games, regions and boards.
//!
//! Text becomes tokens (`lexer`, with `numeral` and `latex`), tokens become a graph of terms
//! (`parser`, with `labels`), and terms become values or move graphs (`evaluate`). Printing
//! recognises the named games (`names`) and spells them in a style (`style`, `print`).

mod ambiguity;
mod board;
mod date;
mod error;
mod evaluate;
mod labels;
mod latex;
mod lexer;
mod names;
mod numeral;
mod parser;
mod print;
mod style;
mod term;
mod text;
mod token;
mod words;
mod written;

pub(crate) use board::parse_boards;
pub use error::ParseError;
pub(crate) use print::{equations, position_names};
pub use style::Style;
pub(crate) use text::{read_game, region_label};
pub(crate) use words::is_blank;
pub(crate) use written::parse_parts;

/// The most bytes that one expression may have.
pub(crate) const MAX_TEXT: usize = 4 << 20;

#[cfg(test)]
mod tests;
