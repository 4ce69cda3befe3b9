//! Agreement with answers computed by other programs. They are not part of the package: the tests
//! read them from `$ONSIDE_REFERENCE`.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use onside::{Board, Database, Game, KoError, Player, Rational, StopperForm, Value};
use onside_oracle::rulesets::{domineering, fox_and_geese, toads_and_frogs};

use crate::support::{
    batch, command, connect, database, large_database, onside, rows, rows_in, run, value,
};

type Row = HashMap<String, String>;

fn reference(name: &str) -> Vec<Row> {
    let folder = std::env::var("ONSIDE_REFERENCE")
        .expect("ONSIDE_REFERENCE names the folder of reference answers");
    let text = std::fs::read_to_string(Path::new(&folder).join(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header: Vec<String> = lines.next().unwrap().collect();
    let rows: Vec<Row> = lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn name(text: &str) -> String {
    value(text).to_string()
}

fn cells(row: &Row, columns: &str) -> Vec<String> {
    columns.split(' ').map(|column| row[column].clone()).collect()
}

#[test]
#[ignore = "needs the reference answers"]
fn games() {
    let connection = connect(&database());
    let mut names = BTreeSet::new();
    for row in reference("games.tsv") {
        let game = name(&row["value"]);
        assert_eq!(game, name(&row["braces"]));
        // The reference has the weights only of the all-small games.
        let sql = format!(
            "SELECT birthday, outcome, is_all_small, iif(is_all_small, atomic_weight, NULL), left_stop, right_stop, mean, temperature FROM games WHERE name = '{game}'"
        );
        let stored = rows_in(&connection, &sql).remove(0);
        assert_eq!(stored[..4], cells(&row, "birthday outcome all_small atomic_weight"), "{game}");
        let measures: Vec<String> = stored[4..].iter().map(|x| name(x)).collect();
        assert_eq!(measures, cells(&row, "left_stop right_stop mean temperature"), "{game}");
        names.insert(game);
    }
    assert_eq!(names.len(), 1474);
}

#[test]
#[ignore = "needs the reference answers"]
fn kos() {
    for row in reference("kos.tsv") {
        let komaster = Player::BOTH.into_iter().find(|player| player.as_str() == row["komaster"]);
        let found = match row["game"].parse::<Game>().unwrap().thermograph(komaster) {
            Ok(found) => {
                let wall = |player| {
                    let stop =
                        |halves| found.stop(player, Rational::new(halves, 2)).unwrap().to_string();
                    [0, 1, 2, 4, 8].map(stop).join(" ")
                };
                let [left, right] = Player::BOTH.map(wall);
                [found.mast().to_string(), found.temperature().to_string(), left, right]
            }
            Err(KoError::Unsettled { .. }) => ["unsettled", "", "", ""].map(String::from),
            Err(error) => panic!("{}: {error}", row["game"]),
        };
        assert_eq!(found[..], cells(&row, "mast temperature left_wall right_wall"), "{row:?}");
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn sides_and_two_position_regions() {
    for row in reference("sides.tsv") {
        let side = name(&row["side"]);
        assert_eq!(side, name(&row["graph"]));
        let count = |size| {
            format!("(SELECT count(*) FROM regions WHERE positions = {size} AND onside = name)")
        };
        let stored = rows(&format!(
            "SELECT positions, {}, {} FROM sides WHERE name = '{side}'",
            count(2),
            count(3)
        ));
        assert_eq!(stored[0], cells(&row, "positions onsides_at_2 onsides_at_3"), "{side}");
    }
    let expected: Vec<_> = reference("regions-2.tsv")
        .iter()
        .map(|row| vec![row["code"].clone(), name(&row["onside"]), name(&row["offside"])])
        .collect();
    assert_eq!(rows("SELECT code, onside, offside FROM regions WHERE positions = 2"), expected);
}

#[test]
#[ignore = "needs the reference answers"]
fn four_position_regions_graphs_and_sums() {
    for file in ["regions-4.tsv", "graphs.tsv", "sums.tsv"] {
        let expected = reference(file);
        let [shown, played] = ["show", "play"]
            .map(|command| batch(command, expected.iter().map(|row| &*row["expression"])));
        assert_eq!((shown.len(), played.len()), (expected.len(), 2 * expected.len()));
        for ((row, shown), played) in expected.iter().zip(shown).zip(played.chunks(2)) {
            let expression = &row["expression"];
            for side in ["onside", "offside"] {
                assert_eq!(shown[side], name(&row[side]), "{expression}");
            }
            for (starter, played) in ["left", "right"].into_iter().zip(played) {
                let winner = &*row[&format!("{starter}_first")];
                assert_eq!(shown[format!("{starter}_first")], winner, "{expression}");
                assert_eq!(
                    played["result"],
                    if winner == starter {
                        "win"
                    } else if winner == "draw" {
                        "draw"
                    } else {
                        "loss"
                    }
                );
            }
        }
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn real_games() {
    for row in reference("rulesets.tsv") {
        let position = &row["position"];
        let numbers: Vec<u8> =
            position.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        let found = match (&*row["game"], &numbers[..]) {
            ("toads", []) => Value::of_moves(position.as_bytes().to_vec(), toads_and_frogs::moves),
            ("fox", &[8, geese_row, 1, fox_column]) => Value::of_moves(
                fox_and_geese::start(geese_row.into(), fox_column.into()),
                fox_and_geese::moves,
            ),
            ("domineering", &[rows, columns]) => {
                Value::of_moves(domineering::board(rows.into(), columns.into()), domineering::moves)
            }
            unknown => panic!("there are no rules for {unknown:?}"),
        };
        assert_eq!(found, Ok(value(&row["value"])), "{position}");
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn the_algebra_of_sides() {
    let (side, connection) = (|text: &str| value(text).onside().clone(), connect(&database()));
    for row in reference("side-degrees.tsv") {
        let (name, stopper) = (&row["side"], side(&row["side"]));
        assert_eq!(stopper.degree(), Ok(side(&row["degree"])), "{name}");
        assert_eq!(
            stopper.variety(),
            Ok((!row["variety"].is_empty()).then(|| side(&row["variety"]))),
            "{name}"
        );
        assert_eq!(stopper.is_idempotent(), Ok(row["is_idempotent"] == "1"), "{name}");
        let stops = Player::BOTH.map(|starter| stopper.stop(starter).unwrap().to_string());
        assert_eq!(stops[..], cells(&row, "left_stop right_stop"), "{name}");
        let sql = format!(
            "SELECT degree, variety, is_idempotent, loopy_left_stop, loopy_right_stop FROM sides WHERE name = '{name}'"
        );
        assert_eq!(
            rows_in(&connection, &sql),
            [cells(&row, "degree variety is_idempotent left_stop right_stop")]
        );
    }
    for row in reference("side-additions.tsv") {
        let sql = format!(
            "SELECT upsum, downsum FROM side_additions WHERE a = '{}' AND b = '{}'",
            row["a"], row["b"]
        );
        assert_eq!(rows_in(&connection, &sql), [cells(&row, "upsum downsum")]);
        let (a, b) = (side(&row["a"]), side(&row["b"]));
        assert_eq!(
            [a.upsum(&b), b.downsum(&a)],
            [Ok(side(&row["upsum"])), Ok(side(&row["downsum"]))]
        );
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn notation() {
    for row in reference("notation.tsv") {
        let (typed, means) = (&row["typed"], &row["means"]);
        match typed.parse::<Value>() {
            Err(error) if means.contains("states the limit") => assert!(error.limit().is_some()),
            Err(error) => assert!(means.starts_with("error: "), "{typed}: {error}"),
            Ok(found) if means == "no stopper form" => {
                assert_eq!(found.onside().stopper_form(), StopperForm::None)
            }
            Ok(found) => assert_eq!(found, value(means), "{typed}"),
        }
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn nogo_tables() {
    let expected = reference("nogo-117.tsv").into_iter().map(|row| {
        let values = cells(&row, "value error box_error").into_iter().map(|text| name(&text));
        cells(&row, "board criterion symmetric adds box_adds")
            .into_iter()
            .chain(values)
            .collect::<Vec<_>>()
    });
    let stored = rows(
        "SELECT board, criterion, symmetric, adds, box_adds, value, error, box_error FROM nogo_census",
    );
    assert_eq!(stored.into_iter().collect::<BTreeSet<_>>(), expected.collect());

    let sizes = onside(&["query", "nogo-sizes", "--format", "json"]).succeeded().json();
    let expected = reference("nogo-sizes.tsv");
    assert_eq!(sizes.len(), expected.len());
    for (stored, row) in sizes.iter().zip(expected) {
        assert_eq!(format!("{}x{}", stored["height"], stored["width"]), row["size"]);
        for (column, count) in
            row.iter().filter(|(column, count)| *column != "size" && !count.is_empty())
        {
            assert_eq!(
                &stored[column.replace("up_to_symmetry", "classes")].to_string(),
                count,
                "{} {column}",
                row["size"]
            );
        }
    }
}

/// The answers of `nogo` to some boards, by each of its two roads.
fn nogo_answers(boards: &[&str]) -> [Vec<serde_json::Value>; 2] {
    [&["--outcome"][..], &[]].map(|flags| {
        let mut nogo = command(&database());
        // The value of the largest boards would take the whole of any budget, before the winners are sought.
        nogo.args(["nogo", "-", "--format", "json", "--budget", "150"]).args(flags);
        let answers = run(&mut nogo, boards.join("\n").as_bytes()).succeeded().json();
        assert_eq!(answers.len(), boards.len());
        answers
    })
}

#[test]
#[ignore = "needs the reference answers"]
fn nogo_outcomes() {
    let expected = reference("nogo-outcomes.tsv");
    let boards: Vec<&str> = expected.iter().map(|row| &*row["boards"]).collect();
    for answers in nogo_answers(&boards) {
        for (row, answer) in expected.iter().zip(answers) {
            let mover = &row["to_move"];
            let wins = answer["outcome"] == "N" || answer["outcome"] == mover[..1].to_uppercase();
            assert_eq!(wins, row["result"] == "win", "{}", row["boards"]);
            assert_eq!(wins, !answer[format!("{mover}_wins_by")].as_array().unwrap().is_empty());
        }
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn nogo_endgames() {
    let expected = reference("nogo-endgames.tsv");
    let boards: Vec<&str> = expected.iter().map(|row| &*row["board"]).collect();
    for answers in nogo_answers(&boards) {
        for (row, answer) in expected.iter().zip(answers) {
            let board: Board = row["board"].parse().unwrap();
            assert_eq!(board.playable_points().to_string(), row["playable"], "{board}");
            assert_eq!(answer["outcome"], *row["outcome"], "{board}");
        }
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn operators() {
    let cases = reference("operators.tsv");
    assert_eq!(cases.len(), 200);
    for row in cases {
        let arguments = cells(&row, "g first second").into_iter().filter(|cell| !cell.is_empty());
        let arguments: Vec<String> = arguments.map(|cell| format!("'{cell}'")).collect();
        let sql = format!("SELECT game_{}({})", row["function"], arguments.join(", "));
        let printed = onside(&["sql", &sql, "--format", "json"]).succeeded().out;
        assert!(
            printed.ends_with(&format!(":\"{}\"}}\n", name(&row["value"]))),
            "{sql}: {printed}"
        );
    }
}

fn boards(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| format!("{}({})", row["ruleset"], row["position"])).collect()
}

#[test]
#[ignore = "needs the reference answers"]
fn values_of_boards() {
    let rows = reference("ruleset-values.tsv");
    for (row, board) in rows.iter().zip(boards(&rows)) {
        assert_eq!(value(&board), value(&row["value"]), "{board}");
    }
}

#[test]
#[ignore = "needs the reference answers"]
fn winners_of_boards() {
    let rows = reference("ruleset-winners.tsv");
    let boards = boards(&rows);
    let [shown, played] =
        ["show", "play"].map(|name| batch(name, boards.iter().map(String::as_str)));
    assert_eq!((shown.len(), played.len()), (rows.len(), 2 * rows.len()));
    for ((row, shown), played) in rows.iter().zip(shown).zip(played.chunks(2)) {
        for (starter, played) in ["left", "right"].into_iter().zip(played) {
            let column = format!("{starter}_first");
            // The other program gave no result for some.
            if !row[&column].is_empty() {
                assert_eq!(shown[&column], row[&column], "{row:?}");
                assert_eq!(played["result"] == "win", row[&column] == starter, "{row:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs the reference answers and the build with large rulesets"]
fn the_census_of_each_ruleset() {
    let connection = connect(&large_database());
    let columns = "ruleset size positions distinct_values zero positive highest_temperature";
    let stored =
        rows_in(&connection, &format!("SELECT {} FROM ruleset_sizes", columns.replace(' ', ", ")));
    for row in reference("ruleset-sizes.tsv") {
        assert!(stored.contains(&cells(&row, columns)), "{row:?}");
    }
}

#[test]
#[ignore = "needs the reference answers and the build with large rulesets"]
fn stored_values_of_rulesets() {
    let (database, rows) =
        (Database::open(large_database()).unwrap(), reference("ruleset-values.tsv"));
    for (row, board) in rows.iter().zip(boards(&rows)) {
        let stored = database.position_value(&board.parse().unwrap());
        assert_eq!(stored.expect(&board), value(&row["value"]), "{board}");
    }
}
