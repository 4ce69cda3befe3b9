//! The SQL functions with which `schema/recomputed/` works rows out again from the rules.
//!
//! `computed` and `nogo` use the general algorithms that serve `show` and `nogo`, one object at a time,
//! where the builder compares cubes of regions and tabulates whole sizes of board. `equals_sum` builds
//! the whole product graph and simplifies nothing, and `sum_has_stopper_form` starts from that graph.
//! Only `onside_regions` runs the builder's own census
//! again, so it shows that the counts are as they were built, and not that its method is right.
//!
//! An argument that cannot be read gives NULL, so that its row is named.

use std::sync::LazyLock;

use onside_census::cycles::longest_cycle;
use onside_census::nogo::parts;
use onside_core::unstable::{Budget, Graph, form_of, onside_of_graph, onsides_equal};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use rusqlite::Connection;
use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::types::Value as Cell;
use rustc_hash::FxHashMap;

use crate::{
    Board, DEFAULT_BUDGET, Lift, NogoSolver, Player, Region, Relation, StopperForm, Value,
};

pub(super) fn install(connection: &Connection) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DIRECTONLY;
    connection.create_scalar_function("computed", 2, flags, |call| {
        Ok(text(call, 0).parse().ok().and_then(|value| game_property(&value, text(call, 1))))
    })?;
    connection.create_scalar_function("nogo", 2, flags, |call| {
        Ok(board_property(text(call, 0), text(call, 1)))
    })?;
    connection.create_scalar_function("nogo_part", 1, flags, |call| {
        Ok(parts::recomputed(text(call, 0)))
    })?;
    connection.create_scalar_function("equals_sum", 4, flags, |call| {
        let [total, a, b, side] = [0, 1, 2, 3].map(|index| text(call, index));
        Ok(equals_sum(total, [a, b], side))
    })?;
    connection.create_scalar_function("sum_has_stopper_form", 3, flags, |call| {
        let [a, b, side] = [0, 1, 2].map(|index| text(call, index));
        let onside = product([a, b], side).and_then(|sum| onside_of_graph(&sum).ok());
        Ok(onside.map(|onside| onside.stopper_form() == StopperForm::Canonical))
    })?;
    connection.create_scalar_function("relation", 2, flags, |call| {
        let [g, h] = [0, 1].map(|index| text(call, index).parse::<Value>().ok());
        Ok(g.zip(h).and_then(|(g, h)| g.compare(&h).ok()).map(Relation::as_str))
    })?;
    connection.create_scalar_function("random_region", 2, flags, |call| {
        Ok(random_region(call.get(0)?, call.get(1)?).map(|region| region.to_string()))
    })?;
    connection.create_scalar_function("sparse_region", 2, flags, |call| {
        Ok(sparse_region(call.get(0)?, call.get(1)?).map(|region| region.to_string()))
    })?;
    connection.create_scalar_function("mutated_region", 2, flags, |call| {
        let (region, seed) = (text(call, 0).parse().ok(), call.get(1)?);
        Ok(region.and_then(|region| mutated_region(region, seed)).map(|region| region.to_string()))
    })?;
    connection.create_scalar_function("onside_order", 2, flags, |call| {
        let [g, h] = [0, 1].map(|index| text(call, index).parse::<Value>().ok());
        Ok(g.zip(h).and_then(|(g, h)| g.onside().compare(h.onside()).ok()).map(Relation::as_str))
    })?;
    connection.create_scalar_function("onside_regions", 2, flags, |call| {
        let counts = call
            .get::<u32>(0)
            .ok()
            .and_then(|positions| CENSUSES.get((positions as usize).wrapping_sub(1)));
        Ok(counts.and_then(|counts| counts.get(text(call, 1)).copied()))
    })
}

fn text<'a>(call: &'a Context<'_>, index: usize) -> &'a str {
    call.get_raw(index).as_str().unwrap_or_default()
}

static CENSUSES: LazyLock<[FxHashMap<String, i64>; 4]> = LazyLock::new(|| {
    onside_census::cubes::onsides_to_four().map(|census| {
        census.iter().map(|(side, count)| (side.to_string(), count.regions as i64)).collect()
    })
});

/// A stopper's graph, or for the offside of a sum its negative's, since only onsides are worked on.
fn graph(name: &str, side: &str) -> Option<Graph> {
    let graph = form_of(name.parse::<Value>().ok()?.onside()).graph().ok()?;
    Some(if side == "onside" { graph } else { graph.negative() })
}

fn product([a, b]: [&str; 2], side: &str) -> Option<Graph> {
    graph(a, side)?.sum(&graph(b, side)?).ok()
}

/// Whether one side of the product graph of two stoppers is `total`, by exact comparison.
fn equals_sum(total: &str, terms: [&str; 2], side: &str) -> Option<bool> {
    let (sum, total) = (product(terms, side)?, graph(total, side)?);
    onsides_equal(&sum, &total, &mut Budget::new(DEFAULT_BUDGET)).ok()
}

/// The region of a size that a seed picks, each with the same chance.
fn random_region(positions: u8, seed: u32) -> Option<Region> {
    let mut random = ChaCha8Rng::seed_from_u64(u64::from(seed) << 8 | u64::from(positions));
    let bits = u128::from(random.next_u64()) << 64 | u128::from(random.next_u64());
    let unused = 128_u32.checked_sub(2 * u32::from(positions).pow(2))?;
    Region::new(positions.into(), bits.checked_shr(unused)?).ok()
}

/// The region of a size that a seed picks, with about one option for each player at each position.
fn sparse_region(positions: u8, seed: u32) -> Option<Region> {
    let empty = Region::new(positions.into(), 0).ok()?;
    flipped(empty, 2 * u32::from(positions) + seed % u32::from(positions), seed)
}

/// A region with one to three moves, which a seed picks, added or taken away.
fn mutated_region(region: Region, seed: u32) -> Option<Region> {
    flipped(region, 1 + seed % 3, seed)
}

fn flipped(region: Region, flips: u32, seed: u32) -> Option<Region> {
    let mut random = ChaCha8Rng::seed_from_u64(seed.into());
    let moves = 2 * region.positions().pow(2) as u32;
    let code = (0..flips).fold(region.code(), |code, _| code ^ 1 << (random.next_u32() % moves));
    Region::new(region.positions(), code).ok()
}

fn game_property(value: &Value, property: &str) -> Option<Cell> {
    Some(match property {
        "name" => value.to_string().into(),
        "onside" => value.onside().to_string().into(),
        "offside" => value.offside().to_string().into(),
        "negative" => value.negative().to_string().into(),
        "outcome" => value.onside().outcome().to_string().into(),
        "key2" => value.onside().key2().to_string().into(),
        "key3" => value.onside().key3().to_string().into(),
        "onside_is_stopper" => (value.onside().stopper_form() == StopperForm::Canonical).into(),
        "degree" => value.onside().degree().ok()?.to_string().into(),
        "variety" => value.onside().variety().ok()??.to_string().into(),
        "stability" => {
            value.onside().stability().ok()?.map_or("none".to_owned(), |it| it.to_string()).into()
        }
        "upsum_variety" => value.onside().stability().ok()??.upsum_variety.to_string().into(),
        "downsum_variety" => value.onside().stability().ok()??.downsum_variety.to_string().into(),
        "longest_cycle" => longest_cycle(&form_of(value.onside())).into(),
        "is_idempotent" => value.onside().is_idempotent().ok()?.into(),
        "loopy_left_stop" => value.stop(Player::Left)?.to_string().into(),
        "loopy_right_stop" => value.stop(Player::Right)?.to_string().into(),
        "draws" => value.draws().into(),
        "left_first" => value.winner(Player::Left).to_string().into(),
        "right_first" => value.winner(Player::Right).to_string().into(),
        _ => return measure(value, property),
    })
}

fn measure(value: &Value, property: &str) -> Option<Cell> {
    let short = value.short()?;
    Some(match property {
        "birthday" => (short.birthday().ok()? as i64).into(),
        "left_stop" => short.stop(Player::Left).ok()?.to_f64().into(),
        "right_stop" => short.stop(Player::Right).ok()?.to_f64().into(),
        "mean" => short.mean().ok()?.to_f64().into(),
        "temperature" => short.temperature().ok()?.to_f64().into(),
        "reduced" => short.reduced().ok()?.to_string().into(),
        _ => return None,
    })
}

fn board_property(board: &str, property: &str) -> Option<Cell> {
    let (lift, property) =
        property.strip_prefix("box_").map_or((Lift::Group, property), |rest| (Lift::Box, rest));
    let report = NogoSolver::new().report(board.parse::<Board>().ok()?, lift).ok()?;
    Some(match property {
        "value" => report.value.to_string().into(),
        "adds" => report.adds.into(),
        "error" => report.error?.to_string().into(),
        _ => return None,
    })
}
