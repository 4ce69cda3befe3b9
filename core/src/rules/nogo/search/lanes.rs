//! The rules of a reduced position again, for up to 16 points, with one point or group to a lane.
//!
//! Nothing is dropped, split or renumbered here, so a move is a few dozen vector instructions.

use super::vector::{Array, Vector};
use crate::rules::nogo::part::Colour;
use crate::rules::points::Points;

/// The weight of each of the [`Lanes::features`], in hundredths of a move. `fit` finds them.
pub(super) const WEIGHTS: [i16; 11] = [100, 96, 82, 18, 9, -17, -20, -19, 17, -18, -36];

/// A [`Colour`], and the stones that its player has placed since.
#[derive(Clone, Copy, Default)]
pub(super) struct Lanes {
    /// For an empty point, its links. For one of `stones`, the liberties of its group. A lane that is
    /// safe also has its own point, which it never loses.
    links: Array,
    /// The liberties of the groups that were there at the start, until a stone joins them.
    groups: Array,
    pub playable: u16,
    stones: u16,
}

impl Lanes {
    /// The colours of several parts side by side, if their points and their groups fit in the lanes.
    pub fn of<'a>(colours: impl Iterator<Item = &'a Colour>) -> Option<Self> {
        let (mut lanes, mut first) = (Self::default(), 0);
        let mut groups = lanes.groups.iter_mut();
        for colour in colours {
            let moved = |set: u64| (set << first) as u16;
            let links = lanes.links.get_mut(first..first + colour.links.len())?;
            for (point, (lane, &set)) in links.iter_mut().zip(&colour.links).enumerate() {
                *lane = moved(set | colour.safe & u64::single(point));
            }
            for &liberties in &colour.groups {
                *groups.next()? = moved(liberties);
            }
            lanes.playable |= moved(colour.playable);
            first += colour.links.len();
        }
        Some(lanes)
    }

    /// The mover and the opponent after a legal move.
    #[inline(always)]
    pub fn after<V: Vector>(&self, opponent: &Self, point: usize) -> (Self, Self) {
        let (stone, liberties) = (V::all(1 << point), V::all(self.links[point]));
        let (links, groups) = (V::load(self.links), V::load(self.groups));
        // What touches the stone gains its liberties, or else its safety.
        let is_mortal = (liberties & stone).is_empty();
        let gained = liberties & !V::own_bits() & is_mortal | V::own_bits() & !is_mortal;
        let links = links | gained & !(links & stone).is_empty();
        let mut own = Self {
            links: (links & (!stone | V::own_bits())).store(),
            groups: (groups & (groups & stone).is_empty()).store(),
            stones: self.stones | 1 << point,
            ..*self
        };
        let mut other = Self {
            links: (V::load(opponent.links) & !stone).store(),
            groups: (V::load(opponent.groups) & !stone).store(),
            ..*opponent
        };
        own.playable &= !(1 << point | own.illegal::<V>(&other));
        other.playable &= !(1 << point | other.illegal::<V>(&own));
        (own, other)
    }

    /// The liberties of the groups: those from the start, and those with a new stone.
    #[inline(always)]
    fn groups<V: Vector>(&self) -> [V; 2] {
        [V::load(self.groups), V::load(self.links) & V::mask(self.stones)]
    }

    /// The points where a stone would have no liberty, or would take a group's last.
    #[inline(always)]
    fn illegal<V: Vector>(&self, opponent: &Self) -> u16 {
        let [old, new] = opponent.groups::<V>();
        let last = old & old.without_first().is_empty() | new & new.without_first().is_empty();
        (last | V::own_bits() & V::load(self.links).is_empty()).union()
    }

    /// The liberties of the groups that have two, both of which the opponent can play.
    #[inline(always)]
    fn pairs<V: Vector>(&self, opponent: &Self) -> V {
        let ([old, new], out_of_reach) = (self.groups::<V>(), V::all(!opponent.playable));
        let old = old & (old.without_first().without_first() | old & out_of_reach).is_empty();
        let new = new & (new.without_first().without_first() | new & out_of_reach).is_empty();
        V::mask((old | new).union())
    }

    /// The masks of the unsafe points: all of them, those with one link, and those with up to two.
    #[inline(always)]
    fn unsafe_points<V: Vector>(&self, dead: V) -> [V; 3] {
        let links = V::load(self.links);
        let all = V::mask(self.playable) & (links & (dead | V::own_bits())).is_empty();
        let more = links.without_first();
        [all, all & more.is_empty(), all & more.without_first().is_empty()]
    }

    /// Points that stay legal for the player until someone plays them, if the player keeps to these.
    #[inline(always)]
    fn sure_points<V: Vector>(&self, opponent: &Self) -> u16 {
        // A point can become a last liberty only of a group that the opponent has, or can make unsafely.
        let [old, new] = opponent.groups::<V>();
        let [exposed, ..] = opponent.unsafe_points(V::all(!(self.playable | opponent.playable)));
        let out_of_reach = V::all(!self.playable);
        let threatened = old & (old & out_of_reach).is_empty()
            | new & (new & out_of_reach).is_empty()
            | V::load(opponent.links) & exposed;
        // A liberty that the opponent cannot fill will last. But two of the player's own points must
        // not rely on each other, so such a point may rely only on later ones.
        let own = self.playable & !opponent.playable;
        let earlier = V::all(own) & (V::own_bits() - V::all(1)) & V::mask(own);
        let lasting = V::all(!opponent.playable) & !earlier | V::own_bits();
        self.playable & !(V::load(self.links) & lasting).is_empty().set() & !threatened.union()
    }

    /// Free moves and stars whose sum is no better for the player than the position. A sure point is a
    /// move if it is the player's own and otherwise a star. Any other point of the opponent's counts
    /// as a move against.
    #[inline(always)]
    pub fn at_least<V: Vector>(&self, opponent: &Self) -> (i32, u32) {
        let sure = self.sure_points::<V>(opponent);
        let (own, against) = (sure & !opponent.playable, opponent.playable & !sure);
        (
            own.count_ones() as i32 - against.count_ones() as i32,
            (sure & opponent.playable).count_ones(),
        )
    }

    /// What makes a move at each point good or bad, as small counts.
    #[inline(always)]
    pub fn features<V: Vector>(&self, opponent: &Self) -> [V; WEIGHTS.len()] {
        let (own, other, one) = (V::load(self.links), V::load(opponent.links), V::all(1));
        let dead = V::all(!(self.playable | opponent.playable));
        let [own_unsafe, own_cramped, _] = self.unsafe_points(dead);
        let [other_unsafe, other_cramped, other_tight] = opponent.unsafe_points(dead);
        [
            // The opponent could play the point.
            one & V::mask(opponent.playable),
            // The stone's last liberty is one that the opponent could play until now.
            one & own_cramped & !(own & V::all(opponent.playable)).is_empty(),
            // It cuts the last link of the opponent's unsafe points, one of the last two, or any.
            (other & V::all(other_cramped.set())).counts(),
            (other & V::all(other_tight.set())).counts(),
            (other & V::all(other_unsafe.set())).counts(),
            one & own_unsafe,
            // It is one of the two liberties of a group of the mover's, or of the opponent's.
            one & self.pairs(opponent),
            one & opponent.pairs(self),
            // It is linked to a point that only the mover can play.
            one & !(own & V::all(self.playable & !opponent.playable)).is_empty(),
            one & other_unsafe,
            one & other_cramped,
        ]
    }

    /// A guess at how good a move at each point is.
    #[inline(always)]
    pub fn scores<V: Vector>(&self, opponent: &Self) -> V {
        let (features, mut scores) = (self.features::<V>(opponent), V::all(0));
        for i in 0..WEIGHTS.len() {
            scores = scores + features[i].times(WEIGHTS[i].cast_unsigned());
        }
        scores
    }
}
