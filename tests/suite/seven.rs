//! Lookups of the stoppers of seven positions, in a file that is given two of them by hand.

use onside::{Database, Error, Region};

use crate::damage::writable;
use crate::support::{command, copy, database, run, value};

#[test]
fn a_build_without_them_says_how_to_get_them() {
    let database = Database::open(database()).unwrap();
    let error = database.seven_position_stopper(value("6").onside()).unwrap_err();
    let Error::NotCovered(uncovered) = error else { panic!("{error}") };
    assert_eq!(uncovered.collection(), Some("seven_position_stoppers"));
}

#[test]
fn show_links_a_game_to_its_row() {
    let six = Region::of_moves(7, (0..6).map(|at| (onside::Player::Left, at, at + 1))).unwrap();
    let (_folder, path) = copy();
    let rows = format!(
        "INSERT INTO seven_position_stoppers VALUES ('6', '{six}', 0), ('-6', '{}', 0);
        UPDATE collections SET in_build = 1, size = 2 WHERE name = 'seven_position_stoppers'",
        six.negative()
    );
    writable(&path).execute_batch(&rows).unwrap();
    let row =
        Database::open(&path).unwrap().seven_position_stopper(value("{5|}").onside()).unwrap();
    assert_eq!((&*row.name, row.example, row.longest_cycle), ("6", six, 0));

    let show =
        |arguments: &[&str]| run(command(&path).arg("show").args(arguments), b"").succeeded();
    let shown = show(&["6", "2 + 4", "7 & 6", "--format", "json"]).json();
    assert_eq!([&shown[0]["source"], &shown[1]["source"]], ["stored", "computed"]);
    for (row, side) in [(0, "onside"), (0, "offside"), (1, "onside"), (2, "offside")] {
        assert_eq!(shown[row][format!("{side}_positions")], 7);
        assert_eq!(shown[row][format!("{side}_example")], six.to_string());
    }
    assert!(shown[2]["onside_positions"].is_null());
    assert!(show(&["7"]).out.contains("more than 7"));
}
