//! A game with the moves that it was given.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use crate::budget::{Budget, as_one_answer};
use crate::limit::{Limit, MAX_POSITIONS};
use crate::loopy::{Form, Graph, Piece, Place, Positions, Region, Store, Target, ValueId, games};
use crate::outcome::{ByPlayer, Player};
use crate::rules::{BoardValues, RulesetPosition};
use crate::short::{Arena, Dyadic, GameId};
use crate::value::{Side, Value};

/// A game as a graph of moves, to be played or drawn. A [`Value`] keeps only the best moves.
///
/// Positions are numbered from 0, the start. A game parses from any [notation](crate#notation)
/// except `S & T`, which names no moves. If the text is a list of equations, they are the first
/// positions, in their order. A game prints as a text with the same moves and labels.
///
/// # Example: walk the moves of some equations
///
/// ```
/// use onside_core::{Game, Player};
///
/// let game: Game = "a={b|}; b={|a}".parse()?;
/// let next = game.options(0, Player::Left)[0];
/// assert_eq!(game.label(next), Some("b"));
/// assert_eq!(game.options(next, Player::Right), [0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) graph: Graph,
    /// The positions that stand for integers. The graph leaves out their moves. The start is never one.
    pub(crate) integers: Vec<Option<Dyadic>>,
    /// The positions that are boards. The graph may leave out the moves of any but the start.
    pub(crate) boards: BTreeMap<usize, RulesetPosition>,
    /// Whether it was given as a region, whose positions it then keeps when a move is made.
    pub(crate) is_region: bool,
    /// What the text called its positions.
    pub(crate) labels: BTreeMap<usize, String>,
    /// Its other labels, such as those of positions that play has left behind.
    pub(crate) former_labels: BTreeSet<String>,
}

impl Game {
    pub(crate) fn of_graph(graph: Graph) -> Self {
        Self {
            integers: vec![None; graph.len()],
            graph,
            boards: BTreeMap::new(),
            is_region: false,
            labels: BTreeMap::new(),
            former_labels: BTreeSet::new(),
        }
    }

    /// The game that `moves` gives from `start`, and what each of its positions stands for.
    ///
    /// # Example: find a winning move in a game of your own
    ///
    /// ```
    /// use onside_core::{Game, Sum};
    ///
    /// // Either player may take one or two counters.
    /// let (game, heaps) = Game::of_moves(7, |&heap: &u32, _| heap.saturating_sub(2)..heap)?;
    /// let [left, _right] = Sum::from_iter([game]).play()?;
    /// assert_eq!(heaps[left.best[0].to], 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Limit::Memory`] if the positions take more than 1 GiB.
    pub fn of_moves<P, I>(
        start: P,
        mut moves: impl FnMut(&P, Player) -> I,
    ) -> Result<(Self, Vec<P>), Limit>
    where
        P: Clone + Eq + Hash,
        I: IntoIterator<Item = P>,
    {
        let (mut positions, mut graph) = (Positions::default(), Graph::with_capacity(1));
        positions.place(start, ());
        while graph.len() < positions.met.len() {
            let from = graph.len();
            for player in Player::BOTH {
                for option in moves(positions.get(from), player) {
                    graph.push(positions.place(option, ()));
                    positions.check_room(graph.move_count())?;
                }
                graph.end_list();
            }
        }
        Ok((Self::of_graph(graph), positions.met.into_keys().collect()))
    }

    /// The moves of a side: its canonical form, or else its simplified graph.
    ///
    /// # Example: get the moves of a canonical form
    ///
    /// ```
    /// use onside_core::{Game, Player, Value};
    ///
    /// let over: Value = "^ + over".parse()?;
    /// let game = Game::of_side(over.onside());
    /// // Left can move to 0, and Right can only pass.
    /// assert_eq!((game.positions(), game.options(0, Player::Right)), (2, &[0][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_side(side: &Side) -> Self {
        let form = side.form();
        Self::reach(form.positions(), form.numbers(), 0).0
    }

    /// All that can be reached from a position, with the moves inside numbers down to integers.
    fn reach(graph: &Graph, numbers: &[Option<Dyadic>], start: usize) -> (Self, Vec<Place>) {
        let start = numbers[start].map_or(Place::Position(start), Place::Number);
        let integer = |place| match place {
            Place::Number(x) if place != start && x.denominator() == 1 => Some(x),
            _ => None,
        };
        let (graph, places) = Graph::reach(start, |from, player| match integer(from) {
            Some(_) => Vec::new(),
            None => from.options(graph, numbers, player),
        });
        let integers = places.iter().map(|&place| integer(place)).collect();
        (Self { integers, ..Self::of_graph(graph) }, places)
    }

    /// The number of positions.
    pub fn positions(&self) -> usize {
        self.graph.len()
    }

    /// A player's options at a position. Those of an [integer](Game::integer) are left out, and so are
    /// those of a [board](Game::board) that is not the start.
    ///
    /// # Panics
    ///
    /// If there is no such position.
    pub fn options(&self, position: usize, player: Player) -> &[usize] {
        self.graph.options(position, player)
    }

    /// The integer that a position stands for, if it was given as one. An integer is a single
    /// position, however large it is, until [`Game::in_full`] writes out its moves.
    ///
    /// # Panics
    ///
    /// If there is no such position.
    pub fn integer(&self, position: usize) -> Option<Dyadic> {
        self.integers[position]
    }

    /// The board that a position is, if it is one. A board is a single position, however many it leads
    /// to, until it is the start or [`Game::in_full`] writes out its moves.
    ///
    /// # Example: follow a move on a board
    ///
    /// ```
    /// use onside_core::{Game, Player};
    ///
    /// let game: Game = "domineering(8x8)".parse()?;
    /// let first = game.options(0, Player::Right)[0];
    /// assert!(game.board(first).unwrap().rows().starts_with("##....../"));
    /// assert_eq!(game.started_at(first).options(0, Player::Left).len(), 54);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If there is no such position.
    pub fn board(&self, position: usize) -> Option<RulesetPosition> {
        assert!(position < self.positions(), "there is no position {position}");
        self.boards.get(&position).copied()
    }

    /// What the text called a position, if anything.
    ///
    /// # Panics
    ///
    /// If there is no such position.
    pub fn label(&self, position: usize) -> Option<&str> {
        assert!(position < self.positions(), "there is no position {position}");
        self.labels.get(&position).map(String::as_str)
    }

    /// The game after a move to a position.
    ///
    /// # Example: make a move
    ///
    /// ```
    /// use onside_core::{Game, Player};
    ///
    /// let game: Game = "{{2|1}|0}".parse()?;
    /// let after = game.started_at(game.options(0, Player::Left)[0]);
    /// assert_eq!(after.to_string(), "{2|1}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If there is no such position.
    #[must_use]
    pub fn started_at(&self, position: usize) -> Self {
        if let Some(region) = self.region().filter(|_| self.is_region) {
            return region.started_at(position).into();
        }
        let (game, places) = Self::reach(&self.graph, &self.integers, position);
        let game = self.with_labels(game, &places);
        game.with_boards_opened(|at, _| at == 0, usize::MAX, &mut Budget::unlimited())
            .expect("no limit was set")
    }

    /// The game with the players exchanged, whose position `-a` is the negative of `a`.
    pub(crate) fn negative(&self) -> Self {
        let negated = |label: &str| {
            label.strip_prefix('-').map_or_else(|| format!("-{label}"), str::to_owned)
        };
        Self {
            graph: self.graph.negative(),
            integers: self.integers.iter().map(|n| n.map(|n| -n)).collect(),
            boards: self.boards.iter().map(|(&at, &board)| (at, -board)).collect(),
            labels: self.labels.iter().map(|(&at, label)| (at, negated(label))).collect(),
            ..self.clone()
        }
    }

    /// The same game with the moves inside its integers and its boards, as further positions.
    ///
    /// # Example: open an integer into its moves
    ///
    /// ```
    /// use onside_core::Game;
    ///
    /// let game: Game = "{3|}".parse()?;
    /// assert_eq!(game.positions(), 2);
    /// assert_eq!(game.in_full()?.positions(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Limit::Positions`] if that makes more than 4,096.
    pub fn in_full(&self) -> Result<Self, Limit> {
        self.opened(MAX_POSITIONS)
    }

    fn opened(&self, most: usize) -> Result<Self, Limit> {
        let game = self.clone().with_boards_opened(|_, _| true, most, &mut Budget::unlimited())?;
        game.with_integers_opened(most)
    }

    fn with_integers_opened(self, most: usize) -> Result<Self, Limit> {
        if self.integers.iter().all(Option::is_none) && self.positions() <= most {
            return Ok(self);
        }
        let place = |at: usize| self.integers[at].map_or(Place::Position(at), Place::Number);
        let options =
            |from: Place, player| Ok::<_, Limit>(from.options(&self.graph, &self.integers, player));
        let (graph, places) = Graph::explore_all((0..self.positions()).map(place), most, options)?;
        Ok(self.with_labels(Self::of_graph(graph), &places))
    }

    /// Gives our labels and our boards to a game whose positions are these places.
    fn with_labels(&self, game: Self, places: &[Place]) -> Self {
        let label = |(new, place): (usize, &Place)| match place {
            Place::Position(old) => Some((new, self.labels.get(old)?.clone())),
            Place::Number(_) => None,
        };
        let labels: BTreeMap<usize, String> = places.iter().enumerate().filter_map(label).collect();
        let kept: BTreeSet<&String> = labels.values().collect();
        let used = self.labels.values().chain(&self.former_labels);
        let former_labels = used.filter(|label| !kept.contains(label)).cloned().collect();
        let board = |(new, place): (usize, &Place)| match place {
            Place::Position(old) => Some((new, *self.boards.get(old)?)),
            Place::Number(_) => None,
        };
        let boards = places.iter().enumerate().filter_map(board).collect();
        Self { boards, labels, former_labels, ..game }
    }

    /// The region with the same moves, if there are at most eight positions in full.
    pub fn region(&self) -> Option<Region> {
        if self.boards.is_empty() && self.integers.iter().all(Option::is_none) {
            return self.graph.to_region();
        }
        self.opened(Region::MAX_POSITIONS).ok()?.graph.to_region()
    }

    /// The value of the game.
    pub fn value(&self) -> Result<Value, Limit> {
        self.value_with(&mut BoardValues::default())
    }

    /// The same, from the boards that are solved already.
    pub(crate) fn value_with(&self, boards: &mut BoardValues) -> Result<Value, Limit> {
        as_one_answer(|| {
            if let Some(board) = self.board(0) {
                return Budget::for_answer(|budget| boards.value(board, budget));
            }
            let plain = self.has_closed_boards().then(|| {
                Store::answer_afresh(|store| self.without_boards(boards, &mut store.arena))
            });
            let plain = plain.transpose()?;
            let game = plain.as_ref().unwrap_or(self);
            Value::found_by(|store| {
                store.arena.budget.extend(0..game.positions());
                Ok(game.value_ids(store)?[0])
            })
        })
    }

    /// Both sides of each position, if no board is closed.
    pub(super) fn value_ids(&self, store: &mut Store) -> Result<Vec<ValueId>, Limit> {
        // An integer `n` is `{n − 1|}`, `{|n + 1}` or `{|}`.
        let mut piece = Piece::with_capacity(self.positions());
        for at in 0..self.positions() {
            for player in Player::BOTH {
                self.options(at, player).iter().for_each(|&to| piece.push(Target::Inner(to)));
                if let Some(x) = self.integers[at].and_then(|n| n.options()[player]) {
                    piece.push(Target::Exit(ValueId::of_game(store.arena.number(x)?)));
                }
                piece.end_list();
            }
        }
        ValueId::of_positions(store, &piece)
    }

    /// The value of each position that leads to no cycle, if no board is closed.
    pub(super) fn short_values(&self, arena: &mut Arena) -> Result<Vec<Option<GameId>>, Limit> {
        games(&self.graph, &self.integers, arena, Arena::game)
    }

    /// The moves that each player has in the integer at a position.
    pub(super) fn spare_moves(&self, position: usize) -> ByPlayer<usize> {
        let n = self.integers[position].map_or(0, Dyadic::numerator);
        let count = |n: i128| n.max(0).try_into().unwrap_or(usize::MAX);
        ByPlayer::new(count(n), count(-n))
    }

    pub(crate) fn form(&self) -> Form {
        let Self { graph, integers, .. } = Self::reach(&self.graph, &self.integers, 0).0;
        Form::new(&graph, integers)
    }
}

impl From<Region> for Game {
    fn from(region: Region) -> Self {
        Self { is_region: true, ..Self::of_graph(Graph::of_region(region)) }
    }
}
