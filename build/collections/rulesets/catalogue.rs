//! The five rulesets: what the file says of each, and how far it goes.

use onside_census::rulesets::Ruleset;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub ruleset: Ruleset,
    pub title: &'static str,
    pub rules: &'static str,
    pub position: &'static str,
    /// The largest size in `rulesets`.
    pub default: usize,
    /// The largest size in `large_rulesets`.
    pub large: usize,
}

/// Ids depend on this order.
pub(super) const CATALOGUE: [Entry; 5] = [
    Entry {
        ruleset: Ruleset::Domineering,
        title: "Domineering",
        rules: "`.` is an empty square, and `#` one that is covered or absent. Left covers two empty squares that are one above the other. Right covers two that are side by side.",
        position: "Any n empty squares that are joined by their sides.",
        default: 12,
        large: 15,
    },
    Entry {
        ruleset: Ruleset::Clobber,
        title: "Clobber",
        rules: "`x` is a stone of Left's, `o` one of Right's, and `.` an empty square. A player moves a stone up, down, left or right by one square, onto a stone of the opponent's, which leaves the board.",
        position: "Any n stones, in any colours, that are joined by their sides.",
        default: 7,
        large: 10,
    },
    Entry {
        ruleset: Ruleset::Amazons,
        title: "Amazons",
        rules: "`x` is an amazon of Left's, `o` one of Right's, `.` an empty square and `#` a burnt one. A player moves an amazon as a queen moves in chess, and she then burns an empty square that is a queen's move from where she stands. Neither she nor her arrow can cross an amazon or a burnt square.",
        position: "Any n unburnt squares that are joined by their sides or corners, with one amazon of each player on them.",
        default: 6,
        large: 8,
    },
    Entry {
        ruleset: Ruleset::ToadsAndFrogs,
        title: "Toads and Frogs",
        rules: "The board is one row. `t` is a toad, which is Left's and faces right; `f` is a frog, which is Right's and faces left; and `.` is an empty square. A piece steps forward onto an empty square, or jumps forward over one of the opponent's onto an empty square.",
        position: "Any row of n squares.",
        default: 10,
        large: 13,
    },
    Entry {
        ruleset: Ruleset::BackslidingToadsAndFrogs,
        title: "Backsliding Toads and Frogs",
        rules: "The rules are those of Toads and Frogs, but a piece may also step back onto an empty square. Play that never ends is a draw.",
        position: "Any row of n squares.",
        default: 8,
        large: 10,
    },
];

/// The name, the title and the rules of each, whatever a file holds.
pub fn rules_of_rulesets() -> impl Iterator<Item = [&'static str; 3]> {
    CATALOGUE.into_iter().map(|entry| [entry.ruleset.name(), entry.title, entry.rules])
}
