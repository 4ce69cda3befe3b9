//! What a page says of a value, beyond what `show` does.

use onside::{Player, Style, Value};
use onside_core::unstable::watch;
use serde::Serialize;

use super::neighbours::neighbours;

/// A value's name in ASCII, Unicode, LaTeX and CGSuite's form. The last three are `None` if they would be too
/// long.
pub(super) fn spellings(value: &Value) -> [Option<String>; 4] {
    [Style::Ascii, Style::Unicode, Style::Latex, Style::CgSuite].map(|style| {
        watch();
        value.to_notation(style).ok()
    })
}

/// The names of the values that go with one.
#[derive(Serialize)]
pub(super) struct Related {
    negative: String,
    /// Left's and Right's, if the value is one stopper.
    options: [Option<Vec<String>>; 2],
    above: Vec<String>,
    below: Vec<String>,
}

impl Related {
    pub fn of(value: &Value) -> Self {
        let [above, below] = neighbours(value).map(names);
        Self {
            negative: value.negative().to_string(),
            options: Player::BOTH.map(|player| value.options(player).map(names)),
            above,
            below,
        }
    }
}

fn names(values: Vec<Value>) -> Vec<String> {
    let name = |value: &Value| {
        watch();
        value.to_string()
    };
    values.iter().map(name).collect()
}
