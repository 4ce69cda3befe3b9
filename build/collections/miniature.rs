//! Three long collections, by the same code on less: the stoppers of five positions stand for those
//! of seven, only a few of six are searched for counterexamples, and the empty boards are small.

use std::sync::Mutex;

use onside_census::QUIET;
use onside_census::stoppers::{Stopper, list};
use rusqlite::Connection;

use super::conjectures::{self, CONJECTURES};
use super::nogo_empty_boards::{self, NOGO_EMPTY_BOARDS};
use super::seven_position_stoppers::{self, SEVEN_POSITION_STOPPERS};
use super::{ALL, Collection, Source};
use crate::build::file::sql_files;
use crate::build::verify::{checks, functions};
use crate::build::{Options, Progress, build_at, verify};

const TERMS: [&str; 2] = ["a{0,{{0|*,{0,*|0,a}}|0,*}|0,*}", "a{0,{{0|{0|a}}|0,*}|0,*}"];
const UNSTABLE: [&str; 2] = ["{0,-upon*|{v<on>|0}}", "{{0|^<on>}|0,upon*}"];

/// Every stopper to five positions, one in a hundred of the plumtrees of six, and the examples.
fn searched() -> Vec<Stopper> {
    let is_example = |one: Stopper| [TERMS, UNSTABLE].concat().contains(&&*one.name());
    let is_searched = |&(place, one): &(usize, Stopper)| {
        one.positions() <= 5
            || (one.is_plumtree() && place % 100 == 0)
            || [one, one.negative()].into_iter().any(is_example)
    };
    list(6, QUIET).into_iter().enumerate().filter(is_searched).map(|(_, one)| one).collect()
}

fn in_miniature(collection: &Collection) -> Collection {
    let source = if collection.name == CONJECTURES.name {
        Source::Computed(|shared| conjectures::among(&searched(), shared))
    } else if collection.name == SEVEN_POSITION_STOPPERS.name {
        Source::Computed(|shared| Ok(seven_position_stoppers::of_size(5, shared)))
    } else if collection.name == NOGO_EMPTY_BOARDS.name {
        Source::Computed(|shared| nogo_empty_boards::up_to(&[20, 9, 6, 5], shared))
    } else {
        collection.source
    };
    Collection { source, ..*collection }
}

/// Each check, a change that it must notice, and a word from the row that it must name.
const DAMAGES: [[&str; 3]; 14] = [
    [
        "empty-nogo-published",
        "UPDATE nogo_empty_boards SET outcome = 'P', winning_move = NULL WHERE width = 20",
        "width=20",
    ],
    [
        "empty-nogo-stored",
        "UPDATE nogo_empty_boards SET winning_move = 'r1c1' WHERE height = 1 AND width = 3",
        "width=3",
    ],
    [
        "recomputed-empty-nogo-boards",
        "UPDATE nogo_empty_boards SET winning_move = 'r2c1' WHERE height = 4 AND width = 5",
        "height=4",
    ],
    [
        "recomputed-empty-nogo-boards",
        "UPDATE nogo_empty_boards SET winning_move = 'r9c1' WHERE width = 19",
        "width=19",
    ],
    [
        "recomputed-empty-nogo-boards",
        "UPDATE nogo_empty_boards SET outcome = 'P', winning_move = NULL WHERE width = 18",
        "width=18",
    ],
    ["seven-are-new", "INSERT INTO seven_position_stoppers VALUES ('*3', 'R5.0', 0)", "name=*3"],
    [
        "recomputed-seven-examples",
        "UPDATE seven_position_stoppers SET longest_cycle = 1 WHERE name = '4'",
        "name=4",
    ],
    [
        "recomputed-seven-examples",
        "DELETE FROM seven_position_stoppers WHERE name = '-4'",
        "name=4",
    ],
    [
        "recomputed-seven-complete",
        "DELETE FROM seven_position_stoppers WHERE name GLOB '{0|*'",
        "onside={0|",
    ],
    [
        "recomputed-conjecture-sums",
        "DELETE FROM sums_without_stopper_form WHERE side = 'offside';
        INSERT INTO sums_without_stopper_form VALUES ('over', 'under', 'onside')",
        "a=over b=under",
    ],
    [
        "recomputed-conjecture-sums",
        "UPDATE sums_without_stopper_form SET side = 'offside'",
        "side=onside",
    ],
    [
        "recomputed-conjecture-unstable",
        "UPDATE unstable_stoppers SET downsum_variety = '0'",
        "name={0,-upon*",
    ],
    ["recomputed-conjecture-unstable", "UPDATE unstable_stoppers SET degree = 'on'", "name={{0|"],
    [
        "recomputed-conjecture-unstable",
        "DELETE FROM unstable_stoppers WHERE name GLOB '{{*'",
        "name={{0|",
    ],
];

#[test]
#[ignore = "builds a database and verifies it"]
fn the_build_finds_the_rows_and_each_check_fails_on_its_own_damage() {
    let folder = tempfile::tempdir().unwrap();
    let (path, finished) = (folder.path().join("onside.sqlite"), Mutex::new(Vec::new()));
    let options = Options::with_just(&[
        CONJECTURES.name,
        SEVEN_POSITION_STOPPERS.name,
        NOGO_EMPTY_BOARDS.name,
    ]);
    let progress = |Progress { stage, done, total }| {
        assert!(done <= total, "{stage}");
        finished.lock().unwrap().extend((total > 0 && done == total).then_some(stage));
    };
    build_at(&path, options, &Vec::from_iter(ALL.iter().map(in_miniature)), &progress).unwrap();
    assert_eq!(finished.lock().unwrap().len(), 6, "{finished:?}");

    let connection = Connection::open(&path).unwrap();
    let column = |sql: &str| -> Vec<String> {
        let mut statement = connection.prepare(sql).unwrap();
        statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    let counts = "SELECT count(*) || ' ' || sum(longest_cycle = 4) FROM seven_position_stoppers";
    assert_eq!(column(counts), ["4652 8"]);
    assert_eq!(column("SELECT name FROM unstable_stoppers ORDER BY 1"), UNSTABLE);
    let sums =
        |side| format!("SELECT a || ' ' || b FROM sums_without_stopper_form WHERE side = '{side}'");
    assert_eq!(column(&sums("onside")), [TERMS.join(" ")]);
    assert_eq!(column(&sums("offside")).len(), 1);
    let boards = "SELECT count(*) || ' ' || count(winning_move) FROM nogo_empty_boards";
    assert_eq!(column(boards), ["34 27"]);

    let verification = verify(&path).unwrap();
    assert_eq!(verification.failures().next(), None);
    let names = verification.findings.iter().map(|finding| &*finding.name);
    for name in
        names.filter(|name| ["seven-", "conjecture-", "empty-"].iter().any(|it| name.contains(it)))
    {
        assert!(DAMAGES.iter().any(|[check, ..]| *check == name), "{name} has no damage");
    }

    functions::install(&connection).unwrap();
    let checks = [sql_files::checks(), sql_files::recomputations()].concat();
    for [check, damage, named] in DAMAGES {
        let file = check.trim_start_matches("recomputed-");
        let (_, sql) = checks.iter().find(|(name, _)| *name == file).unwrap();
        connection.execute_batch(&format!("BEGIN; {damage}")).unwrap();
        let faults = checks::offending_rows(&connection, sql).unwrap().join("; ");
        assert!(faults.contains(named), "{damage}: {faults}");
        connection.execute_batch("ROLLBACK").unwrap();
    }
}
