//! Points, boxes and the outlines of nodes. As in SVG, `y` grows downward.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Xy(pub f64, pub f64);

impl Xy {
    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    /// The vector of length one in the same direction.
    pub fn unit(self) -> Self {
        self * self.length().max(f64::EPSILON).recip()
    }

    /// The vector turned through a right angle.
    pub fn across(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn halfway_to(self, other: Self) -> Self {
        (self + other) * 0.5
    }

    /// The points of the straight line to another, at most one unit apart.
    fn steps_to(self, other: Self) -> impl Iterator<Item = Self> {
        let steps = (other - self).length().ceil().max(1.0);
        (0..=steps as usize).map(move |step| self + (other - self) * (step as f64 / steps))
    }
}

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.0, self.1)
    }
}

/// Whether each of two straight lines has its ends on opposite sides of the other.
pub(super) fn cross(a: [Xy; 2], b: [Xy; 2]) -> bool {
    let parts = |[from, to]: [Xy; 2], [first, second]: [Xy; 2]| {
        let across = (to - from).across();
        let side = |point: Xy| across.0 * (point.0 - from.0) + across.1 * (point.1 - from.1);
        side(first) * side(second) < 0.0
    };
    parts(a, b) && parts(b, a)
}

/// A line from inside one rounded box to inside another, without the parts that are inside them.
pub(super) fn trimmed(mut points: Vec<Xy>, from: Bounds, to: Bounds) -> Vec<Xy> {
    let last = points.len() - 1;
    points[0] = from.exit(points[0], points[1]);
    points[last] = to.exit(points[last], points[last - 1]);
    points
}

/// An upright box.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub least: Xy,
    pub most: Xy,
}

impl Bounds {
    pub fn centred(centre: Xy, size: Xy) -> Self {
        Self { least: centre - size * 0.5, most: centre + size * 0.5 }
    }

    /// The smallest box around some points.
    pub fn around(points: impl IntoIterator<Item = Xy>) -> Self {
        let boxes = points.into_iter().map(|point| Self { least: point, most: point });
        let join = |a: Self, b: Self| Self {
            least: Xy(a.least.0.min(b.least.0), a.least.1.min(b.least.1)),
            most: Xy(a.most.0.max(b.most.0), a.most.1.max(b.most.1)),
        };
        boxes.reduce(join).unwrap_or_default()
    }

    pub fn size(self) -> Xy {
        self.most - self.least
    }

    pub fn centre(self) -> Xy {
        self.least.halfway_to(self.most)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.least.0 < other.most.0
            && other.least.0 < self.most.0
            && self.least.1 < other.most.1
            && other.least.1 < self.most.1
    }

    /// Whether a straight line that runs downward goes through the box.
    pub fn is_met_by(self, [top, bottom]: [Xy; 2]) -> bool {
        let (from, to) = (top.1.max(self.least.1), bottom.1.min(self.most.1));
        let x = |y: f64| top.0 + (bottom.0 - top.0) * (y - top.1) / (bottom.1 - top.1);
        from < to && x(from).min(x(to)) < self.most.0 && self.least.0 < x(from).max(x(to))
    }

    /// How far a point is outside the box, once its left and right ends are rounded to half circles.
    fn clearance(self, point: Xy) -> f64 {
        let (Xy(width, height), Xy(x, y)) = (self.size(), point - self.centre());
        let beyond_straight_part = (x.abs() - (width - height) / 2.0).max(0.0);
        Xy(beyond_straight_part, y).length() - height / 2.0
    }

    /// Where a line from inside the rounded box leaves it.
    fn exit(self, from: Xy, towards: Xy) -> Xy {
        from.steps_to(towards).find(|&point| self.clearance(point) >= 0.0).unwrap_or(towards)
    }
}
