//! Keeping users' text from giving orders to a terminal.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::ser::Formatter;

/// Whether a character moves the cursor, starts an escape sequence, or turns the text after it round.
fn is_order(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with a space for each such character.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_order) { text.replace(is_order, " ").into() } else { text.into() }
}

/// The same for a text of several lines.
pub fn printable_lines(text: &str) -> String {
    text.replace(|c| c != '\n' && is_order(c), " ")
}

/// Text that a program must get exactly. It is made printable only if standard output is a terminal.
pub(crate) fn exact_unless_shown(text: Cow<'_, str>) -> Cow<'_, str> {
    static IS_SHOWN: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *IS_SHOWN { printable_lines(&text).into() } else { text }
}

/// Writes JSON in which each such character is an escape.
pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Escaping))?)
}

struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match is_order(c) {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
}
