//! The two longer collections, by the same code on less. Domineering is complete to 10 squares and counted
//! to 13, and what is of note there is held to a build that keeps everything.

use std::path::Path;
use std::sync::Mutex;

use rusqlite::Connection;

use super::catalogue::{CATALOGUE, Entry};
use super::{DOMINEERING_18, LARGE_RULESETS, RULESETS, within};
use crate::build::collections::{ALL, Collection, Source};
use crate::build::file::sql_files;
use crate::build::verify::{checks, functions};
use crate::build::{Options, Progress, build_at, verify};
use crate::db::file::column;
use crate::{Database, Dyadic, RulesetPosition};

/// Each ruleset with three sizes fewer in `rulesets`, and `more` sizes beyond those in `large_rulesets`.
fn smaller(more: usize) -> [Entry; 5] {
    CATALOGUE.map(|entry| Entry {
        default: entry.default - 3,
        large: entry.default - 3 + more,
        ..entry
    })
}

/// Builds a file with one more collection, and gives the steps of its census that were reported.
fn build(path: &Path, with: &Collection, source: Source) -> Vec<(usize, usize)> {
    let replaced = |&one: &Collection| {
        if one.name == RULESETS.name { Collection { source, ..one } } else { one }
    };
    let steps = Mutex::new(Vec::new());
    let progress = |Progress { done, total, .. }| {
        steps.lock().unwrap().extend((total > 0).then_some((done, total)))
    };
    let options = Options::default().with(with.name).unwrap();
    build_at(path, options, &Vec::from_iter(ALL.iter().map(replaced)), &progress).unwrap();
    steps.into_inner().unwrap()
}

/// Each check, a change that it must notice, and a word from the row that it must name.
const DAMAGES: [[&str; 3]; 5] = [
    [
        "checks/large-ruleset-classes",
        "DELETE FROM large_ruleset_classes WHERE position = x'55'",
        "size=10",
    ],
    [
        "checks/ruleset-counts",
        "UPDATE ruleset_sizes SET positions = positions + 1 WHERE size = 13",
        "size=13",
    ],
    [
        "recomputed/large-ruleset-classes",
        "UPDATE large_ruleset_classes SET value_id = 2 WHERE size_id = 25",
        "clobber",
    ],
    [
        "recomputed/large-ruleset-classes",
        "UPDATE large_ruleset_classes SET exchanged = x'2B20' WHERE size_id = 10",
        "domineering",
    ],
    [
        "recomputed/domineering-of-note",
        "UPDATE ruleset_classes SET value_id = 1 WHERE size = 12",
        "position=",
    ],
];

#[test]
#[ignore = "builds two databases and verifies one"]
fn the_positions_of_note_are_those_of_a_whole_census_and_each_check_can_fail() {
    let folder = tempfile::tempdir().unwrap();
    let [noted, whole] = ["noted.sqlite", "whole.sqlite"].map(|name| folder.path().join(name));
    let steps = build(
        &noted,
        &DOMINEERING_18,
        Source::Computed(|shared| within(&smaller(1), 13, Dyadic::new(7, 2)?, shared)),
    );
    assert!(
        steps.is_sorted() && steps.last().is_some_and(|(done, total)| done == total),
        "{steps:?}"
    );
    build(
        &whole,
        &LARGE_RULESETS,
        Source::Computed(|shared| within(&smaller(4), 0, Dyadic::ZERO, shared)),
    );
    assert_eq!(verify(&noted).unwrap().failures().next(), None);

    let [of_noted, of_whole] = [&noted, &whole].map(|path| Connection::open(path).unwrap());
    let agree = |sql: &str| {
        let [found, expected] = [&of_noted, &of_whole].map(|file| column(file, sql, []).unwrap());
        assert!(found == expected && !found.is_empty(), "{sql}: {found:?}, {expected:?}");
    };
    agree("SELECT json_array(size, positions, distinct_values, zero, positive, highest_temperature, hottest)
        FROM ruleset_sizes WHERE ruleset = 'domineering' ORDER BY size");
    agree(
        "SELECT position || value FROM ruleset_positions WHERE ruleset = 'domineering' AND temperature >= 1.75 ORDER BY 1",
    );
    let smallest =
        "FROM ruleset_smallest JOIN ruleset_values ON id = value_id WHERE ruleset = 'domineering'";
    agree(&format!(
        "SELECT name || position {smallest} AND kind <> 'number' AND size > 10 ORDER BY 1"
    ));
    agree(&format!("SELECT temperature || ' ' || min(size) {smallest} GROUP BY temperature"));
    agree("SELECT id || name FROM ruleset_values WHERE id <= 500");
    let others = "SELECT position FROM ruleset_positions WHERE size > 10 AND temperature < 1.75";
    assert!((1..200).contains(&column(&of_noted, others, []).unwrap().len()));

    // The view unpacks what a lookup packs.
    let database = Database::open(&noted).unwrap();
    let sql = "SELECT ruleset || '(' || position || ') ' || value FROM ruleset_positions
        JOIN ruleset_sizes USING (ruleset, size) WHERE collection <> 'rulesets'";
    for row in column(&of_noted, sql, []).unwrap() {
        let (position, value) = row.split_once(' ').unwrap();
        let position: RulesetPosition = position.parse().unwrap();
        assert_eq!(database.position_value(&position).unwrap().to_string(), value, "{position}");
    }

    functions::install(&of_noted).unwrap();
    for [check, damage, named] in DAMAGES {
        let (folder, name) = check.split_once('/').unwrap();
        let files =
            if folder == "checks" { sql_files::checks() } else { sql_files::recomputations() };
        let (_, sql) = files.into_iter().find(|&(other, _)| other == name).unwrap();
        of_noted.execute_batch(&format!("BEGIN; {damage}")).unwrap();
        let faults = checks::offending_rows(&of_noted, sql).unwrap().join("; ");
        assert!(faults.contains(named), "{damage}: {faults}");
        of_noted.execute_batch("ROLLBACK").unwrap();
    }
}
