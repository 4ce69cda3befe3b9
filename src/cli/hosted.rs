//! The command and some of its parts, for the programs that host it: the binary and the Python package.

use std::str::FromStr;

use anyhow::anyhow;
use clap::ValueEnum;
use onside::{Database, Limit, ParseError, RulesetPosition};

use super::draw::{Draw, Subject, TooLarge, small_board};
pub use super::nogo::place;
pub use super::output::terminal::printable_lines;
pub use super::page::Page;
pub use super::run;
use super::{Komaster, Notation, report};

/// Why there is no answer.
pub struct Refusal {
    /// What is wrong, with no remedy.
    pub message: String,
    /// For bad text, further lines that show the place. Otherwise it is empty.
    pub pointer: String,
    /// The library's limit that was passed, if one was.
    pub limit: Option<Limit>,
    /// Whether the input was sound, and that limit or one on pictures was passed.
    pub is_limit: bool,
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        let limit = report::limit_of(&error);
        Self {
            message: error.to_string(),
            pointer: report::pointer(&error),
            limit,
            is_limit: limit.is_some() || error.is::<TooLarge>(),
        }
    }
}

/// Reads a text as the command does.
pub fn parse<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, Refusal> {
    report::read(text).map_err(|error| anyhow::Error::from(error).into())
}

/// One of the pictures that need no file, as SVG. Only a `hasse` diagram is of several games.
pub fn picture(
    kind: &str,
    games: &[String],
    notation: &str,
    bare: bool,
    komaster: Option<&str>,
) -> Result<String, Refusal> {
    let komaster = komaster.map(|name| Komaster::from_str(name, true)).transpose();
    let komaster = komaster.map_err(|_| anyhow!("the komaster is left, right or none"))?;
    let subject = match (kind, games) {
        ("thermograph", [game]) => Subject::Thermograph { game: game.clone(), komaster },
        _ if komaster.is_some() => Err(anyhow!("a komaster is for the thermograph of one game"))?,
        ("hasse", [_, _, ..]) => Subject::Hasse { games: games.to_vec() },
        ("hasse", _) => Err(anyhow!("a Hasse diagram is of two or more games"))?,
        ("game", [game]) => Subject::Game { game: game.clone() },
        ("onside", [game]) => Subject::Side { game: game.clone(), offside: false },
        ("offside", [game]) => Subject::Side { game: game.clone(), offside: true },
        ("nogo", [board]) => Subject::Nogo { board: board.clone() },
        _ => Err(anyhow!(
            "the kinds of picture are game, onside, offside, thermograph and nogo, each of one \
            thing, and hasse, of a list"
        ))?,
    };
    let notation = Notation::from_str(notation, true)
        .map_err(|_| anyhow!("the notations are ascii, unicode, latex and cgsuite"))?;
    Ok(Draw::new(subject, bare, notation).picture(|_| Ok(Database::empty()))?)
}

/// A text that is one board with no sign, as an element of HTML.
pub fn board_picture(text: &str) -> Option<String> {
    let board = text.parse::<RulesetPosition>().ok().filter(|board| !board.is_negative())?;
    Some(small_board(&board, None))
}
