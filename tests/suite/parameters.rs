//! A parameter acts as a number beside a number, and as a name beside a name.

use onside::{Cell, Database, SqlError};
use onside_oracle::Dice;

use crate::damage::writable;
use crate::support::{onside, small_copy};

/// Conditions on `games g`, in which `:p` is a number.
const NUMBERS: &str = r#"temperature > :p
:p < temperature
mean = :p
:p == g."mean"
mean IS NOT :p
mean IS DISTINCT FROM :p
mean NOT IN (7, :p)
:p IN (mean, 9)
:p IN (SELECT mean FROM games h WHERE h.id = g.id)
temperature BETWEEN :p AND 1
temperature NOT BETWEEN 1 - 1 AND :p AND id > 0
:p BETWEEN mean AND temperature
game_temperature(name) >= :p
game_mean(name) = (:p)
mean + :p > 0
mean = - :p
abs(mean) = abs(:p)
max(mean, :p) = 0.5
coalesce(:p, 3) = mean
coalesce(left_stop, 0) = ifnull(nullif(:p, ''), 3)
mean = iif(id > 9, :p, 0)
mean = CASE WHEN id > 9 THEN :p ELSE 0 END
CASE mean WHEN :p THEN 1 END
CASE WHEN id > 9 THEN mean END = :p
mean = CAST(:p AS REAL)
mean = (SELECT :p)
mean IN (VALUES (3), (:p))
(birthday, mean) = (3, :p)
(mean, name) IN ((:p, '1/2'), (0, '0'))
mean = (SELECT x FROM (SELECT :p AS x))
mean = (SELECT column2 FROM (VALUES ('a', :p)))
mean = (WITH t (a, b) AS MATERIALIZED (SELECT 'a', :p) SELECT b FROM t)
EXISTS (WITH t (a, b) AS (VALUES ('a', :p)) SELECT 1 FROM t WHERE b = mean)
EXISTS (SELECT g.mean * 2 twice WHERE twice = :p)
id IN (SELECT id FROM (SELECT id, max(mean) OVER (PARTITION BY id) AS top FROM games) WHERE top = :p)
id IN (SELECT min(id) FROM games GROUP BY mean HAVING avg(mean) = :p)
id IN (SELECT id FROM games JOIN (SELECT :p AS mean) USING (mean))
EXISTS (SELECT 1 FROM mine m, theirs t WHERE m.value = :p AND m.value = mean)
EXISTS (SELECT 1 FROM (SELECT mean AS side) WHERE side = :p)
mean IN (WITH p AS (SELECT :p) SELECT mean FROM games WHERE mean IN p)
EXISTS (WITH p AS (SELECT :p) SELECT 1 WHERE mean = (SELECT * FROM p))
id IN (SELECT id FROM games NATURAL JOIN (SELECT :p AS mean))
mean IN (SELECT mean FROM games INTERSECT SELECT :p)
CASE :p WHEN 0.5 THEN id < 9 END
:p = 'all' OR mean = :p
coalesce(mean, 'none') = :p
id IN (SELECT id FROM (SELECT id, printf('%.2f', mean) AS mean FROM games WHERE mean = :p))
mean /* name = */ = :p -- name"#;

/// The same, in which it is a name.
const NAMES: &str = "name = :p
:p IN (name, negative)
name > :p
EXISTS (SELECT 1 FROM theirs WHERE value = :p AND EXISTS (SELECT value FROM mine))
+name = :p
id IN (SELECT id FROM (SELECT id, lag(name, 1) OVER (ORDER BY id) AS n FROM games) WHERE n = :p)
(SELECT count(DISTINCT name) AS name FROM games WHERE name = :p)
coalesce(name, negative) = :p
game_negative(negative) = :p
name = game_name(:p)
temperature > game_mean(:p)
name LIKE :p || '%'
name = coalesce(nullif(:p, ''), 'x')
(birthday > 0, name) = (1, :p)
name IN (SELECT :p UNION SELECT '*')
EXISTS (WITH t (a, b) AS (VALUES (1, :p)) SELECT 1 FROM t WHERE b = name AND a < id)
EXISTS (SELECT 1 FROM mine m, theirs t WHERE t.value = :p AND t.value = name)";

fn count(database: &Database, condition: &str, given: &[(&str, Cell)]) -> Result<Cell, SqlError> {
    let sql = format!("SELECT count(*) FROM games g WHERE {condition}");
    Ok(database.sql(&sql, given, Default::default())?.next().unwrap()?.remove(0))
}

#[test]
fn a_parameter_gives_the_rows_of_the_literal_that_was_meant() {
    let (_folder, path) = small_copy();
    let own = "CREATE TABLE mine (value); INSERT INTO mine VALUES (0.5), (1);
        CREATE TABLE theirs (value); INSERT INTO theirs VALUES ('1/2'), ('1')";
    writable(&path).execute_batch(own).unwrap();
    let database = Database::open(&path).unwrap();
    let cases = [
        (
            NUMBERS,
            &[("1/2", "0.5"), ("½", "0.5"), ("-3/4", "-0.75"), ("+1", "1"), ("1/3", "1.0/3")][..],
        ),
        (NAMES, &[("1/2", "'1/2'"), ("1", "'1'")]),
    ];
    for (conditions, words) in cases {
        for condition in conditions.lines() {
            for (word, literal) in words {
                let expected =
                    count(&database, &condition.replace(":p", &format!("({literal})")), &[]);
                let found = count(&database, condition, &[("p", Cell::from_word(word))]);
                let expected = expected.expect(condition);
                assert!(*word != "1/2" || expected != 0.into(), "{condition}");
                assert_eq!(found.expect(condition), expected, "{condition} with {word}");
            }
        }
    }
}

#[test]
fn other_parameters_are_bound_as_they_were_typed() {
    let (_folder, path) = small_copy();
    let own = "CREATE TABLE mine (mixed, game STRING, score NUMERIC);
        INSERT INTO mine VALUES (1, '1', 3), ('x', '1/2', 'n/a'), (2, '*', 4)";
    writable(&path).execute_batch(own).unwrap();
    let database = Database::open(&path).unwrap();
    for (condition, word, literal) in [
        ("(name = negative) = :p", "1", "1"),
        ("(game_compare(name, 0) = '>') = :p", "1", "1"),
        ("(lower(name) IS NULL) = :p", "0", "0"),
        ("EXISTS (SELECT 'a' = lower(g.name) AS same WHERE same = :p)", "0", "0"),
        ("json_object('a', id) ->> 'a' = :p", "1", "1"),
        ("json_array(name) ->> 0 = :p", "1/2", "'1/2'"),
        ("json_array(name) ->> :p = '1/2'", "0", "0"),
        ("strftime('%Y/%m', '2024-03-05') < :p", "2024/06", "'2024/06'"),
        ("json_extract('[\"01/31\"]', '$[0]') < :p", "02/01", "'02/01'"),
        ("CAST(:p AS INTEGER) = id", "12abc", "'12abc'"),
        ("EXISTS (SELECT :p AS mean FROM games WHERE mean > 0)", "*", "'*'"),
        (":p = 'all' OR birthday = :p", "all", "'all'"),
        ("EXISTS (SELECT 1 FROM mine WHERE mixed = :p)", "1", "1"),
        ("EXISTS (SELECT 1 FROM mine WHERE game = :p)", "1/2", "'1/2'"),
        ("EXISTS (SELECT 1 FROM mine WHERE game = :p)", "*", "'*'"),
        ("EXISTS (SELECT 1 FROM mine WHERE score = :p)", "n/a", "'n/a'"),
    ] {
        let expected = count(&database, &condition.replace(":p", literal), &[]).unwrap();
        let found = count(&database, condition, &[("p", Cell::from_word(word))]).expect(condition);
        assert!(found == expected && found != 0.into(), "{condition}: {found:?}");
    }
}

#[test]
fn what_cannot_act_as_the_number_is_an_error() {
    let sql = "SELECT count(*) FROM games WHERE temperature > :t";
    assert!(onside(&["sql", sql, "t=1/2"]).succeeded().out.ends_with("\n509\n"));
    for word in ["t=*", "t=0,5", "t=1/0", "t=hot"] {
        onside(&["sql", sql, word]).failed_with("`t`").failed_with("such as 0.5");
    }
    let both = format!("{sql} OR name = :t");
    onside(&["sql", &both, "t=1/2"]).failed_with("its own parameter");
    onside(&["sql", &both, "t=1"]).succeeded();
}

#[test]
fn no_text_makes_the_search_for_roles_fail() {
    let words: Vec<&str> =
        NUMBERS.split([' ', '\n']).chain(["(", ")", ".", "'", "é", "?", "["]).collect();
    let mut dice = Dice::new(31);
    let mut names = 0;
    for _ in 0..20_000 {
        let length = 1 + dice.below(12);
        let sql: Vec<&str> = (0..length).map(|_| words[dice.below(words.len())]).collect();
        let roles = onside::unstable::Roles::of(&sql.join(" "), &mut |_| vec!["games".to_owned()]);
        names += usize::from(roles.named("p").is_name());
    }
    assert!(names > 0);
}
