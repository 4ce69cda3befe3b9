//! What to hash for a side with no stopper form.
//!
//! Equal ones may have different graphs, so only their behaviour will do. We take the two stops, and the
//! outcomes beside some two thousand short games once a stop has been taken away from the side.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::LazyLock;

use rustc_hash::FxBuildHasher;

use super::form::Form;
use super::key::{options_first, solve};
use super::stop::Stop;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};
use crate::short::Dyadic;
use crate::short::wins::Wins;

/// The tests are 64 chains of this many games, each with its options earlier in its chain.
const CHAIN: usize = 32;

/// For each game of a chain, each earlier one and each player: the chains in which that is an option.
static TESTS: LazyLock<Vec<Vec<ByPlayer<u64>>>> = LazyLock::new(|| {
    let chains = |from, to, player| {
        (0..64).map(|chain| u64::from(is_option(chain, from, to, player)) << chain).sum()
    };
    let options =
        |from| (0..from).map(|to| ByPlayer::from_fn(|player| chains(from, to, player))).collect();
    (0..CHAIN).map(options).collect()
});

/// The first three chains are the nimbers, the multiples of up and those of down. The others are arbitrary:
/// half have only all-small games, and in the rest a player sometimes has no move.
fn is_option(chain: usize, from: usize, to: usize, player: Player) -> bool {
    let draw = |which: u8| FxBuildHasher.hash_one((chain, from, player, which)) as usize % 1009;
    match (chain, player) {
        (0, _) => true,
        (1, Left) | (2, Right) => to == 0,
        (1 | 2, _) => to == from - 1,
        _ if chain.is_multiple_of(2) && draw(0).is_multiple_of(4) => false,
        _ => to == draw(1) % from || to == draw(2) % from.min(3),
    }
}

/// Hashes an onside, from a form in which every position that equals a number is a leaf.
pub(super) fn hash_onside(form: &Form, state: &mut impl Hasher) {
    let stops = stops(form);
    stops.hash(state);
    let mut shifts: Vec<Dyadic> =
        [stops.left, stops.right].iter().filter_map(|stop| stop.number()).collect();
    shifts.dedup();
    shifts.extend(shifts.is_empty().then_some(Dyadic::ZERO));
    for shift in shifts {
        // A number is added to an onside by adding it to the numbers that the onside leads to. To the
        // tests, all numbers far beyond their birthdays are alike.
        let far = Dyadic::integer(2 * CHAIN as i32);
        let near = |x: Dyadic| (x - shift).clamp(-far, far);
        let graph = form.open_numbers(near, usize::MAX).expect("no limit was set");
        let (order, mut wins) = (options_first(&graph), Vec::<Vec<Wins>>::new());
        for options in TESTS.iter() {
            let test_moves = |at: usize, _| {
                options.iter().zip(&wins).fold(
                    Wins { first: 0, second: u64::MAX },
                    |own, (chains, after)| Wins {
                        first: own.first | chains.left & after[at].second,
                        second: own.second & (!chains.right | after[at].first),
                    },
                )
            };
            let found = solve(&graph, &order, Left, test_moves);
            found[0].hash(state);
            wins.push(found);
        }
    }
}

/// The number that best play reaches, for each starter. Endless play is Left's, and counts as `on`.
fn stops(form: &Form) -> ByPlayer<Stop> {
    let (graph, order) = (form.positions(), options_first(form.positions()));
    let start = |x: &Option<Dyadic>| ByPlayer::from_fn(|_| x.map_or(Stop::On, Stop::Number));
    let mut stops: Vec<ByPlayer<Stop>> = form.numbers().iter().map(start).collect();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &at in order.iter().filter(|&&at| form.number(at).is_none()) {
            let [left, right] = Player::BOTH.map(|mover| graph.options(at, mover).iter());
            let found = ByPlayer::new(
                left.map(|&to| stops[to].right).max().unwrap_or(Stop::Off),
                right.map(|&to| stops[to].left).min().unwrap_or(Stop::On),
            );
            changed |= std::mem::replace(&mut stops[at], found) != found;
        }
    }
    stops[0]
}
