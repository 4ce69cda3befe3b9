//! Recognising the games that have names, from the shape of their canonical forms.

use super::token::{Arrow, Index};
use crate::limit::MAX_MULTIPLE;
use crate::loopy::{Form, Graph};
use crate::outcome::{ByPlayer, Player};
use crate::short::Dyadic;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Name {
    /// `on` for Left and `off` for Right.
    On(Player),
    Near(Near),
    /// `+-G`.
    Switch(Box<Name>),
}

/// A number, an infinitesimal that favours one player, and a nimber, added.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Near {
    pub number: Dyadic,
    pub small: Option<(Player, Small)>,
    pub nimber: u16,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Small {
    Arrow(Arrow),
    Over,
    Tiny(Box<Name>),
}

impl Near {
    /// `n`, if this is `x + *n`.
    fn nimber_at(&self, x: Dyadic) -> Option<u16> {
        (self.number == x && self.small.is_none()).then_some(self.nimber)
    }

    /// The arrow, if this is `x` plus an arrow for `player` and a nimber.
    fn arrow_at(&self, x: Dyadic, player: Player) -> Option<Arrow> {
        match self.small {
            Some((owner, Small::Arrow(arrow))) if self.number == x && owner == player => {
                Some(arrow)
            }
            _ => None,
        }
    }

    /// `n + 1`, if this is `x` plus `^[n]` for `player` plus `*nimber`. Up is `^[1]`.
    fn next_index(&self, x: Dyadic, player: Player, nimber: u16) -> Option<Index> {
        match self.arrow_at(x, player).filter(|_| self.nimber == nimber)? {
            Arrow::Multiple(1) => Some(Index::Finite(2)),
            Arrow::Sum(Index::Finite(n)) if n < MAX_MULTIPLE => Some(Index::Finite(n + 1)),
            Arrow::Sum(Index::On) => Some(Index::On),
            _ => None,
        }
    }

    fn negative(&self) -> Self {
        let small = self.small.clone().map(|(player, small)| (player.opponent(), small));
        Self { number: -self.number, small, nimber: self.nimber }
    }
}

/// The name of each position that has one.
pub(super) fn names(form: &Form) -> Vec<Option<Name>> {
    let graph = form.positions();
    let without_passes = Graph::from_fn(graph.len(), |at, player| {
        graph.options(at, player).iter().copied().filter(move |&to| to != at)
    });
    let mut namer = Namer { graph, names: vec![None; graph.len()] };
    for at in without_passes.finite_positions() {
        namer.names[at] = match form.number(at) {
            Some(number) => Some(Name::Near(Near { number, small: None, nimber: 0 })),
            None => namer.name(at),
        };
    }
    namer.names
}

struct Namer<'a> {
    graph: &'a Graph,
    names: Vec<Option<Name>>,
}

/// One option, as the patterns see it.
#[derive(Clone, Copy)]
enum Choice<'a> {
    Pass,
    Near(&'a Near),
    Other,
}

impl Namer<'_> {
    fn choices(&self, at: usize, player: Player) -> Vec<Choice<'_>> {
        let choice = |&to: &usize| match &self.names[to] {
            _ if to == at => Choice::Pass,
            Some(Name::Near(near)) => Choice::Near(near),
            _ => Choice::Other,
        };
        self.graph.options(at, player).iter().map(choice).collect()
    }

    fn name(&self, at: usize) -> Option<Name> {
        let choices = ByPlayer::from_fn(|player| self.choices(at, player));
        let for_player =
            |player: Player| match (&choices[player][..], &choices[player.opponent()][..]) {
                ([Choice::Pass], []) => Some(Name::On(player)),
                (own, [other]) => infinitesimal(player, own, *other)
                    .or_else(|| self.tiny(at, player))
                    .map(Name::Near),
                _ => None,
            };
        self.nimber(at, &choices.left)
            .or_else(|| Player::BOTH.into_iter().find_map(for_player))
            .or_else(|| self.switch(at))
    }

    fn nimber(&self, at: usize, left: &[Choice<'_>]) -> Option<Name> {
        let &Choice::Near(&Near { number, .. }) = left.first()? else { return None };
        let nimber = u16::try_from(left.len()).ok().filter(|&n| n <= MAX_MULTIPLE)?;
        let counts_up = (0..).zip(left).all(
            |(n, choice)| matches!(choice, Choice::Near(near) if near.nimber_at(number) == Some(n)),
        );
        let is_impartial =
            self.graph.options(at, Player::Left) == self.graph.options(at, Player::Right);
        (counts_up && is_impartial).then_some(Name::Near(Near { number, small: None, nimber }))
    }

    /// Each player's only option, `player`'s first.
    fn only_options(&self, at: usize, player: Player) -> Option<(usize, usize)> {
        match (self.graph.options(at, player), self.graph.options(at, player.opponent())) {
            (&[own], &[other]) if own != at && other != at => Some((own, other)),
            _ => None,
        }
    }

    /// `{x || x | x − G}`, for a named `G` that is more than a finite infinitesimal.
    fn tiny(&self, at: usize, player: Player) -> Option<Near> {
        let (own, threat) = self.only_options(at, player)?;
        let (_, loss) = self.only_options(threat, player).filter(|&(answer, _)| answer == own)?;
        let Some(Name::Near(Near { number, small: None, nimber: 0 })) = self.names[own] else {
            return None;
        };
        let size = match self.names[loss].as_ref()? {
            Name::On(owner) if *owner != player => Name::On(Player::Left),
            Name::Near(loss) if !matches!(loss.small, Some((_, Small::Tiny(_)))) => {
                let change =
                    Near { number: (loss.number - number).checked().ok()?, ..loss.clone() };
                Name::Near(if player == Player::Left { change.negative() } else { change })
            }
            _ => return None,
        };
        is_large(&size).then(|| Near {
            number,
            small: Some((player, Small::Tiny(Box::new(size)))),
            nimber: 0,
        })
    }

    fn switch(&self, at: usize) -> Option<Name> {
        let (left, right) = self.only_options(at, Player::Left)?;
        let left = self.names[left].as_ref().filter(|left| is_large(left))?;
        let opposite = match (left, self.names[right].as_ref()?) {
            (Name::On(_), Name::On(Player::Right)) => true,
            (Name::Near(left), Name::Near(right)) => left.negative() == *right,
            _ => false,
        };
        opposite.then(|| Name::Switch(Box::new(left.clone())))
    }
}

/// Whether a game exceeds every short infinitesimal.
fn is_large(name: &Name) -> bool {
    match name {
        Name::On(player) => *player == Player::Left,
        Name::Near(near) => {
            near.number > Dyadic::ZERO
                || (near.number == Dyadic::ZERO && near.small == Some((Player::Left, Small::Over)))
        }
        Name::Switch(_) => false,
    }
}

/// The arrows and `over`, in which the opponent has one option. Comments give Left's forms at 0.
fn infinitesimal(player: Player, own: &[Choice<'_>], other: Choice<'_>) -> Option<Near> {
    let number = [other, *own.first()?].iter().find_map(|choice| match choice {
        Choice::Near(near) => Some(near.number),
        _ => None,
    })?;
    let named = |small, nimber| Some(Near { number, small: Some((player, small)), nimber });
    let arrow = |arrow, nimber| named(Small::Arrow(arrow), nimber);
    let is = |near: &Near, nimber| near.nimber_at(number) == Some(nimber);
    let finite = |index| Some(index).filter(|&index| index != Index::On);
    match (own, other) {
        // over = {0|pass}
        ([Choice::Near(x)], Choice::Pass) if is(x, 0) => named(Small::Over, 0),
        // upon = {pass|*}, upon* = {0,pass|0}
        ([Choice::Pass], Choice::Near(b)) if is(b, 1) => arrow(Arrow::Sum(Index::On), 0),
        ([Choice::Near(x), Choice::Pass], Choice::Near(b)) if is(x, 0) && is(b, 0) => {
            arrow(Arrow::Sum(Index::On), 1)
        }
        ([Choice::Near(x)], Choice::Near(b)) if is(x, 0) => {
            match (b.nimber_at(number), b.arrow_at(number, player)) {
                // {0|*m} = ^ + * + *m, and each further {0|…} adds ^*
                (Some(1..), _) => arrow(Arrow::Multiple(1), b.nimber ^ 1),
                (_, Some(Arrow::Multiple(n @ ..MAX_MULTIPLE))) => {
                    arrow(Arrow::Multiple(n + 1), b.nimber ^ 1)
                }
                // ^<n+1> = {0|v[n]*}
                _ => arrow(Arrow::Power(b.next_index(number, player.opponent(), 1)?), 0),
            }
        }
        // ^[n+1] = {^[n]|*}
        ([Choice::Near(a)], Choice::Near(b)) if is(b, 1) => {
            arrow(Arrow::Sum(finite(a.next_index(number, player, 0)?)?), 0)
        }
        ([Choice::Near(x), Choice::Near(a)], Choice::Near(b)) if is(x, 0) => {
            match (is(a, 1), is(b, 0)) {
                // ^* = {0,*|0}
                (true, true) => arrow(Arrow::Multiple(1), 1),
                // ^<n+1>* = {0,*|v[n]}
                (true, false) => {
                    arrow(Arrow::Power(b.next_index(number, player.opponent(), 0)?), 1)
                }
                // ^[n+1]* = {0,^[n]*|0}
                (false, true) => arrow(Arrow::Sum(finite(a.next_index(number, player, 1)?)?), 1),
                (false, false) => None,
            }
        }
        _ => None,
    }
}
