//! Thermographs. As in the books, temperature runs upward and values grow to the left, at one scale.

use onside::{Dyadic, Limit, Player, Thermograph};

use super::arrow::{arrow, key_to_players, pen};
use super::canvas::{Anchor, Canvas, Font, GREY, INK, Pen};
use super::figure::Figure;
use super::geometry::{Bounds, Xy};
use super::names::Names;

/// The longer of the walls' width and height.
const EXTENT: f64 = 300.0;
const MAST: f64 = 70.0;
/// How far the axis of values reaches beyond the walls.
const OVERHANG: f64 = 40.0;
const TICK: f64 = 5.0;
const AXIS: Pen = Pen::solid(INK, 0.9);
const GUIDE: Pen = Pen::solid("#cccccc", 0.7);
const AXIS_NAME: Font = Font { colour: GREY, ..Font::sized(13.0) };

pub(crate) fn thermograph(
    title: String,
    walls: &Thermograph,
    names: Names,
) -> Result<Figure, Limit> {
    let (mean, temperature) = (walls.mean(), walls.temperature().max(Dyadic::ZERO));
    let [left_stop, right_stop] = Player::BOTH.map(|player| walls.stop(player, Dyadic::ZERO));
    let span = (left_stop - right_stop).max(temperature).to_f64();
    let scale = if span > 0.0 { EXTENT / span } else { 0.0 };
    // Differences are exact, so a small switch about a large mean loses nothing.
    let x = |value: Dyadic| scale * (mean - value).to_f64();
    let y = |temperature: Dyadic| -scale * temperature.to_f64();
    let (left, right) = (x(left_stop) - OVERHANG, x(right_stop) + OVERHANG);
    let (foot, top) = (Xy(0.0, y(temperature)), y(temperature) - MAST);

    let mut axes = Axes::default();
    axes.canvas.line(&[Xy(left, top), Xy(left, 0.0), Xy(right, 0.0)], AXIS);
    axes.canvas.text(Xy(left, top - 12.0), Anchor::Middle, AXIS_NAME, "temperature");
    axes.canvas.text(Xy(right + 6.0, 0.0), Anchor::Start, AXIS_NAME, "value");
    let corners = Player::BOTH.map(|player| walls.wall(player)).concat();
    let chief = [(Dyadic::ZERO, left_stop), (Dyadic::ZERO, right_stop), (temperature, mean)];
    for (heat, value) in chief.into_iter().chain(corners) {
        let corner = Xy(x(value), y(heat));
        axes.mark(corner, Xy(corner.0, 0.0), Xy(0.0, 1.0), &names.number(value)?);
        axes.mark(corner, Xy(left, corner.1), Xy(-1.0, 0.0), &names.number(heat)?);
    }

    let mut drawing = axes.canvas;
    for player in Player::BOTH {
        let wall = walls.wall(player).into_iter().map(|(heat, value)| Xy(x(value), y(heat)));
        drawing.line(&wall.collect::<Vec<_>>(), Pen { width: 2.0, ..pen(player) });
    }
    arrow(&mut drawing, &[foot, Xy(0.0, top)], Pen::solid(INK, 2.0));
    Ok(Figure { title, drawing, legend: key_to_players(Canvas::line) })
}

#[derive(Default)]
struct Axes {
    canvas: Canvas,
    labels: Vec<Bounds>,
}

impl Axes {
    /// A guide from a corner to an axis, and a tick with a number beyond that, unless an earlier
    /// number is in the way.
    fn mark(&mut self, corner: Xy, on_axis: Xy, outward: Xy, number: &str) {
        let Xy(width, height) = Font::LABEL.bounds(on_axis, Anchor::Middle, number).size();
        let reach = Xy(outward.0 * width, outward.1 * height) * 0.5;
        let at = on_axis + outward * (2.0 * TICK) + reach;
        let room = Bounds::centred(at, Xy(width + TICK, height));
        if self.labels.iter().any(|other| other.overlaps(room)) {
            return;
        }
        self.labels.push(room);
        if corner.1 < 0.0 {
            self.canvas.line(&[corner, on_axis], GUIDE);
        }
        self.canvas.line(&[on_axis, on_axis + outward * TICK], AXIS);
        self.canvas.text(at, Anchor::Middle, Font::LABEL, number);
    }
}
