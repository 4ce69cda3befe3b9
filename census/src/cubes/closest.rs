//! The onsides that lie closest around another.

use onside_core::{Player, Region};

use super::sweep::{Arrangement, Order, moves_of};

/// The most positions that a region may have.
const N: usize = 6;

/// Of some `candidates` with distinct onsides, those that are as good as `region` for a player with
/// no other in between: the least above it for Left, and the greatest below it for Right. No region
/// may have more than six positions. Gives their places.
pub fn closest(region: Region, player: Player, candidates: &[Region]) -> Vec<usize> {
    assert!(candidates.iter().chain([&region]).all(|region| region.positions() <= N));
    let graphs: Vec<Arrangement> = candidates.iter().copied().map(moves_of).collect();
    // Divides some places into those that are as good as `floor` for `player`, and the others.
    let divide = |places: &[usize], player, floor| -> (Vec<usize>, Vec<usize>) {
        let difference = |&place: &usize| match player {
            Player::Left => [graphs[place], floor],
            Player::Right => [floor, graphs[place]],
        };
        let differences: Vec<_> = places.iter().map(difference).collect();
        let mut orders = Order::of_each::<N, _>(&differences).into_iter();
        places.iter().partition(|_| orders.next().is_some_and(|order| order.at_least.has(0, 0)))
    };
    let (mut beyond, _) = divide(&Vec::from_iter(0..graphs.len()), player, moves_of(region));
    let mut closest = Vec::new();
    while !beyond.is_empty() {
        // Step from one to a nearer one, until there is none.
        let mut nearer = beyond.clone();
        let nearest = loop {
            let step = nearer.swap_remove(nearer.len() / 2);
            (nearer, _) = divide(&nearer, player.opponent(), graphs[step]);
            if nearer.is_empty() {
                break step;
            }
        };
        closest.push(nearest);
        (_, beyond) = divide(&beyond, player, graphs[nearest]);
    }
    closest
}
