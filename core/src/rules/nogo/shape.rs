//! Splitting a reduced position, and naming each piece so that it is known wherever it is met.
//!
//! A shape spells out its part in full, so two parts with one shape are the same game. The converse
//! nearly holds: points are numbered by their surroundings, and a tie broken badly only costs a
//! second evaluation.

use super::part::{Colour, MAX_PART, Part, Set};
use crate::outcome::{ByPlayer, Player};
use crate::rules::points::Points;

/// A connected part, up to the numbering of its points and the exchange of colours, as bits.
pub(crate) type Shape = [u64];

/// A connected part of a position.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapedPart {
    /// What the part is, whatever the numbering of its points and whichever colour is Left's.
    pub shape: Vec<u64>,
    /// Whether the shape's Left is the position's Right.
    pub negated: bool,
}

impl ShapedPart {
    /// The number of points.
    pub fn size(&self) -> usize {
        size(&self.shape)
    }

    /// The part with the colours exchanged.
    pub fn negative(self) -> Self {
        Self { negated: !self.negated, ..self }
    }

    /// The part itself, with its points numbered as in the shape.
    pub fn part(&self) -> Part {
        let Part(colours) = read(&self.shape);
        Part(if self.negated { colours.swapped() } else { colours })
    }
}

const SIZE_BITS: usize = 6;

fn size(shape: &Shape) -> usize {
    (shape[0] & low_bits(SIZE_BITS)) as usize + 1
}

/// The connected subsets of some points, given what each is joined to.
fn components(mut rest: Set, joins: [Set; MAX_PART]) -> impl Iterator<Item = Set> {
    std::iter::from_fn(move || {
        let (mut points, mut done) = (Set::single(rest.first()?), Set::NONE);
        while let Some(point) = (points & !done).first() {
            points |= joins[point];
            done |= 1 << point;
        }
        rest &= !points;
        Some(points)
    })
}

impl Part {
    /// The independent pieces, whose sum is the position.
    pub fn pieces(&self) -> impl Iterator<Item = ShapedPart> {
        self.numbered_pieces().map(|(piece, _)| piece)
    }

    /// The same, each with the point of this part that has each of its numbers.
    pub(super) fn numbered_pieces(&self) -> impl Iterator<Item = (ShapedPart, [u8; MAX_PART])> {
        let joins = self.joins();
        components(self.points(), joins).map(move |points| self.piece(points, &joins))
    }

    /// The size of the largest piece, found without naming any.
    pub fn largest_piece(&self) -> usize {
        components(self.points(), self.joins()).map(Set::count).max().unwrap_or(0)
    }

    fn piece(&self, points: Set, joins: &[Set; MAX_PART]) -> (ShapedPart, [u8; MAX_PART]) {
        let mut marks = ByPlayer::new([0; MAX_PART], [0; MAX_PART]);
        let totals = ByPlayer::from_fn(|player| mark(&self.0[player], points, &mut marks[player]));
        let negated = totals.right > totals.left;
        let first = if negated { Player::Right } else { Player::Left };
        let mut own = [0; MAX_PART];
        for point in points.members() {
            own[point] = mix(marks[first][point]
                .wrapping_mul(3)
                .wrapping_add(marks[first.opponent()][point]));
        }
        let mut surroundings = [0; MAX_PART];
        for point in points.members() {
            let around = joins[point].members().fold(0, |sum: u32, to| sum.wrapping_add(own[to]));
            surroundings[point] = own[point].wrapping_mul(5).wrapping_add(around);
        }
        let order = Numbering::breadth_first(points, joins, &surroundings);
        let mut bits = Writer::default();
        bits.push(order.len as u64 - 1, SIZE_BITS);
        for player in [first, first.opponent()] {
            write(&self.0[player], points, &order, &mut bits);
        }
        (ShapedPart { shape: bits.finish(), negated }, order.points)
    }
}

/// Scatters the bits of a number.
fn mix(x: u32) -> u32 {
    let x = (x ^ x >> 15).wrapping_mul(0x9e37_79b1);
    x ^ x >> 13
}

/// Gives each point a number that sums up what it is to one player, and returns their total.
fn mark(colour: &Colour, points: Set, marks: &mut [u32; MAX_PART]) -> u32 {
    for &liberties in colour.groups.iter().filter(|&liberties| liberties & points != 0) {
        liberties.members().for_each(|point| marks[point] += liberties.count_ones().pow(2) << 8);
    }
    points.members().fold(0, |total: u32, point| {
        let status = (colour.playable >> point & 1) + (colour.safe >> point & 1);
        marks[point] = mix(marks[point] + 4 * colour.links[point].count_ones() + status as u32);
        total.wrapping_add(marks[point])
    })
}

/// A numbering of the points of a piece.
struct Numbering {
    len: usize,
    points: [u8; MAX_PART],
    numbers: [u8; MAX_PART],
}

impl Numbering {
    /// Outwards from the point of least rank, taking each point's new neighbours by rank.
    fn breadth_first(points: Set, joins: &[Set; MAX_PART], ranks: &[u32; MAX_PART]) -> Self {
        let mut order = Self { len: 0, points: [0; MAX_PART], numbers: [0; MAX_PART] };
        let start = points.members().min_by_key(|&point| ranks[point]);
        let (mut new, mut rest) = (Set::of(start), points);
        for visited in 0.. {
            rest &= !new;
            while let Some(point) = new.members().min_by_key(|&point| ranks[point]) {
                new &= !(1 << point);
                order.points[order.len] = point as u8;
                order.numbers[point] = order.len as u8;
                order.len += 1;
            }
            if rest == 0 {
                break;
            }
            new = joins[usize::from(order.points[visited])] & rest;
        }
        order
    }

    fn renumber(&self, set: Set) -> Set {
        Set::of(set.members().map(|point| self.numbers[point].into()))
    }
}

/// Writes the playable and safe points, each point's links to earlier ones, and the groups.
fn write(colour: &Colour, points: Set, order: &Numbering, bits: &mut Writer) {
    bits.push(order.renumber(colour.playable & points), order.len);
    bits.push(order.renumber(colour.safe & points), order.len);
    let mut earlier = 0;
    for (number, &point) in order.points[..order.len].iter().enumerate() {
        bits.push(order.renumber(colour.links[usize::from(point)] & earlier), number);
        earlier |= 1 << point;
    }
    let groups = colour.groups.iter().filter(|&liberties| liberties & points != 0);
    let mut groups: Vec<Set> = groups.map(|&liberties| order.renumber(liberties)).collect();
    groups.sort_unstable();
    for liberties in groups {
        bits.push(1, 1);
        bits.push(liberties, order.len);
    }
    bits.push(0, 1);
}

/// The part that a shape spells out: the inverse of [`write`], for both colours.
pub(crate) fn read(shape: &Shape) -> Part {
    let (size, mut bits) = (size(shape), Reader { words: shape, at: SIZE_BITS });
    Part(ByPlayer::from_fn(|_| {
        let (playable, safe) = (bits.take(size), bits.take(size));
        let mut links: Vec<Set> = vec![0; size];
        for point in 0..size {
            links[point] = bits.take(point);
            links[point].members().for_each(|earlier| links[earlier] |= 1 << point);
        }
        let groups = std::iter::from_fn(|| (bits.take(1) == 1).then(|| bits.take(size))).collect();
        Colour { playable, safe, links, groups }
    }))
}

fn low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

#[derive(Default)]
struct Writer {
    words: Vec<u64>,
    pending: u128,
    count: usize,
}

impl Writer {
    #[inline]
    fn push(&mut self, bits: u64, count: usize) {
        self.pending |= u128::from(bits) << self.count;
        self.count += count;
        if self.count >= 64 {
            self.words.push(self.pending as u64);
            self.pending >>= 64;
            self.count -= 64;
        }
    }

    fn finish(mut self) -> Vec<u64> {
        self.words.extend((self.count > 0).then_some(self.pending as u64));
        self.words
    }
}

struct Reader<'a> {
    words: &'a [u64],
    at: usize,
}

impl Reader<'_> {
    fn take(&mut self, count: usize) -> u64 {
        let word = |index: usize| u128::from(self.words.get(index).copied().unwrap_or(0));
        let bits = (word(self.at / 64) | word(self.at / 64 + 1) << 64) >> (self.at % 64);
        self.at += count;
        bits as u64 & low_bits(count)
    }
}
