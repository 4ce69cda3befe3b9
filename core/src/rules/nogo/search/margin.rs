//! When a game is so far ahead that the board beside it cannot matter.

use crate::limit::Limit;
use crate::outcome::{ByPlayer, Player};
use crate::short::{Arena, GameId};

/// Beyond any number of points that a sum of boards can have.
const OUT_OF_REACH: i128 = 1 << 30;

/// How many free moves a player can give the opponent and still win a game, moving first. It is
/// negative if the player needs some.
#[derive(Debug, Clone, Copy)]
pub(super) struct Margin {
    alone: i32,
    /// The same for the game plus `*`.
    with_star: i32,
}

impl Margin {
    pub fn of(game: GameId, player: Player, arena: &mut Arena) -> Result<Self, Limit> {
        let stop = arena.stops(game)[player];
        let own = ByPlayer::new(stop, -stop)[player];
        let whole = own.numerator().div_euclid(own.denominator());
        let mut beside = |nimber| {
            // At the stop itself, it depends on who moves there.
            let falls_short = own.denominator() == 1 && {
                let stop = arena.number_and_nimber(stop, nimber)?;
                arena.as_good(player, stop, game)?
            };
            Ok((whole - i128::from(falls_short)).clamp(-OUT_OF_REACH, OUT_OF_REACH) as i32)
        };
        Ok(Self { alone: beside(0)?, with_star: beside(1)? })
    }

    /// Whether the player wins with so many free moves more than the opponent, and so many stars.
    #[inline(always)]
    pub fn wins_with(self, moves: i32, stars: u32) -> bool {
        moves + if stars.is_multiple_of(2) { self.alone } else { self.with_star } >= 0
    }

    /// Whether the player wins beside a board, if counting settles it. A board is worth at most
    /// one move for each point that a player can play.
    #[inline]
    pub fn settles(self, own_points: usize, other_points: usize) -> Option<bool> {
        if self.alone >= other_points as i32 {
            Some(true)
        } else {
            (self.alone + (own_points as i32) < 0).then_some(false)
        }
    }
}
