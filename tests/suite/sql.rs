//! Guarded SQL, and its functions.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{command, copy, database, file_names, json_rows, onside, run, value};

const ENDLESS: &str = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

#[test]
fn no_statement_writes_attaches_or_makes_a_file() {
    let (folder, path) = copy();
    let before = std::fs::read(&path).unwrap();
    let statements = "DELETE FROM games; UPDATE games SET name = 'x' RETURNING id; DROP TABLE games; CREATE TABLE t (x); \
        CREATE TEMP TABLE t (x); ATTACH 'other.db' AS other; VACUUM; VACUUM INTO 'copy.db'; PRAGMA journal_mode = WAL; \
        PRAGMA user_version = 7; PRAGMA temp_store_directory = '.'; ANALYZE; REINDEX; BEGIN; \
        WITH x AS (SELECT 1) INSERT INTO metadata SELECT 'a', 'b' FROM x";
    for statement in statements.split("; ") {
        run(command(&path).current_dir(&folder).args(["sql", statement]), b"")
            .failed_with("only reading is allowed");
    }
    run(command(&path).args(["sql", "SELECT load_extension('x')"]), b"")
        .failed_with("not authorized");
    run(command(&path).args(["sql", "SELECT 1; SELECT 2"]), b"").failed_with("one statement");
    run(command(&path).args(["sql", "-- nothing\n"]), b"").failed_with("empty");
    assert_eq!(file_names(folder.path()), ["onside.sqlite"]);
    assert!(std::fs::read(&path).unwrap() == before);
}

#[test]
fn reading_statements_of_every_kind_run() {
    for statement in [
        "-- why\nSELECT 1;",
        "PRAGMA table_info(games)",
        "SELECT * FROM pragma_table_info('games')",
        "SELECT * FROM json_each('[1]')",
        "EXPLAIN QUERY PLAN SELECT * FROM regions",
    ] {
        assert!(!json_rows(&["sql", statement]).is_empty(), "{statement}");
    }
}

#[test]
fn parameters_are_bound_and_text_stays_text() {
    let hostile = "x'); DROP TABLE games; --\n\"";
    let rows = json_rows(&[
        "sql",
        "SELECT :a AS a, :b + 1 AS b, game_name(:c) AS a, 9e999 AS d",
        &format!("a={hostile}"),
        "b=41",
        "c=↑ + ↑",
    ]);
    assert_eq!(rows, [json!({ "a": hostile, "b": 42, "a:1": "^^", "d": "inf" })]);
    assert_eq!(
        json_rows(&[
            "sql",
            "SELECT game_name(0.375) AS x, game_name(-2) AS y, game_name(NULL) AS z"
        ]),
        [json!({ "x": "3/8", "y": "-2", "z": null })]
    );
    onside(&["sql", "SELECT :a"]).failed_with("`a` has no value");
    onside(&["sql", "SELECT :a", "a=1", "b=2"]).failed_with("no parameter `b`");
    onside(&["sql", "SELECT game_name('{1|')"]).failed_with("never closed");
    onside(&["query", "drawing-regions", "n=1,000"]).failed_with("whole number");
    onside(&["query", "drawn-games", "region=R2.256"]).failed_with("end at 255");
    onside(&["query", "pair-grid", "positions=5"]).failed_with("--with pair_census_5");
    onside(&["query", "pair-grid", "positions=6"]).failed_with("from 1 to 5");
    onside(&["query", "rarest-sides", "positions=5"]).failed_with("--full");
    onside(&["query", "long-cycles"]).failed_with("`onside build --full`");
    onside(&["query", "nothing"]).failed_with("no saved query");
}

#[test]
fn parameters_are_told_apart() {
    let row = |arguments: &[&str]| json_rows(&[&["sql"], arguments].concat()).remove(0);
    assert_eq!(row(&["SELECT ?3 AS x", "3=c"]), json!({ "x": "c" }));
    assert_eq!(row(&["SELECT ? || ?4 || ? AS x", "1=a", "?4=d", "5=e"]), json!({ "x": "ade" }));
    assert_eq!(row(&["SELECT :a || :A || @a AS x", ":a=p", "A=q", "@a=r"]), json!({ "x": "pqr" }));
    assert_eq!(row(&["SELECT :name AS x", "NAME=0.25"]), json!({ "x": 0.25 }));
    onside(&["sql", "SELECT :a, :A", "a=1"]).failed_with("`A` has no value");
    onside(&["sql", "SELECT ?, ?3", "3=1"]).failed_with("`1` has no value");
    onside(&["sql", "SELECT :ab, :AB", "Ab=1"]).failed_with("no parameter `Ab`");
}

#[test]
fn a_rounded_number_is_not_named_as_a_game() {
    for word in ["0.1", "0.500000000000000000001", "1.0e-3"] {
        onside(&["sql", "SELECT game_name(:g)", &format!("g={word}")]).failed_with("power of two");
    }
    onside(&["sql", "SELECT game_name(0.1 + 0.2)"]).failed_with("rounded");
    let sql = "SELECT game_name(:g) AS x, game_name(1.0 / (1 << 50)) AS y, game_name(-9e999) AS z";
    assert_eq!(
        json_rows(&["sql", sql, "g=9007199254740993.0"]),
        [json!({ "x": "9007199254740993", "y": "1/1125899906842624", "z": "off" })]
    );
}

#[test]
#[ignore = "needs sqlite3"]
fn the_mathematical_functions_are_those_of_the_shell() {
    let unary = "acos acosh asin asinh atan atanh ceil ceiling cos cosh degrees exp floor ln log \
        log10 log2 radians sin sinh sqrt tan tanh trunc";
    let calls = unary.split(' ').map(|name| format!("{name}(x)"));
    let binary = ["atan2", "log", "mod", "pow", "power"].map(|name| format!("{name}(x, 5)"));
    let columns = calls.chain(binary).chain(["pi()".to_owned()]);
    let columns: Vec<String> =
        columns.map(|call| format!("typeof({call}) || round({call}, 6)")).collect();
    let sql = format!(
        "WITH t (x) AS (VALUES (0.5), (-2.5), ('2'), ('two'), (NULL) UNION ALL SELECT value FROM generate_series(0, 9, 3))
        SELECT {} FROM t",
        columns.join(", ")
    );
    let ours = onside(&["sql", &sql, "--format", "csv"]).succeeded().out;
    let shell = run(Command::new("sqlite3").args(["-csv", ":memory:", &sql]), b"").succeeded().out;
    assert_eq!(ours.lines().skip(1).collect::<Vec<_>>(), shell.lines().collect::<Vec<_>>());
}

#[test]
#[ignore = "needs sqlite3"]
fn generate_series_takes_what_the_shell_takes() {
    let arguments = "(1), (7), (-2), (0), (3.0), (2.9), (-0.5), ('1'), (' -3'), ('+4x'), ('1e1'), ('a'), (x'35')";
    // Going backwards over an empty range, the shell of 3.40 can give a value that is outside it.
    let is_sound = "CAST(a.x AS INTEGER) <= CAST(b.x AS INTEGER)";
    for order in ["", "ORDER BY value", "ORDER BY value DESC"] {
        let sql = format!(
            "WITH t (x) AS (VALUES {arguments}) SELECT '[' || coalesce((SELECT group_concat(value, '_')
            FROM (SELECT value FROM generate_series(a.x, b.x, c.x) {order} LIMIT 99)), '') || ']'
            FROM t a CROSS JOIN t b CROSS JOIN t c WHERE {is_sound}"
        );
        let ours = onside(&["sql", &sql, "--format", "csv"]).succeeded().out;
        let shell = run(Command::new("sqlite3").args([":memory:", &sql]), b"").succeeded().out;
        let ours: Vec<&str> = ours.lines().skip_while(|line| !line.starts_with('[')).collect();
        assert_eq!(ours, shell.lines().collect::<Vec<_>>(), "{order}");
    }
}

#[test]
fn generate_series_converts_its_arguments_and_stops_at_its_end() {
    for (series, expected) in [
        ("generate_series('1', 3.0)", "1,2,3"),
        ("generate_series(1, 0, -2) UNION ALL SELECT 'none'", "none"),
        ("generate_series(1, 3, NULL) UNION ALL SELECT 'none'", "none"),
        ("generate_series(NULL, 10, -2) UNION ALL SELECT 'none'", "none"),
        ("generate_series(1, 10, 9223372036854775807)", "1"),
        ("generate_series(5) LIMIT 2", "5,6"),
        ("generate_series(1, 1e15, 2) ORDER BY value DESC LIMIT 1", "999999999999999"),
        ("generate_series(9223372036854775806, 1e30)", "9223372036854775806,9223372036854775807"),
        ("generate_series(1, id), games WHERE id = 2", "1,2"),
    ] {
        let sql = format!("SELECT group_concat(value) AS x FROM (SELECT value FROM {series})");
        assert_eq!(json_rows(&["sql", &sql]), [json!({ "x": expected })]);
    }
}

#[test]
fn one_long_instruction_is_stopped_too() {
    let slow = "SELECT instr(hex(zeroblob(10000000)), hex(zeroblob(5000000)) || '1')";
    onside(&["sql", slow, "--timeout", "0.2"]).failed_with("time limit").failed_with("--timeout");
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_row_is_refused_within_a_gigabyte() {
    for cell in ["zeroblob(30000000)", "hex(zeroblob(15000000))", "randomblob(30000000)"] {
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -v 1000000; exec \"$0\" sql \"$1\"", crate::support::BINARY]);
        capped.arg(format!("SELECT {}", [cell; 14].join(", "))).env("ONSIDE_DB", database());
        let ran = run(&mut capped, b"").failed_with("error: ");
        assert!(ran.err.contains("limit of 64 MiB") || ran.err.contains("memory"), "{}", ran.err);
    }
}

#[test]
fn the_limit_on_a_cell_is_named() {
    for cell in ["zeroblob(40000000)", "randomblob(40000000)", "hex(zeroblob(20000000))"] {
        onside(&["sql", &format!("SELECT length({cell})")]).failed_with("limit of 32 MiB");
    }
    let blob = [("b", onside::Cell::Blob(vec![0; 40_000_000]))];
    let rows =
        onside::Database::open(database()).unwrap().sql("SELECT :b", &blob, Default::default());
    assert!(rows.unwrap_err().to_string().contains("limit of 32 MiB"));
}

#[test]
fn an_endless_statement_is_stopped_or_streams_until_its_reader_leaves() {
    onside(&["sql", &format!("{ENDLESS} SELECT count(*) FROM n"), "--timeout", "0.1"])
        .failed_with("time limit");
    for format in ["table", "json", "csv"] {
        let mut endless = command(&database());
        endless.args([
            "sql",
            &format!("{ENDLESS} SELECT i FROM n"),
            "--timeout",
            "0",
            "--format",
            format,
        ]);
        let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(5000).count(), 5000);
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty());
    }
}

#[test]
fn the_library_stops_a_greedy_statement_without_capping_the_hosts_sqlite() {
    let database = onside::Database::open(crate::support::database()).unwrap();
    let sql =
        "SELECT length(group_concat(value || hex(zeroblob(50)))) FROM generate_series(1, 300000)";
    let run = |options| database.sql(sql, &[], options)?.next().unwrap();
    let mut options = onside::SqlOptions::default();
    assert_eq!(run(options).unwrap(), [onside::Cell::Integer(31_988_894)]);
    options.memory_limit = Some(1 << 20);
    assert!(matches!(run(options), Err(onside::SqlError::Memory)));
    assert_eq!(crate::support::rows("PRAGMA hard_heap_limit"), [["0"]]);
}

#[test]
fn a_side_with_no_stopper_form_stays_a_side_from_one_function_to_the_next() {
    let database = onside::Database::empty();
    let ask = |sql: &str, g: &str, h: &str| {
        let given = [("g", g.into()), ("h", h.into())];
        let sql = format!("SELECT {sql}, :g, :h");
        database.sql(&sql, &given, Default::default())?.next().unwrap().map(|row| row[0].clone())
    };
    let labels: Vec<&str> = onside_oracle::regions_with_no_stopper_form().collect();
    let others = ["0", "*", "1", "over", "upon", "on", "off", "{on|0}"];
    for g in &labels[..8] {
        for h in labels.iter().chain(&others) {
            let relation = value(g).onside().compare(value(h).onside()).unwrap();
            for sql in [
                "game_compare(game_onside(:g), game_onside(:h))",
                "game_compare(game_negative(game_onside(:h)), game_offside(game_negative(:g)))",
            ] {
                assert_eq!(ask(sql, g, h).unwrap(), (&*relation.to_string()).into(), "{g} {h}");
            }
        }
        let key = value(g).onside().negative().key3().to_string();
        assert_eq!(
            ask("game_key3(game_negative(game_onside(:g)))", g, "").unwrap(),
            (&*key).into()
        );
        for sql in [
            "game_sum(#, 1)",
            "game_winner(#, 'left')",
            "game_offside(#)",
            "game_compare(#, 'tis')",
        ] {
            let refusal = ask(&sql.replace('#', "game_onside(:g)"), g, "").unwrap_err();
            assert!(refusal.to_string().contains("no stopper form"), "{sql}");
        }
    }
}
