//! Counting the regions of each onside and offside.
//!
//! A sweep takes all graphs, by deleting idle moves and renumbering, to those in which every move
//! matters to some side of some position. Each cube carries the number of times that it stands
//! for each of its graphs. No side is worked out until the end.

use std::sync::atomic::{AtomicUsize, Ordering};

use onside_core::unstable::ByPlayer;
use onside_core::{Player, Side};
use rustc_hash::FxHashMap;

use super::sweep::{
    Arrangement, Arrows, Edge, Order, Rules, Scores, UnrootedCube, for_each_edge, started_at, sweep,
};
use super::tally::{Count, Met, Tally, merged};
use super::threads::share;
use crate::OnProgress;
use crate::progress::{bell, part};

/// The number of graphs that each graph of a cube stands for.
type Weight = u64;

/// About this share of the time goes on the sweep, and the rest on naming sides.
const SWEEPING: f64 = 0.9;

/// A thread names this many graphs at a time.
const AT_ONCE: usize = 1024;

/// The regions of one size, by onside and offside.
pub type PairCensus = FxHashMap<(Side, Side), Count>;

/// Counts the regions of so many positions that have each onside and offside.
///
/// # Panics
///
/// Unless `positions` is from 1 to 5.
pub fn pairs(positions: usize, progress: OnProgress<'_>) -> PairCensus {
    let sizes = [of_size::<1>, of_size::<2>, of_size::<3>, of_size::<4>, of_size::<5>];
    sizes[positions - 1](progress)
}

fn of_size<const N: usize>(progress: OnProgress<'_>) -> PairCensus {
    let every_move = ByPlayer::from_fn(|_| Arrows::between(0..N, 0..N));
    let everything = UnrootedCube::<N> { present: ByPlayer::default(), free: every_move };
    let graphs = sweep(&Pairs, vec![(everything, 1)], &part(progress, 0.0..SWEEPING));
    let (naming, named) = (part(progress, SWEEPING..1.0), AtomicUsize::new(0));
    let tallies = share(graphs.chunks(AT_ONCE).collect(), |next_chunk| {
        let mut tally = Tally::<N, [Met; 2]>::default();
        while let Some(some) = next_chunk() {
            some.iter().for_each(|&(graph, weight)| count_graph(&mut tally, graph, weight));
            let named = named.fetch_add(some.len(), Ordering::Relaxed) + some.len();
            naming(named as f64 / graphs.len() as f64);
        }
        tally
    });
    let mut pairs = merged(tallies, |sides, [Met(onside), Met(of_negative)]| {
        (sides[onside].0.clone(), sides[of_negative].1.clone())
    });
    // The sweep forgot which position is the start and which player is Left, so each region has
    // been counted once for each way of choosing them.
    pairs.values_mut().for_each(|count| count.regions /= 2 * N as u64);
    pairs
}

/// Counts a graph and its negative from every start, by their onsides and their negatives'.
fn count_graph<const N: usize>(
    tally: &mut Tally<N, [Met; 2]>,
    graph: Arrangement,
    regions: Weight,
) {
    for region in (0..N).map(|start| started_at::<N>(graph, start)) {
        let (onside, of_negative) = (tally.onside(region), tally.onside(region.negative()));
        tally.add([onside, of_negative], Count { regions, example: region });
        tally.add([of_negative, onside], Count { regions, example: region.negative() });
    }
}

/// The rules of the sweep.
struct Pairs;

impl<const N: usize> Rules<N> for Pairs {
    type Key = [u32; 4];
    type Tag = Weight;

    fn pack(cube: UnrootedCube<N>) -> [u32; 4] {
        const { assert!(N * N <= u32::BITS as usize, "pairs are counted to five positions") };
        cube.sets().map(|set| set.packed::<N>() as u32)
    }

    fn unpack(key: [u32; 4]) -> UnrootedCube<N> {
        UnrootedCube::of_sets(key.map(|bits| Arrows::unpacked::<N>(bits.into())))
    }

    fn merge(earlier: Weight, later: Weight) -> Weight {
        earlier + later
    }

    fn split(&self, cubes: &[(UnrootedCube<N>, Weight)]) -> Vec<(UnrootedCube<N>, Weight)> {
        let viewed = cubes.iter().flat_map(|&(cube, _)| {
            let negative = cube.negative();
            [
                cube,
                UnrootedCube::of_graph(cube.top()),
                negative,
                UnrootedCube::of_graph(negative.top()),
            ]
        });
        let orders = Order::of_each(&viewed.collect::<Vec<_>>());
        let (mut halves, mut weights) = (Vec::new(), Vec::new());
        for (&(cube, weight), orders) in cubes.iter().zip(orders.as_chunks::<4>().0) {
            let view = |at: usize| View { sure: orders[at], best: orders[at + 1] };
            halves.extend(cube.halves(&promise(cube, ByPlayer::new(view(0), view(2)))));
            weights.extend([weight; 2]);
        }
        delete_idle_free_moves(&mut halves, &mut weights);
        delete_idle_present_moves(&mut halves);
        halves.into_iter().map(sorted).zip(weights).collect()
    }

    fn work(free: usize) -> f64 {
        bell(free, 3.5, 4.5)
    }
}

/// Makes the free moves that are idle for both sides absent. Each of them doubles the weight.
fn delete_idle_free_moves<const N: usize>(cubes: &mut [UnrootedCube<N>], weights: &mut [Weight]) {
    let both: Vec<_> = cubes.iter().flat_map(|&cube| [cube, cube.negative()]).collect();
    let orders = Order::of_each(&both);
    for ((cube, weight), [own, negated]) in cubes.iter_mut().zip(weights).zip(orders.as_chunks().0)
    {
        let idle = ByPlayer::from_fn(|player| {
            cube.free[player] & own.idle(player) & negated.idle(player.opponent())
        });
        cube.free = ByPlayer::from_fn(|player| cube.free[player] & !idle[player]);
        *weight <<= idle.left.len() + idle.right.len();
    }
}

/// Deletes present moves that are idle for both sides. Two moves may each make the other idle, so
/// a cube loses one at a time, and the rest are tried again.
fn delete_idle_present_moves<const N: usize>(cubes: &mut [UnrootedCube<N>]) {
    let mut suspects = Vec::with_capacity(cubes.len() * N * N);
    for (index, cube) in cubes.iter().enumerate() {
        for_each_edge(cube.present, |present| suspects.push((index, present)));
    }
    while !suspects.is_empty() {
        for role in Player::BOTH {
            keep_idle(&mut suspects, cubes, role);
        }
        let mut last = None;
        suspects.retain(|&(index, idle)| {
            let is_first = last.replace(index) != Some(index);
            if is_first {
                cubes[index] = cubes[index].without(idle);
            }
            !is_first
        });
    }
}

/// Keeps the moves that are idle for the onside once the players are named so that the mover is
/// `role`: for one side if that is Left, and for the other if it is Right.
fn keep_idle<const N: usize>(
    suspects: &mut Vec<(usize, Edge)>,
    cubes: &[UnrootedCube<N>],
    role: Player,
) {
    let with_free_move = |&(index, suspect): &(usize, Edge)| {
        let freed = cubes[index].freeing(suspect);
        if suspect.player == role { freed } else { freed.negative() }
    };
    let mut orders =
        Order::of_each(&suspects.iter().map(with_free_move).collect::<Vec<_>>()).into_iter();
    suspects.retain(|&(_, suspect)| {
        orders.next().is_some_and(|order| order.is_idle(Edge { player: role, ..suspect }))
    });
}

/// A cube or its negative, renumbered so that those alike nearly always become equal.
fn sorted<const N: usize>(cube: UnrootedCube<N>) -> UnrootedCube<N> {
    let moves = |player| (cube.free[player].len(), cube.present[player].len());
    match moves(Player::Left).cmp(&moves(Player::Right)) {
        std::cmp::Ordering::Less => cube.sorted_from(0),
        std::cmp::Ordering::Greater => cube.negative().sorted_from(0),
        std::cmp::Ordering::Equal => {
            let [own, negated] = [cube, cube.negative()].map(|either| either.sorted_from(0));
            std::cmp::min_by_key(own, negated, |either| either.sets())
        }
    }
}

/// The orders that guide the choice of a split, with the players named so that one of them is Left.
#[derive(Clone, Copy)]
struct View {
    /// In the whole cube.
    sure: Order,
    /// In the graph that is best for that player.
    best: Order,
}

/// How much a split on each free move is likely to settle. The weights were fitted to make few
/// cubes at four and five positions, and no result depends on them.
///
/// Above all, they favour a position at which the mover has no move yet, and then a move that
/// changes the graph that is best for the other player.
fn promise<const N: usize>(cube: UnrootedCube<N>, views: ByPlayer<View>) -> ByPlayer<Scores> {
    ByPlayer::from_fn(|mover| {
        let other = mover.opponent();
        Scores::new(
            [
                (-56, cube.present[mover]),
                (-1, cube.present[mover].reversed()),
                (-3, cube.free[other]),
                (-2, cube.free[other].reversed()),
                (-5, views[mover].best.at_least),
                (-2, views[other].best.at_least),
            ],
            [(-7, cube.present[other]), (3, views[other].sure.at_least.reversed())],
            [
                (36, !views[other].best.idle(Player::Right)),
                (16, Arrows::LOOPS),
                (-8, cube.free[other].reversed()),
            ],
        )
    })
}
