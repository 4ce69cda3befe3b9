//! Straight lines over the temperature, in exact arithmetic.
//!
//! Nearly all the numbers are small, and a product of four that fit 16 bits fits an `i64`. So each formula
//! is first tried in those, which takes a fraction of the time that the checked operations do.

use std::cmp::Ordering;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use crate::limit::Limit;
use crate::outcome::Player;
use crate::short::Dyadic;

/// An exact fraction, such as the mast 1/3 of a ko. It is the type of the crate `num-rational`.
pub type Rational = Ratio<i128>;

impl From<Dyadic> for Rational {
    fn from(x: Dyadic) -> Self {
        Self::new_raw(x.numerator(), x.denominator())
    }
}

/// A linear function of the temperature, or an infinite constant.
#[derive(Debug, Clone, Copy)]
pub(super) enum Line {
    MinusInfinity,
    Finite { at_zero: Rational, slope: i64 },
    PlusInfinity,
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        // Fractions in lowest terms are compared without a division.
        let parts = |(at_zero, slope): (Rational, i64)| (at_zero.into_raw(), slope);
        self.infinity() == other.infinity() && self.finite().map(parts) == other.finite().map(parts)
    }
}

impl Line {
    pub fn constant(value: Rational) -> Self {
        Self::Finite { at_zero: value, slope: 0 }
    }

    fn finite(self) -> Option<(Rational, i64)> {
        if let Self::Finite { at_zero, slope } = self { Some((at_zero, slope)) } else { None }
    }

    /// How it stands to every finite line.
    fn infinity(self) -> Ordering {
        match self {
            Self::MinusInfinity => Ordering::Less,
            Self::Finite { .. } => Ordering::Equal,
            Self::PlusInfinity => Ordering::Greater,
        }
    }

    pub fn slope(self) -> i64 {
        self.finite().map_or(0, |(_, slope)| slope)
    }

    /// The line less the temperature, as a player sees it.
    pub fn taxed(self, payer: Player) -> Self {
        let tax = if payer == Player::Left { -1 } else { 1 };
        self.finite().map_or(self, |(at_zero, slope)| Self::Finite { at_zero, slope: slope + tax })
    }

    /// Its value at a temperature, unless it is infinite.
    pub fn at(self, temperature: Rational) -> Result<Option<Rational>, Limit> {
        let Some((at_zero, slope)) = self.finite().filter(|&(_, slope)| slope != 0) else {
            return Ok(self.finite().map(|(value, _)| value));
        };
        if let (Some((a, a_below)), Some((t, t_below)), Ok(slope)) =
            (small(at_zero), small(temperature), i16::try_from(slope))
        {
            return Ok(Some(in_lowest_terms(
                a * t_below + i64::from(slope) * t * a_below,
                a_below * t_below,
            )));
        }
        let rise = temperature.checked_mul(&i128::from(slope).into());
        rise.and_then(|rise| at_zero.checked_add(&rise)).ok_or(Limit::Fraction).map(Some)
    }

    /// The constant that it equals at a temperature.
    pub fn frozen_at(self, temperature: Rational) -> Result<Self, Limit> {
        Ok(self.at(temperature)?.map_or(self, Self::constant))
    }

    /// How two lines compare at a temperature.
    pub fn compare_at(self, other: Self, temperature: Rational) -> Result<Ordering, Limit> {
        let (Some((a, a_slope)), Some((b, b_slope))) = (self.finite(), other.finite()) else {
            return Ok(self.infinity().cmp(&other.infinity()));
        };
        if let (Some((a, a_below)), Some((b, b_below)), Some((t, t_below)), Ok(slope)) =
            (small(a), small(b), small(temperature), i16::try_from(a_slope - b_slope))
        {
            let gap = (a * b_below - b * a_below) * t_below;
            return Ok((gap + i64::from(slope) * t * a_below * b_below).cmp(&0));
        }
        Ok(self.at(temperature)?.cmp(&other.at(temperature)?))
    }

    /// How two lines compare at all temperatures that are high enough.
    pub fn compare_in_the_end(self, other: Self) -> Ordering {
        match (self.finite(), other.finite()) {
            (Some((a, a_slope)), Some((b, b_slope))) => {
                a_slope.cmp(&b_slope).then_with(|| compare(a, b))
            }
            _ => self.infinity().cmp(&other.infinity()),
        }
    }

    /// The temperature at which two lines cross. They must be finite, with different slopes.
    pub fn crossing(self, other: Self) -> Result<Rational, Limit> {
        let ((a, a_slope), (b, b_slope)) = self.finite().zip(other.finite()).expect("they cross");
        if let (Some((a, a_below)), Some((b, b_below)), Ok(slope)) =
            (small(a), small(b), i16::try_from(a_slope - b_slope))
        {
            return Ok(in_lowest_terms(
                b * a_below - a * b_below,
                a_below * b_below * i64::from(slope),
            ));
        }
        let gap = b.checked_sub(&a);
        gap.and_then(|gap| gap.checked_div(&i128::from(a_slope - b_slope).into()))
            .ok_or(Limit::Fraction)
    }
}

/// The order of two fractions, which is quicker than their own if they are small.
pub(super) fn compare(a: Rational, b: Rational) -> Ordering {
    match (small(a), small(b)) {
        (Some((a, a_below)), Some((b, b_below))) => (a * b_below).cmp(&(b * a_below)),
        _ => a.cmp(&b),
    }
}

/// The numerator and the denominator, if each fits 16 bits.
fn small(x: Rational) -> Option<(i64, i64)> {
    let narrow = |part: i128| i16::try_from(part).ok().map(i64::from);
    narrow(*x.numer()).zip(narrow(*x.denom()))
}

fn in_lowest_terms(numerator: i64, denominator: i64) -> Rational {
    let (numerator, denominator) = Ratio::new(numerator, denominator).into_raw();
    Rational::new_raw(numerator.into(), denominator.into())
}

/// A float for a fraction. It is the nearest one unless the numerator or the denominator is beyond 2^53.
pub fn float_of_rational(x: Rational) -> f64 {
    *x.numer() as f64 / *x.denom() as f64
}

/// A float for `a − b`, which loses nothing to the size of the two unless their fractions are very fine.
pub fn float_of_difference(a: Rational, b: Rational) -> f64 {
    a.checked_sub(&b).map_or_else(|| float_of_rational(a) - float_of_rational(b), float_of_rational)
}
