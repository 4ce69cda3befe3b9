//! Thermographs, and the means and temperatures that they give.
//!
//! To *cool* a game by `t` is to tax each move `t`, until the game freezes to a number. A player's
//! *scaffold* is the best, over their options, of the opponent's wall less the tax. The *walls* follow
//! the scaffolds up to the temperature at which those meet, and are one upright *mast* from there.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::arena::{Arena, GameId, table_bytes};
use super::dyadic::Dyadic;
use crate::budget::{Budget, cost};
use crate::limit::{Limit, deeper};
use crate::outcome::{ByPlayer, Player};

/// A continuous function of the temperature from 0 up, each piece flat or of slope one.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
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
///
/// # Example: read the corners of Left's wall
///
/// ```
/// use onside_core::{Dyadic, Player, Short, Value};
///
/// let switch: Value = "{3|-1}".parse()?;
/// let thermograph = Short::try_from(&switch)?.thermograph()?;
/// let corner = |temperature: i32, stop: i32| (Dyadic::from(temperature), Dyadic::from(stop));
/// assert_eq!(thermograph.wall(Player::Left), [corner(0, 3), corner(2, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Thermograph {
    /// Right's wall is negated.
    walls: ByPlayer<Wall>,
    mean: Dyadic,
    temperature: Dyadic,
}

impl Thermograph {
    /// The number to which the game freezes, where the mast stands.
    pub fn mean(&self) -> Dyadic {
        self.mean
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

/// The thermographs of an arena's games. Far fewer differ than there are games, so each is kept once,
/// and is worked out once from each set of the options' thermographs.
#[derive(Default)]
pub(super) struct Thermographs {
    distinct: IndexSet<Thermograph, FxBuildHasher>,
    of_games: FxHashMap<GameId, Place>,
    of_options: FxHashMap<ByPlayer<Vec<Place>>, Place>,
    list_bytes: usize,
}

/// A place among the distinct thermographs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place(u32);

impl Thermographs {
    pub fn bytes(&self) -> usize {
        self.list_bytes + table_bytes(&self.of_games) + table_bytes(&self.of_options)
    }

    fn get(&self, place: Place) -> &Thermograph {
        &self.distinct[place.0 as usize]
    }

    fn place(&mut self, thermograph: Thermograph) -> Place {
        let bends = thermograph.walls.left.bends.len() + thermograph.walls.right.bends.len();
        let (place, is_new) = self.distinct.insert_full(thermograph);
        if is_new {
            self.list_bytes += 2 * (size_of::<Thermograph>() + bends * size_of::<Dyadic>());
        }
        Place(place as u32)
    }

    /// The thermograph of a game that is not a number, from those of its options.
    fn above(
        &mut self,
        options: ByPlayer<Vec<Place>>,
        budget: &mut Budget,
    ) -> Result<Place, Limit> {
        if let Some(&place) = self.of_options.get(&options) {
            return Ok(place);
        }
        let scaffolds = ByPlayer::try_from_fn(|player: Player| {
            let mut scaffold: Option<Wall> = None;
            for &option in &options[player] {
                let wall = self.get(option).walls[player.opponent()].taxed();
                budget.spend(cost::RECORD + cost::LOOKUP * wall.bends.len().pow(2))?;
                scaffold = Some(scaffold.map(|so_far| so_far.max(&wall)).unwrap_or(wall));
            }
            Ok(scaffold.expect("a canonical form that is not a number has options for both"))
        })?;
        let temperature = Wall::meeting(&scaffolds.left, &scaffolds.right)?;
        let walls = ByPlayer::from_fn(|player| scaffolds[player].clone().frozen(temperature));
        let place =
            self.place(Thermograph { mean: walls.left.at(temperature).value, walls, temperature });
        self.list_bytes += 64 + size_of_val(&*options.left) + size_of_val(&*options.right);
        self.of_options.insert(options, place);
        Ok(place)
    }
}

impl Arena {
    /// The thermograph of a game, which is remembered.
    pub fn thermograph(&mut self, game: GameId) -> Result<&Thermograph, Limit> {
        let place = self.place_thermograph(game)?;
        Ok(self.thermographs.get(place))
    }

    fn place_thermograph(&mut self, game: GameId) -> Result<Place, Limit> {
        if let Some(&place) = self.thermographs.of_games.get(&game) {
            return Ok(place);
        }
        self.budget.spend(cost::RECORD)?;
        let place = match self.as_number(game) {
            Some(x) => self.thermographs.place(Thermograph {
                walls: ByPlayer::new(Wall::mast(x), Wall::mast(-x)),
                mean: x,
                temperature: -x.step(),
            }),
            None => {
                let mut options = deeper(|| self.map_options(game, Self::place_thermograph))?;
                for player in Player::BOTH {
                    options[player].sort_unstable();
                    options[player].dedup();
                }
                self.thermographs.above(options, &mut self.budget)?
            }
        };
        self.thermographs.of_games.insert(game, place);
        Ok(place)
    }
}
