//! The LaTeX commands that papers use for games.

use super::token::{Arrow, Bracket, Spanned, Token};
use crate::outcome::Player::{Left, Right};

pub(super) enum Command {
    Token(Token),
    Fraction,
    /// Spacing, sizes and fonts, which say nothing of the game.
    Layout,
    /// Spacing that has its length as an argument.
    Space,
}

pub(super) fn is_latex(text: &str) -> bool {
    text.contains(['\\', '$'])
}

pub(super) fn command(name: &str) -> Option<Command> {
    Some(Command::Token(match name {
        "{" | "lbrace" => Token::Open(Bracket::EscapedBrace),
        "}" | "rbrace" => Token::Close(Bracket::EscapedBrace),
        "mid" | "cgslash" | "vert" | "lvert" | "rvert" => Token::Bar(1),
        "|" | "Vert" | "lVert" | "rVert" | "parallel" => Token::Bar(2),
        "pm" => Token::PlusMinus,
        "&" => Token::Ampersand,
        "cdot" | "times" => Token::Dot,
        "emptyset" | "varnothing" => Token::EmptySet,
        "ast" | "star" | "cgstar" => Token::Star,
        "uparrow" | "up" | "cgup" => Token::Arrow(Left, Arrow::Multiple(1)),
        "downarrow" | "down" | "cgdown" => Token::Arrow(Right, Arrow::Multiple(1)),
        "Uparrow" | "cgdoubleup" => Token::Arrow(Left, Arrow::Multiple(2)),
        "Downarrow" | "cgdoubledown" => Token::Arrow(Right, Arrow::Multiple(2)),
        "cgtripleup" => Token::Arrow(Left, Arrow::Multiple(3)),
        "cgtripledown" => Token::Arrow(Right, Arrow::Multiple(3)),
        "tiny" | "Tiny" | "cgtiny" => Token::Tiny(Left),
        "miny" | "Miny" | "cgminy" => Token::Tiny(Right),
        "frac" | "tfrac" | "dfrac" | "nicefrac" | "sfrac" => return Some(Command::Fraction),
        "hspace" | "mspace" => return Some(Command::Space),
        _ => return LAYOUT.split('/').any(|layout| layout == name).then_some(Command::Layout),
    }))
}

const LAYOUT: &str = " /,/;/:/!/(/)/[/]/\\/quad/qquad/thinspace/enspace/displaystyle/textstyle/ensuremath/\
    left/right/middle/big/Big/bigg/Bigg/bigl/Bigl/bigr/Bigr/bigm/Bigm/biggl/Biggl/biggr/Biggr/biggm/\
    mathbf/mathrm/mathit/mathsf/mathtt/boldsymbol/bm/pmb/bf/rm/it/text/textbf/textrm/textit/textsc/\
    textsf/texttt/textup/textnormal/emph/mbox/operatorname/mathord/mathbin/mathrel/mathop";

/// Splits the text after a backslash into the command's name and the rest.
pub(super) fn split_command(text: &str) -> (&str, &str) {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    text.split_at(if letters > 0 { letters } else { text.ceil_char_boundary(1) })
}

/// Splits off an argument, one group or one character, without its layout and braces.
pub(super) fn split_argument(text: &str) -> Option<(String, &str)> {
    let (mut argument, mut rest, mut depth) = (String::new(), text, 0_usize);
    while depth > 0 || argument.is_empty() {
        let c = rest.chars().next()?;
        rest = &rest[c.len_utf8()..];
        match c {
            '{' => depth += 1,
            '}' => depth = depth.checked_sub(1)?,
            '\\' => {
                let name;
                (name, rest) = split_command(rest);
                match name {
                    "to" | "rightarrow" => argument.push('→'),
                    _ if matches!(command(name)?, Command::Layout) => {}
                    _ => return None,
                }
            }
            _ if c.is_whitespace() => {}
            _ => argument.push(c),
        }
    }
    Some((argument, rest))
}

/// Drops the plain braces that only group, and turns those of a subscript into round brackets.
///
/// In LaTeX, plain braces are a game if they hold a bar of their own. Beside `\{` they must hold
/// more than that, since `\mathrel{|}` is just a bar. Elsewhere a comma keeps them too, for `\pm{0,*}`.
pub(super) fn resolve_groups(tokens: &mut Vec<Spanned>, is_latex: bool) {
    let has_escaped = tokens.iter().any(|next| next.token == Token::Open(Bracket::EscapedBrace));
    let mut dropped = vec![false; tokens.len()];
    let mut open: Vec<(usize, bool)> = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at].token {
            Token::Open(_) => open.push((at, false)),
            Token::Comma if has_escaped => {}
            Token::Bar(_) | Token::Comma => {
                open.last_mut().into_iter().for_each(|group| group.1 = true)
            }
            Token::Close(bracket) => {
                let Some((start, has_options)) = open.pop() else { continue };
                let before = start.checked_sub(1).map(|before| tokens[before].token);
                if bracket != Bracket::Brace || tokens[start].token != Token::Open(bracket) {
                    continue;
                } else if matches!(before, Some(Token::Underscore | Token::Tiny(_))) {
                    tokens[start].token = Token::Open(Bracket::Round);
                    tokens[at].token = Token::Close(Bracket::Round);
                } else if (is_latex && !has_options) || (has_escaped && at == start + 2) {
                    (dropped[start], dropped[at]) = (true, true);
                }
            }
            _ => {}
        }
    }
    let mut dropped = dropped.into_iter();
    tokens.retain(|_| dropped.next() == Some(false));
}
