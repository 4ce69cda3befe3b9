//! What SQLite's operators and functions take and give.

use crate::db::sql::role::Role;
use crate::db::sql::tokens::is_among;

const ARITHMETIC: &str = "+ - * / % & | << >> ~";
const ON_TEXT: &str = "|| like glob match regexp";
const ON_JSON: &str = "-> ->>";
const EQUALITIES: &str = "= == <> != is in";
const ORDERS: &str = "< <= > >= between";
/// The functions that take numbers and give one.
pub(super) const NUMERIC: &str = "abs acos acosh asin asinh atan atan2 atanh avg ceil ceiling cos cosh degrees \
    exp floor generate_series ln log log10 log2 mod pi pow power radians round sign sin sinh sqrt sum \
    tan tanh total trunc";
/// The other functions that give a number.
pub(super) const COUNTING: &str = "count cume_dist dense_rank game_atomic_weight game_birthday \
    game_ko_mast game_ko_temperature game_mean game_stop game_temperature instr julianday \
    length ntile percent_rank random rank row_number unicode unixepoch";
/// The functions that give text, besides most of those on games.
pub(super) const TEXTUAL: &str = "char concat date datetime format group_concat hex lower ltrim printf quote \
    replace rtrim strftime substr substring time trim typeof upper";
/// The functions that read the moves of their first argument.
pub(super) const ON_MOVES: &str = "game_ko_mast game_ko_temperature game_ko_thermograph";
/// The functions that give one of their arguments.
pub(super) const CHOOSING: &str = "coalesce ifnull iif max min";
/// Those that give their first, from this row or another.
pub(super) const PASSING: &str = "first_value lag last_value lead nth_value nullif";

/// What the operators on either side of an operand want of it.
pub(super) fn of_operators(signs: [&str; 2]) -> Option<Role> {
    first_with_sign(
        signs,
        [(ON_JSON, Role::FREE), (ON_TEXT, Role::TEXT), (ARITHMETIC, Role::NUMBER)],
    )
}

/// What an expression holds if one of these is its operator.
pub(super) fn given_by(signs: [&str; 2]) -> Option<Role> {
    first_with_sign(
        signs,
        [(ON_JSON, Role::FREE), ("||", Role::COMPUTED_TEXT), (ARITHMETIC, Role::NUMBER)],
    )
}

fn first_with_sign(signs: [&str; 2], roles: [(&str, Role); 3]) -> Option<Role> {
    let has_sign = |(list, _): &(&str, Role)| signs.iter().any(|sign| is_among(sign, list));
    roles.into_iter().find(has_sign).map(|(_, role)| role)
}

/// What a sign wants if it is a comparison, where its other side holds `other`.
pub(super) fn compared(sign: &str, other: impl FnOnce() -> Role) -> Option<Role> {
    if is_among(sign, ORDERS) {
        Some(other() | Role::ORDER)
    } else {
        is_among(sign, EQUALITIES).then(other)
    }
}
