//! The stoppers of seven positions and the conjectures, built in full. That takes minutes, so CI skips
//! this module. `build/collections/miniature.rs` runs the same code on less.

use onside::{Database, Region, Side, StopperForm, Value};
use onside_oracle::Dice;

use crate::support::{command, connect, longest_database, rows_in, run, six_database};

#[test]
#[ignore = "needs the longest build"]
fn the_collections_have_their_figures_and_verify() {
    let sql = "SELECT (SELECT count(*) FROM seven_position_stoppers), (SELECT count(*) FROM unstable_stoppers),
        sum(side = 'onside'), sum(side = 'offside') FROM sums_without_stopper_form";
    assert_eq!(rows_in(&connect(&longest_database()), sql), [["2453777", "2", "128", "128"]]);
    // So every degree has a stopper form, and was tested for idempotence.
    let degrees = "SELECT a FROM sums_without_stopper_form JOIN six_position_sides ON name = a AND negative = b";
    assert_eq!(rows_in(&connect(&longest_database()), degrees).concat(), [""; 0]);
    let sizes = [longest_database(), six_database()].map(|path| path.metadata().unwrap().len());
    assert!(sizes[0] - sizes[1] <= 300_000_000, "{sizes:?}");
    run(command(&longest_database()).arg("verify"), b"").succeeded();
}

#[test]
#[ignore = "needs the longest build"]
fn each_stopper_that_is_a_side_of_a_random_region_is_stored_in_just_one_table() {
    let (database, mut dice) = (Database::open(longest_database()).unwrap(), Dice::new(7));
    let is_stopper = |side: &&Side| side.stopper_form() == StopperForm::Canonical;
    let mut new = 0;
    for round in 0..200_000 {
        let region = Region::new(7, dice.code(7, 5 + round % 3)).unwrap();
        let game = Value::of_region(region).unwrap();
        for side in [game.onside(), game.offside()].into_iter().filter(is_stopper) {
            let row = database.seven_position_stopper(side);
            let smaller =
                [database.side_id(side).is_ok(), database.six_position_side(side).is_ok()];
            assert_ne!(row.is_ok(), smaller.contains(&true), "{region}");
            if let Ok(row) = row {
                assert_eq!(Value::of_region(row.example).unwrap().stopper(), Some(side));
                new += 1;
            }
        }
    }
    assert!(new > 100, "only {new} sides were new at seven");
}
