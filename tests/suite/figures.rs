//! The stored results against published figures and against the plain algorithms.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use onside::{Database, Region, Relation};
use onside_oracle::graph::Plain;
use onside_oracle::short::Forms;
use onside_oracle::{Dice, nogo};

use crate::support::{command, connect, database, full_database, rows, rows_in, run, value};

fn assert_figures(path: &Path, figures: &str) {
    let connection = connect(path);
    let lines: Vec<&str> =
        figures.lines().filter(|line| !line.is_empty() && !line.starts_with("--")).collect();
    for pair in lines.chunks(2) {
        let found: Vec<String> =
            rows_in(&connection, pair[0]).iter().map(|row| row.join("|")).collect();
        assert_eq!(format!("= {}", found.join("; ")), pair[1], "{}", pair[0]);
    }
}

fn assert_names_read_back(path: &Path) {
    let sql = "SELECT name FROM games UNION SELECT name FROM sides UNION SELECT name FROM nogo_values
        UNION SELECT value FROM vocabulary UNION SELECT onside FROM key_sums UNION SELECT value FROM false_sums
        UNION SELECT error FROM nogo_census UNION SELECT box_error FROM nogo_census";
    for row in rows_in(&connect(path), sql) {
        assert_eq!(value(&row[0]).to_string(), row[0]);
    }
}

#[test]
fn the_published_figures_hold() {
    assert_figures(&database(), include_str!("../data/figures.sql"));
}

#[test]
fn every_stored_name_reads_back_as_itself() {
    assert_names_read_back(&database());
}

#[test]
#[ignore = "builds the five-position census"]
fn a_full_build_has_its_figures_and_changes_nothing_else() {
    let path = full_database();
    assert_figures(&path, include_str!("../data/figures-full.sql"));
    assert_names_read_back(&path);
    run(command(&path).arg("verify"), b"").succeeded();
    let full = connect(&path);
    for table in [
        "sides WHERE positions < 5",
        "side_census WHERE positions < 5",
        "side_covers",
        "side_addition_ids",
        "side_totals",
        "published_figures",
        "onside_diagram",
        "side_sums",
        "key_credits",
    ] {
        let sql = format!("SELECT * FROM {table}");
        assert!(rows_in(&full, &sql) == rows(&sql), "{table}");
    }
    let (database, mut dice) = (Database::open(&path).unwrap(), Dice::new(20));
    for round in 0..20_000 {
        let region = Region::new(5, dice.code(5, 2 + round % 5)).unwrap();
        let (stored, computed) =
            (database.region(region).unwrap(), onside::Value::of_region(region).unwrap());
        assert_eq!(
            (stored.onside, stored.offside),
            (computed.onside().to_string(), computed.offside().to_string())
        );
    }
}

/// The day-three values as plain graphs, by id.
fn test_games() -> Vec<Plain> {
    let (mut forms, mut by_name) = (Forms::default(), HashMap::new());
    let options = rows("SELECT game, player, option FROM game_options");
    let graph = |game: Vec<String>| {
        let of = |player| {
            options
                .iter()
                .filter(|row| row[0] == game[0] && row[1] == player)
                .map(|row| by_name[&row[2]])
                .collect()
        };
        let form = forms.form([of("left"), of("right")]);
        by_name.insert(game[0].clone(), form);
        forms.graph(form)
    };
    rows("SELECT name FROM games ORDER BY id").into_iter().map(graph).collect()
}

#[test]
fn keys_and_winners_agree_with_retrograde_analysis_of_the_product_graph() {
    let (games, mut dice) = (test_games(), Dice::new(21));
    let keys = "a.key3, b.key3, draws FROM";
    let join = "r JOIN sides a ON a.name = r.onside JOIN sides b ON b.name = r.offside";
    let mut regions =
        rows(&format!("SELECT r.positions, code, {keys} regions {join} WHERE r.positions < 3"));
    assert_eq!(regions.len(), 4 + 256);
    for odds in (0..90).map(|round| 2 + round % 3) {
        regions.extend(rows(&format!(
            "SELECT 3, code, {keys} regions {join} WHERE r.positions = 3 AND code = {}",
            dice.code(3, odds)
        )));
    }
    regions.extend(rows(&format!("SELECT 4, code, {keys} samples {join} WHERE number <= 30")));
    for row in regions {
        let region = Plain::region(row[0].parse().unwrap(), row[1].parse().unwrap());
        let letters: Vec<[char; 2]> = games.iter().map(|game| region.sum(game).letters()).collect();
        let key = |side: usize| letters.iter().map(|pair| pair[side]).collect::<String>();
        let draws = letters.iter().filter(|pair| pair[0] != pair[1]).count().to_string();
        assert!([key(0), key(1), draws] == row[2..], "R{}.{}", row[0], row[1]);
    }
    for row in rows("SELECT positions, code, left_first, right_first FROM regions") {
        assert_eq!(
            Plain::region(row[0].parse().unwrap(), row[1].parse().unwrap()).winners(),
            row[2..]
        );
    }
}

#[test]
fn the_diagram_equals_direct_evaluation_on_a_million_codes() {
    let (database, mut dice) = (Database::open(database()).unwrap(), Dice::new(22));
    let forms: Vec<Plain> = rows("SELECT graph FROM sides ORDER BY id")
        .iter()
        .map(|row| Plain::from_equations(&row[0]))
        .collect();
    for round in 0..1_000_000 {
        let code = dice.code(4, 2 + round % 4);
        let (onside, offside) = database.sides(Region::new(4, code).unwrap()).unwrap();
        // With a fifth position that nothing reaches, the lookup compares and does not use the diagram.
        let widened = (0..32)
            .map(|bit| (code >> bit & 1) << (bit / 16 * 25 + bit % 16 / 4 * 5 + bit % 4))
            .sum();
        assert_eq!(
            database.sides(Region::new(5, widened).unwrap()).unwrap(),
            (onside, offside),
            "R4.{code}"
        );
        if round % 49 == 0 {
            let region = Plain::region(4, code);
            assert!(region.same_onside(&forms[onside.get() as usize - 1]), "R4.{code}");
            assert!(
                region.negative().same_onside(&forms[offside.get() as usize - 1].negative()),
                "R4.{code}"
            );
        }
    }
}

#[test]
fn the_stored_orders_and_stops_are_exact() {
    let mut dice = Dice::new(23);
    let order = |table: &str| {
        rows(&format!("SELECT lower, upper FROM {table}")).into_iter().collect::<HashSet<_>>()
    };
    let (side_order, game_order) = (order("side_order"), order("game_order"));
    let sides = rows("SELECT name, graph, left_stop, right_stop FROM sides");
    let (names, games) = (rows("SELECT name FROM games ORDER BY id"), test_games());
    let le =
        |lower: &str, upper: &str| game_order.contains(&vec![lower.to_owned(), upper.to_owned()]);
    for round in 0..3000 {
        let (a, b) = (dice.pick(&sides), dice.pick(&sides));
        let holds = Plain::from_equations(&b[1]).onside_at_least(&Plain::from_equations(&a[1]));
        assert_eq!(side_order.contains(&vec![a[0].clone(), b[0].clone()]), holds);
        let (i, j) = (dice.below(games.len()), dice.below(games.len()));
        let (a, b) = (&names[i][0], &names[j][0]);
        assert_eq!(le(a, b), games[j].onside_at_least(&games[i]));
        if round < 100 {
            let bound = |view| {
                rows(&format!("SELECT value FROM {view} WHERE a = '{a}' AND b = '{b}'"))
                    .remove(0)
                    .remove(0)
            };
            let (join, meet) = (bound("game_joins"), bound("game_meets"));
            for other in names.iter().map(|row| &row[0]) {
                assert_eq!(le(a, other) && le(b, other), le(&join, other));
                assert_eq!(le(other, a) && le(other, b), le(other, &meet));
            }
        }
    }
    for side in &sides {
        let (left, right) = (side[2].parse::<f64>().unwrap(), side[3].parse::<f64>().unwrap());
        for x in (-64..64).map(|n| f64::from(2 * n + 1) / 32.0) {
            let expected = if x > left {
                Relation::Less
            } else if x < right {
                Relation::Greater
            } else {
                Relation::Confused
            };
            assert_eq!(
                value(&side[0]).compare(&value(&x.to_string())),
                Ok(expected),
                "{} and {x}",
                side[0]
            );
        }
    }
}

#[test]
fn stored_nogo_values_agree_with_the_plain_evaluator() {
    let (mut forms, mut known) = (Forms::default(), HashMap::new());
    let sql = "SELECT board, value FROM nogo_boards
        WHERE height * width <= 6 OR class % 211 = 0 AND length(board) - length(replace(board, '.', '')) <= 7";
    let boards = rows(sql);
    assert!(boards.len() > 4000);
    for row in boards {
        assert!(nogo::is_legal(row[0].as_bytes()));
        let plain = nogo::value(row[0].as_bytes(), &mut forms, &mut known);
        assert_eq!(value(&forms.graph(plain).equations()).to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn walls_are_measured() {
    for (board, wall) in [
        (".bb..", "2 1"),
        (".b../.r..", "1 2"),
        ("..../bbrr/....", "1 4"),
        (".b/b.", " "),
        (".b.b.", " "),
    ] {
        let sql = format!(
            "SELECT wall_thickness, wall_length FROM nogo_classes WHERE id = (SELECT class FROM nogo_boards WHERE board = '{board}')"
        );
        assert_eq!(rows(&sql)[0].join(" "), wall, "{board}");
    }
}
