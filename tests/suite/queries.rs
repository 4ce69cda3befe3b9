//! The saved queries, through the command and in other clients.

use std::process::Command;

use onside_oracle::Dice;

use crate::support::{
    batch, connect, database, json_rows, onside, rows_in, run, small_database, sql_files,
};

#[test]
fn every_saved_query_is_listed_and_has_rows() {
    let listed = json_rows(&["query"]);
    let files = sql_files("queries");
    assert_eq!(listed.len(), files.len());
    for (name, sql) in files {
        let declared = listed.iter().find(|row| row["name"] == name).unwrap()["parameters"]
            .as_str()
            .unwrap_or("")
            .split_terminator(", ")
            .count();
        assert_eq!(
            declared,
            rusqlite::Connection::open(database())
                .unwrap()
                .prepare(&sql)
                .unwrap()
                .parameter_count(),
            "{name}"
        );
        let ran = onside(&["query", &name, "--format", "json"]);
        if sql.contains("-- Needs ") {
            assert_eq!(ran.failed_with("`onside build --").out, "");
        } else {
            assert_ne!(ran.succeeded().out, "", "{name}");
        }
    }
}

#[test]
fn queries_that_walk_the_diagram_agree_with_show() {
    let mut dice = Dice::new(30);
    let labels: Vec<String> = (0..24)
        .map(|round| format!("R{}.{}", 3 + round % 2, dice.code(3 + round % 2, 4)))
        .collect();
    for (label, shown) in labels.iter().zip(batch("show", labels.iter().map(String::as_str))) {
        assert_eq!(
            shown["draws"],
            json_rows(&["query", "drawn-games", &format!("region={label}")]).len()
        );
        if let Some(code) = label.strip_prefix("R4.") {
            let walked =
                json_rows(&["query", "four-position-sides", &format!("code={code}")]).remove(0);
            assert_eq!(
                (&walked["onside"], &walked["offside"]),
                (&shown["onside"], &shown["offside"])
            );
        }
    }
    assert_eq!(json_rows(&["query", "drawing-regions", "n=1473"])[0]["label"], "R1.3");
    assert_eq!(json_rows(&["query", "nogo-smallest-board", "value={0|0}"])[0]["board"], "..");
}

#[test]
#[ignore = "needs sqlite3 and python3"]
fn saved_queries_run_unchanged_in_the_shell_and_in_python() {
    const PYTHON: &str = "import collections, sqlite3, sys\n\
        print(len(sqlite3.connect(sys.argv[1]).execute(sys.stdin.read(), collections.defaultdict(lambda: None)).fetchall()))";
    for (name, sql) in sql_files("queries") {
        let shell = || Command::new("sqlite3");
        for parameter in sql.lines().filter_map(|line| line.strip_prefix("-- :")?.split(' ').next())
        {
            let setting = format!(".parameter set :{parameter} many\n{sql}");
            run(shell().arg(database()), setting.as_bytes())
                .failed_with(&format!("the parameter :{parameter} must"));
        }
        if sql.contains("-- Needs ") || sql.contains("-- Reads ") {
            run(shell().arg(small_database()), sql.as_bytes()).failed_with("which onside build");
        }
        if sql.contains("-- Needs ") {
            continue;
        }
        let ours = json_rows(&["query", &name]);
        let shell = run(shell().args(["-readonly", "-json"]).arg(database()), sql.as_bytes())
            .succeeded()
            .out;
        let theirs: Vec<serde_json::Value> =
            if shell.is_empty() { Vec::new() } else { serde_json::from_str(&shell).unwrap() };
        // The shell prints reals with other digits, so compare those by value.
        let same = |a: &serde_json::Value, b: &serde_json::Value| {
            a == b || a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-9)
        };
        assert_eq!(ours.len(), theirs.len(), "{name}");
        assert!(
            ours.iter().zip(&theirs).all(|(a, b)| a
                .as_object()
                .unwrap()
                .iter()
                .all(|(key, cell)| same(cell, &b[key]))),
            "{name}"
        );
        let python =
            run(Command::new("python3").args(["-c", PYTHON]).arg(database()), sql.as_bytes())
                .succeeded()
                .out;
        assert_eq!(python.trim(), ours.len().to_string(), "{name}");
    }
}

#[test]
fn in_any_client_a_parameter_that_is_not_of_its_kind_is_named() {
    use rusqlite::types::Value::{Blob, Text};
    let connection = crate::support::connect(&database());
    let sql = "SELECT sql, ':' || p.name, kind FROM saved_queries q
        JOIN saved_query_parameters p ON query = q.name";
    for parameter in crate::support::rows(sql) {
        let [sql, name, kind] = &parameter[..] else { unreachable!() };
        let mut statement = connection.prepare(sql).unwrap();
        let texts = "many 2x 2.5 1,000 R4. R9.2 R2.256 R4.4294967296 R2.66+1 99999999999999999999";
        let beyond = (kind != "integer").then_some("-4294967296");
        let texts = texts.split(' ').chain(beyond).map(|text| Text(text.to_owned()));
        let blobs = [&2_i64.to_le_bytes()[..], b"2", b"R2.66", b"onside"].map(|it| Blob(it.into()));
        for wrong in texts.chain(blobs) {
            statement.raw_bind_parameter(&**name, &wrong).unwrap();
            let refusal = statement.raw_query().next().map(drop).expect_err(sql).to_string();
            assert!(
                refusal.contains(&format!("the parameter {name} must")),
                "{wrong:?}: {refusal}"
            );
        }
        statement.raw_bind_parameter(&**name, "").unwrap();
        assert!(statement.raw_query().next().unwrap().is_some(), "{sql}");
    }
    assert!(json_rows(&["query", "nogo-smallest-board", "value=*99"]).is_empty());
    let sides = |code| json_rows(&["query", "four-position-sides", code]);
    assert_eq!(sides("code=r4.38404994"), sides("code=38404994"));
}

#[test]
#[ignore = "needs sqlite3"]
fn a_game_that_the_shell_took_for_arithmetic_is_refused() {
    let sql =
        "SELECT sql, p.name FROM saved_queries q JOIN saved_query_parameters p ON query = q.name
        WHERE kind IN ('side', 'sides', 'game')";
    let parameters = crate::support::rows(sql);
    assert!(!parameters.is_empty());
    for parameter in parameters {
        let ask = |game: &str| {
            let script = format!(".parameter set :{} {game}\n{}", parameter[1], parameter[0]);
            run(Command::new("sqlite3").arg(database()), script.as_bytes())
        };
        ask("3/4").failed_with("quoted twice");
        ask("+-1").failed_with("quoted twice");
        assert_ne!(ask("\"'0'\"").succeeded().out, "");
    }
}

#[test]
fn each_question_to_start_with_is_answered_from_its_table() {
    for (file, questions) in [(database(), 11), (small_database(), 5)] {
        let file = connect(&file);
        let entries = rows_in(&file, "SELECT table_name, sql FROM start_here ORDER BY id");
        assert_eq!(entries.len(), questions);
        for entry in entries {
            assert!(entry[1].contains(&format!("FROM {} ", entry[0])), "{entry:?}");
            assert!(!rows_in(&file, &entry[1]).is_empty(), "{entry:?}");
        }
    }
}

#[test]
fn a_client_with_no_functions_can_join_on_its_own_spellings() {
    let file = connect(&small_database());
    for (name, spellings) in [
        ("^*", "↑*;↑∗;upstar;Up star;{0,*|0};{*, 0 | 0};^*"),
        ("-1/2", "-0.5;−1/2;{-1|0};-½"),
        ("+-1", "±1;{1|-1};\\pm 1"),
        ("{1|0}", "{1 | 0}"),
        ("over", "{0|pass};Over"),
    ] {
        for spelling in spellings.split(';') {
            let sql = format!(
                "SELECT name FROM spellings JOIN sides USING (name) WHERE spelling = '{spelling}'"
            );
            assert_eq!(rows_in(&file, &sql), [[name]], "{spelling}");
        }
    }
    let unlisted =
        "SELECT name FROM games UNION SELECT braces FROM games UNION SELECT unicode FROM sides
        EXCEPT SELECT spelling FROM spellings";
    assert!(rows_in(&file, unlisted).is_empty());
}
