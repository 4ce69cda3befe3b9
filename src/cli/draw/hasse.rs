//! Hasse diagrams: a line runs down from each game to those that it covers.

use super::canvas::{Anchor, Canvas, Font, GREY, INK, Paint, Pen};
use super::figure::{Figure, remarks};
use super::geometry::{Bounds, Xy, trimmed};
use super::layers::{Edge, Layout};
use super::order::{Cover, Element, Poset};
use super::straight::straight_layout;

const MEANING: &str = "Higher is better for Left.";
/// For the few names among dots.
const LANDMARK: Font = Font::sized(12.0);
/// Around a name, where no line goes.
const PADDING: Xy = Xy(12.0, 4.0);
/// The size that a large diagram aims at.
const PAGE: Xy = Xy(640.0, 900.0);
/// The least and the most from one layer of names to the next.
const NAME_STEPS: (f64, f64) = (36.0, 50.0);
/// The least from one dot to the next, along a layer and down.
const DOT_STEP: Xy = Xy(7.0, 6.0);
/// How many times the dots are sorted, downward and then upward.
const SWEEPS: usize = 5;

impl Poset {
    /// A larger order is drawn as dots.
    pub const MOST_NAMED: usize = 100;

    pub fn figure(&self) -> Figure {
        let (drawing, legend) = if self.elements.len() <= Self::MOST_NAMED {
            (self.with_names(), remarks(&[MEANING]))
        } else {
            (self.with_dots(), remarks(&[MEANING, "A dot's tooltip is its name."]))
        };
        Figure { title: self.title.clone(), drawing, legend }
    }

    /// With straight lines, unless the order is too tangled for that.
    fn layout(&self) -> Layout {
        let layers = self.layers();
        let step = (PAGE.1 / depth(&layers) as f64).round().clamp(NAME_STEPS.0, NAME_STEPS.1);
        let sizes: Vec<Xy> =
            self.elements.iter().map(|element| room_for(Font::LABEL, &element.name)).collect();
        let in_layer =
            |(&size, layer): (&Xy, usize)| Bounds::centred(Xy(0.0, step * layer as f64), size);
        let names: Vec<Bounds> = sizes.iter().zip(layers).map(in_layer).collect();
        if let Some(nodes) = straight_layout(&names, &self.covers, &self.mirror_pairs()) {
            let line =
                |cover: &Cover| vec![nodes[cover.upper].centre(), nodes[cover.lower].centre()];
            return Layout { routes: self.covers.iter().map(line).collect(), nodes };
        }
        let edge = |&Cover { lower, upper }: &Cover| Edge { upper, lower, width: 0.0 };
        Layout::new(&sizes, &self.covers.iter().map(edge).collect::<Vec<_>>(), Layout::USUAL_WORK)
    }

    fn with_names(&self) -> Canvas {
        let (Layout { nodes, routes }, mut canvas) = (self.layout(), Canvas::default());
        for (cover, route) in self.covers.iter().zip(routes) {
            let line = trimmed(route, nodes[cover.upper], nodes[cover.lower]);
            canvas.curve(&line, Pen::solid(INK, 0.9));
        }
        for (element, node) in self.elements.iter().zip(nodes) {
            canvas.text(node.centre(), Anchor::Middle, Font::LABEL, &element.name);
        }
        canvas
    }

    fn with_dots(&self) -> Canvas {
        let (places, mut canvas) = (self.places_in_rows(), Canvas::default());
        for &Cover { lower, upper } in &self.covers {
            canvas.line(&[places[upper], places[lower]], Pen::solid(GREY, 0.3));
        }
        for (element, &place) in self.elements.iter().zip(&places) {
            canvas.circle(place, 1.8, Paint::filled(INK)).tooltip(&element.name);
        }
        for (element, &place) in self.elements.iter().zip(&places) {
            if element.is_landmark {
                let room = Bounds::centred(place, room_for(LANDMARK, &element.name));
                canvas.rounded(room, Paint::edged("white", Pen::solid(INK, 0.8)));
                canvas.text(place, Anchor::Middle, LANDMARK, &element.name);
            }
        }
        canvas
    }

    /// The dots in centred rows, with room for the names of the landmarks.
    fn places_in_rows(&self) -> Vec<Xy> {
        let rows = self.sorted_rows();
        let longest = rows.iter().map(Vec::len).max().unwrap_or(1);
        let along = DOT_STEP.0.max(PAGE.0 / longest as f64);
        let down = DOT_STEP.1.max(PAGE.1 / rows.len() as f64);
        let width = |&element: &usize| match &self.elements[element] {
            Element { is_landmark: true, name, .. } => {
                along.max(room_for(LANDMARK, name).0 + DOT_STEP.0)
            }
            _ => along,
        };
        let mut places = vec![Xy::default(); self.elements.len()];
        for (layer, row) in rows.iter().enumerate() {
            let mut left = -row.iter().map(width).sum::<f64>() / 2.0;
            for element in row {
                places[*element] = Xy(left + width(element) / 2.0, down * layer as f64);
                left += width(element);
            }
        }
        places
    }

    /// The elements of each layer, sorted by where their neighbours are on average. Lines may pass
    /// over dots, so that is enough, and it is quick for thousands of lines.
    fn sorted_rows(&self) -> Vec<Vec<usize>> {
        let (layers, count) = (self.layers(), self.elements.len());
        let mut rows = vec![Vec::new(); depth(&layers)];
        for (element, &layer) in layers.iter().enumerate() {
            rows[layer].push(element);
        }
        let (mut above, mut below) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for &Cover { lower, upper } in &self.covers {
            above[lower].push(upper);
            below[upper].push(lower);
        }
        let mut offsets = vec![0.0; count];
        for _ in 0..SWEEPS {
            rows.iter_mut().for_each(|row| sort_row(row, &above, &mut offsets));
            rows.iter_mut().rev().for_each(|row| sort_row(row, &below, &mut offsets));
        }
        rows
    }
}

/// Sorts a row by its neighbours' offsets from the middle, and notes its own.
fn sort_row(row: &mut [usize], neighbours: &[Vec<usize>], offsets: &mut [f64]) {
    let pull = |element: usize| {
        let near = &neighbours[element];
        near.iter().map(|&other| offsets[other]).sum::<f64>() / near.len().max(1) as f64
    };
    row.sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
    for (place, &element) in row.iter().enumerate() {
        offsets[element] = place as f64 - (row.len() - 1) as f64 / 2.0;
    }
}

fn depth(layers: &[usize]) -> usize {
    layers.iter().max().map_or(1, |lowest| lowest + 1)
}

fn room_for(font: Font, name: &str) -> Xy {
    let Xy(width, height) = font.bounds(Xy::default(), Anchor::Middle, name).size() + PADDING;
    Xy(width.ceil().max(height), height)
}
