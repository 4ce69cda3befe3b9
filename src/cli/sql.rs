use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use rusqlite::types::{Value as SqlValue, ValueRef};

use super::Settings;
use super::output::Cell;
use crate::db::guarded::{Guarded, Query};

/// Run one read-only SQL statement
#[derive(clap::Args)]
#[command(
    after_help = "game_name(text) turns any spelling of a game into the name that the tables use.\n\nExamples:\n  \
    onside sql \"SELECT name, temperature FROM games WHERE temperature > 1\"\n  \
    onside sql \"SELECT * FROM side_census WHERE side = game_name(:g)\" 'g={0|pass}'"
)]
pub(super) struct Sql {
    /// The statement; - reads it from standard input
    statement: String,
    /// Values for its parameters, which are bound and never spliced in
    #[arg(value_name = "NAME=VALUE", value_parser = assignment)]
    parameters: Vec<(String, String)>,
    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(clap::Args)]
pub(super) struct TimeLimit {
    /// Stop the statement after this many seconds; 0 means never
    #[arg(long, visible_alias = "time-limit", value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
}

impl TimeLimit {
    pub fn open(&self, settings: &Settings) -> Result<Guarded> {
        Ok(Guarded::open(
            settings.location().path(),
            Some(self.timeout).filter(|limit| !limit.is_zero()),
        )?)
    }
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.trim_end_matches('s').parse()?)?)
}

pub(super) fn assignment(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').ok_or_else(|| anyhow!("expected NAME=VALUE"))?;
    Ok((name.trim().trim_start_matches(':').to_owned(), value.to_owned()))
}

impl Sql {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let guarded = self.limit.open(settings)?;
        let text = match &*self.statement {
            "-" => {
                std::io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(std::io::stdin()))?
            }
            _ => self.statement,
        };
        let query = guarded.prepare(&text)?;
        let values = bind(&query, &self.parameters, |name, value| {
            let value = value
                .ok_or_else(|| anyhow!("the parameter `{name}` has no value: add {name}=VALUE"))?;
            // Text that is exactly how a number prints is bound as that number.
            Ok(match (value.parse::<i64>(), value.parse::<f64>()) {
                (Ok(n), _) if n.to_string() == value => n.into(),
                (Err(_), Ok(x)) if x.is_finite() && value.contains('.') => x.into(),
                _ => value.to_owned().into(),
            })
        })?;
        print(query, &values, settings)
    }
}

/// A value for each of a statement's parameters, from its name and any text given for it.
pub(super) fn bind(
    query: &Query<'_>,
    given: &[(String, String)],
    convert: impl Fn(&str, Option<&str>) -> Result<SqlValue>,
) -> Result<Vec<SqlValue>> {
    let names = query.parameters();
    for (index, (name, _)) in given.iter().enumerate() {
        if !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            bail!("there is no parameter `{name}`; this statement has: {known}");
        } else if given[..index].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name)) {
            bail!("the parameter `{name}` is given twice");
        }
    }
    let text = |name: &str| {
        given
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    };
    names.iter().map(|name| convert(name, text(name))).collect()
}

pub(super) fn print(query: Query<'_>, values: &[SqlValue], settings: &Settings) -> Result<()> {
    let mut output = settings.rows(&query.columns())?;
    query.run(values, |row| output.row(&row.iter().map(cell).collect::<Vec<_>>()))?;
    output.flush()
}

fn cell(value: &ValueRef<'_>) -> Cell {
    match *value {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(n) => n.into(),
        ValueRef::Real(x) => real(x),
        ValueRef::Text(bytes) => String::from_utf8_lossy(bytes).into(),
        ValueRef::Blob(bytes) => {
            bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>().into()
        }
    }
}

/// JSON has no infinite numbers, so they are text.
pub(super) fn real(x: f64) -> Cell {
    if x.is_finite() { x.into() } else { x.to_string().into() }
}
