//! Solving a user's game while it is explored, one component at a time, so that only the moves of
//! unsolved positions are kept.
//!
//! A position that splits leads to its parts, and not to its options. That cannot serve if a part
//! leads back to it. Then it stands for that part if all its other parts are 0, and is otherwise
//! played by its own moves after all.

use std::hash::Hash;
use std::ops::Range;

use super::components::{Walk, for_each_component};
use super::piece::{Piece, Target};
use super::positions::Positions;
use super::store::Store;
use super::value_id::ValueId;
use crate::limit::Limit;
use crate::outcome::{ByPlayer, Player};

const MAX_PARTS: usize = 100_000;

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Met,
    /// Its place among the open positions.
    Open(u32),
    Solved(ValueId),
}

impl Progress {
    pub fn value(self) -> ValueId {
        let Self::Solved(value) = self else {
            unreachable!("it is asked only of solved positions")
        };
        value
    }
}

/// How an open position gets its value. The ranges are of [`Descent::links`].
#[derive(Clone)]
enum Source {
    Options(ByPlayer<Range<usize>>),
    Parts(Range<usize>),
    /// From another open position, by its place, which gets its own from its options.
    SameAs(usize),
}

pub(crate) struct Descent<'a, P, F, S> {
    moves: &'a mut F,
    parts: &'a mut S,
    positions: &'a mut Positions<P, Progress>,
    store: &'a mut Store,
    /// The first new position. The walk numbers the positions from it.
    start: usize,
    /// The source of each open position, and how many links there were before its own.
    open: Vec<(Source, usize)>,
    /// The positions that the open ones lead to.
    links: Vec<usize>,
}

impl<'a, P, F, I, S, J> Descent<'a, P, F, S>
where
    P: Eq + Hash,
    F: FnMut(&P, Player) -> I,
    I: IntoIterator<Item = P>,
    S: FnMut(&P) -> J,
    J: IntoIterator<Item = P>,
{
    /// Solves the newest position, and all that it leads to.
    pub fn solve(
        start: usize,
        moves: &'a mut F,
        parts: &'a mut S,
        positions: &'a mut Positions<P, Progress>,
        store: &'a mut Store,
    ) -> Result<(), Limit> {
        let (open, links) = Default::default();
        for_each_component(&mut Self { moves, parts, positions, store, start, open, links }, 1)
    }

    fn link(&mut self, targets: impl IntoIterator<Item = P>) -> Result<Range<usize>, Limit> {
        let (first, met) = (self.links.len(), self.positions.met.len());
        for target in targets {
            self.links.push(self.positions.place(target, Progress::Met));
            self.positions.check_room(self.links.len())?;
        }
        self.store.arena.budget.extend(met - self.start..self.positions.met.len() - self.start);
        Ok(first..self.links.len())
    }

    fn options(&mut self, at: usize) -> Result<Source, Limit> {
        let options = ByPlayer::try_from_fn(|player| {
            let options = (self.moves)(self.positions.get(at), player);
            self.link(options)
        });
        options.map(Source::Options)
    }

    fn parts_or_options(&mut self, at: usize) -> Result<Source, Limit> {
        let whole = self.positions.get(at);
        let parts: Vec<P> = (self.parts)(whole).into_iter().take(MAX_PARTS + 1).collect();
        if parts.len() > MAX_PARTS {
            Err(Limit::Parts(MAX_PARTS))
        } else if parts.is_empty() || parts.contains(whole) {
            self.options(at)
        } else {
            self.link(parts).map(Source::Parts)
        }
    }

    /// Where a link leads: to a value, or to the place of an open position that stands for itself.
    fn target(&self, link: usize) -> Target<usize, ValueId> {
        match self.positions.met[self.links[link]] {
            Progress::Open(place) => Target::Inner(match self.open[place as usize].0 {
                Source::SameAs(other) => other,
                _ => place as usize,
            }),
            progress => Target::Exit(progress.value()),
        }
    }

    /// Another source for a position whose parts have all been walked, if one of them leads back to it.
    fn off_cycle(&mut self, at: usize, parts: Range<usize>) -> Result<Option<Source>, Limit> {
        if parts.clone().all(|link| matches!(self.target(link), Target::Exit(_))) {
            return Ok(None);
        }
        let targets = parts.map(|link| self.target(link));
        match targets
            .filter(|part| !matches!(part, Target::Exit(ValueId::ZERO)))
            .collect::<Vec<_>>()[..]
        {
            [Target::Inner(only)] if matches!(self.open[only].0, Source::Options(_)) => {
                Ok(Some(Source::SameAs(only)))
            }
            _ => self.options(at).map(Some),
        }
    }

    /// The values of the open positions from the place `first` on, which are one component.
    fn component(&mut self, first: usize) -> Result<Vec<ValueId>, Limit> {
        let sources = || self.open[first..].iter().map(|(source, _)| source);
        let played: Vec<usize> = (first..self.open.len())
            .filter(|&at| matches!(self.open[at].0, Source::Options(_)))
            .collect();
        let among_played = |place| played.partition_point(|&other| other < place);
        let mut piece = Piece::with_capacity(played.len());
        for source in sources() {
            let Source::Options(options) = source else { continue };
            for player in Player::BOTH {
                for link in options[player].clone() {
                    piece.push(match self.target(link) {
                        Target::Inner(place) => Target::Inner(among_played(place)),
                        exit => exit,
                    });
                }
                piece.end_list();
            }
        }
        let values = ValueId::of_component(self.store, &piece)?;
        let value = |(source, place): (&Source, usize)| match *source {
            Source::SameAs(other) => values[among_played(other)],
            _ => values[among_played(place)],
        };
        Ok(sources().zip(first..).map(value).collect())
    }
}

impl<P, F, I, S, J> Walk for Descent<'_, P, F, S>
where
    P: Eq + Hash,
    F: FnMut(&P, Player) -> I,
    I: IntoIterator<Item = P>,
    S: FnMut(&P) -> J,
    J: IntoIterator<Item = P>,
{
    fn next_option(&mut self, from: usize, tried: &mut usize) -> Result<Option<usize>, Limit> {
        let at = self.start + from;
        let Progress::Open(place) = self.positions.met[at] else {
            let before = self.links.len();
            let source = self.parts_or_options(at)?;
            self.positions.met[at] = Progress::Open(self.open.len() as u32);
            self.open.push((source, before));
            return self.next_option(from, tried);
        };
        let source = self.open[place as usize].0.clone();
        let links = match &source {
            Source::Options(options) => options.left.start..options.right.end,
            Source::Parts(parts) => parts.clone(),
            Source::SameAs(_) => 0..0,
        };
        for &to in &self.links[links][*tried..] {
            *tried += 1;
            if !matches!(self.positions.met[to], Progress::Solved(_)) {
                return Ok(Some(to - self.start));
            }
        }
        if let Source::Parts(parts) = source
            && let Some(other) = self.off_cycle(at, parts)?
        {
            (self.open[place as usize].0, *tried) = (other, 0);
            return self.next_option(from, tried);
        }
        Ok(None)
    }

    fn visit(&mut self, members: &mut [usize]) -> Result<(), Limit> {
        let first = self.open.len() - members.len();
        let (source, before) = self.open[first].clone();
        let at = self.start + members[0];
        let is_on_cycle = members.len() > 1 || self.links[before..].contains(&at);
        let (met, links) = (&self.positions.met, &self.links);
        let values = |range: Range<usize>| links[range].iter().map(|&to| met[to].value());
        match source {
            Source::Options(options) if !is_on_cycle => {
                let options = ByPlayer::new(values(options.left), values(options.right));
                self.positions.met[at] =
                    Progress::Solved(ValueId::of_options(self.store, options)?);
            }
            Source::Parts(parts) => {
                // In a fixed order, the same sums recur.
                let mut terms: Vec<ValueId> = values(parts).collect();
                terms.sort_unstable();
                self.positions.met[at] = Progress::Solved(ValueId::total(self.store, &terms)?);
            }
            _ => {
                for (member, value) in members.iter().zip(self.component(first)?) {
                    self.positions.met[self.start + member] = Progress::Solved(value);
                }
            }
        }
        self.open.truncate(first);
        self.links.truncate(before);
        Ok(())
    }
}
