//! The stoppers that are new at seven positions.

use onside_census::Counter;
use onside_census::stoppers::{self, Named};

use super::six_position_sides::SIX_POSITION_SIDES;
use super::{Built, Collection, Computed, Shared, Source};
use crate::build::file::writer::row;

pub(super) const SEVEN_POSITION_STOPPERS: Collection = Collection {
    name: "seven_position_stoppers",
    definition: "The stoppers whose canonical forms have seven positions: seven_position_stoppers.",
    completeness: "complete by one method, which a second confirms to six positions; the sides of seven positions with no stopper form are not listed, and the regions are not counted",
    checked: "A build checks that none is among the smaller sides. Verify works a sample out again with its negatives, and finds the onsides of seeded sparse and mutated graphs in the list.",
    objects: "seven_position_stoppers",
    built: Built::OnRequest {
        when_absent: "not in this build: these stoppers exist, and `onside build --with seven_position_stoppers` adds them",
    },
    needs: &[SIX_POSITION_SIDES.name],
    source: Source::Computed(|shared| Ok(of_size(7, shared))),
    ..Collection::USUAL
};

/// The stoppers of just so many positions, which is seven outside the tests.
pub(super) fn of_size<'a>(positions: usize, shared: &'a Shared<'_>) -> Computed<'a> {
    let mut new =
        stoppers::list(positions, &shared.stage("listing the stoppers of seven positions"));
    new.retain(|stopper| stopper.positions() == positions);
    let named = stoppers::named(new, &shared.stage("naming the stoppers of seven positions"));
    let writing = shared.stage("writing the stoppers of seven positions");
    Box::new(move |writer| {
        let counter = Counter::new(named.len(), &writing);
        let mut table = writer.table("seven_position_stoppers");
        for Named { name, example, longest_cycle } in named {
            table.insert(row! { name, example: example.to_string(), longest_cycle })?;
            counter.count();
        }
        Ok(())
    })
}
