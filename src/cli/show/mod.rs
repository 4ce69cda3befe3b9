mod fields;
mod kos;

use std::io::Write;

use anyhow::Result;
use onside::describe::{Describer, Description};
use onside::{Database, Error, Player, SideId};
use rustc_hash::FxHashMap;

use self::fields::Fields;
use self::kos::KoFields;
use super::arguments::{game_term, join_sums};
use super::batch::{Items, answer_each};
use super::output::{Cell, Format, Output, Printer, Tail};
use super::report::BadText;
use super::{Budget, Komaster, Notation, Settings};

/// The exact value of a game, and all that the database knows of it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside show R2.66\n  onside show 'domineering(..#/.../#..)'\n  onside show -1/2 '{0|pass}' 'a={b|}; b={|a}' 'upon + *'\n  onside show 'a={b|0}; b={1|a}' --komaster left\n  onside show --format json - < games.txt"
)]
pub(super) struct Show {
    /// A board, a region's label, a name, a brace form, equations or a sum; - reads one from each line of input
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    /// How to print the name and the sides
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    notation: Notation,
    /// Also print each side's key3, a letter for each value born by day three
    #[arg(long)]
    key3: bool,
    /// Who may retake a ko at once
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    komaster: Komaster,
    #[command(flatten)]
    budget: Budget,
}

/// How many values are kept as they were printed. It is enough for every pair of sides at four positions.
const MAX_PRINTED: usize = 8000;

impl Show {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let database = settings.location().open_or_do_without("the stored fields are left out")?;
        let describer = database.describer()?.with_key3(self.key3);
        let mut shower =
            Shower::new(describer, settings.format, self.notation, self.komaster.player());
        let games = join_sums(&self.games, game_term);
        let mut output = settings.records(&fields::columns())?;
        answer_each(&games, Items::Games, &mut output, |input, output| {
            self.budget.apply(|| shower.answer(input, output).map(drop))
        })
    }
}

/// The description of a game, and the line that `show --format json` prints for it.
pub(super) fn as_json(database: &Database, input: &str) -> Result<(Description, String)> {
    let mut shower = Shower::new(database.describer()?, Format::Json, Notation::Ascii, None);
    let mut line = Vec::new();
    let description = shower.answer(input, &mut Output::json(&mut line, fields::columns())?)?;
    Ok((description, String::from_utf8(line)?))
}

struct Shower {
    describer: Describer,
    fields: Fields,
    ko_fields: KoFields,
    /// Many regions have the same two sides, and their rows then share all the fields of the value.
    printed: FxHashMap<(SideId, SideId), Tail>,
}

impl Shower {
    fn new(
        describer: Describer,
        format: Format,
        notation: Notation,
        komaster: Option<Player>,
    ) -> Self {
        let (printer, is_table) = (Printer::new(notation.style(), format), format == Format::Table);
        Self {
            describer: describer.with_komaster(komaster),
            fields: Fields { printer, is_table },
            ko_fields: KoFields { printer, komaster, is_table },
            printed: FxHashMap::default(),
        }
    }

    /// Prints a game, and gives what it has printed from.
    fn answer(&mut self, input: &str, output: &mut Output<impl Write>) -> Result<Description> {
        let text = input.trim();
        let description = match self.describer.describe(text) {
            Err(Error::Parse(error)) => return Err(BadText::new(text, error).into()),
            other => other?,
        };
        let of_moves = self.ko_fields.of(&description);
        let Description { is_stored, region, is_stopper, side_ids, ref facts, .. } = description;
        let head = [
            ("input", input.into()),
            ("source", if is_stored { "stored" } else { "computed" }.into()),
            ("is_stopper", is_stopper.into()),
            ("label", region.map(Cell::text).into()),
        ];
        if let Some(tail) = side_ids.and_then(|ids| self.printed.get(&ids)) {
            output.fields_with_tail(head, tail, of_moves)?;
            return Ok(description);
        }
        let tail = output.tail(self.fields.of(facts)?);
        output.fields_with_tail(head, &tail, of_moves)?;
        if self.printed.len() == MAX_PRINTED {
            self.printed.clear();
        }
        self.printed.extend(side_ids.map(|ids| (ids, tail)));
        Ok(description)
    }
}
