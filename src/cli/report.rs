//! Telling the user what went wrong.

use std::io::{self, Write};
use std::str::FromStr;

use super::location::Location;
use super::output::{Cell, printable, printable_lines};
use onside::ParseError;
use onside::build::BuildError;
use onside::{Error, Limit, SqlError};

pub(super) const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;

/// A failure that the output has already described.
#[derive(Debug, thiserror::Error)]
#[error("failed")]
pub(super) struct Reported;

/// The remedy that the library names for a limit on work. Not every command has one.
pub(super) const MORE_WORK: &str = "; `with_budget` raises it";

/// The library's other remedies, and the command's own for the same.
const REMEDIES: [(&str, &str); 4] = [
    (MORE_WORK, ""),
    ("set `Options::force`", "use --force"),
    ("`Database::saved_queries`", "`onside query`"),
    ("`Database::value`", "`onside show`"),
];

/// A message of the library's, for a user of the command.
pub(super) fn reworded(message: impl ToString) -> String {
    REMEDIES.iter().fold(message.to_string(), |text, (library, own)| text.replace(library, own))
}

/// A limit on work, where a larger budget may well give the answer.
#[derive(Debug, thiserror::Error)]
#[error("{}; --budget raises it", reworded(.0))]
pub(super) struct OverBudget(String);

impl OverBudget {
    pub fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}

/// A limit, with its remedy if it has one.
pub(super) fn explain(limit: Limit) -> String {
    match limit {
        Limit::Work(_) => OverBudget::new(limit).to_string(),
        _ => limit.to_string(),
    }
}

/// A field that the rest of an answer can do without.
pub(super) fn or_missing(found: Result<impl Into<Cell>, Limit>) -> Cell {
    found.map_or_else(|limit| Cell::Missing(explain(limit)), Into::into)
}

/// A [`ParseError`] with the text that it is about.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub(super) struct BadText {
    text: String,
    error: ParseError,
}

/// Runs a parser, and keeps the text for the message if it fails.
pub(super) fn read<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, BadText> {
    let text = text.trim();
    text.parse().map_err(|error| BadText { text: text.to_owned(), error })
}

impl BadText {
    /// The text around the fault, with a mark under it.
    fn pointer(&self) -> String {
        const CONTEXT: usize = 36;
        let (text, span) = (&self.text, self.error.span());
        let from = text.ceil_char_boundary(span.start.saturating_sub(CONTEXT));
        let to = text.floor_char_boundary(span.start + CONTEXT);
        let more = |is_cut| if is_cut { "…" } else { "" };
        let before = format!("{}{}", more(from > 0), printable(&text[from..span.start]));
        let marked = text[span.start..span.end.min(to)].chars().count().max(1);
        let (after, indent) = (printable(&text[span.start..to]), before.chars().count());
        format!(
            "  {before}{after}{}\n  {:indent$}{}",
            more(to < text.len()),
            "",
            "^".repeat(marked)
        )
    }
}

/// The limit that an error is about, if any.
pub(super) fn limit_of(error: &anyhow::Error) -> Option<Limit> {
    match (error.downcast_ref::<BadText>(), error.downcast_ref::<Error>()) {
        (Some(bad), _) => bad.error.limit(),
        (_, Some(Error::Limit(limit))) => Some(*limit),
        _ => error.downcast_ref().copied(),
    }
}

/// The further lines that show where a text is at fault, if the error is about one.
pub(super) fn pointer(error: &anyhow::Error) -> String {
    error.downcast_ref::<BadText>().map(|bad| format!("\n{}", bad.pointer())).unwrap_or_default()
}

pub(super) fn print(error: &anyhow::Error) {
    note(&format!("error: {}{}", reworded(error), pointer(error)));
}

/// Writes a line to standard error. If that is closed, there is no one left to tell.
pub(super) fn note(line: &str) {
    writeln!(io::stderr(), "{}", printable_lines(line)).ok();
}

/// Whether the error is only that the reader of the output has left.
pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let from_csv = error.downcast_ref::<csv::Error>().and_then(|error| match error.kind() {
        csv::ErrorKind::Io(error) => Some(error),
        _ => None,
    });
    let cause = error.downcast_ref::<io::Error>().or(from_csv);
    cause.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Reports an error that ends the command, and gives the exit status.
pub(super) fn conclude(error: &anyhow::Error, location: &Location) -> u8 {
    if is_closed_pipe(error) {
        return SUCCESS;
    } else if error.is::<Reported>() {
        return FAILURE;
    }
    print(error);
    let database_error = match error.downcast_ref::<SqlError>() {
        Some(SqlError::Database(error)) => Some(error),
        Some(SqlError::Timeout(_)) => {
            note("  raise it with --timeout");
            None
        }
        _ => match error.downcast_ref::<BuildError>() {
            Some(BuildError::Database(error)) => Some(error),
            _ => error.downcast_ref::<Error>(),
        },
    };
    let (origin, build) = (location.origin(), location.build_command());
    match database_error {
        Some(Error::Missing { .. }) => note(&format!("  {origin}\n  build it with: {build}")),
        Some(Error::Corrupt { .. }) => note(&format!("  {origin}\n  build it again with: {build}")),
        Some(Error::Version { .. }) => note(&format!(
            "  {origin}\n  use a release that reads it, or replace it with: {build} --force"
        )),
        Some(Error::NotOnside { .. } | Error::Unreadable { .. }) => note(&format!("  {origin}")),
        _ => {}
    }
    FAILURE
}
