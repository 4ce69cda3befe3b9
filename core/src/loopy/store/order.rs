//! The order of onsides: the game of [`crate::loopy::compare`], solved one pair of components at a time.
//!
//! Play never comes back to a component that it has left, so an exit simply wins or loses.

use std::sync::{Arc, LazyLock};

use super::remembered::{Results, question};
use super::{Onside, Store};
use crate::budget::cost;
use crate::limit::{Limit, MAX_DEPTH, deeper};
use crate::loopy::compare::{Operand, Verdicts};
use crate::loopy::graph::Graph;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};
use crate::short::LARGE_NIMBER;

/// A comparison goes down through two games, and through the numbers in them move by move.
const MAX_NESTING: usize = 10 * MAX_DEPTH;

/// The first position of an onside's component, and its own place there.
pub(super) fn locate(onside: Onside) -> (Onside, usize) {
    match onside {
        Onside::Finite(_) => (onside, 0),
        Onside::Loopy(component, at) => (component.at(0), at.into()),
    }
}

/// One of the terms of `g − h`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Whole {
    G,
    H,
}

/// The moves inside a short game, which is a component of one position.
static LONE: LazyLock<Operand> = LazyLock::new(|| Operand::new(Graph::from_fn(1, |_, _| None)));

impl Store {
    /// Whether `g ≥ h`.
    pub fn at_least(&mut self, g: Onside, h: Onside) -> Result<bool, Limit> {
        Ok(g == h || self.left_wins(g, h, Right)?)
    }

    /// Whether each onside is at least the other.
    pub fn are_equal(&mut self, g: Onside, h: Onside) -> Result<bool, Limit> {
        Ok(self.at_least(g, h)? && self.at_least(h, g)?)
    }

    /// Whether `g` is at least as good as `h` for `player`.
    pub(super) fn as_good(&mut self, player: Player, g: Onside, h: Onside) -> Result<bool, Limit> {
        match player {
            Left => self.at_least(g, h),
            Right => self.at_least(h, g),
        }
    }

    /// Whether Left wins `g − h` with `mover` to move.
    pub fn left_wins(&mut self, g: Onside, h: Onside, mover: Player) -> Result<bool, Limit> {
        match (g, h, mover) {
            (Onside::Finite(g), Onside::Finite(h), Right) => return self.arena.le(h, g),
            (Onside::Finite(g), Onside::Finite(h), Left) => return Ok(!self.arena.le(g, h)?),
            // Left passes for ever, and each of Right's answers is a move in `g`.
            (Onside::ON, ..) | (_, Onside::OFF, _) => return Ok(true),
            (Onside::OFF, Onside::Finite(_), _) | (Onside::Finite(_), Onside::ON, _) => {
                return Ok(false);
            }
            _ => {}
        }
        self.spend(cost::GLANCE)?;
        if self.component_size(g) == 1
            && self.component_size(h) == 1
            && !self.outlasts_integer(g, h)
        {
            if let Some(&wins) = self.remembered.about(g, h).singles.get(&question(g, h, mover)) {
                return Ok(wins);
            }
            let wins = self.nested(|store| store.compare_singles(g, h, mover))?;
            self.remembered.take(g, h, 0)?;
            self.remembered.about(g, h).singles.insert(question(g, h, mover), wins);
            return Ok(wins);
        }
        let ((g, a), (h, b)) = (locate(g), locate(h));
        Ok(self.verdicts(g, h)?.left_wins(a, b, mover))
    }

    /// The verdicts on two components, each given by its first position.
    pub(super) fn verdicts(&mut self, g: Onside, h: Onside) -> Result<&Verdicts, Limit> {
        let place = match self.remembered.about(g, h).places.get(&(g, h)) {
            Some(&place) => place,
            None => {
                let verdicts = self.nested(|store| store.compare_components(g, h))?;
                let Results { places, components, .. } = self.remembered.about(g, h);
                places.insert((g, h), components.len());
                components.push(verdicts);
                components.len() - 1
            }
        };
        Ok(&self.remembered.about(g, h).components[place])
    }

    fn nested<T>(
        &mut self,
        compare: impl FnOnce(&mut Self) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        self.spend(cost::COMPARISON)?;
        if self.remembered.nesting == MAX_NESTING {
            return Err(Limit::Depth);
        }
        self.remembered.nesting += 1;
        let result = deeper(|| compare(self));
        self.remembered.nesting -= 1;
        result
    }

    fn component_size(&self, onside: Onside) -> usize {
        match onside {
            Onside::Finite(_) => 1,
            Onside::Loopy(component, _) => self.get(component).exits.len(),
        }
    }

    /// Whether a player can pass at a position that is alone in its component.
    fn can_pass(&self, onside: Onside, player: Player) -> bool {
        matches!(onside, Onside::Loopy(component, _) if !self.get(component).inner.moves.options(0, player).is_empty())
    }

    /// Whether one of two lone positions is an integer to be tried in stages, since passes in the other
    /// could use it up.
    fn outlasts_integer(&self, g: Onside, h: Onside) -> bool {
        [(g, h), (h, g)].into_iter().any(|(integer, other)| {
            self.as_round_integer(integer).is_some()
                && Player::BOTH.into_iter().any(|player| self.can_pass(other, player))
        })
    }

    /// Whether `mover` wins `g − h` by some move out of one of their components.
    fn has_winning_exit(&mut self, g: Onside, h: Onside, mover: Player) -> Result<bool, Limit> {
        // A large nimber has the most moves, so it comes last.
        Ok(if self.next_smaller_nimber(g).is_some() {
            self.wins_by_leaving(h, |x| (g, x), mover.opponent(), mover)?
                || self.wins_by_leaving(g, |x| (x, h), mover, mover)?
        } else {
            self.wins_by_leaving(g, |x| (x, h), mover, mover)?
                || self.wins_by_leaving(h, |x| (g, x), mover.opponent(), mover)?
        })
    }

    /// Whether `mover` wins by one of `player`'s exits from a term. `difference` puts a game in its place.
    #[inline]
    fn wins_by_leaving(
        &mut self,
        term: Onside,
        difference: impl Fn(Onside) -> (Onside, Onside),
        player: Player,
        mover: Player,
    ) -> Result<bool, Limit> {
        let wins = |store: &mut Self, x, next| {
            let (g, h) = difference(x);
            Ok(store.left_wins(g, h, next)? == (mover == Left))
        };
        // Every other move in a nimber is a move in the next smaller one too.
        if let Some(smaller) = self.next_smaller_nimber(term)
            && !wins(self, smaller, mover)?
        {
            return wins(self, smaller, mover.opponent());
        }
        let mut index = 0;
        while let Some(option) = self.exit(term, player, index)? {
            if wins(self, option, mover.opponent())? {
                return Ok(true);
            }
            index += 1;
        }
        Ok(false)
    }

    /// `x + *(n − 1)`, if an onside is `x + *n` and `n` is large. It is the newest of the options.
    #[inline]
    pub(in crate::loopy) fn next_smaller_nimber(&self, onside: Onside) -> Option<Onside> {
        let Onside::Finite(game) = onside else { return None };
        self.arena.as_number_and_nimber(game).filter(|&(_, n)| n >= LARGE_NIMBER)?;
        self.arena.options(game, Left).last().copied().map(Onside::Finite)
    }

    /// Where the only moves that stay in the two components are passes.
    fn compare_singles(&mut self, g: Onside, h: Onside, mover: Player) -> Result<bool, Limit> {
        if self.has_winning_exit(g, h, mover)? {
            return Ok(mover == Left);
        }
        let in_g = ByPlayer::from_fn(|player| self.can_pass(g, player));
        let in_h = ByPlayer::from_fn(|player: Player| self.can_pass(h, player.opponent()));
        if !in_g[mover] && !in_h[mover] {
            return Ok(mover == Right);
        }
        match mover {
            Left => self.left_wins(g, h, Right),
            // Right passes. Left may pass back, unless both could then pass in `h` for ever.
            Right => {
                Ok(in_g.left || (in_h.left && !in_h.right) || self.has_winning_exit(g, h, Left)?)
            }
        }
    }

    fn compare_components(&mut self, g: Onside, h: Onside) -> Result<Verdicts, Limit> {
        let pairs = self.component_size(g) * self.component_size(h);
        self.remembered.take(g, h, pairs * size_of::<ByPlayer<bool>>())?;
        if let Some(verdicts) = self.beside_integer(g, h)? {
            return Ok(verdicts);
        }
        let mut exits = self.no_exits(g, h);
        self.mark_winning_exits(g, h, Whole::G, &mut exits)?;
        self.mark_winning_exits(g, h, Whole::H, &mut exits)?;
        self.solve(g, h, &exits)
    }

    /// For each pair of positions of two components, row by row, that neither player has a winning exit.
    pub(super) fn no_exits(&self, g: Onside, h: Onside) -> Vec<ByPlayer<bool>> {
        vec![ByPlayer::default(); self.component_size(g) * self.component_size(h)]
    }

    /// Marks the pairs from which a player wins by a move out of one of the two components.
    #[inline]
    pub(super) fn mark_winning_exits(
        &mut self,
        g: Onside,
        h: Onside,
        left_behind: Whole,
        exits: &mut [ByPlayer<bool>],
    ) -> Result<(), Limit> {
        let (height, width) = (self.component_size(g), self.component_size(h));
        for (mover, next) in [(Left, Right), (Right, Left)] {
            match left_behind {
                Whole::G => self.for_each_exit(g, mover, |store, option, sources| {
                    if sources.iter().all(|&(_, a)| (0..width).all(|b| exits[a * width + b][mover]))
                    {
                        return Ok(());
                    }
                    store.for_each_position(option, h, Whole::H, next, |b, left_wins| {
                        if left_wins == (mover == Left) {
                            sources.iter().for_each(|&(_, a)| exits[a * width + b][mover] = true);
                        }
                    })
                }),
                Whole::H => self.for_each_exit(h, next, |store, option, sources| {
                    if sources
                        .iter()
                        .all(|&(_, b)| (0..height).all(|a| exits[a * width + b][mover]))
                    {
                        return Ok(());
                    }
                    store.for_each_position(g, option, Whole::G, next, |a, left_wins| {
                        if left_wins == (mover == Left) {
                            sources.iter().for_each(|&(_, b)| exits[a * width + b][mover] = true);
                        }
                    })
                }),
            }?;
        }
        Ok(())
    }

    /// The verdicts on two components whose winning exits are known.
    pub(super) fn solve(
        &mut self,
        g: Onside,
        h: Onside,
        exits: &[ByPlayer<bool>],
    ) -> Result<Verdicts, Limit> {
        let operand = |onside| match onside {
            Onside::Finite(_) => &*LONE,
            Onside::Loopy(component, _) => &self.components[component.0 as usize].inner,
        };
        Verdicts::new(operand(g), operand(h), exits, &mut self.arena.budget)
    }

    /// Calls `visit` on each of a player's exits from a component, with the positions that have it.
    #[inline]
    fn for_each_exit(
        &mut self,
        first: Onside,
        player: Player,
        mut visit: impl FnMut(&mut Self, Onside, &[(Onside, usize)]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        if let Onside::Loopy(component, _) = first {
            let by_exit = Arc::clone(&self.get(component).by_exit);
            let mut groups = by_exit[player].chunk_by(|a, b| a.0 == b.0);
            return groups.try_for_each(|sources| visit(self, sources[0].0, sources));
        }
        let mut index = 0;
        while let Some(option) = self.exit(first, player, index)? {
            visit(self, option, &[(option, 0)])?;
            index += 1;
        }
        Ok(())
    }

    /// Tells `visit` whether Left wins `g − h`, for each position of the whole component of one of them.
    #[inline]
    fn for_each_position(
        &mut self,
        g: Onside,
        h: Onside,
        whole: Whole,
        mover: Player,
        mut visit: impl FnMut(usize, bool),
    ) -> Result<(), Limit> {
        let count = self.component_size(if whole == Whole::G { g } else { h });
        if count == 1 {
            visit(0, self.left_wins(g, h, mover)?);
            return Ok(());
        }
        self.spend(cost::GLANCE + count)?;
        let ((g, a), (h, b)) = (locate(g), locate(h));
        let verdicts = self.verdicts(g, h)?;
        for at in 0..count {
            let (a, b) = if whole == Whole::G { (at, b) } else { (a, at) };
            visit(at, verdicts.left_wins(a, b, mover));
        }
        Ok(())
    }
}
