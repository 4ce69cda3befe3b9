//! Asking the solver about one sum, and the fields for what it finds.

use anyhow::Result;
use onside::{
    Lift, Limit, NogoAnalysis, NogoMove, NogoOptions, NogoRegion, NogoReport, NogoSolver, NogoSum,
    NogoWinners, Placement, Player, Square,
};

use super::picture::picture;
use super::{LiftName, Nogo};
use crate::cli::MILLION;
use crate::cli::output::{Cell, Field, Output, Printer};
use crate::cli::report::explain;

const RAISE_THE_MEMORY: &str = "; --memory raises it";

/// One sum, and how it was asked about.
pub(super) struct Question<'a> {
    pub options: &'a Nogo,
    pub sum: &'a NogoSum,
    pub is_table: bool,
    pub printer: Printer,
}

pub(super) struct Answer {
    fields: Vec<Field>,
    regions: Vec<NogoRegion>,
}

impl Question<'_> {
    pub fn answer(&self, solver: &mut NogoSolver) -> Result<Answer> {
        let refused = |limit| self.refusal(limit);
        if self.options.outcome {
            let fields = self.winners(&solver.winners(self.sum).map_err(refused)?)?;
            return Ok(Answer { fields, regions: Vec::new() });
        }
        let (lift, lift_name) = match self.options.lift {
            LiftName::Group => (Lift::Group, "group"),
            LiftName::Box => (Lift::Box, "box"),
        };
        match solver.analyse(self.sum, lift).map_err(refused)? {
            NogoAnalysis::Complete(report) => {
                let mut fields = self.report(&report)?;
                fields.push(("lift", lift_name.into()));
                Ok(Answer { fields, regions: report.regions })
            }
            NogoAnalysis::Partial { winners, value, limit } => {
                let missing = if value.is_some() { "regions" } else { "value" };
                let mut fields = self.winners(&winners)?;
                fields.extend([
                    ("value", value.map(|value| self.printer.value(&value)).transpose()?.into()),
                    ("source", "computed".into()),
                    ("reason", format!("no {missing}: {}", self.explain(limit)).into()),
                ]);
                Ok(Answer { fields, regions: Vec::new() })
            }
        }
    }

    fn winners(&self, winners: &NogoWinners) -> Result<Vec<Field>> {
        Ok(vec![
            ("outcome", Cell::text(winners.outcome)),
            ("left_wins_by", self.moves(winners.left_wins_by.as_slice())?),
            ("right_wins_by", self.moves(winners.right_wins_by.as_slice())?),
        ])
    }

    fn report(&self, report: &NogoReport) -> Result<Vec<Field>> {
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
        let no_error =
            report.error_limit.map(|limit| format!("no error_value: {}", self.explain(limit)));
        Ok(vec![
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
            ("left_wins_by", self.moves(&report.winning_moves(Player::Left))?),
            ("right_wins_by", self.moves(&report.winning_moves(Player::Right))?),
        ])
    }

    /// Whether a larger budget stands a chance. Below the usual one, that has yet to be seen.
    fn may_help(&self, limit: Limit, reach: usize) -> bool {
        let is_lowered = self.options.budget < NogoOptions::default().budget / MILLION;
        matches!(limit, Limit::Work(_)) && (is_lowered || self.sum.largest_part() <= reach)
    }

    /// Why even the winners are missing, and how to go on.
    fn refusal(&self, limit: Limit) -> anyhow::Error {
        let message = match limit {
            _ if self.may_help(limit, NogoSolver::OUTCOME_REACH) => {
                let larger = self.options.budget.max(10).saturating_mul(100);
                format!("{}, so ask again with --budget {larger}", explain(limit))
            }
            Limit::Work(_) => format!(
                "{limit}, and a part with {} playable points is out of reach: ask again after more moves",
                self.sum.largest_part()
            ),
            Limit::Memory(_) => format!("{limit}{RAISE_THE_MEMORY}"),
            _ => return limit.into(),
        };
        anyhow::Error::from(limit).context(message)
    }

    /// Why a value is missing.
    fn explain(&self, limit: Limit) -> String {
        match limit {
            Limit::Memory(_) if self.sum.largest_part() <= NogoSolver::VALUE_REACH => {
                format!("{limit}{RAISE_THE_MEMORY}")
            }
            _ if self.may_help(limit, NogoSolver::VALUE_REACH) => explain(limit),
            _ => limit.to_string(),
        }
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

    pub fn print(&self, input: &str, answer: Answer, output: &mut Output) -> Result<()> {
        let Answer { mut fields, regions } = answer;
        fields.push(("input", (!self.is_table).then_some(input).into()));
        fields.push(("board", self.sum.to_string().into()));
        output.picture(|| {
            let boards = self.sum.boards().iter().enumerate();
            boards
                .map(|(index, board)| picture(index, board, &regions))
                .collect::<Vec<_>>()
                .join("\n")
        })?;
        output.fields(fields)
    }
}

/// `r2c3` is row 2, column 3. In a sum, `2:r1c1` is on the second board.
pub fn place(sum: &NogoSum, Placement { board, row, column }: Placement) -> String {
    let prefix = if sum.boards().len() > 1 { format!("{}:", board + 1) } else { String::new() };
    format!("{prefix}{}", Square { row, column })
}
