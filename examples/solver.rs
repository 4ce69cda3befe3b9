//! A solver that embeds lookups: it counts the winners of sums of two random regions on several threads.
//!
//! The index turns each region into a pair of side ids in nanoseconds. A sum depends only on its
//! parts' sides, so each thread works a sum out once and then remembers it by those ids.
//!
//! Run `onside build`, then `cargo run --release --example solver -- onside.sqlite`.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::thread;

use onside::{Database, Player, Region, Value};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

const THREADS: u64 = 4;
const SUMS_PER_THREAD: usize = 250_000;

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// How often each player wins with Left to start.
fn count_winners(database: &Database, seed: u64) -> Result<BTreeMap<String, u64>, Failure> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut solved, mut tally) = (HashMap::new(), BTreeMap::new());
    for _ in 0..SUMS_PER_THREAD {
        // Each move is present with chance 1/4.
        let mut region = || Region::new(4, (random.next_u32() & random.next_u32()).into());
        let (a, b) = (region()?, region()?);
        let winner = match solved.entry((database.sides(a)?, database.sides(b)?)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let sum = Value::of_region(a)?.checked_add(&Value::of_region(b)?)?;
                *new.insert(sum.winner(Player::Left))
            }
        };
        *tally.entry(winner.to_string()).or_default() += 1;
    }
    Ok(tally)
}

fn main() -> Result<(), Failure> {
    let database = Database::open(std::env::args().nth(1).as_deref().unwrap_or("onside.sqlite"))?;
    let spawn = |seed| {
        let database = database.clone();
        thread::spawn(move || count_winners(&database, seed))
    };
    let mut total: BTreeMap<String, u64> = BTreeMap::new();
    for worker in (0..THREADS).map(spawn).collect::<Vec<_>>() {
        for (winner, count) in worker.join().map_err(|_| "a thread panicked")?? {
            *total.entry(winner).or_default() += count;
        }
    }
    for (winner, count) in total {
        println!("{winner}: {count}");
    }
    Ok(())
}
