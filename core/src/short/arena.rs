//! The store of canonical forms.
//!
//! Invariants: every game in an [`Arena`] is in canonical form and stored once, so two games are
//! equal exactly when their [`GameId`]s are. A number is a leaf whose options are not stored, which
//! is what lets `10^15` be as cheap as `1`.

use rustc_hash::FxHashMap;

use super::dyadic::{Bound, Dyadic};
use super::order::OrderCache;
use super::up_star::UpStar;
use crate::limit::{Budget, Limit, MAX_DEPTH, cost};
use crate::outcome::{ByPlayer, Player};

/// With [`MAX_OPTIONS`], keeps an arena near a gigabyte however large its budget is.
const MAX_GAMES: usize = 4 << 20;
const MAX_OPTIONS: usize = 48 << 20;

/// A short game, meaningful only to the [`Arena`] that gave it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct GameId(u32);

impl GameId {
    pub const ZERO: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Each player's options.
pub type Options = ByPlayer<Vec<GameId>>;

/// The numbers that compare with a game: those up to `floor` are at most it, and those from
/// `ceiling` on are at least it. These are the stops, with who moves there.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stops {
    pub floor: Bound,
    pub ceiling: Bound,
}

struct Node {
    stops: Stops,
    /// Left's options run from the first offset to the second, and Right's on to the third.
    offsets: [u32; 3],
    depth: u16,
    /// What is left without the number, if the game is a number plus ups and a nimber.
    small: Option<UpStar>,
}

/// Interned short games, and what has been worked out about them.
#[doc(hidden)]
pub struct Arena {
    nodes: Vec<Node>,
    options: Vec<GameId>,
    /// Each number plus ups and a nimber that has been asked for.
    pub(super) simple: FxHashMap<(Dyadic, UpStar), GameId>,
    /// Values by option lists: those of every canonical form, and of other forms met so far.
    forms: FxHashMap<Options, GameId>,
    form_options: usize,
    pub(super) sums: FxHashMap<(GameId, GameId), GameId>,
    pub(super) negatives: FxHashMap<GameId, GameId>,
    pub(super) order: OrderCache,
    pub budget: Budget,
}

impl Arena {
    pub fn new(budget: Budget) -> Self {
        let zero = Bound::at(Dyadic::ZERO);
        let stops = Stops { floor: zero, ceiling: zero };
        Self {
            nodes: vec![Node { stops, offsets: [0; 3], depth: 0, small: Some(UpStar::ZERO) }],
            options: Vec::new(),
            simple: FxHashMap::from_iter([((Dyadic::ZERO, UpStar::ZERO), GameId::ZERO)]),
            forms: FxHashMap::default(),
            form_options: 0,
            sums: FxHashMap::default(),
            negatives: FxHashMap::default(),
            order: OrderCache::default(),
            budget,
        }
    }

    /// About how much memory the arena holds.
    pub fn bytes(&self) -> usize {
        /// What the allocator adds to the two lists of a form.
        const OVERHEAD: usize = 48;
        fn table<K, V>(table: &FxHashMap<K, V>) -> usize {
            table.capacity() * (size_of::<(K, V)>() + 1) * 8 / 7
        }
        let lists = self.nodes.capacity() * size_of::<Node>()
            + (self.options.capacity() + self.form_options) * size_of::<GameId>()
            + self.forms.len() * OVERHEAD;
        let tables =
            table(&self.simple) + table(&self.forms) + table(&self.sums) + table(&self.negatives);
        lists + tables + self.order.bytes()
    }

    pub fn number(&mut self, x: Dyadic) -> Result<GameId, Limit> {
        if let Some(&game) = self.simple.get(&(x, UpStar::ZERO)) {
            return Ok(game);
        }
        let at = Bound::at(x.checked()?);
        let stops = Stops { floor: at, ceiling: at };
        let game =
            self.push(Node { stops, offsets: [0; 3], depth: 0, small: Some(UpStar::ZERO) })?;
        self.simple.insert((x, UpStar::ZERO), game);
        Ok(game)
    }

    /// Stores a form that is known to be canonical and not a number.
    pub fn intern(&mut self, mut options: Options) -> Result<GameId, Limit> {
        options.left.sort_unstable();
        options.right.sort_unstable();
        if let Some(game) = self.recall(&options)? {
            return Ok(game);
        }
        let all = options.left.iter().chain(&options.right);
        let depth = 1 + all.map(|&option| self.depth(option)).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Err(Limit::Depth);
        }
        let start = self.options.len();
        self.options.extend(options.left.iter().chain(&options.right));
        let game = self.push(Node {
            stops: self.stops_from_options(&options),
            offsets: [start, start + options.left.len(), self.options.len()].map(|at| at as u32),
            depth: depth as u16,
            small: self.up_star_from_options(&options),
        })?;
        self.remember(options, game)?;
        Ok(game)
    }

    fn push(&mut self, node: Node) -> Result<GameId, Limit> {
        self.budget.spend(cost::RECORD)?;
        if self.nodes.len() == MAX_GAMES {
            return Err(Limit::Values(MAX_GAMES));
        }
        self.nodes.push(node);
        Ok(GameId(self.nodes.len() as u32 - 1))
    }

    /// The value of a form with sorted options, if it has been met.
    pub(super) fn recall(&mut self, options: &Options) -> Result<Option<GameId>, Limit> {
        self.budget.spend(cost::LOOKUP + options.left.len() + options.right.len())?;
        Ok(self.forms.get(options).copied())
    }

    pub(super) fn remember(&mut self, options: Options, value: GameId) -> Result<(), Limit> {
        let size = options.left.len() + options.right.len();
        self.budget.spend(cost::RECORD + cost::MOVE * size)?;
        self.form_options += size;
        if self.form_options > MAX_OPTIONS || self.forms.len() > MAX_GAMES + MAX_GAMES / 2 {
            return Err(Limit::Values(MAX_GAMES));
        }
        self.forms.insert(options, value);
        Ok(())
    }

    /// The stops of a form. If they come out in the wrong order, the form is a number between them.
    pub(super) fn stops_from_options(&self, options: &Options) -> Stops {
        let left = options.left.iter().map(|&option| self.bounds(option).floor.above());
        let right = options.right.iter().map(|&option| self.bounds(option).ceiling.below());
        Stops {
            ceiling: left.max().unwrap_or(Bound::LOWEST),
            floor: right.min().unwrap_or(Bound::HIGHEST),
        }
    }

    pub fn as_number(&self, game: GameId) -> Option<Dyadic> {
        self.as_simple(game).and_then(|(x, small)| (small == UpStar::ZERO).then_some(x))
    }

    /// The game as a number plus ups and a nimber, if it is one.
    #[inline]
    pub(super) fn as_simple(&self, game: GameId) -> Option<(Dyadic, UpStar)> {
        let node = &self.nodes[game.index()];
        node.small.map(|small| (node.stops.ceiling.as_lower(), small))
    }

    /// A player's options. A number has none here: see [`Arena::expand`].
    #[inline]
    pub fn options(&self, game: GameId, player: Player) -> &[GameId] {
        let offsets = &self.nodes[game.index()].offsets[player as usize..];
        &self.options[offsets[0] as usize..offsets[1] as usize]
    }

    /// The options of the canonical form, for a number too.
    pub fn expand(&mut self, game: GameId) -> Result<Options, Limit> {
        Options::try_from_fn(|player| match self.as_number(game) {
            Some(x) => x.options()[player].into_iter().map(|y| self.number(y)).collect(),
            None => Ok(self.options(game, player).to_vec()),
        })
    }

    /// The stored options, each replaced by its image.
    pub fn map_options(
        &mut self,
        game: GameId,
        mut image: impl FnMut(&mut Self, GameId) -> Result<GameId, Limit>,
    ) -> Result<Options, Limit> {
        Options::try_from_fn(|player| {
            let count = self.options(game, player).len();
            (0..count).map(|i| image(self, self.options(game, player)[i])).collect()
        })
    }

    /// The games that can be reached from `roots` without opening a number, options first.
    pub fn subpositions(&self, roots: impl IntoIterator<Item = GameId>) -> Vec<GameId> {
        let mut seen = rustc_hash::FxHashSet::default();
        let mut pending: Vec<GameId> = roots.into_iter().collect();
        while let Some(game) = pending.pop() {
            if seen.insert(game) {
                pending.extend(Player::BOTH.iter().flat_map(|&player| self.options(game, player)));
            }
        }
        let mut games: Vec<GameId> = seen.into_iter().collect();
        games.sort_unstable();
        games
    }

    /// The day on which a game is born: the one after its youngest option.
    pub fn birthday(&self, game: GameId) -> u64 {
        let mut birthdays: FxHashMap<GameId, u64> = FxHashMap::default();
        for position in self.subpositions([game]) {
            let options = Player::BOTH.iter().flat_map(|&player| self.options(position, player));
            let after_options = options.map(|option| birthdays[option] + 1).max();
            let birthday = after_options.or(self.as_number(position).map(Dyadic::birthday));
            birthdays.insert(position, birthday.unwrap_or(0));
        }
        birthdays[&game]
    }

    /// The longest run of moves down to a number.
    pub fn depth(&self, game: GameId) -> usize {
        self.nodes[game.index()].depth.into()
    }

    #[inline]
    pub(super) fn bounds(&self, game: GameId) -> Stops {
        self.nodes[game.index()].stops
    }

    /// The Left stop and the Right stop.
    pub fn stops(&self, game: GameId) -> ByPlayer<Dyadic> {
        let Stops { floor, ceiling } = self.bounds(game);
        ByPlayer::new(ceiling.as_lower(), floor.as_upper())
    }
}
