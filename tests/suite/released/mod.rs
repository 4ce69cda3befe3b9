//! Today's code against a release, whose binary `.ci/released` builds and names in
//! `$ONSIDE_RELEASED`.

mod examples;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use onside_oracle::Dice;
use serde_json::Value as Json;

use crate::support::{command, connect, database, full_database, rows_in, run};

fn binary() -> PathBuf {
    std::env::var_os("ONSIDE_RELEASED").expect("ONSIDE_RELEASED names a released binary").into()
}

fn released(database: &Path) -> Command {
    let mut command = Command::new(binary());
    command.env("ONSIDE_DB", database);
    command
}

/// The release's default file, and with `$ONSIDE_FULL` its full one too.
static FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let full = std::env::var_os("ONSIDE_FULL").map(|_| ("full.sqlite", Some("--full")));
    let build = |(name, flag): (&str, Option<&str>)| {
        let path = binary().with_file_name(name);
        if !path.exists() {
            run(released(&path).arg("build").args(flag), b"").succeeded();
        }
        path
    };
    [("onside.sqlite", None)].into_iter().chain(full).map(build).collect()
});

/// Each released file, with today's of the same kind.
fn files() -> impl Iterator<Item = (&'static Path, PathBuf)> {
    let todays: [fn() -> PathBuf; 2] = [database, full_database];
    FILES.iter().zip(todays).map(|(old, new)| (&**old, new()))
}

#[test]
#[ignore = "needs a released binary"]
fn its_files_verify_and_are_rebuilt_without_force() {
    for path in &*FILES {
        run(command(path).arg("verify"), b"").succeeded();
    }
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("onside.sqlite");
    std::fs::copy(&FILES[0], &copy).unwrap();
    let change = |sql| crate::damage::writable(&copy).execute_batch(sql).unwrap();
    change("UPDATE games SET mean = mean + 1 WHERE id = 9");
    run(command(&copy).args(["build", "--small"]), b"").failed_with("table games");
    change("UPDATE games SET mean = mean - 1 WHERE id = 9");
    run(command(&copy).args(["build", "--small"]), b"").succeeded();
}

/// Arguments and standard input, for every command that gives answers.
fn questions(file: &Path) -> Vec<(Vec<String>, String)> {
    let column = |sql| rows_in(&connect(file), sql).concat();
    let mut dice = Dice::new(70);
    let mut label = |round: usize| {
        let positions = 2 + round % 6;
        format!("R{positions}.{}", dice.code(positions, positions))
    };
    let labels: Vec<String> = (0..600).map(&mut label).collect();
    let sums: Vec<String> = (0..100).map(|n| format!("{} + {}", label(n), label(n % 2))).collect();
    let names = column("SELECT name FROM sides WHERE id < 500 UNION SELECT name FROM games");
    let boards = column("SELECT board FROM nogo_classes WHERE id % 997 = 0");
    let batches =
        [("show", [labels, names, sums.clone()].concat()), ("play", sums), ("nogo", boards)];

    let mut questions = Vec::new();
    for (name, lines) in batches {
        questions.push((vec![name.to_owned(), "-".to_owned()], lines.join("\n")));
    }
    for pair in column("SELECT name FROM sides WHERE id % 20 = 0 AND id < 400").windows(2) {
        questions.push(([&["compare".to_owned()], pair].concat(), String::new()));
    }
    for name in column("SELECT name FROM saved_queries") {
        questions.push((vec!["query".to_owned(), name], String::new()));
    }
    questions
}

#[test]
#[ignore = "needs a released binary"]
fn its_answers_stand_on_its_files_and_on_todays() {
    for (old_file, new_file) in files() {
        for (arguments, input) in questions(old_file) {
            let ask = |mut command: Command| -> Vec<Json> {
                command.args(&arguments).args(["--format", "json"]);
                run(&mut command, input.as_bytes()).succeeded().json()
            };
            let expected = ask(released(old_file));
            // A release gave no rows for a query whose collection the file lacks, where we now fail.
            if arguments[0] == "query" && expected.is_empty() {
                run(command(&new_file).args(&arguments), b"").failed_with("not in this build");
                continue;
            }
            for found in [ask(command(old_file)), ask(command(&new_file))] {
                assert_eq!(found.len(), expected.len(), "{arguments:?}");
                for (found, expected) in found.iter().zip(&expected) {
                    for (field, cell) in expected.as_object().unwrap() {
                        assert_eq!(found.get(field), Some(cell), "{field} in {expected}");
                    }
                }
            }
        }
    }
}

#[test]
#[ignore = "needs a released binary"]
fn every_row_of_its_tables_is_in_todays() {
    // The first hold words that may change, and the others follow from tables that are compared.
    let left_out = "'metadata', 'collections', 'descriptions', 'saved_queries', \
        'saved_query_parameters', 'packed_index', 'game_joins', 'game_meets', 'side_outcomes', \
        'region_moves', 'nogo_boards', 'side_order'";
    let (old, new) = files().last().unwrap();
    let (old, new) = (connect(old), connect(&new));
    let order = "SELECT lower, upper FROM side_order ORDER BY 1, 2";
    assert!(rows_in(&connect(&FILES[0]), order) == rows_in(&connect(&database()), order));
    let columns = "SELECT table_name, group_concat('\"' || column_name || '\"'),
        table_name IN (LEFT_OUT) FROM descriptions WHERE column_name <> '' GROUP BY 1";
    for table in rows_in(&old, &columns.replace("LEFT_OUT", left_out)) {
        // A quoted name that is no column would be taken for text, unless it is qualified.
        let columns = format!("t.{}", table[1].replace(",\"", ",t.\""));
        // Earlier releases had the weights only of the all-small games.
        let columns =
            columns.replace("t.\"atomic_weight\"", "iif(is_all_small, atomic_weight, NULL)");
        // These have far too many rows to list.
        let share = match &*table[0] {
            "four_position_regions" => "left_moves IN (18, 898, 40000)",
            "region_outcomes" => "label IN ('R2.66', 'R3.12345', 'R3.70022')",
            _ => "TRUE",
        };
        let sql = format!("SELECT {columns} FROM {} t WHERE {share}", table[0]);
        new.prepare(&sql).unwrap();
        if table[2] == "0" {
            let found: HashSet<_> = rows_in(&new, &sql).into_iter().collect();
            let lost = rows_in(&old, &sql).into_iter().find(|row| !found.contains(row));
            assert_eq!(lost, None, "{}", table[0]);
        }
    }
}
