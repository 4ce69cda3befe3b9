//! The walls of each chain, from those of the positions that its exits lead to.
//!
//! A player's *scaffold* is what that player can get by moving at once, less the temperature `t` that a move
//! gives up. By an exit, it is the opponent's wall there. After taking a ko, it is the worse of two things:
//! the opponent answers, or takes a coupon and lets the player move again. The answer is an exit, unless the
//! opponent is komaster, who may also retake.
//!
//! Where the scaffolds are apart, both players want to move, and the walls are the scaffolds. Where they have
//! crossed, neither does. Both walls are then one *mast*, which stays upright unless a scaffold pushes it.

use std::cmp::Ordering;

use super::chains::Chains;
use super::line::{Line, Rational, compare};
use super::piecewise::{COLDEST, Piece, Piecewise, Stretch};
use crate::budget::{Budget, cost};
use crate::limit::Limit;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};
use crate::short::Dyadic;

/// The most memory for the walls and the scaffolds of one game.
const MAX_BYTES: usize = 1 << 30;

pub(super) type Walls = ByPlayer<Piecewise>;

/// A scaffold, or `None` for a player who has no way to move on.
type Scaffold = Option<Piecewise>;

/// A simple game, and the rule by which its kos are played.
pub(super) struct Fight<'a> {
    pub chains: Chains<'a>,
    /// The positions that stand for integers. The start is never one.
    pub integers: &'a [Option<Dyadic>],
    pub komaster: Option<Player>,
}

impl Fight<'_> {
    /// The walls of the start.
    ///
    /// If neither player wants to move at −1 in a position that leads to no ko, its mast starts as near to 0
    /// as its scaffolds allow. For any other position, `wish` gives the constant that takes the place of 0.
    pub fn walls(
        &self,
        mut wish: impl FnMut(usize) -> Line,
        budget: &mut Budget,
    ) -> Result<Walls, Limit> {
        let mut walls = vec![Walls::default(); self.integers.len()];
        // These have a place for each position of one chain, from its lowest.
        let mut scaffolds: ByPlayer<Vec<Scaffold>> = ByPlayer::default();
        let mut meter = Meter { budget, pieces: 0 };
        for chain in self.chains.iter().filter(|chain| self.integers[chain[0]].is_none()) {
            for player in Player::BOTH {
                scaffolds[player].clear();
                for &at in chain {
                    scaffolds[player].push(self.by_exits(at, player, &walls, &mut meter)?);
                }
            }
            self.take_kos(&mut scaffolds, &mut meter)?;
            for (place, &at) in chain.iter().enumerate() {
                if self.chains.is_entered(at) {
                    let zero = Line::constant(Rational::ZERO);
                    let wish = || if self.chains.leads_to_ko(at) { wish(at) } else { zero };
                    walls[at] = sweep(ByPlayer::from_fn(|it| scaffolds[it][place].take()), wish)?;
                    meter.count(&walls[at].left)?;
                    meter.count(&walls[at].right)?;
                }
            }
        }
        Ok(walls.swap_remove(0))
    }

    /// The scaffold that a player has from the exits of a position.
    fn by_exits(
        &self,
        position: usize,
        player: Player,
        walls: &[Walls],
        meter: &mut Meter<'_>,
    ) -> Result<Scaffold, Limit> {
        let mut scaffold = None;
        for exit in self.chains.exits(position, player) {
            let wall = match self.integers[exit] {
                Some(n) => Piecewise::of_line(Line::constant(n.into())),
                None => walls[exit][player.opponent()].clone(),
            };
            scaffold = best(player, scaffold, Some(wall.taxed(player)))?;
            scaffold.iter().try_for_each(|scaffold| meter.spend(scaffold))?;
        }
        scaffold.iter().try_for_each(|scaffold| meter.count(scaffold))?;
        Ok(scaffold)
    }

    /// Turns the scaffolds from the exits of a chain into those from all of its moves.
    fn take_kos(
        &self,
        scaffolds: &mut ByPlayer<Vec<Scaffold>>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let length = scaffolds.left.len();
        if length == 1 {
            return Ok(());
        }
        // The komaster goes first, so that the other is answered by her whole scaffold. With no komaster,
        // each is answered by exits alone.
        let first = self.komaster.unwrap_or(Left);
        let mut by_exits = self.komaster.is_none().then(|| scaffolds[first].clone());
        for player in [first, first.opponent()] {
            let mut own = std::mem::take(&mut scaffolds[player]);
            let by_exits = by_exits.take_if(|_| player != first);
            let answers = by_exits.as_ref().unwrap_or(&scaffolds[player.opponent()]);
            for step in 1..length {
                let (from, to) = match player {
                    Left => (length - 1 - step, length - step),
                    Right => (step, step - 1),
                };
                let by_ko = match (&own[to], &answers[to]) {
                    (None, _) => continue,
                    (Some(again), None) => again.clone(),
                    (Some(again), Some(answer)) => again.best(answer, player.opponent())?,
                };
                own[from] = best(player, own[from].take(), Some(by_ko.taxed(player)))?;
                own[from].iter().try_for_each(|scaffold| meter.count(scaffold))?;
            }
            scaffolds[player] = own;
        }
        Ok(())
    }
}

/// The better of two scaffolds for a player, at each temperature.
fn best(player: Player, first: Scaffold, second: Scaffold) -> Result<Scaffold, Limit> {
    match (first, second) {
        (Some(first), Some(second)) => first.best(&second, player).map(Some),
        (first, second) => Ok(first.or(second)),
    }
}

/// The walls that two scaffolds give. `wish` is asked only if they have crossed already at −1.
fn sweep(scaffolds: ByPlayer<Scaffold>, wish: impl FnOnce() -> Line) -> Result<Walls, Limit> {
    let left = scaffolds.left.unwrap_or_else(|| Piecewise::of_line(Line::MinusInfinity));
    let right = scaffolds.right.unwrap_or_else(|| Piecewise::of_line(Line::PlusInfinity));

    // The line that Left's wall is on, which is the mast wherever the scaffolds have crossed.
    let [lowest, highest] = [&left, &right].map(|scaffold| scaffold.pieces()[0].line);
    let mut last = lowest;
    if lowest.compare_at(highest, COLDEST)?.is_lt() {
        let wish = wish();
        if highest.compare_at(wish, COLDEST)?.is_lt() {
            last = highest;
        } else if lowest.compare_at(wish, COLDEST)?.is_lt() {
            last = wish;
        }
    }

    let mut walls = Walls::default();
    let mut go_on = |from: Rational, lines: [Line; 2]| {
        walls.left.push(from, lines[0]);
        walls.right.push(from, lines[1]);
        lines[0]
    };
    left.for_each_stretch(&right, |stretch| {
        if stretch.order.is_ge() {
            last = go_on(stretch.from, stretch.lines);
            return Ok(());
        }
        let mast = last.frozen_at(stretch.from)?;
        let push = pusher(mast, &stretch)?;
        if push.is_none_or(|push| compare(push.from, stretch.from).is_gt()) {
            last = go_on(stretch.from, [mast; 2]);
        }
        if let Some(Piece { from, line }) = push {
            last = go_on(from, [line; 2]);
        }
        Ok(())
    })?;
    Ok(walls)
}

/// The scaffold that comes up against an upright mast before a stretch ends, from where it does so.
/// The scaffolds do not meet in a stretch, so at most one of them can.
fn pusher(mast: Line, stretch: &Stretch) -> Result<Option<Piece>, Limit> {
    let [left, right] = stretch.lines;
    for (line, toward_mast) in [(left, Ordering::Greater), (right, Ordering::Less)] {
        if line.slope().cmp(&0) == toward_mast {
            let at_end = match stretch.to {
                Some(to) => line.compare_at(mast, to)?,
                None => line.compare_in_the_end(mast),
            };
            if at_end == toward_mast {
                return Ok(Some(Piece { from: line.crossing(mast)?, line }));
            }
        }
    }
    Ok(None)
}

/// Keeps count of the work and the memory that one set of walls takes.
struct Meter<'a> {
    budget: &'a mut Budget,
    pieces: usize,
}

impl Meter<'_> {
    fn spend(&mut self, function: &Piecewise) -> Result<(), Limit> {
        self.budget.spend(cost::LOOKUP * function.pieces().len())
    }

    /// The same for a function that is kept.
    fn count(&mut self, function: &Piecewise) -> Result<(), Limit> {
        self.pieces += function.pieces().len();
        if self.pieces > MAX_BYTES / size_of::<Piece>() {
            return Err(Limit::Memory(MAX_BYTES));
        }
        self.spend(function)
    }
}
