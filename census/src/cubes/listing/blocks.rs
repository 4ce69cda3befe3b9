//! The blocks that are worth putting on a stock.

use onside_core::Player::{self, Left, Right};
use onside_core::unstable::ByPlayer;

use crate::cubes::sweep::{Arrangement, Arrows, Order, Rules, Scores, UnrootedCube, for_each_edge};
use crate::progress::bell;

/// The number of positions in a stock. They come first, and the block has the rest.
pub(super) type StockSize = usize;

/// What the graphs are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To be built on, so each set of values counts.
    Stocks,
    /// Only for sides that no smaller graph has, so the block must reach the whole stock.
    NewSides,
}

/// The rules of a sweep over the moves of a block, in graphs of `N` positions. It drops the graphs
/// whose values a simpler one has, by the rules before claim 12 of `docs/method.md`.
pub(super) struct Blocks<const N: usize> {
    /// For each size of stock.
    shapes: [Shape; N],
}

struct Shape {
    /// The moves from the block.
    from_block: Arrows,
    /// The moves from the block into the stock.
    into_stock: Arrows,
    /// The pairs that must be joined by a path.
    joined: Arrows,
}

impl<const N: usize> Blocks<N> {
    pub fn new(purpose: Purpose) -> Self {
        let shape = |stock| {
            let from_block = Arrows::between(stock..N, 0..N);
            let into_stock = Arrows::between(stock..N, 0..stock);
            let unjoined = if purpose == Purpose::Stocks { into_stock } else { Arrows::NONE };
            Shape { from_block, into_stock, joined: from_block & !unjoined & !Arrows::LOOPS }
        };
        Self { shapes: std::array::from_fn(shape) }
    }

    /// A stock, under a block with every move free.
    pub fn root(&self, stock: Arrangement, size: StockSize) -> (UnrootedCube<N>, StockSize) {
        let free = ByPlayer::from_fn(|_| self.shapes[size].from_block);
        (UnrootedCube { present: stock, free }, size)
    }

    /// Whether the block can be strongly connected, and if it has two positions or more, whether
    /// each can have a move for both players.
    #[inline]
    fn can_be_a_block(&self, &(cube, stock): &(UnrootedCube<N>, StockSize)) -> bool {
        let moves = ByPlayer::from_fn(|player| cube.possible(player));
        let can_move = |player: Player| !moves[player].rows()[stock..N].contains(&0);
        (stock + 1 == N || can_move(Left) && can_move(Right))
            && (moves.left | moves.right).paths::<N>().includes(self.shapes[stock].joined)
    }

    /// Makes the idle free moves absent, and drops the cubes in which a position of the block
    /// equals one of the stock.
    fn narrow(&self, cubes: &mut Vec<(UnrootedCube<N>, StockSize)>) {
        let bare: Vec<_> = cubes.iter().map(|&(cube, _)| cube).collect();
        let mut orders = Order::of_each(&bare).into_iter();
        cubes.retain_mut(|(cube, stock)| {
            let order = orders.next().expect("each cube has an order");
            cube.free = ByPlayer::from_fn(|player| cube.free[player] & !order.idle(player));
            let equal = order.at_least & order.at_least.reversed();
            (equal & self.shapes[*stock].into_stock).is_empty()
        });
    }

    /// Drops the cubes in which a move that the block must have is idle.
    fn drop_wasteful(&self, cubes: &mut Vec<(UnrootedCube<N>, StockSize)>) {
        let own_moves = |&(cube, stock): &(UnrootedCube<N>, StockSize)| {
            ByPlayer::from_fn(|player| cube.present[player] & self.shapes[stock].from_block)
        };
        let mut freed = Vec::with_capacity(cubes.len() * N * N);
        for entry in cubes.iter() {
            for_each_edge(own_moves(entry), |own| freed.push(entry.0.freeing(own)));
        }
        let mut orders = Order::of_each(&freed).into_iter();
        cubes.retain(|entry| {
            let mut is_wasteful = false;
            for_each_edge(own_moves(entry), |own| {
                is_wasteful |= orders.next().expect("each freed cube has an order").is_idle(own);
            });
            !is_wasteful
        });
    }
}

impl<const N: usize> Rules<N> for Blocks<N> {
    type Key = UnrootedCube<N>;
    type Tag = StockSize;

    fn pack(cube: UnrootedCube<N>) -> UnrootedCube<N> {
        cube
    }

    fn unpack(cube: UnrootedCube<N>) -> UnrootedCube<N> {
        cube
    }

    /// The moves show where the block begins, so equal cubes have stocks of one size.
    fn merge(size: StockSize, _: StockSize) -> StockSize {
        size
    }

    fn split(&self, cubes: &[(UnrootedCube<N>, StockSize)]) -> Vec<(UnrootedCube<N>, StockSize)> {
        let with_corners = cubes.iter().flat_map(|&(cube, _)| {
            [cube, UnrootedCube::of_graph(cube.bottom()), UnrootedCube::of_graph(cube.top())]
        });
        let orders = Order::of_each(&with_corners.collect::<Vec<_>>());
        let mut halves = Vec::with_capacity(2 * cubes.len());
        for (&(cube, stock), &orders) in cubes.iter().zip(orders.as_chunks().0) {
            let both = cube.halves(&promise(cube, orders)).map(|half| (half, stock));
            halves.extend(both.into_iter().filter(|half| self.can_be_a_block(half)));
        }
        self.narrow(&mut halves);
        halves.retain(|half| self.can_be_a_block(half));
        self.drop_wasteful(&mut halves);
        halves.into_iter().map(|(half, stock)| (half.sorted_from(stock), stock)).collect()
    }

    fn work(free: usize) -> f64 {
        bell(free, 10.0, 6.0)
    }
}

/// How much a split on each free move is likely to settle, given the orders of the cube, of its
/// bottom and of its top. The weights were fitted to make few cubes at six positions, and no
/// result depends on them.
///
/// They favour a move that changes a corner, a player's first move from a position, and the targets
/// that are surely best for the mover, which leave other moves idle.
fn promise<const N: usize>(
    UnrootedCube { present, .. }: UnrootedCube<N>,
    [sure, bottom, top]: [Order; 3],
) -> ByPlayer<Scores> {
    let (at_least, at_most) = (sure.at_least, sure.at_least.reversed());
    let left = Scores::new(
        [(10, at_most), (-8, present.left), (1, present.right)],
        [(5, at_least), (-30, present.right)],
        [(20, !bottom.idle(Left)), (8, Arrows::LOOPS), (44, present.right.reversed())],
    );
    let right = Scores::new(
        [(-22, present.right), (-1, top.at_least)],
        [
            (8, at_most),
            (-5, at_least),
            (-2, top.at_least),
            (-8, present.left),
            (-11, present.right),
        ],
        [(16, !top.idle(Right)), (-12, Arrows::LOOPS)],
    );
    ByPlayer::new(left, right)
}

/// A graph without its block.
pub(super) fn stock_of(graph: Arrangement, size: StockSize) -> Arrangement {
    ByPlayer::from_fn(|player| graph[player] & Arrows::between(0..size, 0..size))
}
