//! A partial order of games, with their names, ready to be drawn.

use onside::{HasseDiagram, Limit, Value};

use super::{dot_heading, dot_string};

#[derive(Clone)]
pub(crate) struct Element {
    pub name: String,
    pub value: Value,
    /// Whether its name is printed even where there is no room for them all.
    pub is_landmark: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub lower: usize,
    pub upper: usize,
}

pub(crate) struct Poset {
    pub(super) title: String,
    /// Each comes after all that are less than it.
    pub(super) elements: Vec<Element>,
    /// By their upper elements.
    pub(super) covers: Vec<Cover>,
}

impl Poset {
    pub fn new(title: String, elements: Vec<Element>) -> Result<Self, Limit> {
        let values: Vec<Value> = elements.iter().map(|element| element.value.clone()).collect();
        let diagram = HasseDiagram::of(&values)?;
        let mut places = vec![0; elements.len()];
        for (place, &element) in diagram.ascending.iter().enumerate() {
            places[element] = place;
        }
        let cover =
            |&(lower, upper): &(usize, usize)| Cover { lower: places[lower], upper: places[upper] };
        Ok(Self {
            title,
            elements: diagram.ascending.iter().map(|&element| elements[element].clone()).collect(),
            covers: diagram.covers.iter().map(cover).collect(),
        })
    }

    /// The layer of each element, from 0 at the top. It is halfway between the highest and the lowest
    /// that the element could have, so an order that is its own mirror image looks so.
    pub(super) fn layers(&self) -> Vec<usize> {
        let (mut above, mut below) = (vec![0; self.elements.len()], vec![0; self.elements.len()]);
        for &Cover { lower, upper } in &self.covers {
            below[upper] = below[upper].max(below[lower] + 1);
        }
        for &Cover { lower, upper } in self.covers.iter().rev() {
            above[lower] = above[lower].max(above[upper] + 1);
        }
        let longest_chain = below.iter().copied().max().unwrap_or(0);
        let layer = |(above, below): (usize, usize)| above.midpoint(longest_chain - below);
        above.into_iter().zip(below).map(layer).collect()
    }

    /// The elements, each with its negative if that is in the order and in another layer.
    pub(super) fn mirror_pairs(&self) -> Vec<Vec<usize>> {
        let (layers, mut pairs) = (self.layers(), Vec::new());
        for (index, element) in self.elements.iter().enumerate() {
            let negative = -&element.value;
            let negative = self.elements.iter().position(|other| other.value == negative);
            match negative.filter(|&negative| layers[negative] != layers[index]) {
                Some(negative) if negative < index => {}
                Some(negative) => pairs.push(vec![index, negative]),
                None => pairs.push(vec![index]),
            }
        }
        pairs
    }

    pub fn dot(&self, is_bare: bool) -> String {
        let mut dot = dot_heading("graph", &self.title, is_bare) + "  node [shape=plaintext];\n";
        for (index, element) in self.elements.iter().enumerate() {
            dot += &format!("  {index} [label={}];\n", dot_string(&element.name));
        }
        for Cover { lower, upper } in &self.covers {
            dot += &format!("  {upper} -- {lower};\n");
        }
        dot + "}\n"
    }
}
