//! Numbers plus ups plus nimbers. These are added and compared by rule, which keeps `^ + *1000` cheap.

use std::ops::Add;

use super::arena::{Arena, GameId, Options};
use super::dyadic::Dyadic;
use super::sum::LARGE_NIMBER;
use crate::limit::{Limit, MAX_DEPTH, MAX_MULTIPLE, deeper};
use crate::outcome::Player::{self, Left, Right};

/// `ups·↑ + ∗nimber`. A down counts as minus one up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct UpStar {
    ups: i16,
    nimber: u16,
}

impl UpStar {
    pub const ZERO: Self = Self::star(0);

    const fn star(nimber: u16) -> Self {
        Self { ups: 0, nimber }
    }

    /// `↑∗` for Left and `↓∗` for Right.
    fn arrow_star(player: Player) -> Self {
        Self { ups: if player == Left { 1 } else { -1 }, nimber: 1 }
    }

    /// Two ups exceed every nimber, and one exceeds all but `∗`.
    pub fn is_at_most(self, other: Self) -> bool {
        match (other.ups - self.ups, other.nimber ^ self.nimber) {
            (2.., _) => true,
            (1, nimber) => nimber != 1,
            (ups, nimber) => ups == 0 && nimber == 0,
        }
    }
}

impl Add for UpStar {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { ups: self.ups + other.ups, nimber: self.nimber ^ other.nimber }
    }
}

impl Arena {
    /// `x + *n`.
    pub fn number_and_nimber(&mut self, x: Dyadic, n: u16) -> Result<GameId, Limit> {
        self.simple(x, UpStar::star(n))
    }

    pub(crate) fn as_number_and_nimber(&self, game: GameId) -> Option<(Dyadic, u16)> {
        self.as_simple(game).and_then(|(x, small)| (small.ups == 0).then_some((x, small.nimber)))
    }

    /// The numbers of ups and of the nimber, if the game is just their sum. A down is minus one up.
    pub fn ups_and_nimber(&self, game: GameId) -> Option<(i16, u16)> {
        let (x, small) = self.as_simple(game)?;
        (x == Dyadic::ZERO).then_some((small.ups, small.nimber))
    }

    /// A form whose options are all `x` plus a nimber is `x + *n`, if `n` is the least that each player
    /// lacks. Only a form with many options is looked at.
    pub(super) fn by_mex_rule(&self, options: &Options) -> Option<(Dyadic, u16)> {
        let (x, _) = self.as_number_and_nimber(*options.left.get(usize::from(LARGE_NIMBER))?)?;
        let least_lacking = |player| {
            let mut has = vec![false; usize::from(MAX_MULTIPLE) + 1];
            for &option in &options[player] {
                let (_, n) = self.as_number_and_nimber(option).filter(|&(y, _)| y == x)?;
                *has.get_mut(usize::from(n))? = true;
            }
            has.iter().position(|&has| !has).map(|n| n as u16)
        };
        let n = least_lacking(Left).filter(|&n| n > 0)?;
        (least_lacking(Right) == Some(n)).then_some((x, n))
    }

    /// `x + small`.
    pub(super) fn simple(&mut self, x: Dyadic, small: UpStar) -> Result<GameId, Limit> {
        if small == UpStar::ZERO {
            return self.number(x);
        } else if let Some(&game) = self.simple.get(&(x, small)) {
            return Ok(game);
        } else if small.nimber > MAX_MULTIPLE {
            return Err(Limit::Multiple);
        } else if usize::from(small.ups.unsigned_abs()) > MAX_DEPTH {
            return Err(Limit::Depth);
        }
        let options = deeper(|| self.simple_options(x, small))?;
        let game = self.intern(options)?;
        self.simple.insert((x, small), game);
        Ok(game)
    }

    fn simple_options(&mut self, x: Dyadic, small: UpStar) -> Result<Options, Limit> {
        // *n = {0,…,*(n−1) | 0,…,*(n−1)}
        if small.ups == 0 {
            let smaller = (0..small.nimber).map(|n| self.number_and_nimber(x, n));
            let smaller: Vec<GameId> = smaller.collect::<Result<_, _>>()?;
            return Ok(Options::new(smaller.clone(), smaller));
        }
        // ↑∗ = {0,∗|0}, and any other G with ups in it is {0 | G + ↓∗}.
        let owner = if small.ups > 0 { Left } else { Right };
        let mut options = Options::default();
        options[owner].push(self.number(x)?);
        if small == UpStar::arrow_star(owner) {
            options[owner].push(self.number_and_nimber(x, 1)?);
        }
        options[owner.opponent()]
            .push(self.simple(x, small + UpStar::arrow_star(owner.opponent()))?);
        Ok(options)
    }

    /// Reads [`Arena::simple_options`] backwards, for the sorted options of a canonical form.
    pub(super) fn up_star_from_options(&self, options: &Options) -> Option<UpStar> {
        let (x, _) = self.as_simple(*options.left.first()?)?;
        let small = |game| self.as_simple(game).filter(|&(y, _)| y == x).map(|(_, small)| small);
        if options.left == options.right {
            let count = u16::try_from(options.left.len()).ok()?;
            let is_smaller = |&option: &GameId| {
                small(option).is_some_and(|small| small.ups == 0 && small.nimber < count)
            };
            return options.left.iter().all(is_smaller).then_some(UpStar::star(count));
        }
        Player::BOTH.into_iter().find_map(|owner| {
            let [reply] = options[owner.opponent()][..] else { return None };
            let (reply, step) = (small(reply)?, UpStar::arrow_star(owner));
            let own: Vec<UpStar> =
                options[owner].iter().map(|&option| small(option)).collect::<Option<_>>()?;
            let expected: &[UpStar] = if reply == UpStar::ZERO {
                &[UpStar::ZERO, UpStar::star(1)]
            } else {
                &[UpStar::ZERO]
            };
            (own == expected && reply.ups * step.ups >= 0).then_some(reply + step)
        })
    }
}
