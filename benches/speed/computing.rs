//! The censuses, and the values of real games whose cycles are small.

use std::path::Path;

use onside::{Solver, Value};
use onside_census::{QUIET, cubes};
use onside_oracle::rulesets::{clobber, fox_and_geese};

use crate::commands::note_memory;
use crate::timing::{Bench, job};

/// The value with the geese on one row, and the number of positions.
pub fn fox_and_geese(row: u32) -> (Value, usize) {
    let mut solver = Solver::new(fox_and_geese::moves);
    let value = solver.value(fox_and_geese::start(row, 5)).expect("within the limits");
    (value, solver.positions())
}

pub fn run(bench: &Bench, database: &Path) {
    let four = job(1, || {
        assert_eq!((cubes::onsides(4, QUIET).len(), cubes::pairs(4, QUIET).len()), (414, 5357));
    });
    bench.time("four-position census with pairs", 5, four);
    bench.time(
        "five-position census",
        1,
        job(1, || assert_eq!(cubes::onsides(5, QUIET).len(), 5066)),
    );

    let this = std::env::current_exe().expect("this program's path");
    for row in [5, 6, 8] {
        let name = format!("Fox and Geese from row {row}");
        if bench.wants(&name) {
            let (value, positions) = fox_and_geese(row);
            assert!(row != 8 || value.to_string() == "2over");
            bench.time(
                &format!("{name}, {positions} positions"),
                3,
                job(1, || assert_eq!(fox_and_geese(row).0, value)),
            );
            let alone = [this.to_str().expect("a plain path"), "--geese", &row.to_string()];
            note_memory(bench, &name, &alone, database, None);
        }
    }
    let upon = || {
        let side = "upon*200".parse::<Value>().expect("a name").onside().clone();
        assert!(matches!((side.degree(), side.variety()), (Ok(_), Ok(Some(_)))));
    };
    // A new thread remembers nothing of the round before.
    let afresh = || std::thread::scope(|scope| drop(scope.spawn(upon)));
    bench.time("`upon*200` with its degree and variety", 5, job(1, afresh));
    let clobber = || Solver::new(clobber::moves).with_parts(clobber::parts).value(b"xo".repeat(11));
    bench.time(
        "Clobber on 22 points, in parts",
        5,
        job(1, || clobber().expect("within the limits")),
    );
}
