//! What is wrong with a text, and where.

use std::error::Error;
use std::fmt;
use std::ops::Range;

use crate::limit::Limit;

pub(super) type Span = Range<usize>;

/// A text that is not a game, a region or a board, or that is past a limit.
///
/// # Example: point at the fault in a text
///
/// ```
/// use onside_core::Value;
///
/// let text = "{1|0} + sideways";
/// let error = text.parse::<Value>().unwrap_err();
/// assert_eq!(&text[error.span()], "sideways");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError {
    fault: Fault,
    column: usize,
}

impl ParseError {
    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.fault.span.clone()
    }

    /// The limit that was passed, if the text is otherwise sound.
    pub fn limit(&self) -> Option<Limit> {
        match self.fault.cause {
            Cause::Limit(limit) => Some(limit),
            Cause::Syntax(_) => None,
        }
    }

    /// The same fault in a longer text, in which this one's starts at `offset`.
    pub(super) fn moved_on(self, offset: usize) -> Fault {
        let Fault { span, cause } = self.fault;
        Fault { span: offset + span.start..offset + span.end, cause }
    }
}

/// A [`ParseError`] that has not yet met its text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Fault {
    span: Span,
    cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Cause {
    Syntax(String),
    Limit(Limit),
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault.cause {
            Cause::Syntax(message) => write!(f, "at character {}: {message}", self.column),
            Cause::Limit(limit) => write!(f, "at character {}: {limit}", self.column),
        }
    }
}

impl Error for ParseError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        if let Cause::Limit(limit) = &self.fault.cause { Some(limit) } else { None }
    }
}

impl Fault {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, cause: Cause::Syntax(message.into()) }
    }

    pub fn limit(span: Span, limit: Limit) -> Self {
        Self { span, cause: Cause::Limit(limit) }
    }

    pub fn in_text(self, text: &str) -> ParseError {
        let before = text.char_indices().take_while(|&(at, _)| at < self.span.start).count();
        ParseError { fault: self, column: before + 1 }
    }
}

/// A limit that the work as a whole passed is put down to the start of the text.
impl From<Limit> for Fault {
    fn from(limit: Limit) -> Self {
        Self::limit(0..0, limit)
    }
}

/// A piece of the user's text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    let end = text.floor_char_boundary(24);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}
