//! Telling the user what went wrong.

use std::io::{self, Write};
use std::str::FromStr;

use onside::build::BuildError;
use onside::{Error, Limit, ParameterError, ParseError, SqlError};

use super::draw::TooLarge;
use super::location::Location;
use super::output::{Cell, printable, printable_lines};
use crate::cli::draw::MoveGraph;

pub(super) const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;

/// A failure that the output has already described.
#[derive(Debug, thiserror::Error)]
#[error("failed")]
pub(super) struct Reported;

const RAISE_THE_BUDGET: &str = "; --budget raises it";

/// A limit on work, where a larger budget may well give the answer. Not every command has a budget.
#[derive(Debug, thiserror::Error)]
#[error("{0}{RAISE_THE_BUDGET}")]
pub(super) struct OverBudget(pub Limit);

/// A limit, with its remedy if it has one.
pub(super) fn explain(limit: Limit) -> String {
    match limit {
        Limit::Work(_) => OverBudget(limit).to_string(),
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
pub(crate) struct BadText {
    text: String,
    error: ParseError,
}

/// Runs a parser, and keeps the text for the message if it fails.
pub(super) fn read<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, BadText> {
    let text = text.trim();
    text.parse().map_err(|error| BadText::new(text, error))
}

impl BadText {
    pub fn new(text: &str, error: ParseError) -> Self {
        Self { text: text.to_owned(), error }
    }

    pub fn limit(&self) -> Option<Limit> {
        self.error.limit()
    }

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
        (Some(bad), _) => bad.limit(),
        (_, Some(Error::Limit(limit))) => Some(*limit),
        _ => error.downcast_ref().copied(),
    }
}

/// The further lines that show where a text is at fault, if the error is about one.
pub(super) fn pointer(error: &anyhow::Error) -> String {
    error.downcast_ref::<BadText>().map(|bad| format!("\n{}", bad.pointer())).unwrap_or_default()
}

/// The error of the database that caused an error, if any did.
fn database_error(error: &anyhow::Error) -> Option<&Error> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(SqlError::Database(error)), _) | (_, Some(BuildError::Database(error))) => {
            Some(error)
        }
        _ => error.downcast_ref(),
    }
}

/// What a user of the command can do about an error, as the end of the error's sentence.
fn remedy(error: &anyhow::Error) -> Option<String> {
    if let Some(Error::Packed { path }) = database_error(error) {
        let path = path.display();
        return Some(format!(": unpack it with `zstd -d {path}` and use the file that gives"));
    }
    if let Some(TooLarge::Positions) = error.downcast_ref() {
        return Some(format!(", or {} with --dot", MoveGraph::MOST_IN_DOT));
    }
    Some(match error.downcast_ref()? {
        SqlError::Limit { limit: Limit::Work(_), .. } => RAISE_THE_BUDGET.to_owned(),
        SqlError::UnknownQuery(_) => "; `onside query` lists them".to_owned(),
        SqlError::Parameter(ParameterError::Unbound(name)) => format!(": add {name}=VALUE"),
        SqlError::Parameter(ParameterError::NotBuilt { collection, .. }) => match *collection {
            "side_census_5" => "; `onside build --full` adds them".to_owned(),
            _ => format!("; `onside build --with {collection}` adds them"),
        },
        SqlError::Parameter(ParameterError::RegionTooLarge { region, .. }) => {
            format!("; `onside show` answers {region}")
        }
        _ => return None,
    })
}

/// What is wrong, and what to do about it.
pub(super) fn message(error: &anyhow::Error) -> String {
    format!("{error}{}", remedy(error).unwrap_or_default())
}

pub(super) fn print(error: &anyhow::Error) {
    note(&format!("error: {}{}", message(error), pointer(error)));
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
    if let Some(SqlError::Timeout(_)) = error.downcast_ref() {
        note("  raise it with --timeout");
    }
    let (origin, build) = (location.origin(), location.build_command());
    match database_error(error) {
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
