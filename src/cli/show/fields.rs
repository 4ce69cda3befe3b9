//! The fields that `show` prints for the facts about a game.

use onside::describe::{Facts, NearlyShortFacts, ShortFacts, SideFacts, SumFacts, ValueFacts};
use onside::{Dyadic, Key, Limit, Player, Region, Side, SideSum, Stop, StopperForm, Value};

use super::kos;
use crate::cli::output::{Cell, ERROR, Field, MISSING, Printer};
use crate::cli::report::{explain, or_missing};

const OF_INPUT: &[&str] = &["input", "source", "is_stopper", "label"];
const OF_VALUE: &[&str] =
    &["name", "known_as", "onside", "offside", "left_first", "right_first", "draws", "example"];
const OF_SHORT_GAME: &[&str] = &[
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
const OF_SIDE: &[&str] = &[
    "stopper_form",
    "key2",
    "key3",
    "positions",
    "example",
    "regions_by_size",
    "absorbs",
    "sum_of_two",
    "sum_of_three",
    "degree",
    "variety",
    "stability",
    "upsum_variety",
    "downsum_variety",
    "is_idempotent",
    "left_stop",
    "right_stop",
    "least_above",
    "greatest_below",
];

const SMALLEST_POSITIONS: &str = "smallest_positions";

/// Why there is no name, where only the winners and perhaps the mean are known.
const NAME_MISSING: &str = "name_missing";

/// The columns, in the order in which they are printed.
pub(super) fn columns() -> Vec<String> {
    let of_side = |side| OF_SIDE.iter().map(move |name| format!("{side}_{name}"));
    let first = [OF_INPUT, OF_VALUE, OF_SHORT_GAME].concat().into_iter().map(String::from);
    let last = [&[SMALLEST_POSITIONS][..], &kos::COLUMNS, &[NAME_MISSING, MISSING, ERROR]];
    let last = last.concat().into_iter().map(String::from);
    first.chain(of_side("onside")).chain(of_side("offside")).chain(last).collect()
}

pub(super) struct Fields {
    pub printer: Printer,
    /// A table is for people, so it leaves out what is usual or repeated.
    pub is_table: bool,
}

impl Fields {
    pub fn of(&self, facts: &Facts) -> Result<Vec<(String, Cell)>, Limit> {
        let named = |prefix: &'static str, fields: Vec<Field>| {
            fields.into_iter().map(move |(name, cell)| ([prefix, name].concat(), cell))
        };
        let facts = match facts {
            Facts::Value(facts) => facts,
            Facts::LargeSum(facts) => return Ok(named("", self.of_large_sum(facts)).collect()),
        };
        let mut fields: Vec<_> = named("", self.of_value(facts)?).collect();
        if let Some(short) = &facts.short {
            fields.extend(named("", self.of_short_game(short)));
        }
        fields.extend(named("", self.of_nearly_short_game(&facts.nearly_short)));
        fields.extend(named("onside_", self.of_side(&facts.onside)?));
        if !(self.is_table && facts.onside.side == facts.offside.side) {
            fields.extend(named("offside_", self.of_side(&facts.offside)?));
        }
        let smallest = facts.smallest_positions.as_ref();
        if let Some(smallest) = smallest.filter(|smallest| !(self.is_table && smallest.is_empty()))
        {
            let boards = smallest.iter().map(|found| Cell::text(found.position));
            fields.push((SMALLEST_POSITIONS.to_owned(), Cell::Lines(boards.collect())));
        }
        Ok(fields)
    }

    fn of_large_sum(&self, facts: &SumFacts) -> Vec<Field> {
        let reason = Cell::Missing(format!("it needs the canonical form; see {NAME_MISSING}"));
        let mut fields = vec![
            ("left_first", or_missing(facts.left_first.map(Cell::text))),
            ("right_first", or_missing(facts.right_first.map(Cell::text))),
            ("draws", if facts.mean == Ok(None) { reason.clone() } else { Cell::Integer(0) }),
            ("outcome", or_missing(facts.outcome.map(|outcome| outcome.map(Cell::text)))),
            (
                "mean",
                facts
                    .mean
                    .map_or(reason.clone(), |mean| mean.map(|x| self.printer.number(x)).into()),
            ),
            (NAME_MISSING, explain(facts.limit).into()),
        ];
        let unknown = [
            "name",
            "onside",
            "offside",
            "birthday",
            "left_stop",
            "right_stop",
            "temperature",
            "reduced",
        ];
        fields.extend(unknown.map(|name| (name, reason.clone())));
        fields
    }

    fn of_value(&self, facts: &ValueFacts) -> Result<Vec<Field>, Limit> {
        let value = &facts.value;
        Ok(vec![
            ("name", self.printer.value(value)?),
            ("known_as", facts.known_as.into()),
            ("onside", self.printer.side(value.onside())?),
            ("offside", self.printer.side(value.offside())?),
            ("left_first", Cell::text(value.winner(Player::Left))),
            ("right_first", Cell::text(value.winner(Player::Right))),
            ("draws", facts.draws.into()),
            ("example", facts.example.map(Cell::text).into()),
        ])
    }

    fn of_short_game(&self, facts: &ShortFacts) -> Vec<Field> {
        let number = |x: Result<Dyadic, Limit>| or_missing(x.map(|x| self.printer.number(x)));
        let game = |value: Value| self.printer.ascii(|style| value.to_notation(style));
        vec![
            ("game_id", facts.game_id.into()),
            ("birthday", or_missing(facts.birthday)),
            ("outcome", Cell::text(facts.outcome)),
            ("left_stop", number(facts.left_stop)),
            ("right_stop", number(facts.right_stop)),
            ("mean", number(facts.mean)),
            ("temperature", number(facts.temperature)),
            (
                "atomic_weight",
                or_missing(facts.atomic_weight.clone().map(|weight| weight.map(game))),
            ),
            ("reduced", or_missing(facts.reduced.clone().map(game))),
        ]
    }

    fn of_nearly_short_game(&self, facts: &Result<Option<NearlyShortFacts>, Limit>) -> Vec<Field> {
        let cells = match facts {
            Ok(None) => return Vec::new(),
            Ok(Some(NearlyShortFacts { mean, temperature, reduced, .. })) => [
                self.printer.number(*mean),
                self.printer.number(*temperature),
                self.printer.ascii(|style| reduced.to_notation(style)),
            ],
            Err(limit) => std::array::from_fn(|_| Cell::Missing(explain(*limit))),
        };
        ["mean", "temperature", "reduced"].into_iter().zip(cells).collect()
    }

    fn of_side(&self, facts: &SideFacts) -> Result<Vec<Field>, Limit> {
        let census = |counts: &Vec<(u32, u64)>| {
            Cell::Fields(
                counts.iter().map(|&(size, count)| (size.to_string(), count.into())).collect(),
            )
        };
        let stored = |names: &Vec<String>| -> Cell {
            names.iter().map(|name| self.printer.stored(name)).collect()
        };
        let stop = |stop: Stop| self.printer.ascii(|style| Ok(stop.to_notation(style)));
        let stoppers = |values: &Vec<Value>| -> Result<Cell, Limit> {
            values.iter().map(|value| self.printer.value(value)).collect()
        };
        let degree = facts.degree.clone().map(|degree| degree.map(|side| self.name(&side)));
        let mut fields = vec![
            ("stopper_form", self.stopper_form(&facts.side)),
            ("key2", Cell::text(&facts.key2)),
            ("key3", facts.key3.as_ref().map(Key::to_string).into()),
            ("positions", self.positions(facts)),
            ("example", facts.example.map(Cell::text).into()),
            ("regions_by_size", facts.regions_by_size.as_ref().map(census).into()),
            ("absorbs", facts.absorbs.as_ref().map(stored).into()),
            ("sum_of_two", facts.sums.as_ref().map(|sums| self.sum_of(2, sums)).into()),
            ("sum_of_three", facts.sums.as_ref().map(|sums| self.sum_of(3, sums)).into()),
            ("degree", or_missing(degree)),
            ("is_idempotent", or_missing(facts.is_idempotent)),
            ("left_stop", facts.left_stop.map(stop).into()),
            ("right_stop", facts.right_stop.map(stop).into()),
            ("least_above", facts.least_above.as_ref().map(stoppers).transpose()?.into()),
            ("greatest_below", facts.greatest_below.as_ref().map(stoppers).transpose()?.into()),
        ];
        fields.extend(self.varieties(facts));
        Ok(fields)
    }

    fn name(&self, side: &Side) -> Cell {
        or_missing(self.printer.side(side))
    }

    fn stopper_form(&self, side: &Side) -> Cell {
        match side.stopper_form() {
            StopperForm::Canonical if !self.is_table => "canonical".into(),
            StopperForm::None if !self.is_table => "none".into(),
            StopperForm::Canonical => Cell::Null,
            StopperForm::None => "no stopper form exists; this is a simplified graph".into(),
        }
    }

    /// For a side that the build lacks, a table says which build may have it.
    fn positions(&self, facts: &SideFacts) -> Cell {
        let Some(listed) = facts.more_positions_than.filter(|_| self.is_table) else {
            return facts.example.map(Region::positions).into();
        };
        let remedy = match (listed, facts.side.stopper_form()) {
            (4, _) => "; `onside build --full` counts 5",
            (5, _) => "; `onside build --with six_position_sides` lists 6",
            (6, StopperForm::Canonical) => {
                "; `onside build --with seven_position_stoppers` lists 7"
            }
            _ => "",
        };
        format!("more than {listed}{remedy}").into()
    }

    fn sum_of(&self, parts: u32, sums: &[SideSum]) -> Cell {
        match sums.iter().find(|sum| sum.parts == parts) {
            None => "none".into(),
            Some(SideSum { sum, is_onside: true, is_offside: true, .. }) => {
                self.printer.stored(sum)
            }
            Some(SideSum { sum, is_onside, .. }) => {
                let which = if *is_onside { "onside of " } else { "offside of " };
                Cell::Phrase(vec![which.into(), self.printer.stored(sum)])
            }
        }
    }

    fn varieties(&self, facts: &SideFacts) -> Vec<Field> {
        let stability = match &facts.stability {
            Ok(Some(stability)) => stability,
            Ok(None) => return Vec::new(),
            Err(limit) => {
                let names = ["variety", "stability", "upsum_variety", "downsum_variety"];
                return names.map(|name| (name, Cell::Missing(explain(*limit)))).into();
            }
        };
        let upsum_variety = self.name(&stability.upsum_variety);
        let mut fields = vec![("stability", Cell::text(stability))];
        if stability.is_stable() {
            fields.push(("variety", upsum_variety.clone()));
        }
        if !(stability.is_stable() && self.is_table) {
            fields.push(("upsum_variety", upsum_variety));
            fields.push(("downsum_variety", self.name(&stability.downsum_variety)));
        }
        fields
    }
}
