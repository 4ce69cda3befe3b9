//! The onsides of a large component, at a cost of at most about its moves times its distinct values.
//!
//! A *guess* is any onside, and one exact comparison sets it beside every position at once. The
//! positions that equal it are solved, and the moves that it can stand in for become exits. The other
//! positions are *open*, and are in one *class* if no guess has told them apart. The next guesses are
//! the onsides of the small graph of the classes.
//!
//! Only comparison ever solves a position or replaces a move, so a bad guess costs nothing but time.
//! Soon the open positions fall into smaller components. `docs/method.md` has the argument.

mod relations;
#[cfg(test)]
mod tests;

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use self::relations::LargeComponent;
use super::{Onside, Store};
use crate::budget::{Budget, cost};
use crate::limit::{Limit, MAX_POSITIONS};
use crate::loopy::graph::Graph;
use crate::loopy::piece::{Piece, Target};
use crate::outcome::Player;

/// What the guesses have shown of a component.
struct Guessing {
    whole: LargeComponent,
    tried: IndexSet<Onside, FxBuildHasher>,
    solved: Vec<Option<Onside>>,
    /// The open positions, in order, and the same as a piece of their own.
    open: Vec<usize>,
    rest: Piece<Onside>,
    /// The class of each open position.
    classes: Vec<usize>,
    class_count: usize,
}

impl Store {
    /// The onside of each position of a piece, by guessing.
    pub(in crate::loopy) fn simplify_by_guesses(
        &mut self,
        piece: Piece<Onside>,
    ) -> Result<Vec<Onside>, Limit> {
        let (count, budget) = (piece.len(), self.arena.budget.left());
        let mut guessing = Guessing::new(self, piece)?;
        guessing.try_guesses(self, vec![Onside::ON, Onside::OFF, Onside::ZERO])?;
        let largest = loop {
            self.spend(cost::MOVE * guessing.rest.size())?;
            let largest = guessing.rest.inner.largest_component();
            let spent = budget - self.arena.budget.left();
            // Where few positions share a value, it is quicker to compare them all with one another.
            let is_slow = 2 * guessing.class_count > guessing.open.len()
                || spent > 2 * largest as u64 * guessing.rest.size() as u64;
            if 2 * largest <= count || (is_slow && largest <= MAX_POSITIONS) {
                break largest;
            } else if guessing.class_count > MAX_POSITIONS {
                return Err(Limit::Classes(MAX_POSITIONS));
            }
            // The rest of the budget is for comparing all with all, which is out of reach so far.
            let steps = match largest {
                ..=MAX_POSITIONS => u64::MAX,
                _ => self.arena.budget.for_guessing(count).saturating_sub(spent),
            };
            Budget::within(
                self,
                |store| &mut store.arena.budget,
                steps,
                |store| guessing.guess_again(store),
            )?;
        };
        let Guessing { whole, mut solved, open, rest, .. } = guessing;
        drop(whole);
        let simplify = if 2 * largest <= count { Self::simplify } else { Self::simplify_whole };
        let onsides = rest.by_components(|component| simplify(self, component))?;
        open.into_iter().zip(onsides).for_each(|(at, onside)| solved[at] = Some(onside));
        Ok(solved.into_iter().flatten().collect())
    }
}

impl Guessing {
    fn new(store: &mut Store, piece: Piece<Onside>) -> Result<Self, Limit> {
        store.spend(cost::MOVE * piece.size())?;
        Ok(Self {
            whole: LargeComponent::new(store, piece.clone()),
            tried: IndexSet::default(),
            solved: vec![None; piece.len()],
            open: (0..piece.len()).collect(),
            classes: vec![0; piece.len()],
            class_count: 1,
            rest: piece,
        })
    }

    /// Tries guesses until so much has changed that better ones can be made. Says whether all of them
    /// were tried in vain.
    fn try_guesses(&mut self, store: &mut Store, guesses: Vec<Onside>) -> Result<bool, Limit> {
        let (open, classes, tried) = (self.open.len(), self.class_count, self.tried.len());
        for guess in guesses {
            if 2 * self.open.len() <= open
                || self.class_count > 2 * classes
                || self.tried.len() > 2 * tried + 2
            {
                return Ok(false);
            }
            self.tried.insert(guess);
            self.try_guess(store, guess)?;
        }
        Ok((open, classes) == (self.open.len(), self.class_count))
    }

    fn try_guess(&mut self, store: &mut Store, guess: Onside) -> Result<(), Limit> {
        store.spend(2 * self.rest.size())?;
        let relations = self.whole.beside(store, guess, &self.open)?;
        let (mut kept, mut places) = (Vec::new(), Vec::with_capacity(relations.len()));
        for (at, found) in relations.iter().enumerate() {
            places.push(kept.len());
            if found.is_as_good.left && found.is_as_good.right {
                self.solved[self.open[at]] = Some(guess);
            } else {
                kept.push(at);
            }
        }
        // The guess can stand in for a move if it is as good for the mover, and gains him nothing.
        // So it does for every move to a position that equals it.
        let mut rest = Piece::with_capacity(kept.len());
        for &at in &kept {
            for player in Player::BOTH {
                self.rest.exits.options(at, player).iter().for_each(|&exit| rest.exits.push(exit));
                for &to in self.rest.inner.options(at, player) {
                    let stands_in =
                        relations[to].is_as_good[player] && relations[at].is_gift_horse[player];
                    rest.push(if stands_in {
                        Target::Exit(guess)
                    } else {
                        Target::Inner(places[to])
                    });
                }
                rest.end_list();
            }
        }
        self.rest = rest;
        (self.open, self.classes) =
            kept.iter().map(|&at| (self.open[at], self.classes[at])).unzip();
        self.split(store, kept.iter().map(|&at| relations[at]))
    }

    /// Splits the classes by a mark for each open position.
    fn split<M: Eq + Hash>(
        &mut self,
        store: &mut Store,
        marks: impl IntoIterator<Item = M>,
    ) -> Result<(), Limit> {
        store.spend(cost::GLANCE * self.open.len())?;
        let mut kinds = IndexSet::with_hasher(FxBuildHasher);
        for (class, mark) in self.classes.iter_mut().zip(marks) {
            *class = kinds.insert_full((*class, mark)).0;
        }
        self.class_count = kinds.len();
        Ok(())
    }

    /// Tries the onsides of the graph of the classes and of all below it, the simplest first. If that
    /// shows nothing, it splits a class.
    fn guess_again(&mut self, store: &mut Store) -> Result<(), Limit> {
        let graph = self.graph_of_classes(store)?;
        let of_classes = store.onsides(&graph)?;
        let below = |from, player| match from {
            Onside::Finite(game) if store.arena.as_number(game).is_some() => Ok(Vec::new()),
            _ if self.tried.contains(&from) => Ok(Vec::new()),
            _ => store.options(from, player),
        };
        let (_, mut guesses) = Graph::explore_all(of_classes.iter().copied(), usize::MAX, below)?;
        guesses.retain(|guess| !self.tried.contains(guess));
        guesses.sort_unstable_by_key(|&guess| (store.depth(guess), guess));
        if self.try_guesses(store, guesses)? {
            self.split_by_options(store, &of_classes)?;
        }
        Ok(())
    }

    /// Each class with the moves of one of its positions, a different one each time.
    ///
    /// Merging positions closes cycles that the game does not have, and those favour Left. So Right is
    /// also given every guess that is a gift horse for him, which keeps a class below what it is known
    /// to be below.
    fn graph_of_classes(&mut self, store: &mut Store) -> Result<Piece<Onside>, Limit> {
        const STRIDE: usize = 7919;
        store.spend(cost::GLANCE * self.class_count * self.tried.len())?;
        let mut members = vec![Vec::new(); self.class_count];
        self.classes.iter().enumerate().for_each(|(at, &class)| members[class].push(at));
        let chosen: Vec<usize> =
            members.iter().map(|all| all[STRIDE * self.tried.len() % all.len()]).collect();
        let positions: Vec<usize> = chosen.iter().map(|&at| self.open[at]).collect();
        let mut gifts = vec![Vec::new(); chosen.len()];
        for &guess in &self.tried {
            let relations = self.whole.beside(store, guess, &positions)?;
            for (gifts, found) in gifts.iter_mut().zip(relations) {
                gifts.extend(found.is_gift_horse.right.then_some(guess));
            }
        }
        let Piece { inner, exits } = &self.rest;
        Ok(Piece {
            inner: Graph::from_fn(chosen.len(), |class, player| {
                inner.options(chosen[class], player).iter().map(|&to| self.classes[to])
            }),
            exits: Graph::from_fn(chosen.len(), |class, player| {
                let gifts = gifts[class].iter().filter(move |_| player == Player::Right);
                exits.options(chosen[class], player).iter().chain(gifts).copied()
            }),
        })
    }

    /// Splits the classes by what their positions would be worth if the guesses for their options were
    /// right, or failing that by the classes of their options.
    ///
    /// One of the two splits a class, or else the graph of the classes would be the same game as the
    /// open positions, and its onsides would have solved them.
    fn split_by_options(&mut self, store: &mut Store, of_classes: &[Onside]) -> Result<(), Limit> {
        let (count, before) = (self.open.len(), self.class_count);
        let classes = self.rest.inner.try_map(|&to| Ok::<_, Limit>(self.classes[to]))?.sorted();
        let exits = self.rest.exits.clone().sorted();
        let guessed = Graph::from_fn(count, |at, player| {
            let inner = classes.options(at, player).iter().map(|&class| of_classes[class]);
            inner.chain(exits.options(at, player).iter().copied())
        });
        let values =
            store.onsides(&Piece { inner: Graph::from_fn(count, |_, _| None), exits: guessed })?;
        self.split(store, values)?;
        if self.class_count == before {
            let options = |at| {
                Player::BOTH.map(|mover| (classes.options(at, mover), exits.options(at, mover)))
            };
            self.split(store, (0..count).map(options))?;
        }
        Ok(())
    }
}
