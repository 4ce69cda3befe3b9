//! A tool with the database inside it: it looks up two regions, and their sum.
//!
//! Run `cargo run --manifest-path examples/embedded/Cargo.toml -- R2.66 R4.38404994`. The program
//! that this makes needs no other file.

use std::error::Error;
use std::process::ExitCode;

use onside::{Database, Player, Value};

static SMALL_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/small.sqlite.zst"));

fn print_sum(labels: &[String]) -> Result<(), Box<dyn Error>> {
    let [a, b] = labels else {
        return Err("give the labels of two regions, such as R2.66 R4.38404994".into());
    };
    let database = Database::from_bytes(SMALL_FILE)?;
    let (a_onside, a_offside) = database.sides(a.parse()?)?;
    let (b_onside, b_offside) = database.sides(b.parse()?)?;
    let (upsum, _) = database.add_sides(a_onside, b_onside)?;
    let (_, downsum) = database.add_sides(a_offside, b_offside)?;

    let sum = Value::of_sides(&database.total(upsum)?, &database.total(downsum)?)?;
    println!("{a} + {b} = {sum}");
    for starter in Player::BOTH {
        println!("{starter} first: {}", sum.winner(starter));
    }
    Ok(())
}

fn main() -> ExitCode {
    let printed = print_sum(&std::env::args().skip(1).collect::<Vec<_>>());
    printed.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
