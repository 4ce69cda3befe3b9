//! The algebra of sides and the views made for joins, against the plain algorithms and the library.

use onside::{Database, Error, Region, Value};
use onside_oracle::Dice;
use onside_oracle::graph::Plain;
use rusqlite::Connection;
use serde_json::json;

use crate::support::{
    command, connect, database, full_database, onside, rows, rows_in, run, value,
};

#[test]
fn stored_sums_are_the_sides_of_the_product_graph() {
    let (database, connection, mut dice) =
        (Database::open(database()).unwrap(), connect(&database()), Dice::new(90));
    let (ids, sides) =
        (database.side_ids().unwrap(), rows("SELECT name, graph FROM sides ORDER BY id"));
    for _ in 0..1000 {
        let (a, b) = (dice.below(ids.len()), dice.below(ids.len()));
        let [g, h] = [a, b].map(|place| Plain::from_equations(&sides[place][1]));
        let sum = value(&g.sum(&h).equations());
        let (upsum, downsum) = database.add_sides(ids[a], ids[b]).unwrap();
        let totals = [upsum, downsum].map(|id| database.total(id).unwrap());
        assert_eq!(totals.each_ref(), [sum.onside(), sum.offside()]);
        let sql = format!(
            "SELECT upsum, downsum FROM side_additions WHERE a = '{}' AND b = '{}'",
            sides[a][0], sides[b][0]
        );
        assert_eq!(rows_in(&connection, &sql), [totals.map(|total| total.to_string())]);

        let expected = match (g.onside_at_least(&h), h.onside_at_least(&g)) {
            (true, true) => "=",
            (true, false) => ">",
            (false, true) => "<",
            (false, false) => "||",
        };
        assert_eq!(database.compare_sides(ids[a], ids[b]).unwrap().to_string(), expected);
    }
}

#[test]
#[ignore = "needs a full build"]
fn every_side_of_a_full_build_is_ordered() {
    let (database, mut dice) = (Database::open(full_database()).unwrap(), Dice::new(91));
    let ids = database.side_ids().unwrap();
    for _ in 0..3000 {
        let [a, b] = [0; 2].map(|_| *dice.pick(&ids));
        let expected = database.side_of(a).unwrap().compare(database.side_of(b).unwrap());
        assert_eq!(Ok(database.compare_sides(a, b).unwrap()), expected);
    }
    assert!(matches!(database.add_sides(ids[0], ids[ids.len() - 1]), Err(Error::NotCovered(_))));
}

#[test]
fn a_region_beside_a_game_has_the_winners_of_the_product_graph() {
    let (connection, mut dice) = (connect(&database()), Dice::new(92));
    let games = rows("SELECT name, graph FROM sides WHERE game IS NOT NULL");
    for round in 0..1500 {
        let (positions, game) = (1 + round % 3, dice.pick(&games));
        let code = dice.code(positions, 3);
        let sql = format!(
            "SELECT left_first, right_first FROM region_outcomes WHERE positions = {positions} AND code = {code} AND game = '{}'",
            game[0]
        );
        let sum = Plain::region(positions, code).sum(&Plain::from_equations(&game[1]));
        assert_eq!(rows_in(&connection, &sql), [sum.winners()], "{sql}");
    }
}

#[test]
fn a_table_of_four_position_codes_joins_with_their_sides() {
    let (database, connection, mut dice) =
        (Database::open(database()).unwrap(), connect(&database()), Dice::new(93));
    let codes = (0..3000).map(|round| dice.code(4, 2 + round % 4)).chain([0, u32::MAX.into()]);
    let codes: Vec<String> = codes.map(|code| format!("({code})")).collect();
    let mine =
        format!("CREATE TEMP TABLE mine (code); INSERT INTO mine VALUES {}", codes.join(","));
    connection.execute_batch(&mine).unwrap();
    let sql = "SELECT f.code, onside, offside, draws FROM mine m
        JOIN four_position_regions f ON left_moves = m.code & 65535 AND right_moves = m.code >> 16";
    let found = rows_in(&connection, sql);
    assert_eq!(found.len(), codes.len());
    for row in found {
        let record = database.region(Region::new(4, row[0].parse().unwrap()).unwrap()).unwrap();
        assert_eq!([record.onside, record.offside, record.draws.to_string()], row[1..]);
    }
}

#[test]
fn a_class_is_the_lesser_of_the_two_numberings() {
    for row in rows("SELECT code, class FROM regions WHERE positions = 3 AND code % 101 = 0") {
        let (code, other) = (row[0].parse::<u32>().unwrap(), [0, 2, 1]);
        let moved =
            |bit: u32| bit / 9 * 9 + 3 * other[bit as usize % 9 / 3] + other[bit as usize % 3];
        let renumbered: u32 = (0..18).map(|bit| (code >> bit & 1) << moved(bit)).sum();
        assert_eq!(row[1], format!("R3.{}", code.min(renumbered)));
    }
}

#[test]
fn the_operators_are_functions_and_the_measures_are_numbers() {
    let sql = "SELECT game_cool('{2|0}', game_temperature('{2|0}')), game_heat('↑', 2),
        game_overheat(0.5, '1*', 1), game_norton('1/2', 'up'), game_ordinal_sum(1, -1),
        game_mean('{1|0}') < 1, game_mean(999999999999999999), game_cool(NULL, 1),
        (SELECT count(*) FROM games WHERE (mean, temperature) = (game_mean(name), game_temperature(name)))";
    let printed = onside(&["sql", sql, "--format", "csv"]).succeeded().out;
    let expected = "1*,{2|{0|-4}},{1|*},{^^*|v*},1/2,1,999999999999999999,,1474";
    assert_eq!(printed.lines().last(), Some(expected));
    for (call, cause) in [
        ("game_mean('on')", "only for short games"),
        ("game_heat(1, 'tis')", "only for short games"),
        ("game_cool(1, -1)", "negative temperature"),
        ("game_cool(1, '*')", "must be a number"),
        ("game_norton(1, '*')", "must be positive"),
        ("game_mean('1e17 + 1/2')", "only by rounding"),
    ] {
        onside(&["sql", &format!("SELECT {call}")]).failed_with(cause);
    }
}

#[test]
fn the_game_functions_take_any_spelling() {
    let sql = "SELECT game_sum(1, '-1', '↑', 0.5) AS a, game_sum('1', '+-1') AS b, game_sum() AS c,
        game_negative('tis') AS d, game_onside('R2.66') AS e, game_offside('dud') AS f,
        game_degree('{0|pass}') AS g, game_degree('tis') AS h, game_compare('*', 0) AS i,
        game_winner('tis', 'Left') AS j, game_winner('tis', 'r') AS k, game_sum(1, NULL) AS l";
    let expected = json!([{
        "a": "1/2^", "b": "{2|0}", "c": "0", "d": "0 & -1", "e": "1", "f": "off", "g": "over", "h": null,
        "i": "||", "j": "draw", "k": "left", "l": null,
    }]);
    assert_eq!(json!(onside(&["sql", sql, "--format", "json"]).succeeded().json()), expected);
    let keys = "SELECT sum(game_key3(example) = key3) AS agree FROM sides";
    assert_eq!(onside(&["sql", keys, "--format", "json"]).succeeded().json()[0]["agree"], 414);
    onside(&["sql", "SELECT game_winner(1, 'me')"]).failed_with("'left' or 'right'");
    onside(&["sql", "SELECT game_sum(1, '{1|')"]).failed_with("game_sum: in `{1|`");
}

#[test]
fn the_queries_of_the_algebra_take_any_spelling_of_a_stored_side() {
    let query = |arguments: &[&str], column: &str| {
        let found =
            onside(&[&["query", "--format", "json"], arguments].concat()).succeeded().json();
        found.iter().map(|row| row[column].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        query(&["addition-table", "sides={0|pass}; Under"], "sum"),
        ["over", "over & under", "over & under", "under"]
    );
    let between = query(&["sides-between", "lower=0", "upper=↑"], "name");
    let is_between = |name: &Vec<String>| {
        let at_most =
            |a: &Value, b: &Value| ["<", "="].contains(&&*a.compare(b).unwrap().to_string());
        at_most(&value("0"), &value(&name[0])) && at_most(&value(&name[0]), &value("^"))
    };
    assert_eq!(
        between,
        rows("SELECT name FROM sides ORDER BY id")
            .into_iter()
            .filter(is_between)
            .flatten()
            .collect::<Vec<_>>()
    );
    assert_eq!(query(&["idempotents"], "name").len(), 17);
    onside(&["query", "sides-between", "lower=1/1024"]).failed_with("is not one");
    onside(&["query", "addition-table", "sides=1; tis"]).failed_with("is not one");
}

#[test]
fn show_gives_the_algebra_of_a_stopper_that_is_not_stored() {
    let shown = onside(&["show", "{7over|-9}", "9under", "--format", "json"]).succeeded().json();
    let facts = |row: &serde_json::Value| {
        ["degree", "variety", "is_idempotent", "left_stop", "right_stop"]
            .map(|field| row[format!("onside_{field}")].clone())
    };
    assert_eq!(json!(facts(&shown[1])), json!(["over", "under", false, "9under", "9under"]));
    assert_eq!(facts(&shown[0])[3..], ["7over", "-9"]);
}

#[test]
fn compare_takes_a_batch() {
    let compare = |games: &[&str], input: &str| {
        let ran = run(
            command(&database()).arg("compare").args(games).args(["--format", "json"]),
            input.as_bytes(),
        );
        ran.json()
            .iter()
            .map(|row| row["relation"].as_str().unwrap_or("error").to_owned())
            .collect::<Vec<_>>()
    };
    let pairs = "1\t-1\r\n{0,*|0},^*\n\"0,*|0\",'-1,\n*;0\n,,\nover 1/8\n1 + 1\t2\n1 + 1\n1,2,3\n";
    assert_eq!(compare(&["-"], pairs), [">", "=", ">", "||", "<", "=", "error", "error"]);
    assert_eq!(compare(&["-", "0"], "1\n*\n"), [">", "||"]);
    assert_eq!(compare(&["0", "-"], "1\n"), ["<"]);
}

#[test]
fn a_collection_is_asked_for_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(
        command(&folder.path().join("new.sqlite")).args(["build", "--with", "everything"]),
        b"",
    );
    ran.failed_with("no collection `everything`").failed_with("side_census_5");
}

/// The rows of a saved query, as another client would run it.
fn saved(connection: &Connection, name: &str, parameters: &[(&str, &str)]) -> Vec<Vec<String>> {
    let mut sql =
        rows(&format!("SELECT sql FROM saved_queries WHERE name = '{name}'")).concat().concat();
    for (parameter, text) in parameters {
        sql = sql.replace(&format!("(:{parameter},"), &format!("('{text}',"));
    }
    rows_in(connection, &sql)
}

#[test]
fn the_sum_of_two_regions_has_the_sides_and_winners_of_the_product_graph() {
    let (connection, mut dice) = (connect(&database()), Dice::new(94));
    for round in 0..400 {
        let [(a, g), (b, h)] = [1 + round % 4, 1 + round / 4 % 4].map(|positions| {
            let code = dice.code(positions, 3);
            (format!("R{positions}.{code}"), Plain::region(positions, code))
        });
        let (sum, [left, right]) = (value(&g.sum(&h).equations()), g.sum(&h).winners());
        let found = saved(&connection, "region-sum", &[("a", &a), ("b", &b.to_lowercase())]);
        let (onside, offside) = (sum.onside().to_string(), sum.offside().to_string());
        assert_eq!(found, [[&*a, &b, &onside, &offside, left, right]]);
    }
    for wrong in ["R5.1", "R1.4", "R4.4294967296", "R4.99999999999999999999", "R2.6x", "over"] {
        assert!(is_refused(&connection, "region-sum", ("a", wrong)), "{wrong}");
    }
}

#[test]
fn the_regions_with_a_side_are_those_that_counting_up_meets_first() {
    let (file, connection) = (Database::open(database()).unwrap(), connect(&database()));
    for (positions, codes) in [(2, 1 << 8), (3, 1 << 18), (4, 1 << 24)] {
        let mut first = vec![[Vec::new(), Vec::new()]; 415];
        for code in 0..codes {
            let sides = file.sides(Region::new(positions, code).unwrap()).unwrap();
            for (reading, id) in [sides.0, sides.1].into_iter().enumerate() {
                let met: &mut Vec<u128> = &mut first[id.get() as usize][reading];
                met.extend((met.len() < 50).then_some(code));
            }
        }
        for id in file.side_ids().unwrap().into_iter().take(if positions == 4 { 414 } else { 60 }) {
            for (reading, expected) in
                ["onside", "offside"].into_iter().zip(&first[id.get() as usize])
            {
                let (side, size) = (file.side_name(id).unwrap(), &*positions.to_string());
                let asked =
                    [("side", side), ("positions", size), ("n", "50"), ("reading", reading)];
                let found = saved(&connection, "regions-with-side", &asked);
                let found = found.iter().map(|row| row[1].parse::<u128>().unwrap());
                assert_eq!(
                    found.filter(|&code| code < codes).collect::<Vec<_>>(),
                    *expected,
                    "{asked:?}"
                );
            }
        }
    }
    for wrong in [("n", "51"), ("n", "-1"), ("n", "2x"), ("positions", "5"), ("reading", "both")] {
        assert!(is_refused(&connection, "regions-with-side", wrong), "{wrong:?}");
        onside(&["query", "regions-with-side", &format!("{}={}", wrong.0, wrong.1)])
            .failed_with(wrong.0);
    }
    let listed = onside(&["query", "regions-with-side", "side=0.75", "n=3", "reading=Offside"]);
    assert_eq!(listed.succeeded().out.lines().count(), 2 + 3);
}

/// Whether a saved query fails on a parameter, and names it.
fn is_refused(connection: &Connection, query: &str, (name, text): (&str, &str)) -> bool {
    let sql = rows_in(connection, &format!("SELECT sql FROM saved_queries WHERE name = '{query}'"));
    let (mut statement, name) = (connection.prepare(&sql[0][0]).unwrap(), format!(":{name}"));
    statement.raw_bind_parameter(&*name, text).unwrap();
    statement.raw_query().next().is_err_and(|error| error.to_string().contains(&name))
}
