use anyhow::Result;
use serde_json::json;

use super::arguments::join_sums;
use super::batch::{Items, answer_each};
use super::output::{Cell, Format, Output};
use super::report::read;
use super::{Notation, Settings};
use crate::db::{Database, Error};
use crate::limit::Limit;
use crate::loopy::Value;
use crate::nogo::{Board, Lift, NogoOptions, NogoReport, Placement};
use crate::notation::parse_boards;

/// The value of a NoGo board, and whether its regions add up to it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside nogo .bb..\n  onside nogo .br..r --lift box\n  onside nogo '.X../..O. + ...'"
)]
pub(super) struct Nogo {
    /// Rows of . b r (or X O) joined by / or |, and boards joined by +; - reads one from each line of input
    #[arg(required = true, value_name = "BOARD")]
    boards: Vec<String>,
    /// How a region becomes a board: with the groups that it touches, or as its bounding box
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    lift: LiftName,
    /// Millions of steps of work allowed beyond 14 empty points, and again for the error
    #[arg(long, value_name = "MILLIONS", default_value_t = NogoOptions::default().budget / 1_000_000)]
    budget: u64,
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

const COLUMNS: [&str; 15] = [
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
    "error",
];

impl Nogo {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let database = settings.location().open()?;
        let is_table = settings.format == Format::Table;
        let boards = join_sums(&self.boards, str::to_owned);
        answer_each(&boards, Items::Boards, &mut settings.records(&COLUMNS)?, |input, output| {
            self.answer(&database, input, is_table, output)
        })
    }

    fn answer(
        &self,
        database: &Database,
        input: &str,
        is_table: bool,
        output: &mut Output,
    ) -> Result<()> {
        let boards = read(input, parse_boards)?;
        let (lift, lift_name) = match self.lift {
            LiftName::Group => (Lift::Group, "group"),
            LiftName::Box => (Lift::Box, "box"),
        };
        let report = match database
            .nogo(&boards, NogoOptions { lift, budget: self.budget.saturating_mul(1_000_000) })
        {
            Err(Error::Limit(limit @ Limit::Work(_))) => {
                return Err(super::report::OverBudget(limit).into());
            }
            other => other?,
        };
        let name = |value: &Value| value.to_notation(self.notation.style());
        let places = |points: &[Placement]| {
            points.iter().map(|&point| place(point, boards.len())).collect::<Vec<_>>()
        };
        let regions = report.regions.iter().zip(1..).map(|(region, number): (_, u32)| {
            let (lifted, value) = (region.lifted, name(&region.value)?);
            Ok(if is_table {
                json!({ format!("{number} {lifted}"): value })
            } else {
                json!({ "points": places(&region.points), "board": lifted, "value": value })
            })
        });
        let couplings = report.couplings.iter().map(|group| {
            let stones = places(&group.stones);
            if is_table {
                json!({ group.owner.as_str(): stones.join(" ") })
            } else {
                json!({ "owner": group.owner, "stones": stones })
            }
        });
        let unknown_error =
            is_table.then(|| "(not worked out within the budget; --budget raises it)".to_owned());
        let cells: [Cell; COLUMNS.len() - 1] = [
            (!is_table).then_some(input).into(),
            boards.iter().map(Board::to_string).collect::<Vec<_>>().join(" + ").into(),
            name(&report.value)?.into(),
            report.outcome.as_str().into(),
            if report.stored { "stored" } else { "computed" }.into(),
            lift_name.into(),
            regions.collect::<Result<Vec<Cell>>>()?.into(),
            name(&report.sum)?.into(),
            report.adds.into(),
            report.error.as_ref().map(name).transpose()?.or(unknown_error).into(),
            report.couplings.is_empty().into(),
            couplings.collect(),
            places(&report.left_wins_by).into(),
            places(&report.right_wins_by).into(),
        ];
        output.picture(|| {
            boards
                .iter()
                .enumerate()
                .map(|(index, board)| picture(index, board, &report))
                .collect::<Vec<_>>()
                .join("\n")
        })?;
        output.row(&cells)
    }
}

/// `r2c3` is row 2, column 3. In a sum, `2:r1c1` is on the second board.
fn place(Placement { board, row, column }: Placement, boards: usize) -> String {
    let prefix = if boards > 1 { format!("{}:", board + 1) } else { String::new() };
    format!("{prefix}r{}c{}", row + 1, column + 1)
}

/// The board, and beside it the number of each point's region.
fn picture(index: usize, board: &Board, report: &NogoReport) -> String {
    let width = board.width().max(report.regions.len()).to_string().len();
    let line = |cell: &dyn Fn(usize) -> String| {
        (0..board.width()).map(|column| format!(" {:>width$}", cell(column))).collect::<String>()
    };
    let mut text = format!("   {}      regions\n", line(&|column| (column + 1).to_string()));
    for row in 0..board.height() {
        let region = |column| {
            let point = Placement { board: index, row, column };
            report
                .regions
                .iter()
                .position(|region| region.points.contains(&point))
                .map_or("-".to_owned(), |at| (at + 1).to_string())
        };
        text += &format!(
            "{:>2} {}     {}\n",
            row + 1,
            line(&|column| board.at(row, column).letter().to_string()),
            line(&region)
        );
    }
    text
}
