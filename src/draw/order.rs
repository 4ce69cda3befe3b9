//! A partial order of games, as its covers.
//!
//! One game *covers* another if it is greater, and no game in the order lies between them.

use onside::{Limit, Relation, Value};

use super::{dot_heading, dot_string};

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
        let is_less = which_are_less(&elements, |g, h| g.value.compare(&h.value))?;
        let mut ascending: Vec<(usize, Element)> = elements.into_iter().enumerate().collect();
        ascending.sort_by_cached_key(|&(h, _)| is_less.iter().filter(|row| row[h]).count());
        let is_below = |lower: usize, upper: usize| is_less[ascending[lower].0][ascending[upper].0];
        let mut covers = Vec::new();
        for upper in 0..ascending.len() {
            let mut covered: Vec<usize> = Vec::new();
            for lower in (0..upper).rev().filter(|&lower| is_below(lower, upper)) {
                if !covered.iter().any(|&between| is_below(lower, between)) {
                    covered.push(lower);
                }
            }
            covers.extend(covered.into_iter().map(|lower| Cover { lower, upper }));
        }
        Ok(Self {
            title,
            elements: ascending.into_iter().map(|(_, element)| element).collect(),
            covers,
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

/// For each two games `g` and `h`, by their places, whether `g < h`.
pub(crate) fn which_are_less<G, E>(
    games: &[G],
    compare: impl Fn(&G, &G) -> Result<Relation, E>,
) -> Result<Vec<Vec<bool>>, E> {
    let mut is_less = vec![vec![false; games.len()]; games.len()];
    for g in 0..games.len() {
        for h in 0..g {
            let relation = compare(&games[g], &games[h])?;
            is_less[g][h] = relation == Relation::Less;
            is_less[h][g] = relation == Relation::Greater;
        }
    }
    Ok(is_less)
}
