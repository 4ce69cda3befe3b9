//! Numerals: integers, fractions and exact decimals.

use super::error::{Fault, Span};
use crate::limit::Limit;
use crate::short::Dyadic;

const NOT_DYADIC: &str = "the denominator is not a power of two, so this is no short game";

pub(super) const SLASHES: [char; 3] = ['/', '⁄', '∕'];

/// The leading ASCII digits of a text, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Reads the numeral that starts at `start`, and says where it ends.
pub(super) fn read(text: &str, start: usize) -> Result<(Dyadic, usize), Fault> {
    let starts_with_digit = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
    let span = |rest: &str| start..text.len() - rest.len();
    let (whole, rest) = split_digits(&text[start..]);
    let below = rest.trim_start().strip_prefix(SLASHES).map(str::trim_start);
    if let Some(below) = below.filter(starts_with_digit) {
        let (denominator, rest) = split_digits(below);
        return Ok((fraction(whole, denominator, span(rest))?, span(rest).end));
    }
    let (part, rest) =
        rest.strip_prefix('.').filter(starts_with_digit).map_or(("", rest), split_digits);
    let signed = rest.strip_prefix(['e', 'E']).unwrap_or("");
    let (power, after) = split_digits(signed.strip_prefix(['+', '-']).unwrap_or(signed));
    if power.is_empty() {
        return Ok((decimal(whole, part, 0, span(rest))?, span(rest).end));
    }
    // An exponent too long for this type gives zero or passes a limit, as its largest value does.
    let size = i64::from(power.parse().unwrap_or(u32::MAX));
    let power = if signed.starts_with('-') { -size } else { size };
    Ok((decimal(whole, part, power, span(after))?, span(after).end))
}

pub(super) fn fraction(numerator: &str, denominator: &str, span: Span) -> Result<Dyadic, Fault> {
    let beyond = |limit| Fault::limit(span.clone(), limit);
    let numerator: i128 = numerator.parse().map_err(|_| beyond(Limit::Magnitude))?;
    let denominator: i128 = denominator.parse().map_err(|_| beyond(Limit::Denominator))?;
    if denominator == 0 {
        return Err(Fault::new(span, "the denominator is zero"));
    }
    let twos = denominator.trailing_zeros();
    let odd = denominator >> twos;
    if numerator % odd != 0 {
        return Err(Fault::new(span, NOT_DYADIC));
    }
    let shared = twos.min(numerator.trailing_zeros());
    Dyadic::new((numerator / odd) >> shared, twos - shared).map_err(beyond)
}

/// `whole.part × 10^power`, exactly.
fn decimal(whole: &str, part: &str, power: i64, span: Span) -> Result<Dyadic, Fault> {
    let beyond = |limit| Fault::limit(span.clone(), limit);
    let all = [whole, part].concat();
    let significant = all.trim_end_matches('0');
    let places = significant.len() as i64 - whole.len() as i64 - power;
    let mut digits: Vec<u8> =
        significant.trim_start_matches('0').bytes().map(|digit| digit - b'0').collect();
    if digits.is_empty() {
        return Ok(Dyadic::ZERO);
    } else if digits.len() as i64 - places > 19 {
        return Err(beyond(Limit::Magnitude));
    } else if places > 0 && digits.last() != Some(&5) {
        return Err(Fault::new(span, NOT_DYADIC));
    } else if places > 60 {
        return Err(beyond(Limit::Denominator));
    }
    // Each decimal place is a factor of 5 that must divide out, and a factor of 2 that stays.
    for _ in 0..places {
        let remainder = digits.iter_mut().fold(0, |carry, digit| {
            let value = 10 * carry + *digit;
            *digit = value / 5;
            value % 5
        });
        if remainder != 0 {
            return Err(Fault::new(span, NOT_DYADIC));
        }
    }
    digits.extend((places..0).map(|_| 0));
    let numerator = digits.iter().fold(0, |value, &digit| 10 * value + i128::from(digit));
    Dyadic::new(numerator, places.max(0) as u32).map_err(beyond)
}

/// The digits of `2^n`.
pub(super) fn power_of_two(text: &str) -> Option<String> {
    Some(1_u128.checked_shl(text.strip_prefix("2^")?.parse().ok()?)?.to_string())
}

/// The numerator and denominator of a fraction that is one character.
pub(super) fn vulgar(c: char) -> Option<(&'static str, &'static str)> {
    Some(match c {
        '½' => ("1", "2"),
        '¼' => ("1", "4"),
        '¾' => ("3", "4"),
        '⅛' => ("1", "8"),
        '⅜' => ("3", "8"),
        '⅝' => ("5", "8"),
        '⅞' => ("7", "8"),
        '⅓' => ("1", "3"),
        '⅔' => ("2", "3"),
        _ => return None,
    })
}

pub(super) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
pub(super) const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// The leading raised or lowered digits of a text, as ASCII, and the rest.
pub(super) fn split_script<'a>(text: &'a str, digits: &[char; 10]) -> (String, &'a str) {
    let plain = text.chars().map_while(|c| digits.iter().position(|&digit| digit == c));
    (plain.map(|digit| char::from(b'0' + digit as u8)).collect(), text.trim_start_matches(digits))
}
