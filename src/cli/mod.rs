//! The `onside` command: one file for each subcommand, and their shared input and output.

mod arguments;
mod batch;
mod build;
mod cells;
mod compare;
mod draw;
pub mod hosted;
mod location;
mod nogo;
mod output;
mod pack;
mod page;
mod play;
mod query;
mod report;
mod show;
mod sql;
mod verify;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use self::location::Location;
use self::output::{Cell, Format, Output, Printer};
use onside::{DEFAULT_BUDGET, Limit, Player, Style, with_shared_budget};

/// Precomputed combinatorial games, loopy sides and positions of real games, in one SQLite file.
#[derive(Parser)]
#[command(
    name = "onside",
    version,
    after_help = "Examples:\n  onside build\n  onside show R2.66\n  onside help show"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    settings: Settings,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
struct Settings {
    /// The database [default: $ONSIDE_DB, else ./onside.sqlite]
    #[arg(long, global = true, value_name = "PATH")]
    db: Option<PathBuf>,
    /// How to print results; json is one object per line, and latex needs the package booktabs
    #[arg(long, global = true, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// In CSV, also put ' before a game that a spreadsheet would take for a formula, number or date
    #[arg(long, global = true)]
    spreadsheet_safe: bool,
}

impl Settings {
    fn location(&self) -> Location {
        Location::choose(self.db.clone())
    }

    fn printer(&self, notation: Notation) -> Printer {
        Printer::new(notation.style(), self.format)
    }

    /// Output with a paragraph for each row, when it is a table.
    fn records(&self, columns: &[impl AsRef<str>]) -> anyhow::Result<Output> {
        Output::new(self.format, self.spreadsheet_safe, true, headings(columns))
    }

    /// Output with a line for each row.
    fn rows(&self, columns: &[impl AsRef<str>]) -> anyhow::Result<Output> {
        self.rows_under(headings(columns))
    }

    /// The same, where the headings may be games.
    fn rows_under(&self, headings: Vec<Cell>) -> anyhow::Result<Output> {
        Output::new(self.format, self.spreadsheet_safe, false, headings)
    }
}

fn headings(columns: &[impl AsRef<str>]) -> Vec<Cell> {
    columns.iter().map(|column| Cell::text(column.as_ref())).collect()
}

#[derive(Subcommand)]
enum Command {
    Build(build::Build),
    Show(show::Show),
    Compare(compare::Compare),
    Play(play::Play),
    Nogo(nogo::Nogo),
    Sql(sql::Sql),
    Query(query::Query),
    Verify(verify::Verify),
    Pack(pack::Pack),
    Draw(draw::Draw),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  onside completions bash > ~/.local/share/bash-completion/completions/onside"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// The `--komaster` option.
#[derive(Clone, Copy, Default, ValueEnum)]
enum Komaster {
    #[default]
    None,
    Left,
    Right,
}

impl Komaster {
    fn player(self) -> Option<Player> {
        match self {
            Self::None => None,
            Self::Left => Some(Player::Left),
            Self::Right => Some(Player::Right),
        }
    }
}

/// The `--notation` option of the commands that print values.
#[derive(Clone, Copy, Default, ValueEnum)]
enum Notation {
    #[default]
    Ascii,
    Unicode,
    Latex,
    Cgsuite,
}

impl Notation {
    fn style(self) -> Style {
        match self {
            Self::Ascii => Style::Ascii,
            Self::Unicode => Style::Unicode,
            Self::Latex => Style::Latex,
            Self::Cgsuite => Style::CgSuite,
        }
    }
}

/// The `--budget` option of the commands that compute values.
#[derive(clap::Args)]
struct Budget {
    /// Millions of steps of work allowed for each answer
    #[arg(long = "budget", value_name = "MILLIONS", default_value_t = DEFAULT_BUDGET / MILLION)]
    millions: u64,
}

const MILLION: u64 = 1_000_000;

impl Budget {
    fn steps(&self) -> u64 {
        self.millions.saturating_mul(MILLION)
    }

    /// Works out one answer.
    fn apply<T>(&self, work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        with_shared_budget(self.steps(), work).map_err(|error| match report::limit_of(&error) {
            Some(limit @ Limit::Work(_)) => report::OverBudget(limit).into(),
            _ => error,
        })
    }
}

/// Exits on bad usage. Clap quotes the argument at fault, so its message is made from printable ones.
fn parse(arguments: &[OsString]) -> Arguments {
    Arguments::try_parse_from(arguments).unwrap_or_else(|error| {
        let printable = arguments.iter().map(|it| output::printable_lines(&it.to_string_lossy()));
        match Arguments::try_parse_from(printable) {
            Err(printable) => printable.exit(),
            Ok(_) => clap::Error::new(error.kind()).exit(),
        }
    })
}

/// Runs the command, whose own name is the first argument, and gives the exit status.
pub fn run(arguments: impl Iterator<Item = OsString>) -> u8 {
    let Arguments { command, settings } = parse(&arguments::protect(arguments));
    let result = match command {
        Command::Build(command) => command.run(&settings),
        Command::Show(command) => command.run(&settings),
        Command::Compare(command) => command.run(&settings),
        Command::Play(command) => command.run(&settings),
        Command::Nogo(command) => command.run(&settings),
        Command::Sql(command) => command.run(&settings),
        Command::Query(command) => command.run(&settings),
        Command::Verify(command) => command.run(&settings),
        Command::Pack(command) => command.run(&settings),
        Command::Draw(command) => command.run(&settings),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "onside", &mut script);
            std::io::stdout().write_all(&script).map_err(Into::into)
        }
    };
    // A host that is not a Rust program would not flush it.
    let result = result.and(std::io::stdout().flush().map_err(Into::into));
    result.map_or_else(|error| report::conclude(&error, &settings.location()), |()| report::SUCCESS)
}
