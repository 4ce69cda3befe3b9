mod fields;

use std::rc::Rc;

use anyhow::Result;
use onside::{Database, Error, Game, Limit, Region, SideId, Sum, Value, with_budget};
use rustc_hash::FxHashMap;

use self::fields::Fields;
use super::arguments::{game_term, join_sums};
use super::batch::{Items, answer_each};
use super::output::{Format, MISSING, Output, Tail};
use super::report::{limit_of, read};
use super::{Budget, Notation, Settings};

/// The exact value of a game, and all that the database knows of it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside show R2.66\n  onside show -1/2 '{0|pass}' 'a={b|}; b={|a}' 'upon + *'\n  onside show --format json - < games.txt"
)]
pub(super) struct Show {
    /// A region's label, a name, a brace form, equations or a sum; - reads one from each line of input
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    /// How to print the name and the sides
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    notation: Notation,
    /// Also print each side's key3, a letter for each value born by day three
    #[arg(long)]
    key3: bool,
    #[command(flatten)]
    budget: Budget,
}

const OF_INPUT: [&str; 4] = ["input", "source", "is_stopper", "label"];

/// Enough for every pair of sides at four positions.
const MAX_REMEMBERED: usize = 8000;
/// Far more than any graph of eight positions takes to read.
const STEPS_TO_READ_A_GRAPH: u64 = 200_000;

impl Show {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let database = settings.location().open_or_do_without("the stored fields are left out")?;
        let fields = Fields {
            database: &database,
            printer: settings.printer(self.notation),
            known_as: ["dud", "tis", "tisn"]
                .map(|name| (name, name.parse().expect("it is built in"))),
            with_key3: self.key3,
            has_sides: database.holds("sides")?,
            has_six_positions: database.has_six_positions()?,
            has_seven_positions: database.holds("seven_position_stoppers")?,
            is_table: settings.format == Format::Table,
        };
        let mut shower = Shower {
            database: &database,
            fields,
            steps: self.budget.steps(),
            remembered: FxHashMap::default(),
        };
        let columns = OF_INPUT
            .map(String::from)
            .into_iter()
            .chain(Fields::columns())
            .chain([MISSING, "error"].map(String::from));
        let (games, mut output) =
            (join_sums(&self.games, game_term), settings.records(&columns.collect::<Vec<_>>())?);
        answer_each(&games, Items::Games, &mut output, |input, output| {
            self.budget.apply(|| shower.answer(input, output))
        })
    }
}

/// All that is said of one value.
struct Description {
    tail: Tail,
    /// The texts by which the tables know it.
    stored_as: Vec<String>,
}

struct Shower<'a> {
    database: &'a Database,
    fields: Fields<'a>,
    /// The budget of each answer.
    steps: u64,
    remembered: FxHashMap<(SideId, SideId), Rc<Description>>,
}

fn if_covered<T>(lookup: Result<T, Error>) -> Result<Option<T>, Error> {
    match lookup {
        Err(Error::NotCovered(_)) => Ok(None),
        other => other.map(Some),
    }
}

impl Shower<'_> {
    fn answer(&mut self, input: &str, output: &mut Output) -> Result<()> {
        let given: Option<Region> =
            input.starts_with(['R', 'r']).then(|| input.parse().ok()).flatten();
        // A small graph is a region, however it is written, and the database may have that.
        let region = given.or_else(|| {
            with_budget(STEPS_TO_READ_A_GRAPH, || input.parse::<Game>().ok()?.region())
        });
        let description = match region {
            Some(region) => self.describe_region(region)?,
            None => self.describe_text(input)?,
        };
        let is_stored = given
            .is_some_and(|region| self.fields.has_sides && region.positions() <= 4)
            || description.stored_as.iter().any(|text| text == input);
        let of_input: [_; OF_INPUT.len()] = [
            input.into(),
            if is_stored { "stored" } else { "computed" }.into(),
            given.map(Region::is_stopper).into(),
            region.map(|region| region.to_string()).into(),
        ];
        output.row_with_tail(&of_input, &description.tail)
    }

    fn describe_region(&mut self, region: Region) -> Result<Rc<Description>> {
        let sides = if_covered(self.database.sides(region))?;
        if let Some(known) = sides.and_then(|sides| self.remembered.get(&sides)) {
            return Ok(Rc::clone(known));
        }
        let description = self.describe(&self.database.value(region)?)?;
        if self.remembered.len() == MAX_REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.extend(sides.map(|sides| (sides, Rc::clone(&description))));
        Ok(description)
    }

    fn describe_text(&mut self, input: &str) -> Result<Rc<Description>> {
        // The parts of a sum may still say who wins, where the whole is too large to write down. So
        // its name may not take all of the budget.
        let parts = with_budget(self.steps / 16, || {
            let sum = input.parse::<Sum>().ok().filter(|sum| sum.parts().len() > 1)?;
            Some((sum.mean().ok()??, sum))
        });
        let steps = if parts.is_some() { self.steps / 4 * 3 } else { self.steps };
        let error: anyhow::Error = match with_budget(steps, || read(input)) {
            Ok(value) => return self.describe(&value),
            Err(error) => error.into(),
        };
        let (limit, (mean, sum)) = match (limit_of(&error), parts) {
            (Some(Limit::Work(_)), Some(parts)) => (Limit::Work(self.steps), parts),
            (Some(limit @ Limit::Values(_)), Some(parts)) => (limit, parts),
            _ => return Err(error),
        };
        let tail = self.fields.of_large_sum(&sum, mean, limit).into();
        Ok(Rc::new(Description { tail, stored_as: Vec::new() }))
    }

    fn describe(&self, value: &Value) -> Result<Rc<Description>> {
        let value = &self.database.with_fixed_names(value)?;
        let game = if value.is_finite() { if_covered(self.database.game(value))? } else { None };
        let tail = self.fields.of_value(value, game.as_ref().map(|game| game.id))?.into();
        let mut stored_as: Vec<String> =
            game.into_iter().flat_map(|game| [game.name, game.braces]).collect();
        if let Some(Ok(id)) = value.stopper().map(|side| self.database.side_id(side)) {
            stored_as.push(self.database.side_name(id)?.to_owned());
        } else if self.fields.has_six_positions {
            let row = if_covered(self.database.six_position_side(value.onside()))?;
            stored_as.extend(row.map(|row| row.name));
        }
        if let Some(stopper) = value.stopper().filter(|_| self.fields.has_seven_positions) {
            let row = if_covered(self.database.seven_position_stopper(stopper))?;
            stored_as.extend(row.map(|row| row.name));
        }
        Ok(Rc::new(Description { tail, stored_as }))
    }
}
