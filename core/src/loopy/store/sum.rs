//! Sums and negatives of onsides. The onside of a sum depends only on the onsides of its terms.

use super::{BlockId, Onside, Store};
use crate::budget::cost;
use crate::limit::{Limit, deeper};
use crate::loopy::piece::{Piece, Target};

/// The most pairs of positions in the sum of two onsides.
const MAX_PAIRS: usize = 1 << 18;
/// Sums are forgotten past this many, so that memory stays bounded under any budget.
const MAX_REMEMBERED: usize = 4 << 20;

impl Store {
    /// The onside of a sum. The short terms are added first, since that is cheapest.
    pub fn total(&mut self, terms: &[Onside]) -> Result<Onside, Limit> {
        if terms.contains(&Onside::ON) {
            return Ok(Onside::ON);
        }
        let (mut short, mut loopy) = (Onside::ZERO, Onside::ZERO);
        for &term in terms {
            match term {
                Onside::Finite(_) => short = self.sum(short, term)?,
                Onside::Loopy(..) => loopy = self.sum(loopy, term)?,
            }
        }
        self.sum(loopy, short)
    }

    /// The onside of `g + h`, from the graph of the pairs of their positions.
    pub fn sum(&mut self, g: Onside, h: Onside) -> Result<Onside, Limit> {
        let start = match self.pair(g, h)? {
            Target::Exit(sum) => return Ok(sum),
            Target::Inner(pair) => pair,
        };
        let (piece, pairs) = Piece::explore(start, MAX_PAIRS, |(g, h), player| {
            let mut targets = Vec::new();
            for option in self.options(g, player)? {
                targets.push(self.pair(option, h)?);
            }
            for option in self.options(h, player)? {
                targets.push(self.pair(g, option)?);
            }
            self.spend(cost::RECORD + cost::LOOKUP * targets.len())?;
            Ok::<_, Limit>(targets)
        })?;
        let sums = self.onsides(&piece)?;
        if self.sums.len() > MAX_REMEMBERED {
            self.sums.clear();
        }
        self.sums.extend(pairs.into_iter().zip(sums.iter().copied()));
        Ok(sums[0])
    }

    /// The sum of two onsides if it needs no graph, and otherwise the pair of them in order.
    fn pair(&mut self, g: Onside, h: Onside) -> Result<Target<(Onside, Onside), Onside>, Limit> {
        Ok(Target::Exit(match (g.min(h), g.max(h)) {
            (Onside::Finite(g), Onside::Finite(h)) => Onside::Finite(self.arena.sum(g, h)?),
            (Onside::ZERO, other) => other,
            (Onside::ON, _) | (_, Onside::ON) => Onside::ON,
            (Onside::Finite(_), Onside::OFF) => Onside::OFF,
            pair => match (self.sums.get(&pair), pair) {
                (Some(&sum), _) => sum,
                (None, (number @ Onside::Finite(x), Onside::Loopy(block, at)))
                    if self.arena.as_number(x).is_some() =>
                {
                    self.translated(block, number)?[usize::from(at)]
                }
                _ => return Ok(Target::Inner(pair)),
            },
        }))
    }

    /// Each position of a block plus a number, which is added to its exits. No one need move in a
    /// number beside a game that equals none, and an onside that equals one is not in a block.
    fn translated(&mut self, block: BlockId, number: Onside) -> Result<Vec<Onside>, Limit> {
        let Piece { inner, exits } = self.get(block).piece();
        let exits = deeper(|| exits.try_map(|&exit| self.sum(exit, number)))?;
        let sums = self.intern(&Piece { inner, exits })?;
        self.sums.extend(sums.iter().enumerate().map(|(at, &sum)| ((number, block.at(at)), sum)));
        Ok(sums)
    }

    /// The negative of a stopper.
    pub fn negative(&mut self, stopper: Onside) -> Result<Onside, Limit> {
        debug_assert!(self.is_stopper(stopper));
        let (block, at) = match stopper {
            Onside::Finite(game) => return self.arena.negative(game).map(Onside::Finite),
            Onside::Loopy(block, at) => (block, usize::from(at)),
        };
        if !self.negatives.contains_key(&block) {
            let piece = self.get(block).piece();
            let negative = deeper(|| piece.negative(|&exit| self.negative(exit)))?;
            let negatives = self.intern(&negative)?;
            self.negatives.insert(block, negatives);
        }
        Ok(self.negatives[&block][at])
    }
}
