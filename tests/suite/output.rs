//! Users' text stays text in CSV and on a terminal.

use serde_json::json;

use crate::support::{command, database, onside, run};

#[test]
fn csv_follows_rfc_4180_and_has_a_form_for_spreadsheets() {
    let csv = |flags: &[&str]| {
        onside(
            &[
                &[
                    "sql",
                    r#"SELECT '+-1' AS a, -1 AS b, 'x,"y"' AS c, NULL AS d"#,
                    "--format",
                    "csv",
                ],
                flags,
            ]
            .concat(),
        )
        .succeeded()
        .out
    };
    assert_eq!(csv(&[]), "a,b,c,d\r\n+-1,-1,\"x,\"\"y\"\"\",\r\n");
    assert_eq!(csv(&["--spreadsheet-safe"]), "a,b,c,d\r\n'+-1,-1,\"x,\"\"y\"\"\",\r\n");
}

#[test]
fn csv_guards_a_formula_and_leaves_a_number_or_a_game() {
    let csv =
        run(command(&database()).args(["show", "-", "--format", "csv"]), b"=1+cmd\n-1*\n").out;
    let starts: Vec<&str> = csv.lines().map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(starts, ["input", "'=1+cmd", "-1*"]);
    let cell = |text: &str| {
        let sql = format!("SELECT '{0}' AS \"{0}\"", text);
        onside(&["sql", &sql, "--format", "csv"]).succeeded().out
    };
    for formula in
        ["=1+1", "+cmd|x!A0", "-2+cmd", "@SUM(A1)", "-SUM(1)", "\t=A1", " =A1", "＝A1", "-A1"]
    {
        assert_eq!(cell(formula), format!("'{formula}\r\n").repeat(2));
    }
    for plain in ["-1*", "+-1", "-upon", "-1/3", "-0.1", "-1 & -2", "-1 + .b.", "=", "a=b"] {
        assert_eq!(cell(plain), format!("{plain}\r\n").repeat(2));
    }
    let names = "SELECT name FROM games UNION SELECT name FROM side_totals UNION SELECT name FROM nogo_values";
    assert!(!onside(&["sql", names, "--format", "csv"]).succeeded().out.contains('\''));
}

#[test]
fn no_message_or_table_echoes_a_control_character() {
    const TEXT: &str = "a\u{1b}[2J\u{7}\u{9b}\u{7f}\u{202e}b";
    let is_clean = |text: &str| !text.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{7f}', '\u{202e}']);
    let commands = "show;#|show;-|nogo;#|play;#|compare;0;#|draw;game;#|query;#|query;pair-grid;positions=#|\
        query;pair-grid;#=1|sql;SELECT '#' AS \"#\"|sql;SELECT * FROM \"#\"|sql;SELECT game_name('#')|\
        sql;SELECT 1;#|show;1;--db;#|show;1;--budget;#|build;--with;#|--#|#";
    for line in commands.split('|') {
        for format in ["table", "json", "markdown", "latex"] {
            let mut command = command(&database());
            command.args(line.replace('#', TEXT).split(';')).args(["--format", format]);
            let ran = run(&mut command, TEXT.as_bytes());
            let said = ran.out + &ran.err;
            assert!(!said.is_empty() && is_clean(&said), "{line}: {said:?}");
        }
    }
    let exact = onside(&["sql", &format!("SELECT '{TEXT}' AS x"), "--format", "json"]);
    assert_eq!(exact.json(), [json!({ "x": TEXT })]);
}
