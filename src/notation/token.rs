//! Tokens, the same for ASCII, Unicode and LaTeX.

use super::error::Span;
use crate::loopy::Region;
use crate::outcome::Player;
use crate::short::Dyadic;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Spanned {
    pub token: Token,
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token {
    Open(Bracket),
    Close(Bracket),
    /// A run of this many bars.
    Bar(usize),
    Comma,
    Plus,
    Minus,
    PlusMinus,
    Ampersand,
    Equals,
    Colon,
    Semicolon,
    /// A dot: a multiple after a number, and no options on its own.
    Dot,
    Underscore,
    EmptySet,
    Number(Dyadic),
    Star,
    /// Up for Left and down for Right.
    Arrow(Player, Arrow),
    /// Tiny for Left and miny for Right.
    Tiny(Player),
    /// The same with a subscript, which says that a size follows.
    TinyOf(Player),
    Constant(Constant),
    Pass,
    Region(Region),
    Label,
    End,
}

impl Token {
    /// Whether a game with no sign before it can start here.
    pub fn starts_a_game(self) -> bool {
        use Token::{Arrow, Constant, Label, Number, Open, Region, Star, Tiny, TinyOf};
        matches!(
            self,
            Open(_)
                | Number(_)
                | Star
                | Arrow(..)
                | Tiny(_)
                | TinyOf(_)
                | Constant(_)
                | Region(_)
                | Label
        )
    }

    pub fn ends_a_game(self) -> bool {
        use Token::{Arrow, Close, Constant, Label, Number, Region, Star};
        matches!(self, Close(_) | Number(_) | Star | Arrow(..) | Constant(_) | Region(_) | Label)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Bracket {
    Brace,
    /// `\{` and `\}`.
    EscapedBrace,
    Round,
    Square,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrow {
    /// So many copies of up.
    Multiple(u16),
    /// `^[n]`, the sum of the first `n` powers.
    Sum(Index),
    /// `^<n>`.
    Power(Index),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Index {
    Finite(u16),
    On,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Constant {
    /// `on` for Left and `off` for Right.
    On(Player),
    /// `over` for Left and `under` for Right.
    Over(Player),
    /// `tis` for Left and `tisn` for Right.
    Tis(Player),
    Dud,
}
