//! The two varieties of a stopper.

use std::fmt;

use super::Side;

/// The two varieties of a stopper `G` whose degree `D` is idempotent. It prints as `stable` if they
/// are equal, and otherwise as `unstable`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stability {
    /// `G upsum (−G downsum −D)`.
    pub upsum_variety: Side,
    /// `G downsum (−G upsum D)`.
    pub downsum_variety: Side,
}

impl Stability {
    /// Whether the two varieties are equal.
    pub fn is_stable(&self) -> bool {
        self.upsum_variety == self.downsum_variety
    }
}

impl fmt::Display for Stability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_stable() { "stable" } else { "unstable" })
    }
}
