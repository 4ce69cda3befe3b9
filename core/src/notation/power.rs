//! A `^` between numbers, as in `5/2^3`. CGSuite prints ups so, and most other programs a power.

use super::error::{Fault, Span, excerpt};
use super::latex::is_latex;
use super::numeral::{SLASHES, split_digits};
use super::words::is_blank;

/// A number, a `^` and an integer.
struct Power<'a> {
    span: Span,
    /// The numerator, if the number is a fraction.
    numerator: Option<&'a str>,
    /// The number, or its denominator.
    base: &'a str,
    is_bracketed: bool,
    is_negative: bool,
    exponent: &'a str,
}

impl<'a> Power<'a> {
    /// What stands around the `^` at a byte of the text, if that could be a power.
    fn at(text: &'a str, caret: usize) -> Option<Self> {
        let split_number = |text: &'a str| {
            let text = text.trim_end_matches(is_blank);
            text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').len())
        };
        let inside = text[..caret].strip_suffix(')');
        let (before, base) = split_number(inside.unwrap_or(&text[..caret]));
        let above = before.trim_end_matches(is_blank).strip_suffix(SLASHES).map(split_number);
        let before = above.map_or(before, |(before, _)| before);
        let before = if inside.is_some() { before.strip_suffix('(')? } else { before };
        // `1^ - 2` subtracts, and `2^-2` may not.
        let signed = text[caret + 1..].strip_prefix(['-', '−']);
        let (exponent, rest) =
            split_digits(signed.unwrap_or_else(|| text[caret + 1..].trim_start_matches(is_blank)));
        // These digits belong to a label, a nimber, an arrow or a tiny.
        let is_index = (above.is_none() || inside.is_some())
            && before.ends_with(|c: char| c.is_alphabetic() || "*∗^↑↓_⧾⧿".contains(c));
        let is_power = !is_index && !exponent.is_empty() && !["", ".", "0", "1"].contains(&base);
        is_power.then(|| Self {
            span: before.len()..text.len() - rest.len(),
            numerator: above.map(|(_, numerator)| numerator),
            base,
            is_bracketed: inside.is_some(),
            is_negative: signed.is_some(),
            exponent,
        })
    }

    /// Whether it is a dyadic, as programs print those, and no name as any program prints it. One
    /// and two ups are always `^` and `^^`.
    fn is_only_a_dyadic(&self) -> bool {
        let is_small = self.exponent.parse().is_ok_and(|exponent: u32| exponent < 3);
        self.numerator.is_some()
            && self.base == "2"
            && !self.is_bracketed
            && (is_small || self.is_negative)
    }

    /// How to write it as a sum with ups, and as a power.
    fn readings(&self) -> [String; 2] {
        let (base, exponent) = (excerpt(self.base), excerpt(self.exponent));
        let above = self.numerator.map(|above| format!("{}/", excerpt(above))).unwrap_or_default();
        let ups = if self.is_negative { format!("^ - {exponent}") } else { format!("^{exponent}") };
        let power = || u64::checked_pow(self.base.parse().ok()?, self.exponent.parse().ok()?);
        let number = match power().filter(|_| !self.is_negative && !self.is_bracketed) {
            Some(power) => format!("`{above}{power}`"),
            None => "the number out".to_owned(),
        };
        [format!("`{above}{base} + {ups}`"), number]
    }
}

fn powers(text: &str) -> impl Iterator<Item = Power<'_>> {
    // In LaTeX a `^` is never an up.
    let text = if is_latex(text) { "" } else { text };
    text.match_indices('^').filter_map(|(caret, _)| Power::at(text, caret))
}

/// Refuses `3/2^2`.
pub(super) fn refuse(text: &str) -> Result<(), Fault> {
    let Some(power) = powers(text).find(Power::is_only_a_dyadic) else { return Ok(()) };
    let [sum, number] = power.readings();
    let message = format!(
        "this `^` could be a power or an up: write {number} for the power, or {sum} for the sum"
    );
    Err(Fault::new(power.span, message))
}

/// The note on `5/2^3`.
pub(super) fn note(text: &str) -> Option<String> {
    let power = powers(text).find(|power| !power.is_only_a_dyadic())?;
    let [sum, number] = power.readings();
    let typed = excerpt(&text[power.span]);
    Some(format!("`{typed}` is read as {sum}, since `^` is an up; for the power, write {number}"))
}
