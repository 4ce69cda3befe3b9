//! Short games, straight from the definitions.

use std::collections::HashMap;

use super::Dice;
use super::graph::{LEFT, Plain, RIGHT};

/// Forms, each stored once and known by its place.
#[derive(Default)]
pub struct Forms {
    options: Vec<[Vec<usize>; 2]>,
    places: HashMap<[Vec<usize>; 2], usize>,
    order: HashMap<(usize, usize), bool>,
    sums: HashMap<(usize, usize), usize>,
}

impl Forms {
    pub fn form(&mut self, mut options: [Vec<usize>; 2]) -> usize {
        for list in &mut options {
            list.sort_unstable();
            list.dedup();
        }
        *self.places.entry(options.clone()).or_insert_with(|| {
            self.options.push(options);
            self.options.len() - 1
        })
    }

    pub fn random(&mut self, dice: &mut Dice, depth: usize) -> usize {
        let mut list = |forms: &mut Self| {
            let count = if depth == 0 { 0 } else { *dice.pick(&[0, 1, 1, 1, 2, 2, 3]) };
            (0..count)
                .map(|_| {
                    let depth = dice.below(depth).max(dice.below(depth));
                    forms.random(dice, depth)
                })
                .collect()
        };
        let options = [list(self), list(self)];
        self.form(options)
    }

    pub fn le(&mut self, g: usize, h: usize) -> bool {
        if let Some(&known) = self.order.get(&(g, h)) {
            return known;
        }
        let answer = !self.options[g][LEFT].clone().into_iter().any(|option| self.le(h, option))
            && !self.options[h][RIGHT].clone().into_iter().any(|option| self.le(option, g));
        self.order.insert((g, h), answer);
        answer
    }

    fn as_good(&mut self, player: usize, g: usize, h: usize) -> bool {
        if player == LEFT { self.le(h, g) } else { self.le(g, h) }
    }

    pub fn sum(&mut self, g: usize, h: usize) -> usize {
        if let Some(&known) = self.sums.get(&(g, h)) {
            return known;
        }
        let options = [LEFT, RIGHT].map(|player| {
            let mut list: Vec<usize> =
                self.options[g][player].clone().into_iter().map(|to| self.sum(to, h)).collect();
            list.extend(self.options[h][player].clone().into_iter().map(|to| self.sum(g, to)));
            list
        });
        let sum = self.form(options);
        self.sums.insert((g, h), sum);
        sum
    }

    /// The canonical form, given options that are canonical.
    pub fn simplified(&mut self, mut options: [Vec<usize>; 2]) -> usize {
        let game = self.form(options.clone());
        for player in [LEFT, RIGHT] {
            let (mut pending, mut kept) = (options[player].clone(), Vec::new());
            while let Some(option) = pending.pop() {
                let replies = self.options[option][1 - player].clone();
                match replies.into_iter().find(|&reply| self.as_good(player, game, reply)) {
                    Some(reply) => pending.extend(&self.options[reply][player]),
                    None => kept.push(option),
                }
            }
            let is_best = |&option: &usize| {
                !kept.iter().any(|&rival| rival != option && self.as_good(player, rival, option))
            };
            options[player] = kept.iter().copied().filter(is_best).collect();
        }
        self.form(options)
    }

    pub fn graph(&self, game: usize) -> Plain {
        let mut found = vec![game];
        let mut places = HashMap::from([(game, 0)]);
        let mut graph = Vec::new();
        while let Some(&from) = found.get(graph.len()) {
            graph.push(self.options[from].clone().map(|list| {
                let place = |option| {
                    *places.entry(option).or_insert_with(|| {
                        found.push(option);
                        found.len() - 1
                    })
                };
                list.into_iter().map(place).collect()
            }));
        }
        Plain(graph)
    }
}
