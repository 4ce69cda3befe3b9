//! The joins that people try first, in the stock `sqlite3` shell, start to exit.

use std::path::Path;

use crate::commands::finish;
use crate::timing::{Bench, job};

const THOUSAND_CODES: &str = "CREATE TEMP TABLE mine AS SELECT value * 2654435761 % 4294967296 AS code FROM generate_series(1, 1000);
    SELECT m.code, onside, offside, draws FROM mine m
    JOIN four_position_regions ON left_moves = m.code & 65535 AND right_moves = m.code >> 16";

/// The slowest case of that query, since it reads every region.
const NONE_OF_THREE: &str = ".parameter set :positions 3\n.read queries/regions-with-side.sql";

/// Each join, with its number of rows.
const JOINS: [(&str, &str, usize); 11] = [
    (
        "one region with every game",
        "SELECT * FROM region_outcomes WHERE positions = 3 AND code = 12345",
        1474,
    ),
    (
        "one game with every three-position region",
        "SELECT code, left_first, right_first FROM region_outcomes WHERE positions = 3 AND game = '1/2'",
        262_144,
    ),
    ("a thousand four-position codes with their sides", THOUSAND_CODES, 1000),
    ("a region by its label", "SELECT * FROM regions WHERE label = 'R3.12345'", 1),
    ("the regions of one class", "SELECT * FROM regions WHERE class = 'R3.2'", 2),
    (
        "the number of classes",
        "SELECT 1 WHERE (SELECT count(DISTINCT class) FROM regions) = 131844",
        1,
    ),
    ("one side plus every side", "SELECT * FROM side_additions WHERE a = 'over'", 414),
    ("the NoGo boards of one value", "SELECT * FROM nogo_boards WHERE value = '*2'", 550),
    ("the sum of two regions", ".read queries/region-sum.sql", 1),
    ("the first regions of four positions with a side", ".read queries/regions-with-side.sql", 10),
    ("those of three positions, where there are none", NONE_OF_THREE, 0),
];

pub fn run(bench: &Bench, database: &Path) {
    let path = database.to_str().expect("a plain path");
    for (name, sql, rows) in JOINS {
        // The shell takes each of its own commands as an argument.
        let commands = if sql.starts_with('.') { sql.lines().collect() } else { vec![sql] };
        let arguments = [vec!["-readonly", path], commands].concat();
        let shell = || assert_eq!(finish("sqlite3", &arguments, database, None).lines, rows);
        bench.time(&format!("in `sqlite3`, {name}"), 9, job(1, shell));
    }
}
