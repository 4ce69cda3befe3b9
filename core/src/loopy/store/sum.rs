//! Sums and negatives of onsides. The onside of a sum depends only on the onsides of its terms.

use super::{ComponentId, Onside, Store};
use crate::budget::cost;
use crate::limit::{Limit, deeper};
use crate::loopy::graph::Graph;
use crate::loopy::piece::{Piece, Target};
use crate::outcome::ByPlayer;
use crate::outcome::Player::Left;
use crate::short::{GameId, LARGE_NIMBER};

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
                (None, (Onside::Finite(game), Onside::Loopy(component, at))) => {
                    let sums = match self.arena.as_number_and_nimber(game) {
                        Some((_, 0)) => self.plus_number(component, game)?,
                        Some((_, LARGE_NIMBER..)) if self.get(component).exits.len() == 1 => {
                            vec![self.plus_large_nimber(component, game)?]
                        }
                        _ => return Ok(Target::Inner(pair)),
                    };
                    let pairs = (0..).map(|at| (Onside::Finite(game), component.at(at)));
                    self.sums.extend(pairs.zip(sums.iter().copied()));
                    sums[usize::from(at)]
                }
                _ => return Ok(Target::Inner(pair)),
            },
        }))
    }

    /// A component with a short game added to its exits: their sum, without the moves in the short game.
    fn with_exits_plus(
        &mut self,
        component: ComponentId,
        game: GameId,
    ) -> Result<Piece<Onside>, Limit> {
        let Piece { inner, exits } = self.get(component).piece();
        let exits = deeper(|| exits.try_map(|&exit| self.sum(exit, Onside::Finite(game))))?;
        Ok(Piece { inner, exits })
    }

    /// No one need move in a number beside a game that equals none, and no position of a component equals
    /// one. So a canonical component stays canonical.
    fn plus_number(
        &mut self,
        component: ComponentId,
        number: GameId,
    ) -> Result<Vec<Onside>, Limit> {
        let piece = self.with_exits_plus(component, number)?;
        self.intern(&piece)
    }

    /// A component of one position plus a large nimber. Most moves in the nimber are gift horses, as beside
    /// a short game. So we leave them out, and put back those that prove not to be.
    fn plus_large_nimber(
        &mut self,
        component: ComponentId,
        nimber: GameId,
    ) -> Result<Onside, Limit> {
        let mut piece = self.with_exits_plus(component, nimber)?;
        let mut others = self.options(Onside::Finite(nimber), Left)?;
        self.spend(cost::LOOKUP * others.len())?;
        for other in &mut others {
            *other = deeper(|| self.sum(component.at(0), *other))?;
        }
        let mut at_once = 1;
        loop {
            let sum = self.simplify(piece.clone())?[0];
            let needed = ByPlayer::try_from_fn(|player| {
                let mut needed = piece.exits.options(0, player).to_vec();
                let enough = needed.len() + at_once;
                for &other in &others {
                    let (g, h) = if player == Left { (sum, other) } else { (other, sum) };
                    if needed.len() < enough && !self.left_wins(g, h, Left)? {
                        needed.push(other);
                    }
                }
                Ok::<_, Limit>(needed)
            })?;
            let exits = Graph::from_fn(1, |_, player| needed[player].iter().copied());
            if exits == piece.exits {
                return Ok(sum);
            }
            (piece.exits, at_once) = (exits, 2 * at_once);
        }
    }

    /// The graph of `g + h` while neither is a stopper, so that it opens no numbers. A move to a stopper
    /// is judged by the order: it ends the game if it wins, and is left out if it loses.
    pub(super) fn until_a_stopper(&mut self, g: Onside, h: Onside) -> Result<Graph, Limit> {
        let (graph, _) = Graph::explore(Some((g, h)), MAX_PAIRS, |pair, mover| {
            let Some((g, h)) = pair else { return Ok(Vec::new()) };
            let mut targets = Vec::new();
            for (moved, other, is_first) in [(g, h, true), (h, g, false)] {
                for option in self.options(moved, mover)? {
                    if !self.is_stopper(option) {
                        targets.push(Some(if is_first { (option, h) } else { (g, option) }));
                        continue;
                    }
                    let minus = self.negative(option)?;
                    if self.left_wins(other, minus, mover.opponent())? == (mover == Left) {
                        targets.push(None);
                    }
                }
            }
            self.spend(cost::RECORD + cost::LOOKUP * targets.len())?;
            Ok::<_, Limit>(targets)
        })?;
        Ok(graph)
    }

    /// The negative of a stopper.
    pub fn negative(&mut self, stopper: Onside) -> Result<Onside, Limit> {
        debug_assert!(self.is_stopper(stopper));
        let (component, at) = match stopper {
            Onside::Finite(game) => return self.arena.negative(game).map(Onside::Finite),
            Onside::Loopy(component, at) => (component, usize::from(at)),
        };
        if !self.negatives.contains_key(&component) {
            let piece = self.get(component).piece();
            let negative = deeper(|| piece.negative(|&exit| self.negative(exit)))?;
            let negatives = self.intern(&negative)?;
            self.negatives.insert(component, negatives);
        }
        Ok(self.negatives[&component][at])
    }
}
