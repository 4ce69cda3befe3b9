use anyhow::Result;
use onside::{Advice, BoardMove, Game, Move, Sum, Winner};

use super::arguments::{game_term, join_sums};
use super::batch::{Items, answer_each};
use super::output::{Cell, ERROR, Field, Format, MISSING, Output, Printer};
use super::report::read;
use super::{Budget, Notation, Settings};

/// The result and the best move for each starter, in a sum as it is written
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside play 'R2.66 + {1|0} + *'\n  onside play 'clobber(xoxo/oxox) + amazons(x../..o) - 1/2'"
)]
pub(super) struct Play {
    /// The parts, joined by +; - reads one sum from each line of input
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    #[command(flatten)]
    budget: Budget,
}

const COLUMNS: [&str; 11] =
    ["input", "starter", "result", "move", "moves", "part", "from", "to", "after", MISSING, ERROR];

impl Play {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let is_table = settings.format == Format::Table;
        let printer = settings.printer(Notation::Ascii);
        let games = join_sums(&self.games, game_term);
        answer_each(&games, Items::Games, &mut settings.records(&COLUMNS)?, |input, output| {
            self.budget.apply(|| answer(input, is_table, printer, output))
        })
    }
}

fn answer(input: &str, is_table: bool, printer: Printer, output: &mut Output) -> Result<()> {
    let sum: Sum = read(input)?;
    for Advice { starter, winner, length, best, .. } in sum.play()? {
        let result = match winner {
            Winner::Draw => "draw",
            _ if winner == starter.into() => "win",
            _ => "loss",
        };
        let moves = match length {
            None if winner != Winner::Draw => Cell::Missing("too many positions to count".into()),
            _ => length.into(),
        };
        let mut fields = vec![
            ("input", input.into()),
            ("starter", Cell::text(starter)),
            ("result", result.into()),
            ("moves", moves),
        ];
        if let Some(&best) = best.first() {
            fields.extend(fields_of_move(&sum, best, is_table, printer));
        }
        output.fields(fields)?;
    }
    Ok(())
}

/// A move by its squares, if it is on a board.
pub(super) fn by_squares(sum: &Sum, Move { part, to }: Move) -> Option<BoardMove> {
    let game = &sum.parts()[part];
    game.board(0)?.move_to(&game.board(to)?)
}

/// A move as a player would say it: by its squares, or else by the two positions of its part.
pub(super) fn name_of_move(sum: &Sum, option: Move, after: &Sum) -> String {
    let (game, moved) = (&sum.parts()[option.part], &after.parts()[option.part]);
    let called =
        |game: &Game, label: Option<&str>| label.map_or_else(|| game.to_string(), str::to_owned);
    by_squares(sum, option).map_or_else(
        || format!("{} -> {}", called(game, game.label(0)), called(moved, game.label(option.to))),
        |squares| squares.to_string(),
    )
}

fn fields_of_move(sum: &Sum, best: Move, is_table: bool, printer: Printer) -> Vec<Field> {
    let (game, after, number) = (&sum.parts()[best.part], sum.after(best), best.part + 1);
    let (moved, name) = (&after.parts()[best.part], name_of_move(sum, best, &after));
    let mut fields = vec![
        ("move", format!("part {number}: {name}").into()),
        ("after", printer.ascii(|style| after.to_notation(style))),
    ];
    // For people, the field `move` already says these.
    if !is_table {
        fields.extend([
            ("part", number.into()),
            ("from", printer.ascii(|style| game.to_notation(style))),
            ("to", printer.ascii(|style| moved.to_notation(style))),
        ]);
    }
    fields
}
