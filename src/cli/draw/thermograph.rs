//! Thermographs. As in the books, temperature runs upward and values grow to the left, at one scale.

use onside::{Player, Rational};
use onside_core::unstable::{float_of_difference, float_of_rational};

use super::arrow::{arrow, key_to_players, pen};
use super::canvas::{Anchor, Canvas, Font, GREY, INK, Pen};
use super::figure::{Figure, LEGEND};
use super::geometry::{Bounds, Xy};
use super::names::Names;

/// The longer of the walls' width and height, for one plot and for each of several.
const EXTENT: f64 = 300.0;
const EXTENT_OF_SEVERAL: f64 = 220.0;
const MAST: f64 = 70.0;
/// How far the axis of values reaches beyond the walls.
const OVERHANG: f64 = 40.0;
const BETWEEN_PLOTS: f64 = 20.0;
const LINE_OF_TEXT: f64 = 20.0;
const TICK: f64 = 5.0;
/// How many numbers may stand one beyond another, where corners are close together.
const MOST_TIERS: usize = 6;
const AXIS: Pen = Pen::solid(INK, 0.9);
const GUIDE: Pen = Pen::solid("#cccccc", 0.7);
const AXIS_NAME: Font = Font { colour: GREY, ..Font::sized(13.0) };

/// One thermograph of a picture.
pub(super) struct Plot {
    /// The lines of text above it.
    pub heading: Vec<String>,
    /// The corners of Left's wall and of Right's as (temperature, value), from 0 up to the foot of the mast.
    pub walls: [Vec<(Rational, Rational)>; 2],
}

/// Some plots side by side, on the same axes.
pub(super) fn thermographs(
    title: String,
    plots: &[Plot],
    remarks: &[String],
    names: Names,
) -> Figure {
    let frame = Frame::around(plots);
    let mut drawing = Canvas::default();
    for plot in plots {
        let mut alone = Canvas::default();
        frame.draw(plot, 0.0, names, &mut alone);
        let shift = drawing.bounds().most.0 + BETWEEN_PLOTS - alone.bounds().least.0;
        frame.draw(plot, shift, names, &mut drawing);
    }
    let mut legend = key_to_players(Canvas::line);
    let middle = legend.bounds().centre().0;
    for (line, remark) in (1..).zip(remarks) {
        legend.text(Xy(middle, LINE_OF_TEXT * f64::from(line)), Anchor::Middle, LEGEND, remark);
    }
    Figure { title, drawing, legend }
}

/// The values and the temperatures that the axes cover.
struct Frame {
    greatest: Rational,
    /// The size in the picture of a difference of 1.
    scale: f64,
    size: Xy,
}

impl Frame {
    fn around(plots: &[Plot]) -> Self {
        let corners = || plots.iter().flat_map(|plot| plot.walls.iter().flatten());
        let greatest = corners().map(|&(_, value)| value).max().unwrap_or_default();
        let width = corners().map(|&(_, value)| float_of_difference(greatest, value));
        let height = corners().map(|&(temperature, _)| float_of_rational(temperature));
        let size = Xy(width.fold(0.0, f64::max), height.fold(0.0, f64::max));
        let (extent, span) =
            (if plots.len() > 1 { EXTENT_OF_SEVERAL } else { EXTENT }, size.0.max(size.1));
        let scale = if span > 0.0 { extent / span } else { 0.0 };
        Self { greatest, scale, size: size * scale }
    }

    /// Draws a plot, with the greatest value at `shift`.
    fn draw(&self, plot: &Plot, shift: f64, names: Names, canvas: &mut Canvas) {
        let place = |&(temperature, value): &(Rational, Rational)| {
            let from_greatest =
                Xy(float_of_difference(self.greatest, value), -float_of_rational(temperature));
            Xy(shift, 0.0) + from_greatest * self.scale
        };
        let (left, right, top) =
            (shift - OVERHANG, shift + self.size.0 + OVERHANG, -self.size.1 - MAST);
        canvas.line(&[Xy(left, top), Xy(left, 0.0), Xy(right, 0.0)], AXIS);
        canvas.text(Xy(left, top - 12.0), Anchor::Middle, AXIS_NAME, "temperature");
        canvas.text(Xy(right + 6.0, 0.0), Anchor::Start, AXIS_NAME, "value");
        for (line, text) in (2..).zip(plot.heading.iter().rev()) {
            let at = Xy(left.midpoint(right), top - LINE_OF_TEXT * f64::from(line));
            canvas.text(at, Anchor::Middle, Font::LABEL, text);
        }

        // The stops and the foot of the mast come first, and so get the places nearest to the axes.
        let foot = plot.walls[0].last().expect("a wall has a corner");
        let chief = [&plot.walls[0][0], &plot.walls[1][0], foot];
        let mut labels = Labels::default();
        for corner @ &(temperature, value) in chief.into_iter().chain(plot.walls.iter().flatten()) {
            let at = place(corner);
            labels.mark(canvas, at, Xy(at.0, 0.0), Xy(0.0, 1.0), names.number(value));
            labels.mark(canvas, at, Xy(left, at.1), Xy(-1.0, 0.0), names.number(temperature));
        }
        for (player, wall) in Player::BOTH.into_iter().zip(&plot.walls) {
            canvas.line(
                &wall.iter().map(place).collect::<Vec<_>>(),
                Pen { width: 2.0, ..pen(player) },
            );
        }
        arrow(canvas, &[place(foot), Xy(place(foot).0, top)], Pen::solid(INK, 2.0));
    }
}

/// The numbers along both axes, each with the direction away from its axis, and the room that it takes.
#[derive(Default)]
struct Labels(Vec<(String, Xy, Bounds)>);

impl Labels {
    /// A guide from a corner to an axis, and a tick with a number beyond that. If an earlier number is in
    /// the way, the tick is longer.
    fn mark(&mut self, canvas: &mut Canvas, corner: Xy, on_axis: Xy, outward: Xy, number: String) {
        if self.0.iter().any(|(other, direction, _)| (other, *direction) == (&number, outward)) {
            return;
        }
        let Xy(width, height) = Font::LABEL.bounds(on_axis, Anchor::Middle, &number).size();
        let depth = Xy(outward.0 * width, outward.1 * height);
        let room =
            |tip: Xy| Bounds::centred(tip + outward * TICK + depth * 0.5, Xy(width + TICK, height));
        let mut tips = (0..MOST_TIERS)
            .map(|tier| on_axis + outward * TICK + (depth + outward * TICK) * tier as f64);
        let is_free = |tip: &Xy| !self.0.iter().any(|(_, _, other)| other.overlaps(room(*tip)));
        let Some(tip) = tips.find(is_free) else { return };
        if corner.1 < 0.0 {
            canvas.line(&[corner, on_axis], GUIDE);
        }
        let end_of_tick = on_axis + outward * TICK;
        if tip != end_of_tick {
            canvas.line(&[end_of_tick, tip], GUIDE);
        }
        canvas.line(&[on_axis, end_of_tick], AXIS);
        canvas.text(room(tip).centre(), Anchor::Middle, Font::LABEL, &number);
        self.0.push((number, outward, room(tip)));
    }
}
