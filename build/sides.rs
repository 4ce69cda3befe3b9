//! The sides that the censuses met, with their ids, keys, order and absorption.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::census::{Count, smallest_relabelling};
use super::error::BuildError;
use super::games::{is_day_three, oldest};
use super::writer::Writer;
use crate::db::SideId;
use crate::db::index::Matcher;
use crate::limit::{Budget, Limit};
use crate::loopy::lanes::{Comparisons, LANES};
use crate::loopy::{Form, Graph, Key, Region, Side, StopperForm, onsides_equal};
use crate::notation::equations;
use crate::outcome::{ByPlayer, Outcome, Player, Winner};
use crate::short::days::DAY_TWO;

/// The largest size whose sides are in `side_order`.
const ORDERED: usize = 4;

pub(crate) struct Entry {
    pub side: Side,
    pub name: String,
    pub positions: usize,
    pub graph: Graph,
    pub key2: Key,
    pub key3: Key,
    form: Region,
    example: Region,
    absorbs: Vec<String>,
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
    pub fn compute(censuses: &[FxHashMap<Side, Count>]) -> Result<Self, BuildError> {
        let mut examples: FxHashMap<&Side, Region> = FxHashMap::default();
        for (side, count) in censuses.iter().flatten() {
            examples.entry(side).or_insert(count.example);
        }
        let addends = oldest(DAY_TWO.games.len())
            .skip(1)
            .map(|game| Ok((game.to_string(), game.form().graph()?)));
        let addends: Vec<(String, Graph)> = addends.collect::<Result<_, Limit>>()?;
        let entries =
            examples.into_par_iter().map(|(side, example)| Entry::new(side, example, &addends));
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

    /// The onside of a region of a size that was counted, by exact comparison.
    pub fn onside(&self, region: Region) -> SideId {
        self.matcher.onside(region).expect("a census meets every side of its size")
    }

    /// Those that occur with at most this many positions.
    pub fn up_to(&self, positions: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.positions <= positions)]
    }

    pub(super) fn play(&self, onside: SideId, offside: SideId) -> Play {
        let (onside, offside) = (self.get(onside), self.get(offside));
        Play {
            draws: onside.key3.differences(&offside.key3),
            winners: ByPlayer::from_fn(|starter| {
                Winner::of_sides(onside.outcome(), offside.outcome(), starter)
            }),
        }
    }

    pub(super) fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let rows = self.entries.iter().zip(&self.negatives).enumerate().map(
            |(index, (entry, &negative))| {
                (
                    SideId::from_index(index).get(),
                    &entry.name,
                    entry.positions as u32,
                    equations(&entry.graph),
                    entry.form.to_string(),
                    entry.example.to_string(),
                    self.name(negative),
                    entry.outcome().as_str(),
                    stop(entry.side.form(), 0, Player::Left),
                    stop(entry.side.form(), 0, Player::Right),
                    entry.side.is_finite(),
                    is_day_three(&entry.side).then_some(&entry.name),
                    (0..entry.graph.len())
                        .map(|start| longest_cycle(&entry.graph, &mut vec![start]))
                        .max(),
                    entry.key2.to_string(),
                    entry.key3.to_string(),
                )
            },
        );
        writer.insert("sides", rows)?;
        let absorbed = self
            .entries
            .iter()
            .flat_map(|entry| entry.absorbs.iter().map(move |game| (&entry.name, game)));
        writer.insert("side_absorbs", absorbed)?;
        writer.insert("side_order", self.order())
    }

    /// The pairs `lower ≤ upper`, sorted by name.
    fn order(&self) -> Vec<(&str, &str)> {
        let mut sides: Vec<_> = self
            .up_to(ORDERED)
            .iter()
            .map(|entry| (&*entry.name, entry.form.moves::<5>()))
            .collect();
        sides.sort_unstable();
        let mut pairs = Vec::new();
        for &(lower, below) in &sides {
            for uppers in sides.chunks(LANES) {
                let mut comparisons = Comparisons::default();
                uppers.iter().for_each(|&(_, above)| comparisons.ask(above, below));
                let answers = uppers.iter().zip(comparisons.answer::<ORDERED>());
                pairs
                    .extend(answers.filter(|&(_, holds)| holds).map(|(upper, _)| (lower, upper.0)));
            }
        }
        pairs
    }
}

impl Entry {
    fn new(side: &Side, example: Region, addends: &[(String, Graph)]) -> Result<Self, BuildError> {
        let positions = example.positions();
        let form = side.region().filter(|form| {
            form.positions() <= positions && side.stopper_form() == StopperForm::Canonical
        });
        let form = form.ok_or_else(|| {
            BuildError::Check(format!("{side} is not a stopper of at most {positions} positions"))
        })?;
        let graph = side.form().graph()?;
        let mut absorbs = Vec::new();
        // Short games form a group, so they absorb nothing.
        for (name, addend) in addends.iter().filter(|_| !side.is_finite()) {
            if onsides_equal(&graph.sum(addend)?, &graph, &mut Budget::unlimited())? {
                absorbs.push(name.clone());
            }
        }
        Ok(Self {
            side: side.clone(),
            name: side.to_string(),
            key2: side.key2(),
            key3: side.key3(),
            form: smallest_relabelling(form),
            positions,
            graph,
            example,
            absorbs,
        })
    }

    fn outcome(&self) -> Outcome {
        self.key2.outcomes()[0]
    }
}

/// The number at which alternating play stops in a canonical stopper. Only in `on` and `off` can
/// a player be without a move before a number is reached.
fn stop(form: &Form, position: usize, mover: Player) -> f64 {
    if let Some(x) = form.number(position) {
        return x.to_f64();
    }
    let stops = form
        .positions()
        .options(position, mover)
        .iter()
        .map(|&option| stop(form, option, mover.opponent()));
    match mover {
        Player::Left => stops.fold(f64::NEG_INFINITY, f64::max),
        Player::Right => stops.fold(f64::INFINITY, f64::min),
    }
}

/// The length of the longest simple cycle that begins with `path`, or 0.
fn longest_cycle(graph: &Graph, path: &mut Vec<usize>) -> u32 {
    let mut longest = 0;
    for &option in graph.all_options(path[path.len() - 1]) {
        if option == path[0] {
            longest = longest.max(path.len() as u32);
        } else if !path.contains(&option) {
            path.push(option);
            longest = longest.max(longest_cycle(graph, path));
            path.pop();
        }
    }
    longest
}
