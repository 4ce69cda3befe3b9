//! The library as an embedding program uses it.

use std::collections::HashSet;
use std::fs;

use onside::{Board, Cell, Database, Error, Outcome, Region, SqlError, SqlOptions, Value, Winner};

use crate::support::{copy, database, rows, value};

#[test]
fn the_index_and_the_tables_agree_on_every_small_region_from_any_thread() {
    let database = Database::open(database()).unwrap();
    let regions = rows("SELECT label, onside, offside, draws FROM regions");
    std::thread::scope(|scope| {
        for share in regions.chunks(regions.len() / 7) {
            let database = database.clone();
            scope.spawn(move || {
                for row in share {
                    let region: Region = row[0].parse().unwrap();
                    let (onside, offside) = database.sides(region).unwrap();
                    assert_eq!(
                        [onside, offside].map(|id| database.side_name(id).unwrap()),
                        row[1..3]
                    );
                    let record = database.region(region).unwrap();
                    assert_eq!([record.onside, record.offside, record.draws.to_string()], row[1..]);
                }
            });
        }
    });
}

#[test]
fn side_ids_deserialise_from_1_on() {
    let read = |text| serde_json::from_str::<onside::SideId>(text).ok().map(onside::SideId::get);
    assert_eq!(["-1", "0", "1", "414", "65536"].map(read), [None, None, Some(1), Some(414), None]);
}

#[test]
fn records_are_typed() {
    let database = Database::open(database()).unwrap();
    let game = database.game(&value("{1||0|-1}")).unwrap();
    assert_eq!(
        (game.birthday, game.outcome, game.mean, game.temperature),
        (3, Outcome::L, 0.25, 0.75)
    );
    let over = value("over");
    let side = database.side(database.side_id(over.onside()).unwrap()).unwrap();
    assert_eq!((side.positions, &*side.negative, side.absorbs.len()), (2, "under", 6));
    assert_eq!((side.key2, side.key3), (over.onside().key2(), over.onside().key3()));
    let region = database.region("R4.38404994".parse().unwrap()).unwrap();
    assert_eq!(
        (&*region.onside, &*region.offside, region.left_first),
        ("{1|0}", "v", Winner::Draw)
    );
    assert_eq!(region.draws, value("R4.38404994").draws());
}

#[test]
fn stored_sides_games_and_regions_are_values_to_compute_with() {
    let database = Database::open(database()).unwrap();
    let ids = database.side_ids().unwrap();
    assert_eq!(ids.len(), 414);
    for id in ids {
        let side = database.side_of(id).unwrap();
        assert_eq!(
            (side, database.side_id(side).unwrap()),
            (value(database.side_name(id).unwrap()).onside(), id)
        );
    }
    let games = database.games().unwrap();
    assert!(
        games.len() == 1474 && games.iter().all(|(game, record)| *game == value(&record.braces))
    );
    let mut dice = onside_oracle::Dice::new(24);
    for positions in (0..700).map(|round| 1 + round % 7) {
        let region = Region::new(positions, dice.code(positions, 4)).unwrap();
        assert_eq!(database.value(region).unwrap(), Value::of_region(region).unwrap());
    }
    assert_eq!(database.example(&value("tis")).unwrap().to_string(), "R2.66");
    assert_eq!(database.pair_census(2).unwrap().iter().map(|pair| pair.regions).sum::<u64>(), 256);
}

#[test]
fn sql_and_saved_queries_give_typed_cells() {
    let (database, options) = (Database::open(database()).unwrap(), SqlOptions::default());
    let sql = "SELECT id, mean, name, NULL, x'01' FROM games WHERE name = game_name(:g)";
    let rows = database.sql(sql, &[("g", "1|0".into())], options).unwrap();
    assert_eq!(rows.columns()[1], "mean");
    let expected = [7.into(), 0.5.into(), "{1|0}".into(), Cell::Null, Cell::Blob(vec![1])];
    assert_eq!(rows.collect::<Result<Vec<_>, _>>().unwrap(), [expected]);
    assert_eq!(
        database.query("pair-grid", &[("positions", 3.into())], options).unwrap().count(),
        267
    );
    assert!(matches!(
        database.query("pair-grid", &[("positions", 2.5.into())], options),
        Err(SqlError::Parameter(_))
    ));
    assert!(matches!(database.sql("DELETE FROM games", &[], options), Err(SqlError::NotReadOnly)));
}

#[test]
fn errors_tell_their_causes_apart() {
    let (folder, path) = copy();
    let database = Database::open(&path).unwrap();
    let four = Region::new(5, 1 << 1 | 1 << 7 | 1 << 13 | 1 << 19).unwrap();
    assert_eq!(Value::of_region(four).unwrap(), value("4"));
    assert!(matches!(database.sides(four), Err(Error::NotCovered(_))));
    assert!(matches!(database.sides(Region::new(6, 0).unwrap()), Err(Error::NotCovered(_))));
    assert!(matches!(database.game(&value("4")), Err(Error::NotCovered(_))));
    assert!(matches!(database.side_id(value("1/1024").onside()), Err(Error::NotCovered(_))));
    assert!(matches!(Database::open(folder.path().join("none")), Err(Error::Missing { .. })));
    assert!(matches!(Database::open(folder.path()), Err(Error::NotOnside { .. })));
    drop(database);

    let change = |sql| rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    change("UPDATE packed_index SET data = substr(data, 1, 99)");
    assert!(matches!(
        Database::open(&path).unwrap().sides(Region::new(2, 66).unwrap()),
        Err(Error::Corrupt { .. })
    ));
    change("PRAGMA user_version = 2");
    assert!(matches!(Database::open(&path), Err(Error::Version { found: 2, .. })));
}

#[test]
fn a_reader_needs_no_write_access_and_outlives_its_file() {
    let (folder, path) = copy();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let database = Database::open(&path).unwrap();
    fs::write(folder.path().join("new"), "not a database").unwrap();
    fs::rename(folder.path().join("new"), &path).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                assert_eq!(database.region("R4.38404994".parse().unwrap()).unwrap().onside, "{1|0}")
            });
        }
    });
}

#[test]
fn values_hash_and_serialise_as_their_notation() {
    let distinct: HashSet<Value> =
        ["over", "{0|pass}", "over + ↑", "R2.18", "1/8", "0.125"].map(value).into();
    assert_eq!(distinct.len(), 2);
    let all: (Value, Region, Board) =
        serde_json::from_str(r#"["tis + *", "r2.66", ".X|O."]"#).unwrap();
    assert_eq!(serde_json::to_string(&all).unwrap(), r#"["1* & *","R2.66",".b/r."]"#);
    assert!(serde_json::from_str::<Value>(r#""1/3""#).is_err());
}

#[test]
fn a_value_whose_name_is_past_the_limit_on_text_deserialises() {
    let add_switch =
        |sum: Value, n: u32| sum.checked_add(&value(&format!("+-{}", 1 << n))).unwrap();
    for (start, switches) in [("0", 18), ("tis", 17)] {
        let large = (1..=switches).fold(value(start), add_switch);
        let json = serde_json::to_string(&large).unwrap();
        assert!(json.len() > 4 << 20);
        assert!(serde_json::from_str::<Value>(&json).unwrap() == large);
        let damaged = json.replacen("{b|c}", "{b|c", 1);
        assert!(serde_json::from_str::<Value>(&damaged).unwrap_err().to_string().contains("limit"));
    }
}
