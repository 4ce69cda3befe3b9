//! The store of onsides, as the arena is of short games.
//!
//! A position may be replaced by any game with the same onside. So a game is taken from the bottom
//! up, one strongly connected component at a time, with the onsides already found in place of the
//! positions below. Equal components recur, so each is worked out once, and comparisons are remembered.
//!
//! Invariant: an onside that equals a stopper is that stopper's canonical form. It is nearly always
//! stored once, but only comparison decides equality.

mod algebra;
mod canonical;
mod forms;
mod guess;
mod integer;
mod order;
mod prune;
mod remembered;
mod sum;
mod thread;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use self::algebra::Varieties;
use self::remembered::Remembered;
use super::compare::Operand;
use super::graph::Graph;
use super::piece::Piece;
use crate::budget::{Budget, cost};
use crate::limit::{Limit, MAX_DEPTH};
use crate::outcome::{ByPlayer, Player};
use crate::short::{Arena, GameId, Options, Serial, table_bytes};
use crate::value::Side;

/// With the arena's own limit, keeps a store near a gigabyte however large its budget is.
const MAX_BYTES: usize = 512 << 20;

/// The onside of a game, meaningful only to the [`Store`] that gave it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Onside {
    /// A short game. It lives in the arena, where the size of a number costs nothing.
    Finite(GameId),
    /// A position of a component.
    Loopy(ComponentId, u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ComponentId(u32);

impl ComponentId {
    /// The component that is being simplified. No other component has a move into it.
    const CURRENT: Self = Self(0);

    fn at(self, position: usize) -> Onside {
        Onside::Loopy(self, position as u16)
    }
}

impl Onside {
    /// The game in which nobody can move.
    pub const ZERO: Self = Self::Finite(GameId::ZERO);
    const ON: Self = Self::Loopy(ComponentId(1), 0);
    const OFF: Self = Self::Loopy(ComponentId(2), 0);
}

/// Positions whose exits all lead to older components or to short games.
struct Component {
    inner: Operand,
    exits: Graph<Onside>,
    /// Each player's exits with the positions that have them, sorted.
    /// Many positions have the same few exits.
    by_exit: Arc<ByPlayer<Vec<(Onside, usize)>>>,
    /// Whether they are stoppers, counting all that they lead to.
    is_stopper: bool,
    /// At least the longest run of moves from them that repeats no position and stays loopy.
    depth: usize,
}

impl Component {
    fn piece(&self) -> Piece<Onside> {
        Piece { inner: self.inner.moves.clone(), exits: self.exits.clone() }
    }
}

/// The onsides that have been worked out, with their comparisons, sums and negatives.
pub struct Store {
    /// The short games among them, and the budget that all the work spends from.
    pub arena: Arena,
    components: Vec<Component>,
    /// The positions of the stored components, by their shape. Some are candidates that proved wrong.
    stored: FxHashMap<Piece<Onside>, Vec<Onside>>,
    /// The onsides of the positions of each component that has been simplified.
    simplified: FxHashMap<Piece<Onside>, Vec<Onside>>,
    remembered: Remembered,
    sums: FxHashMap<(Onside, Onside), Onside>,
    negatives: FxHashMap<ComponentId, Vec<Onside>>,
    /// About how much memory the stored and the simplified components take.
    bytes: usize,
    /// The loopy sides that have been given out, and the onsides of those that have been met.
    given: FxHashMap<Onside, Side>,
    given_bytes: usize,
    taken: FxHashMap<Serial, Onside>,
    /// Whether it served an earlier answer of its thread.
    is_warm: bool,
}

impl Store {
    /// An empty store.
    pub fn new(budget: Budget) -> Self {
        let mut store = Self {
            arena: Arena::new(budget),
            components: Vec::new(),
            stored: FxHashMap::default(),
            simplified: FxHashMap::default(),
            remembered: Remembered::default(),
            sums: FxHashMap::default(),
            negatives: FxHashMap::default(),
            bytes: 0,
            given: FxHashMap::default(),
            given_bytes: 0,
            taken: FxHashMap::default(),
            is_warm: false,
        };
        // The place of the current component, then on = {pass|} and off = {|pass}.
        for passer in [None, Some(Player::Left), Some(Player::Right)] {
            let moves = Graph::from_fn(1, |_, player| (Some(player) == passer).then_some(0));
            store.components.push(store.component(Piece::closed(moves)));
        }
        store
    }

    /// About how much memory the store holds.
    fn bytes(&self) -> usize {
        let tables = table_bytes(&self.sums) + table_bytes(&self.taken);
        self.arena.bytes() + self.bytes + self.given_bytes + self.remembered.bytes() + tables
    }

    fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.arena.budget.spend(steps)
    }

    fn get(&self, component: ComponentId) -> &Component {
        &self.components[component.0 as usize]
    }

    fn component(&self, Piece { inner, exits }: Piece<Onside>) -> Component {
        let inner = Operand::new(inner);
        let lower = exits.targets().iter();
        let by_exit = ByPlayer::from_fn(|player| {
            let of_position = |at| exits.options(at, player).iter().map(move |&exit| (exit, at));
            let mut pairs: Vec<_> = (0..exits.len()).flat_map(of_position).collect();
            pairs.sort_unstable();
            pairs
        });
        Component {
            by_exit: Arc::new(by_exit),
            is_stopper: inner.is_stopper && lower.clone().all(|&exit| self.is_stopper(exit)),
            depth: exits.len() + lower.map(|&exit| self.depth(exit)).max().unwrap_or(0),
            inner,
            exits,
        }
    }

    /// Whether an onside equals a stopper.
    pub fn is_stopper(&self, onside: Onside) -> bool {
        match onside {
            Onside::Finite(_) => true,
            Onside::Loopy(component, _) => self.get(component).is_stopper,
        }
    }

    fn depth(&self, onside: Onside) -> usize {
        match onside {
            Onside::Finite(_) => 0,
            Onside::Loopy(component, _) => self.get(component).depth,
        }
    }

    /// A player's options, those of a number too.
    pub(crate) fn options(&mut self, onside: Onside, player: Player) -> Result<Vec<Onside>, Limit> {
        let mut options = Vec::new();
        while let Some(exit) = self.exit(onside, player, options.len())? {
            options.push(exit);
        }
        if let Onside::Loopy(component, at) = onside {
            let inner = self.get(component).inner.moves.options(at.into(), player);
            options.extend(inner.iter().map(|&to| component.at(to)));
        }
        Ok(options)
    }

    /// One of a player's options outside the component, or `None` past the last.
    #[inline]
    fn exit(
        &mut self,
        onside: Onside,
        player: Player,
        index: usize,
    ) -> Result<Option<Onside>, Limit> {
        let game = match onside {
            Onside::Loopy(component, at) => {
                return Ok(self
                    .get(component)
                    .exits
                    .options(at.into(), player)
                    .get(index)
                    .copied());
            }
            Onside::Finite(game) => game,
        };
        let option = match self.arena.as_number(game) {
            Some(x) if index == 0 => {
                x.options()[player].map(|y| self.arena.number(y)).transpose()?
            }
            _ => self.arena.options(game, player).get(index).copied(),
        };
        Ok(option.map(Onside::Finite))
    }

    /// The onside of each position of a piece.
    pub fn onsides(&mut self, piece: &Piece<Onside>) -> Result<Vec<Onside>, Limit> {
        piece.by_components(|component| self.simplify(component))
    }

    /// The onside of a graph.
    pub fn onside(&mut self, graph: &Graph) -> Result<Onside, Limit> {
        Ok(self.onsides(&Piece::closed(graph.started_at(0)))?[0])
    }

    /// The value of a piece that is one position with no pass and only short options.
    fn short_game(&mut self, piece: &Piece<Onside>) -> Result<Option<Onside>, Limit> {
        let is_short = |exit: &Onside| matches!(exit, Onside::Finite(_));
        if piece.len() > 1
            || piece.inner.move_count() > 0
            || !piece.exits.targets().iter().all(is_short)
        {
            return Ok(None);
        }
        let options = Options::from_fn(|player| {
            let games = piece.exits.options(0, player).iter().filter_map(|&exit| match exit {
                Onside::Finite(game) => Some(game),
                Onside::Loopy(..) => None,
            });
            games.collect()
        });
        Ok(Some(Onside::Finite(self.arena.game(options)?)))
    }

    /// Stores a piece that needs no simplifying, and gives its positions.
    fn intern(&mut self, piece: &Piece<Onside>) -> Result<Vec<Onside>, Limit> {
        piece.by_components(|component| match self.short_game(&component)? {
            Some(game) => Ok(vec![game]),
            None => self.intern_component(component.sorted()),
        })
    }

    fn intern_component(&mut self, piece: Piece<Onside>) -> Result<Vec<Onside>, Limit> {
        if let Some(infinite) = infinite(&piece) {
            return Ok(vec![infinite]);
        } else if let Some(known) = self.stored.get(&piece) {
            return Ok(known.clone());
        }
        let positions = self.push(piece.clone())?;
        // A position with the options of one of these is that one, as {0|over} is over.
        for &position in positions.iter().filter(|_| piece.inner.move_count() > 0) {
            let options = ByPlayer::try_from_fn(|player| self.options(position, player))?;
            let exits = Graph::from_fn(1, |_, player| options[player].iter().copied());
            let unrolled = Piece { inner: Graph::from_fn(1, |_, _| None), exits };
            self.keep(unrolled.sorted(), vec![position])?;
        }
        self.keep(piece, positions.clone())?;
        Ok(positions)
    }

    /// Adds a component, and gives its positions.
    fn push(&mut self, piece: Piece<Onside>) -> Result<Vec<Onside>, Limit> {
        self.account_for(&piece)?;
        let (id, count) = (ComponentId(self.components.len() as u32), piece.len());
        let component = self.component(piece);
        if component.depth > MAX_DEPTH {
            return Err(Limit::Depth);
        }
        self.components.push(component);
        Ok((0..count).map(|position| id.at(position)).collect())
    }

    fn keep(&mut self, piece: Piece<Onside>, onsides: Vec<Onside>) -> Result<(), Limit> {
        self.account_for(&piece)?;
        self.stored.insert(piece, onsides);
        Ok(())
    }

    /// Pays for keeping a piece, in work and in memory.
    fn account_for(&mut self, piece: &Piece<Onside>) -> Result<(), Limit> {
        const BYTES_PER_PIECE: usize = 400;
        let words = 5 * piece.len() + piece.inner.move_count() + piece.exits.move_count();
        self.spend(2 * cost::RECORD + cost::MOVE * words)?;
        self.bytes += BYTES_PER_PIECE + words * size_of::<usize>();
        if self.bytes > MAX_BYTES { Err(Limit::Memory(MAX_BYTES)) } else { Ok(()) }
    }
}

/// `on` for `{pass|}` and `{on|}`, and `off` for their negatives.
fn infinite(piece: &Piece<Onside>) -> Option<Onside> {
    let moves = |player| (piece.inner.options(0, player), piece.exits.options(0, player));
    match (piece.len(), moves(Player::Left), moves(Player::Right)) {
        (1, ([_], []) | ([], [Onside::ON]), ([], [])) => Some(Onside::ON),
        (1, ([], []), ([_], []) | ([], [Onside::OFF])) => Some(Onside::OFF),
        _ => None,
    }
}
