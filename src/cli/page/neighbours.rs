//! The values born by day three that lie just above and just below any value.
//!
//! For a short game `T`, `G ≤ −T` just when Right wins `G + T` moving second, even if endless play goes to
//! Left. So the key of the onside tells which of them are above `G`, and that of the offside which are below.

use std::sync::LazyLock;

use onside::{Key, Player, Value};
use onside_core::unstable::{DAY_THREE, key2_bits, value_of_game};

/// Each value, in the order of a key, with Left's wins beside the day-two values. One of them is at least
/// another just when it has all of that one's wins.
static TESTS: LazyLock<Vec<(Value, u64)>> = LazyLock::new(|| {
    let values = DAY_THREE.games.iter().map(|&game| value_of_game(&DAY_THREE.arena, game));
    values.map(|value| (value.clone(), key2_bits(value.onside()).bits())).collect()
});

/// The least of the day-three values that are greater than a value, and the greatest of those that are less.
pub(super) fn neighbours(value: &Value) -> [Vec<Value>; 2] {
    let onside = value.onside().key3();
    let offside = if value.stopper().is_some() { onside.clone() } else { value.offside().key3() };
    // Whether a player wins beside a test game, moving second.
    let wins = |key: &Key, test: usize, player: Player| {
        key.outcomes()[test].winner(player.opponent()) == player
    };
    let signs = |test| (wins(&onside, test, Player::Right), wins(&offside, test, Player::Left));
    let with_signs = |wanted| {
        let tests = TESTS.iter().enumerate().filter(|&(test, _)| signs(test) == wanted);
        tests.map(|(_, test)| test).collect::<Vec<_>>()
    };
    [
        negatives_of_extremes(&with_signs((true, false)), |own, other| own & !other == 0),
        negatives_of_extremes(&with_signs((false, true)), |own, other| other & !own == 0),
    ]
}

/// The negatives of the test games that no other surpasses.
fn negatives_of_extremes(
    tests: &[&(Value, u64)],
    is_surpassed: fn(u64, u64) -> bool,
) -> Vec<Value> {
    let is_extreme =
        |own| !tests.iter().any(|&&(_, other)| other != own && is_surpassed(own, other));
    tests.iter().filter(|test| is_extreme(test.1)).map(|test| test.0.negative()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use onside::Relation;

    use super::*;

    #[test]
    fn keys_give_the_neighbours_that_exact_comparison_does() {
        let texts = "0 ^* {1|0} 3 -3 1/16 *5 Tiny(2) {5|{2|-1}} over upon* on tis tisn dud R4.38404994 \
            a{0,{1|0,{{0|a}|0}}|0}";
        let stored = TESTS.iter().step_by(97).map(|test| test.0.clone());
        for value in texts.split(' ').map(|text| text.parse::<Value>().unwrap()).chain(stored) {
            for (found, way) in neighbours(&value).iter().zip([Relation::Greater, Relation::Less]) {
                let is_beyond = |a: &Value, b: &Value| a.compare(b).unwrap() == way;
                let beyond: Vec<&Value> =
                    TESTS.iter().map(|test| &test.0).filter(|it| is_beyond(it, &value)).collect();
                let nearest = beyond.iter().filter(|it| !beyond.iter().any(|b| is_beyond(it, b)));
                let expected: BTreeSet<String> = nearest.map(ToString::to_string).collect();
                assert_eq!(
                    BTreeSet::from_iter(found.iter().map(Value::to_string)),
                    expected,
                    "{value}"
                );
            }
        }
    }
}
