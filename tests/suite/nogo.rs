//! NoGo on real boards, through the command and the library.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use onside::{Board, Database, Lift, Limit, NogoAnalysis, NogoSolver};
use onside_oracle::Dice;
use onside_oracle::nogo::{self, Search};
use onside_oracle::short::Forms;
use serde_json::{Value as Json, json};

use crate::damage::writable;
use crate::support::{
    BINARY, batch, command, connect, copy, database, empty_boards_database, onside, rows, rows_in,
    run, value, walls_database,
};

fn empty(height: usize, width: usize) -> String {
    Board::empty(height, width).unwrap().to_string()
}

fn answer(arguments: &[&str]) -> Json {
    onside(&[&["nogo", "--format", "json"], arguments].concat()).succeeded().json().remove(0)
}

#[test]
fn the_outcome_comes_with_one_winning_move_for_each_winner() {
    for (height, width, outcome) in
        [(3, 5, "N"), (2, 8, "N"), (4, 4, "P"), (2, 9, "P"), (1, 22, "N")]
    {
        let answer = answer(&[&empty(height, width), "--outcome"]);
        assert_eq!(answer["outcome"], outcome, "{height}×{width}");
        for column in ["left_wins_by", "right_wins_by"] {
            assert_eq!(answer[column].as_array().unwrap().len(), usize::from(outcome == "N"));
        }
        assert!(answer.get("value").is_none());
    }
}

#[test]
fn endgames_of_real_boards_agree_with_the_plain_search() {
    let mut dice = Dice::new(61);
    let boards: Vec<String> = (0..12).map(|_| nogo::random_endgame(&mut dice, 9, 12)).collect();
    for (board, answer) in boards.iter().zip(batch("nogo", boards.iter().map(String::as_str))) {
        assert!(answer["value"].is_string(), "{board}");
        for (column, stone, reply) in [("left_wins_by", b'b', b'r'), ("right_wins_by", b'r', b'b')]
        {
            let mut moves = nogo::moves(board.as_bytes(), stone);
            moves.retain(|&at| !Search::wins(&nogo::after(board.as_bytes(), at, stone), reply));
            let places = moves.iter().map(|at| format!("r{}c{}", at / 10 + 1, at % 10 + 1));
            assert_eq!(answer[column], places.collect::<Json>(), "{board}");
        }
    }
}

#[test]
fn a_value_past_the_budget_is_null_and_says_why() {
    let answer = answer(&[&empty(3, 5), "--budget", "20"]);
    assert_eq!((&answer["value"], &answer["outcome"]), (&Json::Null, &json!("N")));
    assert_eq!(answer["left_wins_by"].as_array().unwrap().len(), 1);
    let reason = answer["reason"].as_str().unwrap();
    assert!(reason.contains("20 million steps") && reason.contains("--budget"), "{reason}");
}

#[test]
fn the_budget_is_not_suggested_where_it_cannot_help() {
    for flags in [&[][..], &["--outcome"]] {
        let refusal = onside(&[&["nogo", &empty(9, 9)], flags].concat());
        assert!(!refusal.failed_with("64 playable points").err.contains("--budget"));
    }
    onside(&["nogo", &empty(4, 5), "--outcome", "--budget", "1"]).failed_with("--budget");
}

#[test]
fn a_search_that_the_budget_stops_says_how_to_go_on() {
    let stopped = |board: &str| onside(&["nogo", board, "--outcome", "--budget", "1"]);
    stopped(&empty(1, 40)).failed_with("ask again with --budget 1000");
}

#[test]
fn threads_and_memory_change_neither_the_outcome_nor_the_move() {
    let board = "...../.b.../...r./.....";
    let usual = answer(&[board, "--outcome"]);
    for [threads, memory] in [["1", "1"], ["2", "1.5 GB"], ["9", "2m"], ["1000", "64MiB"]] {
        assert_eq!(answer(&[board, "--outcome", "--threads", threads, "--memory", memory]), usual);
    }
    assert_eq!(answer(&[board, "--outcome", "--seed", "3"])["outcome"], usual["outcome"]);
    for [option, bad] in
        [["--threads", "0"], ["--memory", "0"], ["--memory", "9K"], ["--memory", "lots"]]
    {
        let refusal = onside(&["nogo", board, option, bad]);
        assert!(refusal.out.is_empty() && refusal.err.contains(option), "{}", refusal.err);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_of_many_pieces_stays_in_its_memory() {
    let cells = vec![["....#"; 3].concat() + "...#"; 2].join("/") + "/" + &"#".repeat(19);
    let sum = vec![vec![cells.replacen("....", ".b..", 2); 6].join("/"); 12].join(" + ");
    let script =
        r#"ulimit -d 150000; exec "$0" nogo "$1" --outcome --threads 1 --memory 1 --budget 60"#;
    let mut shell = std::process::Command::new("sh");
    run(shell.args(["-c", script, BINARY, &sum]), b"").failed_with("60 million steps");
}

#[test]
fn a_value_past_the_memory_says_how_to_raise_it() {
    let reason = &answer(&[&empty(3, 5), "--memory", "1"])["reason"];
    assert!(reason.as_str().unwrap().ends_with("1 MiB of memory; --memory raises it"), "{reason}");
}

#[test]
fn an_answer_is_printed_before_the_next_search_can_be_interrupted() {
    let mut command = command(&database());
    command.args([
        "nogo",
        "..",
        &empty(7, 7),
        "--outcome",
        "--format",
        "json",
        "--budget",
        "100000",
    ]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains(r#""outcome":"N""#), "{first}");
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
}

#[test]
#[ignore = "solves boards of up to 36 points"]
fn the_longest_search_of_a_build_stores_every_empty_board() {
    let path = empty_boards_database();
    let sql = "SELECT count(*) || ' ' || max(width) FROM nogo_empty_boards GROUP BY height";
    assert_eq!(rows_in(&connect(&path), sql).concat(), ["36 36", "12 13", "6 8", "3 6", "1 5"]);
    run(command(&path).arg("verify"), b"").succeeded();
}

#[test]
fn a_sum_may_mix_boards_with_values() {
    for arguments in [&[".bb.. + -1/2"][..], &[".bb..", "+", "-1/2"]] {
        let answer = answer(arguments);
        assert_eq!(answer["board"], ".bb.. + -1/2");
        assert_eq!(value(answer["value"].as_str().unwrap()), value("{1/2|-1/2}"));
        assert_eq!((&answer["sum"], &answer["error_value"]), (&json!("-1/2*"), &json!("{1*|*}")));
    }
    assert_eq!(answer(&[". + 1", "--outcome"])["left_wins_by"], json!(["1 to 0"]));
    onside(&["nogo", ".. + over"]).failed_with("loopy");
}

#[test]
fn stored_parts_change_no_answer_and_save_work() {
    let mut dice = Dice::new(62);
    let mut stored = Database::open(database()).unwrap().nogo_solver().unwrap();
    let mut computed = NogoSolver::new();
    let mut smaller = 0;
    for round in 0..60 {
        let board: Board = nogo::random_endgame(&mut dice, 9, 5 + round % 6).parse().unwrap();
        assert_eq!(stored.value(board).unwrap(), computed.value(board).unwrap(), "{board}");
        smaller += usize::from(stored.memory_used() < computed.memory_used());
    }
    assert!(smaller > 30);
}

#[test]
fn a_damaged_index_of_parts_is_an_error() {
    let (_folder, path) = copy();
    let sql = "UPDATE packed_index SET data = substr(data, 1, 999) WHERE part = 'nogo_parts'";
    assert_eq!(rusqlite::Connection::open(&path).unwrap().execute(sql, []).unwrap(), 1);
    run(command(&path).args(["nogo", ".."]), b"").failed_with("nogo_parts");
}

#[test]
fn a_coupling_counts_the_liberties_and_measures_the_error() {
    let coupling = |board: &str| {
        let columns =
            "smaller_liberties, larger_liberties, error_temperature, error_is_infinitesimal";
        rows(&format!("SELECT {columns} FROM nogo_boards WHERE board = '{board}'"))
            .remove(0)
            .join(" ")
    };
    // The errors are {1*|*}, 1* and 0.
    assert_eq!(coupling(".bb.."), "1 1 0.5 0");
    assert_eq!(coupling("...b..."), "1 1 0 0");
    assert_eq!(coupling(".b../.b.."), "2 2 -1 1");
    assert_eq!(coupling(".br.."), "0 0 -1 1");
    assert!(coupling("..bb./..br.").starts_with("1 2 "));
}

#[test]
#[ignore = "builds the walls"]
fn every_wall_is_stored_and_the_small_ones_agree_with_the_plain_evaluator() {
    let connection = connect(&walls_database());
    // For each height: the widths on each side, and the colourings of a wall one or two thick.
    let counts = rows_in(&connection, "SELECT count(*) FROM nogo_walls GROUP BY height").concat();
    assert_eq!(
        counts,
        [8 * 8 * (2 + 4), 4 * 4 * (4 + 16), 2 * 2 * (8 + 64)].map(|n| n.to_string())
    );

    let sql = "SELECT board, adds FROM nogo_walls WHERE west_points + east_points <= 8";
    let (mut forms, mut known) = (Forms::default(), HashMap::new());
    let mut plain_value = |board: &str| {
        let form = nogo::value(board.as_bytes(), &mut forms, &mut known);
        value(&forms.graph(form).equations())
    };
    let mut solver = NogoSolver::new();
    for row in rows_in(&connection, sql) {
        let report = solver.report(row[0].parse::<Board>().unwrap(), Lift::Group).unwrap();
        let [west, east] = [0, 1].map(|at| plain_value(&report.regions[at].lifted.to_string()));
        let adds = west.checked_add(&east).unwrap() == plain_value(&row[0]);
        assert_eq!(row[1] == "1", adds, "{}", row[0]);
    }
    run(command(&walls_database()).arg("verify"), b"").succeeded();
}

#[test]
fn a_stored_board_that_cannot_be_read_is_computed() {
    let (_folder, path) = copy();
    let board: Board = ".bb..".parse().unwrap();
    let report = || Database::open(&path).unwrap().nogo(&[board], Default::default()).unwrap();
    assert!(report().stored);
    let malformed = "DROP VIEW nogo_boards;
        CREATE VIEW nogo_boards AS SELECT '.bb..' AS board, '{1|' AS value";
    for damage in [malformed, "DROP VIEW nogo_boards"] {
        writable(&path).execute_batch(damage).unwrap();
        let report = report();
        assert_eq!((report.value, report.stored), (value("{1|0}"), false), "{damage}");
    }
}

#[test]
fn an_analysis_is_as_full_as_its_budget_allows() {
    let analyse =
        |board: Board, steps| NogoSolver::new().with_budget(steps).analyse(board, Lift::Box);
    let (small, large) = (Board::empty(2, 3).unwrap(), Board::empty(4, 4).unwrap());
    let report = NogoSolver::new().report(small, Lift::Box).unwrap();
    assert_eq!(analyse(small, 0), Ok(NogoAnalysis::Complete(Box::new(report))));

    let (winners, limit) = (NogoSolver::new().winners(large).unwrap(), Limit::Work(20_000_000));
    assert_eq!(
        analyse(large, 20_000_000),
        Ok(NogoAnalysis::Partial { winners, value: None, limit })
    );
    assert_eq!(analyse(large, 100), Err(Limit::Work(100)));
}
