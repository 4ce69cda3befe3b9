//! Kos, and the measures of games that are nearly short, through the command, SQL and the file.

use std::collections::BTreeSet;

use onside::{Game, KoError, Player, Rational, Region, Relation, Value};
use onside_oracle::coupons::{Stack, walls};
use onside_oracle::graph::Plain;
use serde_json::{Value as Json, json};

use crate::support::{batch, json_rows, onside, plain, rows, value};

const THIRD: &str = "a={b|0}; b={1|a}";
const APPROACH: &str = "a={15|b}; b={a|c}; c={d|-12}; d={14|c}";

fn show(arguments: &[&str]) -> Json {
    json_rows(&[&["show"], arguments].concat()).remove(0)
}

fn heat(shown: &Json) -> Json {
    json!([shown["ko_mast"], shown["ko_temperature"]])
}

#[test]
fn show_gives_the_mast_for_each_komaster_or_says_why_there_is_none() {
    assert_eq!(heat(&show(&[THIRD])), json!(["1/3", "1/3"]));
    assert_eq!(heat(&show(&[APPROACH, "--komaster", "none"])), json!(["14", "1"]));
    let shown = show(&[APPROACH, "--komaster", "Right"]);
    assert_eq!((heat(&shown), &shown["komaster"]), (json!(["33/4", "27/4"]), &json!("right")));

    for (game, words) in [
        ("x={y|0}; y={z|}; z={1|x}", "not simple: the cycle x -> y -> z -> x "),
        ("g={k|0}; k={m|3}; m={-3|k}", "unsettled: at k "),
        ("1 & 0", "does not keep the moves"),
    ] {
        let shown = show(&[game]);
        assert!(shown["ko_missing"].as_str().unwrap().contains(words), "{shown}");
        assert_eq!(heat(&shown), json!([null, null]));
    }
    for short in ["{3|1}", "domineering(2x2)", "a={1|0}; b={c|}; c={|b}", "R3.81920"] {
        assert!(!show(&[short]).to_string().contains("ko_"), "{short}");
    }
    let csv = onside(&["show", "a={1|b}; b={a|-2}", "a={0|b}; b={a|-1}", "--format", "csv"]);
    assert!(csv.succeeded().out.ends_with(",-1/3,1/3,,,,,\r\n"));
}

/// `show` remembers the fields of a value by the sides of its region.
#[test]
fn regions_with_the_same_sides_each_get_their_own_ko() {
    let labels = rows("SELECT label FROM regions WHERE positions = 3 AND code < 9000").concat();
    let mut kinds = BTreeSet::new();
    for (label, shown) in labels.iter().zip(batch("show", labels.iter().map(String::as_str))) {
        let expected = match label.parse::<Region>().unwrap().thermograph(None) {
            Ok(found) => json!([found.has_ko().then(|| found.mast().to_string()), null]),
            Err(error) => json!([null, error.to_string()]),
        };
        assert_eq!(json!([shown["ko_mast"], shown["ko_missing"]]), expected, "{label}");
        kinds.insert((shown["name"].to_string(), shown["ko_mast"].is_string()));
    }
    assert!(kinds.iter().any(|(name, has)| *has && kinds.contains(&(name.clone(), false))));
}

#[test]
fn the_parts_of_a_sum_come_hottest_first_and_have_no_total() {
    let sum = format!("({THIRD}) + on + {{6over|5*}} + ({APPROACH}) + 2 + domineering(2x2)");
    let shown = show(&[&sum, "--komaster", "right"]);
    let parts = shown["parts"].as_array().unwrap().iter();
    let parts: Json = parts.map(|it| json!([it["part"], it["mast"], it["temperature"]])).collect();
    let expected = json!([
        [4, "33/4", "27/4"],
        [6, "0", "1"],
        [3, "11/2", "1/2"],
        [1, "1/3", "1/3"],
        [5, "2", "-1"],
        [2, null, null]
    ]);
    assert_eq!((parts, heat(&shown)), (expected, json!([null, null])));

    let two = show(&[&format!("({THIRD}) + 1 + ({THIRD})")]);
    assert_eq!(two["ko_missing"], "the sum is not simple: parts 1 and 3 each have a ko");
    assert!(show(&["1 + ^ + over"])["parts"].is_null());

    // The second part is worth 0, but it gives Right a ko threat.
    let threat = show(&[&format!("({APPROACH}) + {{|{{0|-100}}}}")]);
    assert_eq!(
        threat["parts"].as_array().unwrap().iter().map(|it| &it["mast"]).collect::<Vec<_>>(),
        ["14", "0"]
    );
    assert_ne!(threat["ko_mast"].as_str().unwrap(), "14");
}

#[test]
fn a_ko_whose_value_is_past_a_limit_still_has_its_mast() {
    let links: String = (1..300).map(|n| format!("a{n}={{a{}|a{}}}; ", n + 1, n - 1)).collect();
    let chain = format!("a0={{a1|0}}; {links}a300={{1|a299}}");
    let shown = show(&[&chain, "--budget", "1"]);
    assert!(shown["name_missing"].is_string(), "{shown}");
    assert_eq!(heat(&shown), json!(["1/302", "1/302"]));
}

#[test]
fn sql_gives_numbers_that_sort_and_exact_text() {
    let sql = "SELECT game_ko_mast(:g) = 1.0 / 3 AS a, game_ko_temperature(:g, 'L') > :t AS b,
        game_ko_mast(:h, 'right') AS c, game_ko_mast(:h, 'none') AS d, game_ko_mast('{3|1}') AS e,
        game_ko_mast('tis') AS f, game_ko_temperature('on') AS g, game_ko_mast(999999999999999999) AS h,
        game_ko_thermograph(:g) AS i";
    let found = json_rows(&["sql", sql, &format!("g={THIRD}"), &format!("h={APPROACH}"), "t=1/4"]);
    let exact = r#"{"mast":"1/3","temperature":"1/3","left_wall":[["-1","3"],["1/3","1/3"]],"right_wall":[["-1","-1"],["1/3","1/3"]]}"#;
    let expected = json!({
        "a": 1, "b": 1, "c": 8.25, "d": 14.0, "e": 2.0, "f": null, "g": null, "h": "999999999999999999", "i": exact
    });
    assert_eq!(found, [expected]);
    let many = format!("SELECT game_ko_mast('20.({THIRD})') AS mast");
    assert_eq!(json_rows(&["sql", &many]), [json!({"mast": null})]);
    onside(&["sql", "SELECT game_ko_mast('1 & 0')"]).failed_with("a value but no moves");
    onside(&["sql", "SELECT game_ko_mast('0', 'black')"]).failed_with("the komaster is");
}

/// The graph without the moves of the positions that play cannot reach, which may have any cycle.
fn reached(graph: &Plain) -> Plain {
    let options = |at: usize| graph.0[at].concat();
    let near: Vec<usize> =
        options(0).into_iter().flat_map(options).chain(options(0)).chain([0]).collect();
    let kept =
        |at: usize| if near.contains(&at) { graph.0[at].clone() } else { Default::default() };
    Plain((0..graph.0.len()).map(kept).collect())
}

#[test]
fn the_file_has_every_small_ko_with_the_walls_of_the_search_beside_coupons() {
    const STEPS: i64 = 100;
    let stored = rows(
        "SELECT label, komaster, left_wall, right_wall FROM region_kos ORDER BY positions, code, 2",
    );
    let regions = (1..=3).flat_map(|n| (0..).map_while(move |code| Region::new(n, code).ok()));
    let mut expected = Vec::new();
    for region in regions {
        let game = Game::from(region);
        if matches!(game.thermograph(None), Err(KoError::Cycle { .. })) {
            continue;
        }
        for (name, komaster) in
            [("left", Some(Player::Left)), ("none", None), ("right", Some(Player::Right))]
        {
            if game.thermograph(komaster).is_ok_and(|found| found.has_ko()) {
                expected.push((region.to_string(), name, komaster));
            }
        }
    }
    assert_eq!(stored.len(), expected.len());
    assert!(!stored.is_empty());

    for (row, (label, name, komaster)) in stored.iter().zip(expected) {
        assert_eq!(row[..2], [&*label, name]);
        let reached = reached(&plain(&label));
        let searched = walls(
            &reached,
            komaster.map(|it| it as usize),
            Stack { top: 1, steps: STEPS, minus_ones: 20 },
        );
        for (player, wall) in row[2..].iter().enumerate() {
            for corner in serde_json::from_str::<Vec<[String; 2]>>(wall).unwrap() {
                let [t, x] = corner.map(|text| text.parse::<Rational>().unwrap());
                let found = searched[((t + 1) * i128::from(STEPS)).to_integer() as usize][player];
                assert!((found - *x.numer() as f64 / *x.denom() as f64).abs() < 0.1, "{row:?}");
            }
        }
    }
}

#[test]
fn the_saved_query_lists_the_regions_whose_thermograph_the_komaster_changes() {
    let differs = |label: &String| {
        let game: Game = label.parse().unwrap();
        Player::BOTH
            .iter()
            .any(|&komaster| game.thermograph(Some(komaster)) != game.thermograph(None))
    };
    let labels = rows("SELECT DISTINCT label FROM region_kos").concat();
    let expected: BTreeSet<String> = labels.into_iter().filter(differs).collect();
    let listed = json_rows(&["query", "komaster-matters"]);
    assert_eq!(
        listed.iter().map(|row| row["label"].as_str().unwrap().to_owned()).collect::<BTreeSet<_>>(),
        expected
    );
}

#[test]
fn a_game_that_is_close_to_a_short_one_has_its_mean_and_temperature() {
    for (game, expected) in [
        ("{6over|5*}", json!(["11/2", "1/2", "{6|5}"])),
        ("over & under", json!(["0", "0", "0"])),
        ("1/2 + upon", json!(["1/2", "0", "1/2"])),
        ("{5,pass|{3under|-1}}", json!(["3", "2", "{5|{3|-1}}"])),
        ("{2|a{0,{1|0,{{0|a}|0}}|0}-4}", json!(["-1", "3", "{2|-4}"])),
        ("{1|{0|off}}", json!([null, null, null])),
        ("tis", json!([null, null, null])),
    ] {
        let shown = show(&[game]);
        assert_eq!(
            json!([shown["mean"], shown["temperature"], shown["reduced"]]),
            expected,
            "{game}"
        );
    }
    let sql = "SELECT game_mean('{6over|5*}') AS m, game_temperature('{6over|5*}') AS t, game_atomic_weight('Tiny(3/2)') AS w";
    assert_eq!(json_rows(&["sql", sql]), [json!({"m": 5.5, "t": 0.5, "w": 0})]);
}

#[test]
fn closeness_to_a_short_game_is_found_just_where_its_definition_holds() {
    let (over, under) = (value("over"), value("under"));
    let is_close = |game: &Value, short: &Value| {
        let difference = game.checked_sub(short).unwrap();
        let is_at_most = |a: &Value, b: &Value| {
            matches!(a.compare(b).unwrap(), Relation::Less | Relation::Equal)
        };
        is_at_most(&under, &difference) && is_at_most(&difference, &over)
    };
    let values = |sql| rows(sql).concat().iter().map(|name| value(name)).collect::<Vec<_>>();
    let shorts = values("SELECT DISTINCT reduced FROM games");
    let games = values(
        "SELECT name FROM sides UNION ALL SELECT DISTINCT '(' || onside || ') & (' || offside || ')' FROM regions",
    );
    let mut close = 0;
    for game in games.iter().filter(|game| !game.is_finite()) {
        match game.reduced().unwrap() {
            Some(short) => {
                close += 1;
                assert!(is_close(game, &short), "{game}");
                assert_eq!(short.reduced(), Ok(Some(short.clone())), "{game}");
            }
            None => assert!(!shorts.iter().any(|short| is_close(game, short)), "{game}"),
        }
    }
    assert!(close > 100, "only {close} were close");
}
