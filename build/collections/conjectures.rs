//! Counterexamples to two conjectures about stoppers.

use onside_census::QUIET;
use onside_census::conjectures::{Unstable, sums_without_stopper_form, unstable_stoppers};
use onside_census::stoppers::{self, Stopper};
use onside_census::sums::Which;
use onside_core::unstable::onside_of_graph;
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

use super::side_algebra::product;
use super::six_position_sides::SIX_POSITION_SIDES;
use super::{Built, Collection, Computed, Function, Shared, Source, text};
use crate::StopperForm;
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};

pub(super) const CONJECTURES: Collection = Collection {
    name: "conjectures",
    definition: "Counterexamples to the Finite Sides Conjecture and the Stability Conjecture: sums_without_stopper_form, unstable_stoppers.",
    completeness: "complete for the stoppers of up to six positions. Each was tested for stability. Each with a cycle longer than a pass was added to every such stopper, and to every plumtree of up to five positions. Beside every plumtree of six, it was tested whether a pass lets alternating play go round the long cycle. None does, so those sums have stopper sides, as all sums of two plumtrees do, and they were not worked out",
    checked: "Verify works out each row again, the sums from their whole product graphs, and finds no further counterexample in a fixed sample of the stoppers, nor among seeded changes to the examples. The tests confirm one of each kind with a plain algorithm.",
    objects: "(SELECT a FROM sums_without_stopper_form UNION ALL SELECT name FROM unstable_stoppers)",
    built: Built::OnRequest {
        when_absent: "not in this build: these counterexamples exist, and `onside build --with conjectures` adds them",
    },
    needs: &[SIX_POSITION_SIDES.name],
    source: Source::Computed(|shared| among(&stoppers::list(6, QUIET), shared)),
    functions: &[Function {
        name: "sum_has_stopper_form",
        arguments: 3,
        call: sum_has_stopper_form,
    }],
};

/// The counterexamples among some stoppers, which outside the tests are all those to six positions.
pub(super) fn among(
    stoppers: &[Stopper],
    shared: &Shared<'_>,
) -> Result<Computed<'static>, BuildError> {
    let sums = sums_without_stopper_form(stoppers, &shared.stage("adding stoppers in pairs"))?;
    let unstable = unstable_stoppers(stoppers, &shared.stage("looking for unstable stoppers"))?;
    Ok(Box::new(move |writer| Ok(write(&sums, &unstable, writer)?)))
}

fn write(
    sums: &[([String; 2], Which)],
    unstable: &[Unstable],
    writer: &Writer,
) -> rusqlite::Result<()> {
    let mut table = writer.table("sums_without_stopper_form");
    for ([a, b], which) in sums {
        table.insert(row! { a, b, side: which.as_str() })?;
    }
    let mut table = writer.table("unstable_stoppers");
    for Unstable { stopper, degree, varieties } in unstable {
        table.insert(row! {
            name: stopper.name(),
            positions: stopper.positions() as u32,
            example: stopper.region().to_string(),
            degree: degree.to_string(),
            upsum_variety: varieties.upsum_variety.to_string(),
            downsum_variety: varieties.downsum_variety.to_string(),
        })?;
    }
    Ok(())
}

/// `sum_has_stopper_form(a, b, side)`: whether that side of `a + b` equals a stopper. It starts from the
/// whole product graph, which the search never builds.
fn sum_has_stopper_form(call: &Context<'_>) -> rusqlite::Result<Cell> {
    let [a, b, side] = [0, 1, 2].map(|index| text(call, index));
    let onside = product([a, b], side).and_then(|sum| onside_of_graph(&sum).ok());
    Ok(onside.map(|onside| onside.stopper_form() == StopperForm::Canonical).into())
}
