//! The general SQL functions with which `schema/recomputed/` works rows out again from the rules. A
//! collection may have more of its own.
//!
//! They use the algorithms that serve `show`, on one object at a time, where the builder compares
//! whole cubes of regions.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use onside_census::cycles::longest_cycle;
use onside_core::unstable::form_of;
use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::Value as Cell;

use crate::build::collections::{self, Function, text};
use crate::{Player, Region, StopperForm, Value};

const GENERAL: &[Function] = &[
    Function {
        name: "computed",
        arguments: 2,
        call: |call| {
            let value = text(call, 0).parse().ok();
            Ok(value.and_then(|value| game_property(&value, text(call, 1))).into())
        },
    },
    Function {
        name: "relation",
        arguments: 2,
        call: |call| {
            let [g, h] = [0, 1].map(|index| text(call, index).parse::<Value>().ok());
            let relation = g.zip(h).and_then(|(g, h)| g.compare(&h).ok());
            Ok(relation.map(|relation| relation.as_str().to_owned()).into())
        },
    },
    Function {
        name: "random_region",
        arguments: 2,
        call: |call| Ok(label(random_region(call.get(0)?, call.get(1)?))),
    },
    Function {
        name: "sparse_region",
        arguments: 2,
        call: |call| Ok(label(sparse_region(call.get(0)?, call.get(1)?))),
    },
    Function {
        name: "mutated_region",
        arguments: 2,
        call: |call| {
            let (region, seed) = (text(call, 0).parse().ok(), call.get(1)?);
            Ok(label(region.and_then(|region| mutated_region(region, seed))))
        },
    },
];

/// Gives a connection the general functions, and those of every collection.
pub(crate) fn install(connection: &Connection) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DIRECTONLY;
    let particular = collections::ALL.iter().flat_map(|collection| collection.functions);
    GENERAL.iter().chain(particular).try_for_each(|&Function { name, arguments, call }| {
        connection.create_scalar_function(name, arguments, flags, move |context| call(context))
    })
}

fn label(region: Option<Region>) -> Cell {
    region.map(|region| region.to_string()).into()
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
        "mean" => value.mean().ok()??.to_f64().into(),
        "temperature" => value.temperature().ok()??.to_f64().into(),
        _ => return measure(value, property),
    })
}

fn measure(value: &Value, property: &str) -> Option<Cell> {
    let short = value.short()?;
    Some(match property {
        "birthday" => (short.birthday().ok()? as i64).into(),
        "left_stop" => short.stop(Player::Left).ok()?.to_f64().into(),
        "right_stop" => short.stop(Player::Right).ok()?.to_f64().into(),
        "reduced" => short.reduced().ok()?.to_string().into(),
        _ => return None,
    })
}
