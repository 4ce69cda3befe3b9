//! Graphs of up to eight positions, with a bit for each move.

use std::array;

use onside_core::unstable::{ByPlayer, Graph};
use onside_core::{Player, Region};

const MOST_POSITIONS: usize = 8;

/// A set of positions, as a bit for each.
pub(super) type Set = u8;

/// For each position, a set of positions: one player's options, or those in some relation to it.
pub(super) type Relation = [Set; MOST_POSITIONS];

/// The lowest bit of each set of a relation, read as one number.
const LOWEST: u64 = 0x0101_0101_0101_0101;

/// The positions below `len`.
pub(super) fn first(len: usize) -> Set {
    ((1_u16 << len) - 1) as Set
}

#[inline]
pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize % MOST_POSITIONS)?;
        set &= set - 1;
        Some(member)
    })
}

/// All that the members of a set are related to.
#[inline]
pub(super) fn image(relation: &Relation, set: Set) -> Set {
    members(set).fold(0, |image, member| image | relation[member])
}

/// The positions that are related to some member of a set.
#[inline]
pub(super) fn preimage(relation: &Relation, set: Set) -> Set {
    let common = u64::from_le_bytes(*relation) & (LOWEST * u64::from(set));
    // The top bit of each byte says whether it is nonzero, and one product gathers those eight bits.
    let nonzero = (((common & (0x7f * LOWEST)) + 0x7f * LOWEST) | common) & (0x80 * LOWEST);
    (nonzero.wrapping_mul(0x0002_0408_1020_4081) >> 56) as Set
}

/// The pairs that are joined by any number of steps of a relation, or by none.
pub(super) fn closure(relation: Relation) -> Relation {
    let step = |pairs: u64, via: usize| {
        let onward = pairs.to_le_bytes()[via] | 1 << via;
        // Each position that reaches `via`, and `via` itself, gets a copy of what that reaches.
        pairs | ((pairs >> via & LOWEST | 1 << (8 * via)) * u64::from(onward))
    };
    (0..MOST_POSITIONS).fold(u64::from_le_bytes(relation), step).to_le_bytes()
}

/// Each player's options at the positions `0..len`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SmallGraph {
    pub len: usize,
    pub options: ByPlayer<Relation>,
}

impl SmallGraph {
    /// For each position, those that play can reach from it, itself among them.
    pub fn followers(&self) -> Relation {
        closure(self.all_options())
    }

    fn all_options(&self) -> Relation {
        array::from_fn(|at| self.options.left[at] | self.options.right[at])
    }

    /// The positions that lead to a cycle, be it only a pass.
    pub fn loopy_positions(&self) -> Set {
        let options = self.all_options();
        (0..self.len).fold(first(self.len), |set, _| preimage(&options, set))
    }

    pub fn has_pass(&self, player: Player) -> bool {
        (0..self.len).any(|at| self.options[player][at] >> at & 1 == 1)
    }

    /// Just the moves that lie on a cycle longer than a pass.
    pub fn long_cycles(mut self) -> Self {
        let followers = self.followers();
        for at in 0..self.len {
            let leading_back = preimage(&followers, 1 << at) & !(1 << at);
            Player::BOTH.into_iter().for_each(|player| self.options[player][at] &= leading_back);
        }
        self
    }

    /// The positions that reach all the others.
    pub fn roots(&self) -> impl Iterator<Item = usize> + use<> {
        let (followers, all) = (self.followers(), first(self.len));
        members(all).filter(move |&at| followers[at] == all)
    }

    /// Whether alternating play must end, from every position.
    pub fn is_stopper(&self) -> bool {
        // Where Left can start, and the players then make so many more pairs of moves.
        let lasting = |set, _| preimage(&self.options.left, preimage(&self.options.right, set));
        (0..self.len).fold(first(self.len), lasting) == 0
    }

    /// This graph with the positions of `top` after its own, and no move between the two.
    pub fn beside(mut self, top: &Self) -> Self {
        for player in Player::BOTH {
            for at in 0..top.len {
                self.options[player][self.len + at] = top.options[player][at] << self.len;
            }
        }
        Self { len: self.len + top.len, ..self }
    }

    /// The same graph, numbered in a way that depends on its shape alone.
    pub fn numbered_by_shape(&self) -> Self {
        self.renumbered(&self.ranks())
    }

    /// The place of each position in an order of their shapes, as the set of that one number. No two
    /// may unfold to the same tree, as none do in a canonical form.
    pub fn ranks(&self) -> Relation {
        // A position's rank is the number of those before it. Ties are broken by their options' ranks.
        let mut ranks: Relation = [1; MOST_POSITIONS];
        for _ in 0..self.len {
            let shapes: [_; MOST_POSITIONS] = array::from_fn(|at| {
                let [left, right] = Player::BOTH.map(|p| image(&ranks, self.options[p][at]));
                u32::from_be_bytes([0, ranks[at], left, right])
            });
            let before = |at: usize| shapes[..self.len].iter().filter(|&&s| s < shapes[at]).count();
            (0..self.len).for_each(|at| ranks[at] = 1 << before(at));
            if image(&ranks, first(self.len)) == first(self.len) {
                return ranks;
            }
        }
        unreachable!("two positions of {self:?} unfold to the same tree")
    }

    /// The graph in which each position has the one number in its set of `new`.
    fn renumbered(&self, new: &Relation) -> Self {
        let mut renumbered = Self { len: self.len, ..Self::default() };
        for old in 0..self.len {
            let at = new[old].trailing_zeros() as usize;
            for player in Player::BOTH {
                renumbered.options[player][at] = image(new, self.options[player][old]);
            }
        }
        renumbered
    }

    /// The same graph, with `start` and position 0 exchanged.
    pub fn started_at(&self, start: usize) -> Self {
        let mut new: Relation = array::from_fn(|at| 1 << at);
        new.swap(0, start);
        self.renumbered(&new)
    }

    pub fn graph(&self) -> Graph {
        Graph::from_fn(self.len, |at, player| members(self.options[player][at]))
    }

    pub fn region(&self) -> Region {
        let moves = Player::BOTH.into_iter().flat_map(|player| {
            let from = move |at| members(self.options[player][at]).map(move |to| (player, at, to));
            (0..self.len).flat_map(from)
        });
        Region::of_moves(self.len, moves).expect("it has from one to eight positions")
    }
}
