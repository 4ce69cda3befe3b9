//! Seeded samples of four-position regions.

use chacha20::rand_core::Rng;
use onside_census::seeds;

use super::sides::Sides;
use super::{Built, Collection, Computed, Shared, Source};
use crate::Region;
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::db::SideId;

pub(super) const SAMPLES: Collection = Collection {
    name: "samples",
    definition: "Random regions of four positions, at three densities of moves: samples, sample_keys, sample_seeds.",
    completeness: "sampled with replacement, by the rule and seeds in sample_seeds",
    checked: "Sides are found by exact comparison, and each build checks them against onside_diagram and pair_census.",
    objects: "samples",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    ..Collection::USUAL
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let sides = shared.sides()?;
    let samples = Samples::compute(sides);
    Ok(Box::new(move |writer| Ok(samples.write(writer, sides)?)))
}

const SIZE: u32 = 3000;

/// One over the chance of each move, and the seed.
const RULES: [(u32, u32); 3] = [(2, 1002), (3, 1003), (4, 1004)];

struct Sample {
    odds: u32,
    seed: u32,
    /// Code, onside and offside.
    regions: Vec<(u32, SideId, SideId)>,
}

struct Samples([Sample; RULES.len()]);

impl Samples {
    fn compute(sides: &Sides) -> Self {
        Self(RULES.map(|(odds, seed)| {
            let mut random = seeds::stream(seed.into());
            let regions = (0..SIZE).map(|_| {
                let code: u32 = (0..u32::BITS)
                    .map(|bit| u32::from(random.next_u64().is_multiple_of(odds.into())) << bit)
                    .sum();
                let region = Region::new(4, code.into()).expect("four positions have 32 moves");
                (code, sides.onside(region), sides.negative(sides.onside(region.negative())))
            });
            Sample { odds, seed, regions: regions.collect() }
        }))
    }

    fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        let mut table = writer.table("samples");
        for Sample { odds, seed, regions } in &self.0 {
            let chance = format!("1/{odds}");
            writer.table("sample_seeds").insert(row! { chance, odds, seed, size: SIZE })?;
            for (number, &(code, onside, offside)) in (1..).zip(regions) {
                table.insert(row! {
                    chance,
                    number,
                    code,
                    onside: sides.name(onside),
                    offside: sides.name(offside),
                    draws: sides.play(onside, offside).draws,
                    label: format!("R4.{code}"),
                })?;
            }
        }
        Ok(())
    }
}
