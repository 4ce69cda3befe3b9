//! The listings of sides and of stoppers.

use onside_census::cubes::listing;
use onside_census::{QUIET, stoppers};

use crate::timing::{Bench, job};

pub fn run(bench: &Bench) {
    let five = job(1, || assert_eq!(listing::onsides(5, QUIET).len(), 5066));
    bench.time("sides to five positions, listed", 9, five);
    let six = job(1, || assert_eq!(listing::onsides(6, QUIET).len(), 93_520));
    bench.time("sides to six positions, listed", 1, six);
    let six = job(1, || assert_eq!(stoppers::list(6, QUIET).len(), 93_496));
    bench.time("stoppers to six positions, listed", 9, six);
    let seven = job(1, || assert_eq!(stoppers::list(7, QUIET).len(), 2_547_273));
    bench.time("stoppers to seven positions, listed", 1, seven);
}
