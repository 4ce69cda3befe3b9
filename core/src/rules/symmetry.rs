//! Standard forms: one layout for all those that differ only by their place and by a symmetry.
//!
//! A solver does this for every position that it meets, so it works on whole rows of bits.

use super::grid::Grid;
use super::layout::Layout;
use super::points::Points;
use crate::outcome::ByPlayer;

/// The points `0..count`.
fn first_points(count: usize) -> u128 {
    !u128::MAX.forward(count)
}

impl Layout {
    /// The standard one among its reflections, for a game in which rows and columns play different parts.
    pub(super) fn standard_by_reflections(&self) -> Self {
        self.trimmed().least_reflection()
    }

    /// The standard one among its turns and reflections. It is at least as wide as it is high.
    pub(super) fn standard_by_turns(&self) -> Self {
        let trimmed = self.trimmed();
        let Grid { height, width, .. } = trimmed.grid;
        let upright = (height <= width).then(|| trimmed.least_reflection());
        let turned = (height >= width).then(|| trimmed.turned_over().least_reflection());
        upright.into_iter().chain(turned).min_by_key(Self::sets).expect("one of them is wide")
    }

    /// Its sets of points, which order the layouts on one grid.
    fn sets(&self) -> [u128; 3] {
        [self.stones.left, self.stones.right, self.empty]
    }

    /// The layout with an empty point in each hole of its grid.
    pub(super) fn without_holes(self) -> Self {
        let all = first_points(self.grid.height * self.grid.width);
        Self { empty: all & !self.stones.left & !self.stones.right, ..self }
    }

    /// The layout on the least grid that holds its points, of which it must have some.
    pub(super) fn trimmed(&self) -> Self {
        let (points, Grid { height, width, .. }) = (self.points(), self.grid);
        if points == first_points(height * width) {
            return *self;
        }
        let (mut rows, mut columns) = (0_u128, 0);
        for row in 0..height {
            let in_row = points.back(row * width) & first_points(width);
            (rows, columns) = (rows >> 1 | u128::from(in_row != 0) << 127, columns | in_row);
        }
        let ends = |set: u128| set.trailing_zeros() as usize..128 - set.leading_zeros() as usize;
        let (rows, columns) = (ends(rows.back(128 - height)), ends(columns));
        if (rows.len(), columns.len()) == (height, width) {
            return *self;
        }
        let kept = first_points(columns.len());
        self.mapped(Grid::new(rows.len(), columns.len()), |set| {
            let row = |row: usize| set.back(row * width + columns.start) & kept;
            rows.clone().rev().fold(0, |below, at| below.forward(columns.len()) | row(at))
        })
    }

    /// The layout after a half turn. For a single row, that is its mirror image.
    pub(super) fn half_turned(&self) -> Self {
        let unused = 128 - self.grid.height * self.grid.width;
        self.mapped(self.grid, |set| set.reverse_bits() >> unused)
    }

    fn upside_down(&self) -> Self {
        let Grid { height, width, .. } = self.grid;
        self.mapped(self.grid, |set| {
            let row = |row: usize| set.back(row * width) & first_points(width);
            (0..height).fold(0, |above, at| above.forward(width) | row(at))
        })
    }

    /// The layout with its rows and columns exchanged.
    pub(super) fn turned_over(&self) -> Self {
        let Grid { height, width, .. } = self.grid;
        self.mapped(Grid::new(width, height), |set| {
            let mut image = 0;
            for row in 0..height {
                for column in (set.back(row * width) & first_points(width)).members() {
                    image |= u128::single(column * height + row);
                }
            }
            image
        })
    }

    /// The layout and its three reflections.
    #[inline]
    pub(super) fn reflections(&self) -> [Self; 4] {
        let upside_down = self.upside_down();
        [*self, self.half_turned(), upside_down, upside_down.half_turned()]
    }

    pub(super) fn turns_and_reflections(&self) -> Vec<Self> {
        [self.reflections(), self.turned_over().reflections()].concat()
    }

    fn least_reflection(&self) -> Self {
        self.reflections().into_iter().min_by_key(Self::sets).expect("there are four")
    }

    #[inline]
    fn mapped(&self, grid: Grid<u128>, image: impl Fn(u128) -> u128) -> Self {
        let image = |set| if set == 0 { 0 } else { image(set) };
        let stones = ByPlayer::new(image(self.stones.left), image(self.stones.right));
        Self { grid, stones, empty: image(self.empty) }
    }
}
