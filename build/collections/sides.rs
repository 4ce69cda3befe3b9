//! The sides that the censuses met, with their ids and the facts about each on its own.

use onside_census::cubes::{OnsideCensus, smallest_relabelling};
use onside_census::cycles::longest_cycle;
use onside_census::day_three::{DAY_TWO_SIDES, is_day_three};
use onside_core::unstable::{ByPlayer, Graph, equations, form_of, small_form, winner_of_sides};
use rayon::prelude::*;
use rusqlite::Connection;
use rustc_hash::FxHashMap;

use super::notation::Typeset;
use super::{Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::{Matcher, SideList};
use crate::{Key, Outcome, Region, Side, Stability, Stop, Winner};

pub(super) const SIDES: Collection = Collection {
    name: "sides",
    definition: "The onsides and offsides of all regions of the sizes in side_census: sides, side_outcomes, side_absorbs, side_order.",
    completeness: "complete for the sizes in side_census",
    checked: "Each canonical form is confirmed by exact comparison with a region that has it, and each build lists the canonical stoppers by a second method, which must give the same. The tests compare the sides to three positions with CGSuite 2.2-beta2.",
    objects: "sides",
    source: Source::Computed(compute),
    ..Collection::USUAL
};

/// The packed index leads from a region to its sides. Even a small file has it, so it is written here.
fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    // The listing is wanted only as a check on the censuses.
    shared.listed()?;
    let sides = shared.sides()?;
    let (regions, diagram) = (shared.regions()?.packed(), shared.wide_diagram()?);
    Ok(Box::new(move |writer| {
        sides.write(writer)?;
        writer.add_to_index(&side_list(&writer.connection)?)?;
        writer.add_to_index(&regions)?;
        writer.add_to_index(diagram)
    }))
}

pub(crate) struct Entry {
    pub side: Side,
    pub name: String,
    pub positions: usize,
    pub graph: Graph,
    pub key2: Key,
    pub key3: Key,
    pub form: Region,
    example: Region,
    typeset: Typeset,
    absorbs: Vec<String>,
    degree: Side,
    stability: Option<Stability>,
    is_idempotent: bool,
}

/// What follows from a region's two sides.
#[derive(Clone, Copy)]
pub(super) struct Play {
    pub draws: u32,
    pub winners: ByPlayer<Winner>,
}

pub(crate) struct Sides {
    /// In the order of their ids.
    pub entries: Vec<Entry>,
    ids: FxHashMap<Side, SideId>,
    negatives: Vec<SideId>,
    matcher: Matcher,
}

impl Sides {
    /// From the census of each size, from one position up.
    pub fn compute(censuses: &[OnsideCensus]) -> Result<Self, BuildError> {
        let mut examples: FxHashMap<&Side, Region> = FxHashMap::default();
        for (side, count) in censuses.iter().flatten() {
            examples.entry(side).or_insert(count.example);
        }
        let entries = examples.into_par_iter().map(|(side, example)| Entry::new(side, example));
        let mut entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
        entries.sort_unstable_by_key(|entry| (entry.positions, entry.form.code()));

        let ids: FxHashMap<Side, SideId> = entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (entry.side.clone(), SideId::from_index(index)))
            .collect();
        let negative = |entry: &Entry| {
            ids.get(&entry.side.negative())
                .copied()
                .ok_or_else(|| BuildError::Check(format!("{} has no negative", entry.name)))
        };
        let negatives: Vec<SideId> = entries.iter().map(negative).collect::<Result<_, _>>()?;
        let matcher =
            Matcher::new(entries.iter().map(|entry| entry.form).zip(negatives.iter().copied()));
        Ok(Self { entries, ids, negatives, matcher })
    }

    pub fn get(&self, id: SideId) -> &Entry {
        &self.entries[id.index()]
    }

    pub fn name(&self, id: SideId) -> &str {
        &self.get(id).name
    }

    /// The id of a side that a census met.
    pub fn id(&self, side: &Side) -> SideId {
        self.ids[side]
    }

    pub fn negative(&self, id: SideId) -> SideId {
        self.negatives[id.index()]
    }

    /// The negatives of the sides that occur with at most this many positions, by id.
    pub fn negatives_up_to(&self, positions: usize) -> Vec<SideId> {
        self.negatives[..self.up_to(positions).len()].to_vec()
    }

    /// The onside of a region of a size that was counted, by exact comparison.
    pub fn onside(&self, region: Region) -> SideId {
        self.matcher.onside(region).expect("a census meets every side of its size")
    }

    /// The sides that occur with at most this many positions.
    pub fn up_to(&self, positions: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.positions <= positions)]
    }

    pub(super) fn play(&self, onside: SideId, offside: SideId) -> Play {
        let (onside, offside) = (self.get(onside), self.get(offside));
        Play {
            draws: onside.key3.differences(&offside.key3),
            winners: ByPlayer::from_fn(|starter| {
                winner_of_sides(onside.outcome(), offside.outcome(), starter)
            }),
        }
    }

    fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let (mut table, mut absorbs) = (writer.table("sides"), writer.table("side_absorbs"));
        for (index, entry) in self.entries.iter().enumerate() {
            let (id, side) = (SideId::from_index(index), &entry.side);
            let stops = ByPlayer::from_fn(|starter| side.stop(starter));
            let stable = entry.stability.as_ref().filter(|stability| stability.is_stable());
            table.insert(row! {
                id: id.get(),
                name: entry.name,
                unicode: entry.typeset.unicode,
                latex: entry.typeset.latex,
                positions: entry.positions as u32,
                graph: equations(&entry.graph),
                form: entry.form.to_string(),
                example: entry.example.to_string(),
                negative: self.name(self.negative(id)),
                outcome: entry.outcome().as_str(),
                left_stop: stops.left.map(Stop::to_f64),
                right_stop: stops.right.map(Stop::to_f64),
                loopy_left_stop: stops.left.map(|stop| stop.to_string()),
                loopy_right_stop: stops.right.map(|stop| stop.to_string()),
                is_finite: side.is_finite(),
                game: is_day_three(side).then_some(&entry.name),
                longest_cycle: longest_cycle(&form_of(side)),
                degree: entry.degree.to_string(),
                variety: stable.map(|stability| stability.upsum_variety.to_string()),
                is_idempotent: entry.is_idempotent,
                key2: entry.key2.to_string(),
                key3: entry.key3.to_string(),
                stability: entry.stability.as_ref().map(Stability::to_string),
            })?;
            for game in &entry.absorbs {
                absorbs.insert(row! { side: entry.name, game })?;
            }
        }
        Ok(())
    }
}

impl Entry {
    fn new(side: &Side, example: Region) -> Result<Self, BuildError> {
        let positions = example.positions();
        let form = small_form(side, positions).ok_or_else(|| {
            BuildError::Check(format!("{side} is not a stopper of at most {positions} positions"))
        })?;
        let mut absorbs = Vec::new();
        for game in DAY_TWO_SIDES.iter().skip(1) {
            if side.absorbs(game)? {
                absorbs.push(game.to_string());
            }
        }
        Ok(Self {
            typeset: Typeset::of(side)?,
            degree: side.degree()?,
            stability: side.stability()?,
            is_idempotent: side.is_idempotent()?,
            side: side.clone(),
            name: side.to_string(),
            key2: side.key2(),
            key3: side.key3(),
            form: smallest_relabelling(form),
            positions,
            graph: form_of(side).graph()?,
            example,
            absorbs,
        })
    }

    fn outcome(&self) -> Outcome {
        self.key2.outcomes()[0]
    }
}

/// The packed index's list of sides, as the table `sides` has them.
pub(crate) fn side_list(connection: &Connection) -> Result<SideList, BuildError> {
    let sql = "SELECT s.name, s.form, n.id FROM sides s JOIN sides n ON n.name = s.negative ORDER BY s.id";
    let mut sides = Vec::new();
    for row in connection.prepare(sql)?.query_map([], |row| row.try_into())? {
        let (name, form, negative): (String, String, u16) = row?;
        let malformed = |_| BuildError::Internal(format!("{form} is malformed"));
        sides.push((name, form.parse().map_err(malformed)?, SideId(negative)));
    }
    Ok(SideList(sides))
}
