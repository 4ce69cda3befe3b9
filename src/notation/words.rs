//! The words of a text: the built-in ones, labels of positions, and labels of regions.

use rustc_hash::FxHashSet;

use super::numeral::{SUBSCRIPTS, split_digits};
use super::token::{Arrow, Constant, Index, Token};
use crate::loopy::{Region, RegionError};
use crate::outcome::Player::{Left, Right};

/// Space, and the invisible characters that copying and saving leave behind.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Splits off a word, or the first 64 bytes of a longer one.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let head = &text[..text.floor_char_boundary(64)];
    let is_inside = |c: char| {
        c.is_alphabetic() || c.is_ascii_digit() || "_'′".contains(c) || SUBSCRIPTS.contains(&c)
    };
    let (word, rest) = head.split_at(head.find(|c| !is_inside(c)).unwrap_or(head.len()));
    // A subscript in LaTeX, as in `G_{12}`.
    let subscript = rest.strip_prefix('{').and_then(|rest| Some(rest.split_once('}')?.0));
    let subscript = subscript.filter(|inside| word.ends_with('_') && inside.chars().all(is_inside));
    text.split_at(word.len() + subscript.map_or(0, |inside| inside.len() + 2))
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
        let has_equation = after.trim_start_matches(['}', '&', ' ']).starts_with('=');
        if !is_command
            && (has_equation || after.starts_with([':', '{']) || after.starts_with("\\{"))
        {
            labels.insert(word.to_lowercase());
        }
    }
    labels.retain(|word| !["pass", "tiny", "miny"].contains(&word.trim_end_matches('_')));
    labels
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

/// The token that a built-in word stands for.
pub(super) fn keyword(word: &str) -> Option<Token> {
    Some(match word.to_ascii_lowercase().as_str() {
        "on" => Token::Constant(Constant::On(Left)),
        "off" => Token::Constant(Constant::On(Right)),
        "over" => Token::Constant(Constant::Over(Left)),
        "under" => Token::Constant(Constant::Over(Right)),
        "tis" => Token::Constant(Constant::Tis(Left)),
        "tisn" => Token::Constant(Constant::Tis(Right)),
        "dud" => Token::Constant(Constant::Dud),
        "upon" => Token::Arrow(Left, Arrow::Sum(Index::On)),
        "up" => Token::Arrow(Left, Arrow::Multiple(1)),
        "down" => Token::Arrow(Right, Arrow::Multiple(1)),
        "star" => Token::Star,
        "tiny" => Token::Tiny(Left),
        "miny" => Token::Tiny(Right),
        "pass" => Token::Pass,
        _ => return None,
    })
}
