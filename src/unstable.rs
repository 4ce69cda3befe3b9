//! The way in for this package's own command and benchmarks. It is no part of the API, and any
//! release may change it.

use std::hint::black_box;

use crate::build::nogo::table::Table;
use crate::build::regions::Regions;
use crate::build::samples::Samples;
use crate::build::writer::Writer;
use crate::build::{census, nogo, sides};
pub use crate::cli::run as run_command;
use crate::limit::Budget;
use crate::short::Arena;

/// The sides to four positions, which the builder has by the time it comes to regions and samples.
pub struct Sides(sides::Sides);

impl Sides {
    pub fn compute() -> Self {
        Self(sides::Sides::compute(&census::onsides_to_four()).expect("the builder does the same"))
    }

    pub fn of_all_small_regions(&self) {
        black_box(Regions::compute(&self.0));
    }

    pub fn of_samples(&self, size: u32) {
        black_box(Samples::compute(&self.0, size));
    }
}

pub fn four_position_census() {
    black_box((census::onsides::<4>(|_, _| ()), census::pairs::<4>(|_, _| ())));
}

pub fn five_position_census() {
    black_box(census::onsides::<5>(|_, _| ()));
}

pub fn nogo_values(height: usize, width: usize) {
    black_box(
        Table::compute(height, width, &mut Arena::new(Budget::unlimited()))
            .expect("the builder does the same"),
    );
}

pub fn nogo_tables() {
    nogo::write(&mut Writer::new().expect("memory for a database"))
        .expect("the builder does the same");
}
