//! Making a side that has no stopper form smaller, so that it can be read. No form is canonical for
//! such a side, and a rewrite that is safe for stoppers may change it, so each change is checked.

use std::mem::replace;

use super::{ComponentId, Onside, Store};
use crate::budget::{Budget, cost};
use crate::limit::Limit;
use crate::loopy::compare::onsides_equal;
use crate::loopy::graph::Graph;
use crate::loopy::piece::Piece;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{Left, Right};

/// The most steps that go into one side.
const STEPS: u64 = 20_000_000;

impl Store {
    /// A graph with the same onside, and as few moves as were found in the steps allowed.
    pub(super) fn pruned(graph: Graph) -> Graph {
        let mut pruned = graph.clone();
        // Running out of steps only leaves the graph less simple.
        Self::new(Budget::new(STEPS)).prune(graph, &mut pruned).ok();
        pruned
    }

    /// Gives one position at a time its canonical options, or failing that fewer of its own, and
    /// keeps each change that leaves the onside as it is. `pruned` is always equal to the graph.
    fn prune(&mut self, graph: Graph, pruned: &mut Graph) -> Result<(), Limit> {
        let count = graph.len();
        self.spend(count * count)?;
        let mut options: Vec<ByPlayer<Vec<usize>>> = (0..count)
            .map(|at| ByPlayer::from_fn(|player| graph.options(at, player).to_vec()))
            .collect();
        self.make_current(Piece::closed(graph));
        let (classes, firsts) = self.classes()?;
        let first_equal = |option| match option {
            Onside::Loopy(_, to) => Some(firsts[classes[usize::from(to)]]),
            Onside::Finite(_) => None,
        };
        for (at, player) in (0..count).flat_map(|at| [(at, Right), (at, Left)]) {
            let canonical = self.canonical_options(ComponentId::CURRENT.at(at), player)?;
            let canonical: Vec<usize> = canonical.into_iter().filter_map(first_equal).collect();
            let mut kept = options[at][player].clone();
            let mut accepts = |others: &[usize]| {
                let before = replace(&mut options[at][player], others.to_vec());
                let (changed, _) = Graph::reach(0, |from, mover| options[from][mover].clone());
                self.spend(cost::LOOKUP * changed.move_count())?;
                let is_equal =
                    changed == *pruned || onsides_equal(pruned, &changed, &mut self.arena.budget)?;
                if is_equal {
                    *pruned = changed;
                } else {
                    options[at][player] = before;
                }
                Ok::<_, Limit>(is_equal)
            };
            if !accepts(&canonical)? {
                for index in (0..kept.len()).rev() {
                    if accepts(&[&kept[..index], &kept[index + 1..]].concat())? {
                        kept.remove(index);
                    }
                }
            }
        }
        Ok(())
    }
}
