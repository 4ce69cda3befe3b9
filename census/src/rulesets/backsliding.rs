//! Backsliding Toads and Frogs. Its cycles need the general solver, so the rules are those of the core.

use indexmap::IndexSet;
use onside_core::unstable::{Points, with_own_budget};
use onside_core::{Limit, Player, RulesetPosition, Solver, Value};
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::Ruleset;
use super::tally::{Class, Facts, Tally, Values};
use super::toads_and_frogs::classes;

/// The values that have been met. The tally knows each by its place here.
pub(super) type Met = IndexSet<Value, FxBuildHasher>;

impl Values<usize> for Met {
    fn facts(&mut self, place: usize) -> Result<Facts<usize>, Limit> {
        let value = self[place].clone();
        let negative = self.insert_full(value.negative()).0;
        let sign = value.compare(&Value::default())?;
        Ok(Facts { negative, sign, temperature: None, is_of_note: false })
    }
}

pub(super) fn solve(longest: usize, tally: &mut Tally<usize>) -> Result<Met, Limit> {
    let mut met = Met::default();
    for length in 1..=longest {
        // No move changes the number of pieces, so each number has a solver of its own.
        let count = |class: &Class| Player::BOTH.map(|it| class.board.pieces.of(it).count());
        let total = |class: &Class| count(class).iter().sum::<usize>();
        let mut classes = classes(length);
        classes.sort_by_key(total);
        let groups = classes.par_chunk_by(|a, b| total(a) == total(b));
        let values: Vec<_> =
            groups.map(|group| with_own_budget(|| values(group))).collect::<Result<_, _>>()?;
        for (&class, value) in classes.iter().zip(values.into_iter().flatten()) {
            tally.add(class, met.insert_full(value).0, &mut met)?;
        }
        tally.end_size(&mut met)?;
    }
    Ok(met)
}

fn values(classes: &[Class]) -> Result<Vec<Value>, Limit> {
    let mut solver = Solver::new(RulesetPosition::options).with_parts(RulesetPosition::parts);
    let ruleset = Ruleset::BackslidingToadsAndFrogs;
    let value = |class: &Class| {
        let text = format!("{}({})", ruleset.name(), ruleset.rows(class.board));
        solver.value(text.parse().expect("every strip is a position"))
    };
    classes.iter().map(value).collect()
}
