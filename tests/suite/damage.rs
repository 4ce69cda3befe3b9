//! Every check can fail, and damage makes a lookup neither panic nor lie.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use onside::{Database, Error, NogoOptions, Region};
use onside_oracle::Dice;
use rusqlite::Connection;

use crate::support::{
    command, connect, copy, copy_of, database, rows_in, run, small_copy, small_database, sql_files,
    value,
};

/// Each check, a change that it must notice, and a word from the row that it must name.
fn damages() -> Vec<[&'static str; 3]> {
    let lines = include_str!("../data/damages.tsv").lines();
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect(line)).collect()
}

pub fn writable(path: &Path) -> Connection {
    let connection = Connection::open(path).unwrap();
    connection
        .execute_batch("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON")
        .unwrap();
    connection
}

#[test]
fn each_invariant_fails_on_its_own_damage() {
    let (_folder, path) = copy();
    let connection = writable(&path);
    // The checks of these collections are damaged in their own tests, which build them.
    let is_optional =
        |name: &str| ["six-", "seven-", "large-", "empty-"].iter().any(|it| name.starts_with(it));
    for (name, check) in
        sql_files("schema/checks").into_iter().filter(|(name, _)| !is_optional(name))
    {
        let [_, damage, _] = damages()
            .into_iter()
            .find(|damage| damage[0] == name)
            .unwrap_or_else(|| panic!("{name} has no damage"));
        connection.execute_batch(&format!("BEGIN; {damage}")).unwrap();
        assert!(!rows_in(&connection, &check).is_empty(), "{name}");
        connection.execute_batch("ROLLBACK").unwrap();
    }
}

#[test]
fn verify_passes_a_new_file_and_names_the_rows_of_a_damaged_one() {
    let (_folder, path) = copy();
    let verify = || run(command(&path).args(["verify", "--format", "json"]), b"");
    verify().succeeded();
    let connection = writable(&path);
    damages().iter().for_each(|[_, damage, _]| connection.execute_batch(damage).unwrap());
    drop(connection);
    let rows = verify().failed_with("checks failed").json();
    let checks: Vec<_> = rows.iter().filter(|row| row["check"] != "user-objects").collect();
    assert_eq!(checks.len(), damages().len());
    for row in checks {
        let [.., named] = damages().into_iter().find(|damage| row["check"] == damage[0]).unwrap();
        assert!(row["passed"] == false && row["detail"].as_str().unwrap().contains(named), "{row}");
    }
    run(command(&path).arg("pack"), b"").failed_with("will not pack");
}

#[test]
fn every_check_declares_collections_that_exist_and_is_skipped_without_them() {
    let mut known = rows_in(&connect(&database()), "SELECT name FROM collections").concat();
    known.push("any".to_owned());
    for (name, sql) in [sql_files("schema/checks"), sql_files("schema/recomputed")].concat() {
        let declared = sql.lines().find_map(|line| line.strip_prefix("-- Collections: "));
        assert!(
            declared.expect(&name).split(", ").all(|one| known.contains(&one.to_owned())),
            "{name}"
        );
    }
    let (_folder, path) = small_copy();
    let removal = "DROP TABLE false_sums; DELETE FROM descriptions WHERE table_name = 'false_sums';
        DELETE FROM collections WHERE name = 'side_sums'";
    writable(&path).execute_batch(removal).unwrap();
    let verification = onside::build::verify(&path).unwrap();
    assert!(verification.failures().map(|finding| &finding.name).eq(["digest"]));
    assert!(verification.findings.iter().all(|finding| finding.name != "recomputed-side-sums"));
}

#[test]
fn an_empty_collection_fails_even_if_the_file_says_that_it_lacks_it() {
    let (_folder, path) = copy();
    let emptying = "DELETE FROM published_figures;
        UPDATE collections SET in_build = 0, size = 0 WHERE name = 'published_figures'";
    writable(&path).execute_batch(emptying).unwrap();
    let verification = onside::build::verify(&path).unwrap();
    let failure = verification.failures().find(|finding| finding.name == "collections");
    assert_eq!(failure.unwrap().faults, ["name=published_figures size=0 found=0"]);
}

#[test]
fn every_table_is_strict_and_has_a_named_check() {
    let sql = "SELECT s.name FROM sqlite_schema s JOIN pragma_table_list l ON l.name = s.name
        WHERE s.type = 'table' AND NOT (l.strict AND s.sql GLOB '*CONSTRAINT * CHECK*')";
    assert_eq!(rows_in(&connect(&database()), sql).concat(), [""; 0]);
    let (_folder, path) = copy();
    let connection = Connection::open(path).unwrap();
    for swap in [
        "UPDATE regions SET draws = onside, onside = draws WHERE label = 'R2.3'",
        "UPDATE pair_census SET left_first = example, example = left_first",
        "UPDATE sides SET degree = name WHERE name = '1'",
    ] {
        assert_eq!(
            connection.execute(swap, []).unwrap_err().sqlite_error_code(),
            Some(rusqlite::ErrorCode::ConstraintViolation)
        );
    }
}

#[test]
fn clients_that_use_table_info_see_every_column() {
    let sql = "SELECT table_name, column_name FROM descriptions WHERE column_name <> ''
        EXCEPT SELECT s.name, c.name FROM sqlite_schema s, pragma_table_info(s.name) c";
    assert_eq!(rows_in(&connect(&database()), sql).concat(), [""; 0]);
}

#[test]
fn a_damaged_index_is_not_shipped() {
    let (folder, path) = small_copy();
    writable(&path)
        .execute_batch("UPDATE packed_index SET data = x'00' WHERE part = 'diagram'")
        .unwrap();
    run(command(&path).arg("pack"), b"").failed_with("will not pack").failed_with("part=diagram");
    assert_eq!(crate::support::file_names(folder.path()), ["onside.sqlite"]);
}

/// Damages a copy in many ways, one after another. Half of the changed bytes fall in the parts that
/// lookups read most. `examine` is told the tables in whose pages or indexes a byte has changed.
fn for_each_damaged_copy(
    original: &Path,
    count: usize,
    mut examine: impl FnMut(&Path, &HashSet<&str>),
) {
    let (_folder, path) = copy_of(original);
    let (whole, mut dice) = (fs::read(&path).unwrap(), Dice::new(50));
    let sql = "SELECT pageno, coalesce(tbl_name, name), pagetype FROM dbstat LEFT JOIN sqlite_schema USING (name)";
    let pages = rows_in(&connect(&path), sql);
    let number = |row: &Vec<String>| row[0].parse::<usize>().unwrap() - 1;
    let tables: HashMap<usize, &str> = pages.iter().map(|row| (number(row), &*row[1])).collect();
    let is_busy = |row: &&Vec<String>| {
        row[2] == "internal"
            || ["sqlite_schema", "packed_index", "sides", "games"].contains(&&*row[1])
    };
    let busy: Vec<usize> = pages.iter().filter(is_busy).map(number).collect();
    let page: usize = rows_in(&connect(&path), "PRAGMA page_size")[0][0].parse().unwrap();
    let write = |at: usize, bytes: &[u8]| {
        let mut file = File::options().write(true).open(&path).unwrap();
        file.seek(SeekFrom::Start(at as u64)).and_then(|_| file.write_all(bytes)).unwrap();
    };
    for round in 0..count {
        let place = |_| match dice.below(2) {
            0 => dice.below(whole.len()),
            _ => dice.pick(&busy) * page + dice.below(page),
        };
        let places: Vec<usize> = (0..[0, 1, 3, 20, 2000][round % 5]).map(place).collect();
        places.iter().for_each(|&at| write(at, &[whole[at] ^ (1 + dice.below(255) as u8)]));
        let end = if places.is_empty() { dice.below(whole.len()) } else { whole.len() };
        File::options().write(true).open(&path).unwrap().set_len(end as u64).unwrap();
        examine(&path, &places.iter().filter_map(|at| tables.get(&(at / page)).copied()).collect());
        write(end, &whole[end..]);
        places.iter().for_each(|&at| write(at, &whole[at..=at]));
    }
}

/// A lookup, and the tables whose rows it gives. SQLite keeps no checksum of those, so only `verify`
/// can tell that one has changed. The packed index has its own, so what comes from it is always right.
type Lookup = (fn(&Database, Region) -> Result<String, Error>, &'static [&'static str]);

const LOOKUPS: [Lookup; 5] = [
    (|file, region| Ok(format!("{:?}", (file.sides(region)?, file.value(region)?))), &[]),
    (|file, region| Ok(format!("{:?}", file.region(region)?)), &["sides"]),
    (
        |file, region| Ok(format!("{:?}", file.side(file.sides(region)?.0)?)),
        &["sides", "games", "side_absorbs", "side_census", "side_decompositions"],
    ),
    (|file, _| Ok(format!("{:?}", file.game(&value("{1|*}"))?)), &["games"]),
    (
        |file, _| {
            Ok(format!("{:?}", file.nogo(&[".b../...r".parse().unwrap()], NogoOptions::default())?))
        },
        &["nogo_class_members", "nogo_classes", "nogo_values"],
    ),
];

#[test]
fn lookups_in_damaged_copies_give_right_answers_or_errors() {
    let (mut dice, sound) = (Dice::new(51), Database::open(database()).unwrap());
    let (mut right, mut errors) = ([0; LOOKUPS.len()], 0);
    for_each_damaged_copy(&database(), 200, |path, damaged| {
        let Ok(database) = Database::open(path) else { return };
        for positions in (0..10).map(|round| 1 + round % 5) {
            let region = Region::new(positions, dice.code(positions, 4)).unwrap();
            for ((lookup, tables), right) in LOOKUPS.into_iter().zip(&mut right) {
                match (lookup(&database, region), lookup(&sound, region)) {
                    (Ok(found), Ok(expected)) if found == expected => *right += 1,
                    (Ok(found), expected) => {
                        assert!(
                            tables.iter().any(|table| damaged.contains(table)
                                || damaged.contains("sqlite_schema")),
                            "{region} gave {found} and not {expected:?}, with damage to {damaged:?}"
                        )
                    }
                    (Err(_), expected) => errors += usize::from(expected.is_ok()),
                }
            }
        }
        let shown =
            run(command(path).args(["show", "R3.1156", "R4.38404994", "over", "R5.1234567"]), b"");
        assert!(matches!(shown.status, Some(0 | 1)), "{}", shown.err);
    });
    assert!(right.iter().all(|&right| right > 200) && errors > 200, "{right:?}, {errors} errors");
}

#[test]
#[ignore = "verifies 25 copies"]
fn verify_fails_on_every_damaged_copy_whose_content_changed() {
    for (file, count) in [(database(), 5), (small_database(), 20)] {
        let original = connect(&file);
        let sql =
            "SELECT name FROM sqlite_schema WHERE type = 'table' UNION SELECT 'sqlite_schema'";
        let tables = rows_in(&original, sql);
        for_each_damaged_copy(&file, count, |path, _| {
            match run(command(path).arg("verify"), b"").status {
                Some(1) => {}
                Some(0) => {
                    for sql in tables.iter().map(|table| format!("SELECT * FROM {}", table[0])) {
                        assert!(rows_in(&connect(path), &sql) == rows_in(&original, &sql), "{sql}");
                    }
                }
                other => panic!("verify ended with {other:?}"),
            }
        });
    }
}
