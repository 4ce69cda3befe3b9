//! Giving a top its *exits*: the moves from it into the closed set that it stands on.

use onside_core::Player;

use super::graph::{Set, SmallGraph, first, image};
use super::order::{Order, is_antichain, simplifies};

/// A closed set, with what it takes to put tops on it.
pub(super) struct Base {
    graph: SmallGraph,
    order: Order,
    /// The sets of exits that a player can have at one position, each with all that it reaches.
    antichains: Vec<(Set, Set)>,
}

impl Base {
    pub fn new(graph: SmallGraph) -> Self {
        let (order, followers) = (Order::of(&graph), graph.followers());
        let antichains = (0..=first(graph.len)).filter(|&set| is_antichain(set, order.at_least()));
        let antichains = antichains.map(|exits| (exits, image(&followers, exits))).collect();
        Self { graph, order, antichains }
    }

    /// Adds to `found` every closed set with this top on this base, in which the top reaches `to_reach`.
    pub fn put(&self, top: &SmallGraph, to_reach: Set, found: &mut Vec<SmallGraph>) {
        // A position with a pass has only short options besides.
        let has_pass = Player::BOTH.into_iter().any(|player| top.has_pass(player));
        let barred = if has_pass { self.graph.loopy_positions() } else { 0 };
        if barred & to_reach == 0 {
            let mut search = Search { base: self, barred, found };
            search.choose(self.graph.beside(top), 2 * self.graph.len, to_reach);
        }
    }
}

struct Search<'a> {
    base: &'a Base,
    /// The positions to which there can be no exit.
    barred: Set,
    found: &'a mut Vec<SmallGraph>,
}

impl Search<'_> {
    /// Tries each set of exits for one turn, and then for the later ones. Turn `2p` is Left's at
    /// position `p`, and turn `2p + 1` is Right's.
    fn choose(&mut self, mut graph: SmallGraph, turn: usize, unreached: Set) {
        let (at, player) = (turn / 2, Player::BOTH[turn % 2]);
        let is_last = turn + 1 == 2 * graph.len;
        let inside = graph.options[player][at];
        let mut possible = graph.options;
        for later in turn + 1..2 * graph.len {
            possible[Player::BOTH[later % 2]][later / 2] |= first(self.base.graph.len);
        }
        for &(exits, reached) in &self.base.antichains {
            let unreached = unreached & !reached;
            if exits & self.barred != 0 || (is_last && unreached != 0) {
                continue;
            }
            graph.options[player][at] = inside | exits;
            possible[player][at] = inside | exits;
            if simplifies(&graph, self.base.order.extended(&graph, &possible).at_least()) {
                continue;
            }
            if is_last {
                self.found.push(graph.numbered_by_shape());
            } else {
                self.choose(graph, turn + 1, unreached);
            }
        }
    }
}
