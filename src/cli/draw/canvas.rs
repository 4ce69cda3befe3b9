//! Shapes on a plane, and their SVG. Every text goes through here, and is escaped.

use super::geometry::{Bounds, Xy};

pub(super) const INK: &str = "#222222";
pub(super) const GREY: &str = "#777777";
/// The size of a label.
pub(super) const FONT: f64 = 15.0;

const FONT_FAMILY: &str = "DejaVu Sans, sans-serif";

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: &'static str,
    pub width: f64,
    pub is_dashed: bool,
}

impl Pen {
    pub const fn solid(colour: &'static str, width: f64) -> Self {
        Self { colour, width, is_dashed: false }
    }

    fn attributes(self) -> String {
        format!(r#"stroke="{}" stroke-width="{}""#, self.colour, self.width)
    }
}

/// The inside and the edge of a closed shape.
#[derive(Clone, Copy)]
pub(super) struct Paint<'a> {
    pub fill: &'a str,
    pub edge: Option<Pen>,
}

impl<'a> Paint<'a> {
    pub const fn filled(fill: &'a str) -> Self {
        Self { fill, edge: None }
    }

    pub const fn edged(fill: &'a str, edge: Pen) -> Self {
        Self { fill, edge: Some(edge) }
    }

    fn attributes(self) -> String {
        match self.edge {
            Some(pen) => format!(r#"fill="{}" {}"#, self.fill, pen.attributes()),
            None => format!(r#"fill="{}""#, self.fill),
        }
    }
}

/// The part of a text that stands at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
    /// The start of a text that runs upward.
    Foot,
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f64,
    pub colour: &'static str,
    pub is_italic: bool,
}

impl Font {
    pub const LABEL: Self = Self::sized(FONT);

    pub const fn sized(size: f64) -> Self {
        Self { size, colour: INK, is_italic: false }
    }

    /// About how wide a text is, since only the viewer knows the font.
    pub fn width(self, text: &str) -> f64 {
        let ems = |c| match c {
            ' ' | ',' | '.' | ':' | ';' | '|' | '/' | 'f' | 'i' | 'j' | 'l' => 0.35,
            '(' | ')' | '[' | ']' | '-' | 'r' | 't' => 0.42,
            'm' | 'w' | 'M' | 'W' => 0.98,
            '{' | '}' | 'a'..='z' | '0'..='9' => 0.64,
            _ => 0.84,
        };
        self.size * text.chars().map(ems).sum::<f64>()
    }

    /// The room that a text takes, with its middle height at the point.
    pub fn bounds(self, at: Xy, anchor: Anchor, text: &str) -> Bounds {
        let (width, height) = (self.width(text), 1.2 * self.size);
        match anchor {
            Anchor::Start => Bounds::centred(at + Xy(width / 2.0, 0.0), Xy(width, height)),
            Anchor::Middle => Bounds::centred(at, Xy(width, height)),
            Anchor::End => Bounds::centred(at - Xy(width / 2.0, 0.0), Xy(width, height)),
            Anchor::Foot => Bounds::centred(at - Xy(0.0, width / 2.0), Xy(height, width)),
        }
    }
}

enum Outline {
    Rectangle { rounding: f64 },
    Circle,
    Polygon(Vec<Xy>),
    Line(Vec<Xy>),
    Curve(Vec<Xy>),
    Text { at: Xy, size: f64, is_upright: bool, text: String },
}

pub(super) struct Shape {
    outline: Outline,
    bounds: Bounds,
    attributes: String,
    tooltip: Option<String>,
}

impl Shape {
    pub fn tooltip(&mut self, text: &str) {
        self.tooltip = Some(text.to_owned());
    }

    fn svg(&self, shift: Xy) -> String {
        let (Xy(x, y), Xy(width, height)) = (self.bounds.least + shift, self.bounds.size());
        let shifted = |points: &[Xy]| points.iter().map(|&point| point + shift).collect::<Vec<_>>();
        let mut content = self.tooltip.as_deref().map(title);
        let (tag, place) = match &self.outline {
            Outline::Rectangle { rounding } => {
                let size = format!(r#"width="{width:.1}" height="{height:.1}" rx="{rounding}""#);
                ("rect", format!(r#"x="{x:.1}" y="{y:.1}" {size}"#))
            }
            Outline::Circle => {
                let Xy(x, y) = self.bounds.centre() + shift;
                ("circle", format!(r#"cx="{x:.1}" cy="{y:.1}" r="{:.1}""#, width / 2.0))
            }
            Outline::Polygon(points) => ("path", format!(r#"d="{} Z""#, line(&shifted(points)))),
            Outline::Line(points) => ("path", format!(r#"d="{}""#, line(&shifted(points)))),
            Outline::Curve(points) => ("path", format!(r#"d="{}""#, curve(&shifted(points)))),
            Outline::Text { at, size, is_upright, text } => {
                content = Some(escape(text));
                let at = *at + shift;
                let turn = if *is_upright {
                    String::new()
                } else {
                    format!(r#" transform="rotate(-90 {at})""#)
                };
                let baseline = at.1 + 0.35 * size;
                (
                    "text",
                    format!(r#"x="{:.1}" y="{baseline:.1}" font-size="{size:.1}"{turn}"#, at.0),
                )
            }
        };
        match content {
            Some(content) => format!("<{tag} {place} {}>{content}</{tag}>\n", self.attributes),
            None => format!("<{tag} {place} {}/>\n", self.attributes),
        }
    }
}

/// Shapes in any coordinates, the later over the earlier.
#[derive(Default)]
pub(super) struct Canvas(Vec<Shape>);

impl Canvas {
    fn add(&mut self, outline: Outline, bounds: Bounds, attributes: String) -> &mut Shape {
        self.0.push_mut(Shape { outline, bounds, attributes, tooltip: None })
    }

    pub fn rectangle(&mut self, bounds: Bounds, paint: Paint<'_>) -> &mut Shape {
        self.add(Outline::Rectangle { rounding: 0.0 }, bounds, paint.attributes())
    }

    /// A box with half circles for ends, which is a circle if it is as high as it is wide.
    pub fn rounded(&mut self, bounds: Bounds, paint: Paint<'_>) -> &mut Shape {
        let rounding = (bounds.size().1 / 2.0).round();
        self.add(Outline::Rectangle { rounding }, bounds, paint.attributes())
    }

    pub fn circle(&mut self, centre: Xy, radius: f64, paint: Paint<'_>) -> &mut Shape {
        let bounds = Bounds::centred(centre, Xy(radius, radius) * 2.0);
        self.add(Outline::Circle, bounds, paint.attributes())
    }

    pub fn polygon(&mut self, corners: &[Xy], paint: Paint<'_>) {
        let bounds = Bounds::around(corners.iter().copied());
        self.add(Outline::Polygon(corners.to_vec()), bounds, paint.attributes());
    }

    /// Straight pieces from each point to the next.
    pub fn line(&mut self, points: &[Xy], pen: Pen) {
        self.stroke(Outline::Line(points.to_vec()), points, pen);
    }

    /// The same line with its corners rounded off, from the middle of each piece to that of the next.
    pub fn curve(&mut self, points: &[Xy], pen: Pen) {
        self.stroke(Outline::Curve(points.to_vec()), points, pen);
    }

    fn stroke(&mut self, outline: Outline, points: &[Xy], pen: Pen) {
        let dashes = if pen.is_dashed { "6 3" } else { "none" };
        let attributes = format!(r#"fill="none" {} stroke-dasharray="{dashes}""#, pen.attributes());
        self.add(outline, Bounds::around(points.iter().copied()), attributes);
    }

    pub fn text(&mut self, at: Xy, anchor: Anchor, font: Font, text: &str) {
        let mut attributes = format!(r#"fill="{}""#, font.colour);
        attributes += match anchor {
            Anchor::Start | Anchor::Foot => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        };
        if font.is_italic {
            attributes += r#" font-style="italic""#;
        }
        let is_upright = !matches!(anchor, Anchor::Foot);
        let outline = Outline::Text { at, size: font.size, is_upright, text: text.to_owned() };
        self.add(outline, font.bounds(at, anchor, text), attributes);
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.0.iter().flat_map(|shape| [shape.bounds.least, shape.bounds.most]))
    }

    /// The elements, moved so that the top left corner of them all is at a point.
    pub fn svg_at(&self, corner: Xy) -> String {
        let shift = corner - self.bounds().least;
        self.0.iter().map(|shape| shape.svg(shift)).collect()
    }
}

/// A whole SVG file.
pub(super) fn document(Xy(width, height): Xy, elements: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
        viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"{FONT_FAMILY}\" \
        stroke-linejoin=\"round\">\n{elements}</svg>\n"
    )
}

/// The element that names the one around it.
pub(super) fn title(text: &str) -> String {
    format!("<title>{}</title>", escape(text))
}

fn escape(text: &str) -> String {
    let is_not_xml = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_not_xml, " ")
}

fn line(points: &[Xy]) -> String {
    format!("M{}", points.iter().map(Xy::to_string).collect::<Vec<_>>().join(" L"))
}

fn curve(points: &[Xy]) -> String {
    let [first, corners @ .., last_corner, last] = points else { return line(points) };
    let mut data = format!("M{first}");
    for (&corner, &next) in corners.iter().zip(&points[2..]) {
        data += &format!(" Q{corner} {}", corner.halfway_to(next));
    }
    data + &format!(" Q{last_corner} {last}")
}
