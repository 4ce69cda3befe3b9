//! A reduced part as text, for `nogo_parts`.
//!
//! Points are letters. Left's half comes before a `|` and Right's after it, and each half is
//! `playable;safe;links;groups`, with commas between links and between groups.

use onside_core::Player;
use onside_core::unstable::{ByPlayer, Colour, Part, Points, Set};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

pub(super) fn spell(part: &Part) -> String {
    let list = |sets: &[Set]| sets.iter().map(|&set| letters(set)).collect::<Vec<_>>().join(",");
    let halves = Player::BOTH.map(|player| {
        let Colour { playable, safe, links, groups } = &part.0[player];
        let pairs = links.iter().enumerate().flat_map(|(point, linked)| {
            linked.members().filter(move |&to| to > point).map(move |to| Set::of([point, to]))
        });
        [letters(*playable), letters(*safe), list(&pairs.collect::<Vec<_>>()), list(groups)]
            .join(";")
    });
    halves.join("|")
}

fn letters(set: Set) -> String {
    set.members().map(|point| &LETTERS[point..=point]).collect()
}

/// The part that a text spells, if it is one that this module could have written.
pub fn read(text: &str) -> Option<Part> {
    let (left, right) = text.split_once('|')?;
    let size = text.chars().filter_map(|letter| LETTERS.find(letter)).max()? + 1;
    let mut part = Part(ByPlayer::new(colour(left, size)?, colour(right, size)?));
    let has_every_point = part.points() == Set::of(0..size);
    part.reduce();
    (has_every_point && spell(&part) == text).then_some(part)
}

fn colour(half: &str, size: usize) -> Option<Colour> {
    let set = |text: &str| {
        text.chars()
            .map(|c| LETTERS.find(c).map(Set::single))
            .try_fold(0, |set, point| Some(set | point?))
    };
    let list = |text: &str| text.split_terminator(',').map(set).collect::<Option<Vec<Set>>>();
    let [playable, safe, pairs, groups] = *half.split(';').collect::<Vec<_>>() else {
        return None;
    };
    let mut links = vec![Set::NONE; size];
    for pair in list(pairs)? {
        pair.members().for_each(|point| links[point] |= pair & !Set::single(point));
    }
    let groups = list(groups).filter(|groups| !groups.contains(&Set::NONE))?;
    Some(Colour { playable: set(playable)?, safe: set(safe)?, links, groups })
}
