//! What this project's binary, Python package and benchmarks need beyond the API. Any release may
//! change it.

pub use crate::build::digest::DEFAULT_DIGEST;
use crate::build::{census, stoppers};
pub use crate::db::file::APPLICATION_ID;
pub use crate::db::sql::function_error::FunctionError;
pub use crate::db::sql::games::{GameFunction, decimal};
pub use crate::db::sql::role::Role;
pub use crate::db::sql::roles::Roles;

/// The `onside` command.
#[cfg(feature = "cli")]
pub mod command {
    pub use crate::cli::hosted::*;
}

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

/// The number of canonical stoppers of up to so many positions.
pub fn listed_stoppers(positions: usize) -> usize {
    stoppers::list(positions, |_, _| ()).len()
}
