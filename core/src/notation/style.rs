//! How names and punctuation are spelt in each style.

use super::names::{Name, Near, Small};
use super::numeral::{SUBSCRIPTS, SUPERSCRIPTS};
use super::token::{Arrow, Index};
use crate::ko::Rational;
use crate::outcome::Player::{self, Left, Right};
use crate::short::Dyadic;

/// A way to print games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// The names that the database uses, such as `-1/2^*`.
    #[default]
    Ascii,
    /// As in books, such as `−1/2↑∗`.
    Unicode,
    /// For LaTeX's maths mode, with no package but `amsmath`.
    Latex,
    /// Input for CGSuite: numbers, nimbers, braces, labels and `&`.
    CgSuite,
}

/// A fraction as numbers are spelt in a style.
pub fn name_of_rational(x: Rational, style: Style) -> String {
    let sign = if *x.numer() < 0 { style.minus() } else { "" };
    match (x.numer().unsigned_abs(), x.denom()) {
        (whole, 1) => format!("{sign}{whole}"),
        (above, below) if style == Style::Latex => format!("{sign}\\frac{{{above}}}{{{below}}}"),
        (above, below) => format!("{sign}{above}/{below}"),
    }
}

impl Style {
    fn pick(self, ascii: &'static str, unicode: &'static str, latex: &'static str) -> &'static str {
        match self {
            Self::Ascii | Self::CgSuite => ascii,
            Self::Unicode => unicode,
            Self::Latex => latex,
        }
    }

    /// The opening brace, the bar and the closing brace.
    pub(super) fn braces(self) -> [&'static str; 3] {
        if self == Self::Latex { ["\\{", " \\mid ", "\\}"] } else { ["{", "|", "}"] }
    }

    pub(super) fn ampersand(self) -> &'static str {
        self.pick(" & ", " & ", " \\mathbin{\\&} ")
    }

    pub(super) fn word(self, word: &str) -> String {
        if self == Self::Latex { format!("\\mathbf{{{word}}}") } else { word.to_owned() }
    }

    pub(super) fn minus(self) -> &'static str {
        self.pick("-", "−", "-")
    }

    fn number(self, x: Dyadic) -> String {
        name_of_rational(x.into(), self)
    }

    /// The text of a name, if this style uses it. `unsplit` keeps out `+` and `-` between terms, so
    /// that `play` reads the name as one part.
    pub(super) fn spell(self, name: &Name, unsplit: bool) -> Option<String> {
        Some(match name {
            Name::On(player) => self.word(if *player == Left { "on" } else { "off" }),
            Name::Near(near @ Near { small: None, .. })
                if near.number == Dyadic::ZERO || near.nimber == 0 =>
            {
                self.near(near, unsplit)?
            }
            // In braces, `x + *n` triples in length with each `n`.
            Name::Near(Near { number, small: None, nimber: nimber @ 4.. })
                if self == Self::CgSuite =>
            {
                format!("{number}+*{nimber}")
            }
            _ if self == Self::CgSuite => return None,
            Name::Near(near) => self.near(near, unsplit)?,
            Name::Switch(option) => {
                let (sign, text) = (self.pick("+-", "±", "\\pm "), self.spell(option, unsplit)?);
                match **option {
                    Name::On(_)
                    | Name::Near(
                        Near { small: None, nimber: 0, .. } | Near { number: Dyadic::ZERO, .. },
                    ) => format!("{sign}{text}"),
                    _ => format!("{sign}({text})"),
                }
            }
        })
    }

    fn near(self, near: &Near, unsplit: bool) -> Option<String> {
        let has_number = near.number != Dyadic::ZERO || (near.small.is_none() && near.nimber == 0);
        let mut text = if has_number { self.number(near.number) } else { String::new() };
        text += &match &near.small {
            None => String::new(),
            Some((player, Small::Over)) => {
                self.word(if *player == Left { "over" } else { "under" })
            }
            Some((player, Small::Tiny(size))) => self.tiny(*player, &self.spell(size, unsplit)?),
            Some((Left, Small::Arrow(Arrow::Sum(Index::On)))) => self.word("upon"),
            Some((Right, Small::Arrow(Arrow::Sum(Index::On)))) if !(has_number && unsplit) => {
                format!("{}{}", self.minus(), self.word("upon"))
            }
            // `10^15` would look like a power.
            Some((Left, Small::Arrow(Arrow::Multiple(n @ 3..))))
                if has_number && self == Self::Ascii =>
            {
                if unsplit {
                    format!("up{n}")
                } else {
                    format!("+^{n}")
                }
            }
            Some((player, Small::Arrow(arrow))) => self.arrow(*player, *arrow),
        };
        if near.nimber > 0 {
            text += self.pick("*", "∗", "{\\ast}");
        }
        if near.nimber > 1 {
            text += &near.nimber.to_string();
        }
        Some(text)
    }

    fn tiny(self, player: Player, size: &str) -> String {
        match (self, player) {
            (Self::Latex, _) => format!(
                "\\mathord{{\\boldsymbol{{{}}}_{{{size}}}}}",
                if player == Left { '+' } else { '-' }
            ),
            (_, Left) => format!("{}({size})", self.pick("Tiny", "⧾", "")),
            (_, Right) => format!("{}({size})", self.pick("Miny", "⧿", "")),
        }
    }

    fn arrow(self, player: Player, arrow: Arrow) -> String {
        let (single, double, script, digits) = match player {
            Left => (
                self.pick("^", "↑", "\\uparrow"),
                self.pick("^^", "⇑", "\\Uparrow"),
                '^',
                SUPERSCRIPTS,
            ),
            Right => (
                self.pick("v", "↓", "\\downarrow"),
                self.pick("vv", "⇓", "\\Downarrow"),
                '_',
                SUBSCRIPTS,
            ),
        };
        let index = |index| match index {
            Index::Finite(n) => n.to_string(),
            Index::On => self.word("on"),
        };
        let text = match (arrow, self) {
            (Arrow::Multiple(1), _) => single.to_owned(),
            (Arrow::Multiple(2), _) => double.to_owned(),
            (Arrow::Multiple(n), Self::Latex) => return format!("{{{single}}}{n}"),
            (Arrow::Multiple(n), _) => format!("{single}{n}"),
            (Arrow::Sum(n), Self::Latex) => format!("{single}{script}{{[{}]}}", index(n)),
            (Arrow::Sum(n), _) => format!("{single}[{}]", index(n)),
            (Arrow::Power(n), Self::Latex) => format!("{single}{script}{{{}}}", index(n)),
            (Arrow::Power(Index::Finite(n)), Self::Unicode) => single
                .chars()
                .chain(n.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]))
                .collect(),
            (Arrow::Power(n), _) => format!("{single}<{}>", index(n)),
        };
        if self == Self::Latex { format!("{{{text}}}") } else { text }
    }
}
