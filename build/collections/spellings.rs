//! The common ways of writing the well-known games.

use std::collections::BTreeMap;

use super::{Collection, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::db::file::column;
use crate::{Limit, Player, Style, Value};

pub(super) const SPELLINGS: Collection = Collection {
    name: "spellings",
    definition: "Common ways of writing the well-known games, each with its printed name: spellings.",
    completeness: "a selection. Any other spelling needs the function game_name",
    checked: "Each build reads every spelling, and requires the value that it is listed under. Verify reads them again.",
    objects: "spellings",
    source: Source::Queried(write),
    ..Collection::USUAL
};

/// A line for each game that people write in ways that do not follow from its value: its name, and those ways.
const CUSTOMARY: &str = include_str!("../../schema/spellings.tsv");

const STORED: &str = "SELECT name FROM games UNION SELECT braces FROM games
    UNION SELECT name FROM sides WHERE positions <= 4";
/// The stored values that are among the simplest, or have a name with no braces.
const WELL_KNOWN: &str = "SELECT name FROM games WHERE birthday <= 2 OR instr(name, '{') = 0
    UNION SELECT name FROM sides WHERE positions <= 2 OR positions <= 4 AND instr(name, '{') = 0";

fn write(writer: &Writer) -> Result<(), BuildError> {
    let mut names = BTreeMap::new();
    let mut add = |value: &Value, spellings: Vec<String>| {
        for spelling in spellings {
            if read(&spelling)? != *value {
                return Err(BuildError::Check(format!("{spelling} is no spelling of {value}")));
            }
            names.insert(spelling, value.to_string());
        }
        Ok(())
    };
    for name in column(&writer.connection, STORED, [])? {
        let value = read(&name)?;
        add(&value, vec![value.to_notation(Style::Unicode)?, name])?;
        add(&value, by_options(&value, Style::Ascii)?.into_iter().take(1).collect())?;
    }
    for name in column(&writer.connection, WELL_KNOWN, [])? {
        let value = read(&name)?;
        add(&value, usual_spellings(&value)?)?;
    }
    for line in CUSTOMARY.lines() {
        let value = read(line.split('\t').next().unwrap_or_default())?;
        add(&value, usual_spellings(&value)?)?;
        add(&value, line.split('\t').flat_map(in_each_case).collect())?;
    }
    let mut table = writer.table("spellings");
    for (spelling, name) in names {
        table.insert(row! { spelling, name })?;
    }
    Ok(())
}

fn read(spelling: &str) -> Result<Value, BuildError> {
    spelling.parse().map_err(|error| BuildError::Check(format!("the spelling {spelling}: {error}")))
}

/// Its name in each style, its options, and a number as a decimal.
fn usual_spellings(value: &Value) -> Result<Vec<String>, Limit> {
    let mut spellings = Vec::new();
    for style in [Style::Ascii, Style::Unicode, Style::Latex, Style::CgSuite] {
        spellings.push(value.to_notation(style)?);
    }
    for style in [Style::Ascii, Style::Unicode] {
        spellings.extend(by_options(value, style)?);
    }
    let number = value.short().and_then(|short| short.number());
    spellings.extend(number.map(|number| number.to_f64().to_string()));
    // Those who type an arrow seldom have a typeset star or minus to go with it.
    let half_typeset: Vec<String> =
        spellings.iter().map(|it| it.replace('∗', "*").replace('−', "-")).collect();
    Ok([spellings, half_typeset].concat())
}

/// A stopper as its options between braces: first with no spaces and the simplest option first, and then
/// with each usual spacing, in that order and in the reverse.
fn by_options(value: &Value, style: Style) -> Result<Vec<String>, Limit> {
    let [Some(left), Some(right)] = Player::BOTH.map(|player| value.options(player)) else {
        return Ok(Vec::new());
    };
    let names = |options: Vec<Value>| -> Result<Vec<String>, Limit> {
        options.iter().map(|option| option.to_notation(style)).collect()
    };
    let (mut left, mut right, mut spellings) = (names(left)?, names(right)?, Vec::new());
    for _order in 0..2 {
        for (comma, bar) in [(",", "|"), (", ", "|"), (",", " | "), (", ", " | ")] {
            spellings.push(format!("{{{}{bar}{}}}", left.join(comma), right.join(comma)));
        }
        left.reverse();
        right.reverse();
    }
    Ok(spellings)
}

/// A text as it is, and if it is words, with a capital and in capitals.
fn in_each_case(text: &str) -> Vec<String> {
    let mut cases = vec![text.to_owned()];
    if text.starts_with(|c: char| c.is_ascii_lowercase() && c != 'v') {
        cases.extend([text[..1].to_uppercase() + &text[1..], text.to_uppercase()]);
    }
    cases
}
