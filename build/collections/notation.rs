//! The legend of the notation, and the typeset names of games.

use super::{Collection, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{Limit, Side, Style, Value};

pub(super) const NOTATION: Collection = Collection {
    name: "notation",
    definition: "The legend of the notation: notation, and the columns unicode and latex of games and sides.",
    checked: "Each build checks that every example equals its definition, and verify that the typeset names read back.",
    objects: "notation",
    source: Source::Computed(|_| Ok(Box::new(write))),
    ..Collection::USUAL
};

/// A name as books print it.
pub(super) struct Typeset {
    pub unicode: String,
    pub latex: String,
}

impl Typeset {
    pub fn of(side: &Side) -> Result<Self, Limit> {
        Ok(Self {
            unicode: side.to_notation(Style::Unicode)?,
            latex: side.to_notation(Style::Latex)?,
        })
    }
}

/// A line for each piece of notation: its pattern, an example, the same game spelt out, and its meaning.
const LEGEND: &str = include_str!("../../schema/notation.tsv");

fn write(writer: &Writer) -> Result<(), BuildError> {
    let mut table = writer.table("notation");
    for (id, line) in (1..).zip(LEGEND.lines()) {
        let fault = || BuildError::Check(format!("the legend is wrong in: {line}"));
        let [pattern, example, definition, meaning] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return Err(fault());
        };
        let value: Value = example.parse().map_err(|_| fault())?;
        if definition.parse().as_ref() != Ok(&value) {
            return Err(fault());
        }
        let (unicode, latex) =
            (value.to_notation(Style::Unicode)?, value.to_notation(Style::Latex)?);
        table.insert(row! { id, pattern, example, definition, unicode, latex, meaning })?;
    }
    Ok(())
}
