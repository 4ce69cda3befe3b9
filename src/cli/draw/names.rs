//! What pictures call games.

use onside::{Limit, Rational, Side, Style, Value};
use onside_core::unstable::name_of_rational;

/// The most characters of a name in a title or a legend.
const LONGEST_NAME: usize = 70;

/// Names games in one style. In LaTeX they stand between `$` signs, for the tools that typeset the
/// text of a figure.
#[derive(Clone, Copy)]
pub(crate) struct Names(pub Style);

impl Names {
    pub fn value(self, value: &Value) -> Result<String, Limit> {
        value.to_notation(self.0).map(|name| self.delimited(name))
    }

    pub fn side(self, side: &Side) -> Result<String, Limit> {
        side.to_notation(self.0).map(|name| self.delimited(name))
    }

    pub fn number(self, x: impl Into<Rational>) -> String {
        self.delimited(name_of_rational(x.into(), self.0))
    }

    pub fn value_if_short(self, value: &Value) -> Option<String> {
        self.value(value).ok().filter(|_| fits(&value.to_string()))
    }

    pub fn side_if_short(self, side: &Side) -> Option<String> {
        self.side(side).ok().filter(|_| fits(&side.to_string()))
    }

    fn delimited(self, name: String) -> String {
        if self.0 == Style::Latex { format!("${name}$") } else { name }
    }
}

/// A user's text, cut short if it would not fit a picture.
pub(crate) fn abridged(text: &str) -> String {
    let text = text.trim();
    if fits(text) { text.to_owned() } else { format!("{text:.LONGEST_NAME$}…") }
}

fn fits(text: &str) -> bool {
    text.chars().count() <= LONGEST_NAME
}
