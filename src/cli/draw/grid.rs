//! The grid of counts by onside and offside.

use super::canvas::{Anchor, Canvas, Font, GREY, INK, Paint, Pen};
use super::figure::{Figure, remarks};
use super::geometry::{Bounds, Xy};

/// The red, green and blue of the largest count.
const DARKEST: [f64; 3] = [23.0, 64.0, 110.0];
/// The shade of a count of one, where white is 0 and the darkest is 1.
const LIGHTEST: f64 = 0.12;
/// A smaller cell has no room for its count.
const SMALLEST_NUMBERED: f64 = 20.0;

/// The regions that have two sides, which are given by their places in the list of sides.
pub(crate) struct GridCell {
    pub onside: usize,
    pub offside: usize,
    pub regions: u64,
}

/// A row for each onside and a column for each offside, shaded by the logarithm of the count.
/// `sides` goes from best for Left to best for Right.
pub(crate) fn grid(positions: u8, sides: &[String], counts: &[GridCell]) -> Figure {
    let (cell, font) = match sides.len() {
        ..20 => (36.0, Font::sized(14.0)),
        20..100 => (30.0, Font::sized(16.0)),
        _ => (11.0, Font::sized(9.0)),
    };
    let corner = |row: usize, column: usize| Xy(column as f64, row as f64) * cell;
    let (mut drawing, end) = (Canvas::default(), sides.len());
    for at in 0..=end {
        drawing.line(&[corner(at, 0), corner(at, end)], Pen::solid("#e4e4e4", 1.0));
        drawing.line(&[corner(0, at), corner(end, at)], Pen::solid("#e4e4e4", 1.0));
    }
    for (at, side) in sides.iter().enumerate() {
        drawing.text(corner(at, 0) + Xy(-6.0, cell / 2.0), Anchor::End, font, side);
        drawing.text(corner(0, at) + Xy(cell / 2.0, -6.0), Anchor::Foot, font, side);
    }
    let axis_name = Font { colour: GREY, is_italic: true, ..font };
    drawing.text(Xy(-2.0 * font.size, -font.size / 2.0), Anchor::End, axis_name, "onside");
    drawing.text(Xy(-font.size / 2.0, -2.0 * font.size), Anchor::Foot, axis_name, "offside");

    let most = counts.iter().map(|count| count.regions).fold(2, u64::max) as f64;
    for &GridCell { onside, offside, regions } in counts {
        let square = Bounds::around([corner(onside, offside), corner(onside + 1, offside + 1)]);
        let shade = LIGHTEST + (1.0 - LIGHTEST) * (regions as f64).log(most);
        drawing
            .rectangle(square, Paint::filled(&tint(shade)))
            .tooltip(&format!("{} & {}: {regions}", sides[onside], sides[offside]));
        if cell >= SMALLEST_NUMBERED {
            let number = regions.to_string();
            let size = font.size.min(font.size * (cell - 3.0) / font.width(&number));
            let font = Font { size, colour: if shade > 0.55 { "white" } else { INK }, ..font };
            drawing.text(square.centre(), Anchor::Middle, font, &number);
        }
    }
    Figure {
        title: format!("Regions of size {positions}, by their sides"),
        drawing,
        legend: remarks(&["Darker is more, on a log scale."]),
    }
}

fn tint(shade: f64) -> String {
    let [red, green, blue] = DARKEST.map(|dark| (255.0 + shade * (dark - 255.0)).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
