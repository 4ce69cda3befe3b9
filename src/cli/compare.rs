use anyhow::Result;

use super::batch::{Items, answer_each};
use super::cells::two_games;
use super::output::{Cell, ERROR, Field, MISSING, Printer};
use super::report::{explain, or_missing, read};
use super::{Budget, Notation, Settings};
use clap::error::ErrorKind;
use onside::{Limit, Player, Relation, Value};

/// The exact order of two games, and a game that tells them apart
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside compare over 1/8\n  onside compare '^*' 0\n  onside compare - --format csv < pairs.tsv"
)]
pub(super) struct Compare {
    /// A game, in any notation; - alone reads two games from each line of input
    g: String,
    /// The game to compare it with; - for either game reads that one from each line
    h: Option<String>,
    /// How to print values
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    notation: Notation,
    #[command(flatten)]
    budget: Budget,
}

const COLUMNS: [&str; 6] = ["g", "relation", "h", "witness", "g_plus_witness", "h_plus_witness"];

impl Compare {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let printer = settings.printer(self.notation);
        let answer = |g: &str, h: &str| self.budget.apply(|| answer(&read(g)?, &read(h)?, printer));
        if self.g != "-" && self.h.is_none() {
            let message = "expected a second game, or - alone to read two games from each line\n";
            clap::Error::raw(ErrorKind::MissingRequiredArgument, message).exit();
        }
        let (g, h) = (&*self.g, self.h.as_deref());
        if let Some(h) = h.filter(|&h| g != "-" && h != "-") {
            let fields = answer(g, h)?;
            let mut output = settings.records(&[&COLUMNS[..], &[MISSING]].concat())?;
            output.fields(fields)?;
            return output.flush();
        }
        let has_pairs = g == "-" && h.is_none_or(|h| h == "-");
        let columns = [&["input"][..], &COLUMNS, &[MISSING, ERROR]].concat();
        let items = if has_pairs { Items::Pairs } else { Items::Games };
        answer_each(&["-".to_owned()], items, &mut settings.records(&columns)?, |line, output| {
            let [g, h] = match h {
                Some(h) if !has_pairs => [g, h].map(|game| if game == "-" { line } else { game }),
                _ => two_games(line)?,
            };
            output.fields(answer(g, h)?.into_iter().chain([("input", line.into())]))
        })
    }
}

pub(super) fn answer(g: &Value, h: &Value, printer: Printer) -> Result<Vec<Field>> {
    let relation = g.compare(h)?;
    let mut fields = match g.witness(h) {
        Ok(Some(witness)) => vec![
            ("witness", or_missing(printer.value(&witness))),
            ("g_plus_witness", or_missing(winners(g, &witness))),
            ("h_plus_witness", or_missing(winners(h, &witness))),
        ],
        Ok(None) if relation == Relation::Equal => Vec::new(),
        Ok(None) => {
            vec![("witness", Cell::Missing("a search near the two games found none".to_owned()))]
        }
        Err(limit) => vec![("witness", Cell::Missing(explain(limit)))],
    };
    fields.extend([
        ("g", printer.value(g)?),
        ("relation", Cell::text(relation)),
        ("h", printer.value(h)?),
    ]);
    Ok(fields)
}

fn winners(game: &Value, witness: &Value) -> Result<Cell, Limit> {
    let sum = game.checked_add(witness)?;
    let winner = |starter| Cell::text(sum.winner(starter));
    Ok(Cell::fields([("left_first", winner(Player::Left)), ("right_first", winner(Player::Right))]))
}
