//! The pictures of a game's moves, and of its thermograph.

use anyhow::anyhow;
use onside::{Game, Player, Region, Side, Style, Sum, Value};
use onside_core::unstable::watch;
use serde::Serialize;

use crate::cli::draw::{Figure, MoveGraph, Names, thermograph_of};
use crate::cli::report::BadText;

const NAMES: Names = Names(Style::Unicode);
/// A graph with more moves is a tangle, and laying it out takes long and cannot be stopped.
const MOST_MOVES: usize = 72;

#[derive(Default, Serialize)]
pub(super) struct Pictures {
    /// The moves as they were written, or else those of each side. It is empty if they are too many.
    moves: Option<Vec<Picture>>,
    /// The thermograph, or why the game has none.
    thermograph: Option<Result<Picture, String>>,
}

#[derive(Serialize)]
struct Picture {
    caption: String,
    svg: String,
    width: f64,
}

impl From<Figure> for Picture {
    fn from(figure: Figure) -> Self {
        Self { svg: figure.untitled_svg(), width: figure.untitled_width(), caption: figure.title }
    }
}

impl Pictures {
    pub fn draw(&mut self, text: &str, moves: &Result<Sum, BadText>, value: Option<&Value>) {
        let known = || value.cloned().ok_or_else(|| anyhow!("it needs the value"));
        let thermograph = thermograph_of(text, moves, known, None, NAMES);
        self.thermograph = Some(thermograph.map(Picture::from).map_err(|error| error.to_string()));

        let graphs = match (moves.as_ref().ok().and_then(|sum| as_written(text, sum, value)), value)
        {
            (Some(graph), _) => vec![graph],
            (None, Some(value)) => of_sides(value),
            (None, None) => Vec::new(),
        };
        let picture = |graph: &MoveGraph| {
            watch();
            graph.quick_figure().into()
        };
        self.moves = Some(graphs.iter().map(picture).collect());
    }
}

/// The graph of a game that is neither a sum nor a board. Braces repeat the positions that several moves lead
/// to, so a value that is typed by its name is better drawn from its canonical form.
fn as_written(text: &str, sum: &Sum, value: Option<&Value>) -> Option<MoveGraph> {
    let [game] = sum.parts() else { return None };
    let name = value.map(Value::to_string);
    if name.as_deref() == Some(text.trim()) || name == game.to_notation(Style::Ascii).ok() {
        return None;
    }
    let caption = "The moves of the game".to_owned();
    (game.board(0).is_none() && is_small(game)).then(|| match text.parse::<Region>() {
        Ok(_) => MoveGraph::lettered(caption, game),
        Err(_) => MoveGraph::named(caption, game, NAMES),
    })
}

fn of_sides(value: &Value) -> Vec<MoveGraph> {
    let graph = |(side, caption): (&Side, &str)| {
        let game = Game::of_side(side);
        is_small(&game).then(|| MoveGraph::named(caption.to_owned(), &game, NAMES))
    };
    let sides = match value.stopper() {
        Some(stopper) => vec![(stopper, "The moves of the canonical form")],
        None => vec![
            (value.onside(), "The moves of the onside"),
            (value.offside(), "The moves of the offside"),
        ],
    };
    sides.into_iter().filter_map(graph).collect()
}

fn is_small(game: &Game) -> bool {
    game.positions() <= MoveGraph::MOST_IN_SVG && move_count(game) <= MOST_MOVES
}

pub(super) fn move_count(game: &Game) -> usize {
    let at = |position| Player::BOTH.map(|player| game.options(position, player).len());
    (0..game.positions()).flat_map(at).sum()
}
