//! Move graphs.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::limit::{Limit, MAX_POSITIONS};
use crate::outcome::Player;

/// Positions `0..len` and each player's moves between them. Play starts at 0.
///
/// With another `T`, it is just a list of those for each position and player.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Graph<T = usize> {
    /// Position `p` has Left's options from `offsets[2p]` and Right's from `offsets[2p + 1]`.
    offsets: Vec<usize>,
    targets: Vec<T>,
}

impl<T> Graph<T> {
    /// No positions yet, and room for this many.
    pub fn with_capacity(len: usize) -> Self {
        let mut offsets = Vec::with_capacity(2 * len + 1);
        offsets.push(0);
        Self { offsets, targets: Vec::new() }
    }

    /// Adds one option to the list that is being written.
    pub fn push(&mut self, option: T) {
        self.targets.push(option);
    }

    /// Ends a list of options. The lists go by position, Left's before Right's.
    pub fn end_list(&mut self) {
        self.offsets.push(self.targets.len());
    }

    /// The graph with the options that a function gives for each position and player.
    pub fn from_fn<I: IntoIterator<Item = T>>(
        len: usize,
        mut options: impl FnMut(usize, Player) -> I,
    ) -> Self {
        let mut graph = Self::with_capacity(len);
        for position in 0..len {
            for player in Player::BOTH {
                graph.targets.extend(options(position, player));
                graph.end_list();
            }
        }
        graph
    }

    /// The number of positions.
    #[expect(clippy::len_without_is_empty, reason = "a game has at least its start")]
    pub fn len(&self) -> usize {
        self.offsets.len() / 2
    }

    /// The number of moves of both players.
    pub fn move_count(&self) -> usize {
        self.targets.len()
    }

    /// Where a player can move from a position.
    #[inline]
    pub fn options(&self, position: usize, player: Player) -> &[T] {
        let at = 2 * position + player as usize;
        &self.targets[self.offsets[at]..self.offsets[at + 1]]
    }

    /// Left's options, then Right's.
    pub fn all_options(&self, position: usize) -> &[T] {
        &self.targets[self.offsets[2 * position]..self.offsets[2 * position + 2]]
    }

    /// The target of every move.
    pub fn targets(&self) -> &[T] {
        &self.targets
    }

    /// The same lists, with each option replaced by its image.
    pub fn try_map<U, E>(&self, image: impl FnMut(&T) -> Result<U, E>) -> Result<Graph<U>, E> {
        let targets = self.targets.iter().map(image).collect::<Result<_, _>>()?;
        Ok(Graph { offsets: self.offsets.clone(), targets })
    }

    /// The same lists, each sorted and free of repeats.
    pub fn sorted(mut self) -> Self
    where
        T: Copy + Ord,
    {
        let (mut start, mut kept) = (0, 0);
        for end in &mut self.offsets[1..] {
            self.targets[start..*end].sort_unstable();
            for next in start..*end {
                if next == start || self.targets[next] != self.targets[kept - 1] {
                    self.targets[kept] = self.targets[next];
                    kept += 1;
                }
            }
            (start, *end) = (*end, kept);
        }
        self.targets.truncate(kept);
        self
    }

    /// The graph with the players' moves exchanged.
    pub fn negative(&self) -> Self
    where
        T: Copy,
    {
        Self::from_fn(self.len(), |position, player| {
            self.options(position, player.opponent()).iter().copied()
        })
    }
}

impl Graph {
    /// The graph of all that can be reached from `start`, breadth first, and what each position
    /// stands for.
    pub fn explore<K: Copy + Eq + Hash, E: From<Limit>>(
        start: K,
        most: usize,
        options: impl FnMut(K, Player) -> Result<Vec<K>, E>,
    ) -> Result<(Self, Vec<K>), E> {
        Self::explore_all([start], most, options)
    }

    /// [`Graph::explore`] from several positions, which come first.
    pub fn explore_all<K: Copy + Eq + Hash, E: From<Limit>>(
        starts: impl IntoIterator<Item = K>,
        most: usize,
        mut options: impl FnMut(K, Player) -> Result<Vec<K>, E>,
    ) -> Result<(Self, Vec<K>), E> {
        let (mut graph, mut found) = (Self::with_capacity(4), IndexSet::with_hasher(FxBuildHasher));
        found.extend(starts);
        while let Some(&from) = found.get_index(graph.len()) {
            for player in Player::BOTH {
                for option in options(from, player)? {
                    graph.push(found.insert_full(option).0);
                }
                graph.end_list();
            }
            if found.len() > most {
                return Err(Limit::Positions(most).into());
            }
        }
        Ok((graph, found.into_iter().collect()))
    }

    /// [`Graph::explore`], where the options are known to be finitely many and easy to list.
    pub fn reach<K: Copy + Eq + Hash>(
        start: K,
        mut options: impl FnMut(K, Player) -> Vec<K>,
    ) -> (Self, Vec<K>) {
        Self::explore(start, usize::MAX, |from, player| Ok::<_, Limit>(options(from, player)))
            .expect("no graph has more positions than there are indices")
    }

    /// The game that starts at another position, without what it cannot reach.
    pub fn started_at(&self, start: usize) -> Self {
        Self::reach(start, |from, player| self.options(from, player).to_vec()).0
    }

    /// The graph with every move turned round.
    pub fn reversed(&self) -> Self {
        let mut offsets = vec![0; self.offsets.len()];
        let slots = || {
            (0..2 * self.len()).flat_map(|at| {
                let targets = &self.targets[self.offsets[at]..self.offsets[at + 1]];
                targets.iter().map(move |&target| (2 * target + at % 2, at / 2))
            })
        };
        slots().for_each(|(slot, _)| offsets[slot] += 1);
        for at in 1..offsets.len() {
            offsets[at] += offsets[at - 1];
        }
        let mut targets = vec![0; self.targets.len()];
        slots().for_each(|(slot, source)| {
            offsets[slot] -= 1;
            targets[offsets[slot]] = source;
        });
        Self { offsets, targets }
    }

    /// The sum: a move in either part.
    pub fn sum(&self, other: &Self) -> Result<Self, Limit> {
        let width = other.len();
        if self.len() * width > MAX_POSITIONS {
            return Err(Limit::Positions(MAX_POSITIONS));
        }
        Ok(Self::from_fn(self.len() * width, |pair, player| {
            let (g, h) = (pair / width, pair % width);
            let in_self = self.options(g, player).iter().map(move |to| to * width + h);
            in_self.chain(other.options(h, player).iter().map(move |to| g * width + to))
        }))
    }

    /// The positions that lead to no cycle, each after its options.
    pub fn finite_positions(&self) -> Vec<usize> {
        let sources = self.reversed();
        let mut waiting: Vec<usize> =
            (0..self.len()).map(|at| self.all_options(at).len()).collect();
        let mut finite: Vec<usize> = (0..self.len()).filter(|&at| waiting[at] == 0).collect();
        let mut next = 0;
        while let Some(&position) = finite.get(next) {
            next += 1;
            for &source in sources.all_options(position) {
                waiting[source] -= 1;
                if waiting[source] == 0 {
                    finite.push(source);
                }
            }
        }
        finite
    }

    /// Whether alternating play ends from every position, with either player first.
    pub fn is_stopper(&self) -> bool {
        // Endless alternating play needs moves for both players.
        let has_moves = |player| (0..self.len()).any(|at| !self.options(at, player).is_empty());
        if !Player::BOTH.into_iter().all(has_moves) {
            return true;
        }
        // A turn is a position and its mover. Take away the turns that no other leads to, while there are any.
        let next_turns = |turn: usize| {
            let mover = Player::BOTH[turn % 2];
            self.options(turn / 2, mover).iter().map(move |to| 2 * to + mover.opponent() as usize)
        };
        let turns = 0..2 * self.len();
        let mut ways_in = vec![0_u32; turns.len()];
        turns.clone().flat_map(next_turns).for_each(|next| ways_in[next] += 1);
        let mut free: Vec<usize> = turns.filter(|&turn| ways_in[turn] == 0).collect();
        while let Some(turn) = free.pop() {
            for next in next_turns(turn) {
                ways_in[next] -= 1;
                free.extend((ways_in[next] == 0).then_some(next));
            }
        }
        ways_in.iter().all(|&ways| ways == 0)
    }
}
