//! Text that has two natural readings, or that means something we do not read. It gets an error,
//! with the way to write each reading.

use super::error::{Fault, Span, excerpt};
use super::term::{TermId, Terms};
use super::token::{Arrow, Bracket, Spanned, Token};
use super::words::split_keyword;

pub(super) fn refuse(text: &str, tokens: &[Spanned]) -> Result<(), Fault> {
    for at in 0..tokens.len() {
        let (before, run) = (tokens[..at].last().map(|last| last.token), &tokens[at..]);
        let fault = product(text, before, run)
            .or_else(|| power_with_a_star(text, run))
            .or_else(|| power_of_an_arrow(text, run))
            .or_else(|| hyphenated(text, run))
            .or_else(|| tiny_without_size(text, run))
            .or_else(|| method_call(run));
        if let Some(fault) = fault {
            return Err(fault);
        }
    }
    Ok(())
}

/// `x:={3|1}; y:=x+x`. The value of a script is its last line, and that of equations their first. Only
/// a script has a use for a line that the first does not lead to.
pub(super) fn refuse_script(
    text: &str,
    terms: &Terms,
    whole: TermId,
    assigned: &[(Span, TermId)],
) -> Result<(), Fault> {
    if assigned.is_empty() {
        return Ok(());
    }
    let is_reached = terms.which_are_in(whole);
    let Some((label, _)) = assigned.iter().rfind(|(_, game)| !is_reached[game.index()]) else {
        return Ok(());
    };
    let message = format!(
        "the start, which is the first equation, never reaches `{}`: if this is a script, put the \
        line whose value you want first; to keep the first as the start, write `=` for `:=`",
        excerpt(&text[label.clone()])
    );
    Err(Fault::new(label.clone(), message))
}

/// `2*upon`, which CGSuite multiplies. A printed name has its nimber last, so none looks like this.
fn product(text: &str, before: Option<Token>, run: &[Spanned]) -> Option<Fault> {
    let [number, star, next, rest @ ..] = run else { return None };
    let (Token::Number(x), Token::Star) = (number.token, star.token) else { return None };
    let belongs_to_before = matches!(
        before,
        Some(
            Token::Star
                | Token::Arrow(..)
                | Token::ArrowStar(..)
                | Token::Underscore
                | Token::TinyOf(_)
        )
    );
    if belongs_to_before || x.denominator() != 1 {
        return None;
    }
    let is_typed = &text[star.span.clone()] == "*";
    let is_factor = match next.token {
        // `1*2` is a name, and `1 * 2` looks like a product.
        Token::Number(_) => is_typed && !star.touches(next),
        // `1* - 1` and `1* -1` subtract, and `2*-1` and `2 * -1` may not.
        Token::Minus | Token::PlusMinus => {
            is_typed && number.touches(star) == star.touches(next) && next.touches(rest.first()?)
        }
        // The next equation of a system.
        Token::Label => rest.first()?.token != Token::Equals,
        token => token.starts_a_game(),
    };
    is_factor.then(|| {
        let (game, nimber) = match next.token {
            Token::Number(n) => (format!("({n})"), format!("`{x}*{n}`")),
            Token::Arrow(..) | Token::ArrowStar(..) | Token::Constant(_) | Token::Region(_) | Token::Label => {
                let game = excerpt(&text[next.span.clone()]);
                (game.clone(), format!("`{x}* + {game}`"))
            }
            _ => ("(G)".to_owned(), format!("`{x}* + G`")),
        };
        let message = format!(
            "this `*` could be a product or a star: write `{x}.{game}` for a multiple, or {nimber} for a sum"
        );
        Fault::new(star.span.clone(), message)
    })
}

/// `3/2**2`, `up**2` and `3*2^-2`, which are powers in other programs. A printed name has one nimber, at
/// its end, so none looks like this.
fn power_with_a_star(text: &str, run: &[Spanned]) -> Option<Fault> {
    use Token::{Minus, Number, Star};
    let [first, star, third, fourth, rest @ ..] = run else { return None };
    let is_exponent = |next: &Spanned| matches!(next.token, Number(_) | Minus);
    let is_power = match [first.token, star.token, third.token] {
        [Number(_) | Token::Arrow(..), Star, Star] => star.touches(third) && is_exponent(fourth),
        [Number(_), Star, Number(_)] => {
            let next = rest.first()?;
            &text[fourth.span.clone()] == "^" && fourth.touches(next) && is_exponent(next)
        }
        _ => false,
    };
    is_power.then(|| {
        let message = "powers are not read: write the game out, or put `+` between stars and ups";
        Fault::new(star.span.start..fourth.span.end, message)
    })
}

/// `up^2`, `v^[2]` and `(up)^2`, where the `^` could raise an index or be a further up.
fn power_of_an_arrow(text: &str, run: &[Spanned]) -> Option<Fault> {
    let [arrow, rest @ ..] = run else { return None };
    let (Token::Arrow(..) | Token::ArrowStar(..)) = arrow.token else { return None };
    let is_closed = rest.first()?.token == Token::Close(Bracket::Round);
    let [caret, next, ..] = &rest[usize::from(is_closed)..] else { return None };
    let has_index = match caret.token {
        Token::Arrow(_, Arrow::Multiple(_)) => matches!(next.token, Token::Number(_)),
        token => matches!(token, Token::Arrow(..)),
    };
    // An arrow that has an index takes no other.
    let is_open = !text[arrow.span.clone()].ends_with([']', '>']);
    (has_index && is_open && text[caret.span.clone()].starts_with('^')).then(|| {
        let message = "this `^` could be a power or an up: write `^<2>` or `v<2>` for a power, \
            `^[2]` or `v[2]` for a sum of powers, or a `+` before it to add ups";
        Fault::new(caret.span.clone(), message)
    })
}

/// `star-2`, which is `*2` in Sensei's Library.
fn hyphenated(text: &str, run: &[Spanned]) -> Option<Fault> {
    let [word, hyphen, number, ..] = run else { return None };
    let (Token::Minus, Token::Number(n)) = (hyphen.token, number.token) else { return None };
    let name = &text[word.span.clone()];
    let takes_a_number = match word.token {
        Token::Star | Token::Arrow(_, Arrow::Multiple(1)) | Token::ArrowStar(..) => {
            n.denominator() == 1
        }
        token => matches!(token, Token::Tiny(_)),
    };
    let is_joined = word.touches(hyphen) && hyphen.touches(number);
    (takes_a_number && is_joined && split_keyword(name).is_some()).then(|| {
        let message = format!(
            "this `-` could be a hyphen or a minus: write `{name}{n}` for one game, or `{name} - {n}` to subtract"
        );
        Fault::new(hyphen.span.clone(), message)
    })
}

/// `tiny*`, which is the bare `tiny` plus a star, or has the star as its size.
fn tiny_without_size(text: &str, run: &[Spanned]) -> Option<Fault> {
    let [tiny, next, ..] = run else { return None };
    (matches!(tiny.token, Token::Tiny(_)) && next.token.is_small()).then(|| {
        let (word, small) = (text[tiny.span.clone()].trim_end_matches('-'), &text[next.span.clone()]);
        let message = format!(
            "this is ambiguous: write `{word} + {small}` for a sum, or `{word}({small})` for the size"
        );
        Fault::new(tiny.span.start..next.span.end, message)
    })
}

/// `on.Tiny`. After a number, a dot makes a multiple.
fn method_call(run: &[Spanned]) -> Option<Fault> {
    let [game, dot, method, after, ..] = run else { return None };
    let is_call = match (game.token, method.token) {
        // CGSuite's `2.Tiny` is `Tiny(2)`, so it is not taken for twice the bare `tiny`.
        (Token::Number(_), Token::Tiny(_)) => !after.token.starts_a_game(),
        (Token::Number(_), _) => false,
        (game, method) => game.ends_a_game() && matches!(method, Token::Label | Token::Tiny(_)),
    };
    (dot.token == Token::Dot && is_call).then(|| {
        let message = "method calls are not read: give the game itself, such as Tiny(on)";
        Fault::new(dot.span.start..method.span.end, message)
    })
}
