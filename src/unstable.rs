//! The builder's own steps, for this package's benchmarks. It is no part of the API, and any release
//! may change it.

use crate::build::census;

/// The numbers of sides and of pairs.
pub fn four_position_census() -> (usize, usize) {
    (census::onsides::<4>(|_, _| ()).len(), census::pairs::<4>(|_, _| ()).len())
}

/// The number of sides.
pub fn five_position_census() -> usize {
    census::onsides::<5>(|_, _| ()).len()
}

/// The number of sides of up to `N` positions.
pub fn listed_sides<const N: usize>() -> usize {
    census::listing::onsides::<N>(|_, _| ()).len()
}
