use onside_core::unstable::ByPlayer;
use onside_oracle::Dice;
use onside_oracle::graph::Plain;

use super::word::Instructions;
use super::{Arrangement, Arrows, Order, UnrootedCube, for_each_edge, started_at};

/// Each move is there once in `odds` times.
fn random_graph<const N: usize>(dice: &mut Dice, odds: usize) -> Arrangement {
    ByPlayer::from_fn(|_| Arrows::unpacked::<N>(dice.code(N, odds) as u64))
}

fn random_cube<const N: usize>(dice: &mut Dice) -> UnrootedCube<N> {
    let odds = [N + dice.below(3), 2 * N + dice.below(4 * N)];
    let [present, free] = odds.map(|odds| random_graph::<N>(dice, odds));
    UnrootedCube { present, free: ByPlayer::from_fn(|player| free[player] & !present[player]) }
}

fn plain<const N: usize>(graph: Arrangement, start: usize) -> Plain {
    Plain::region(N, started_at::<N>(graph, start).code())
}

fn check_order<const N: usize>() {
    let mut dice = Dice::new(N as u64);
    // More than one batch of the widest word, and not a whole number of any. Most dense graphs are
    // `on`, so these have from half an option to two at each position.
    let pairs: Vec<[Arrangement; 2]> = (0..601)
        .map(|i| [i % 5, i % 4].map(|n| random_graph::<N>(&mut dice, 2.max(N * (n + 1) / 2))))
        .collect();
    let alone: Vec<_> = pairs.iter().map(|&[x, _]| UnrootedCube::<N>::of_graph(x)).collect();
    let orders = |width| [Order::with::<N, _>(width, &pairs), Order::with(width, &alone)];
    let portable = orders(Instructions::Portable);
    assert_eq!(orders(Instructions::Avx2), portable);
    assert_eq!(orders(Instructions::Avx512), portable);
    let mut held = 0;
    for (index, &[x, y]) in pairs.iter().enumerate() {
        for (other, order) in [(y, portable[0][index]), (x, portable[1][index])] {
            let [xs, ys] =
                [x, other].map(|graph| Vec::from_iter((0..N).map(|at| plain::<N>(graph, at))));
            let at_least: Vec<Vec<bool>> =
                xs.iter().map(|g| ys.iter().map(|h| g.onside_at_least(h)).collect()).collect();
            for (i, j) in (0..N).flat_map(|i| (0..N).map(move |j| (i, j))) {
                let wins_first = (0..N).any(|to| {
                    (x.left.has(i, to) && at_least[to][j])
                        || (other.right.has(j, to) && at_least[i][to])
                });
                let found = (order.at_least.has(i, j), order.wins_first.has(i, j));
                assert_eq!(found, (at_least[i][j], wins_first), "{x:?} at {i}, {other:?} at {j}");
                held += usize::from(found.0);
            }
        }
    }
    let percent = 100 * held / (2 * pairs.len() * N * N);
    assert!((30..90).contains(&percent), "{percent}% of the comparisons at size {N} held");
}

#[test]
fn every_width_of_word_compares_as_the_plain_fixed_point_does() {
    check_order::<1>();
    check_order::<3>();
    check_order::<5>();
    check_order::<6>();
}

#[test]
fn an_idle_move_changes_no_onside_and_a_sure_order_holds_throughout() {
    const N: usize = 6;
    let mut dice = Dice::new(14);
    let cubes: Vec<UnrootedCube<N>> = (0..700).map(|_| random_cube(&mut dice)).collect();
    let mut idle_moves = 0;
    for (&cube, order) in cubes.iter().zip(Order::of_each(&cubes)) {
        let chosen = random_graph::<N>(&mut dice, 2);
        let graph = ByPlayer::from_fn(|p| cube.present[p] | cube.free[p] & chosen[p]);
        for (i, j) in order.at_least.pairs() {
            assert!(plain::<N>(graph, i).onside_at_least(&plain::<N>(graph, j)), "{cube:?}");
        }
        for_each_edge(ByPlayer::from_fn(|p| cube.free[p] & order.idle(p)), |idle| {
            assert!(order.is_idle(idle));
            let one = UnrootedCube::<N>::of_graph(graph);
            let [with, without] = [one.with(idle), one.without(idle)].map(|one| one.present);
            for start in [idle.from, dice.below(N)] {
                let same = plain::<N>(with, start).same_onside(&plain::<N>(without, start));
                assert!(same, "{idle:?} in {graph:?}");
            }
            idle_moves += 1;
        });
    }
    assert!(idle_moves > 700, "only {idle_moves} moves were tried");
}

#[test]
fn sorting_renumbers_only_the_later_positions() {
    const N: usize = 4;
    let mut dice = Dice::new(15);
    for _ in 0..500 {
        let cube = random_cube::<N>(&mut dice);
        let images = [[0, 1, 2, 3], [0, 1, 3, 2]]
            .map(|old| UnrootedCube::of_sets(cube.sets().map(|set| set.relabelled::<N>(&old))));
        assert!(images.contains(&cube.sorted_from(2)), "{cube:?}");
    }
}
