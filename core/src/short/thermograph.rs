//! Thermographs, and the means and temperatures that they give.
//!
//! To *cool* a game by `t` is to tax each move `t`, until the game freezes to a number. A player's
//! *scaffold* is the best, over their options, of the opponent's wall less the tax. The *walls* follow
//! the scaffolds up to the temperature at which those meet, and are one upright *mast* from there.

use rustc_hash::FxHashMap;

use super::arena::{Arena, GameId};
use super::dyadic::Dyadic;
use crate::limit::{Limit, cost};
use crate::outcome::{ByPlayer, Player};

/// A continuous function of the temperature from 0 up, each piece flat or of slope one.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Wall {
    at_zero: Dyadic,
    /// Whether the lowest piece is the sloping kind. The kinds alternate.
    starts_sloping: bool,
    /// The temperatures at which the kind changes, ascending.
    bends: Vec<Dyadic>,
}

/// A point of a wall, and how the wall goes on from it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    value: Dyadic,
    flat: bool,
}

impl Wall {
    fn mast(value: Dyadic) -> Self {
        Self { at_zero: value, starts_sloping: false, bends: Vec::new() }
    }

    /// Every wall is kept as its owner sees it, so all of them fall or stay level.
    fn at(&self, temperature: Dyadic) -> Point {
        let (mut value, mut sloping, mut from) = (self.at_zero, self.starts_sloping, Dyadic::ZERO);
        for &bend in self.bends.iter().take_while(|&&bend| bend <= temperature) {
            if sloping {
                value = value - (bend - from);
            }
            (sloping, from) = (!sloping, bend);
        }
        Point { value: if sloping { value - (temperature - from) } else { value }, flat: !sloping }
    }

    /// The opponent's wall of an option as the mover sees it, less the tax.
    fn taxed(&self) -> Self {
        Self {
            at_zero: -self.at_zero,
            starts_sloping: !self.starts_sloping,
            bends: self.bends.clone(),
        }
    }

    /// Zero and the bends of both walls, ascending.
    fn corners(&self, other: &Self) -> Vec<Dyadic> {
        let mut corners = [&[Dyadic::ZERO], &self.bends[..], &other.bends].concat();
        corners.sort_unstable();
        corners.dedup();
        corners
    }

    fn max(&self, other: &Self) -> Self {
        let mut corners = self.corners(other);
        let crossings = corners.iter().map(|&corner| {
            let (a, b) = (self.at(corner).value, other.at(corner).value);
            corner + (a.max(b) - a.min(b))
        });
        corners.extend(crossings.collect::<Vec<_>>());
        corners.sort_unstable();
        let highest = |temperature| self.at(temperature).max(other.at(temperature));
        let start = highest(Dyadic::ZERO);
        let (mut bends, mut was_flat) = (Vec::new(), start.flat);
        for corner in corners {
            let is_flat = highest(corner).flat;
            if is_flat != was_flat {
                bends.push(corner);
            }
            was_flat = is_flat;
        }
        Self { at_zero: start.value, starts_sloping: !start.flat, bends }
    }

    /// The lowest temperature at which Left's scaffold comes down to Right's.
    fn meeting(left: &Self, right: &Self) -> Result<Dyadic, Limit> {
        let gap = |temperature| left.at(temperature).value + right.at(temperature).value;
        let corners = left.corners(right);
        let Some(&last_apart) = corners.iter().rfind(|&&corner| gap(corner) > Dyadic::ZERO) else {
            return Ok(Dyadic::ZERO);
        };
        let both_slope = !left.at(last_apart).flat && !right.at(last_apart).flat;
        Ok(last_apart + if both_slope { gap(last_apart).half()? } else { gap(last_apart) })
    }

    /// This scaffold up to the temperature, and the mast from there on.
    fn frozen(mut self, temperature: Dyadic) -> Self {
        if temperature == Dyadic::ZERO {
            return Self::mast(self.at_zero);
        }
        self.bends.retain(|&bend| bend < temperature);
        if !self.at(temperature).flat {
            self.bends.push(temperature);
        }
        self
    }
}

/// The Left and Right stops of a short game, as it is cooled by each temperature from 0 up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Thermograph {
    /// Right's wall is negated.
    walls: ByPlayer<Wall>,
    temperature: Dyadic,
}

impl Thermograph {
    /// The number to which the game freezes, where the mast stands.
    pub fn mean(&self) -> Dyadic {
        self.stop(Player::Left, self.temperature)
    }

    /// The temperature at which the walls meet. For a number it is minus one over the denominator.
    pub fn temperature(&self) -> Dyadic {
        self.temperature
    }

    /// A player's stop in the game cooled by `temperature`, or by 0 if that is negative.
    pub fn stop(&self, player: Player, temperature: Dyadic) -> Dyadic {
        let cooling = temperature.min(self.temperature).max(Dyadic::ZERO);
        let stop = self.walls[player].at(cooling).value;
        if player == Player::Left { stop } else { -stop }
    }

    /// The corners of a player's wall as (temperature, stop), from 0 up to the foot of the mast.
    pub fn wall(&self, player: Player) -> Vec<(Dyadic, Dyadic)> {
        let mut corners = vec![Dyadic::ZERO];
        corners.extend(&self.walls[player].bends);
        corners.push(self.temperature.max(Dyadic::ZERO));
        corners.dedup();
        corners.into_iter().map(|corner| (corner, self.stop(player, corner))).collect()
    }
}

impl Arena {
    pub fn thermograph(&mut self, game: GameId) -> Result<Thermograph, Limit> {
        Ok(self.thermographs(game)?[&game].clone())
    }

    /// The thermograph of each position of a game.
    pub(super) fn thermographs(
        &mut self,
        game: GameId,
    ) -> Result<FxHashMap<GameId, Thermograph>, Limit> {
        let mut known: FxHashMap<GameId, Thermograph> = FxHashMap::default();
        for position in self.subpositions([game]) {
            let thermograph = match self.as_number(position) {
                Some(x) => Thermograph {
                    walls: ByPlayer::new(Wall::mast(x), Wall::mast(-x)),
                    temperature: -x.step(),
                },
                None => self.thermograph_from_options(position, &known)?,
            };
            known.insert(position, thermograph);
        }
        Ok(known)
    }

    fn thermograph_from_options(
        &mut self,
        game: GameId,
        known: &FxHashMap<GameId, Thermograph>,
    ) -> Result<Thermograph, Limit> {
        let scaffolds = ByPlayer::try_from_fn(|player: Player| {
            let mut scaffold: Option<Wall> = None;
            for i in 0..self.options(game, player).len() {
                let wall = known[&self.options(game, player)[i]].walls[player.opponent()].taxed();
                self.budget.spend(cost::RECORD + cost::LOOKUP * wall.bends.len().pow(2))?;
                scaffold = Some(scaffold.map_or(wall.clone(), |so_far| so_far.max(&wall)));
            }
            Ok(scaffold.expect("a canonical form that is not a number has options for both"))
        })?;
        let temperature = Wall::meeting(&scaffolds.left, &scaffolds.right)?;
        let walls = ByPlayer::from_fn(|player| scaffolds[player].clone().frozen(temperature));
        Ok(Thermograph { walls, temperature })
    }
}
