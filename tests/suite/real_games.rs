//! The tables of real games, through SQL, typed lookups and `show`. The census itself is held to plain rules
//! in its own crate.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use onside::{Database, Error, RulesetPosition, Solver, Table, Value};
use onside_oracle::Dice;
use onside_oracle::rulesets::boards::{self, RULESETS};
use serde_json::{Value as Json, json};

use crate::support::{
    command, connect, copy, database, json_rows, large_database, onside, rows, rows_in, run,
    small_database, value,
};

/// Each ruleset, with a size at which all its positions are soon solved by plain rules.
const SIZES: [(&str, usize); 5] = [
    ("domineering", 8),
    ("clobber", 5),
    ("amazons", 4),
    ("toads_and_frogs", 6),
    ("backsliding_toads_and_frogs", 6),
];

fn plain_value(ruleset: &str, board: &str) -> Value {
    Value::of_moves(board.to_owned(), |board, player| boards::moves(ruleset, board, player))
        .unwrap()
}

fn position(ruleset: &str, board: &str) -> RulesetPosition {
    format!("{ruleset}({board})").parse().unwrap()
}

#[test]
fn every_position_of_a_size_is_counted_under_its_value_and_can_be_looked_up() {
    let database = Database::open(database()).unwrap();
    for (ruleset, size) in SIZES {
        let mut counts = HashMap::new();
        for board in boards::positions(ruleset, size) {
            let (expected, position) = (plain_value(ruleset, &board), position(ruleset, &board));
            assert_eq!(database.position_value(&position).unwrap(), expected, "{position}");
            assert_eq!(database.position_value(&-position).unwrap(), -&expected, "{position}");
            *counts.entry(expected.to_string()).or_insert(0) += 1;
        }
        let sql = format!(
            "SELECT value, sum(images) FROM ruleset_positions WHERE ruleset = '{ruleset}' AND size = {size} GROUP BY 1"
        );
        let stored = rows(&sql).into_iter().map(|row| (row[0].clone(), row[1].parse().unwrap()));
        assert_eq!(stored.collect::<HashMap<String, u32>>(), counts, "{ruleset}");
    }
}

/// Holds the rows of the view that meet a condition to plain rules, and to a lookup.
fn check_rows(path: &Path, condition: &str) {
    let sql =
        format!("SELECT ruleset, position, size, value FROM ruleset_positions WHERE {condition}");
    let (database, rows) = (Database::open(path).unwrap(), rows_in(&connect(path), &sql));
    let rulesets: HashSet<&String> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(rulesets.len(), 5);
    for ruleset in rulesets {
        let own: Vec<_> = rows.iter().filter(|row| row[0] == *ruleset).collect();
        for row in own.iter().step_by(own.len().div_ceil(100)) {
            let expected = plain_value(ruleset, &row[1]);
            let blanks = if ruleset == "clobber" { "./" } else { "#/" };
            assert_eq!(row[1].chars().filter(|&c| !blanks.contains(c)).count().to_string(), row[2]);
            assert_eq!(row[3], expected.to_string(), "{row:?}");
            assert_eq!(database.position_value(&position(ruleset, &row[1])).unwrap(), expected);
        }
    }
}

#[test]
fn rows_of_every_size_agree_with_plain_rules() {
    check_rows(&database(), "TRUE");
    let twice =
        "SELECT position FROM ruleset_positions GROUP BY ruleset, position HAVING count(*) > 1";
    assert_eq!(rows(twice).concat(), [""; 0]);
}

#[test]
#[ignore = "needs the build with large rulesets"]
fn the_large_build_adds_right_rows_and_keeps_the_others() {
    let large = large_database();
    run(command(&large).arg("verify"), b"").succeeded();
    check_rows(&large, "size >= 8 AND value IN ('*2', '-1/2', '{1|0}', '^^*', 'on', '3')");
    for table in ["ruleset_values", "ruleset_sizes", "ruleset_smallest", "ruleset_classes"] {
        let sql = format!("SELECT * FROM {table}");
        let all: HashSet<_> = rows_in(&connect(&large), &sql).into_iter().collect();
        assert_eq!(rows(&sql).into_iter().find(|row| !all.contains(row)), None, "{table}");
    }
    let sizes = [large, database()].map(|path| path.metadata().unwrap().len());
    assert!(sizes[0] - sizes[1] <= 400_000_000 && sizes[1] <= 110_000_000, "{sizes:?}");
}

#[test]
fn each_value_has_the_name_and_the_measures_that_the_functions_give() {
    let sql = "SELECT name FROM ruleset_values
        WHERE (name, outcome, birthday, left_stop, right_stop, coalesce(atomic_weight, atomic_weight_name)) IS NOT (
            game_name(name), game_outcome(name), game_birthday(name), game_stop(name, 'left'),
            game_stop(name, 'right'), game_atomic_weight(name))
        OR mean IS NOT NULL AND (mean, temperature) IS NOT (game_mean(name), game_temperature(name))";
    assert_eq!(onside(&["sql", sql, "--format", "json"]).succeeded().out, "");

    let kinds = |names: &str| {
        rows(&format!("SELECT DISTINCT kind FROM ruleset_values WHERE {names}")).concat()
    };
    assert_eq!(kinds("name IN ('0', '-3', '1/4')"), ["number"]);
    assert_eq!(kinds("name = '*' OR name GLOB '[*][0-9]'"), ["nimber"]);
    assert_eq!(kinds("name IN ('^', 'v*', '^^', '^3*', 'v*2')"), ["ups"]);
    assert_eq!(kinds("name GLOB 'Tiny(*)'"), ["tiny"]);
    assert_eq!(kinds("name GLOB 'Miny(*)'"), ["miny"]);
    assert_eq!(
        kinds("name IN ('1*', '1^', '^[2]', '+-1', '1Tiny(1)', '{0|{0|{0|-1}}}', 'on')"),
        [""]
    );
}

#[test]
fn a_users_table_joins_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.sqlite");
    let mut solver = Solver::new(RulesetPosition::options).with_parts(RulesetPosition::parts);
    solver.value(position("domineering", "3x4")).unwrap();
    solver.value(position("backsliding_toads_and_frogs", "ttt..ff")).unwrap();
    Table::open(&path, "mine").unwrap().save_with_key(&mut solver, ToString::to_string).unwrap();
    let sql = "SELECT count(*) AS mine, count(*) FILTER (
            WHERE (m.outcome, m.birthday, m.left_stop, m.mean) IS (v.outcome, v.birthday, v.left_stop, v.mean)
        ) AS alike FROM mine.ruleset_values m JOIN main.ruleset_values v USING (name)";
    let counts = json_rows(&["sql", "--attach", path.to_str().unwrap(), sql]).remove(0);
    assert!(counts["mine"] == counts["alike"] && counts["mine"].as_u64() > Some(30), "{counts}");
}

#[test]
fn the_query_the_lookup_and_show_give_the_same_smallest_positions() {
    let database = Database::open(database()).unwrap();
    for (text, count) in [("{|}", 6), ("↑∗", 5), ("-1/2", 5), ("{on|0}", 1), ("dud", 1), ("*99", 0)]
    {
        let name = value(text).to_string();
        let sql = format!(
            "SELECT ruleset, min(size) FROM ruleset_positions WHERE value = '{name}' GROUP BY 1
            UNION SELECT 'nogo', min(height * width) FROM nogo_boards WHERE value = '{name}' GROUP BY value"
        );
        let found = database.smallest_positions(&value(text)).unwrap();
        let sizes =
            found.iter().map(|it| vec![it.position.ruleset().to_owned(), it.size.to_string()]);
        assert_eq!((sizes.collect::<Vec<_>>(), found.len()), (rows(&sql), count), "{text}");
        assert!(found.iter().all(|it| value(&it.position.to_string()) == it.value));

        let as_row = |it: &onside::SmallestPosition| json!({ "ruleset": it.position.ruleset(), "size": it.size, "position": it.position.rows() });
        let queried = json_rows(&["query", "smallest-positions", &format!("value={text}")]);
        assert_eq!(queried, found.iter().map(as_row).collect::<Vec<_>>());
        let boards: Vec<String> = found.iter().map(|it| it.position.to_string()).collect();
        assert_eq!(json_rows(&["show", text])[0]["smallest_positions"], json!(boards));
    }
}

#[test]
fn the_hottest_positions_are_the_hottest_in_the_view() {
    let database = Database::open(database()).unwrap();
    for (ruleset, _) in SIZES {
        let sql = format!(
            "SELECT temperature, min(size) FROM ruleset_positions WHERE ruleset = '{ruleset}'
                AND temperature IS NOT NULL GROUP BY value ORDER BY 1 DESC, 2 LIMIT 8"
        );
        let found = database.hottest_positions(ruleset, 8).unwrap();
        let measures = found.iter().map(|it| {
            assert_eq!(plain_value(ruleset, &it.position.rows()), it.value);
            vec![it.value.temperature().unwrap().unwrap().to_f64().to_string(), it.size.to_string()]
        });
        assert_eq!(measures.collect::<Vec<_>>(), rows(&sql), "{ruleset}");
        let queried =
            json_rows(&["query", "hottest-positions", &format!("ruleset={ruleset}"), "n=8"]);
        assert!(
            queried
                .iter()
                .map(|row| row["position"].clone())
                .eq(found.iter().map(|it| json!(it.position.rows())))
        );
    }
    let largest = database.ruleset_sizes("domineering").unwrap().pop().unwrap();
    let hottest =
        value(&largest.hottest.unwrap().to_string()).short().unwrap().temperature().unwrap();
    assert_eq!(
        (largest.size, largest.positions, largest.highest_temperature),
        (12, 505_861, Some(hottest.to_f64()))
    );
}

#[test]
fn the_lists_of_values_have_what_the_view_has() {
    for (query, condition) in [
        ("ruleset-nimbers", "value = '*' OR value GLOB '[*][0-9]'"),
        ("ruleset-tinies", "value IN (SELECT name FROM ruleset_values WHERE kind = 'tiny')"),
        ("ruleset-day-three-values", "value IN (SELECT name FROM games)"),
    ] {
        let listed = |parameters: &[&str]| -> HashSet<Vec<String>> {
            let cells = |row: &Json| {
                ["ruleset", "value", "size"].map(|name| row[name].to_string().replace('"', ""))
            };
            json_rows(&[&["query", query], parameters].concat())
                .iter()
                .map(|row| cells(row).into())
                .collect()
        };
        let sql = format!(
            "SELECT ruleset, value, min(size) FROM ruleset_positions WHERE {condition} GROUP BY 1, 2"
        );
        let mut expected: HashSet<_> = rows(&sql).into_iter().collect();
        assert_eq!(listed(&[]), expected, "{query}");
        expected.retain(|row| row[0] == "domineering");
        assert!(!expected.is_empty() && listed(&["ruleset=Domineering"]) == expected, "{query}");
    }
}

#[test]
fn a_lookup_says_what_the_file_lacks() {
    let lacking = |found: Result<Value, Error>| match found {
        Err(Error::NotCovered(uncovered)) => {
            (uncovered.to_string(), uncovered.collection().map(String::from))
        }
        other => panic!("{other:?}"),
    };
    let square = position("domineering", "2x2");
    for database in [Database::empty(), Database::open(small_database()).unwrap()] {
        assert_eq!(lacking(database.position_value(&square)).1.unwrap(), "rulesets");
        assert!(matches!(database.smallest_positions(&value("0")), Err(Error::NotCovered(_))));
        assert_eq!(database.known_positions()(&position("domineering", "3x4")), None);
    }
    let database = Database::open(database()).unwrap();
    for (ruleset, board, named) in [
        ("domineering", "4x4", "domineering(..../..../..../....)"),
        ("domineering", "1x128", "domineering(...."),
        ("amazons", "xx.o", "amazons("),
        ("nogo", "2x2", "it has amazons, "),
    ] {
        let (object, _) = lacking(database.position_value(&position(ruleset, board)));
        assert!(object.contains(named), "{object}");
    }
    assert!(matches!(database.ruleset_sizes("chess"), Err(Error::NotCovered(_))));
}

#[test]
fn show_gives_the_same_for_a_board_with_no_file() {
    let mut dice = Dice::new(3402);
    let mut texts =
        vec!["domineering(3x4) + -clobber(xoxo/oxo.)".to_owned(), "-amazons(x../..o)".to_owned()];
    for (ruleset, letters, sizes) in RULESETS {
        let boards = sizes
            .iter()
            .cycle()
            .take(40)
            .map(|&size| boards::random(&mut dice, ruleset, letters, size));
        texts.extend(boards.map(|board| format!("{ruleset}({board})")));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut alone = command(Path::new(""));
    alone.env_remove("ONSIDE_DB").current_dir(&folder);
    let [with, without] = [command(&database()), alone].map(|mut command| {
        run(command.args(["show", "-", "--format", "json"]), texts.join("\n").as_bytes())
            .succeeded()
            .json()
    });
    for (with, without) in with.iter().zip(&without) {
        for field in
            ["input", "name", "label", "left_first", "right_first", "temperature", "atomic_weight"]
        {
            assert_eq!(with.get(field), without.get(field), "{field} of {with}");
        }
        assert_eq!(without["source"], "computed");
    }
    let stored = with.iter().filter(|row| row["source"] == "stored").count();
    assert!((100..200).contains(&stored) && without.len() == texts.len(), "{stored}");
}

#[test]
fn a_solver_and_show_read_stored_values() {
    let (database, calls) = (Database::open(database()).unwrap(), Cell::new(0));
    for (ruleset, board) in
        [("domineering", "..../..../..../.###"), ("clobber", "xoxo/oxox"), ("amazons", "x.../..o#")]
    {
        let moves = |position: &RulesetPosition, player| {
            calls.set(calls.get() + 1);
            position.options(player)
        };
        let start = position(ruleset, board);
        let expected = Solver::new(moves).with_parts(RulesetPosition::parts).value(start);
        let alone = calls.take();
        let mut solver = Solver::new(moves)
            .with_parts(RulesetPosition::parts)
            .with_known(database.known_positions());
        assert_eq!(solver.value(start), expected);
        assert!(calls.take() < alone / 2, "{start}");
    }

    // Only a value that was read from the file can be this one.
    let (_folder, path) = copy();
    let change = "UPDATE ruleset_values SET name = '77' WHERE name = '{2|-1/2}';
        UPDATE ruleset_values SET name = '-77' WHERE name = '{1/2|-2}'";
    crate::damage::writable(&path).execute_batch(change).unwrap();
    let shown = run(command(&path).args(["show", "domineering(2x3) + 1", "--format", "json"]), b"");
    assert_eq!(shown.succeeded().json()[0]["name"], "78");
}
