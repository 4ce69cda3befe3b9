//! The number that a float of any precision was meant to be.
//!
//! NumPy's `float32(0.1)` widens to a `float` that ends in zeros, and so looks exact. It must be judged
//! by its own precision.

use onside::unstable::decimal;
use pyo3::prelude::*;
use pyo3::types::PyFloat;

use crate::errors::Failure;
use crate::numbers::property;

/// Below this, a `float16` has fewer bits than its precision.
const LEAST_NORMAL_HALF: f64 = 1.0 / 16384.0;
const HALF_PRECISION: u32 = 11;

/// The number as a decimal, which need not be dyadic.
pub fn meant(number: &Bound<'_, PyAny>) -> PyResult<String> {
    let (x, bits): (f64, u32) = (number.extract()?, precision(number)?);
    let meant = if !x.is_normal() {
        Some(decimal(x))
    } else if bits < f64::MANTISSA_DIGITS {
        narrow(x, bits).map(Ok)
    } else {
        number.eq(x)?.then(|| decimal(x))
    };
    let rounded =
        || Err(format!("the float {number} may have been rounded: give the number as text"));
    Ok(meant.unwrap_or_else(rounded).map_err(Failure::from)?)
}

/// The bits of a float's significand.
fn precision(number: &Bound<'_, PyAny>) -> PyResult<u32> {
    if number.is_instance_of::<PyFloat>() {
        Ok(f64::MANTISSA_DIGITS)
    } else if number.hasattr("dtype")? {
        let facts = number.py().import("numpy")?.call_method1("finfo", (number.get_type(),))?;
        Ok(facts.getattr("nmant")?.extract::<u32>()? + 1)
    } else if number.hasattr("precision")? {
        property(number, "precision")?.extract()
    } else {
        Ok(f64::MANTISSA_DIGITS)
    }
}

/// A short decimal that rounds to `x`, or else `x` itself if it is whole or leaves about half its bits unused.
fn narrow(x: f64, bits: u32) -> Option<String> {
    if bits <= HALF_PRECISION && x.abs() < LEAST_NORMAL_HALF {
        return None;
    }
    // Every decimal of so many digits is told apart from the others by this precision.
    let digits = (f64::from(bits.saturating_sub(1)) * std::f64::consts::LOG10_2) as usize;
    let short: f64 = format!("{x:.*e}", digits.saturating_sub(1)).parse().ok()?;
    let is_whole = x.fract() == 0.0 && x.abs() < 2_f64.powi(bits as i32 - 1);
    if rounded(short, bits) == x {
        Some(short.to_string())
    } else {
        (is_whole || rounded(x, bits.div_ceil(2)) == x).then(|| format!("{x:.100}"))
    }
}

fn rounded(x: f64, bits: u32) -> f64 {
    let last_bit = (x.abs().log2().floor() + 1.0 - f64::from(bits)).exp2();
    (x / last_bit).round_ties_even() * last_bit
}
