//! The small reduced parts of real endgames, their values, and how much of an endgame they cover.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use onside_core::unstable::{
    Arena, Budget, Evaluator, GameId, Options, Part, Points, ShapedPart, value_of_game,
};
use onside_core::{DEFAULT_BUDGET, Limit, Outcome, Player};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::random::endgame_pieces;
use super::spelling::{self, spell};

/// A sixth point would more than double the table, and cover under one more part in a hundred.
const MOST_POINTS: usize = 5;
/// The games that parts are taken from, and the others on which their coverage is measured.
const GATHERED: Range<u64> = 0..4000;
const MEASURED: Range<u64> = 4000..6000;

/// A part with its value.
pub struct StoredPart {
    /// The part as [`spelling`] writes it.
    pub spelling: String,
    /// How many points it has.
    pub points: usize,
    /// The name of its value.
    pub value: String,
    /// Who wins it.
    pub outcome: Outcome,
}

/// How many parts of one size the measured games had, and how many of those are stored.
#[derive(Default)]
pub struct Coverage {
    /// How many there were.
    pub parts: u32,
    /// How many of them are stored.
    pub stored: u32,
}

/// The parts that are worth storing.
pub struct Parts {
    /// The parts, in the order of their spellings.
    pub parts: Vec<StoredPart>,
    /// Their coverage, by number of points.
    pub coverage: BTreeMap<usize, Coverage>,
}

impl Parts {
    /// Gathers the parts from seeded random games, and evaluates them.
    pub fn compute() -> Result<Self, Limit> {
        let pieces = gather();
        let mut coverage: BTreeMap<usize, Coverage> = BTreeMap::new();
        for piece in pieces_of(MEASURED) {
            let of_size = coverage.entry(piece.size()).or_default();
            of_size.parts += 1;
            of_size.stored += u32::from(pieces.contains(&upright(piece)));
        }

        let (mut values, mut names) = (Evaluator::new(Arc::default()), FxHashMap::default());
        let mut parts = Vec::new();
        for piece in &pieces {
            let game = values.of_piece(piece)?;
            let name = || value_of_game(&values.arena, game).to_string();
            parts.push(StoredPart {
                spelling: spell(&piece.part()),
                points: piece.size(),
                value: names.entry(game).or_insert_with(name).clone(),
                outcome: values.arena.outcome(game),
            });
        }
        parts.sort_unstable_by(|a, b| a.spelling.cmp(&b.spelling));
        Ok(Self { parts, coverage })
    }
}

fn pieces_of(games: Range<u64>) -> Vec<ShapedPart> {
    games.into_par_iter().flat_map_iter(endgame_pieces).collect()
}

/// The one of a piece and its negative that is stored.
fn upright(piece: ShapedPart) -> ShapedPart {
    ShapedPart { negated: false, ..piece }
}

/// The small pieces of the gathered games, and all that play in them can lead to.
fn gather() -> BTreeSet<ShapedPart> {
    let mut pending = pieces_of(GATHERED);
    pending.retain(|piece| piece.size() <= MOST_POINTS);
    let mut pieces = BTreeSet::new();
    while let Some(piece) = pending.pop().map(upright) {
        if pieces.contains(&piece) {
            continue;
        }
        let part = piece.part();
        for player in Player::BOTH {
            for point in part.0[player].playable.members() {
                pending.extend(part.after(player, point).pieces());
            }
        }
        pieces.insert(piece);
    }
    pieces
}

/// The value of a spelt part by the bare recursion, for checking the stored ones.
pub fn recomputed(text: &str) -> Option<String> {
    fn value(part: &Part, arena: &mut Arena) -> Result<GameId, Limit> {
        let options = Options::try_from_fn(|player| {
            let moves = part.0[player].playable.members();
            moves.map(|point| value(&part.after(player, point), arena)).collect()
        })?;
        arena.game(options)
    }
    let part = spelling::read(text).filter(|part| part.size() <= MOST_POINTS)?;
    let arena = &mut Arena::new(Budget::new(DEFAULT_BUDGET));
    let game = value(&part, arena).ok()?;
    Some(value_of_game(arena, game).to_string())
}
