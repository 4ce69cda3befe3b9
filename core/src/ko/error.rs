//! Why a game has no thermograph, in words that name its positions.

use super::chains::NotSimple;
use crate::limit::Limit;
use crate::outcome::Player;
use crate::play::Game;

/// The most moves of a cycle that a message lists.
const MOST_MOVES: usize = 8;
/// A position with no label is called by its text, if that and the game are no larger than these.
const LONGEST_TEXT: usize = 20;
const MOST_POSITIONS: usize = 5000;

/// Why [`Game::thermograph`] gives none. A position has its number in the [`Game`], but one that is on a
/// board may be beyond those that the game lists.
///
/// # Example: find the cycle that is no ko
///
/// ```
/// use onside_core::{Game, KoError};
///
/// let game: Game = "a={b|0}; b={c|}; c={1|a}".parse()?;
/// let Err(KoError::Cycle { positions, .. }) = game.thermograph(None) else { panic!() };
/// assert_eq!(positions, [0, 1, 2]);
/// # Ok::<(), onside_core::ParseError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KoError {
    /// The game is not simple, since it has a cycle that is not a ko.
    #[error("the game is not simple: the cycle {name} is not a ko")]
    Cycle {
        /// The positions, each of which has a move to the next, and the last to the first.
        positions: Vec<usize>,
        /// The cycle in words.
        name: String,
    },
    /// The game is not simple, since a player can take two kos at one position.
    #[error("the game is not simple: {player:?} can take two kos at {name}")]
    TwoKos {
        /// The player.
        player: Player,
        /// The position.
        position: usize,
        /// What the position is called.
        name: String,
    },
    /// A sum is not simple, since the parts at these two places in it each have a ko.
    #[error("the sum is not simple: parts {} and {} each have a ko", .0[0] + 1, .0[1] + 1)]
    TwoParts([usize; 2]),
    /// The game's worth may depend on how the rules end it.
    #[error(
        "the game is unsettled: at {name} both players would rather wait than finish a ko, so its \
        worth may depend on how the rules end the game"
    )]
    Unsettled {
        /// A position whose worth is open, and changes that of the start.
        position: usize,
        /// What the position is called.
        name: String,
    },
    /// A value stood in the place of a game, as the text `S & T` does.
    #[error(
        "a value does not keep the moves of a ko, and games with the same sides can have different \
        masts: give the game's equations or its region"
    )]
    NoMoves,
    /// The work passed a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl KoError {
    pub(super) fn not_simple(game: &Game, reason: NotSimple) -> Self {
        match reason {
            NotSimple::TwoKos(position, player) => {
                Self::TwoKos { player, position, name: name(game, position) }
            }
            NotSimple::Cycle(moves) => Self::Cycle {
                name: name_of_cycle(game, &moves),
                positions: moves.into_iter().map(|(at, _)| at).collect(),
            },
        }
    }

    pub(super) fn pass_in_region(position: usize, player: Player) -> Self {
        let name = format!("position {position} -> position {position} ({player:?})");
        Self::Cycle { positions: vec![position], name }
    }

    pub(super) fn unsettled(game: &Game, position: usize) -> Self {
        Self::Unsettled { position, name: name(game, position) }
    }
}

/// Such as `a -> b -> a (Left, Left)`.
fn name_of_cycle(game: &Game, moves: &[(usize, Player)]) -> String {
    let listed = moves.iter().take(MOST_MOVES);
    let mut stops: Vec<String> = listed.clone().map(|&(at, _)| name(game, at)).collect();
    let mut movers: Vec<&str> =
        listed.map(|&(_, mover)| if mover == Player::Left { "Left" } else { "Right" }).collect();
    if moves.len() > MOST_MOVES {
        stops.push("…".to_owned());
        movers.push("…");
    }
    format!("{} -> {} ({})", stops.join(" -> "), stops[0], movers.join(", "))
}

fn name(game: &Game, position: usize) -> String {
    let label = game.label(position).map(str::to_owned);
    let board = || game.board(position).map(|board| board.to_string());
    // The text of a region's position would be the label of another region.
    let text = || {
        let is_small = !game.is_region && game.positions() <= MOST_POSITIONS;
        let text = is_small.then(|| game.started_at(position).to_string());
        text.filter(|text| text.len() <= LONGEST_TEXT)
    };
    label.or_else(board).or_else(text).unwrap_or_else(|| match position {
        0 if !game.is_region => "the start".to_owned(),
        _ => format!("position {position}"),
    })
}
