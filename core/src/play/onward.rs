//! Winning a sum of many loopy parts without playing it all out.
//!
//! A move is *onward* if its part can never come back to where it stands now. There are only so many
//! of those, so the winner makes progress by a winning one, or by forcing his opponent to make any. That
//! is a game on just the positions that lead back to the starts, and is usually small.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::by_values::{Judge, after};
use super::game::Game;
use super::solve::solve;
use super::sum::Move;
use crate::budget::cost;
use crate::limit::Limit;
use crate::loopy::Graph;
use crate::outcome::Player;

impl Judge<'_> {
    /// The moves by which `winner`, who starts, soonest brings about an onward move and still wins.
    pub(super) fn onward_wins(&mut self, winner: Player) -> Result<Vec<Move>, Limit> {
        const END: usize = 1;
        let parts = self.sum.parts();
        let leads_back: Vec<FxHashSet<usize>> = parts.iter().map(leading_back).collect();
        // It makes no difference which of two equal parts stands where.
        let first_equal: Vec<usize> = parts
            .iter()
            .map(|part| parts.iter().take_while(|&other| other != part).count())
            .collect();
        let mut turns = IndexSet::with_hasher(FxBuildHasher);
        turns.extend([(self.starts(), winner), (Vec::new(), winner.opponent())]);
        // Only won turns are met, so the loser's onward moves all lose and can be left out.
        let (mut graph, mut first_moves) = (Graph::with_capacity(2), Vec::new());
        while let Some((positions, mover)) = turns.get_index(graph.len()).cloned() {
            let (mut onward, mut others) = (Vec::new(), Vec::new());
            for (moved, &Move { part, to: from }) in positions.iter().enumerate() {
                for &to in parts[part].options(from, mover) {
                    self.store.arena.budget.spend(cost::RECORD + cost::LOOKUP * parts.len())?;
                    let mut next = after(&positions, moved, to);
                    if mover == winner && self.winner(&next, mover.opponent())? != winner.into() {
                        continue;
                    } else if leads_back[part].contains(&to) {
                        next.iter_mut()
                            .for_each(|position| position.part = first_equal[position.part]);
                        next.sort_unstable_by_key(|position| (position.part, position.to));
                        others.push((Move { part, to }, next));
                    } else if mover == winner {
                        onward.push((Move { part, to }, END));
                    }
                }
            }
            if onward.is_empty() {
                let turn = |(option, next)| (option, turns.insert_full((next, mover.opponent())).0);
                onward.extend(others.into_iter().map(turn));
            }
            for player in Player::BOTH {
                onward.iter().filter(|_| player == mover).for_each(|&(_, turn)| graph.push(turn));
                graph.end_list();
            }
            if graph.len() == 1 {
                first_moves = onward;
            }
        }
        let advice =
            solve(&[Game::of_graph(graph)].into_iter().collect(), &mut self.store.arena.budget)?;
        let best: FxHashSet<usize> =
            advice[winner as usize].best.iter().map(|best| best.to).collect();
        Ok(first_moves
            .into_iter()
            .filter(|(_, turn)| best.contains(turn))
            .map(|(option, _)| option)
            .collect())
    }
}

/// The positions from which a game can come back to its start.
fn leading_back(game: &Game) -> FxHashSet<usize> {
    let sources = game.graph.reversed();
    Graph::reach(0, |to, player| sources.options(to, player).to_vec()).1.into_iter().collect()
}
