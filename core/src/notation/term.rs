//! Terms: an expression as a graph, in which equal subexpressions are one unless they have labels.

use std::slice;

use rustc_hash::FxHashMap;

use super::error::Span;
use super::token::{Arrow, Constant, Index};
use crate::budget::{Budget, cost};
use crate::limit::Limit;
use crate::loopy::region::region_of_moves;
use crate::loopy::{Graph, Region};
use crate::outcome::{ByPlayer, Player};
use crate::rules::RulesetPosition;
use crate::short::Dyadic;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TermId(u32);

impl TermId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Term {
    Number(Dyadic),
    Nimber(u16),
    Braces(ByPlayer<Vec<TermId>>),
    /// As an option, the position that has it.
    Pass,
    Negative(TermId),
    /// Games joined by `+`, each a part to move in.
    Sum(Vec<TermId>),
    /// Games set side by side, as in `1^*`: the name of one canonical form.
    Name(Vec<TermId>),
    /// The ordinal sum `G:H`.
    Ordinal([TermId; 2]),
    /// `onside & offside`.
    Sided(TermId, TermId),
    Region(Region),
    Position(Box<RulesetPosition>),
    /// A label, and the term that it stands for once that is known.
    Label(Option<TermId>),
}

impl Term {
    /// The terms that it is made of.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = TermId> {
        let (first, second): (&[TermId], &[TermId]) = match self {
            Self::Braces(options) => (&options.left, &options.right),
            Self::Sum(parts) | Self::Name(parts) => (parts, &[]),
            Self::Ordinal(parts) => (parts, &[]),
            Self::Negative(term) | Self::Label(Some(term)) => (slice::from_ref(term), &[]),
            Self::Sided(onside, offside) => (slice::from_ref(onside), slice::from_ref(offside)),
            Self::Number(_)
            | Self::Nimber(_)
            | Self::Pass
            | Self::Region(_)
            | Self::Position(_)
            | Self::Label(None) => (&[], &[]),
        };
        first.iter().chain(second).copied()
    }
}

/// A term for Left, and its negative for Right.
pub(super) type Signed = (TermId, Player);

pub(super) struct Terms {
    terms: Vec<(Term, Span)>,
    ids: FxHashMap<Term, TermId>,
    labels: FxHashMap<TermId, String>,
    /// Where the terms now being added come from.
    pub span: Span,
    pub budget: Budget,
    /// The right-hand sides of the system of equations that was read last, in order.
    pub equations: Vec<TermId>,
    /// The number of equations in all systems.
    pub equation_count: usize,
}

impl Terms {
    pub fn new(budget: Budget) -> Self {
        Self {
            terms: Vec::new(),
            ids: FxHashMap::default(),
            labels: FxHashMap::default(),
            span: 0..0,
            budget,
            equations: Vec::new(),
            equation_count: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.terms.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = TermId> {
        (0..self.terms.len() as u32).map(TermId)
    }

    pub fn get(&self, id: TermId) -> &Term {
        &self.terms[id.index()].0
    }

    /// A player's options as they are written, if the term is braces. They take the term's sign.
    pub fn options(&self, (id, sign): Signed, player: Player) -> &[TermId] {
        let owner = if sign == Player::Left { player } else { player.opponent() };
        if let Term::Braces(options) = self.get(id) { &options[owner] } else { &[] }
    }

    /// For each term, whether it is free of cycles, passes, regions, loopy rulesets and `&`.
    pub fn which_are_short(&self) -> Vec<bool> {
        self.which_are_free(|term| matches!(term, Term::Pass | Term::Sided(..)))
    }

    /// For each term, whether it is free of cycles, regions and loopy rulesets, and so can have no ko.
    pub fn which_have_no_ko(&self) -> Vec<bool> {
        self.which_are_free(|_| false)
    }

    /// For each term, whether it is free of cycles, regions, loopy rulesets and some other terms.
    fn which_are_free(&self, is_other: fn(&Term) -> bool) -> Vec<bool> {
        let parts = Graph::from_fn(self.len(), |index, player| {
            let term = &self.terms[index].0;
            let has_own_loop = match term {
                Term::Region(_) => true,
                Term::Position(board) => board.ruleset.is_loopy,
                _ => is_other(term),
            };
            let parts = term.parts().map(TermId::index).chain(has_own_loop.then_some(index));
            parts.filter(move |_| player == Player::Left)
        });
        let mut is_free = vec![false; self.len()];
        parts.finite_positions().into_iter().for_each(|index| is_free[index] = true);
        is_free
    }

    /// For each term, whether `whole` is made of it.
    pub fn which_are_in(&self, whole: TermId) -> Vec<bool> {
        let (mut is_in, mut pending) = (vec![false; self.len()], vec![whole]);
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut is_in[id.index()], true) {
                pending.extend(self.get(id).parts());
            }
        }
        is_in
    }

    /// Where the term first occurs.
    pub fn span_of(&self, id: TermId) -> Span {
        self.terms[id.index()].1.clone()
    }

    pub fn add(&mut self, term: Term) -> Result<TermId, Limit> {
        self.budget.spend(cost::LOOKUP)?;
        if let Term::Sum(parts) | Term::Name(parts) = &term {
            self.budget.spend(2 * cost::GLANCE * parts.len())?;
        }
        if let Some(&id) = self.ids.get(&term) {
            return Ok(id);
        }
        self.budget.spend(2 * cost::RECORD)?;
        let id = TermId(self.terms.len() as u32);
        // Each use of a label is its own term, since two may mean different things.
        if term != Term::Label(None) {
            self.ids.insert(term.clone(), id);
        }
        self.terms.push((term, self.span.clone()));
        Ok(id)
    }

    pub fn bind(&mut self, label: TermId, target: TermId) {
        self.terms[label.index()].0 = Term::Label(Some(target));
    }

    /// The term under a label. It is a copy, since the label does not belong to other terms that are
    /// written alike. A use of a label, or a term that has one, is already like no other.
    pub fn labelled(&mut self, id: TermId, name: &str) -> TermId {
        if self.labels.contains_key(&id) || matches!(self.get(id), Term::Label(_)) {
            return id;
        }
        let copy = TermId(self.terms.len() as u32);
        self.terms.push(self.terms[id.index()].clone());
        self.labels.insert(copy, name.to_owned());
        copy
    }

    pub fn label_of(&self, id: TermId) -> Option<&str> {
        self.labels.get(&id).map(String::as_str)
    }

    /// The labels of terms that are not braces, and so are no position of their own.
    pub fn other_labels(&self) -> impl Iterator<Item = &String> {
        let others =
            self.labels.iter().filter(|&(&id, _)| !matches!(self.get(id), Term::Braces(_)));
        others.map(|(_, label)| label)
    }

    /// The term itself for Left, and its negative for Right.
    pub fn signed(&mut self, player: Player, term: TermId) -> Result<TermId, Limit> {
        if player == Player::Left { Ok(term) } else { self.add(Term::Negative(term)) }
    }

    fn braces(&mut self, left: &[TermId], right: &[TermId]) -> Result<TermId, Limit> {
        self.add(Term::Braces(ByPlayer::new(left.to_vec(), right.to_vec())))
    }

    fn zero(&mut self) -> Result<TermId, Limit> {
        self.add(Term::Number(Dyadic::ZERO))
    }

    /// `{options | their negatives}`.
    pub fn switch(&mut self, options: &[TermId]) -> Result<TermId, Limit> {
        let negatives = options.iter().map(|&option| self.add(Term::Negative(option)));
        let negatives = negatives.collect::<Result<Vec<_>, _>>()?;
        self.braces(options, &negatives)
    }

    pub fn tiny(&mut self, player: Player, size: TermId) -> Result<TermId, Limit> {
        let (zero, loss) = (self.zero()?, self.add(Term::Negative(size))?);
        let threat = self.braces(&[zero], &[loss])?;
        let tiny = self.braces(&[zero], &[threat])?;
        self.signed(player, tiny)
    }

    pub fn constant(&mut self, constant: Constant) -> Result<TermId, Limit> {
        let (zero, pass) = (self.zero()?, self.add(Term::Pass)?);
        let (player, term) = match constant {
            Constant::On(player) => (player, self.braces(&[pass], &[])?),
            Constant::Over(player) => (player, self.braces(&[zero], &[pass])?),
            Constant::Dud => (Player::Left, self.braces(&[pass], &[pass])?),
            Constant::Ono(player) => (player, self.on_or(zero)?),
            Constant::Hi(player) => {
                let oof = self.constant(Constant::Ono(Player::Right))?;
                (player, self.on_or(oof)?)
            }
            Constant::Hot => {
                let off = self.constant(Constant::On(Player::Right))?;
                (Player::Left, self.on_or(off)?)
            }
            Constant::Ace => {
                let on = self.constant(Constant::On(Player::Left))?;
                let tiny = self.tiny(Player::Left, on)?;
                (Player::Left, self.braces(&[zero], &[tiny])?)
            }
            Constant::Tis(player) => {
                // Left moves from 0 to 1, and Right from 1 to 0.
                let region = region_of_moves(2, ByPlayer::new(0b0010, 0b0100));
                (player, self.add(Term::Region(region))?)
            }
        };
        self.signed(player, term)
    }

    /// `{on|right}`.
    fn on_or(&mut self, right: TermId) -> Result<TermId, Limit> {
        let on = self.constant(Constant::On(Player::Left))?;
        self.braces(&[on], &[right])
    }

    pub fn arrow(&mut self, player: Player, arrow: Arrow) -> Result<TermId, Limit> {
        let (zero, star) = (self.zero()?, self.add(Term::Nimber(1))?);
        let term = match arrow {
            Arrow::Multiple(count) => {
                let up = self.braces(&[zero], &[star])?;
                self.add(Term::Name(vec![up; count.into()]))?
            }
            Arrow::Sum(Index::Finite(n)) => {
                (0..n).try_fold(zero, |shorter, _| self.braces(&[shorter], &[star]))?
            }
            Arrow::Sum(Index::On) => {
                let pass = self.add(Term::Pass)?;
                self.braces(&[pass], &[star])?
            }
            Arrow::Power(index) => {
                let before =
                    if let Index::Finite(n) = index { Index::Finite(n - 1) } else { index };
                let down = self.arrow(Player::Right, Arrow::Sum(before))?;
                let down_star = self.add(Term::Name(vec![down, star]))?;
                self.braces(&[zero], &[down_star])?
            }
        };
        self.signed(player, term)
    }
}
