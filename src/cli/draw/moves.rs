//! The graph of a game's moves, and what its positions are called.

use onside::{Game, Player, with_budget};

use super::arrow::pen;
use super::names::{Names, abridged};
use super::{dot_heading, dot_string};

/// The most characters in the name of a position's value. A longer one gives way to a letter.
const LONGEST_LABEL: usize = 12;
/// A position whose value takes more steps than this is given a letter too.
const STEPS_TO_NAME_A_POSITION: u64 = 20_000_000;

pub(super) enum Label {
    /// A name that says nothing of the position's value.
    Letter(String),
    Value(String),
}

impl Label {
    pub fn text(&self) -> &str {
        let (Self::Letter(text) | Self::Value(text)) = self;
        text
    }
}

/// A move, as a picture has it.
#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub from: usize,
    pub player: Player,
    pub to: usize,
}

pub(crate) struct MoveGraph {
    pub(super) title: String,
    /// By position. The start is the first.
    pub(super) labels: Vec<Label>,
    pub(super) moves: Vec<Arrow>,
}

impl MoveGraph {
    /// The most positions that are drawn.
    pub const MOST_IN_SVG: usize = 40;
    pub const MOST_IN_DOT: usize = 400;

    /// With a letter for every position.
    pub fn lettered(title: String, game: &Game) -> Self {
        Self::new(title, game, |_| None)
    }

    /// With each board, and the value of each other position that has a short name without braces, such as
    /// `↑∗`.
    pub fn named(title: String, game: &Game, names: Names) -> Self {
        Self::new(title, game, |position| {
            if let Some(integer) = game.integer(position) {
                return Some(names.number(integer));
            } else if let Some(board) = game.board(position) {
                // Below a board, its ruleset goes without saying.
                let text = if game.board(0).is_some() { board.rows() } else { board.to_string() };
                return Some(abridged(&text));
            }
            let value =
                with_budget(STEPS_TO_NAME_A_POSITION, || game.started_at(position).value()).ok()?;
            let ascii = value.stopper()?.to_string();
            let is_simple = ascii.len() <= LONGEST_LABEL && !ascii.contains('{');
            names.value(&value).ok().filter(|name| is_simple && !name.starts_with('{'))
        })
    }

    /// A position keeps the label that the user gave it, and takes a letter if it has no other name.
    fn new(title: String, game: &Game, name: impl Fn(usize) -> Option<String>) -> Self {
        let positions = 0..game.positions();
        let given: Vec<&str> = positions.clone().filter_map(|at| game.label(at)).collect();
        let mut unused = letters().filter(|letter| !given.contains(&letter.as_str()));
        let label = |position| match game.label(position) {
            Some(label) => Label::Letter(label.to_owned()),
            None => name(position).map_or_else(
                || Label::Letter(unused.next().expect("the letters never end")),
                Label::Value,
            ),
        };
        let mut moves = Vec::new();
        for from in positions.clone() {
            for player in Player::BOTH {
                moves.extend(game.options(from, player).iter().map(|&to| Arrow {
                    from,
                    player,
                    to,
                }));
            }
        }
        Self { title, labels: positions.map(label).collect(), moves }
    }

    pub fn dot(&self, is_bare: bool) -> String {
        let mut dot = dot_heading("digraph", &self.title, is_bare);
        for (position, label) in self.labels.iter().enumerate() {
            let ring = if position == 0 { ", peripheries=2" } else { "" };
            dot += &format!("  {position} [label={}{ring}];\n", dot_string(label.text()));
        }
        for &Arrow { from, player, to } in &self.moves {
            let style = match player {
                Player::Left => "label=L",
                Player::Right => "label=R, style=dashed, arrowhead=empty",
            };
            dot += &format!("  {from} -> {to} [color=\"{}\", {style}];\n", pen(player).colour);
        }
        dot + "}\n"
    }
}

/// `a` to `u`, since `v` is down, and then `p21` and on, as in printed equations.
fn letters() -> impl Iterator<Item = String> {
    let letters = 'a'..'v';
    let numbered = (letters.clone().count()..).map(|number| format!("p{number}"));
    letters.map(String::from).chain(numbered)
}
