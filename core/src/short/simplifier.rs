//! Finding canonical forms without changing the arena, so that many threads can do it at once.

use super::arena::{Arena, GameId, Options};
use super::canonical::{bypass_reversible, delete_dominated};
use super::dyadic::{Bound, Dyadic};
use super::order::{Compare, OrderCache};
use super::up_star::UpStar;
use crate::budget::Budget;
use crate::limit::Limit;
use crate::outcome::Player;

/// The most comparisons that a simplifier remembers. There may be one on each of many cores.
const MAX_COMPARISONS: usize = 1 << 20;

/// What one thread remembers of the order in an arena. It must be used with no other arena.
pub struct Simplifier {
    cache: OrderCache,
    budget: Budget,
}

/// The value of a form.
pub enum Simplified {
    /// A game of the arena.
    Known(GameId),
    /// A number that the arena lacks.
    Number(Dyadic),
    /// A canonical form that the arena lacks, which is ready for [`Arena::intern`].
    Canonical(Options),
}

impl Default for Simplifier {
    fn default() -> Self {
        Self { cache: OrderCache::new(MAX_COMPARISONS), budget: Budget::unlimited() }
    }
}

impl Simplifier {
    /// The value of `{left | right}`, as [`Arena::game`] finds it. Dominated options may be deleted.
    pub fn simplify(&mut self, arena: &Arena, options: &mut Options) -> Result<Simplified, Limit> {
        let outline = arena.outline_of(options);
        if outline.stops.ceiling <= outline.stops.floor {
            let x = Bound::simplest(outline.stops.ceiling, outline.stops.floor)?;
            let known = arena.simple.get(&(x, UpStar::ZERO));
            return Ok(known.map_or(Simplified::Number(x), |&game| Simplified::Known(game)));
        }
        let order = &mut Reader { arena, simplifier: self };
        for player in Player::BOTH {
            delete_dominated(order, player, &mut options[player])?;
        }
        if let Ok(game) = arena.find(options) {
            return Ok(Simplified::Known(game));
        }
        let canonical = bypass_reversible(order, options, outline)?;
        Ok(arena.find(&canonical).map_or(Simplified::Canonical(canonical), Simplified::Known))
    }
}

struct Reader<'a> {
    arena: &'a Arena,
    simplifier: &'a mut Simplifier,
}

impl Compare for Reader<'_> {
    fn arena(&self) -> &Arena {
        self.arena
    }

    fn cache(&mut self) -> &mut OrderCache {
        &mut self.simplifier.cache
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.simplifier.budget
    }
}
