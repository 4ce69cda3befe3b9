//! How each position of a large component compares with one onside.

use crate::limit::Limit;
use crate::loopy::piece::Piece;
use crate::loopy::store::order::locate;
use crate::loopy::store::remembered::Results;
use crate::loopy::store::{Component, ComponentId, Onside, Store};
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};

/// How a position `p` compares with an onside `x`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Relations {
    /// Whether `x` is at least as good as `p` for each player: `x ≥ p`, and `p ≥ x`.
    pub is_as_good: ByPlayer<bool>,
    /// Whether each player could be given a move from `p` to `x` and gain nothing: `p ▷ x`, and `x ▷ p`.
    pub is_gift_horse: ByPlayer<bool>,
}

/// A component that is the current one only while it is compared, so that others can be simplified
/// in between. It may have more positions than an [`Onside`] can number.
pub(super) struct LargeComponent {
    component: Component,
    results: Results,
}

impl LargeComponent {
    pub fn new(store: &Store, piece: Piece<Onside>) -> Self {
        Self { component: store.component(piece), results: Results::default() }
    }

    /// How each of some positions compares with `x`. Only the first call for an onside compares anything.
    pub fn beside(
        &mut self,
        store: &mut Store,
        x: Onside,
        positions: &[usize],
    ) -> Result<Vec<Relations>, Limit> {
        self.swap(store);
        let relations = store.relations(x, positions);
        self.swap(store);
        relations
    }

    fn swap(&mut self, store: &mut Store) {
        std::mem::swap(&mut self.component, &mut store.components[ComponentId::CURRENT.0 as usize]);
        std::mem::swap(&mut self.results, &mut store.remembered.of_current);
    }
}

impl Store {
    fn relations(&mut self, x: Onside, positions: &[usize]) -> Result<Vec<Relations>, Limit> {
        let (current, (first, place)) = (ComponentId::CURRENT.at(0), locate(x));
        let verdicts = self.verdicts(current, first)?;
        // If `x` is short, Left wins `x − p` just when she loses `p − x` with the other player to move.
        let of_position = |&at: &usize| {
            let [first, second] = Player::BOTH.map(|mover| verdicts.left_wins(at, place, mover));
            Relations {
                is_as_good: ByPlayer::new(!first || x == Onside::ON, second),
                is_gift_horse: ByPlayer::new(first, !second || x == Onside::ON),
            }
        };
        let mut relations: Vec<Relations> = positions.iter().map(of_position).collect();
        if matches!(x, Onside::Loopy(..)) && x != Onside::ON {
            let verdicts = self.verdicts(first, current)?;
            for (found, &at) in relations.iter_mut().zip(positions) {
                found.is_as_good.left = verdicts.left_wins(place, at, Right);
                found.is_gift_horse.right = verdicts.left_wins(place, at, Left);
            }
        }
        Ok(relations)
    }
}
