//! Options that only a space keeps apart, as in `{ 0 * | 0 }`. Some programs print two options so, and
//! we add games that stand side by side, so such a list is refused.

use super::error::{Fault, Span};
use super::latex::is_latex;
use super::token::{Bracket, Spanned, Token};

/// What one pair of brackets has held so far, or one equation, or the whole text.
#[derive(Default)]
struct Level {
    has_options: bool,
    /// The first space between two games.
    gap: Option<Span>,
}

pub(super) fn refuse(text: &str, tokens: &[Spanned]) -> Result<(), Fault> {
    // In LaTeX a space means nothing, and a command often needs one after it.
    if is_latex(text) {
        return Ok(());
    }
    let (mut level, mut outer) = (Level::default(), Vec::new());
    for (at, next) in tokens.iter().enumerate() {
        let last = tokens[..at].last();
        level.gap = level.gap.or_else(|| gap(text, last?, &tokens[at..]));
        level.has_options |= matches!(next.token, Token::Bar(_));
        if let Some(gap) = level.gap.clone().filter(|_| level.has_options) {
            let message = "this space could divide two options or join two games: write `,` \
                between options, or for one game, `+` or `-` with a space on each side";
            return Err(Fault::new(gap, message));
        }
        match next.token {
            Token::Open(bracket) => {
                let is_switch = last.is_some_and(|last| last.token == Token::PlusMinus);
                let has_options = bracket == Bracket::Brace || is_switch;
                outer.push(std::mem::replace(&mut level, Level { has_options, gap: None }));
            }
            Token::Close(_) => level = outer.pop().unwrap_or_default(),
            Token::Equals => level = Level::default(),
            _ => {}
        }
    }
    Ok(())
}

/// The space after a token, if one game could end before it and another start after it.
fn gap(text: &str, last: &Spanned, rest: &[Spanned]) -> Option<Span> {
    let [next, after, ..] = rest else { return None };
    let could_end = match last.token {
        // `tiny` is a game on its own, but nobody brackets an option after it.
        Token::Tiny(_) => next.token != Token::Open(Bracket::Round),
        token => token.ends_a_game(),
    };
    let could_start = match next.token {
        // `1 - 1` is one game, and `1 -1` may be two.
        Token::Minus | Token::PlusMinus => next.touches(after),
        // The next equation of a system.
        Token::Label => after.token != Token::Equals,
        token => token.starts_a_game(),
    };
    let between = last.span.end..next.span.start;
    (could_end && could_start && text.get(between.clone())?.contains(char::is_whitespace))
        .then_some(between)
}
