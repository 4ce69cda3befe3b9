//! Classes of positions, as the tables of a database hold them.
//!
//! A *class* is the positions that are one up to turning, reflecting and exchanging the players. The member
//! that stands for it is at least as wide as it is high. Among those it has the least squares, then the
//! least pieces of Left's and then of Right's, where a set of squares is read as a binary number whose
//! lowest bit is the top left. Files depend on this choice, so it cannot change.

use super::layout::Layout;
use super::points::Points;
use super::position::RulesetPosition;

/// The size of a position in the tables: its stones in Clobber, and otherwise its squares that are on the board.
pub fn size_of_position(position: &RulesetPosition) -> usize {
    (position.ruleset.squares)(&position.layout()).count()
}

/// The rows of the member that stands for a part's class, and whether its value is the negative of the part's.
pub fn class_of_part(part: &RulesetPosition) -> (String, bool) {
    let (ruleset, layout) = (part.ruleset, part.layout());
    let images = |layout, is_negative| {
        (ruleset.images)(&layout).into_iter().map(move |it| (it, is_negative))
    };
    let members = images(layout, part.is_negative())
        .chain(images((ruleset.negative)(&layout), !part.is_negative()));
    let rank = |(member, _): &(Layout, bool)| {
        (member.grid.height, (ruleset.squares)(member), member.stones.left, member.stones.right)
    };
    let (member, is_negative) = members.min_by_key(rank).expect("it is a member itself");
    (RulesetPosition::new(ruleset, &member).rows(), is_negative)
}
