//! A `^` between numbers, as in `5/2^3`. CGSuite prints ups so, and nearly everyone else means a power,
//! so it is refused with the way to write each.

use super::error::{Fault, excerpt};
use super::token::{Arrow, Bracket, Spanned, Token};
use crate::outcome::Player;
use crate::short::Dyadic;

pub(super) fn refuse(text: &str, tokens: &[Spanned]) -> Result<(), Fault> {
    // Where each round bracket that is still open stands, and where a base would start that ends here.
    let (mut open, mut base) = (Vec::new(), None);
    for (at, next) in tokens.iter().enumerate() {
        if let Some(start) = base
            && next.token == Token::Arrow(Player::Left, Arrow::Multiple(1))
            && &text[next.span.clone()] == "^"
            && !is_a_size(&tokens[..start], &tokens[start])
            && let Some(fault) = power(text, &tokens[start..at], &tokens[at + 1..])
        {
            return Err(fault);
        }
        open.extend((next.token == Token::Open(Bracket::Round)).then_some(at));
        base = match next.token {
            Token::Number(_) => Some(at),
            Token::Close(Bracket::Round) => open.pop(),
            _ => None,
        };
    }
    Ok(())
}

/// Whether a number or a bracket belongs to what is before it, as in `*2`, `+_2` and `Tiny(2)`.
fn is_a_size(before: &[Spanned], first: &Spanned) -> bool {
    before.last().is_some_and(|last| match last.token {
        // The size of `tiny-2^3` could be the whole power.
        Token::Tiny(_) => first.token == Token::Open(Bracket::Round),
        token => token.is_small() || token == Token::Underscore,
    })
}

/// The fault, if a base and the tokens after its `^` could be a power.
fn power(text: &str, base: &[Spanned], after: &[Spanned]) -> Option<Fault> {
    let (exponent, end) = exponent(after)?;
    let span = base[0].span.start..base[base.len() - 1].span.end;
    let (typed, whole) = (&text[span.clone()], span.start..end);
    let message = match (typed, exponent) {
        // CGSuite prints `1^3`, and nobody raises 1 to a power.
        ("1", _) => return None,
        ("0", 0..) => format!(
            "this `^` could be the books' shorthand for {exponent} nested zeros, or an up: write \
            the zeros out, as `{{0|{{0|G}}}}` for `0^2|G` and `{{{{G|0}}|0}}` for `G|0^2`, or write \
            `^{exponent}` for ups"
        ),
        _ => {
            let number = worked_out(typed, base, exponent)
                .map_or("the number out".to_owned(), |number| format!("`{number}`"));
            let shown = excerpt(&typed.replace(char::is_whitespace, " ").replace(" / ", "/"));
            let ups = if exponent < 0 { format!(" - {}", -exponent) } else { exponent.to_string() };
            format!(
                "this `^` could be a power or an up: write {number} for the power, or \
                `{shown} + ^{ups}` for the sum"
            )
        }
    };
    Some(Fault::new(whole, message))
}

/// The integer that some tokens start with, and the byte at which it ends.
fn exponent(tokens: &[Spanned]) -> Option<(i128, usize)> {
    let (sign, digits) = match tokens {
        // `2^ - 3` subtracts, and `2^-3` may not.
        [minus, digits, ..] if minus.token == Token::Minus && minus.touches(digits) => (-1, digits),
        _ => (1, tokens.first()?),
    };
    match digits.token {
        Token::Number(n) if n.denominator() == 1 => Some((sign * n.numerator(), digits.span.end)),
        _ => None,
    }
}

/// The power as a fraction, if its base is a number and it is not too long to write.
fn worked_out(typed: &str, base: &[Spanned], exponent: i128) -> Option<String> {
    let raised = |(above, below): (i128, i128)| {
        let n = u32::try_from(exponent.abs()).ok()?;
        let (above, below) = (above.checked_pow(n)?, below.checked_pow(n)?);
        Some(if exponent < 0 { (below * above.signum(), above.abs()) } else { (above, below) })
    };
    let parts = |x: Dyadic| (x.numerator(), x.denominator());
    let tokens: Vec<Token> = base.iter().map(|each| each.token).collect();
    let (above, below) = match (&tokens[..], typed.split_once('/')) {
        // In `5/2^3` only the denominator is raised.
        ([Token::Number(_)], Some((numerator, denominator))) => {
            let (above, below) = raised((1, denominator.trim().parse().ok()?))?;
            (above.checked_mul(numerator.trim().parse().ok()?)?, below)
        }
        ([Token::Number(x)] | [_, Token::Number(x), _], _) => raised(parts(*x))?,
        ([_, Token::Minus, Token::Number(x), _], _) => raised(parts(-*x))?,
        _ => return None,
    };
    match below {
        0 => None,
        1 => Some(above.to_string()),
        _ => Some(format!("{above}/{below}")),
    }
}
