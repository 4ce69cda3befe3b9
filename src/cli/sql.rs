use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use onside::{Cell as SqlCell, Rows, SqlError, SqlOptions, Style, with_budget};

use super::output::{Cell, FirstRows, Format, GameColumns};
use super::report::note;
use super::{Budget, Notation, Settings};

/// Run one read-only SQL statement
#[derive(clap::Args)]
#[command(after_help = "\
Functions, which take games in any spelling:
  game_name(g)             the name that the tables use
  game_sum(a, b, ...)      the value of the sum
  game_negative(g)         the game with the players exchanged
  game_onside(g)           how it acts when endless play goes to Left
  game_offside(g)          how it acts when endless play goes to Right
  game_degree(g)           how loopy it is: the upsum of it and its negative
  game_key3(g)             the outcomes of its onside beside the values born by day three
  game_compare(a, b)       <, =, > or ||
  game_winner(g, starter)  left, right or draw, when 'left' or 'right' starts
  game_outcome(g)          L, R, N or P, or NULL if either starter draws
  game_stop(g, starter)    the number that play comes to, or NULL unless g is a stopper
  game_birthday(g)         the day on which it is born, or NULL if it is loopy
  game_atomic_weight(g)    its atomic weight, or NULL if it has none

For kos, where the komaster k is 'left', 'right' or 'none'. NULL if g is not simple or is unsettled:
  game_ko_mast(g [, k])         its mast, as a number
  game_ko_temperature(g [, k])  its temperature, as a number
  game_ko_thermograph(g [, k])  those two and its walls, exactly, as JSON

For games that are short, or infinitesimally close to a short one:
  game_mean(g)             its mean, as a number
  game_temperature(g)      its temperature, as a number

For short games only:
  game_cool(g, t)          g cooled by a number t >= 0
  game_heat(g, t)          g heated by t
  game_overheat(g, s, t)   g overheated from s to t
  game_norton(g, u)        the Norton product of g and a unit u > 0
  game_ordinal_sum(g, h)   g:h

Examples:
  onside sql \"SELECT name, temperature FROM games WHERE temperature > 1\" --format latex
  onside sql \"SELECT * FROM side_census WHERE side = game_name(:g)\" 'g={0|pass}'
  onside sql \"SELECT * FROM mine.ruleset_positions JOIN games ON name = value\" --attach mine.sqlite")]
pub(super) struct Sql {
    /// The statement; - reads it from standard input
    statement: String,
    /// Values for its parameters, which are bound and never spliced in
    #[arg(value_name = "NAME=VALUE", value_parser = assignment)]
    parameters: Vec<(String, String)>,
    /// Also read another SQLite file, such as one with your own tables, as NAME.table
    #[arg(long, value_name = "[NAME=]FILE")]
    attach: Vec<String>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    limit: Limits,
}

#[derive(clap::Args)]
pub(super) struct Limits {
    /// Stop the statement after this many seconds; 0 means never
    #[arg(long, visible_alias = "time-limit", value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    budget: Budget,
}

impl Limits {
    /// Starts a statement and prints its rows. Each call of a `game_*` function is one answer.
    pub fn apply(
        &self,
        start: impl FnOnce(SqlOptions) -> Result<Rows, SqlError>,
        print: impl FnOnce(Rows) -> Result<()>,
    ) -> Result<()> {
        let time_limit = Some(self.timeout).filter(|limit| !limit.is_zero());
        let options = SqlOptions { time_limit, caps_heap: true, ..SqlOptions::default() };
        print(with_budget(self.budget.steps(), || start(options))?)
    }
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.trim_end_matches('s').parse()?)?)
}

pub(super) fn assignment(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').ok_or_else(|| anyhow!("expected NAME=VALUE"))?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

/// The name and the path in `NAME=FILE`. A file alone is named by its stem.
fn attachment(argument: &str) -> (&str, &Path) {
    let path = Path::new(argument);
    match argument.split_once('=') {
        Some((name, file)) if !path.exists() => (name, Path::new(file)),
        _ => (path.file_stem().and_then(OsStr::to_str).unwrap_or(argument), path),
    }
}

impl Sql {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let mut database = settings.location().open_or_do_without(if self.attach.is_empty() {
            "there are no tables"
        } else {
            "its tables are left out"
        })?;
        for argument in &self.attach {
            let (name, path) = attachment(argument);
            // Whatever is wrong with that file, building the dataset would not mend it.
            database = database.with_attached(name, path).map_err(|error| anyhow!("{error}"))?;
        }
        if database.holds("sides")? && !database.holds("regions")? {
            note("note: this is a small build, so some tables are empty; `collections` says which");
        }
        let text = match &*self.statement {
            "-" => {
                std::io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(std::io::stdin()))?
            }
            _ => self.statement,
        };
        let parameters: Vec<_> = self
            .parameters
            .iter()
            .map(|(name, word)| (&**name, SqlCell::from_word(word)))
            .collect();
        let start = |options| database.sql(&text, &parameters, options);
        self.limit.apply(start, |rows| self.printing.print(rows, settings))
    }
}

#[derive(clap::Args)]
pub(super) struct Printing {
    /// How to print the columns of games [default: latex with --format latex, else ascii]
    #[arg(long, value_enum, ignore_case = true)]
    notation: Option<Notation>,
}

impl Printing {
    fn style(&self, format: Format) -> Style {
        match self.notation {
            Some(notation) => notation.style(),
            None if format == Format::Latex => Style::Latex,
            None => Style::Ascii,
        }
    }

    pub fn print(&self, rows: Rows, settings: &Settings) -> Result<()> {
        let (columns, style) = (rows.columns().to_vec(), self.style(settings.format));
        let mut rows = rows.map(|row| row.map(|cells| cells.into_iter().map(cell).collect()));

        let mut first = FirstRows::default();
        // The tables are in ASCII, so for that no row need wait until the games are found.
        let mut games = if style == Style::Ascii {
            GameColumns::none()
        } else {
            while first.has_room()
                && let Some(row) = rows.next()
            {
                first.push(row?);
            }
            GameColumns::find(style, &columns, first.rows())
        };
        let mut output = match settings.format {
            Format::Json => settings.rows(&columns)?,
            _ => settings.rows_under(games.headings(&columns))?,
        };
        for row in first.take().into_iter().map(Ok).chain(rows) {
            output.row(&games.respell(row?))?;
        }
        output.flush()
    }
}

fn cell(value: SqlCell) -> Cell {
    match value {
        SqlCell::Null => Cell::Null,
        SqlCell::Integer(n) => Cell::Integer(n.into()),
        SqlCell::Real(x) => Cell::Real(x),
        SqlCell::Text(text) => Cell::Text(text),
        SqlCell::Blob(bytes) => Cell::Hex(hex::encode(bytes)),
    }
}
