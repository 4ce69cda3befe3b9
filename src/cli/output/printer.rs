//! Cells for the games in a command's answer.

use onside::{Limit, Rational, Side, Style, Value};
use onside_core::unstable::name_of_rational;

use super::games::spell;
use super::{Cell, Format};
use crate::cli::report::or_missing;

#[derive(Clone, Copy)]
pub(crate) struct Printer {
    style: Style,
    /// Whether games are typeset as mathematics.
    is_maths: bool,
}

impl Printer {
    pub fn new(style: Style, format: Format) -> Self {
        let style =
            if (style, format) == (Style::Ascii, Format::Latex) { Style::Latex } else { style };
        let is_typeset = matches!(format, Format::Latex | Format::Markdown);
        Self { style, is_maths: is_typeset && style == Style::Latex }
    }

    fn cell(self, name: String) -> Cell {
        if self.is_maths { Cell::Maths(name) } else { Cell::Text(name) }
    }

    pub fn value(self, value: &Value) -> Result<Cell, Limit> {
        Ok(self.cell(value.to_notation(self.style)?))
    }

    pub fn side(self, side: &Side) -> Result<Cell, Limit> {
        Ok(self.cell(side.to_notation(self.style)?))
    }

    /// A game in a field that is ASCII in every notation, unless it is typeset. `print` gives its text.
    pub fn ascii(self, print: impl FnOnce(Style) -> Result<String, Limit>) -> Cell {
        or_missing(
            print(if self.is_maths { Style::Latex } else { Style::Ascii })
                .map(|text| self.cell(text)),
        )
    }

    pub fn number(self, x: impl Into<Rational>) -> Cell {
        self.ascii(|style| Ok(name_of_rational(x.into(), style)))
    }

    /// The same for a name that the file has as text.
    pub fn stored(self, name: &str) -> Cell {
        self.is_maths.then(|| spell(name, Style::Latex)).flatten().unwrap_or_else(|| name.into())
    }
}
