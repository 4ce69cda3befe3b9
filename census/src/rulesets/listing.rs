//! Listing the standard shapes of one size, without those of any other.
//!
//! This is Redelmeier's method. A shape grows from its first square in reading order. Each square that
//! comes next to it joins a queue, and the shape takes squares only in the order of that queue. So every
//! shape is grown exactly once.

use rayon::prelude::*;

use super::shape::{Joined, MAX_SQUARES, Shape, Square, Squares};

/// The first square. It has a row above it, and room for any shape to its left.
const START: Square = (1, MAX_SQUARES as u8);

/// The largest size that is listed in one portion.
const LARGEST_WHOLE: usize = 12;

/// The number of portions in which a size is listed. Each has up to 70,000 shapes or so.
pub(super) fn portion_count(size: usize) -> usize {
    4_usize.pow(size.saturating_sub(LARGEST_WHOLE) as u32)
}

/// Every standard shape of a size, in portions that are about equal.
pub(super) fn portions(size: usize, joined: Joined) -> impl Iterator<Item = Vec<Shape>> {
    let mut seeds = Vec::new();
    let seed_size = size.saturating_sub(3).clamp(1, 11);
    Growth::new(joined).grow(seed_size, &mut |growth| seeds.push(growth.clone()));
    (0..portion_count(size)).map(move |portion| {
        let own = seeds.par_iter().skip(portion).step_by(portion_count(size));
        own.flat_map_iter(|seed| seed.clone().standard_shapes(size)).collect()
    })
}

/// A shape that is part grown.
#[derive(Clone)]
struct Growth {
    joined: Joined,
    squares: Squares,
    queue: Vec<Square>,
    /// The place in the queue of the first square that it may still take.
    next: usize,
    /// For each row, the columns that have been in the queue or come before the start.
    met: [u64; MAX_SQUARES + 2],
}

impl Growth {
    fn new(joined: Joined) -> Self {
        let mut met = [0; MAX_SQUARES + 2];
        (met[0], met[1]) = (u64::MAX, (2 << START.1) - 1);
        let mut squares = Squares::default();
        squares.push(START);
        Self { joined, squares, queue: Vec::new(), next: 0, met }
    }

    fn standard_shapes(mut self, size: usize) -> Vec<Shape> {
        let mut shapes = Vec::new();
        self.grow(size, &mut |Self { squares, .. }| {
            shapes.extend(squares.framed(squares.all()).if_standard());
        });
        shapes
    }

    /// Visits each way to grow to a size, and leaves the shape as it was.
    fn grow(&mut self, size: usize, visit: &mut impl FnMut(&Self)) {
        if self.squares.len() == size {
            return visit(self);
        }
        let (queued, next) = (self.queue.len(), self.next);
        self.queue_new_neighbours();
        for place in next..self.queue.len() {
            self.squares.push(self.queue[place]);
            self.next = place + 1;
            self.grow(size, visit);
            self.squares.pop();
        }
        self.next = next;
        for (row, column) in self.queue.drain(queued..) {
            self.met[usize::from(row)] &= !(1 << column);
        }
    }

    fn queue_new_neighbours(&mut self) {
        let last = self.squares[self.squares.len() - 1];
        for row in last.0 - 1..last.0 + 2 {
            for column in last.1 - 1..last.1 + 2 {
                let met = &mut self.met[usize::from(row)];
                if self.joined.are_neighbours(last, (row, column)) && *met >> column & 1 == 0 {
                    *met |= 1 << column;
                    self.queue.push((row, column));
                }
            }
        }
    }
}
