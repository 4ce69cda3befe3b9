//! Canonical forms that need no arena, which is how users hold short games.
//!
//! An arena makes one for a game when it is first asked, out of those of the options, so a new value
//! costs only its new positions. Each says where it came from. That arena knows it again at once, and
//! any other copies it in the first time that it meets it.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::arena::{Arena, GameId, Options, table_bytes};
use super::dyadic::Dyadic;
use super::order::Outline;
use crate::budget::cost;
use crate::limit::{Limit, deeper};
use crate::outcome::Player;

/// A number that the process gives out only once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Serial(u64);

impl Serial {
    pub fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

/// A game's arena, and its id there.
type Origin = (Serial, GameId);

/// A canonical form, with numbers as leaves. All its positions have the same arena.
#[derive(Clone)]
pub(crate) struct Standalone(Arc<Position>);

struct Position {
    origin: Origin,
    outline: Outline,
    /// Depends on the value alone.
    hash: u64,
    birthday: u64,
    depth: u16,
    /// Left's options and then Right's, each simplest first.
    options: Box<[Standalone]>,
    left_count: u32,
}

impl Standalone {
    pub fn outline(&self) -> &Outline {
        &self.0.outline
    }

    pub fn number(&self) -> Option<Dyadic> {
        (self.0.depth == 0).then(|| self.0.outline.stops.numbers().left)
    }

    /// The day on which it is born: the one after its youngest option.
    pub fn birthday(&self) -> u64 {
        self.0.birthday
    }

    /// A player's options, of which a number has none here.
    pub fn options(&self, player: Player) -> &[Self] {
        let (left, right) = self.0.options.split_at(self.0.left_count as usize);
        if player == Player::Left { left } else { right }
    }

    /// Orders the games of one arena as a [`Form`](crate::loopy::Form) does: numbers by size, and other
    /// games by depth, then by Left's options and then by Right's.
    fn simplest_first(&self, other: &Self) -> Ordering {
        let (mut g, mut h) = (self, other);
        'deeper: while g.0.depth == h.0.depth && g.0.depth > 0 {
            for player in Player::BOTH {
                let (own, others) = (g.options(player), h.options(player));
                if let Some(pair) = own.iter().zip(others).find(|(a, b)| !Arc::ptr_eq(&a.0, &b.0)) {
                    (g, h) = pair;
                    continue 'deeper;
                } else if own.len() != others.len() {
                    return own.len().cmp(&others.len());
                }
            }
            break;
        }
        g.0.depth.cmp(&h.0.depth).then_with(|| g.number().cmp(&h.number()))
    }

    /// Whether two forms are the same, given some pairs of their positions that are.
    fn matches(&self, other: &Self, matched: &mut FxHashSet<(GameId, GameId)>) -> bool {
        let (g, h) = (&*self.0, &*other.0);
        if g.origin.0 == h.origin.0 {
            return g.origin == h.origin;
        }
        let shape = |it: &Position| (it.hash, it.left_count, it.options.len());
        let mut pairs = g.options.iter().zip(&h.options);
        shape(g) == shape(h)
            && self.number() == other.number()
            && (g.options.is_empty()
                || !matched.insert((g.origin.1, h.origin.1))
                || deeper(|| pairs.all(|(a, b)| a.matches(b, matched))))
    }
}

impl PartialEq for Standalone {
    fn eq(&self, other: &Self) -> bool {
        self.matches(other, &mut FxHashSet::default())
    }
}

impl Eq for Standalone {}

impl Hash for Standalone {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash.hash(state);
    }
}

/// A deep game would overflow the stack as it is dropped.
impl Drop for Position {
    fn drop(&mut self) {
        if self.depth > 16 {
            deeper(|| self.options = Box::default());
        }
    }
}

/// The forms that an arena has given out, and those of other arenas that it has taken in.
pub(super) struct Copies {
    serial: Serial,
    /// By id.
    pub given: Vec<OnceLock<Standalone>>,
    given_bytes: AtomicUsize,
    taken: FxHashMap<Origin, GameId>,
}

impl Copies {
    pub fn new() -> Self {
        let (given, given_bytes, taken) = Default::default();
        Self { serial: Serial::new(), given, given_bytes, taken }
    }

    pub fn bytes(&self) -> usize {
        let cells = self.given.capacity() * size_of::<OnceLock<Standalone>>();
        cells + self.given_bytes.load(Relaxed) + table_bytes(&self.taken)
    }
}

impl Arena {
    pub(crate) fn standalone(&self, game: GameId) -> Standalone {
        self.copies.given[game.index()].get_or_init(|| deeper(|| self.copy_out(game))).clone()
    }

    fn copy_out(&self, game: GameId) -> Standalone {
        /// The counts of an `Arc`, and the overhead of two allocations.
        const OVERHEAD: usize = 48;
        let [left, right] = Player::BOTH.map(|player| self.options(game, player));
        let mut options: Box<[_]> =
            left.iter().chain(right).map(|&it| self.standalone(it)).collect();
        options[..left.len()].sort_unstable_by(Standalone::simplest_first);
        options[left.len()..].sort_unstable_by(Standalone::simplest_first);
        let (number, mut hasher) = (self.as_number(game), FxHasher::default());
        (number, left.len(), &options).hash(&mut hasher);
        let after_options = options.iter().map(|option| option.birthday() + 1).max();
        let bytes = OVERHEAD + size_of::<Position>() + size_of_val(&*options);
        self.copies.given_bytes.fetch_add(bytes, Relaxed);
        Standalone(Arc::new(Position {
            origin: (self.copies.serial, game),
            outline: *self.outline(game),
            hash: hasher.finish(),
            birthday: after_options.or(number.map(Dyadic::birthday)).unwrap_or(0),
            depth: self.depth(game) as u16,
            options,
            left_count: left.len() as u32,
        }))
    }

    /// A form as a game of this arena.
    #[inline]
    pub(crate) fn adopt(&mut self, form: &Standalone) -> Result<GameId, Limit> {
        if form.0.origin.0 == self.copies.serial {
            return Ok(form.0.origin.1);
        }
        match self.copies.taken.get(&form.0.origin) {
            Some(&game) => Ok(game),
            None => deeper(|| self.copy_in(form)),
        }
    }

    fn copy_in(&mut self, form: &Standalone) -> Result<GameId, Limit> {
        self.budget.spend(cost::GLANCE)?;
        let game = match form.number() {
            Some(x) => self.number(x)?,
            None => {
                let adopted =
                    |player| form.options(player).iter().map(|it| self.adopt(it)).collect();
                let options = Options::try_from_fn(adopted)?;
                self.intern(options)?
            }
        };
        self.copies.taken.insert(form.0.origin, game);
        Ok(game)
    }
}
