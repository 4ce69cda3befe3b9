//! Dyadic rationals, the numbers among short games.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Neg, Sub};

use crate::limit::Limit;
use crate::outcome::ByPlayer;

const FRACTION_BITS: u32 = 60;
const UNIT: i128 = 1 << FRACTION_BITS;
const LARGEST: i128 = 10_i128.pow(18) * UNIT;

/// A number among short games: a fraction whose denominator is a power of two, held exactly.
///
/// The numbers in a game go to 10^18, with denominators to 2^60. As with integers, `+` and `-` panic
/// on overflow, which here is past 10^20.
///
/// # Example: subtract exactly
///
/// ```
/// use onside_core::Dyadic;
///
/// let x = Dyadic::new(3, 2)? - Dyadic::from(1);
/// assert_eq!((x.numerator(), x.denominator(), x.to_string()), (-1, 4, "-1/4".into()));
/// # Ok::<(), onside_core::Limit>(())
/// ```
// In fixed point. Numbers that pass `checked` leave seven spare bits, so the few additions between
// one check and the next cannot overflow.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dyadic(i128);

// In lowest terms, since the low bits of the fixed point are nearly always 0, and a hasher that
// only multiplies would then give most numbers the same few buckets.
impl Hash for Dyadic {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.numerator(), self.exponent()).hash(state);
    }
}

impl Dyadic {
    /// Zero.
    pub const ZERO: Self = Self(0);

    /// `numerator / 2^exponent`.
    ///
    /// # Errors
    ///
    /// If the number is too large or too fine for a game.
    pub fn new(numerator: i128, exponent: u32) -> Result<Self, Limit> {
        if numerator == 0 {
            return Ok(Self::ZERO);
        }
        let shared = exponent.min(numerator.trailing_zeros());
        let shift = FRACTION_BITS.checked_sub(exponent - shared).ok_or(Limit::Denominator)?;
        Self((numerator >> shared).checked_mul(1 << shift).ok_or(Limit::Magnitude)?).checked()
    }

    pub(crate) const fn integer(n: i32) -> Self {
        Self(n as i128 * UNIT)
    }

    pub(crate) fn checked(self) -> Result<Self, Limit> {
        if (-LARGEST..=LARGEST).contains(&self.0) { Ok(self) } else { Err(Limit::Magnitude) }
    }

    /// The denominator in lowest terms is two to this power.
    fn exponent(self) -> u32 {
        FRACTION_BITS.saturating_sub(self.0.trailing_zeros())
    }

    /// The numerator in lowest terms, which has the sign.
    pub fn numerator(self) -> i128 {
        self.0 >> (FRACTION_BITS - self.exponent())
    }

    /// The denominator in lowest terms.
    pub fn denominator(self) -> i128 {
        1 << self.exponent()
    }

    /// One over the denominator.
    pub(crate) fn step(self) -> Self {
        Self(UNIT >> self.exponent())
    }

    pub(crate) fn half(self) -> Result<Self, Limit> {
        if self.0 % 2 == 0 { Ok(Self(self.0 / 2)) } else { Err(Limit::Denominator) }
    }

    pub(crate) fn birthday(self) -> u64 {
        self.0.unsigned_abs().div_ceil(UNIT as u128) as u64 + u64::from(self.exponent())
    }

    /// The options of the canonical form.
    pub(crate) fn options(self) -> ByPlayer<Option<Self>> {
        let fraction = self.exponent() > 0;
        ByPlayer::new(
            (fraction || self.0 > 0).then(|| self - self.step()),
            (fraction || self.0 < 0).then(|| self + self.step()),
        )
    }

    /// A number born by day five that compares with every multiple of 1/4 in `-3..=3` as this does.
    pub(crate) fn coarsened(self) -> Self {
        let quarter = UNIT / 4;
        let clamped = self.0.clamp(-4 * UNIT, 4 * UNIT);
        match clamped.rem_euclid(quarter) {
            0 => Self(clamped),
            above => Self(clamped - above + quarter / 2),
        }
    }

    /// The nearest float: exact for every stored value.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / UNIT as f64
    }
}

impl From<i32> for Dyadic {
    fn from(n: i32) -> Self {
        Self::integer(n)
    }
}

impl From<i64> for Dyadic {
    fn from(n: i64) -> Self {
        Self(i128::from(n) * UNIT)
    }
}

impl Add for Dyadic {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.strict_add(other.0))
    }
}

impl Sub for Dyadic {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.strict_sub(other.0))
    }
}

impl Neg for Dyadic {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.strict_neg())
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;
    fn neg(self) -> Dyadic {
        -*self
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator() {
            1 => fmt::Display::fmt(&self.numerator(), f),
            denominator => f.pad(&format!("{}/{denominator}", self.numerator())),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An end of an interval of numbers: at a number, or just beside it and so leaving it out.
///
/// The number `x` is stored as `2x` and its neighbourhoods as `2x ± 1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bound(i128);

impl Bound {
    pub const LOWEST: Self = Self(-4 * LARGEST);
    pub const HIGHEST: Self = Self(4 * LARGEST);

    pub fn at(x: Dyadic) -> Self {
        Self(2 * x.0)
    }

    /// The lower end of the numbers beyond this upper end.
    pub fn above(self) -> Self {
        Self(self.0 + 1)
    }

    /// The upper end of the numbers beyond this lower end.
    pub fn below(self) -> Self {
        Self(self.0 - 1)
    }

    /// The number at which a lower end stands.
    pub fn as_lower(self) -> Dyadic {
        Dyadic(self.0 >> 1)
    }

    /// The number at which an upper end stands.
    pub fn as_upper(self) -> Dyadic {
        Dyadic((self.0 + 1) >> 1)
    }

    /// The least integer from this lower end on.
    pub fn least_integer(self) -> Dyadic {
        Dyadic(-((-self.0).div_euclid(2 * UNIT)) * UNIT)
    }

    /// The greatest integer up to this upper end.
    pub fn greatest_integer(self) -> Dyadic {
        Dyadic(self.0.div_euclid(2 * UNIT) * UNIT)
    }

    /// The simplest number from `lower` to `upper`, which must be in order.
    pub fn simplest(lower: Self, upper: Self) -> Result<Dyadic, Limit> {
        if upper.0 < 0 {
            return Ok(-Self::simplest(Self(-upper.0), Self(-lower.0))?);
        }
        let from = lower.0.max(0);
        (1..=FRACTION_BITS + 1)
            .rev()
            .map(|bits| (from + (1 << bits) - 1) >> bits << bits)
            .find(|&multiple| multiple <= upper.0)
            .map_or(Err(Limit::Denominator), |multiple| Dyadic(multiple / 2).checked())
    }
}
