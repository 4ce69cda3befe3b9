//! The search for counterexamples to two conjectures about stoppers.

mod finite_sides;
mod stability;

pub use self::finite_sides::sums_without_stopper_form;
pub use self::stability::{Unstable, unstable_stoppers};
