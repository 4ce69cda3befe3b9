//! The sides of six positions. All but the first test share one long build.

use onside::{Database, Error, Region, Side, StopperForm, Value};
use onside_oracle::Dice;
use onside_oracle::graph::Plain;

use crate::damage::writable;
use crate::support::{
    command, connect, database, full_database, onside, plain, rows_in, run, six_database,
    sql_files, value,
};

/// The simplest side with no stopper form, with `*` written another way and a dominated option.
const DISGUISED: &str = "a={0,-1|b}; b={c|0}; c={s|0,d}; d={a|0}; s={0,v|0}";

fn six_rows(sql: &str) -> Vec<Vec<String>> {
    rows_in(&connect(&six_database()), sql)
}

#[test]
fn a_build_without_them_says_how_to_get_them() {
    let database = Database::open(database()).unwrap();
    let game = value(DISGUISED);
    let error = database.six_position_side(game.onside()).unwrap_err();
    assert!(
        matches!(error, Error::NotCovered(it) if it.collection() == Some("six_position_sides"))
    );
    assert_eq!(database.with_fixed_names(&game).unwrap().to_string(), game.to_string());
    let listed =
        onside(&["sql", "SELECT completeness FROM collections WHERE NOT in_build"]).succeeded().out;
    for name in ["six_position_sides", "pair_census_5", "seven_position_stoppers", "conjectures"] {
        assert!(listed.contains(&format!("build --with {name}")), "{listed}");
    }
    onside(&["query", "no-stopper-form"]).failed_with("--with six_position_sides");
}

#[test]
#[ignore = "lists the sides of six positions"]
fn the_list_has_its_figures() {
    let sql = "SELECT count(*), sum(is_stopper AND longest_cycle > 1), sum(NOT is_stopper), count(DISTINCT key2)
        FROM (SELECT 1 AS is_stopper, longest_cycle, key2 FROM sides
            UNION ALL SELECT is_stopper, longest_cycle, key2 FROM six_position_sides)";
    assert_eq!(six_rows(sql), [["93520", "356", "24", "919"]]);
    let others = six_rows("SELECT example FROM six_position_sides WHERE NOT is_stopper ORDER BY 1");
    let listed = onside_oracle::regions_with_no_stopper_form();
    assert_eq!(others.concat(), listed.collect::<Vec<_>>());
    let sizes = [six_database(), full_database()].map(|path| path.metadata().unwrap().len());
    assert!(sizes[0] - sizes[1] <= 25_000_000, "{sizes:?}");
    run(command(&six_database()).arg("verify"), b"").succeeded();
}

#[test]
#[ignore = "lists the sides of six positions"]
fn the_other_rows_are_those_of_a_full_build() {
    let full = connect(&full_database());
    let own = "'six_position_sides', 'sides_with_no_stopper_form', 'closest_stoppers', 'collections', 'metadata'";
    let tables =
        format!("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ({own})");
    for table in rows_in(&full, &tables).concat() {
        let filter = if table == "packed_index" { "WHERE part <> 'hashes'" } else { "" };
        let sql = format!("SELECT * FROM {table} {filter}");
        assert!(six_rows(&sql) == rows_in(&full, &sql), "{table}");
    }
}

#[test]
#[ignore = "lists the sides of six positions"]
fn any_graph_of_a_side_with_no_stopper_form_finds_its_row_and_prints_its_name() {
    let (database, mut dice) = (Database::open(six_database()).unwrap(), Dice::new(6));
    let rows =
        six_rows("SELECT name, negative, example FROM six_position_sides WHERE NOT is_stopper");
    // A game that is zero, so that the sum is the same side in a graph three times as large.
    let zero = Plain::from_equations("a={b|b}; b={c|c}; c={|}");
    for [name, negative, example] in
        rows.iter().map(|row| <&[String; 3]>::try_from(&row[..]).unwrap())
    {
        for graph in [plain(example).shuffled(&mut dice), plain(example).sum(&zero)] {
            let game = value(&graph.equations());
            let found = database.six_position_side(game.onside()).unwrap();
            assert_eq!((&found.name, found.is_stopper), (name, false));
            assert!(!found.least_above.is_empty() && !found.greatest_below.is_empty());
            assert_eq!(database.six_position_side(game.negative().offside()).unwrap(), found);

            let fixed = database.with_fixed_names(&game).unwrap();
            assert!(fixed == game && fixed.onside().to_string() == *name, "{name}");
            let fixed = database.with_fixed_names(&game.negative()).unwrap();
            assert_eq!(fixed.offside().to_string(), *negative);
        }
    }
}

#[test]
#[ignore = "lists the sides of six positions"]
fn the_closest_stoppers_screen_off_all_the_others() {
    let examples =
        "SELECT name, example FROM sides UNION ALL SELECT name, example FROM six_position_sides";
    let sql = format!(
        "WITH known AS MATERIALIZED ({examples}) SELECT a.example, lies, group_concat(b.example, ' ')
        FROM closest_stoppers JOIN known a ON a.name = side JOIN known b ON b.name = stopper GROUP BY 1, 2"
    );
    let stoppers = six_rows(
        "SELECT example FROM six_position_sides WHERE longest_cycle > 1 AND is_stopper UNION ALL SELECT example FROM sides WHERE positions <= 4",
    );
    let stoppers: Vec<Plain> = stoppers.iter().map(|row| plain(&row[0])).collect();
    let rows = six_rows(&sql);
    assert_eq!(rows.len(), 2 * 24);
    for row in rows {
        let is_beyond = |a: &Plain, b: &Plain| match &*row[1] {
            "above" => a.onside_at_least(b),
            _ => b.onside_at_least(a),
        };
        let (side, closest) = (plain(&row[0]), row[2].split(' ').map(plain).collect::<Vec<_>>());
        for stopper in &closest {
            assert!(is_beyond(stopper, &side), "{row:?}");
            assert_eq!(closest.iter().filter(|other| is_beyond(stopper, other)).count(), 1);
        }
        for stopper in stoppers.iter().filter(|stopper| is_beyond(stopper, &side)) {
            assert!(closest.iter().any(|nearer| is_beyond(stopper, nearer)), "{row:?}");
        }
    }
}

#[test]
#[ignore = "lists the sides of six positions"]
fn every_side_of_a_random_region_is_stored_in_just_one_table() {
    let (database, mut dice) = (Database::open(six_database()).unwrap(), Dice::new(7));
    let mut new = 0;
    for round in 0..20_000 {
        let region = Region::new(6, dice.code(6, 4 + round % 3)).unwrap();
        let game = Value::of_region(region).unwrap();
        for side in [game.onside(), game.offside()] {
            let row = database.six_position_side(side);
            assert_ne!(row.is_ok(), database.side_id(side).is_ok(), "{region}");
            if let Some(row) = row.ok().filter(|_| side.stopper_form() == StopperForm::Canonical) {
                let of_example: Side = Value::of_region(row.example).unwrap().onside().clone();
                assert!(of_example == *side && row.key2 == side.key2(), "{region}");
                new += 1;
            }
        }
    }
    assert!(new > 20, "only {new} sides were new at six");
    let seven = database.six_position_side(value("6").onside());
    assert!(matches!(seven, Err(Error::NotCovered(_))));
}

#[test]
#[ignore = "lists the sides of six positions"]
fn show_links_a_game_to_its_row() {
    let games = ["5", "-5", DISGUISED, "a{0|{{*|0,{a|0}}|0}}", "6"];
    let shown =
        run(command(&six_database()).args(["show", "--format", "json", "--"]).args(games), b"");
    let shown = shown.succeeded().json();
    for row in &shown[..4] {
        assert_eq!(row["onside_positions"], 6, "{row}");
        let example = value(row["onside_example"].as_str().unwrap());
        assert!(example.onside() == value(row["input"].as_str().unwrap()).onside(), "{row}");
    }
    let example = value(shown[0]["offside_example"].as_str().unwrap());
    assert_eq!(example.offside().to_string(), "5");
    assert_eq!(shown[2]["onside"], shown[3]["onside"]);
    assert!(shown[2]["onside_least_above"].as_array().is_some_and(|names| !names.is_empty()));
    assert!(shown[4]["onside_positions"].is_null());
    let table = run(command(&six_database()).args(["show", "6"]), b"").succeeded().out;
    assert!(
        table.contains("more than 6; `onside build --with seven_position_stoppers`"),
        "{table}"
    );
}

/// Each check of six positions, a change that it must notice, and a word from the row that it must name.
const DAMAGES: [[&str; 3]; 6] = [
    ["six-are-new", "UPDATE six_position_sides SET name = '4' WHERE name = '*5'", "name=4"],
    ["six-negatives", "DELETE FROM six_position_sides WHERE name = '5'", "negative=5"],
    ["six-no-stopper-form", "DELETE FROM closest_stoppers WHERE stopper = '{over|0}'", "one side"],
    [
        "recomputed-six-closest",
        "UPDATE closest_stoppers SET stopper = 'off' WHERE stopper = '{-upon*|0}'",
        "off",
    ],
    [
        "recomputed-six-complete",
        "DELETE FROM six_position_sides WHERE is_finite AND name GLOB '{0|*'",
        "{0|",
    ],
    [
        "recomputed-six-examples",
        "UPDATE six_position_sides SET example = 'R6.0' WHERE longest_cycle = 5",
        "name=a{",
    ],
];

#[test]
#[ignore = "lists the sides of six positions"]
fn each_check_fails_on_its_own_damage() {
    let checks = [sql_files("schema/checks"), sql_files("schema/recomputed")].concat();
    assert_eq!(checks.iter().filter(|(name, _)| name.starts_with("six-")).count(), DAMAGES.len());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("six.sqlite");
    std::fs::copy(six_database(), &path).unwrap();
    DAMAGES.iter().for_each(|[_, damage, _]| writable(&path).execute_batch(damage).unwrap());
    let rows = run(command(&path).args(["verify", "--format", "json"]), b"")
        .failed_with("checks failed")
        .json();
    for [check, _, named] in DAMAGES {
        let row = rows.iter().find(|row| row["check"] == check).expect(check);
        assert!(row["passed"] == false && row["detail"].as_str().unwrap().contains(named), "{row}");
    }
}
