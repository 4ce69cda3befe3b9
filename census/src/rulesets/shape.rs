//! Shapes: connected sets of squares, and the standard one among the turns and reflections of each.

use std::cmp::Ordering;

use onside_core::unstable::Points;

/// The most squares in a shape. The rectangle around so many has at most 90, unless they meet at corners.
pub(super) const MAX_SQUARES: usize = 18;

/// A row and a column.
pub(super) type Square = (u8, u8);

/// Some of the squares in a list, with a bit for each place in it.
pub(super) type Subset = u64;

/// Which squares are neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joined {
    BySides,
    BySidesOrCorners,
}

impl Joined {
    #[inline]
    pub fn are_neighbours(self, a: Square, b: Square) -> bool {
        let (down, across) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        match self {
            Self::BySides => down + across == 1,
            Self::BySidesOrCorners => down.max(across) == 1,
        }
    }
}

/// A set of squares in the least rectangle around them. The low bits are its squares in reading order, and
/// the highest two bytes are its height and its width.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, packed(4))]
pub(super) struct Shape(u128);

impl Shape {
    #[inline]
    fn new(height: usize, width: usize, bits: u128) -> Self {
        Self((height as u128) << 120 | (width as u128) << 112 | bits)
    }

    pub fn strip(length: usize) -> Self {
        Self::new(1, length, (1 << length) - 1)
    }

    pub fn height(self) -> usize {
        (self.0 >> 120) as usize
    }

    pub fn width(self) -> usize {
        usize::from((self.0 >> 112) as u8)
    }

    /// The shape with its rows and columns exchanged.
    pub fn transposed(self) -> Self {
        let bit =
            |&(row, column): &Square| BITS[usize::from(column) * self.height() + usize::from(row)];
        Self::new(self.width(), self.height(), self.squares().iter().map(bit).sum())
    }

    /// Its squares, in reading order.
    pub fn squares(self) -> Squares {
        let (mut squares, width) = (Squares::default(), self.width());
        for row in 0..self.height() {
            let columns = (self.0 >> (row * width)) as u64 & ((1 << width) - 1);
            columns.members().for_each(|column| squares.push((row as u8, column as u8)));
        }
        squares
    }
}

/// One of the eight turns and reflections. It may exchange the rows with the columns, and may then put
/// either or both in the opposite order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    pub fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    fn reverses_rows(self) -> bool {
        self.0 & 2 != 0
    }

    fn reverses_columns(self) -> bool {
        self.0 & 1 != 0
    }
}

/// A list of squares.
#[derive(Clone, Copy, Default)]
pub(super) struct Squares {
    list: [Square; MAX_SQUARES],
    count: usize,
}

impl std::ops::Deref for Squares {
    type Target = [Square];

    #[inline]
    fn deref(&self) -> &[Square] {
        &self.list[..self.count]
    }
}

impl Squares {
    #[inline]
    pub fn push(&mut self, square: Square) {
        self.list[self.count] = square;
        self.count += 1;
    }

    #[inline]
    pub fn pop(&mut self) {
        self.count -= 1;
    }

    #[inline]
    pub fn all(&self) -> Subset {
        (1 << self.count) - 1
    }

    /// The squares must be in reading order.
    pub fn neighbours(&self, joined: Joined) -> Neighbours {
        let mut neighbours = [0; MAX_SQUARES];
        for (place, &square) in self.iter().enumerate() {
            let later = (place + 1..).zip(&self[place + 1..]);
            for (other, &near) in
                later.take_while(|&(_, &near)| near <= (square.0 + 1, square.1 + 1))
            {
                let are_joined = Subset::from(joined.are_neighbours(square, near));
                neighbours[place] |= are_joined << other;
                neighbours[other] |= are_joined << place;
            }
        }
        Neighbours(neighbours)
    }

    /// Some of the squares, in the least rectangle around them.
    #[inline]
    pub fn framed(&self, subset: Subset) -> Framed<'_> {
        let (mut rows, mut columns) = (0_u64, 0_u64);
        for (row, column) in subset.members().map(|place| self.list[place]) {
            (rows, columns) = (rows | 1 << row, columns | 1 << column);
        }
        let extent = |lines: u64| (lines >> lines.trailing_zeros()).ilog2() as usize + 1;
        let corner = (rows.trailing_zeros() as u8, columns.trailing_zeros() as u8);
        Framed { squares: self, subset, corner, height: extent(rows), width: extent(columns) }
    }
}

/// The neighbours of each square in a list.
pub(super) struct Neighbours(pub [Subset; MAX_SQUARES]);

impl Neighbours {
    /// The parts into which a connected subset falls when it loses some squares, apart from lone squares,
    /// on which nobody can ever move.
    #[inline]
    pub fn parts(&self, whole: Subset, lost: Subset) -> impl Iterator<Item = Subset> {
        let mut rest = whole ^ lost;
        // Every part has one of these, so a part that has all that are left is the whole of the rest.
        let edge = lost.members().fold(0, |edge, place| edge | self.0[place]);
        let parts = std::iter::from_fn(move || {
            let (before, mut waiting) = (rest, Subset::single((rest & edge).first()?));
            rest ^= waiting;
            while let Some(place) = waiting.first().filter(|_| rest.meets(edge)) {
                let new = self.0[place] & rest;
                (waiting, rest) = (waiting & (waiting - 1) | new, rest ^ new);
            }
            if !rest.meets(edge) {
                rest = 0;
            }
            Some(before ^ rest)
        });
        parts.filter(|part| !part.is_single())
    }
}

/// Some squares of a list, and the least rectangle around them.
pub(super) struct Framed<'a> {
    squares: &'a Squares,
    subset: Subset,
    corner: Square,
    pub height: usize,
    pub width: usize,
}

/// Each single bit. To read one is quicker than to shift so wide a number.
static BITS: [u128; 128] = {
    let (mut bits, mut place) = ([0; 128], 0);
    while place < 128 {
        bits[place] = 1 << place;
        place += 1;
    }
    bits
};

impl Framed<'_> {
    /// The height and the width of an image.
    #[inline]
    fn size(&self, transposes: bool) -> (usize, usize) {
        if transposes { (self.width, self.height) } else { (self.height, self.width) }
    }

    /// The row and the column of a square, before any are put in the opposite order.
    #[inline]
    fn square(&self, place: usize, transposes: bool) -> (usize, usize) {
        let (row, column) = self.squares.list[place];
        let (row, column) = (usize::from(row - self.corner.0), usize::from(column - self.corner.1));
        if transposes { (column, row) } else { (row, column) }
    }

    /// The bits of four images, in the order of their symmetries.
    #[inline(always)]
    fn reflections<const TRANSPOSES: bool>(&self) -> [u128; 4] {
        let (height, width) = self.size(TRANSPOSES);
        let (mut plain, mut mirrored) = (0, 0);
        for (row, column) in self.subset.members().map(|place| self.square(place, TRANSPOSES)) {
            plain |= BITS[(row * width + column) % BITS.len()];
            mirrored |= BITS[(row * width + width - 1 - column) % BITS.len()];
        }
        let half_turned = |bits: u128| bits.reverse_bits() >> (128 - height * width);
        [plain, mirrored, half_turned(mirrored), half_turned(plain)]
    }

    /// The *standard* shape, which is the image with the least bits among those that are at least as wide
    /// as they are high. With it comes whether it is transposed.
    #[inline]
    pub fn standard(&self) -> (Shape, bool) {
        let least = |[a, b, c, d]: [u128; 4]| a.min(b).min(c.min(d));
        let upright = || (least(self.reflections::<false>()), false);
        let transposed = || (least(self.reflections::<true>()), true);
        let (bits, transposes) = match self.height.cmp(&self.width) {
            Ordering::Less => upright(),
            Ordering::Equal => upright().min(transposed()),
            Ordering::Greater => transposed(),
        };
        let (height, width) = self.size(transposes);
        (Shape::new(height, width, bits), transposes)
    }

    /// The shape as it lies, if that is the standard one.
    pub fn if_standard(&self) -> Option<Shape> {
        if self.height > self.width {
            return None;
        }
        let [own, others @ ..] = self.reflections::<false>();
        let is_least = |images: &[u128]| images.iter().all(|&image| own <= image);
        (is_least(&others) && (self.height < self.width || is_least(&self.reflections::<true>())))
            .then(|| Shape::new(self.height, self.width, own))
    }

    /// The symmetries that give the standard shape.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let none = [u128::MAX; 4];
        let upright = if self.height <= self.width { self.reflections::<false>() } else { none };
        let transposed = if self.height >= self.width { self.reflections::<true>() } else { none };
        let images = upright.into_iter().chain(transposed);
        let least = images.clone().min();
        (0..).zip(images).filter(move |&(_, bits)| Some(bits) == least).map(|(at, _)| Symmetry(at))
    }

    /// The image under one symmetry, and where each square goes.
    pub fn image(&self, symmetry: Symmetry) -> (Shape, Renumbering) {
        let (height, width) = self.size(symmetry.transposes());
        let bit = |place| {
            let (row, column) = self.square(place, symmetry.transposes());
            let row = if symmetry.reverses_rows() { height - 1 - row } else { row };
            let column = if symmetry.reverses_columns() { width - 1 - column } else { column };
            BITS[row * width + column]
        };
        let bits = self.subset.members().fold(0, |bits, place| bits | bit(place));
        let mut places = [0; MAX_SQUARES];
        for place in self.subset.members() {
            places[place] = 1 << (bits & (bit(place) - 1)).count_ones();
        }
        (Shape::new(height, width, bits), Renumbering(places))
    }
}

/// For each square of a list, its place among the squares of an image, or none if it is left out.
pub(super) struct Renumbering([Subset; MAX_SQUARES]);

impl Renumbering {
    #[inline]
    pub fn of(&self, subset: Subset) -> Subset {
        subset.members().fold(0, |image, place| image | self.0[place])
    }
}
