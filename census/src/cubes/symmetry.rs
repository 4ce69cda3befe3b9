//! The symmetry of the census: relabelling the positions other than the start, which changes no side.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use onside_core::Region;
use onside_core::unstable::{ByPlayer, relabelled};

use super::cube::{Code, Cube, subsets};
use super::split::onside_split;
use super::sweep::{moves_of, started_at};

/// Cubes have this many moves fixed before they are shared among threads.
const TASK_DEPTH: u32 = 16;

/// A cube that stands for `copies` cubes: itself and its images under the symmetries.
pub(super) struct Task<const N: usize> {
    pub cube: Cube<N>,
    pub copies: Code,
}

/// Every order of `0..positions` that keeps 0 first.
fn relabellings(positions: usize) -> Vec<Vec<usize>> {
    (1..positions).fold(vec![vec![0]], |orders, new| {
        let inserted =
            |order: &Vec<usize>, at: usize| [&order[..at], &[new], &order[at..]].concat();
        orders.iter().flat_map(|order| (1..=new).map(|at| inserted(order, at))).collect()
    })
}

/// The relabelling with the smallest code.
pub fn smallest_relabelling(region: Region) -> Region {
    fn smallest<const N: usize>(region: Region) -> Region {
        static BY_SIZE: [OnceLock<Vec<Vec<usize>>>; 9] = [const { OnceLock::new() }; 9];
        let ByPlayer { left, right } = moves_of(region);
        let orders = BY_SIZE[N].get_or_init(|| relabellings(N));
        let orders = orders.iter().filter_map(|old| old.first_chunk::<N>());
        // Right's moves are the higher half of a code, so most orders are ruled out by them alone.
        let mut least = (right, left);
        for old in orders {
            let image = right.relabelled(old);
            if image <= least.0 {
                least = least.min((image, left.relabelled(old)));
            }
        }
        started_at::<N>(ByPlayer::new(least.1, least.0), 0)
    }
    match region.positions() {
        1 | 2 => region,
        3 => smallest::<3>(region),
        4 => smallest::<4>(region),
        5 => smallest::<5>(region),
        6 => smallest::<6>(region),
        7 => smallest::<7>(region),
        _ => smallest::<8>(region),
    }
}

/// A symmetry, as the image of each single move by its bit.
struct Symmetry(Vec<Code>);

impl Symmetry {
    fn all<const N: usize>() -> Vec<Self> {
        let symmetry = |old: &Vec<usize>| {
            let image = |bit: usize| relabelled(Cube::<N>::region(1 << bit), old).code() as Code;
            Self((0..2 * N * N).map(image).collect())
        };
        relabellings(N).iter().map(symmetry).collect()
    }

    fn image(&self, mut moves: Code) -> Code {
        let mut image = 0;
        while moves != 0 {
            image |= self.0[moves.trailing_zeros() as usize];
            moves &= moves - 1;
        }
        image
    }
}

/// Cubes whose copies under relabelling hold every region once.
///
/// While a cube has symmetries, it is split on a whole orbit of moves, and one part of each kind kept.
pub(super) fn onside_tasks<const N: usize>() -> Vec<Task<N>> {
    let group = Symmetry::all::<N>();
    let mut tasks = Vec::new();
    let mut pending = vec![(Task { cube: Cube::ALL, copies: 1 }, group.iter().collect::<Vec<_>>())];
    while let Some((task, symmetries)) = pending.pop() {
        let fixed = (Cube::<N>::ALL.free() ^ task.cube.free()).count_ones();
        let is_ready = symmetries.len() == 1 && fixed >= TASK_DEPTH;
        let Some(split) = (!is_ready).then(|| onside_split(task.cube)).flatten() else {
            tasks.push(task);
            continue;
        };
        let orbit = symmetries.iter().fold(0, |orbit, symmetry| orbit | symmetry.image(split));
        let mut kinds: BTreeMap<Code, Code> = BTreeMap::new();
        for present in subsets(orbit) {
            let least = symmetries.iter().map(|symmetry| symmetry.image(present)).min();
            *kinds.entry(least.unwrap_or(present)).or_default() += 1;
        }
        for (present, copies) in kinds {
            let kept =
                symmetries.iter().copied().filter(|symmetry| symmetry.image(present) == present);
            let part =
                Task { cube: task.cube.fixing(orbit, present), copies: task.copies * copies };
            pending.push((part, kept.collect()));
        }
    }
    tasks
}
