//! The thermographs of games with kos. The games are read before the clock starts.

use onside::{Game, KoError, Player, Rational};
use onside_oracle::Dice;
use onside_oracle::coupons::{Recipe, random_simple_game};

use crate::timing::{Bench, Job, job};

const KOMASTERS: [Option<Player>; 3] = [None, Some(Player::Left), Some(Player::Right)];

pub fn run(bench: &Bench) {
    if bench.wants("kos: ten positions, settled") || bench.wants("kos: ten positions, unsettled") {
        let games = random(10, 3000);
        let (settled, unsettled): (Vec<_>, Vec<_>) =
            cases(&games).partition(|(game, komaster)| game.thermograph(*komaster).is_ok());
        bench.time("kos: ten positions, settled", 15, each(settled, 1));
        bench.time("kos: ten positions, unsettled", 15, each(unsettled, 1));
    }
    let name = "kos: a random game of 100,000 positions, each position";
    if bench.wants(name) {
        let (large, small) = (random(100_000, 4), random(1000, 100));
        let [large, small] = [(&large, 100_000), (&small, 1000)]
            .map(|(games, positions)| each(cases(games).collect(), positions));
        bench.compare(name, 5, large, "one of 1,000", small);
    }
    let name = "kos: a chain of 100,000 positions, each position";
    if bench.wants(name) {
        bench.compare(name, 5, chain(100_000, 1), "one of 1,000", chain(1000, 100));
    }
}

fn random(positions: usize, count: usize) -> Vec<Game> {
    let mut dice = Dice::new(5);
    let recipe = Recipe { positions, largest: 9, is_hot: true };
    (0..count).map(|_| random_simple_game(&mut dice, recipe).parse().expect("a game")).collect()
}

fn cases(games: &[Game]) -> impl Iterator<Item = (&Game, Option<Player>)> {
    games.iter().flat_map(|game| KOMASTERS.map(|komaster| (game, komaster)))
}

fn each(cases: Vec<(&Game, Option<Player>)>, items: u32) -> Job<'_> {
    job(cases.len() as f64 * f64::from(items), move || {
        for &(game, komaster) in &cases {
            let found = game.thermograph(komaster);
            assert!(matches!(found, Ok(_) | Err(KoError::Unsettled { .. })), "{found:?}");
        }
    })
}

/// One point is at stake, and it takes one move more than there are positions to win it.
fn chain(positions: u32, times: u32) -> Job<'static> {
    let last = positions - 1;
    let links: String = (1..last).map(|n| format!("a{n}={{a{}|a{}}}; ", n + 1, n - 1)).collect();
    let text = format!("a0={{a1|0}}; {links}a{last}={{1|a{}}}", last - 1);
    let game: Game = text.parse().expect("a game");
    let mast = Rational::new(1, i128::from(positions) + 1);
    let once = move || assert_eq!(game.thermograph(None).map(|found| found.mast()), Ok(mast));
    job(positions * times, move || (0..times).for_each(|_| once()))
}
