//! Stops: where alternating play in a stopper comes to a number.

use std::cmp::Ordering;

use super::form::Form;
use crate::limit::deeper;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};
use crate::short::Dyadic;

/// What play in a stopper comes to. Stops are ordered as the games that they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stop {
    /// `off`, below every number.
    Off,
    /// A number plus `under`.
    Under(Dyadic),
    /// A number. The stops of a short game are all of this kind.
    Number(Dyadic),
    /// A number plus `over`.
    Over(Dyadic),
    /// `on`, above every number.
    On,
}

impl Stop {
    /// The stop of a canonical stopper, as [`Side::stop`](crate::Side::stop) defines it.
    pub(crate) fn of_stopper(form: &Form, starter: Player) -> Self {
        stop(form, 0, starter, &mut vec![ByPlayer::default(); form.positions().len()])
    }

    /// The number, without any `over` or `under`. `on` and `off` have none.
    pub fn number(self) -> Option<Dyadic> {
        match self {
            Self::Under(x) | Self::Number(x) | Self::Over(x) => Some(x),
            Self::Off | Self::On => None,
        }
    }

    /// The number as a float, with `on` and `off` infinite, as in the column `left_stop`.
    pub fn to_f64(self) -> f64 {
        let infinite = if self == Self::On { f64::INFINITY } else { f64::NEG_INFINITY };
        self.number().map_or(infinite, Dyadic::to_f64)
    }
}

impl Ord for Stop {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |stop: &Self| match *stop {
            Self::Off => (Ordering::Less, Dyadic::ZERO, Ordering::Equal),
            Self::Under(x) => (Ordering::Equal, x, Ordering::Less),
            Self::Number(x) => (Ordering::Equal, x, Ordering::Equal),
            Self::Over(x) => (Ordering::Equal, x, Ordering::Greater),
            Self::On => (Ordering::Greater, Dyadic::ZERO, Ordering::Equal),
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Stop {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn stop(form: &Form, at: usize, mover: Player, known: &mut [ByPlayer<Option<Stop>>]) -> Stop {
    if let Some(found) = known[at][mover].or_else(|| as_stop(form, at)) {
        return found;
    }
    let options = form.positions().options(at, mover).iter();
    let stops = options.map(|&option| deeper(|| stop(form, option, mover.opponent(), known)));
    // Only in `on` and `off` is a player without a move before a number is reached.
    let found = match mover {
        Left => stops.max().unwrap_or(Stop::Off),
        Right => stops.min().unwrap_or(Stop::On),
    };
    known[at][mover] = Some(found);
    found
}

/// A position that is a number `x`, or `x over = {x|pass}`, or `x under = {pass|x}`.
pub(crate) fn as_stop(form: &Form, at: usize) -> Option<Stop> {
    match (form.positions().options(at, Left), form.positions().options(at, Right)) {
        (&[left], &[right]) if right == at => form.number(left).map(Stop::Over),
        (&[left], &[right]) if left == at => form.number(right).map(Stop::Under),
        _ => form.number(at).map(Stop::Number),
    }
}
