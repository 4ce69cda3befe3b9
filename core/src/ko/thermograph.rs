//! The thermograph of a game as users ask for it and hold it.

use std::borrow::Cow;

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::chains::Chains;
use super::error::KoError;
use super::line::{Rational, compare};
use super::piecewise::{COLDEST, Piece, Piecewise};
use super::settle::Verdict;
use super::walls::{Fight, Walls};
use crate::budget::{Budget, as_one_answer};
use crate::limit::Limit;
use crate::loopy::{Region, Store};
use crate::outcome::{ByPlayer, Player};
use crate::play::Game;
use crate::rules::BoardValues;

/// What a game with kos is worth at each temperature from −1 up, with either player first. Get one from
/// [`Game::thermograph`]. For a short game it is, from 0 up, the [`Thermograph`](crate::Thermograph) of its value.
///
/// # Example: read the corners of Left's wall
///
/// ```
/// use onside_core::{Game, Player, Rational};
///
/// let thermograph = "a={b|0}; b={1|a}".parse::<Game>()?.thermograph(None)?;
/// let third = Rational::new(1, 3);
/// assert_eq!(thermograph.wall(Player::Left), [((-1).into(), 3.into()), (third, third)]);
/// assert_eq!(thermograph.stop(Player::Left, 0.into())?, 1.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct KoThermograph {
    walls: ByPlayer<Vec<(Rational, Rational)>>,
    mast: Rational,
    temperature: Rational,
    has_ko: bool,
}

impl KoThermograph {
    fn new(walls: &Walls, has_ko: bool) -> Result<Self, Limit> {
        let (left, right) = (walls.left.last(), walls.right.last());
        let temperature =
            if compare(left.from, right.from).is_ge() { left.from } else { right.from };
        Ok(Self {
            walls: ByPlayer::try_from_fn(|player| corners(&walls[player], temperature))?,
            mast: left.line.at(temperature)?.expect("settled walls are finite"),
            temperature,
            has_ko,
        })
    }

    /// What the game is worth while there are hotter moves elsewhere. It is the mean of a short game.
    pub fn mast(&self) -> Rational {
        self.mast
    }

    /// The temperature from which both walls stay at the mast. Below it the game is worth playing in.
    pub fn temperature(&self) -> Rational {
        self.temperature
    }

    /// Whether play can come to a ko. If not, the game is short.
    pub fn has_ko(&self) -> bool {
        self.has_ko
    }

    /// The corners of a player's wall as (temperature, stop), from −1 up to the foot of the mast.
    pub fn wall(&self, player: Player) -> &[(Rational, Rational)] {
        &self.walls[player]
    }

    /// A player's wall at a temperature, or at −1 if that is lower.
    ///
    /// # Errors
    ///
    /// [`Limit::Fraction`] if the result is too fine.
    pub fn stop(&self, player: Player, temperature: Rational) -> Result<Rational, Limit> {
        let (wall, temperature) = (self.wall(player), temperature.max(COLDEST));
        let above = wall.partition_point(|&(corner, _)| corner <= temperature);
        let Some(&[(from, start), (to, end)]) = wall.get(above - 1..=above) else {
            return Ok(self.mast);
        };
        let between = || {
            let slope = end.checked_sub(&start)?.checked_div(&to.checked_sub(&from)?)?;
            start.checked_add(&slope.checked_mul(&temperature.checked_sub(&from)?)?)
        };
        between().ok_or(Limit::Fraction)
    }
}

/// The corners of a wall up to the game's temperature, which is at or above the last of its own.
fn corners(wall: &Piecewise, temperature: Rational) -> Result<Vec<(Rational, Rational)>, Limit> {
    let last = wall.last();
    let foot =
        compare(last.from, temperature).is_lt().then_some(Piece { from: temperature, ..last });
    let corner =
        |Piece { from, line }| Ok((from, line.at(from)?.expect("settled walls are finite")));
    wall.pieces().iter().copied().chain(foot).map(corner).collect()
}

impl Game {
    /// The thermograph of a *simple* game, in which every cycle is a ko. A *komaster* may retake a ko at
    /// once, as one with plenty of ko threats can.
    ///
    /// It belongs to the moves and not to the [`Value`](crate::Value), since games with the same sides can
    /// have different masts. `docs/kos.md` has the definitions.
    ///
    /// # Example: see what it is worth to be komaster
    ///
    /// ```
    /// use onside_core::{Game, Player};
    ///
    /// let game: Game = "a={15|b}; b={a|c}; c={d|-12}; d={14|c}".parse()?;
    /// assert_eq!(game.thermograph(None)?.mast().to_string(), "14");
    /// assert_eq!(game.thermograph(Some(Player::Right))?.mast().to_string(), "33/4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is not simple, or is unsettled, or past a limit.
    pub fn thermograph(&self, komaster: Option<Player>) -> Result<KoThermograph, KoError> {
        as_one_answer(|| {
            let named = Budget::for_answer(|budget| self.with_loopy_boards_opened(budget))?;
            // A short board has the walls of its canonical form. The positions keep their numbers.
            let plain = match named.has_closed_boards() {
                false => Cow::Borrowed(&*named),
                true => Cow::Owned(Store::answer_afresh(|store| {
                    named.without_boards(&mut BoardValues::default(), &mut store.arena)
                })?),
            };
            let chains = Chains::of(&plain.graph).map_err(|it| KoError::not_simple(&named, it))?;
            let fight = Fight { chains, integers: &plain.integers, komaster };
            let verdict = Budget::for_answer(|budget| {
                budget.extend(0..plain.positions());
                fight.settle(budget)
            })?;
            match verdict {
                Verdict::Settled(walls) => {
                    Ok(KoThermograph::new(&walls, fight.chains.leads_to_ko(0))?)
                }
                Verdict::Unsettled(position) => Err(KoError::unsettled(&named, position)),
            }
        })
    }
}

impl Region {
    /// The [thermograph](Game::thermograph) of its moves.
    ///
    /// # Errors
    ///
    /// If the region is not simple, or is unsettled.
    pub fn thermograph(self, komaster: Option<Player>) -> Result<KoThermograph, KoError> {
        // Nearly all regions have a pass, and their code shows it with no graph.
        match self.first_pass() {
            Some((position, player)) => Err(KoError::pass_in_region(position, player)),
            None => Game::from(self).thermograph(komaster),
        }
    }
}
