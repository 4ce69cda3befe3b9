//! The values born by days two and three, in the order that ids and keys follow.

use std::sync::LazyLock;

use super::arena::{Arena, GameId, Options};
use super::wins::{DAY_TWO_MOVES, DayTwoMoves, NO_TESTS};
use crate::budget::Budget;
use crate::limit::Limit;
use crate::outcome::ByPlayer;

pub(crate) static DAY_TWO: LazyLock<Day> = LazyLock::new(|| Day::new(2, &NO_TESTS));
/// The 1,474 values born by day three.
pub static DAY_THREE: LazyLock<Day> = LazyLock::new(|| Day::new(3, &DAY_TWO_MOVES));

/// The values born by one day: by birthday, then by number of options, then by Right's options and
/// by Left's, each as a sorted list of places in this order. Each day begins the next.
pub struct Day {
    pub arena: Arena,
    pub games: Vec<GameId>,
    /// The places of each game's canonical options.
    pub options: Vec<ByPlayer<Vec<usize>>>,
    /// How many of the games were born before this day. Every option is among them.
    pub older: usize,
}

impl Day {
    fn new(day: usize, tests: &'static DayTwoMoves) -> Self {
        let mut born = Self {
            arena: Arena::with_tests(Budget::unlimited(), tests),
            games: vec![GameId::ZERO],
            options: vec![ByPlayer::default()],
            older: 0,
        };
        for _ in 0..day {
            born.advance().expect("games born by day three are within every limit");
        }
        born
    }

    fn advance(&mut self) -> Result<(), Limit> {
        let antichains = self.antichains()?;
        let mut games = Vec::new();
        for left in &antichains {
            for right in &antichains {
                games.push(self.arena.game(Options::new(left.clone(), right.clone()))?);
            }
        }
        games.sort_unstable();
        games.dedup();
        games.retain(|game| !self.games.contains(game));
        let mut newborn = Vec::new();
        for game in games {
            let options = self.arena.expand(game)?;
            let places = ByPlayer::from_fn(|player| {
                let is_option = |&place: &usize| options[player].contains(&self.games[place]);
                (0..self.games.len()).filter(is_option).collect::<Vec<_>>()
            });
            newborn.push((places.left.len() + places.right.len(), places.swapped(), game));
        }
        newborn.sort_unstable();
        self.older = self.games.len();
        for (_, places, game) in newborn {
            self.games.push(game);
            self.options.push(places.swapped());
        }
        Ok(())
    }

    fn antichains(&mut self) -> Result<Vec<Vec<GameId>>, Limit> {
        let mut antichains = vec![Vec::new()];
        for &game in &self.games {
            'antichains: for i in 0..antichains.len() {
                for &member in &antichains[i] {
                    if self.arena.le(member, game)? || self.arena.le(game, member)? {
                        continue 'antichains;
                    }
                }
                antichains.push([&antichains[i][..], &[game]].concat());
            }
        }
        Ok(antichains)
    }
}
