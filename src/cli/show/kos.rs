//! The fields that `show` prints for a game's moves. Games with one value need not share them.

use onside::describe::{Description, PartFacts};
use onside::{KoError, Player};

use crate::cli::draw::abridged;
use crate::cli::output::{Cell, Field, Printer};
use crate::cli::report::explain;

pub(super) const COLUMNS: [&str; 5] =
    ["komaster", "ko_mast", "ko_temperature", "ko_missing", "parts"];

pub(super) struct KoFields {
    pub printer: Printer,
    pub komaster: Option<Player>,
    /// A table is for people, so it has a line of words for each part.
    pub is_table: bool,
}

impl KoFields {
    pub fn of(&self, Description { ko, parts, .. }: &Description) -> Vec<Field> {
        let mut fields = Vec::new();
        if let Some(komaster) = self.komaster.filter(|_| ko.is_some()) {
            fields.push(("komaster", Cell::text(komaster)));
        }
        match ko {
            Some(Ok(found)) => fields.extend([
                ("ko_mast", self.printer.number(found.mast())),
                ("ko_temperature", self.printer.number(found.temperature())),
            ]),
            Some(Err(error)) => fields.push(("ko_missing", reason(error))),
            None => {}
        }
        if !parts.is_empty() {
            fields.push((
                "parts",
                Cell::Lines(parts.iter().map(|part| self.of_part(part)).collect()),
            ));
        }
        fields
    }

    fn of_part(&self, PartFacts { part, game, heat, .. }: &PartFacts) -> Cell {
        let text = game.to_string();
        let name = Cell::Text(if self.is_table { abridged(&text) } else { text });
        let heat =
            heat.as_ref().map(|heat| [heat.mast, heat.temperature].map(|x| self.printer.number(x)));
        let number = part + 1;
        match (heat, self.is_table) {
            (Ok([mast, temperature]), true) => Cell::Phrase(vec![
                format!("part {number}, ").into(),
                name,
                ": mast ".into(),
                mast,
                ", temperature ".into(),
                temperature,
            ]),
            (Err(error), true) => Cell::Phrase(vec![
                format!("part {number}, ").into(),
                name,
                ": ".into(),
                reason(error),
            ]),
            (Ok([mast, temperature]), false) => Cell::fields([
                ("part", number.into()),
                ("game", name),
                ("mast", mast),
                ("temperature", temperature),
            ]),
            (Err(error), false) => {
                Cell::fields([("part", number.into()), ("game", name), ("missing", reason(error))])
            }
        }
    }
}

fn reason(error: &KoError) -> Cell {
    match error {
        KoError::Limit(limit) => explain(*limit).into(),
        _ => Cell::text(error),
    }
}
