//! The thermographs of games with kos.
//!
//! A *ko* is a pair of positions where Left can move from the first to the second, and Right back again.
//! A game is *simple* if every cycle is a ko, and no position is in two kos that the same player can take.
//!
//! The thermograph is defined by play beside a stack of coupons: `t`, `t − d`, and so on down to −1, then
//! very many of −1, and last −1/2. A turn is a move or takes the top coupon, and play ends with the last
//! coupon. The score is Left's coupons less Right's. A ko may not be retaken on the very next turn, except
//! by the *komaster*, who may then take no coupon until play has left that chain of kos. As `d` goes to 0,
//! a player's *wall* at `t` is the score when that player starts, without the `t/2` that starting is worth.
//!
//! `chains` splits a game into chains of kos, and `walls` works out their walls from the leaves up, as
//! functions of the kind that `piecewise` has. That leaves open where a wall starts at −1, if neither player
//! wants to move there. `ending` plays out the coupons of −1, and `settle` decides whether the rest matters.

mod chains;
mod ending;
mod error;
mod line;
mod piecewise;
mod settle;
mod sum;
mod thermograph;
mod walls;

pub use error::KoError;
pub use line::{Rational, float_of_difference, float_of_rational};
pub use thermograph::KoThermograph;

#[cfg(test)]
mod tests;
