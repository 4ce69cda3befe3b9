//! The order of the positions of a stopper, and whether it is in canonical form.
//!
//! Among stoppers, `G ≥ H` if Left *survives* `G − H` moving second: she can always move.

use onside_core::unstable::ByPlayer;

use super::graph::{Relation, Set, SmallGraph, first, image, members, preimage};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Order {
    len: usize,
    /// For each position `G`, those `H` with `G ≥ H`.
    at_least: Relation,
    /// For each position `G`, those `H` for which Left survives `G − H` moving first.
    survives_first: Relation,
}

impl Order {
    pub fn of(graph: &SmallGraph) -> Self {
        Self::default().extended(graph, &graph.options)
    }

    /// The order of a graph whose first positions are closed under moves, and have this order.
    ///
    /// Left has only the moves of `graph`, and Right all that are `possible`. So it holds in every
    /// stopper that lies between the two.
    pub fn extended(mut self, graph: &SmallGraph, possible: &ByPlayer<Relation>) -> Self {
        let (present, all, known) = (&graph.options, first(graph.len), first(self.len));
        // A greatest fixed point: Left survives from every new pair until it is shown that she does not.
        for g in members(all) {
            let new = if g < self.len { all & !known } else { all };
            self.at_least[g] |= new;
            self.survives_first[g] |= new;
        }
        loop {
            let before = self;
            let Self { at_least, survives_first, .. } = &mut self;
            for g in members(all) {
                // She needs some `Gᴸ ≥ H`, or some `Hᴿ ≤ G`.
                survives_first[g] =
                    image(at_least, present.left[g]) | preimage(&present.right, at_least[g]);
                // Right moves to some `Gᴿ`, or to some `Hᴸ`.
                let safe = members(possible.right[g]).fold(all, |h, to| h & survives_first[to]);
                let lost = preimage(&possible.left, !survives_first[g]);
                at_least[g] = safe & !lost | 1 << g;
            }
            if self == before {
                return Self { len: graph.len, ..self };
            }
        }
    }

    pub fn at_least(&self) -> &Relation {
        &self.at_least
    }
}

/// Whether `at_least` shows a reversible or dominated option, or two equal positions.
pub(super) fn simplifies(graph: &SmallGraph, at_least: &Relation) -> bool {
    let ByPlayer { left, right } = &graph.options;
    // The positions of a top come last, and are the likeliest to fail.
    (0..graph.len).rev().any(|g| {
        let (below, above) = (at_least[g], preimage(at_least, 1 << g));
        image(right, left[g]) & below != 0
            || image(left, right[g]) & above != 0
            || !is_antichain(left[g], at_least)
            || !is_antichain(right[g], at_least)
            || below & above != 1 << g
    })
}

/// Whether no two members of a set are comparable.
pub(super) fn is_antichain(set: Set, at_least: &Relation) -> bool {
    members(set).all(|g| at_least[g] & set == 1 << g)
}
