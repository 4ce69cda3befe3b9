//! The games beside a playout, laid out so that it needs no arena.

use std::ops::{Index, Range};

use rustc_hash::FxHashMap;

use super::margin::Margin;
use super::vector::LANES;
use crate::limit::Limit;
use crate::outcome::Player;
use crate::short::{Arena, GameId, table_bytes};

/// A game is laid out if it is at most this deep, and no number in it has a larger denominator.
const DEEPEST: usize = 4;
const FINEST: i128 = 16;

/// A game as its place in a [`Layout`]. Its negative is beside it.
#[derive(Clone, Copy)]
pub(super) struct Place(u32);

impl Place {
    #[inline(always)]
    pub fn negative(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A game with Left to move.
pub(super) struct Game {
    pub id: GameId,
    pub margin: Margin,
    /// Whether its stops differ, so that a move in it is likely to be urgent.
    pub is_hot: bool,
    options: Range<usize>,
}

#[derive(Default)]
pub(super) struct Layout {
    /// `None` stands for a game that is too deep or too fine.
    places: FxHashMap<GameId, Option<Place>>,
    games: Vec<Game>,
    options: Vec<Place>,
}

impl Index<Place> for Layout {
    type Output = Game;

    #[inline(always)]
    fn index(&self, place: Place) -> &Game {
        &self.games[place.0 as usize]
    }
}

impl Layout {
    pub fn bytes(&self) -> usize {
        table_bytes(&self.places)
            + self.games.capacity() * size_of::<Game>()
            + self.options.capacity() * size_of::<Place>()
    }

    /// Left's options.
    #[inline(always)]
    pub fn options(&self, place: Place) -> &[Place] {
        &self.options[self[place].options.clone()]
    }

    /// What [`Layout::place`] gave for a game, if it has been asked.
    pub fn known_place(&self, game: GameId) -> Option<Option<Place>> {
        self.places.get(&game).copied()
    }

    /// Lays out a game and all its positions, unless it is too deep or too fine.
    pub fn place(&mut self, game: GameId, arena: &mut Arena) -> Result<Option<Place>, Limit> {
        if let Some(place) = self.known_place(game) {
            return Ok(place);
        }
        let both = [game, arena.negative(game)?];
        let place = if arena.depth(game) > DEEPEST { None } else { self.lay_out(both, arena)? };
        self.places.extend([(both[1], place.map(Place::negative)), (game, place)]);
        Ok(place)
    }

    fn lay_out(&mut self, both: [GameId; 2], arena: &mut Arena) -> Result<Option<Place>, Limit> {
        let mut margin = |game| Margin::of(game, Player::Left, arena);
        let margins = [margin(both[0])?, margin(both[1])?];
        let mut options = [Vec::new(), Vec::new()];
        // No move is ever made in a game that counting always settles, such as a large integer.
        if margins.iter().any(|margin| margin.settles(LANES, LANES).is_none()) {
            if arena.as_number(both[0]).is_some_and(|x| x.denominator() > FINEST) {
                return Ok(None);
            }
            for (game, options) in both.into_iter().zip(&mut options) {
                for option in arena.expand(game)?.left {
                    let Some(place) = self.place(option, arena)? else { return Ok(None) };
                    options.push(place);
                }
            }
        }
        let (place, stops) = (Place(self.games.len() as u32), arena.stops(both[0]));
        for ((id, margin), options) in both.into_iter().zip(margins).zip(options) {
            let start = self.options.len();
            self.options.extend(options);
            let (is_hot, options) = (stops.left != stops.right, start..self.options.len());
            self.games.push(Game { id, margin, is_hot, options });
        }
        Ok(Some(place))
    }
}
