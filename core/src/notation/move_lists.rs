//! A short cut for the equations that programs write, such as `p0={p1,p2|p0}; p1={|}; p2={|p1}`.
//!
//! They are only lists of moves, so they need no tokens and no terms. Any other text, and any
//! mistake, is left to the parser, which reads these as the very same game.

use rustc_hash::FxHashMap;

use super::MAX_TEXT;
use crate::loopy::Graph;
use crate::play::Game;

/// The game, if each equation gives a letter and digits the braces of such labels.
pub(super) fn read(text: &str) -> Option<Game> {
    if text.len() > MAX_TEXT {
        return None;
    }
    let (mut positions, mut lists) = (FxHashMap::default(), Vec::new());
    for equation in text.split(';') {
        let (label, braces) = equation.split_once('=')?;
        let options = braces.trim_ascii().strip_prefix('{')?.strip_suffix('}')?;
        let (label, (left, right)) = (label.trim_ascii(), options.split_once('|')?);
        if !is_plain(label) || positions.insert(label, positions.len()).is_some() {
            return None;
        }
        lists.extend([left.trim_ascii(), right.trim_ascii()]);
    }
    let mut graph = Graph::with_capacity(positions.len());
    for list in lists {
        for label in list.split(',').filter(|_| !list.is_empty()) {
            graph.push(*positions.get(label.trim_ascii())?);
        }
        graph.end_list();
    }
    let labels = positions.into_iter().map(|(label, at)| (at, label.to_owned())).collect();
    Some(Game { labels, ..Game::of_graph(graph) })
}

/// Whether a label is a letter and up to nine digits.
fn is_plain(label: &str) -> bool {
    let [letter, digits @ ..] = label.as_bytes() else { return false };
    letter.is_ascii_alphabetic() && digits.len() < 10 && digits.iter().all(u8::is_ascii_digit)
}
