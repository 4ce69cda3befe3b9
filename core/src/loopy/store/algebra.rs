//! What follows from the sums of stoppers: absorption, degree and variety.

use super::{Onside, Store};
use crate::limit::Limit;
use crate::outcome::Player;

/// What comes of working out the varieties of a stopper.
pub(crate) enum Varieties {
    DegreeIsNotIdempotent,
    /// One of their sums has no stopper form.
    NoStopperForm,
    Both {
        upsum: Onside,
        downsum: Onside,
    },
}

impl Store {
    /// Whether `g + h` has `g` as both its sides.
    pub(crate) fn absorbs(&mut self, g: Onside, h: Onside) -> Result<bool, Limit> {
        // Short games form a group, so they absorb only 0.
        if let Onside::Finite(_) = g {
            return Ok(h == Onside::ZERO);
        }
        let negatives = (self.negative(g)?, self.negative(h)?);
        for (g, h) in [(g, h), negatives] {
            let sum = self.sum(g, h)?;
            if !self.are_equal(sum, g)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The upsum of `g` and its negative.
    pub(crate) fn degree(&mut self, g: Onside) -> Result<Onside, Limit> {
        if let Onside::Finite(_) = g {
            return Ok(Onside::ZERO);
        }
        let negative = self.negative(g)?;
        self.sum(g, negative)
    }

    /// `g − h` for an option `h` of `g` that is a large nimber, if that has no such option itself, and
    /// otherwise `g`. Adding a short game leaves the varieties as they are, and large nimbers make them costly.
    fn without_large_nimber(&mut self, g: Onside) -> Result<Onside, Limit> {
        let large_option = |store: &mut Self, g| {
            let options =
                [store.options(g, Player::Left)?, store.options(g, Player::Right)?].concat();
            Ok::<_, Limit>(
                options.into_iter().rfind(|&option| store.next_smaller_nimber(option).is_some()),
            )
        };
        let Some(nimber) = large_option(self, g)? else { return Ok(g) };
        let negative = self.negative(nimber)?;
        let rest = self.sum(g, negative)?;
        Ok(if large_option(self, rest)?.is_none() { rest } else { g })
    }

    /// `g upsum (−g downsum −d)` and `g downsum (−g upsum d)`, where `d` is the degree of `g`.
    pub(crate) fn varieties(&mut self, g: Onside) -> Result<Varieties, Limit> {
        let degree = self.degree(g)?;
        if degree == Onside::ZERO {
            return Ok(Varieties::Both { upsum: degree, downsum: degree });
        } else if !self.is_stopper(degree) || !self.absorbs(degree, degree)? {
            return Ok(Varieties::DegreeIsNotIdempotent);
        }
        let g = self.without_large_nimber(g)?;
        // `G upsum (−G downsum −D)` is `G upsum −(G upsum D)`.
        let from_above = |store: &mut Self, g| {
            let raised = store.sum(g, degree)?;
            if !store.is_stopper(raised) {
                return Ok::<_, Limit>(None);
            }
            let lowered = store.negative(raised)?;
            Ok(Some(store.sum(g, lowered)?).filter(|&sum| store.is_stopper(sum)))
        };
        // The other expression is the negative of the same one for `−G`.
        let negative = self.negative(g)?;
        Ok(match (from_above(self, g)?, from_above(self, negative)?) {
            (Some(upsum), Some(minus)) => Varieties::Both { upsum, downsum: self.negative(minus)? },
            _ => Varieties::NoStopperForm,
        })
    }
}
