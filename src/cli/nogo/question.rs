//! Answering for one sum, as fully as the limits allow.

use anyhow::Result;
use onside::{
    Board, Lift, Limit, NogoMove, NogoOptions, NogoRegion, NogoReport, NogoSolver, NogoSum,
    Placement, Player, with_shared_budget,
};

use super::picture::picture;
use super::{LiftName, Nogo};
use crate::cli::MILLION;
use crate::cli::output::{Cell, Output, Printer};
use crate::cli::report::{OverBudget, explain};

/// About the most playable points in a part for which more work finds the value before the memory
/// runs out, and for which it finds the outcome within minutes.
const VALUE_REACH: usize = 16;
const OUTCOME_REACH: usize = 34;

/// Several times what the winners of one part within [`VALUE_REACH`] take.
const STEPS_FOR_WINNERS: u64 = 60 * MILLION;

const WINS: [(&str, Player); 2] =
    [("left_wins_by", Player::Left), ("right_wins_by", Player::Right)];

/// Cells by the names of their columns. The others are null.
type Fields = Vec<(&'static str, Cell)>;

/// One sum, and how it was asked about.
pub(super) struct Question<'a> {
    pub options: &'a Nogo,
    pub sum: &'a NogoSum,
    pub is_table: bool,
    pub printer: Printer,
}

pub(super) struct Answer {
    fields: Fields,
    regions: Vec<NogoRegion>,
}

impl Question<'_> {
    /// All that is asked for, or else as much as the limits allow, with the reason.
    pub fn answer(&self, solver: &mut NogoSolver) -> Result<Answer> {
        let partial = |fields| Ok(Answer { fields, regions: Vec::new() });
        if self.options.outcome {
            return partial(self.who_wins(solver)?);
        }
        let (lift, lift_name) = match self.options.lift {
            LiftName::Group => (Lift::Group, "group"),
            LiftName::Box => (Lift::Box, "box"),
        };
        let whole = |report: NogoReport| {
            let mut fields = self.report(&report)?;
            fields.push(("lift", lift_name.into()));
            Ok(Answer { fields, regions: report.regions })
        };
        // Some of the budget is kept back for the winners, which cost far less than the value.
        let steps = self.options.budget.saturating_mul(MILLION);
        let most = steps - STEPS_FOR_WINNERS.min(steps / 4 * 3);
        if self.largest_part() <= VALUE_REACH
            && let Ok(report) = with_shared_budget(most, || solver.report(self.sum, lift))
        {
            return whole(report);
        }
        // If even they are out of reach, there is no point in trying for more.
        let mut fields = self.who_wins(solver)?;
        let (missing, limit, value) = match solver.value(self.sum) {
            Err(limit) => ("value", limit, None),
            Ok(value) => match solver.report(self.sum, lift) {
                Err(limit) => ("regions", limit, Some(self.printer.value(&value)?)),
                other => return whole(other?),
            },
        };
        fields.extend([
            ("value", value.into()),
            ("source", "computed".into()),
            ("reason", format!("no {missing}: {}", self.explain(limit, VALUE_REACH)).into()),
        ]);
        partial(fields)
    }

    fn who_wins(&self, solver: &mut NogoSolver) -> Result<Fields> {
        let refused = |error| match error {
            limit if self.may_help(limit, OUTCOME_REACH) => anyhow::Error::from(OverBudget(limit)),
            other => other.into(),
        };
        let outcome = solver.outcome(self.sum).map_err(refused)?;
        let mut fields = vec![("outcome", outcome.to_string().into())];
        for (column, starter) in WINS {
            let found = solver.winning_move(self.sum, starter).map_err(refused)?;
            fields.push((column, self.moves(found.as_slice())?));
        }
        Ok(fields)
    }

    fn report(&self, report: &NogoReport) -> Result<Fields> {
        let regions = report.regions.iter().zip(1..).map(|(region, number): (_, u32)| {
            let (lifted, value) = (region.lifted, self.printer.value(&region.value)?);
            Ok(if self.is_table {
                Cell::fields([(&format!("{number} {lifted}"), value)])
            } else {
                let points = self.places(&region.points).into_iter().collect();
                Cell::fields([("points", points), ("board", Cell::text(lifted)), ("value", value)])
            })
        });
        let couplings = report.couplings.iter().map(|group| {
            let stones = self.places(&group.stones);
            if self.is_table {
                Cell::fields([(&group.owner.to_string(), stones.join(" ").into())])
            } else {
                Cell::fields([
                    ("owner", Cell::text(group.owner)),
                    ("stones", stones.into_iter().collect()),
                ])
            }
        });
        let no_error = report
            .error_limit
            .map(|limit| format!("no error_value: {}", self.explain(limit, VALUE_REACH)));
        let mut fields: Fields = vec![
            ("value", self.printer.value(&report.value)?),
            ("outcome", report.outcome.to_string().into()),
            ("source", if report.stored { "stored" } else { "computed" }.into()),
            ("regions", regions.collect::<Result<Cell>>()?),
            ("sum", self.printer.value(&report.sum)?),
            ("adds", report.adds.into()),
            (
                "error_value",
                report.error.as_ref().map(|error| self.printer.value(error)).transpose()?.into(),
            ),
            ("criterion", report.couplings.is_empty().into()),
            ("coupling_groups", couplings.collect()),
            ("reason", no_error.into()),
        ];
        for (column, starter) in WINS {
            fields.push((column, self.moves(&report.winning_moves(starter))?));
        }
        Ok(fields)
    }

    fn largest_part(&self) -> usize {
        let parts = self.sum.boards().iter().flat_map(Board::parts);
        parts.map(|part| part.playable_points()).max().unwrap_or(0)
    }

    /// Whether a larger budget stands a chance. Below the usual one, that has yet to be seen.
    fn may_help(&self, limit: Limit, reach: usize) -> bool {
        let is_lowered = self.options.budget < NogoOptions::default().budget / MILLION;
        matches!(limit, Limit::Work(_)) && (is_lowered || self.largest_part() <= reach)
    }

    fn explain(&self, limit: Limit, reach: usize) -> String {
        if self.may_help(limit, reach) { explain(limit) } else { limit.to_string() }
    }

    fn places(&self, points: &[Placement]) -> Vec<String> {
        points.iter().map(|&point| place(self.sum, point)).collect()
    }

    fn moves(&self, moves: &[NogoMove]) -> Result<Cell> {
        let text = |each: &NogoMove| match each {
            NogoMove::Stone(point) => Ok(place(self.sum, *point).into()),
            NogoMove::InValue { value, to } => {
                let from = self.printer.value(&self.sum.values()[*value])?;
                Ok(Cell::Phrase(vec![from, " to ".into(), self.printer.value(to)?]))
            }
        };
        moves.iter().map(text).collect()
    }

    pub fn print(
        &self,
        input: &str,
        answer: Answer,
        columns: &[&str],
        output: &mut Output,
    ) -> Result<()> {
        let Answer { mut fields, regions } = answer;
        fields.push(("input", (!self.is_table).then_some(input).into()));
        fields.push(("board", self.sum.to_string().into()));
        let cell = |column: &&str| {
            let field = fields.iter_mut().find(|(name, _)| name == column);
            field.map(|(_, cell)| std::mem::take(cell)).unwrap_or_default()
        };
        let cells: Vec<Cell> = columns.iter().filter(|&&name| name != "error").map(cell).collect();
        output.picture(|| {
            let boards = self.sum.boards().iter().enumerate();
            boards
                .map(|(index, board)| picture(index, board, &regions))
                .collect::<Vec<_>>()
                .join("\n")
        })?;
        output.row(&cells)
    }
}

/// `r2c3` is row 2, column 3. In a sum, `2:r1c1` is on the second board.
pub fn place(sum: &NogoSum, Placement { board, row, column }: Placement) -> String {
    let prefix = if sum.boards().len() > 1 { format!("{}:", board + 1) } else { String::new() };
    format!("{prefix}r{}c{}", row + 1, column + 1)
}
