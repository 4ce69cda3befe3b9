//! The store of canonical forms.
//!
//! Invariants: every game in an [`Arena`] is in canonical form and stored once, so two games are
//! equal exactly when their [`GameId`]s are. A number is a leaf whose options are not stored, which
//! is what lets `10^15` be as cheap as `1`.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::dyadic::{Bound, Dyadic};
use super::order::{OrderCache, Outline, Stops};
use super::standalone::Copies;
use super::thermograph::Thermographs;
use super::up_star::UpStar;
use super::wins::{DAY_TWO_MOVES, DayTwoMoves, DayTwoWins};
use crate::budget::{Budget, cost};
use crate::limit::{Limit, MAX_DEPTH};
use crate::outcome::{ByPlayer, Player};

/// With [`OPTIONS_PER_GAME`], keeps an arena near a gigabyte however large its budget is.
const MAX_GAMES: usize = 4 << 20;
const OPTIONS_PER_GAME: usize = 12;
/// The most comparisons that an arena remembers.
const MAX_COMPARISONS: usize = 1 << 24;

/// A short game, meaningful only to the [`Arena`] that gave it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u32);

impl GameId {
    /// The game 0, which has this id in every arena.
    pub const ZERO: Self = Self(0);

    /// Its place in the arena, in the order in which the games were made.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The inverse of [`GameId::index`].
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

/// Each player's options.
pub type Options = ByPlayer<Vec<GameId>>;

struct Node {
    outline: Outline,
    lists: Lists,
    depth: u16,
    /// What is left without the number, if the game is a number plus ups and a nimber.
    small: Option<UpStar>,
}

/// Left's options run from the first offset to the second, and Right's on to the third.
type Lists = [u32; 3];

/// Interned short games, and what has been worked out about them.
pub struct Arena {
    nodes: Vec<Node>,
    options: Vec<GameId>,
    /// Each number plus ups and a nimber that has been asked for.
    pub(super) simple: FxHashMap<(Dyadic, UpStar), GameId>,
    /// The value of every canonical form, and of other forms met so far, by a hash of its options.
    /// A form whose hash is taken has the next that is free.
    forms: FxHashMap<u64, (Lists, GameId)>,
    pub(super) sums: FxHashMap<(GameId, GameId), GameId>,
    pub(super) negatives: FxHashMap<GameId, GameId>,
    pub(super) reductions: FxHashMap<GameId, GameId>,
    pub(super) atomic_weights: FxHashMap<GameId, Option<GameId>>,
    pub(super) candidate_weights: FxHashMap<GameId, GameId>,
    pub(super) thermographs: Thermographs,
    pub(super) order: OrderCache,
    pub(super) copies: Copies,
    tests: &'static DayTwoMoves,
    most_games: usize,
    pub(crate) budget: Budget,
}

/// About how much memory a table takes.
pub(crate) fn table_bytes<K, V>(table: &FxHashMap<K, V>) -> usize {
    table.capacity() * (size_of::<(K, V)>() + 1) * 8 / 7
}

impl Arena {
    /// A new arena, whose work spends from `budget`.
    pub fn new(budget: Budget) -> Self {
        Self::with_tests(budget, &DAY_TWO_MOVES)
    }

    /// An arena for a search of our own whose size is known. It has no budget, and room for many more games.
    pub fn for_census() -> Self {
        Self { most_games: 32 * MAX_GAMES, ..Self::new(Budget::unlimited()) }
    }

    pub(super) fn with_tests(budget: Budget, tests: &'static DayTwoMoves) -> Self {
        let mut arena = Self {
            nodes: Vec::new(),
            options: Vec::new(),
            simple: FxHashMap::default(),
            forms: FxHashMap::default(),
            sums: FxHashMap::default(),
            negatives: FxHashMap::default(),
            reductions: FxHashMap::default(),
            atomic_weights: FxHashMap::default(),
            candidate_weights: FxHashMap::default(),
            thermographs: Thermographs::default(),
            order: OrderCache::new(MAX_COMPARISONS),
            copies: Copies::new(),
            tests,
            most_games: MAX_GAMES,
            budget: Budget::unlimited(),
        };
        arena.number(Dyadic::ZERO).expect("there is room for the first game");
        Self { budget, ..arena }
    }

    /// About how much memory the arena holds.
    pub fn bytes(&self) -> usize {
        let lists = self.nodes.capacity() * size_of::<Node>()
            + self.options.capacity() * size_of::<GameId>();
        let results = table_bytes(&self.sums)
            + table_bytes(&self.negatives)
            + table_bytes(&self.reductions)
            + table_bytes(&self.atomic_weights)
            + table_bytes(&self.candidate_weights)
            + self.thermographs.bytes()
            + self.order.bytes();
        lists + table_bytes(&self.simple) + table_bytes(&self.forms) + results + self.copies.bytes()
    }

    /// A number, as a game.
    pub fn number(&mut self, x: Dyadic) -> Result<GameId, Limit> {
        if let Some(&game) = self.simple.get(&(x, UpStar::ZERO)) {
            return Ok(game);
        }
        let at = Bound::at(x.checked()?);
        let outline = Outline {
            stops: Stops { floor: at, ceiling: at },
            wins: self.wins_of_number(x.coarsened()),
            days_to_spare: u64::from(self.tests.last_day + 1).saturating_sub(x.birthday()) as u8,
        };
        let game =
            self.push(Node { outline, lists: [0; 3], depth: 0, small: Some(UpStar::ZERO) })?;
        self.simple.insert((x, UpStar::ZERO), game);
        Ok(game)
    }

    fn wins_of_number(&self, x: Dyadic) -> DayTwoWins {
        let of_option = |player| x.options()[player].map(|y| self.wins_of_number(y));
        self.tests.wins(of_option(Player::Left), of_option(Player::Right))
    }

    /// Stores a form that is known to be canonical and not a number.
    pub fn intern(&mut self, mut options: Options) -> Result<GameId, Limit> {
        options.left.sort_unstable();
        options.right.sort_unstable();
        match self.recall(&options)? {
            Ok(game) => Ok(game),
            Err(key) => self.add(key, &options),
        }
    }

    /// Stores a canonical form that [`Arena::recall`] has just given the key for.
    pub(super) fn add(&mut self, key: u64, options: &Options) -> Result<GameId, Limit> {
        let all = options.left.iter().chain(&options.right);
        let depth = 1 + all.map(|&option| self.depth(option)).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Err(Limit::Depth);
        }
        let (outline, small) = (self.outline_of(options), self.up_star_from_options(options));
        let lists = self.write(options)?;
        let game = self.push(Node { outline, lists, depth: depth as u16, small })?;
        self.forms.insert(key, (lists, game));
        Ok(game)
    }

    fn push(&mut self, node: Node) -> Result<GameId, Limit> {
        self.budget.spend(cost::RECORD)?;
        if self.nodes.len() == self.most_games {
            return Err(Limit::Values(self.most_games));
        }
        self.nodes.push(node);
        self.copies.given.push(OnceLock::new());
        Ok(GameId(self.nodes.len() as u32 - 1))
    }

    fn write(&mut self, options: &Options) -> Result<Lists, Limit> {
        self.budget
            .spend(cost::RECORD + cost::MOVE * (options.left.len() + options.right.len()))?;
        let start = self.options.len();
        if start > OPTIONS_PER_GAME * self.most_games || self.forms.len() > self.most_games / 2 * 3
        {
            return Err(Limit::Values(self.most_games));
        }
        self.options.extend(options.left.iter().chain(&options.right));
        Ok([start, start + options.left.len(), self.options.len()].map(|at| at as u32))
    }

    #[inline]
    fn read(&self, lists: &Lists, player: Player) -> &[GameId] {
        &self.options[lists[player as usize] as usize..lists[player as usize + 1] as usize]
    }

    /// The value of a form with sorted options if it has been met, and otherwise the key for it.
    pub(super) fn recall(&mut self, options: &Options) -> Result<Result<GameId, u64>, Limit> {
        self.budget.spend(cost::LOOKUP + options.left.len() + options.right.len())?;
        Ok(self.find(options))
    }

    /// [`Arena::recall`], for one who has another budget.
    #[inline]
    pub(super) fn find(&self, options: &Options) -> Result<GameId, u64> {
        let mut key = FxBuildHasher.hash_one(options);
        while let Some((lists, game)) = self.forms.get(&key) {
            if Player::BOTH.into_iter().all(|player| self.read(lists, player) == options[player]) {
                return Ok(*game);
            }
            key = key.wrapping_add(1);
        }
        Err(key)
    }

    /// Keeps the value of a form that is not canonical.
    pub(super) fn remember(
        &mut self,
        key: u64,
        form: &Options,
        value: GameId,
    ) -> Result<(), Limit> {
        let lists = self.write(form)?;
        self.forms.entry(key).or_insert((lists, value));
        Ok(())
    }

    /// The outline of a form. If its stops come out in the wrong order, it is a number between them.
    pub(super) fn outline_of(&self, options: &Options) -> Outline {
        let [left, right] =
            Player::BOTH.map(|player| options[player].iter().map(|&option| self.outline(option)));
        let stops = Stops {
            ceiling: left.clone().map(|it| it.stops.floor.above()).max().unwrap_or(Bound::LOWEST),
            floor: right.clone().map(|it| it.stops.ceiling.below()).min().unwrap_or(Bound::HIGHEST),
        };
        let youngest = left.clone().chain(right.clone()).map(|it| it.days_to_spare).min();
        let wins = self.tests.wins(left.map(|it| it.wins), right.map(|it| it.wins));
        Outline { stops, wins, days_to_spare: youngest.unwrap_or(0).saturating_sub(1) }
    }

    /// The number that a game is, if it is one.
    pub fn as_number(&self, game: GameId) -> Option<Dyadic> {
        self.as_simple(game).and_then(|(x, small)| (small == UpStar::ZERO).then_some(x))
    }

    pub(crate) fn as_integer(&self, game: GameId) -> Option<i128> {
        self.as_number(game).filter(|x| x.denominator() == 1).map(Dyadic::numerator)
    }

    /// The game as a number plus ups and a nimber, if it is one.
    #[inline]
    pub(super) fn as_simple(&self, game: GameId) -> Option<(Dyadic, UpStar)> {
        let node = &self.nodes[game.index()];
        node.small.map(|small| (node.outline.stops.ceiling.as_lower(), small))
    }

    /// A player's options. A number has none here: see [`Arena::expand`].
    #[inline]
    pub fn options(&self, game: GameId, player: Player) -> &[GameId] {
        self.read(&self.nodes[game.index()].lists, player)
    }

    /// The options of the canonical form, for a number too.
    pub fn expand(&mut self, game: GameId) -> Result<Options, Limit> {
        Options::try_from_fn(|player| match self.as_number(game) {
            Some(x) => x.options()[player].into_iter().map(|y| self.number(y)).collect(),
            None => Ok(self.options(game, player).to_vec()),
        })
    }

    /// The stored options, each replaced by its image.
    pub(super) fn map_options<T>(
        &mut self,
        game: GameId,
        mut image: impl FnMut(&mut Self, GameId) -> Result<T, Limit>,
    ) -> Result<ByPlayer<Vec<T>>, Limit> {
        ByPlayer::try_from_fn(|player| {
            let count = self.options(game, player).len();
            let mut images = Vec::with_capacity(count);
            for i in 0..count {
                images.push(image(self, self.options(game, player)[i])?);
            }
            Ok(images)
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

    /// The longest run of moves down to a number.
    pub fn depth(&self, game: GameId) -> usize {
        self.nodes[game.index()].depth.into()
    }

    #[inline]
    pub(super) fn outline(&self, game: GameId) -> &Outline {
        &self.nodes[game.index()].outline
    }

    /// The Left stop and the Right stop.
    pub fn stops(&self, game: GameId) -> ByPlayer<Dyadic> {
        self.outline(game).stops.numbers()
    }
}
