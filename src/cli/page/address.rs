//! The one text by which an object is cited, however a visitor has typed it.

use onside::{Region, Style, Sum, Value};
use onside_census::cubes::smallest_relabelling;
use onside_core::unstable::without_labels;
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
        let Some((sum, printed)) = as_printed(sum) else { return by_name };
        let [game] = sum.parts() else { return Some(Self { kind: Kind::Sum, text: printed }) };
        // The name `tis` prints as a region too.
        let has_label = printed.parse::<Region>().is_ok() && text.contains('.');
        let has_options = text.contains(['|', '∣', '‖']) || text.contains(r"\mid");
        let is_written_out = has_options && name.as_ref() != Some(&printed);
        Some(match (game.region(), value) {
            _ if game.board(0).is_some() => Self { kind: Kind::Board, text: printed },
            _ if has_label => Self { kind: Kind::Region, text: printed },
            (_, Some(value)) if value.is_finite() || !is_written_out => by_name?,
            (Some(region), Some(_)) => {
                Self { kind: Kind::Region, text: smallest_relabelling(region).to_string() }
            }
            _ => Self { kind: Kind::Graph, text: printed },
        })
    }
}

/// A sum's text with none of the visitor's labels, and the sum that this reads as. That may share more of its
/// positions than the visitor's did, so it is printed again.
fn as_printed(sum: &Sum) -> Option<(Sum, String)> {
    let print = |sum: &Sum| {
        Sum::from_iter(sum.parts().iter().map(without_labels)).to_notation(Style::Ascii).ok()
    };
    let read: Sum = print(sum)?.parse().ok()?;
    print(&read).map(|printed| (read, printed))
}
