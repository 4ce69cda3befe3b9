//! Every check can fail, and no damage makes a lookup panic.

use std::fs;

use onside::{Database, NogoOptions, Region};
use rusqlite::Connection;

use crate::oracle::Dice;
use crate::support::{command, connect, copy, database, rows_in, run, sql_files, value};

/// Each check, a change that it must notice, and a word from the row that it must name.
fn damages() -> Vec<[&'static str; 3]> {
    let lines = include_str!("../data/damages.tsv").lines();
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect(line)).collect()
}

pub fn writable(path: &std::path::Path) -> Connection {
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
    // The checks of six positions are damaged in their own tests, which have that build.
    for (name, check) in
        sql_files("schema/checks").into_iter().filter(|(name, _)| !name.starts_with("six-"))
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
    let checks: Vec<_> = rows.iter().filter(|row| row["check"] != "additions").collect();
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
    let (_folder, path) = copy();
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
    let (folder, path) = copy();
    writable(&path)
        .execute_batch("UPDATE packed_index SET data = x'00' WHERE part = 'diagram'")
        .unwrap();
    run(command(&path).arg("pack"), b"").failed_with("will not pack").failed_with("part=diagram");
    assert_eq!(crate::support::file_names(folder.path()), ["onside.sqlite"]);
}

/// Damages some copies. Half of the changed bytes fall in the parts that lookups read most.
fn for_each_damaged_copy(count: usize, mut examine: impl FnMut(&std::path::Path)) {
    let (_folder, path) = copy();
    let (whole, mut dice) = (fs::read(&path).unwrap(), Dice::new(50));
    let sql = "SELECT pageno FROM dbstat WHERE pagetype = 'internal' OR name IN ('sqlite_schema', 'packed_index', 'sides', 'games')";
    let busy: Vec<usize> =
        rows_in(&connect(&path), sql).iter().map(|row| row[0].parse().unwrap()).collect();
    let page: usize = rows_in(&connect(&path), "PRAGMA page_size")[0][0].parse().unwrap();
    for round in 0..count {
        let mut bytes = whole.clone();
        if round % 4 == 0 {
            bytes.truncate(dice.below(whole.len()));
        } else {
            for _ in 0..[1, 20, 2000][round % 4 - 1] {
                let at = if dice.below(2) == 0 {
                    dice.below(whole.len())
                } else {
                    (dice.pick(&busy) - 1) * page + dice.below(page)
                };
                bytes[at] ^= 1 + dice.below(255) as u8;
            }
        }
        fs::write(&path, bytes).unwrap();
        examine(&path);
    }
}

#[test]
fn lookups_in_damaged_copies_give_errors_and_never_panic() {
    let (mut dice, mut answers, mut errors) = (Dice::new(51), 0, 0);
    for_each_damaged_copy(200, |path| {
        let Ok(database) = Database::open(path) else { return };
        for positions in (0..50).map(|round| 1 + round % 5) {
            let region = Region::new(positions, dice.code(positions, 4)).unwrap();
            let results = [
                database.sides(region).and_then(|(onside, _)| database.side(onside)).is_ok(),
                database.region(region).is_ok(),
                database.game(&value("{1|*}")).is_ok(),
                database.nogo(&[".b../...r".parse().unwrap()], NogoOptions::default()).is_ok(),
            ];
            answers += results.iter().filter(|&&ok| ok).count();
            errors += results.iter().filter(|&&ok| !ok).count();
        }
        let shown =
            run(command(path).args(["show", "R3.1156", "R4.38404994", "over", "R5.1234567"]), b"");
        assert!(matches!(shown.status, Some(0 | 1)), "{}", shown.err);
    });
    assert!(answers > 1000 && errors > 1000, "{answers} answers and {errors} errors");
}

#[test]
#[ignore = "verifies 40 copies"]
fn verify_fails_on_every_damaged_copy_whose_content_changed() {
    let original = connect(&database());
    let tables = rows_in(
        &original,
        "SELECT name FROM sqlite_schema WHERE type = 'table' UNION SELECT 'sqlite_schema'",
    );
    for_each_damaged_copy(40, |path| match run(command(path).arg("verify"), b"").status {
        Some(1) => {}
        Some(0) => {
            for sql in tables.iter().map(|table| format!("SELECT * FROM {}", table[0])) {
                assert!(rows_in(&connect(path), &sql) == rows_in(&original, &sql), "{sql}");
            }
        }
        other => panic!("verify ended with {other:?}"),
    });
}
