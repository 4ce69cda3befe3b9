//! The tables of real games: every small position of five rulesets.
//!
//! The three collections are three ranges of sizes. Each size rests on those below it, so one census finds
//! all that a build has.

mod catalogue;
mod rows;
#[cfg(test)]
mod tests;
mod values;

use onside_census::rulesets::{Census, Extent, Ruleset, census};
use onside_census::{OnProgress, QUIET};
use rayon::prelude::*;
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

pub use self::catalogue::rules_of_rulesets;
use self::catalogue::{CATALOGUE, Entry};
use self::rows::Rows;
use super::{Built, Collection, Computed, Function, Shared, Source, text};
use crate::build::BuildError;
use crate::db::rulesets::packed::unpacked;
use crate::{Dyadic, RulesetPosition, Solver};

pub(super) const RULESETS: Collection = Collection {
    name: "rulesets",
    definition: "Every position of Domineering to size 12, Clobber to 7, Amazons to 6, Toads and Frogs to 10 and Backsliding Toads and Frogs to 8, with one stored for each class: rulesets, ruleset_positions, ruleset_values, ruleset_sizes, ruleset_smallest, ruleset_classes.",
    checked: "A build holds the numbers of positions to the known counts of shapes. Verify solves a sample of each size again, from rules that split no board.",
    objects: "ruleset_classes JOIN ruleset_sizes USING (ruleset, size) WHERE collection = 'rulesets'",
    built: Built::UnlessSmall,
    source: Source::Computed(|shared| within(&CATALOGUE, 18, Dyadic::from(2), shared)),
    functions: &[Function { name: "plain_value", arguments: 2, call: plain_value }],
    ..Collection::USUAL
};

pub(super) const LARGE_RULESETS: Collection = Collection {
    name: "large_rulesets",
    definition: "The further positions of Domineering to size 15, Clobber to 10, Amazons to 8, Toads and Frogs to 13 and Backsliding Toads and Frogs to 10: large_ruleset_classes, and more rows in the other tables of rulesets.",
    checked: RULESETS.checked,
    objects: "large_ruleset_classes",
    built: Built::OnRequest {
        when_absent: "not in this build: `onside build --with large_rulesets` adds them",
    },
    functions: &[Function {
        name: "unpacked",
        arguments: 1,
        call: |call| Ok(call.get_raw(0).as_blob().ok().map(unpacked).into()),
    }],
    ..Collection::USUAL
};

pub(super) const DOMINEERING_18: Collection = Collection {
    name: "domineering_18",
    definition: "The census of Domineering at 16, 17 and 18 squares, and the positions of note there: more rows in the tables of rulesets.",
    completeness: "every position is solved and counted; kept are every class at temperature 2 or more, and a smallest position for each temperature, nimber, multiple of up, tiny and miny that no smaller size has",
    checked: "A build holds the numbers of positions to the known counts of shapes. Verify solves every position that is kept again, from rules that split no board.",
    objects: "ruleset_sizes WHERE collection = 'domineering_18'",
    built: Built::OnRequest {
        when_absent: "not in this build: `onside build --with domineering_18` adds them",
    },
    needs: &[LARGE_RULESETS.name],
    ..Collection::USUAL
};

/// The collections that a build has, at the sizes of a catalogue. The last of them counts Domineering up to
/// `furthest`, and keeps the classes that are at least so `hot`. Only the tests choose other sizes.
fn within<'a>(
    catalogue: &[Entry],
    furthest: usize,
    hot: Dyadic,
    shared: &'a Shared<'_>,
) -> Result<Computed<'a>, BuildError> {
    let options = shared.options;
    let progress = shared.stage("solving the positions of rulesets");
    let solve = |&entry: &Entry| {
        let kept = if options.has(&LARGE_RULESETS) { entry.large } else { entry.default };
        let goes_on = entry.ruleset == Ruleset::Domineering && options.has(&DOMINEERING_18);
        let extent = Extent { kept, counted: if goes_on { furthest } else { kept }, hot };
        let progress: OnProgress<'_> = if kept > entry.default { &progress } else { QUIET };
        Ok(Solved { entry, kept, census: census(entry.ruleset, extent, progress)? })
    };
    let solved =
        catalogue.par_iter().with_max_len(1).map(solve).collect::<Result<_, BuildError>>()?;
    let rows = Rows::of(solved);
    Ok(Box::new(move |writer| Ok(rows.write(writer)?)))
}

/// The census of one ruleset.
struct Solved {
    entry: Entry,
    /// The largest size of which it has every class.
    kept: usize,
    census: Census,
}

impl Entry {
    /// The collection that adds a size.
    fn collection(&self, size: usize) -> &'static str {
        match size {
            _ if size <= self.default => RULESETS.name,
            _ if size <= self.large => LARGE_RULESETS.name,
            _ => DOMINEERING_18.name,
        }
    }
}

/// `plain_value(ruleset, rows)`: the value of a board from its moves alone, with no parts and no symmetry.
fn plain_value(call: &Context<'_>) -> rusqlite::Result<Cell> {
    let position = format!("{}({})", text(call, 0), text(call, 1)).parse().ok();
    let value = position.and_then(|start| Solver::new(RulesetPosition::options).value(start).ok());
    Ok(value.map(|value| value.to_string()).into())
}
