//! Why an operation on sides or on short games has no answer.

use crate::limit::Limit;

/// Why an operation on sides has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SideError {
    /// A side equals no stopper, and the operation is not defined for it.
    #[error("this is not defined for a side with no stopper form")]
    NoStopperForm,
    /// The offside of a value must be at most its onside.
    #[error("the offside is not at most the onside")]
    OutOfOrder,
    /// The work passed a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// Why an operator on short games has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OperatorError {
    /// An argument is not a short game.
    #[error("this is defined only for short games, and one that it was given is loopy")]
    Loopy,
    /// A game cannot be cooled by less than 0.
    #[error("a game cannot be cooled by a negative temperature")]
    NegativeTemperature,
    /// The unit of a Norton product must be greater than 0.
    #[error("the unit of a Norton product must be positive")]
    UnitNotPositive,
    /// The work passed a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
}
