//! `onside nogo`.

mod picture;
mod progress;
mod question;

use std::thread::available_parallelism;

use anyhow::Result;
use onside::{NogoOptions, NogoSolver};

use self::progress::Progress;
use self::question::Question;
pub use self::question::place;
use super::arguments::join_sums;
use super::batch::{Items, answer_each};
use super::output::{ERROR, Format};
use super::report::read;
use super::{MILLION, Notation, Settings};

/// Who wins a NoGo board, its value, and whether its regions add up to it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside nogo .bb..\n  onside nogo .br..r --lift box\n  onside nogo '.X../..O. + ... + -1/2'\n  onside nogo ..../..../..../.... --outcome\n  onside nogo ...../...../...../...../..... --outcome --budget 100000 --memory 2G"
)]
pub(super) struct Nogo {
    /// Rows of . b r (or X O) joined by / or |, and boards or values joined by +; - reads one from each line of input
    #[arg(required = true, value_name = "BOARD")]
    boards: Vec<String>,
    /// Find only who wins, and a winning move for each starter, which is far quicker than the value
    #[arg(long)]
    outcome: bool,
    /// How a region becomes a board: with the groups that it touches, or as its bounding box
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    lift: LiftName,
    /// Millions of steps of work allowed beyond 14 empty points, for the whole answer about one board
    #[arg(long, value_name = "MILLIONS", default_value_t = NogoOptions::default().budget / MILLION)]
    budget: u64,
    /// The most threads for a long search for the winner [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    threads: Option<u32>,
    /// About the most memory for the solver's tables, such as 64M or 8G; a number alone is in MiB
    #[arg(long, value_name = "SIZE", default_value = "512M", value_parser = bytes)]
    memory: usize,
    /// Search the moves in another order, to confirm an outcome by another proof
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How to print values
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    notation: Notation,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum LiftName {
    #[default]
    Group,
    Box,
}

fn bytes(size: &str) -> Result<usize, String> {
    let units = parse_size::Config::new().with_binary().with_default_factor(1 << 20);
    let bytes = units.parse_size(size.trim()).ok().and_then(|bytes| usize::try_from(bytes).ok());
    let bytes = bytes.filter(|&bytes| bytes >= NogoSolver::LEAST_MEMORY);
    bytes.ok_or_else(|| "expected a size of at least 1M, such as 64M or 8G".to_owned())
}

/// What it costs to have no file.
pub(super) const NO_STORED_BOARDS: &str = "no stored value is used";

const COLUMNS: [&str; 16] = [
    "input",
    "board",
    "value",
    "outcome",
    "source",
    "lift",
    "regions",
    "sum",
    "adds",
    "error_value",
    "criterion",
    "coupling_groups",
    "left_wins_by",
    "right_wins_by",
    "reason",
    ERROR,
];
const OUTCOME_COLUMNS: [&str; 6] =
    ["input", "board", "outcome", "left_wins_by", "right_wins_by", ERROR];

impl Nogo {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let progress = Progress::new(self.budget);
        let shown = progress.clone();
        let cores = || available_parallelism().map_or(1, usize::from);
        let solver = settings.location().open_or_do_without(NO_STORED_BOARDS)?.nogo_solver()?;
        let mut solver = solver
            .with_budget(self.budget.saturating_mul(MILLION))
            .with_threads(self.threads.map_or_else(cores, |threads| threads as usize))
            .with_memory(self.memory)
            .with_seed(self.seed)
            .with_progress(move |progress| shown.show(progress));
        let columns: &[&str] = if self.outcome { &OUTCOME_COLUMNS } else { &COLUMNS };
        let printer = settings.printer(self.notation);
        let inputs = join_sums(&self.boards, str::to_owned);
        answer_each(&inputs, Items::Boards, &mut settings.records(columns)?, |input, output| {
            let sum = read(input)?;
            let is_table = settings.format == Format::Table;
            let question = Question { options: &self, sum: &sum, is_table, printer };
            // Ctrl-C during this search must not lose the answers before it.
            output.flush()?;
            let answer = question.answer(&mut solver);
            progress.clear();
            question.print(input, answer?, output)
        })
    }
}
