//! The searches of NoGo: every small board, the parts of real endgames, walls, and empty boards.

mod board_values;
pub mod boards;
pub mod classes;
pub mod coupling;
pub mod empty;
pub mod parts;
pub mod published;
mod random;
pub mod spelling;
pub mod values;
pub mod walls;

pub use self::board_values::Small;
