//! The words of a text: the built-in ones, labels of positions, and labels of regions.

use rustc_hash::FxHashSet;

use super::latex::{self, Command};
use super::numeral::{SUBSCRIPTS, split_digits};
use super::token::{Arrow, Constant, Index, Token};
use crate::loopy::{Region, RegionError};
use crate::outcome::Player::{Left, Right};

/// Space, and the invisible characters that copying and saving leave behind.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
}

/// The most bytes in a label.
pub(super) const MAX_LABEL: usize = 64;

/// Splits off a word. Of one that is too long for a label, it takes only enough to show that.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let head = &text[..text.ceil_char_boundary(MAX_LABEL + 1)];
    let is_inside = |c: char| {
        c.is_alphabetic() || c.is_ascii_digit() || "_'′".contains(c) || SUBSCRIPTS.contains(&c)
    };
    let word = head.len() - head.trim_start_matches(is_inside).len();
    // A subscript in LaTeX, as in `G_{12}`.
    let subscript = text[word..].strip_prefix('{').filter(|_| text[..word].ends_with('_'));
    let rest = subscript.and_then(|inside| inside.trim_start_matches(is_inside).strip_prefix('}'));
    text.split_at(rest.map_or(word, |rest| text.len() - rest.len()))
}

/// The labels that the text defines, in lower case. They hide the built-in words, so that a graph
/// may have a position `v`.
pub(super) fn defined_labels(text: &str) -> FxHashSet<String> {
    let mut labels = FxHashSet::default();
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphabetic) {
        let is_command = rest[..start].ends_with('\\');
        let word;
        (word, rest) = split_word(&rest[start..]);
        let after = rest.trim_start_matches(is_blank);
        let sign = after.trim_start_matches(|c| is_blank(c) || "}&$~".contains(c));
        // Braces after `tiny` are its size.
        let has_braces = (after.starts_with('{') || after.starts_with("\\{"))
            && !matches!(keyword(word.trim_end_matches('_')), Some(Token::Tiny(_)));
        let has_equation = sign.starts_with('=') || sign.starts_with(":=");
        // Before anything but braces, a colon makes an ordinal sum.
        let has_colon = after.strip_prefix(':').is_some_and(opens_braces);
        if !is_command && (has_equation || has_braces || has_colon) {
            labels.insert(word.to_lowercase());
        }
    }
    labels
}

/// Whether braces come first in a text, apart from its layout.
fn opens_braces(mut text: &str) -> bool {
    loop {
        text = text.trim_start_matches(|c| is_blank(c) || "$~".contains(c));
        let Some(command) = text.strip_prefix('\\') else { return text.starts_with('{') };
        let name;
        (name, text) = latex::split_command(command);
        match latex::command(name) {
            Some(Command::Layout) => {}
            Some(Command::Token(Token::Open(_)) | Command::Space) => return true,
            _ => return false,
        }
    }
}

/// Reads a region's label at the start of a text, and gives the rest.
pub(super) fn split_region(text: &str) -> Option<(Result<Region, RegionError>, &str)> {
    let (positions, rest) = split_digits(text.strip_prefix(['R', 'r'])?);
    let (code, rest) = split_digits(rest.strip_prefix('.')?);
    if positions.is_empty() || code.is_empty() {
        return None;
    }
    let positions = positions.parse().unwrap_or(usize::MAX);
    let region = match code.parse() {
        Ok(code) => Region::new(positions, code),
        Err(_) => Region::new(positions, 0).and(Err(RegionError::Code(positions))),
    };
    Some((region, rest))
}

/// Splits off the letters that a word starts with.
pub(super) fn split_letters(text: &str) -> (&str, &str) {
    let word = split_word(text).0;
    text.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len()))
}

/// Reads a built-in word at the start of a text, and gives the rest. It may be written in pieces, as
/// `double-up` and `UP_STAR` are.
pub(super) fn split_keyword(text: &str) -> Option<(Token, &str)> {
    let (letters, mut rest) = split_letters(text);
    let mut word = letters.to_owned();
    loop {
        let token = keyword(&word);
        // After a whole word, a hyphen is a sign and a space divides two games.
        let joints: &[char] = if token.is_some() { &['_'] } else { &['_', '-', ' '] };
        let longer = rest.strip_prefix(joints).map(split_letters).filter(|(piece, _)| {
            let joined = keyword(&format!("{word}{piece}"));
            !piece.is_empty()
                && matches!(
                    joined,
                    Some(Token::Arrow(_, Arrow::Multiple(2..)) | Token::ArrowStar(..))
                )
        });
        let Some((piece, after)) = longer else { return Some((token?, rest)) };
        (word, rest) = (word + piece, after);
    }
}

/// Whether a word would be a game if it were no label, as `up`, `star2` and `vv` would.
pub(super) fn is_built_in(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    is_downs(letters) || split_keyword(letters).is_some_and(|(_, rest)| rest.is_empty())
}

/// Whether some letters are all `v`, for down.
pub(super) fn is_downs(letters: &str) -> bool {
    letters.bytes().all(|letter| letter.eq_ignore_ascii_case(&b'v'))
}

/// The token that a built-in word stands for.
pub(super) fn keyword(word: &str) -> Option<Token> {
    let word = word.to_ascii_lowercase();
    if let Some(Token::Arrow(player, arrow)) = word.strip_suffix("star").and_then(plain_keyword) {
        return Some(Token::ArrowStar(player, arrow));
    }
    plain_keyword(&word)
}

fn plain_keyword(word: &str) -> Option<Token> {
    Some(match word {
        "on" => Token::Constant(Constant::On(Left)),
        "off" => Token::Constant(Constant::On(Right)),
        "over" => Token::Constant(Constant::Over(Left)),
        "under" => Token::Constant(Constant::Over(Right)),
        "tis" => Token::Constant(Constant::Tis(Left)),
        "tisn" => Token::Constant(Constant::Tis(Right)),
        "dud" => Token::Constant(Constant::Dud),
        "ono" => Token::Constant(Constant::Ono(Left)),
        "oof" => Token::Constant(Constant::Ono(Right)),
        "hi" => Token::Constant(Constant::Hi(Left)),
        "lo" => Token::Constant(Constant::Hi(Right)),
        "hot" => Token::Constant(Constant::Hot),
        "ace" => Token::Constant(Constant::Ace),
        "downon" => Token::Arrow(Right, Arrow::Sum(Index::On)),
        "upon" => Token::Arrow(Left, Arrow::Sum(Index::On)),
        "up" => Token::Arrow(Left, Arrow::Multiple(1)),
        "down" => Token::Arrow(Right, Arrow::Multiple(1)),
        "doubleup" => Token::Arrow(Left, Arrow::Multiple(2)),
        "doubledown" => Token::Arrow(Right, Arrow::Multiple(2)),
        "tripleup" => Token::Arrow(Left, Arrow::Multiple(3)),
        "tripledown" => Token::Arrow(Right, Arrow::Multiple(3)),
        "star" => Token::Star,
        "tiny" => Token::Tiny(Left),
        "miny" => Token::Tiny(Right),
        "pass" => Token::Pass,
        _ => return None,
    })
}
