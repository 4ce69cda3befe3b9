//! The boards in a game. One whose moves the graph leaves out is *closed*.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::game::Game;
use crate::budget::{Budget, cost};
use crate::limit::Limit;
use crate::loopy::{Graph, Positions};
use crate::outcome::Player;
use crate::rules::{BoardValues, RulesetPosition};
use crate::short::{Arena, GameId};

impl Game {
    fn is_closed_board(&self, position: usize) -> bool {
        let has_move = |board: &RulesetPosition| {
            Player::BOTH.iter().any(|&it| board.options(it).next().is_some())
        };
        self.graph.all_options(position).is_empty()
            && self.boards.get(&position).is_some_and(has_move)
    }

    pub(crate) fn has_closed_boards(&self) -> bool {
        self.boards.keys().any(|&at| self.is_closed_board(at))
    }

    /// Whether play can come back to a position, in the graph or on a board.
    pub(crate) fn is_loopy(&self) -> bool {
        self.boards.values().any(|board| board.ruleset.is_loopy)
            || self.graph.finite_positions().len() < self.positions()
    }

    /// The game with the moves of the boards that `opens` picks, by their positions and themselves. It is
    /// asked in turn about the boards that those lead to, which come after the positions that there were.
    pub(super) fn with_boards_opened(
        mut self,
        opens: impl Fn(usize, &RulesetPosition) -> bool,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        if self.boards.is_empty() {
            return Ok(self);
        }
        let mut places: Positions<RulesetPosition, usize> = Positions::default();
        self.boards.iter().for_each(|(&at, &board)| _ = places.place(board, at));
        let mut graph = Graph::with_capacity(self.positions());
        while graph.len() < self.integers.len() {
            let at = graph.len();
            let given =
                |player| if at < self.graph.len() { self.graph.options(at, player) } else { &[] };
            let is_leaf = Player::BOTH.iter().all(|&player| given(player).is_empty());
            let opened = self.boards.get(&at).copied().filter(|board| is_leaf && opens(at, board));
            for player in Player::BOTH {
                given(player).iter().for_each(|&to| graph.push(to));
                for option in opened.iter().flat_map(|board| board.options(player)) {
                    budget.spend(cost::LOOKUP)?;
                    let place = places.place(option, self.integers.len());
                    if places.met[place] == self.integers.len() {
                        budget.spend(cost::RECORD)?;
                        self.boards.insert(self.integers.len(), option);
                        self.integers.push(None);
                    }
                    graph.push(places.met[place]);
                }
                graph.end_list();
            }
            places.check_room(graph.move_count())?;
            if self.integers.len() > most {
                return Err(Limit::Positions(most));
            }
        }
        Ok(Self { graph, ..self })
    }

    /// The game with all the moves of the boards on which play can come back to a position.
    pub(crate) fn with_loopy_boards_opened(
        &self,
        budget: &mut Budget,
    ) -> Result<Cow<'_, Self>, Limit> {
        if !self.boards.values().any(|board| board.ruleset.is_loopy) {
            return Ok(Cow::Borrowed(self));
        }
        let is_loopy = |_, board: &RulesetPosition| board.ruleset.is_loopy;
        self.clone().with_boards_opened(is_loopy, usize::MAX, budget).map(Cow::Owned)
    }

    /// A game with no board, whose first positions have the values of ours. A closed board gives way to
    /// its canonical form. But a loopy one is opened, since only its own moves show which make progress.
    pub(crate) fn without_boards(
        &self,
        boards: &mut BoardValues,
        arena: &mut Arena,
    ) -> Result<Self, Limit> {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum Node {
            Given(usize),
            Canonical(GameId),
        }
        if self.boards.is_empty() {
            return Ok(self.clone());
        }
        let game = self.with_loopy_boards_opened(&mut arena.budget)?;
        let mut values: FxHashMap<usize, GameId> = FxHashMap::default();
        for (&at, &board) in game.boards.iter().filter(|&(&at, _)| game.is_closed_board(at)) {
            values.insert(at, boards.value(board, &mut arena.budget)?.to_game(arena)?);
        }
        let value = |node| match node {
            Node::Given(at) => values.get(&at).copied(),
            Node::Canonical(value) => Some(value),
        };
        let integer =
            |arena: &Arena, node| arena.as_number(value(node)?).filter(|x| x.denominator() == 1);
        let given = (0..game.positions()).map(Node::Given);
        let (graph, nodes) = Graph::explore_all(given, usize::MAX, |node, player| {
            arena.budget.spend(cost::LOOKUP)?;
            Ok::<_, Limit>(match (node, value(node)) {
                _ if integer(arena, node).is_some() => Vec::new(),
                (_, Some(value)) => {
                    arena.expand(value)?[player].iter().copied().map(Node::Canonical).collect()
                }
                (Node::Given(at), None) => {
                    game.options(at, player).iter().copied().map(Node::Given).collect()
                }
                (Node::Canonical(_), None) => unreachable!("it has a value"),
            })
        })?;
        let integers = nodes.into_iter().map(|node| match node {
            Node::Given(at) => game.integers[at].or(integer(arena, node)),
            Node::Canonical(_) => integer(arena, node),
        });
        Ok(Self { integers: integers.collect(), ..Self::of_graph(graph) })
    }
}
