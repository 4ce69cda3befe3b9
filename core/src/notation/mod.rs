//! Reading and printing games, regions and boards.
//!
//! Text becomes tokens (`lexer`, with `words`, `numeral` and `latex`), tokens become a graph of terms
//! (`parser`, with `ambiguity`, `power`, `spacing` and `labels`), and terms become values (`evaluate`)
//! or games with their moves (`moves`). Plain lists of moves take a short cut (`move_lists`), and so do
//! very long names (`long_names`). Printing recognises the named games (`names`) and spells them in a
//! style (`style`, `print`). A game keeps its labels (`labelled`). The `rows` of a board are read alike
//! in a `position` of a ruleset and in a NoGo `board`.

mod ambiguity;
mod board;
mod date;
mod error;
mod evaluate;
mod labelled;
mod labels;
mod latex;
mod lexer;
mod long_names;
mod move_lists;
mod moves;
mod names;
mod numeral;
mod parser;
mod position;
mod power;
mod print;
mod rows;
mod spacing;
mod style;
mod term;
mod text;
mod token;
mod words;

pub use error::ParseError;
pub use print::{LONGEST_BRACES, equations, name_of_form, names_of_games};
pub use style::{Style, name_of_rational};
pub use text::{is_well_formed, sum_with_boards};
pub(crate) use text::{side_to_notation, value_to_notation};

/// The most bytes that one expression may have, unless it is a name that we print.
const MAX_TEXT: usize = 4 << 20;

#[cfg(test)]
mod tests;
