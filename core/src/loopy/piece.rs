//! Parts of a game whose other positions are already known.

use std::hash::Hash;

use super::components::{Walk, for_each_component};
use super::graph::Graph;
use crate::limit::Limit;
use crate::outcome::Player;

/// Some positions, with their moves to one another and their *exits*: moves to a known `T`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Piece<T> {
    /// The moves among the positions.
    pub inner: Graph,
    /// The moves that leave them.
    pub exits: Graph<T>,
}

/// Where a move leads.
pub enum Target<K, T> {
    Inner(K),
    Exit(T),
}

impl<T: Copy> Piece<T> {
    /// A piece with no positions yet, and room for `len`.
    pub fn with_capacity(len: usize) -> Self {
        Self { inner: Graph::with_capacity(len), exits: Graph::with_capacity(len) }
    }

    /// A whole graph.
    pub fn closed(inner: Graph) -> Self {
        Self { exits: Graph::from_fn(inner.len(), |_, _| None), inner }
    }

    /// As [`Graph::explore`], where some moves are exits.
    pub fn explore<K: Copy + Eq + Hash, E: From<Limit>>(
        start: K,
        most: usize,
        mut targets: impl FnMut(K, Player) -> Result<Vec<Target<K, T>>, E>,
    ) -> Result<(Self, Vec<K>), E> {
        let mut exits = Graph::with_capacity(1);
        let (inner, found) = Graph::explore(start, most, |from, player| {
            let mut inner = Vec::new();
            for target in targets(from, player)? {
                match target {
                    Target::Inner(to) => inner.push(to),
                    Target::Exit(known) => exits.push(known),
                }
            }
            exits.end_list();
            Ok::<_, E>(inner)
        })?;
        Ok((Self { inner, exits }, found))
    }

    /// The number of positions.
    #[expect(clippy::len_without_is_empty, reason = "a game has at least its start")]
    pub fn len(&self) -> usize {
        self.inner.len()
    }

    /// The number of positions and moves.
    pub(super) fn size(&self) -> usize {
        self.len() + self.inner.move_count() + self.exits.move_count()
    }

    /// Adds a move to the lists that are being written.
    pub fn push(&mut self, target: Target<usize, T>) {
        match target {
            Target::Inner(to) => self.inner.push(to),
            Target::Exit(known) => self.exits.push(known),
        }
    }

    /// Ends one player's moves at one position.
    pub fn end_list(&mut self) {
        self.inner.end_list();
        self.exits.end_list();
    }

    /// The same piece with each list sorted and free of repeats, so that equal ones are `==`.
    pub fn sorted(self) -> Self
    where
        T: Ord,
    {
        Self { inner: self.inner.sorted(), exits: self.exits.sorted() }
    }

    /// The piece with its positions sorted by their exits and their numbers of moves, and the new
    /// place of each. Positions that these do not tell apart keep their order.
    pub fn in_standard_order(self) -> (Self, Vec<usize>)
    where
        T: Ord,
    {
        let mut order: Vec<usize> = (0..self.len()).collect();
        if self.len() == 1 {
            return (self, order);
        }
        order.sort_by_key(|&at| (self.exits.all_options(at), self.inner.all_options(at).len()));
        let mut places = vec![0; self.len()];
        order.iter().enumerate().for_each(|(place, &at)| places[at] = place);
        let inner = Graph::from_fn(self.len(), |place, player| {
            self.inner.options(order[place], player).iter().map(|&to| places[to])
        });
        let exits = Graph::from_fn(self.len(), |place, player| {
            self.exits.options(order[place], player).iter().copied()
        });
        (Self { inner: inner.sorted(), exits }, places)
    }

    /// The negative, given that of each exit.
    pub fn negative<U: Copy, E>(
        &self,
        negative: impl FnMut(&T) -> Result<U, E>,
    ) -> Result<Piece<U>, E> {
        Ok(Piece { inner: self.inner.negative(), exits: self.exits.try_map(negative)?.negative() })
    }

    /// Just the sorted positions `members`. Every other position that they lead to is `solved`.
    pub fn restricted(&self, members: &[usize], solved: &[Option<T>]) -> Self {
        let mut part = Self::with_capacity(members.len());
        for &member in members {
            for player in Player::BOTH {
                for &exit in self.exits.options(member, player) {
                    part.push(Target::Exit(exit));
                }
                for &to in self.inner.options(member, player) {
                    part.push(match solved[to] {
                        Some(known) => Target::Exit(known),
                        None => Target::Inner(members.partition_point(|&other| other < to)),
                    });
                }
                part.end_list();
            }
        }
        part
    }

    /// The `T` of every position, from the bottom up. `solve` gets one strongly connected component
    /// at a time, in which every move to a lower one has become an exit.
    pub fn by_components(
        &self,
        solve: impl FnMut(Self) -> Result<Vec<T>, Limit>,
    ) -> Result<Vec<T>, Limit> {
        let mut walk = BottomUp { piece: self, solved: vec![None; self.len()], solve };
        for_each_component(&mut walk, self.len())?;
        Ok(walk.solved.into_iter().flatten().collect())
    }
}

struct BottomUp<'a, T, F> {
    piece: &'a Piece<T>,
    solved: Vec<Option<T>>,
    solve: F,
}

impl<T: Copy, F: FnMut(Piece<T>) -> Result<Vec<T>, Limit>> Walk for BottomUp<'_, T, F> {
    fn next_option(&mut self, from: usize, tried: &mut usize) -> Result<Option<usize>, Limit> {
        *tried += 1;
        Ok(self.piece.inner.all_options(from).get(*tried - 1).copied())
    }

    fn visit(&mut self, members: &mut [usize]) -> Result<(), Limit> {
        members.sort_unstable();
        let component = self.piece.restricted(members, &self.solved);
        for (&member, found) in members.iter().zip((self.solve)(component)?) {
            self.solved[member] = Some(found);
        }
        Ok(())
    }
}
