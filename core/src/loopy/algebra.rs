//! The order and the sums of sides, and what follows from them: absorption, degree and variety.

use super::side::{Side, StopperForm};
use super::store::{Onside, Store};
use crate::limit::Limit;
use crate::outcome::{Player, Relation};

/// Why an operation on sides has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SideError {
    /// A side equals no stopper, and the operation is not defined for it.
    #[error("this is not defined for a side with no stopper form")]
    NoStopperForm,
    /// The offside of a value must be at most its onside.
    #[error("the offside is not at most the onside")]
    OutOfOrder,
    /// The work passed a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl Side {
    /// The side in a store, unless it is an offside with no stopper form.
    pub(super) fn as_onside(&self, store: &mut Store) -> Result<Onside, SideError> {
        if self.favours(Player::Left) {
            Ok(self.to_onside(store)?)
        } else {
            Err(SideError::NoStopperForm)
        }
    }

    fn as_stopper(&self, store: &mut Store) -> Result<Onside, SideError> {
        match self.stopper_form() {
            StopperForm::Canonical => Ok(self.to_onside(store)?),
            StopperForm::None => Err(SideError::NoStopperForm),
        }
    }

    /// The exact order of two sides.
    ///
    /// # Errors
    ///
    /// If one is an onside and one an offside and neither is a stopper, or past a limit.
    pub fn compare(&self, other: &Self) -> Result<Relation, SideError> {
        let store = &mut Store::default();
        let (g, h) = if self.favours(Player::Left) && other.favours(Player::Left) {
            (self.as_onside(store)?, other.as_onside(store)?)
        } else {
            (other.negative().as_onside(store)?, self.negative().as_onside(store)?)
        };
        Ok(Relation::new(store.at_least(g, h)?, store.at_least(h, g)?))
    }

    /// The onside of the sum.
    ///
    /// ```
    /// let (over, under): (onside_core::Value, onside_core::Value) = ("over".parse()?, "under".parse()?);
    /// assert_eq!(&over.onside().upsum(under.onside())?, over.onside());
    /// assert_eq!(&over.onside().downsum(under.onside())?, under.onside());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If either is an offside with no stopper form, or past a limit.
    pub fn upsum(&self, other: &Self) -> Result<Self, SideError> {
        let store = &mut Store::default();
        let (g, h) = (self.as_onside(store)?, other.as_onside(store)?);
        let sum = store.sum(g, h)?;
        Ok(Self::of_onside(store, sum)?)
    }

    /// The offside of the sum.
    ///
    /// # Errors
    ///
    /// If either is an onside with no stopper form, or past a limit.
    pub fn downsum(&self, other: &Self) -> Result<Self, SideError> {
        Ok(self.negative().upsum(&other.negative())?.negative())
    }

    /// Whether adding `other` to this stopper leaves both sides as they are.
    ///
    /// # Errors
    ///
    /// If either is no stopper, or past a limit.
    pub fn absorbs(&self, other: &Self) -> Result<bool, SideError> {
        let store = &mut Store::default();
        let (g, h) = (self.as_stopper(store)?, other.as_stopper(store)?);
        Ok(store.absorbs(g, h)?)
    }

    /// Whether this stopper absorbs itself: `G + G = G`.
    ///
    /// # Errors
    ///
    /// If it is no stopper, or past a limit.
    pub fn is_idempotent(&self) -> Result<bool, SideError> {
        self.absorbs(self)
    }

    /// The degree of loopiness of a stopper: its upsum with its negative. It is 0 just for short games.
    ///
    /// # Errors
    ///
    /// If it is no stopper, or past a limit.
    pub fn degree(&self) -> Result<Self, SideError> {
        let store = &mut Store::default();
        let g = self.as_stopper(store)?;
        let degree = store.degree(g)?;
        Ok(Self::of_onside(store, degree)?)
    }

    /// The variety of a stopper `G` of degree `D`: `G upsum (−G downsum −D)`. There is none unless `D`
    /// is idempotent and this equals `G downsum (−G upsum D)`.
    ///
    /// # Errors
    ///
    /// If it is no stopper, or past a limit.
    pub fn variety(&self) -> Result<Option<Self>, SideError> {
        let store = &mut Store::default();
        let g = self.as_stopper(store)?;
        Ok(store.variety(g)?.map(|variety| Self::of_onside(store, variety)).transpose()?)
    }
}

/// The same operations, on the stoppers of a store.
impl Store {
    pub fn absorbs(&mut self, g: Onside, h: Onside) -> Result<bool, Limit> {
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

    pub fn degree(&mut self, g: Onside) -> Result<Onside, Limit> {
        if let Onside::Finite(_) = g {
            return Ok(Onside::ZERO);
        }
        let negative = self.negative(g)?;
        self.sum(g, negative)
    }

    pub fn variety(&mut self, g: Onside) -> Result<Option<Onside>, Limit> {
        let degree = self.degree(g)?;
        if degree == Onside::ZERO {
            return Ok(Some(degree));
        } else if !self.is_stopper(degree) || !self.absorbs(degree, degree)? {
            return Ok(None);
        }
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
        let (Some(upper), Some(minus_lower)) = (from_above(self, g)?, from_above(self, negative)?)
        else {
            return Ok(None);
        };
        let lower = self.negative(minus_lower)?;
        Ok(self.are_equal(upper, lower)?.then_some(upper))
    }
}
