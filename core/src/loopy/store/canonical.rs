//! The canonical stoppers of the positions of one component, or the fact that they have none.
//!
//! Positions are ordered by their true onsides. If a position equals a stopper, that order says what
//! the stopper's canonical options are, and each of them equals a position. So there is just one
//! graph that can be the canonical stopper, and exact comparison tells whether it is.
//! `docs/method.md` has the argument.

use rustc_hash::FxHashSet;

use super::{ComponentId, Onside, Store};
use crate::budget::cost;
use crate::limit::Limit;
use crate::loopy::graph::Graph;
use crate::loopy::piece::{Piece, Target};
use crate::outcome::Player::{self, Left};

/// Up to this many positions, it is quickest to compare them all with one another.
const FEW: usize = 48;

impl Store {
    /// The onside of each position of a component.
    pub fn simplify(&mut self, piece: Piece<Onside>) -> Result<Vec<Onside>, Limit> {
        if piece.len() > FEW { self.simplify_by_guesses(piece) } else { self.simplify_whole(piece) }
    }

    /// The onside of each position of a piece, by comparing them all with one another. There must be
    /// no more than an [`Onside`] can number.
    pub(in crate::loopy) fn simplify_whole(
        &mut self,
        piece: Piece<Onside>,
    ) -> Result<Vec<Onside>, Limit> {
        if let Some(game) = self.short_game(&piece)? {
            return Ok(vec![game]);
        }
        let piece = self.without_dominated_exits(piece.sorted())?;
        // Equal components are recognised more often with their positions in a standard order.
        let (piece, places) = piece.in_standard_order();
        let onsides = match self.simplified.get(&piece) {
            Some(known) => known.clone(),
            None => self.simplify_anew(piece)?,
        };
        Ok(places.into_iter().map(|place| onsides[place]).collect())
    }

    fn simplify_anew(&mut self, piece: Piece<Onside>) -> Result<Vec<Onside>, Limit> {
        self.make_current(piece.clone());
        let candidates = self.candidates()?;
        // The positions of a stopper are stoppers, so each of their candidates is right.
        let onsides = if self.get(ComponentId::CURRENT).is_stopper {
            candidates
        } else {
            self.confirmed(&piece, candidates)?
        };
        self.account_for(&piece)?;
        self.simplified.insert(piece, onsides.clone());
        Ok(onsides)
    }

    pub(super) fn make_current(&mut self, piece: Piece<Onside>) {
        self.components[ComponentId::CURRENT.0 as usize] = self.component(piece);
        self.remembered.forget_current();
    }

    /// An exit is a game of its own, so one that another dominates can go. A move inside cannot.
    fn without_dominated_exits(&mut self, piece: Piece<Onside>) -> Result<Piece<Onside>, Limit> {
        self.spend(
            cost::RECORD + cost::MOVE * (piece.inner.move_count() + piece.exits.move_count()),
        )?;
        let mut exits = Graph::with_capacity(piece.len());
        let mut best = Vec::new();
        for at in 0..piece.len() {
            for player in Player::BOTH {
                // The newest onsides are the likeliest to dominate.
                for &exit in piece.exits.options(at, player).iter().rev() {
                    if !self.is_dominated(player, exit, &best)? {
                        self.admit(player, exit, &mut best)?;
                    }
                }
                best.drain(..).rev().for_each(|exit| exits.push(exit));
                exits.end_list();
            }
        }
        Ok(Piece { inner: piece.inner, exits })
    }

    fn is_dominated(
        &mut self,
        player: Player,
        option: Onside,
        rivals: &[Onside],
    ) -> Result<bool, Limit> {
        for &rival in rivals {
            if self.as_good(player, rival, option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds an option to the best so far, and removes those that it dominates.
    fn admit(
        &mut self,
        player: Player,
        option: Onside,
        best: &mut Vec<Onside>,
    ) -> Result<(), Limit> {
        for index in (0..best.len()).rev() {
            if self.as_good(player, option, best[index])? {
                best.remove(index);
            }
        }
        best.push(option);
        Ok(())
    }

    /// For each position of the current component, the one graph that can be its canonical stopper.
    fn candidates(&mut self) -> Result<Vec<Onside>, Limit> {
        let (classes, firsts) = self.classes()?;
        let mut piece = Piece::with_capacity(firsts.len());
        for &first in &firsts {
            for player in Player::BOTH {
                for option in self.canonical_options(ComponentId::CURRENT.at(first), player)? {
                    piece.push(match option {
                        Onside::Loopy(ComponentId::CURRENT, to) => {
                            Target::Inner(classes[usize::from(to)])
                        }
                        lower => Target::Exit(lower),
                    });
                }
                piece.end_list();
            }
        }
        let stored = self.intern(&piece)?;
        Ok(classes.into_iter().map(|class| stored[class]).collect())
    }

    /// The current component by equality: the class of each position, and the first position of each class.
    pub(super) fn classes(&mut self) -> Result<(Vec<usize>, Vec<usize>), Limit> {
        let (mut classes, mut firsts) = (Vec::new(), Vec::new());
        'positions: for at in 0..self.get(ComponentId::CURRENT).exits.len() {
            for (class, &first) in firsts.iter().enumerate() {
                if self.are_equal(ComponentId::CURRENT.at(at), ComponentId::CURRENT.at(first))? {
                    classes.push(class);
                    continue 'positions;
                }
            }
            classes.push(firsts.len());
            firsts.push(at);
        }
        Ok((classes, firsts))
    }

    /// The candidates that equal their positions, and for the other positions the piece itself.
    fn confirmed(
        &mut self,
        piece: &Piece<Onside>,
        candidates: Vec<Onside>,
    ) -> Result<Vec<Onside>, Limit> {
        let mut stoppers = Vec::with_capacity(piece.len());
        let mut are_all_equal = true;
        for (at, &candidate) in candidates.iter().enumerate() {
            let is_equal = self.are_equal(ComponentId::CURRENT.at(at), candidate)?;
            stoppers.push((is_equal && self.is_stopper(candidate)).then_some(candidate));
            are_all_equal &= is_equal;
        }
        if are_all_equal {
            return Ok(candidates);
        }
        let rest: Vec<usize> = (0..piece.len()).filter(|&at| stoppers[at].is_none()).collect();
        let kept = self.push(piece.restricted(&rest, &stoppers))?;
        let mut onsides = candidates;
        for (at, onside) in rest.into_iter().zip(kept) {
            onsides[at] = onside;
        }
        Ok(onsides)
    }

    /// The options that a canonical stopper equal to `position` would have.
    pub(super) fn canonical_options(
        &mut self,
        position: Onside,
        player: Player,
    ) -> Result<Vec<Onside>, Limit> {
        let reached = self.through_reversals(position, player)?;
        let mut best = Vec::new();
        for Reached { option, reversals } in &reached {
            if reversals.is_empty() && !self.is_dominated(player, *option, &best)? {
                self.admit(player, *option, &mut best)?;
            }
        }
        // Reversing for ever is endless play. Right loses that, so it gives him no option.
        for Reached { option, reversals } in reached.iter().filter(|_| player == Left) {
            if !reversals.is_empty()
                && !self.is_dominated(Left, *option, &best)?
                && self.outlasts_reversals(position, *option, &reached)?
            {
                self.admit(Left, *option, &mut best)?;
            }
        }
        Ok(best)
    }

    /// A player's options, and all those that bypassing reversible ones can put in their place.
    fn through_reversals(
        &mut self,
        position: Onside,
        player: Player,
    ) -> Result<Vec<Reached>, Limit> {
        let (mut met, mut bypassed) = (FxHashSet::default(), FxHashSet::default());
        let (mut reached, mut pending) = (Vec::new(), vec![position]);
        while let Some(from) = pending.pop() {
            for option in self.options(from, player)? {
                self.spend(cost::GLANCE)?;
                if !met.insert(option) {
                    continue;
                }
                self.spend(cost::LOOKUP)?;
                let mut reversals = Vec::new();
                for reply in self.options(option, player.opponent())? {
                    if self.as_good(player, position, reply)? {
                        reversals.push(reply);
                    }
                }
                pending.extend(reversals.iter().filter(|&&reply| bypassed.insert(reply)));
                reached.push(Reached { option, reversals });
            }
        }
        Ok(reached)
    }

    /// Whether Left can move from `position` to at least `floor`, and again after any reversal.
    fn outlasts_reversals(
        &mut self,
        position: Onside,
        floor: Onside,
        reached: &[Reached],
    ) -> Result<bool, Limit> {
        let can_reach_floor = |store: &mut Self, from| {
            store.spend(cost::LOOKUP)?;
            let options = store.options(from, Left)?;
            store.is_dominated(Left, floor, &options)
        };
        if !can_reach_floor(self, position)? {
            return Ok(false);
        }
        let mut tried = FxHashSet::default();
        for Reached { option, reversals } in reached {
            if self.at_least(*option, floor)? {
                for &reply in reversals {
                    if tried.insert(reply) && !can_reach_floor(self, reply)? {
                        return Ok(false);
                    }
                }
            }
        }
        Ok(true)
    }
}

/// An option of a position, or one that stands in for a reversible one.
struct Reached {
    option: Onside,
    /// The opponent's replies that are at least as good for him as the position was.
    reversals: Vec<Onside>,
}
