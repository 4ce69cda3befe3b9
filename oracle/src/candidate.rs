//! The candidate of `docs/method.md`, word for word, on a whole graph.

use std::collections::BTreeSet;

use super::graph::{LEFT, Plain, RIGHT};

/// A graph, with the order of its positions.
pub struct Ordered<'a> {
    graph: &'a Plain,
    wins: Vec<Vec<[bool; 2]>>,
}

impl<'a> Ordered<'a> {
    pub fn new(graph: &'a Plain) -> Self {
        Self { graph, wins: graph.left_wins(graph) }
    }

    fn as_good(&self, player: usize, x: usize, y: usize) -> bool {
        if player == LEFT { self.wins[x][y][1] } else { self.wins[y][x][1] }
    }

    /// The first position that equals `x`.
    fn class(&self, x: usize) -> usize {
        (0..=x).find(|&y| self.as_good(LEFT, x, y) && self.as_good(RIGHT, x, y)).unwrap()
    }

    /// The opponent's replies that reverse `x`, for a player at `g`.
    fn replies(&self, g: usize, player: usize, x: usize) -> impl Iterator<Item = usize> {
        let moves = self.graph.0[x][1 - player].iter().copied();
        moves.filter(move |&reply| self.as_good(player, g, reply))
    }

    /// The positions reached for a player at `g`, each before the one through which it was reached.
    pub fn reached(&self, g: usize, player: usize) -> Vec<usize> {
        let (mut reached, mut bases) = (Vec::new(), vec![g]);
        while let Some(base) = bases.pop() {
            for &x in &self.graph.0[base][player] {
                if !reached.contains(&x) {
                    reached.insert(0, x);
                    bases.extend(self.replies(g, player, x));
                }
            }
        }
        reached
    }

    /// The best positions that last for a player at `g`.
    pub fn best(&self, g: usize, player: usize) -> Vec<usize> {
        let (reached, replies) = (self.reached(g, player), |x| self.replies(g, player, x));
        let lasts = |&x: &usize| {
            let is_high = |&y: &usize| self.as_good(LEFT, y, x);
            let mut bases = reached.iter().copied().filter(is_high).flat_map(replies).chain([g]);
            replies(x).next().is_none()
                || (player == LEFT
                    && bases.all(|base| self.graph.0[base][LEFT].iter().any(is_high)))
        };
        let lasting: Vec<usize> = reached.iter().copied().filter(lasts).collect();
        let is_best = |&x: &usize| {
            lasting.iter().all(|&y| !self.as_good(player, y, x) || self.as_good(player, x, y))
        };
        lasting.iter().copied().filter(is_best).collect()
    }
}

/// The only graph that can be the canonical stopper of an onside.
pub fn candidate(graph: &Plain) -> Plain {
    let ordered = Ordered::new(graph);
    let (mut found, mut moves) = (vec![0], Vec::new());
    while let Some(&g) = found.get(moves.len()) {
        moves.push([LEFT, RIGHT].map(|player| {
            let place = |option| {
                found.iter().position(|&known| known == option).unwrap_or_else(|| {
                    found.push(option);
                    found.len() - 1
                })
            };
            let best = ordered.best(g, player).into_iter().map(|x| ordered.class(x));
            best.collect::<BTreeSet<usize>>().into_iter().map(place).collect()
        }));
    }
    Plain(moves)
}

/// The canonical stopper that equals an onside, if there is one.
pub fn stopper_form(graph: &Plain) -> Option<Plain> {
    Some(candidate(graph)).filter(|found| found.is_stopper() && found.same_onside(graph))
}

pub fn upsum(g: &Plain, h: &Plain) -> Plain {
    stopper_form(&g.sum(h)).unwrap()
}

pub fn downsum(g: &Plain, h: &Plain) -> Plain {
    upsum(&g.negative(), &h.negative()).negative()
}
