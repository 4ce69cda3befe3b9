//! Reading back a name that is longer than the limit on text.
//!
//! The name of a large value is its graph, with an equation for each position. The parser's tokens and
//! terms would take a hundred times the memory of that, so such a name is read straight into moves.

use rustc_hash::FxHashMap;

use super::print::place_of_label;
use crate::limit::Limit;
use crate::loopy::{Piece, Target, ValueId};
use crate::value::{SideError, Value};

/// The value, if the text has the shape of a name that we print.
pub(super) fn read(text: &str) -> Result<Option<Value>, Limit> {
    let Some((onside, offside)) = text.split_once(" & ") else { return system(text) };
    let side = |text: &str| match text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(inside) => system(inside),
        None => short_name(text),
    };
    let Some((upper, lower)) = side(onside)?.zip(side(offside)?) else { return Ok(None) };
    match Value::of_sides(upper.onside(), lower.offside()) {
        Err(SideError::Limit(limit)) => Err(limit),
        value => Ok(value.ok()),
    }
}

fn short_name(text: &str) -> Result<Option<Value>, Limit> {
    match super::text::parse_value(text) {
        Ok(value) => Ok(Some(value)),
        Err(error) => error.limit().map_or(Ok(None), Err),
    }
}

fn system(text: &str) -> Result<Option<Value>, Limit> {
    let Some((moves, names)) = lists_of_moves(text) else { return Ok(None) };
    let mut named = Vec::with_capacity(names.len());
    for name in names {
        match short_name(name)?.filter(|value| value.to_string() == name) {
            Some(value) => named.push(value),
            None => return Ok(None),
        }
    }
    let value = Value::found_by(|store| {
        store.arena.budget.extend(0..moves.len());
        let ids = Value::ids(&named, store)?;
        let exits = moves.exits.try_map(|&name| Ok::<_, Limit>(ids[name]))?;
        Ok(ValueId::of_positions(store, &Piece { inner: moves.inner.clone(), exits })?[0])
    });
    value.map(Some)
}

/// The moves of the equations, and the names to which their exits lead.
fn lists_of_moves(text: &str) -> Option<(Piece<usize>, Vec<&str>)> {
    let (mut moves, mut names, mut places) =
        (Piece::with_capacity(1), Vec::new(), FxHashMap::default());
    for equation in text.split("; ") {
        let (label, options) = equation.strip_suffix('}')?.split_once("={")?;
        let (left, right) = options.split_once('|')?;
        if place_of_label(label) != Some(moves.len()) {
            return None;
        }
        for list in [left, right] {
            for option in list.split(',').filter(|_| !list.is_empty()) {
                moves.push(match place_of_label(option) {
                    Some(to) => Target::Inner(to),
                    None => Target::Exit(*places.entry(option).or_insert_with(|| {
                        names.push(option);
                        names.len() - 1
                    })),
                });
            }
            moves.end_list();
        }
    }
    moves.inner.targets().iter().all(|&to| to < moves.len()).then_some((moves, names))
}
