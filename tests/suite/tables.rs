//! A table gives back exactly what a solver found, whatever happens around a save.

use std::collections::HashSet;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use onside::{Player, Solver, Table, TableError, Value};
use onside_oracle::graph::Plain;
use onside_oracle::rulesets::boards;
use onside_oracle::{Dice, regions_with_no_stopper_form};
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{database, json_rows, onside, root, rows_in, value};

fn file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.sqlite");
    (folder, path)
}

fn ask(path: &Path, sql: &str) -> String {
    rows_in(&Connection::open(path).unwrap(), sql).concat().join(" ")
}

/// Saves some values, each under its text.
fn save_values(table: &Table, values: &[(String, Value)]) -> Result<usize, TableError> {
    let mut solver = Solver::new(|_: &usize, _| None).with_known(|&at| Some(values[at].1.clone()));
    (0..values.len()).for_each(|at| _ = solver.value(at).unwrap());
    table.save_with_key(&mut solver, |&at| values[at].0.clone())
}

fn named<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<(String, Value)> {
    texts.into_iter().map(|text| (text.to_owned(), value(text))).collect()
}

/// Saves the heaps of a game in which a player takes up to `most` counters.
fn save_heaps(table: &Table, heap: u32, most: u32) -> Result<usize, TableError> {
    let mut solver = Solver::new(|&heap: &u32, _| heap.saturating_sub(most)..heap);
    solver.value(heap).unwrap();
    table.save_with_key(&mut solver, u32::to_string)
}

/// Saves all that a position leads to, and checks that each value comes back through a new handle.
fn assert_comes_back<P: Clone + Eq + Hash + ToString>(
    path: &Path,
    name: &str,
    start: P,
    moves: impl FnMut(&P, Player) -> Vec<P>,
) {
    let mut solver = Solver::new(moves);
    solver.value(start).unwrap();
    let added = Table::open(path, name).unwrap().save_with_key(&mut solver, P::to_string);
    assert_eq!(added.unwrap(), solver.positions());
    let table = Table::open(path, name).unwrap();
    for entry in solver.solved() {
        let (position, value) = entry.unwrap();
        assert!(
            table.get(&position.to_string()).unwrap() == Some(value),
            "{}",
            position.to_string()
        );
    }
}

#[test]
fn values_come_back_exactly_and_sql_has_their_names_and_measures() {
    let ((_folder, path), mut dice) = (file(), Dice::new(3310));
    for (ruleset, board) in [
        ("backsliding_toads_and_frogs", "ttt..fff"),
        ("amazons", "x../..o"),
        ("clobber", "xoxo/oxox"),
    ] {
        assert_comes_back(&path, ruleset, board.to_owned(), |it, player| {
            boards::moves(ruleset, it, player)
        });
    }
    for round in 0..60 {
        let graph = Plain::random(&mut dice, 4 + round, 14);
        assert_comes_back(&path, &format!("graph {round}"), 0, |&at, player| {
            graph.0[at][player as usize].clone()
        });
    }
    let differing = "SELECT count(*) AS n FROM ruleset_values WHERE name <> game_name(name) \
        OR (outcome, birthday, atomic_weight, left_stop, right_stop) IS NOT (game_outcome(name), game_birthday(name), \
        game_atomic_weight(name), game_stop(name, 'left'), game_stop(name, 'right')) \
        OR (mean, temperature) IS NOT (CASE WHEN coalesce(birthday, mean) IS NOT NULL THEN game_mean(name) END, \
        CASE WHEN coalesce(birthday, mean) IS NOT NULL THEN game_temperature(name) END)";
    assert_eq!(json_rows(&["sql", differing, "--db", path.to_str().unwrap()]), [json!({"n": 0})]);
    assert_eq!(
        ask(&path, "SELECT count(*) - count(DISTINCT name), count(*) > 200 FROM ruleset_values"),
        "0 1"
    );
    let amazons =
        "SELECT value FROM ruleset_positions WHERE ruleset = 'amazons' AND position = 'x../..o'";
    assert_eq!(ask(&path, amazons), value("amazons(x../..o)").to_string());
    assert_eq!(ask(&path, "PRAGMA foreign_key_check"), "");
}

fn unusual_values() -> Vec<(String, Value)> {
    let texts = [
        "0",
        "-3/4",
        "999999999999999999",
        "1/1152921504606846976",
        "*40",
        "{3|1||-2}",
        "{^^|vv}",
        "on",
        "dud",
        "tis",
        "upon*",
        "1000000over",
        "R4.38404994",
        "a{0,{1|1,{*,{1*|1*,a}|*}}|0}",
    ];
    let mut values = named(texts.into_iter().chain(regions_with_no_stopper_form().take(3)));
    let keys = ["", " ", "it's; --", "↑\n\"", "a\0b", "a\0c", "007", "7"];
    values.extend(
        keys.into_iter().zip(0..).map(|(key, n)| (key.to_owned(), Value::number(n).unwrap())),
    );
    values
}

#[test]
fn unusual_values_and_keys_come_back() {
    let ((_folder, path), values) = (file(), unusual_values());
    let name = "x'); DROP TABLE onside_values; --";
    assert_eq!(save_values(&Table::open(&path, name).unwrap(), &values).unwrap(), values.len());
    let table = Table::open(&path, name).unwrap();
    for (key, value) in &values {
        assert_eq!(table.get(key).unwrap().as_ref(), Some(value), "{key:?}");
    }
    // SQLite's floats would round it.
    assert_eq!(
        ask(&path, "SELECT mean IS NULL FROM ruleset_values WHERE name = '999999999999999999'"),
        "1"
    );

    // Another graph with the same sides is no conflict.
    let again = |(key, found): &(String, Value)| {
        (key.clone(), value(&format!("({found}) + {{-1|1}} + * + *")))
    };
    assert_eq!(save_values(&table, &values.iter().map(again).collect::<Vec<_>>()).unwrap(), 0);
}

#[test]
fn equal_values_with_different_graphs_have_one_row() {
    let equal =
        named(["{b{a{*|{{0|a,b}|0}}|0}|0} & under", "{a{{0|{*|a},{{*|a}|0}}|0}|0} & under"]);
    assert!(equal[0].1 == equal[1].1 && equal[0].1.to_string() != equal[1].1.to_string());
    for saves in [&[&equal[..]][..], &[&equal[..1], &equal[1..], &equal[..]]] {
        let (_folder, path) = file();
        saves.iter().for_each(|values| {
            _ = save_values(&Table::open(&path, "equal").unwrap(), values).unwrap()
        });
        assert_eq!(
            ask(&path, "SELECT count(*), count(DISTINCT value) FROM ruleset_positions"),
            "2 1"
        );
        assert_eq!(ask(&path, "SELECT count(*) FROM ruleset_values"), "1");
    }
}

/// The file has `unusual_values`, as the first release with tables saved them. It is never written again.
#[test]
fn a_file_of_format_version_1_opens_whole_and_takes_more() {
    let ((_folder, path), values) = (file(), unusual_values());
    fs::copy(root().join("tests/data/tables-1.sqlite"), &path).unwrap();
    let table = Table::open(&path, "unusual").unwrap();
    for (key, value) in &values {
        assert_eq!(table.get(key).unwrap().as_ref(), Some(value), "{key:?}");
    }
    let size = "SELECT (SELECT count(*) FROM onside_graph), count(*) FROM ruleset_values";
    let before = ask(&path, size);
    assert_eq!(save_values(&Table::open(&path, "again").unwrap(), &values).unwrap(), values.len());
    assert_eq!(ask(&path, size), before);
}

#[test]
fn large_values_share_their_positions_and_get_short_names() {
    let (_folder, path) = file();
    let (mut chain, zero) = (vec![("0".to_owned(), value("{0|-1}"))], value("0"));
    for length in 1..6000 {
        let longer = Value::of_options(std::slice::from_ref(&zero), &[chain[length - 1].1.clone()]);
        chain.push((length.to_string(), longer.unwrap()));
    }
    assert_eq!(chain.iter().map(|(_, value)| value).collect::<HashSet<_>>().len(), 6000);
    save_values(&Table::open(&path, "chain").unwrap(), &chain).unwrap();
    assert!(
        Table::open(&path, "chain").unwrap().get("5999").unwrap().as_ref() == Some(&chain[5999].1)
    );
    assert!(fs::metadata(&path).unwrap().len() < 5 << 20);
    let names = "SELECT count(DISTINCT value), max(length(value)) <= 4000, sum(value LIKE '#%') > 4000 \
        FROM ruleset_positions WHERE ruleset = 'chain'";
    assert_eq!(ask(&path, names), "6000 1 1");
}

#[test]
fn the_values_on_one_cycle_share_it() {
    let (_folder, path) = file();
    let start = value("a{0,{{0|{0|a}}|0}|0}");
    let mut values = vec![("start".to_owned(), start)];
    while let Some(next) = Player::BOTH
        .into_iter()
        .flat_map(|player| values.iter().flat_map(move |(_, value)| value.options(player).unwrap()))
        .find(|option| values.iter().all(|(_, value)| value != option))
    {
        values.push((values.len().to_string(), next));
    }
    assert!(values.iter().filter(|(_, value)| !value.is_finite()).count() >= 4);
    save_values(&Table::open(&path, "ring").unwrap(), &values).unwrap();
    assert_eq!(ask(&path, "SELECT count(*) FROM onside_graph"), values.len().to_string());
}

#[test]
fn a_save_adds_to_a_table_and_changed_rules_overwrite_nothing() {
    let (_folder, path) = file();
    Connection::open(&path)
        .unwrap()
        .execute_batch("CREATE TABLE notes AS SELECT 'mine'; PRAGMA user_version = 7")
        .unwrap();
    let table = Table::open(&path, "heaps").unwrap();
    assert_eq!(table.get("3").unwrap(), None);
    assert_eq!([1000, 1200, 900].map(|heap| save_heaps(&table, heap, 2).unwrap()), [1001, 200, 0]);

    let before = fs::read(&path).unwrap();
    let error = save_heaps(&table, 5000, 3).unwrap_err();
    let TableError::Conflict { position, stored, solved } = &error else { panic!("{error}") };
    let heap: u32 = position.parse().unwrap();
    assert_eq!(
        (Ok(stored.clone()), Ok(solved.clone())),
        (Value::nimber(heap % 3), Value::nimber(heap % 4))
    );
    assert!(error.to_string().contains(&format!("\"{heap}\"")));
    assert!(fs::read(&path).unwrap() == before);

    assert_eq!(save_heaps(&Table::open(&path, "other heaps").unwrap(), 10, 3).unwrap(), 11);
    assert_eq!(table.get("3").unwrap(), Some(value("0")));
    assert_eq!(ask(&path, "SELECT * FROM notes, pragma_user_version"), "mine 7");
    let clash = [("same".to_owned(), value("1")), ("same".to_owned(), value("2"))];
    assert!(matches!(save_values(&table, &clash), Err(TableError::SharedKey { .. })));
}

#[test]
fn a_file_that_cannot_hold_tables_is_refused_and_left_alone() {
    let (folder, path) = file();
    assert!(matches!(Table::open(database(), "heaps"), Err(TableError::Dataset { .. })));
    assert!(matches!(Table::open(folder.path(), "heaps"), Err(TableError::Sqlite { .. })));
    for content in ["x", "some notes\n"] {
        fs::write(&path, content).unwrap();
        assert!(matches!(Table::open(&path, "heaps"), Err(TableError::Sqlite { .. })), "{content}");
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
    fs::remove_file(&path).unwrap();
    let (connection, table) =
        (Connection::open(&path).unwrap(), Table::open(&path, "heaps").unwrap());
    connection.execute_batch("CREATE TABLE Ruleset_Values (mine)").unwrap();
    assert!(matches!(save_heaps(&table, 3, 2), Err(TableError::NameTaken { .. })));
    connection.execute_batch("DROP TABLE ruleset_values").unwrap();
    save_heaps(&table, 3, 2).unwrap();
    connection.execute_batch("UPDATE onside_format SET version = 2").unwrap();
    assert!(matches!(Table::open(&path, "heaps"), Err(TableError::Version { found: 2, .. })));
    assert!(matches!(save_heaps(&table, 9, 2), Err(TableError::Version { found: 2, .. })));
    onside(&["build", "--small", "--db", path.to_str().unwrap()]).failed_with("mine.sqlite");
    assert_eq!(ask(&path, "SELECT count(*) FROM ruleset_positions"), "4");
}

#[test]
fn a_damaged_graph_is_an_error_and_never_another_value() {
    let values = named(["{3|1||-2}", "upon*", "tis", "a{0,{1|1,{*,{1*|1*,a}|*}}|0}"]);
    let (_folder, path) = file();
    save_values(&Table::open(&path, "some").unwrap(), &values).unwrap();
    let (sound, rows) = (fs::read(&path).unwrap(), ask(&path, "SELECT max(id) FROM onside_graph"));
    let damages = [
        "UPDATE onside_graph SET left_options = '[1,2,3]', number = NULL",
        "UPDATE onside_graph SET right_options = '[' || id || ',1]', number = NULL",
        "UPDATE onside_graph SET number = '17'",
        "UPDATE onside_graph SET right_options = 'x'",
        "DELETE FROM onside_graph",
    ];
    for (damage, id) in
        damages.into_iter().flat_map(|it| (1..=rows.parse().unwrap()).map(move |id: u32| (it, id)))
    {
        fs::write(&path, &sound).unwrap();
        let sql = format!("PRAGMA foreign_keys = OFF; {damage} WHERE id = {id}");
        Connection::open(&path).unwrap().execute_batch(&sql).unwrap();
        let (table, mut errors) = (Table::open(&path, "some").unwrap(), 0);
        for (key, value) in &values {
            match table.get(key) {
                Err(TableError::Corrupt { .. }) => errors += 1,
                found => assert_eq!(found.unwrap().as_ref(), Some(value), "{sql}"),
            }
        }
        assert!(errors > 0, "{sql}");
    }
}

#[test]
fn saves_are_safe_beside_other_writers_and_readers() {
    for journal in ["DELETE", "WAL"] {
        let (_folder, path) = file();
        assert_eq!(ask(&path, &format!("PRAGMA journal_mode = {journal}")), journal.to_lowercase());
        let added: usize = thread::scope(|scope| {
            let save = |heap| {
                let table = Table::open(&path, "heaps").unwrap();
                let added = save_heaps(&table, heap, 2).unwrap();
                assert_eq!(table.get(&heap.to_string()).unwrap(), Value::nimber(heap % 3).ok());
                // No reader sees part of a save.
                assert_eq!(ask(&path, "SELECT count(*) % 2000 FROM ruleset_positions"), "1");
                added
            };
            let savers: Vec<_> =
                (1..=6).map(|size| scope.spawn(move || save(2000 * size))).collect();
            savers.into_iter().map(|saver| saver.join().unwrap()).sum()
        });
        assert_eq!(added, 12_001);
        assert_eq!(ask(&path, "PRAGMA journal_mode"), journal.to_lowercase());
    }
}

const KILLED: &str = "ONSIDE_TABLE_TO_BE_KILLED";

/// The test runs itself in another process, which saves more and more until it is killed in a save.
#[test]
fn a_save_that_is_killed_loses_nothing() {
    const STEP: u32 = 30_000;
    if let Some(path) = std::env::var_os(KILLED) {
        let table = Table::open(path, "heaps").unwrap();
        return (1..100).for_each(|size| _ = save_heaps(&table, STEP * size, 2).unwrap());
    }
    let (folder, path) = file();
    let journal = folder.path().join("mine.sqlite-journal");
    save_heaps(&Table::open(&path, "heaps").unwrap(), 0, 2).unwrap();
    let (mut saved, mut hot_journals) = (0, 0);
    for round in 0..8 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "tables::a_save_that_is_killed_loses_nothing"])
            .env(KILLED, &path)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // The file grows only while a save is being committed.
        let size = fs::metadata(&path).unwrap().len();
        let is_time = || {
            if round % 2 == 0 {
                fs::metadata(&path).unwrap().len() > size
            } else {
                journal.exists()
            }
        };
        while !is_time() {
            assert!(child.try_wait().unwrap().is_none(), "it ended without a save");
            thread::sleep(Duration::from_micros(50));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        hot_journals += usize::from(journal.exists());

        let sql = "SELECT count(*) - 1 AS last FROM ruleset_positions";
        let last = json_rows(&["sql", sql, "--db", path.to_str().unwrap()])[0]["last"]
            .as_u64()
            .unwrap() as u32;
        assert!(last >= saved && last.is_multiple_of(STEP), "{last} after {saved}");
        assert_eq!(
            Table::open(&path, "heaps").unwrap().get(&last.to_string()).unwrap(),
            Some(value("0"))
        );
        assert_eq!(ask(&path, "PRAGMA integrity_check"), "ok");
        fs::remove_file(&journal).ok();
        saved = last;
    }
    assert!(hot_journals > 0);
}

#[test]
fn sql_joins_a_table_to_the_dataset_and_cannot_write_to_it() {
    let (folder, path) = file();
    save_heaps(&Table::open(&path, "nim").unwrap(), 9, 9).unwrap();
    let path = path.to_str().unwrap();
    let join = |name| {
        format!(
            "SELECT max(position) AS last FROM {name}.ruleset_positions JOIN games ON name = value"
        )
    };
    assert_eq!(json_rows(&["sql", &join("mine"), "--attach", path]), [json!({"last": "3"})]);
    assert_eq!(
        json_rows(&["sql", &join("t"), "--attach", &format!("t={path}")]),
        [json!({"last": "3"})]
    );
    onside(&["sql", "DELETE FROM mine.onside_positions RETURNING 1", "--attach", path])
        .failed_with("read");
    onside(&["sql", "SELECT 1", "--attach", &format!("main={path}")]).failed_with("already in use");
    let missing = folder.path().join("missing.sqlite");
    onside(&["sql", "SELECT 1", "--attach", missing.to_str().unwrap()])
        .failed_with("missing.sqlite");
    assert!(!missing.exists());
}
