//! Cubes of graphs that have no start.

use onside_core::Player;
use onside_core::unstable::ByPlayer;

use super::arrows::{Arrangement, Arrows};
use super::scores::Scores;

/// One edge of a graph: a move that one player has.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub player: Player,
    pub from: usize,
    pub to: usize,
}

/// Calls `visit` on each of Left's moves, and then on each of Right's.
#[inline(always)]
pub(crate) fn for_each_edge(moves: Arrangement, mut visit: impl FnMut(Edge)) {
    for player in Player::BOTH {
        for (from, to) in moves[player].pairs() {
            visit(Edge { player, from, to });
        }
    }
}

/// The graphs of `N` positions that have the `present` moves, any of the `free` ones, and no others.
/// They have no start, where the regions of a `Cube` start at position 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct UnrootedCube<const N: usize> {
    pub present: Arrangement,
    pub free: Arrangement,
}

impl<const N: usize> UnrootedCube<N> {
    /// Just one graph.
    #[inline]
    pub fn of_graph(present: Arrangement) -> Self {
        Self { present, free: ByPlayer::default() }
    }

    /// A player's moves that are present or free.
    #[inline]
    pub fn possible(self, player: Player) -> Arrows {
        self.present[player] | self.free[player]
    }

    /// The graph with every free Right move and no free Left move.
    #[inline]
    pub fn bottom(self) -> Arrangement {
        ByPlayer::new(self.present.left, self.possible(Player::Right))
    }

    /// The graph with every free Left move and no free Right move.
    #[inline]
    pub fn top(self) -> Arrangement {
        ByPlayer::new(self.possible(Player::Left), self.present.right)
    }

    #[inline]
    pub fn free_count(self) -> usize {
        self.free.left.len() + self.free.right.len()
    }

    #[inline]
    pub fn negative(self) -> Self {
        Self { present: self.present.swapped(), free: self.free.swapped() }
    }

    /// The same with one move absent.
    #[inline]
    pub fn without(self, Edge { player, from, to }: Edge) -> Self {
        let gone = only(player, Arrows::one(from, to));
        let kept = ByPlayer::new(!gone.left, !gone.right);
        Self { present: both(self.present, kept), free: both(self.free, kept) }
    }

    /// The same with one move present.
    #[inline]
    pub fn with(self, added: Edge) -> Self {
        let moves = only(added.player, Arrows::one(added.from, added.to));
        Self { present: either(self.present, moves), ..self.without(added) }
    }

    /// The same with one move free.
    #[inline]
    pub fn freeing(self, freed: Edge) -> Self {
        let moves = only(freed.player, Arrows::one(freed.from, freed.to));
        Self { free: either(self.free, moves), ..self.without(freed) }
    }

    /// The halves without and with the free move that has the best score, or the first such.
    #[inline]
    pub fn halves(self, scores: &ByPlayer<Scores>) -> [Self; 2] {
        let mut best = (i16::MIN, Edge { player: Player::Left, from: 0, to: 0 });
        for_each_edge(self.free, |free| {
            let score = scores[free.player].of(free.from, free.to);
            if score > best.0 {
                best = (score, free);
            }
        });
        [self.without(best.1), self.with(best.1)]
    }

    /// Renumbers the positions from `first` on, in an order that depends on their moves. Cubes
    /// that differ only in those numbers nearly always become equal.
    #[inline]
    pub fn sorted_from(self, first: usize) -> Self {
        let sets = self.sets();
        let mut marks: [u64; N] = std::array::from_fn(|at| at.min(first) as u64);
        let fixed = Arrows::between(0..N, 0..first);
        for set in sets {
            let (out, into) = (set.counts(), set.reversed().counts());
            let exact = (set & fixed).rows();
            for at in first..N {
                let degrees = out[at] << 4 | into[at] << 1 | u8::from(set.has(at, at));
                marks[at] = marks[at] << 15 | u64::from(exact[at]) << 8 | u64::from(degrees);
            }
        }
        let mut old = ascending(&marks);
        if old.windows(2).any(|two| marks[two[0]] == marks[two[1]]) {
            old = ascending(&refined(&marks, sets, first));
        }
        let relabelled = |moves: Arrangement| ByPlayer::from_fn(|p| moves[p].relabelled(&old));
        Self { present: relabelled(self.present), free: relabelled(self.free) }
    }

    /// The free moves and then the present ones, Left's before Right's.
    #[inline]
    pub fn sets(self) -> [Arrows; 4] {
        [self.free.left, self.free.right, self.present.left, self.present.right]
    }

    /// The inverse of [`Self::sets`].
    #[inline]
    pub fn of_sets([free_left, free_right, left, right]: [Arrows; 4]) -> Self {
        Self { present: ByPlayer::new(left, right), free: ByPlayer::new(free_left, free_right) }
    }
}

#[inline]
fn only(player: Player, moves: Arrows) -> Arrangement {
    ByPlayer::from_fn(|mover| if mover == player { moves } else { Arrows::NONE })
}

#[inline]
fn both(a: Arrangement, b: Arrangement) -> Arrangement {
    ByPlayer::new(a.left & b.left, a.right & b.right)
}

#[inline]
fn either(a: Arrangement, b: Arrangement) -> Arrangement {
    ByPlayer::new(a.left | b.left, a.right | b.right)
}

/// The positions in the order of their marks.
#[inline]
fn ascending<T: Ord, const N: usize>(marks: &[T; N]) -> [usize; N] {
    let mut order = [0; N];
    for at in 0..N {
        let earlier = marks[..at].iter().filter(|&mark| *mark <= marks[at]).count();
        let later = marks[at + 1..].iter().filter(|&mark| *mark < marks[at]).count();
        order[earlier + later] = at;
    }
    order
}

/// Each mark, with a hash of the marks of the other positions and of how it is joined to them.
fn refined<const N: usize>(marks: &[u64; N], sets: [Arrows; 4], first: usize) -> [(u64, u64); N] {
    std::array::from_fn(|at| {
        let neighbour = |other: usize| {
            let joins = sets.iter().fold(0, |joins, set| {
                joins << 2 | u64::from(set.has(at, other)) << 1 | u64::from(set.has(other, at))
            });
            let mixed = (marks[other].rotate_left(8) ^ joins).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 29
        };
        (marks[at], (first..N).map(neighbour).fold(0, u64::wrapping_add))
    })
}
