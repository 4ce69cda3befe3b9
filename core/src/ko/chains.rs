//! Splitting a simple game into its chains of kos, or finding why it is not simple.
//!
//! Each strongly connected component of a simple game is a *chain*: a row of positions in which Left can
//! move one step up and Right one step down. A position in no ko is a chain of one. Any other move is an
//! *exit*, and leads to an earlier chain.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::loopy::Graph;
use crate::outcome::{ByPlayer, Player};

/// Why a game is not simple.
pub(super) enum NotSimple {
    /// A cycle that is no ko, as each position with the player who moves on from it.
    Cycle(Vec<(usize, Player)>),
    /// A player can take two kos at a position.
    TwoKos(usize, Player),
}

/// The chains that can be reached from the start of a graph.
pub(super) struct Chains<'a> {
    graph: &'a Graph,
    /// The positions of each chain in turn, from its lowest. The start's chain is the last.
    positions: Vec<usize>,
    spans: Vec<Range<usize>>,
    links: Vec<Links>,
}

/// How a position is linked to the others.
#[derive(Clone, Copy, Default)]
struct Links {
    /// The place of its chain among the chains.
    chain: usize,
    /// Where each player moves by taking a ko.
    kos: ByPlayer<Option<usize>>,
    is_entered: bool,
    leads_to_ko: bool,
}

impl<'a> Chains<'a> {
    pub fn of(graph: &'a Graph) -> Result<Self, NotSimple> {
        let mut chains = Self {
            graph,
            positions: Vec::with_capacity(graph.len()),
            spans: Vec::with_capacity(graph.len()),
            links: vec![Links::default(); graph.len()],
        };
        chains.links[0].is_entered = true;
        let mut result = Ok(());
        graph.for_each_reached_component(|members| {
            if result.is_ok() {
                result = chains.add(members);
            }
        });
        result.map(|()| chains)
    }

    /// The positions of each chain, from its lowest. A chain comes after all those that it leads to.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[usize]> {
        self.spans.iter().map(|span| &self.positions[span.clone()])
    }

    /// Where a player moves by taking a ko.
    pub fn ko(&self, position: usize, player: Player) -> Option<usize> {
        self.links[position].kos[player]
    }

    pub fn exits(&self, position: usize, player: Player) -> impl Iterator<Item = usize> {
        let ko = self.ko(position, player);
        self.graph.options(position, player).iter().copied().filter(move |&to| Some(to) != ko)
    }

    /// Whether play can start at a position, or come to it by an exit.
    pub fn is_entered(&self, position: usize) -> bool {
        self.links[position].is_entered
    }

    pub fn is_in_ko(&self, position: usize) -> bool {
        self.links[position].kos != ByPlayer::default()
    }

    /// Whether a position is in a ko, or play from it can come to one.
    pub fn leads_to_ko(&self, position: usize) -> bool {
        self.links[position].leads_to_ko
    }

    /// Adds a component, after all those that it leads to.
    fn add(&mut self, members: &[usize]) -> Result<(), NotSimple> {
        let chain = self.spans.len();
        members.iter().for_each(|&at| self.links[at].chain = chain);
        let mut leads_to_ko = members.len() > 1;
        for &at in members {
            for player in Player::BOTH {
                for &to in self.graph.options(at, player) {
                    if self.links[to].chain == chain {
                        self.link(at, player, to)?;
                    } else {
                        self.links[to].is_entered = true;
                        leads_to_ko |= self.links[to].leads_to_ko;
                    }
                }
            }
        }
        members.iter().for_each(|&at| self.links[at].leads_to_ko = leads_to_ko);

        let upward = |from: usize| std::iter::successors(Some(from), |&at| self.links[at].kos.left);
        let Some(&lowest) = members.iter().find(|&&at| self.links[at].kos.right.is_none()) else {
            // The kos close into a ring, which Left can go round on her own.
            let ring = upward(members[0]).take(members.len());
            return Err(NotSimple::Cycle(ring.map(|at| (at, Player::Left)).collect()));
        };
        let start = self.positions.len();
        self.positions.extend(upward(lowest));
        self.spans.push(start..self.positions.len());
        Ok(())
    }

    /// Records a move within a component, which must be the only way for that player to take a ko there.
    fn link(&mut self, from: usize, player: Player, to: usize) -> Result<(), NotSimple> {
        match self.ko(from, player) {
            Some(known) if known == to => return Ok(()),
            _ if to == from || !self.graph.options(to, player.opponent()).contains(&from) => {
                return Err(NotSimple::Cycle(self.shortest_cycle(from, player, to)));
            }
            Some(_) => return Err(NotSimple::TwoKos(from, player)),
            None => self.links[from].kos[player] = Some(to),
        }
        Ok(())
    }

    /// The shortest cycle that starts with a move within a component.
    fn shortest_cycle(&self, from: usize, player: Player, to: usize) -> Vec<(usize, Player)> {
        let mut reached_by = FxHashMap::from_iter([(to, (from, player))]);
        let mut pending = VecDeque::from([to]);
        while !reached_by.contains_key(&from) {
            let at = pending.pop_front().expect("every member of a component leads to every other");
            for player in Player::BOTH {
                for &next in self.graph.options(at, player) {
                    reached_by.entry(next).or_insert_with(|| {
                        pending.push_back(next);
                        (at, player)
                    });
                }
            }
        }
        let back = |&(at, _): &(usize, Player)| (at != from).then(|| reached_by[&at]);
        let mut cycle: Vec<_> = std::iter::successors(Some(reached_by[&from]), back).collect();
        cycle.reverse();
        cycle
    }
}
