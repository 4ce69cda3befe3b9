//! The sides that are new at six positions, and the stoppers around those that equal none.

use onside_census::cubes::listing::Examples;
use onside_census::cubes::{closest, smallest_relabelling};
use onside_census::cycles::longest_cycle;
use onside_core::unstable::{
    ByPlayer, Graph, equations, form_of, onside_of_graph, onside_with_no_stopper_form,
};
use rayon::prelude::*;
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

use super::side_census::SIDE_CENSUS_5;
use super::{Built, Collection, Computed, Function, Shared, Source, text};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::{Player, Region, Side, Stop, StopperForm, Value};

pub(super) const SIX_POSITION_SIDES: Collection = Collection {
    name: "six_position_sides",
    definition: "The onsides of regions of six positions that no smaller region has: six_position_sides, sides_with_no_stopper_form, closest_stoppers.",
    completeness: "the stoppers are listed by two methods, which agree; that there is no further side without a stopper form rests on one of them alone; the regions are not counted",
    checked: "A build checks that the same listing gives the sides of side_census at every smaller size, that it meets the negative of each stopper, and that a direct listing of the canonical stoppers gives the same ones. Verify classifies seeded sparse and mutated graphs one at a time, and finds each side in the list.",
    objects: "six_position_sides",
    built: Built::OnRequest {
        when_absent: "not in this build: these sides exist, and `onside build --with six_position_sides` adds them",
    },
    needs: &[SIDE_CENSUS_5.name],
    source: Source::Computed(compute),
    functions: &[Function { name: "onside_order", arguments: 2, call: onside_order }],
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let sides = SixPositionSides::compute(shared.listed()?)?;
    Ok(Box::new(move |writer| Ok(sides.write(writer)?)))
}

const POSITIONS: usize = 6;

/// In the order of their names.
struct SixPositionSides(Vec<Entry>);

struct Entry {
    name: String,
    example: Region,
    negative: String,
    longest_cycle: u32,
    stops: ByPlayer<Stop>,
    key2: String,
    /// For a side with no stopper form.
    between: Option<Between>,
}

struct Between {
    graph: String,
    /// The names of the closest stoppers that are better for each player, sorted.
    closest: ByPlayer<Vec<String>>,
}

impl SixPositionSides {
    /// From a list of every onside to six positions.
    fn compute(listed: &Examples) -> Result<Self, BuildError> {
        let is_stopper = |side: &Side| side.stopper_form() == StopperForm::Canonical;
        let (stoppers, examples): (Vec<&Side>, Vec<Region>) =
            listed.iter().filter(|(side, _)| is_stopper(side)).unzip();
        let new = listed.par_iter().filter(|(_, example)| example.positions() == POSITIONS);
        let entries = new.map(|(side, &example)| {
            if is_stopper(side) {
                return Ok(Entry::new(side, example, stops(side), None));
            }
            let closest = ByPlayer::from_fn(|player| {
                let places = closest(example, player, &examples);
                places.into_iter().map(|place| stoppers[place]).collect()
            });
            Entry::with_no_stopper_form(example, &closest)
        });
        let mut entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
        entries.par_sort_unstable_by(|a, b| a.name.cmp(&b.name));
        Ok(Self(entries))
    }

    fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        let mut sides = writer.table("six_position_sides");
        let mut without_form = writer.table("sides_with_no_stopper_form");
        let mut stoppers = writer.table("closest_stoppers");
        for Entry { name, example, negative, longest_cycle, stops, key2, between } in &self.0 {
            sides.insert(row! {
                name,
                example: example.to_string(),
                negative,
                is_stopper: between.is_none(),
                is_finite: *longest_cycle == 0,
                longest_cycle,
                left_stop: stops.left.to_f64(),
                right_stop: stops.right.to_f64(),
                loopy_left_stop: stops.left.to_string(),
                loopy_right_stop: stops.right.to_string(),
                key2,
            })?;
            let Some(Between { graph, closest }) = between else { continue };
            without_form.insert(row! { name, graph, moves: example.move_count() })?;
            for (lies, names) in [("above", &closest.left), ("below", &closest.right)] {
                for stopper in names {
                    stoppers.insert(row! { side: name, lies, stopper })?;
                }
            }
        }
        Ok(())
    }
}

impl Entry {
    fn new(side: &Side, example: Region, stops: ByPlayer<Stop>, between: Option<Between>) -> Self {
        Self {
            name: side.to_string(),
            negative: side.negative().to_string(),
            longest_cycle: longest_cycle(&form_of(side)),
            key2: side.key2().to_string(),
            example,
            stops,
            between,
        }
    }

    fn with_no_stopper_form(
        example: Region,
        closest: &ByPlayer<Vec<&Side>>,
    ) -> Result<Self, BuildError> {
        // The name is read off the example, and a simplified graph reads best if it is as small.
        let size = |region: Region| (region.positions(), region.move_count());
        let simplified =
            form_of(&onside_of_graph(&Graph::of_region(example))?).graph()?.to_region();
        let as_small = simplified.filter(|&simplified| size(simplified) == size(example));
        let example = as_small.map_or(example, smallest_relabelling);
        let side = onside_with_no_stopper_form(example);
        // A greater stopper has no lesser stop, so the stoppers around a side can pin its stops.
        let pinned = |starter| {
            let stop = |stopper: &&Side| stops(stopper)[starter];
            let (above, below) = (closest.left.iter().map(stop), closest.right.iter().map(stop));
            above.min().filter(|&stop| Some(stop) == below.max()).ok_or_else(|| {
                BuildError::Check(format!("the stoppers around {side} leave its stops open"))
            })
        };
        let names = |player: Player| {
            let mut names: Vec<String> = closest[player].iter().map(ToString::to_string).collect();
            names.sort_unstable();
            names
        };
        let between = Between {
            graph: equations(&form_of(&side).graph()?),
            closest: ByPlayer::from_fn(names),
        };
        Ok(Self::new(&side, example, ByPlayer::try_from_fn(pinned)?, Some(between)))
    }
}

fn stops(stopper: &Side) -> ByPlayer<Stop> {
    ByPlayer::from_fn(|starter| stopper.stop(starter).expect("a stopper has stops"))
}

/// `onside_order(g, h)`: how the onsides of two games compare.
fn onside_order(call: &Context<'_>) -> rusqlite::Result<Cell> {
    let [g, h] = [0, 1].map(|index| text(call, index).parse::<Value>().ok());
    let relation = g.zip(h).and_then(|(g, h)| g.onside().compare(h.onside()).ok());
    Ok(relation.map(|relation| relation.as_str().to_owned()).into())
}
