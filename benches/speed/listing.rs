//! The listing of sides.

use onside::unstable::listed_sides;

use crate::timing::{Bench, job};

pub fn run(bench: &Bench) {
    let five = job(1, || assert_eq!(listed_sides::<5>(), 5066));
    bench.time("sides to five positions, listed", 9, five);
    let six = job(1, || assert_eq!(listed_sides::<6>(), 93_520));
    bench.time("sides to six positions, listed", 1, six);
}
