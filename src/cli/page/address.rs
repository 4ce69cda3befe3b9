//! The one text by which an object is cited, however a visitor has typed it.

use onside::{Region, Style, Sum, Value};
use onside_core::unstable::relabelled;
use serde::Serialize;

/// What a text stands for.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    /// A short game, or a loopy one that is given by its name or in its canonical form.
    Value,
    /// A small graph. Graphs with one value may differ in their kos, so each is an object of its own.
    Region,
    /// The same, for a graph that is too large to have a label.
    Graph,
    Board,
    Sum,
}

#[derive(Serialize)]
pub(super) struct Address {
    kind: Kind,
    text: String,
}

impl Address {
    /// From the text, with its moves and its value as far as they are known.
    pub fn of(text: &str, sum: Option<&Sum>, value: Option<&Value>) -> Option<Self> {
        let (text, name) = (text.trim(), value.map(Value::to_string));
        let by_name = name.clone().map(|text| Self { kind: Kind::Value, text });
        // A name such as `1-upon` also reads as a sum.
        let Some(sum) = sum.filter(|_| name.as_deref() != Some(text)) else { return by_name };
        let printed = sum.to_notation(Style::Ascii).ok()?;
        let [game] = sum.parts() else { return Some(Self { kind: Kind::Sum, text: printed }) };
        if game.board(0).is_some() {
            return Some(Self { kind: Kind::Board, text: printed });
        } else if printed.parse::<Region>().is_ok() {
            return Some(Self { kind: Kind::Region, text: printed });
        }
        let is_written_out = text.contains(['{', '|']) && name.as_ref() != Some(&printed);
        if value.is_some_and(|value| value.is_finite() || !is_written_out) {
            return by_name;
        }
        Some(match game.started_at(0).region().filter(|_| value.is_some()) {
            Some(region) => Self { kind: Kind::Region, text: least_in_class(region).to_string() },
            None => Self { kind: Kind::Graph, text: printed },
        })
    }
}

/// The region with the least code, among those that differ from one only in how the positions other than the
/// start are numbered.
fn least_in_class(region: Region) -> Region {
    fn least(region: Region, old: &mut [usize], placed: usize) -> Region {
        let with_next = |next| {
            old.swap(placed, next);
            let found = least(region, old, placed + 1);
            old.swap(placed, next);
            found
        };
        let found = (placed..region.positions()).map(with_next).min_by_key(|it| it.code());
        found.unwrap_or_else(|| relabelled(region, old))
    }
    least(region, &mut Vec::from_iter(0..region.positions()), 1)
}
