use std::rc::Rc;

use anyhow::Result;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::arguments::{game_term, join_sums};
use super::batch::{Items, answer_each};
use super::output::{Cell, Format, Output, Tail};
use super::report::read;
use super::{Notation, Settings};
use crate::db::{Database, Error, SideId, SideRecord, SideSum};
use crate::limit::{Budget, Limit};
use crate::loopy::{Key, Side, StopperForm, Value};
use crate::notation::Style;
use crate::outcome::Player;
use crate::short::Arena;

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
}

const OF_INPUT: [&str; 3] = ["input", "source", "is_stopper"];
const OF_VALUE: [&str; 8] =
    ["name", "known_as", "onside", "offside", "left_first", "right_first", "draws", "example"];
const OF_SHORT_GAME: [&str; 9] = [
    "game_id",
    "birthday",
    "outcome",
    "left_stop",
    "right_stop",
    "mean",
    "temperature",
    "atomic_weight",
    "reduced",
];
const OF_SIDE: [&str; 9] = [
    "stopper_form",
    "key2",
    "key3",
    "positions",
    "example",
    "regions_by_size",
    "absorbs",
    "sum_of_two",
    "sum_of_three",
];

/// Enough for every pair of sides at four positions.
const MAX_REMEMBERED: usize = 8000;

impl Show {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let database = settings.location().open()?;
        let mut columns: Vec<String> =
            OF_INPUT.into_iter().chain(OF_VALUE).chain(OF_SHORT_GAME).map(String::from).collect();
        columns.extend(
            ["onside", "offside"]
                .iter()
                .flat_map(|side| OF_SIDE.map(|field| format!("{side}_{field}"))),
        );
        columns.push("error".to_owned());
        let mut shower = Shower {
            database,
            style: self.notation.style(),
            with_key3: self.key3,
            is_table: settings.format == Format::Table,
            remembered: FxHashMap::default(),
        };
        let games = join_sums(&self.games, game_term);
        answer_each(&games, Items::Games, &mut settings.records(&columns)?, |input, output| {
            shower.answer(input, output)
        })
    }
}

struct Shower {
    database: Database,
    style: Style,
    with_key3: bool,
    is_table: bool,
    remembered: FxHashMap<(SideId, SideId), Rc<Tail>>,
}

fn if_covered<T>(lookup: Result<T, Error>) -> Result<Option<T>, Error> {
    match lookup {
        Err(Error::NotCovered(_)) => Ok(None),
        other => other.map(Some),
    }
}

impl Shower {
    fn answer(&mut self, input: &str, output: &mut Output) -> Result<()> {
        let region = input.parse::<crate::Region>().ok();
        let sides =
            region.map(|region| if_covered(self.database.sides(region))).transpose()?.flatten();
        let (tail, is_stored) = match sides {
            Some(sides) => {
                (self.describe_pair(sides)?, region.is_some_and(|region| region.positions() <= 4))
            }
            None => {
                let sql = "SELECT 1 FROM games WHERE ?1 IN (name, braces) UNION ALL SELECT 1 FROM sides WHERE name = ?1";
                let is_stored = self.database.row(sql, [input], |_| Ok(()))?.is_some();
                (Rc::new(self.describe(&read(input, str::parse)?)?), is_stored)
            }
        };
        let source = if is_stored { "stored" } else { "computed" };
        output.row_with_tail(
            &[input.into(), source.into(), region.map(|region| region.is_stopper()).into()],
            &tail,
        )
    }

    fn describe_pair(&mut self, pair: (SideId, SideId)) -> Result<Rc<Tail>> {
        if let Some(tail) = self.remembered.get(&pair) {
            return Ok(Rc::clone(tail));
        }
        let [onside, offside] = [pair.0, pair.1].map(|id| self.database.side(id));
        let name = format!("{} & {}", onside?.name, offside?.name);
        let value = name
            .parse()
            .map_err(|_| self.database.corrupt(format!("{name} is stored as a value")))?;
        if self.remembered.len() == MAX_REMEMBERED {
            self.remembered.clear();
        }
        let tail = Rc::new(self.describe(&value)?);
        self.remembered.insert(pair, Rc::clone(&tail));
        Ok(tail)
    }

    fn describe(&self, value: &Value) -> Result<Tail> {
        let sides = [value.onside(), value.offside()];
        let stored =
            |side| if_covered(self.database.side_id(side).and_then(|id| self.database.side(id)));
        let records = [stored(sides[0])?, stored(sides[1])?];
        let is_one_sided = sides[0] == sides[1];
        let key3 = |which: usize| {
            records[which]
                .as_ref()
                .map_or_else(|| sides[which].key3(), |record| record.key3.clone())
        };
        let keys: Option<[Key; 2]> = (self.with_key3 || !is_one_sided).then(|| [key3(0), key3(1)]);

        let names = sides.map(Side::to_string);
        let known_as = match names.each_ref().map(String::as_str) {
            ["on", "off"] => Some("dud"),
            ["1", "0"] => Some("tis"),
            ["0", "-1"] => Some("tisn"),
            _ => None,
        };
        let sql =
            "SELECT example FROM pair_census WHERE onside = ? AND offside = ? ORDER BY positions";
        let example: Option<String> = self.database.row(sql, names.each_ref(), |row| row.get(0))?;
        let of_value: [Cell; OF_VALUE.len()] = [
            value.to_notation(self.style)?.into(),
            known_as.into(),
            sides[0].to_notation(self.style)?.into(),
            sides[1].to_notation(self.style)?.into(),
            value.winner(Player::Left).as_str().into(),
            value.winner(Player::Right).as_str().into(),
            keys.as_ref().map_or(0, |[onside, offside]| onside.differences(offside)).into(),
            example.into(),
        ];

        let mut cells = Vec::from(of_value);
        cells.extend(if value.is_finite() { self.short_game(value)? } else { Default::default() });
        for which in 0..2 {
            let key3 = keys.as_ref().filter(|_| self.with_key3).map(|keys| &keys[which]);
            let repeats = self.is_table && is_one_sided && which == 1;
            cells.extend(if repeats {
                Default::default()
            } else {
                self.side(sides[which], which == 0, key3, records[which].as_ref())?
            });
        }
        Ok(cells.into())
    }

    fn short_game(&self, value: &Value) -> Result<[Cell; OF_SHORT_GAME.len()]> {
        let id = if_covered(self.database.game(value))?.map(|game| game.id);
        let measures = || {
            let arena = &mut Arena::new(Budget::default());
            let game = value.onside().form().to_game(arena)?;
            let facts = arena.facts(game)?;
            let name = |game| Value::of_game(arena, game).to_string();
            Ok::<_, Limit>([
                id.into(),
                facts.birthday.into(),
                arena.outcome(game).as_str().into(),
                facts.stops.left.to_string().into(),
                facts.stops.right.to_string().into(),
                facts.mean.to_string().into(),
                facts.temperature.to_string().into(),
                facts.atomic_weight.map(name).into(),
                name(facts.reduced).into(),
            ])
        };
        // The value stands even if its measures are past a limit.
        Ok(measures().unwrap_or_default())
    }

    fn side(
        &self,
        side: &Side,
        is_onside: bool,
        key3: Option<&Key>,
        record: Option<&SideRecord>,
    ) -> Result<[Cell; OF_SIDE.len()]> {
        let stopper_form = match side.stopper_form() {
            form if !self.is_table => json!(form),
            StopperForm::Canonical => Cell::Null,
            StopperForm::None => "no stopper form exists; this is a simplified graph".into(),
        };
        let census = |record: &SideRecord| {
            let count = |&(positions, as_onside, as_offside): &(u32, u64, u64)| {
                (positions.to_string(), if is_onside { as_onside } else { as_offside }.into())
            };
            Cell::Object(record.census.iter().map(count).collect())
        };
        let sum_of = |parts| {
            let sum = record?.sums.as_ref()?.iter().find(|sum| sum.parts == parts);
            Some(match sum {
                None => "none".to_owned(),
                Some(SideSum { sum, is_onside: true, is_offside: true, .. }) => sum.clone(),
                Some(SideSum { sum, is_onside, .. }) => {
                    format!("{} of {sum}", if *is_onside { "onside" } else { "offside" })
                }
            })
        };
        let example = match record {
            Some(_) if !is_onside => Some(
                self.database.side(self.database.side_id(&side.negative())?)?.example.negative(),
            ),
            _ => record.map(|record| record.example),
        };
        let positions = match record {
            None if self.is_table => match self.database.largest_size()? {
                ..5 => "more than 4; `onside build --full` counts 5".into(),
                size => format!("more than {size}").into(),
            },
            _ => record.map(|record| record.positions).into(),
        };
        Ok([
            stopper_form,
            side.key2().to_string().into(),
            key3.map(Key::to_string).into(),
            positions,
            example.map(|example| example.to_string()).into(),
            record.map(census).into(),
            record.map(|record| record.absorbs.clone()).into(),
            sum_of(2).into(),
            sum_of(3).into(),
        ])
    }
}
