//! The library's lookups. Their answers are checked against SQL or against the mathematics.

use std::path::Path;

use onside::{Database, Region, Relation, SideId, Value};
use onside_oracle::Dice;
use rusqlite::{Connection, OpenFlags};

use crate::timing::{Bench, job};

const COUNT: u32 = 1_000_000;
/// The slow ways get the first so many of the same items.
const SLOW_COUNT: u32 = 5000;

fn random_regions(positions: usize) -> Vec<Region> {
    let mut dice = Dice::new(4);
    (0..COUNT).map(|_| Region::new(positions, dice.code(positions, 2)).expect("a code")).collect()
}

/// Times `sides`, after checking it against values worked out from the moves.
fn sides(bench: &Bench, name: &str, database: &Database, positions: usize) {
    if !bench.wants(name) {
        return;
    }
    let regions = random_regions(positions);
    let sides = |region| database.sides(region).expect("covered");
    for &region in &regions[..SLOW_COUNT as usize] {
        let (value, (onside, offside)) =
            (Value::of_region(region).expect("a value"), sides(region));
        assert_eq!(
            [onside, offside].map(|id| database.side_of(id).expect("a side")),
            [value.onside(), value.offside()]
        );
    }
    let total = || {
        regions
            .iter()
            .map(|&region| sides(region))
            .map(|(a, b)| u64::from(a.get() + b.get()))
            .sum::<u64>()
    };
    let expected = total();
    bench.time(name, 9, job(COUNT, || assert_eq!(total(), expected)));
}

fn region(bench: &Bench, database: &Database, connection: &Connection) {
    let regions = random_regions(3);
    let regions = &regions[..SLOW_COUNT as usize];
    let ours = |&region: &Region| {
        let record = database.region(region).expect("covered");
        (record.onside, record.offside, record.draws)
    };
    let plain = |region: &Region| -> (String, String, u32) {
        let sql = "SELECT onside, offside, draws FROM regions WHERE positions = 3 AND code = ?";
        let mut statement = connection.prepare_cached(sql).expect("a statement");
        statement.query_one([region.code() as u32], |row| row.try_into()).expect("a row")
    };
    let expected: Vec<_> = regions.iter().map(plain).collect();
    bench.compare(
        "`region`, three positions",
        21,
        job(SLOW_COUNT, || assert!(regions.iter().map(ours).zip(&expected).all(|(a, b)| a == *b))),
        "SQL on a plain connection",
        job(SLOW_COUNT, || assert!(regions.iter().map(plain).zip(&expected).all(|(a, b)| a == *b))),
    );
}

fn algebra(bench: &Bench, database: &Database) {
    let (ids, mut dice) = (database.side_ids().expect("the sides"), Dice::new(6));
    let pairs: Vec<(SideId, SideId)> =
        (0..COUNT).map(|_| (*dice.pick(&ids), *dice.pick(&ids))).collect();
    let add = |&(a, b): &(SideId, SideId)| database.add_sides(a, b).expect("covered");
    let compare = |&(a, b): &(SideId, SideId)| database.compare_sides(a, b).expect("covered");
    for pair in &pairs[..SLOW_COUNT as usize] {
        let [a, b] = [pair.0, pair.1].map(|id| database.side_of(id).expect("a side"));
        assert_eq!(Ok(database.total(add(pair).0).expect("a total")), a.upsum(b));
        assert_eq!(Ok(compare(pair)), a.compare(b));
    }
    let two_sided = || pairs.iter().map(add).filter(|(upsum, downsum)| upsum != downsum).count();
    let less = || pairs.iter().filter(|pair| compare(pair) == Relation::Less).count();
    let expected = (two_sided(), less());
    bench.time("`add_sides`", 9, job(COUNT, || assert_eq!(two_sided(), expected.0)));
    bench.time("`compare_sides`", 9, job(COUNT, || assert_eq!(less(), expected.1)));
}

pub fn run(bench: &Bench, path: &Path) {
    let database = Database::open(path).expect("a database");
    sides(bench, "`sides`, three positions", &database, 3);
    sides(bench, "`sides`, four positions", &database, 4);
    let name = "`sides`, five positions";
    if bench.wants(name) {
        let (full, options) =
            (path.with_file_name("full.sqlite"), onside::build::Options::default());
        onside::build::build(&full, options.with("side_census_5").expect("a collection"), |_| ())
            .expect("a full database");
        sides(bench, name, &Database::open(full).expect("a full database"), 5);
    }
    region(
        bench,
        &database,
        &Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).expect("a connection"),
    );
    algebra(bench, &database);

    let switch: Value = "{1|0}".parse().expect("a game");
    let games = || {
        (0..SLOW_COUNT).for_each(|_| assert_eq!(database.game(&switch).expect("stored").mean, 0.5))
    };
    bench.time("`game`, which is SQL through the pool", 9, job(SLOW_COUNT, games));
}
