//! Sums and negatives of short games.

use super::arena::{Arena, GameId, Options};
use crate::budget::cost;
use crate::limit::{Limit, deeper};
use crate::outcome::Player;

/// Sums are forgotten past this many, so that memory stays bounded under any budget.
const MAX_REMEMBERED: usize = 14 << 20;

/// From this nimber on, few of the moves in it matter to a sum.
pub(crate) const LARGE_NIMBER: u16 = 4;

impl Arena {
    /// `−G`, the game with the players exchanged.
    pub fn negative(&mut self, game: GameId) -> Result<GameId, Limit> {
        if let Some(&negative) = self.negatives.get(&game) {
            return Ok(negative);
        }
        let negative = match self.as_number(game) {
            Some(x) => self.number(-x)?,
            None => {
                let options = deeper(|| self.map_options(game, Self::negative))?;
                self.intern(options.swapped())?
            }
        };
        self.negatives.extend([(game, negative), (negative, game)]);
        Ok(negative)
    }

    /// `G + H`.
    pub fn sum(&mut self, g: GameId, h: GameId) -> Result<GameId, Limit> {
        let (g, h) = (g.min(h), g.max(h));
        if g == GameId::ZERO {
            return Ok(h);
        }
        self.budget.spend(cost::LOOKUP)?;
        if let Some(&sum) = self.sums.get(&(g, h)) {
            return Ok(sum);
        }
        let sum = deeper(|| self.new_sum(g, h))?;
        if self.sums.len() == MAX_REMEMBERED {
            self.sums.clear();
        }
        self.sums.insert((g, h), sum);
        Ok(sum)
    }

    /// `G + H`, if it has been worked out and is still remembered.
    #[inline]
    pub fn known_sum(&self, g: GameId, h: GameId) -> Option<GameId> {
        let (g, h) = (g.min(h), g.max(h));
        if g == GameId::ZERO { Some(h) } else { self.sums.get(&(g, h)).copied() }
    }

    fn new_sum(&mut self, g: GameId, h: GameId) -> Result<GameId, Limit> {
        self.budget.spend(cost::RECORD)?;
        if let (Some((x, g)), Some((y, h))) = (self.as_simple(g), self.as_simple(h)) {
            return self.simple(x + y, g + h);
        }
        // A number offers no options here, as number avoidance allows.
        let in_g = self.map_options(g, |arena, option| arena.sum(option, h))?;
        let in_h = self.map_options(h, |arena, option| arena.sum(g, option))?;
        match [g, h].map(|game| self.as_number_and_nimber(game).map(|(_, nimber)| nimber)) {
            // Translation by a number keeps a form canonical.
            [Some(0), _] => self.intern(in_h),
            [_, Some(0)] => self.intern(in_g),
            [Some(LARGE_NIMBER..), _] => self.with_gift_horses(in_h, &in_g),
            [_, Some(LARGE_NIMBER..)] => self.with_gift_horses(in_g, &in_h),
            _ => self.game(Options::from_fn(|player| [&in_g[player][..], &in_h[player]].concat())),
        }
    }

    /// The value of a form with the options of `needed` and `others`, where most of `others` are
    /// *gift horses*: options that are not as good for their player as the game without them. Those do
    /// not change its value, so they need not be compared with one another.
    fn with_gift_horses(&mut self, mut needed: Options, others: &Options) -> Result<GameId, Limit> {
        let mut at_once = 1;
        loop {
            let game = self.game(needed.clone())?;
            let mut is_settled = true;
            for player in Player::BOTH {
                let enough = needed[player].len() + at_once;
                for &option in &others[player] {
                    if needed[player].len() < enough && self.as_good(player, option, game)? {
                        needed[player].push(option);
                        is_settled = false;
                    }
                }
            }
            if is_settled {
                return Ok(game);
            }
            at_once *= 2;
        }
    }

    /// The sum of many games. Numbers, ups and nimbers go last, since they add to one another by rule.
    pub fn total(&mut self, games: impl IntoIterator<Item = GameId>) -> Result<GameId, Limit> {
        let (mut simple, mut rest) = (GameId::ZERO, GameId::ZERO);
        for game in games {
            let total = if self.as_simple(game).is_some() { &mut simple } else { &mut rest };
            *total = self.sum(*total, game)?;
        }
        self.sum(rest, simple)
    }

    /// `G − H`.
    pub fn difference(&mut self, g: GameId, h: GameId) -> Result<GameId, Limit> {
        if g == h {
            return Ok(GameId::ZERO);
        }
        let negative = self.negative(h)?;
        self.sum(g, negative)
    }
}
