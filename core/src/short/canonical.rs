//! From any options to the canonical form: the simplicity rule, domination and reversal.

use rustc_hash::FxHashMap;

use super::arena::{Arena, GameId, Options};
use super::dyadic::Bound;
use super::order::{Compare, Outline};
use crate::budget::cost;
use crate::limit::{Limit, deeper};
use crate::outcome::Player;

impl Arena {
    /// The value of `{left | right}`.
    pub fn game(&mut self, mut options: Options) -> Result<GameId, Limit> {
        self.budget.spend(cost::LOOKUP)?;
        let outline = self.outline_of(&options);
        if outline.stops.ceiling <= outline.stops.floor {
            return self.number(Bound::simplest(outline.stops.ceiling, outline.stops.floor)?);
        }
        if let Some((x, n)) = self.by_mex_rule(&options) {
            return self.number_and_nimber(x, n);
        }
        for player in Player::BOTH {
            delete_dominated(self, player, &mut options[player])?;
        }
        let key = match self.recall(&options)? {
            Ok(game) => return Ok(game),
            Err(key) => key,
        };
        let bypassed = bypass_reversible(self, &options, outline)?;
        if bypassed == options {
            return self.add(key, &options);
        }
        let game = self.intern(bypassed)?;
        self.remember(key, &options, game)?;
        Ok(game)
    }
}

/// Leaves the options that are best for `player`, sorted.
pub(super) fn delete_dominated(
    order: &mut impl Compare,
    player: Player,
    options: &mut Vec<GameId>,
) -> Result<(), Limit> {
    options.sort_unstable();
    options.dedup();
    let mut kept = 0;
    'candidates: for next in 0..options.len() {
        let candidate = options[next];
        for &rival in &options[..kept] {
            if order.as_good(player, rival, candidate)? {
                continue 'candidates;
            }
        }
        let rivals = std::mem::take(&mut kept);
        for i in 0..rivals {
            if !order.as_good(player, candidate, options[i])? {
                options[kept] = options[i];
                kept += 1;
            }
        }
        options[kept] = candidate;
        kept += 1;
    }
    options.truncate(kept);
    Ok(())
}

/// The canonical options of a form that is not a number, and has no dominated option.
pub(super) fn bypass_reversible(
    order: &mut impl Compare,
    options: &Options,
    outline: Outline,
) -> Result<Options, Limit> {
    let mut form = Unsimplified { options, outline, known: FxHashMap::default() };
    Options::try_from_fn(|player| form.canonical_options(order, player))
}

/// A form that is not a number and is not in the arena, with the comparisons made against it.
struct Unsimplified<'a> {
    options: &'a Options,
    outline: Outline,
    known: FxHashMap<(Player, GameId), bool>,
}

impl Unsimplified<'_> {
    /// The canonical options of `player`.
    ///
    /// The options of a number are never needed. In a form that is not a number, they are strictly
    /// beyond the stops, so they neither reverse a move nor survive domination.
    fn canonical_options(
        &mut self,
        order: &mut impl Compare,
        player: Player,
    ) -> Result<Vec<GameId>, Limit> {
        let mut pending = self.options[player].clone();
        let mut met = rustc_hash::FxHashSet::default();
        let mut kept = Vec::with_capacity(pending.len());
        while let Some(option) = pending.pop() {
            let reversed = order.any_option(option, player.opponent(), |order, reply| {
                let reverses = self.as_good(order, player, reply)?;
                if reverses {
                    let replacements = order.arena().options(reply, player);
                    pending.extend(replacements.iter().filter(|&&new| met.insert(new)));
                }
                Ok(reverses)
            })?;
            if !reversed {
                kept.push(option);
            }
        }
        if met.is_empty() {
            kept.sort_unstable();
        } else {
            delete_dominated(order, player, &mut kept)?;
        }
        Ok(kept)
    }

    /// Whether this form is at least as good as `game` for `player`.
    fn as_good(
        &mut self,
        order: &mut impl Compare,
        player: Player,
        game: GameId,
    ) -> Result<bool, Limit> {
        order.budget().spend(2 * cost::GLANCE)?;
        let decided = match player {
            Player::Left => order.arena().outline(game).le(&self.outline),
            Player::Right => self.outline.le(order.arena().outline(game)),
        };
        if let Some(answer) = decided.or_else(|| self.known.get(&(player, game)).copied()) {
            return Ok(answer);
        }
        order.budget().spend(cost::COMPARISON)?;
        let opponent = player.opponent();
        for &option in &self.options[opponent] {
            if order.as_good(opponent, option, game)? {
                return Ok(false);
            }
        }
        let answer = !deeper(|| {
            order.any_option(game, player, |order, option| self.as_good(order, opponent, option))
        })?;
        self.known.insert((player, game), answer);
        Ok(answer)
    }
}
