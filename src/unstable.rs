//! What this project's binary and Python package need beyond the API.
//!
//! **This module is not stable.** Any release may change it.

pub use crate::build::collections::rulesets::rules_of_rulesets;
pub use crate::build::file::datasette::datasette_metadata;
pub use crate::build::file::digest::DEFAULT_DIGEST;
pub use crate::db::file::APPLICATION_ID;
pub use crate::db::hosted::{Host, hosted_database};
pub use crate::db::sql::function_error::FunctionError;
pub use crate::db::sql::games::{GameFunction, decimal};
pub use crate::db::sql::role::Role;
pub use crate::db::sql::roles::Roles;
pub use crate::table::file::{HAS_TABLES, TableFile};
pub use crate::table::session::Run;

/// The `onside` command.
#[cfg(feature = "cli")]
pub mod command {
    pub use crate::cli::hosted::*;
}
