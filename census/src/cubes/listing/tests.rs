use std::collections::BTreeSet;

use onside_core::unstable::form_of;
use onside_core::{Key, Player, Region, Side, StopperForm};
use onside_oracle::Dice;
use onside_oracle::graph::{Plain, classify};

use super::{Listing, onsides};
use crate::cycles::longest_cycle;
use crate::{QUIET, cubes};

#[test]
fn the_stocks_and_onsides_to_five_positions_are_as_many_as_expected() {
    let listing = Listing::with_stocks_up_to(5);
    let stocks: Vec<usize> = listing.stocks[1..].iter().map(Vec::len).collect();
    assert_eq!(stocks, [3, 10, 78, 945, 16_895]);
    let examples = listing.values.into_examples();
    let up_to = |size| examples.values().filter(|region| region.positions() <= size).count();
    assert_eq!([1, 2, 3, 4, 5].map(up_to), [3, 10, 52, 414, 5066]);
}

#[test]
fn the_sides_to_five_positions_have_the_expected_cycles_and_keys() {
    let sides = onsides(5, QUIET);
    assert_eq!(sides.len(), 5066);
    let distinct = |key: fn(&Side) -> Key| sides.keys().map(key).collect::<BTreeSet<_>>().len();
    assert_eq!((distinct(Side::key2), distinct(Side::key3)), (416, 2612));
    assert_eq!(sides.keys().filter(|side| longest_cycle(&form_of(side)) > 1).count(), 8);
    assert!(sides.keys().all(|side| side.stopper_form() == StopperForm::Canonical));
}

#[test]
fn the_list_equals_plain_enumeration() {
    let mut met = Vec::new();
    for code in 0..1 << 18 {
        classify(&Plain::region(3, code), &mut met);
    }
    let mut listed: Vec<usize> = onsides(3, QUIET)
        .values()
        .map(|region| classify(&Plain::region(region.positions(), region.code()), &mut met))
        .collect();
    listed.sort_unstable();
    assert_eq!(listed, (0..52).collect::<Vec<_>>());
    assert_eq!(met.len(), 52);
}

#[test]
fn each_example_has_as_few_positions_and_moves_as_the_census_finds() {
    let censuses = cubes::onsides_to_four();
    let listed = onsides(4, QUIET);
    assert_eq!(listed.len(), censuses[3].len());
    for (side, example) in listed {
        let counted = censuses.iter().find_map(|census| census.get(&side)).unwrap().example;
        let size = |region: Region| (region.positions(), region.move_count());
        assert_eq!(size(example), size(counted), "{side}");
    }
}

#[test]
fn the_closest_sides_are_those_that_plain_comparison_finds() {
    let plain = |region: Region| Plain::region(region.positions(), region.code());
    let candidates: Vec<Region> = onsides(3, QUIET).into_values().collect();
    let mut dice = Dice::new(24);
    for player in Player::BOTH.repeat(50) {
        let region = Region::new(5, dice.code(5, 5)).unwrap();
        let is_as_good = |a: Region, b: Region| match player {
            Player::Left => plain(a).onside_at_least(&plain(b)),
            Player::Right => plain(b).onside_at_least(&plain(a)),
        };
        let mut beyond = Vec::from_iter(0..candidates.len());
        beyond.retain(|&place| is_as_good(candidates[place], region));
        let mut expected = beyond.clone();
        expected.retain(|&a| {
            beyond.iter().all(|&b| a == b || !is_as_good(candidates[a], candidates[b]))
        });
        let mut found = cubes::closest(region, player, &candidates);
        found.sort_unstable();
        assert_eq!(found, expected, "{region}");
    }
}
