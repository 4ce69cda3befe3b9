//! A drawing with its title above it and its legend below.

use super::canvas::{Anchor, Canvas, Font, Paint, document, title};
use super::geometry::{Bounds, Xy};

pub(super) const LEGEND: Font = Font::sized(13.0);
const TITLE: Font = Font::sized(16.0);
/// Around the page, and between its parts.
const MARGIN: f64 = 16.0;
/// Enough that no stroke is cut.
const BARE_MARGIN: f64 = 3.0;

pub(crate) struct Figure {
    pub title: String,
    pub(super) drawing: Canvas,
    pub(super) legend: Canvas,
}

impl Figure {
    /// All of it, on a white page.
    pub fn svg(&self) -> String {
        let mut heading = Canvas::default();
        heading.text(Xy::default(), Anchor::Middle, TITLE, &self.title);
        self.stacked(&[&heading, &self.drawing, &self.legend])
    }

    /// The drawing and its legend, for a web page, which has the title as a caption.
    pub fn untitled_svg(&self) -> String {
        self.stacked(&[&self.drawing, &self.legend])
    }

    /// About how wide that is.
    pub fn untitled_width(&self) -> f64 {
        page_width(&[&self.drawing, &self.legend])
    }

    fn stacked(&self, parts: &[&Canvas]) -> String {
        let width = page_width(parts);
        let (mut elements, mut top) = (String::new(), MARGIN);
        for part in parts {
            let size = part.bounds().size();
            elements += &part.svg_at(Xy((width - size.0) / 2.0, top));
            top += size.1 + MARGIN;
        }
        let (mut page, size) = (Canvas::default(), Xy(width.ceil(), top.ceil()));
        page.rectangle(Bounds::around([Xy::default(), size]), Paint::filled("white"));
        document(size, &format!("{}\n{}{elements}", title(&self.title), page.svg_at(Xy::default())))
    }

    /// The drawing alone, for a document that has its own captions.
    pub fn bare_svg(&self) -> String {
        let margin = Xy(BARE_MARGIN, BARE_MARGIN);
        document(self.drawing.bounds().size() + margin * 2.0, &self.drawing.svg_at(margin))
    }
}

fn page_width(parts: &[&Canvas]) -> f64 {
    parts.iter().map(|part| part.bounds().size().0).fold(0.0, f64::max) + 2.0 * MARGIN
}

/// A legend that is only lines of text.
pub(super) fn remarks(lines: &[impl AsRef<str>]) -> Canvas {
    let mut legend = Canvas::default();
    for (index, line) in lines.iter().enumerate() {
        let at = Xy(0.0, 1.5 * LEGEND.size * index as f64);
        legend.text(at, Anchor::Middle, LEGEND, line.as_ref());
    }
    legend
}
