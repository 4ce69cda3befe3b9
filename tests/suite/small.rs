//! Doing with less: the small file, a database from bytes, and no file at all.

use std::fs;
use std::path::Path;
use std::process::Command;

use onside::build::{BuildError, Options, build, verify};
use onside::{Cell, Database, Error, NogoOptions, Region, SqlError, SqlOptions};
use onside_oracle::Dice;
use serde_json::Value as Json;

use crate::damage::writable;
use crate::support::{
    BINARY, Ran, batch, command, connect, database, file_names, onside, rows, rows_in, run,
    small_database, value,
};

/// Regions of one to six positions, and other games.
fn games(seed: u64) -> Vec<String> {
    let mut dice = Dice::new(seed);
    let label = |round: usize| format!("R{}.{}", 1 + round % 6, dice.code(1 + round % 6, 3));
    let others = ["{1|0}", "tis", "tisn", "dud", "upon*", "^5 + {3|1}", "a={b|}; b={|a}"];
    (0..300).map(label).chain(others.map(String::from)).collect()
}

fn json_batch(command: &mut Command, name: &str, lines: &[String]) -> Ran {
    run(command.args([name, "-", "--format", "json"]), lines.join("\n").as_bytes()).succeeded()
}

#[test]
fn each_table_of_the_small_file_is_as_in_the_default_one_or_is_said_to_be_left_out() {
    let small = connect(&small_database());
    let schema = "SELECT type, name, sql FROM sqlite_schema ORDER BY name";
    assert_eq!(rows_in(&small, schema), rows(schema));
    let lacking =
        "SELECT definition FROM collections WHERE NOT in_build AND completeness LIKE 'not in%'";
    let lacking = rows_in(&small, lacking).concat().join(" ");
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table'
        AND name NOT IN ('metadata', 'collections', 'packed_index', 'sources')";
    let mut kept = Vec::new();
    for table in rows(tables).concat() {
        let sql = format!("SELECT * FROM {table}");
        match rows_in(&small, &sql) {
            found if found.is_empty() => assert!(lacking.contains(&table), "{table}"),
            // It keeps the questions that it can answer.
            found if table == "start_here" => {
                assert!(found.iter().all(|it| rows(&sql).contains(it)))
            }
            found => {
                assert!(found == rows(&sql), "{table}");
                kept.push(table);
            }
        }
    }
    for (table, is_kept) in
        [("side_addition_ids", true), ("games", true), ("regions", false), ("samples", false)]
    {
        assert_eq!(kept.contains(&table.to_owned()), is_kept, "{table}");
    }
    let index = "SELECT part, sha256 FROM packed_index WHERE part NOT IN ('nogo_parts', 'hashes') ORDER BY 1";
    assert_eq!(rows_in(&small, index), rows(index));
}

#[test]
fn the_small_file_answers_as_the_default_one_or_says_why_not() {
    let (small, games) = (small_database(), games(130));
    let shown = json_batch(&mut command(&small), "show", &games).json();
    let mut expected = batch("show", games.iter().map(String::as_str));
    for row in &mut expected {
        assert!(row.as_object_mut().unwrap().shift_remove("smallest_positions").is_some());
    }
    assert_eq!(shown, expected);
    let ask = |arguments: &[&str]| run(command(&small).args(arguments), b"").succeeded();
    let board = ask(&["nogo", ".bb..", "--format", "json"]).json().remove(0);
    assert_eq!((&board["value"], &board["source"]), (&"{1|0}".into(), &"computed".into()));
    assert!(ask(&["sql", "SELECT * FROM regions"]).err.contains("small build"));
    for name in rows("SELECT name FROM saved_queries").concat() {
        let found = run(command(&small_database()).args(["query", &name]), b"");
        if found.status == Some(0) {
            assert_eq!(found.out, onside(&["query", &name]).out, "{name}");
        } else {
            found.failed_with("not in this build");
        }
    }
}

#[test]
fn a_small_build_takes_nothing_more() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut options) =
        (folder.path().join("a"), Options::default().with("regions").unwrap());
    options.small = true;
    assert!(matches!(build(&path, options, |_| ()), Err(BuildError::SmallWithMore)));
    assert_eq!(run(command(&path).args(["build", "--small", "--full"]), b"").status, Some(2));
    assert!(file_names(folder.path()).is_empty());
}

#[test]
fn verify_holds_the_index_of_a_small_file_to_the_rules() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.sqlite");
    fs::copy(small_database(), &path).unwrap();
    let connection = writable(&path);
    // Each part is changed in one entry, and given the checksums that fit.
    for part in ["regions", "diagram"] {
        use sha2::Digest;
        let sql = "SELECT data FROM packed_index WHERE part = ?";
        let data: Vec<u8> = connection.query_row(sql, [part], |row| row.get(0)).unwrap();
        let mut bytes = zstd::decode_all(&data[..]).unwrap();
        bytes[5000] ^= 1;
        let data = zstd::encode_all(&bytes[..], 1).unwrap();
        let change = (hex::encode(sha2::Sha256::digest(&data)), data, part);
        connection
            .execute("UPDATE packed_index SET sha256 = ?, data = ? WHERE part = ?", change)
            .unwrap();
    }
    let verification = verify(&path).unwrap();
    let faults: Vec<_> = verification.failures().flat_map(|finding| &finding.faults).collect();
    let expected =
        ["regions", "diagram"].map(|it| format!("part={it}: it differs from what it should hold"));
    assert_eq!(faults, expected.each_ref());
}

fn first_cell(database: &Database, sql: &str) -> Result<Cell, SqlError> {
    Ok(database.sql(sql, &[], SqlOptions::default())?.next().unwrap()?.remove(0))
}

#[test]
fn the_packed_small_file_is_within_2_mb_and_opens_from_bytes_on_any_thread() {
    let folder = tempfile::tempdir().unwrap();
    onside::build::pack(small_database(), &folder).unwrap();
    let packed = fs::read(folder.path().join("small.sqlite.zst")).unwrap();
    assert!(packed.len() <= 2_000_000, "{}", packed.len());
    let mut in_wal_mode = fs::read(small_database()).unwrap();
    in_wal_mode[18..20].fill(2);

    let whole = &Database::open(database()).unwrap();
    for bytes in [packed, fs::read(small_database()).unwrap(), in_wal_mode] {
        let embedded = Database::from_bytes(&bytes).unwrap();
        drop(bytes);
        std::thread::scope(|scope| {
            for seed in 131..134 {
                let (embedded, mut dice) = (&embedded, Dice::new(seed));
                scope.spawn(move || {
                    for positions in (1..=4).cycle().take(200) {
                        let region = Region::new(positions, dice.code(positions, 3)).unwrap();
                        let (a, b) = embedded.sides(region).unwrap();
                        assert_eq!((a, b), whole.sides(region).unwrap());
                        assert_eq!(embedded.side(a).unwrap(), whole.side(a).unwrap());
                        assert_eq!(
                            embedded.add_sides(a, b).unwrap(),
                            whole.add_sides(a, b).unwrap()
                        );
                    }
                });
            }
        });
        assert!(matches!(first_cell(&embedded, "DELETE FROM games"), Err(SqlError::NotReadOnly)));
        // The rows outlive the handle.
        let names =
            embedded.sql("SELECT name FROM side_totals", &[], SqlOptions::default()).unwrap();
        drop(embedded);
        assert_eq!(names.map(Result::unwrap).count(), 34_250);
    }
}

#[test]
fn other_bytes_are_named_for_what_they_are() {
    let whole = fs::read(small_database()).unwrap();
    let pack = |bytes: &[u8]| zstd::encode_all(bytes, 1).unwrap();
    let error = |bytes: &[u8]| Database::from_bytes(bytes).unwrap_err();
    let changed = |at: usize| [&whole[..at], &[9], &whole[at + 1..]].concat();
    for foreign in [&b""[..], b"S", &[7; 5000], &changed(68), &pack(b""), &pack(&pack(&whole))] {
        assert!(matches!(error(foreign), Error::NotOnside { .. }), "{}", error(foreign));
    }
    let packed = pack(&whole);
    for cut in
        [&whole[..50], &whole[..9000], &whole[..whole.len() - 1], &packed[..4], &packed[..99_999]]
    {
        assert!(matches!(error(cut), Error::Corrupt { .. }), "{}: {}", cut.len(), error(cut));
    }
    assert!(matches!(error(&changed(63)), Error::Version { found: 9, .. }));
    // A few megabytes that would unpack to 64 GiB.
    let endless = pack(&vec![0; 1 << 20]).repeat(1 << 16);
    assert!(matches!(error(&endless), Error::TooLarge { limit: 0x2000_0000 }));
}

#[test]
fn an_empty_database_computes_or_does_not_cover() {
    let (empty, region) = (Database::empty(), "R2.66".parse().unwrap());
    assert_eq!(empty.value(region).unwrap(), value("1 & 0"));
    let report = empty.nogo(&[".bb..".parse().unwrap()], NogoOptions::default()).unwrap();
    assert_eq!((report.value, report.stored), (value("{1|0}"), false));
    assert_eq!(first_cell(&empty, "SELECT game_sum('^', '↓')").unwrap(), "0".into());
    assert!(!empty.holds("games").unwrap());
    let errors = [empty.sides(region).err(), empty.game(&value("1")).err(), empty.side_ids().err()];
    assert!(errors.iter().all(|error| matches!(error, Some(Error::NotCovered(_)))), "{errors:?}");
}

fn without_file(folder: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command.current_dir(folder).env_remove("ONSIDE_DB");
    command
}

#[test]
fn with_no_file_only_the_stored_fields_are_missing() {
    let folder = tempfile::tempdir().unwrap();
    let boards = [".bb..", ".b../...r", "... + -1/2"].map(String::from).to_vec();
    let stored = [
        "game_id",
        "example",
        "positions",
        "regions_by_size",
        "absorbs",
        "sum_of_two",
        "sum_of_three",
    ];
    for (name, lines) in [("show", games(134)), ("nogo", boards)] {
        let ran = json_batch(&mut without_file(folder.path()), name, &lines);
        assert_eq!(ran.err.matches("build it with: onside build").count(), 1, "{}", ran.err);
        let mut expected = batch(name, lines.iter().map(String::as_str));
        for row in expected.iter_mut().filter_map(Json::as_object_mut) {
            row.retain(|field, _| !stored.iter().any(|ending| field.ends_with(ending)));
            row["source"] = "computed".into();
        }
        assert_eq!(ran.json(), expected);
    }
    let ask = |arguments: &[&str]| run(without_file(folder.path()).args(arguments), b"");
    assert!(!ask(&["show", "over"]).succeeded().out.contains("positions"));
    assert!(ask(&["sql", "SELECT game_sum(1, 2)"]).succeeded().out.ends_with("3\n"));
    ask(&["sql", "SELECT * FROM games"])
        .failed_with("no such table: games")
        .failed_with("onside build");
    assert!(ask(&["draw", "nogo", ".b."]).succeeded().out.contains("<svg"));
    ask(&["show", "1", "--db", "onside.sqlite"]).failed_with("error: there is no database");
    assert!(file_names(folder.path()).is_empty());

    fs::write(folder.path().join("onside.sqlite"), "notes").unwrap();
    ask(&["show", "1"]).failed_with("error: ./onside.sqlite is");
}
