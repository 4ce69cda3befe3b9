//! The sums of sides, and their order.

mod addition_table;
mod order;

use onside_core::unstable::{Budget, Graph, form_of, onsides_equal};
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

use self::addition_table::AdditionTable;
use self::order::SideOrder;
use super::{Collection, Computed, Function, Shared, Source, text};
use crate::build::BuildError;
use crate::{DEFAULT_BUDGET, Value};

pub(super) const SIDE_ALGEBRA: Collection = Collection {
    name: "side_algebra",
    definition: "The degree, variety, stability, stops and order of every row of sides: its own columns, and side_relations. For the sides to four positions, their sums and covers: side_additions, side_totals, side_addition_ids, side_covers.",
    checked: "Each build checks the laws of addition and that the covers generate the order. Verify works a sample out again on whole product graphs. The tests compare the sums to three positions, and 172 degrees, varieties and stops, with CGSuite 2.2-beta2.",
    objects: "side_addition_ids",
    source: Source::Computed(compute),
    functions: &[Function { name: "equals_sum", arguments: 4, call: equals_sum }],
    ..Collection::USUAL
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let sides = shared.sides()?;
    let (order, additions) = (SideOrder::compute(sides), AdditionTable::compute(sides)?);
    Ok(Box::new(move |writer| {
        order.write(writer, sides)?;
        Ok(additions.write(writer)?)
    }))
}

/// `equals_sum(total, a, b, side)`: whether that side of `a + b` is `total`. It compares with the whole
/// product graph, and simplifies nothing.
fn equals_sum(call: &Context<'_>) -> rusqlite::Result<Cell> {
    let [total, a, b, side] = [0, 1, 2, 3].map(|index| text(call, index));
    let graphs = product([a, b], side).zip(graph(total, side));
    let budget = &mut Budget::new(DEFAULT_BUDGET);
    Ok(graphs.and_then(|(sum, total)| onsides_equal(&sum, &total, budget).ok()).into())
}

/// The graph of a stopper. Only onsides are worked on, so for an offside it is that of the negative.
fn graph(name: &str, side: &str) -> Option<Graph> {
    let graph = form_of(name.parse::<Value>().ok()?.onside()).graph().ok()?;
    Some(if side == "onside" { graph } else { graph.negative() })
}

/// The product graph of two stoppers, whose onside stands for that side of their sum.
pub(super) fn product([a, b]: [&str; 2], side: &str) -> Option<Graph> {
    graph(a, side)?.sum(&graph(b, side)?).ok()
}
