//! Which points have lately been winning moves.
//!
//! A winner who answers different moves with the same stones reaches the same positions by many
//! orders, and so has far fewer to prove. That is why the search prefers the points that have just won.

use super::trail::Trail;
use super::vector::{LANES, Vector};
use crate::rules::nogo::part::{MAX_PART, Set};
use crate::rules::points::Points;

/// The plies that are told apart. Later ones share their habits with earlier ones.
const PLIES: usize = 32;

/// The share of a point that has won every time.
const ALWAYS: u16 = 1 << 14;

/// A share, halved this often, is its bonus in hundredths of a move.
const HALVINGS_TO_BONUS: u8 = 7;

/// The two rows that concern a trail: that of its ply, and that of its mover. With each is how slowly it
/// forgets: a win moves a share `1/2ⁿ` of the way to the top or the bottom.
#[inline(always)]
fn rows(trail: Trail) -> [(usize, u8); 2] {
    [(trail.ply % PLIES, 2), (PLIES + trail.ply % 2, 7)]
}

/// For each of `N` points, its share of the latest wins at which it could have been played.
type Shares<const N: usize> = [[u16; N]; PLIES + 2];

/// The habits of a playout, by lane.
pub(super) struct LaneHabits(Shares<LANES>);

/// The habits of a whole search, by label. Most searches are short and never form any.
#[derive(Default)]
pub(super) struct Habits(Option<Box<Shares<MAX_PART>>>);

impl LaneHabits {
    /// How much to prefer each point, in hundredths of a move.
    #[inline(always)]
    pub fn bonuses<V: Vector>(&self, trail: Trail) -> V {
        let [(by_ply, _), (by_mover, _)] = rows(trail);
        V::load(self.0[by_ply]).halved(HALVINGS_TO_BONUS)
            + V::load(self.0[by_mover]).halved(HALVINGS_TO_BONUS)
    }

    /// Notes a win. The masks have the points that could be played, and the one that won.
    #[inline(always)]
    pub fn note<V: Vector>(&mut self, trail: Trail, playable: V, winner: V) {
        for (row, slowness) in rows(trail) {
            let shares = V::load(self.0[row]);
            let change = ((V::all(ALWAYS) & winner) - shares).halved(slowness);
            self.0[row] = (shares + (change & playable)).store();
        }
    }
}

impl Habits {
    fn shares(&mut self) -> &mut Shares<MAX_PART> {
        self.0.get_or_insert_with(|| Box::new([[0; MAX_PART]; PLIES + 2]))
    }

    /// How much to prefer a point, in hundredths of a move.
    pub fn bonus(&self, trail: Trail, label: usize) -> u16 {
        let Some(shares) = &self.0 else { return 0 };
        rows(trail).map(|(row, _)| shares[row][label] >> HALVINGS_TO_BONUS).into_iter().sum()
    }

    /// Notes that a stone wins.
    pub fn note(&mut self, trail: Trail, stone: Set) {
        for (row, slowness) in rows(trail) {
            let shares = &mut self.shares()[row];
            for (label, share) in shares.iter_mut().enumerate() {
                let is_taken = (trail.own | trail.other).contains(label);
                *share -= if is_taken { 0 } else { *share >> slowness };
            }
            stone.members().for_each(|label| shares[label] += ALWAYS >> slowness);
        }
    }

    /// The rows that a playout of so many points is likely to use.
    fn rows_of_playout(trail: Trail, points: usize) -> impl Iterator<Item = usize> {
        (trail.ply..trail.ply + points).map(|ply| ply % PLIES).chain([PLIES, PLIES + 1])
    }

    /// The habits of some points, for a playout that starts at `trail`.
    pub fn for_playout(&self, trail: Trail, labels: &[u16]) -> LaneHabits {
        let mut lanes = LaneHabits([[0; LANES]; PLIES + 2]);
        let Some(shares) = &self.0 else { return lanes };
        for row in Self::rows_of_playout(trail, labels.len()) {
            for (lane, &label) in lanes.0[row].iter_mut().zip(labels) {
                *lane = shares[row][usize::from(label)];
            }
        }
        lanes
    }

    /// Takes back what the playout has made of them.
    pub fn learn_from(&mut self, lanes: &LaneHabits, trail: Trail, labels: &[u16]) {
        // A playout from the origin is the whole search.
        if trail.ply == 0 {
            return;
        }
        let shares = self.shares();
        for row in Self::rows_of_playout(trail, labels.len()) {
            for (&lane, &label) in lanes.0[row].iter().zip(labels) {
                shares[row][usize::from(label)] = lane;
            }
        }
    }
}
