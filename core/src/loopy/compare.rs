//! Exact comparison of onsides, for graphs of any size.
//!
//! `onside(G) ≥ onside(H)` when Left, moving second in `G − H`, can always move and can keep play
//! from ending up wholly inside `H`. In `G − H`, Left has her own moves in `G` and Right's in `H`.

use super::graph::Graph;
use crate::budget::{Budget, cost};
use crate::limit::Limit;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};

/// The moves of one term of a difference.
#[derive(Debug, Clone)]
pub(super) struct Operand {
    pub moves: Graph,
    /// The same moves, turned round.
    sources: Graph,
    pub is_stopper: bool,
}

impl Operand {
    pub fn new(moves: Graph) -> Self {
        Self { sources: moves.reversed(), is_stopper: moves.is_stopper(), moves }
    }
}

/// Who wins `G − H` from each pair of positions, with either player to move.
pub(super) struct Verdicts {
    width: usize,
    left_wins: Vec<ByPlayer<bool>>,
}

impl Verdicts {
    /// `exits` says, for each pair row by row, who can win by a move that leaves the two graphs.
    pub fn new(
        g: &Operand,
        h: &Operand,
        exits: &[ByPlayer<bool>],
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut difference = Difference::without_dead_ends(g, h, exits, budget)?;
        if !h.is_stopper {
            while difference.lose_plays_inside_h(budget)? {}
        }
        let pairs = difference.hopes.iter().zip(difference.lost_second);
        let left_wins = pairs.map(|(&hopes, lost)| ByPlayer::new(hopes > 0, !lost)).collect();
        Ok(Self { width: h.moves.len(), left_wins })
    }

    /// Whether Left wins each pair, row by row.
    pub fn pairs(&self) -> &[ByPlayer<bool>] {
        &self.left_wins
    }

    #[inline]
    pub fn left_wins(&self, g: usize, h: usize, mover: Player) -> bool {
        self.left_wins[g * self.width + h][mover]
    }
}

/// The verdicts on two whole graphs. With `survival`, all endless play goes to Left.
fn of_graphs(g: &Graph, h: &Graph, survival: bool, budget: &mut Budget) -> Result<Verdicts, Limit> {
    let (g, mut h) = (Operand::new(g.clone()), Operand::new(h.clone()));
    h.is_stopper |= survival;
    Verdicts::new(&g, &h, &vec![ByPlayer::default(); g.moves.len() * h.moves.len()], budget)
}

pub(super) fn onside_at_least(g: &Graph, h: &Graph, budget: &mut Budget) -> Result<bool, Limit> {
    Ok(of_graphs(g, h, false, budget)?.left_wins(0, 0, Right))
}

/// Whether two graphs have the same onside, by exact comparison both ways.
pub fn onsides_equal(g: &Graph, h: &Graph, budget: &mut Budget) -> Result<bool, Limit> {
    Ok(onside_at_least(g, h, budget)? && onside_at_least(h, g, budget)?)
}

/// For each position of `H` as its start, whether Left, moving second in `G − H`, can always move.
/// That is `onside(G) ≥ offside(H)`.
pub(super) fn survives(g: &Graph, h: &Graph, budget: &mut Budget) -> Result<Vec<bool>, Limit> {
    let verdicts = of_graphs(g, h, true, budget)?;
    Ok((0..h.len()).map(|start| verdicts.left_wins(0, start, Right)).collect())
}

/// The game `G − H` on pairs of positions, and what Left is known to lose in it.
struct Difference<'a> {
    g: &'a Operand,
    h: &'a Operand,
    exits: &'a [ByPlayer<bool>],
    width: usize,
    /// Left's moves from each pair that are not known to lose. With none, she loses moving first.
    hopes: Vec<u32>,
    lost_second: Vec<bool>,
    /// Pairs newly lost with Left to move, whose consequences are still to be drawn.
    pending: Vec<(usize, usize)>,
    /// For each position of `G`, whether its pairs have been lost with Right to move since that was
    /// last passed on to `is_stale`.
    has_new_losses: Vec<bool>,
    /// For each position of `G`, whether its escapes must be found again.
    is_stale: Vec<bool>,
}

impl<'a> Difference<'a> {
    /// Starts with all the pairs from which Right can reach a winning exit or leave Left no move.
    fn without_dead_ends(
        g: &'a Operand,
        h: &'a Operand,
        exits: &'a [ByPlayer<bool>],
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let (height, width) = (g.moves.len(), h.moves.len());
        let moves = height * h.moves.move_count() + width * g.moves.move_count();
        budget.spend(2 * cost::RECORD + cost::MOVE * exits.len() + moves)?;
        let mut difference = Self {
            g,
            h,
            exits,
            width,
            hopes: Vec::with_capacity(exits.len()),
            lost_second: vec![false; exits.len()],
            pending: Vec::new(),
            has_new_losses: vec![false; height],
            is_stale: vec![true; height],
        };
        let pairs = (0..height).flat_map(|a| (0..width).map(move |b| (a, b))).zip(exits);
        for ((a, b), exit) in pairs.clone() {
            let moves = g.moves.options(a, Left).len() + h.moves.options(b, Right).len();
            difference.hopes.push(moves as u32 + u32::from(exit.left));
        }
        for ((a, b), exit) in pairs {
            if !exit.left
                && g.moves.options(a, Left).is_empty()
                && h.moves.options(b, Right).is_empty()
            {
                difference.pending.push((a, b));
            }
            if exit.right {
                difference.lose_second(a, b);
            }
            difference.draw_consequences();
        }
        Ok(difference)
    }

    /// Records that Left loses a pair with Right to move.
    #[inline]
    fn lose_second(&mut self, a: usize, b: usize) {
        if std::mem::replace(&mut self.lost_second[a * self.width + b], true) {
            return;
        }
        self.has_new_losses[a] = true;
        for_sources(self.g, self.h, (a, b), Left, |a, b| {
            let hopes = &mut self.hopes[a * self.width + b];
            if *hopes == 1 {
                self.pending.push((a, b));
            }
            *hopes = hopes.saturating_sub(1);
        });
    }

    fn draw_consequences(&mut self) {
        while let Some(pair) = self.pending.pop() {
            for_sources(self.g, self.h, pair, Right, |a, b| self.lose_second(a, b));
        }
    }

    /// Loses the pairs from which Right can keep play inside `H`. Says whether there were any.
    fn lose_plays_inside_h(&mut self, budget: &mut Budget) -> Result<bool, Limit> {
        budget.spend(self.is_stale.len() + self.g.moves.move_count())?;
        for a in 0..self.is_stale.len() {
            if std::mem::take(&mut self.has_new_losses[a]) {
                self.is_stale[a] = true;
                self.g.sources.options(a, Left).iter().for_each(|&from| self.is_stale[from] = true);
            }
        }
        let mut any = false;
        for a in (0..self.is_stale.len()).rev() {
            if !std::mem::take(&mut self.is_stale[a]) {
                continue;
            }
            let looks = self.width * (2 + self.g.moves.options(a, Left).len());
            budget.spend(cost::RECORD + looks + self.h.moves.move_count())?;
            for (b, escapes) in self.escapes(a).into_iter().enumerate() {
                if !escapes && std::mem::take(&mut self.hopes[a * self.width + b]) > 0 {
                    self.pending.push((a, b));
                    self.draw_consequences();
                    any = true;
                }
            }
        }
        Ok(any)
    }

    /// For each position of `H` beside `a`, whether Left, to move, can force an exit or a move in `G`
    /// by either player without losing: a least fixed point over the moves in `H`.
    fn escapes(&self, a: usize) -> Vec<bool> {
        let (h, width) = (self.h, self.width);
        let safe = |a: usize, b: usize| !self.lost_second[a * width + b];
        let leaves_h = |&b: &usize| {
            self.exits[a * width + b].left
                || self.g.moves.options(a, Left).iter().any(|&to| safe(to, b))
        };
        let mut open: Vec<usize> = (0..width).map(|b| h.moves.options(b, Left).len()).collect();
        let mut escapes = vec![false; width];
        let mut pending: Vec<usize> = (0..width).filter(leaves_h).collect();
        for b in (0..width).filter(|&b| open[b] == 0 && safe(a, b)) {
            pending.extend(h.sources.options(b, Right));
        }
        while let Some(b) = pending.pop() {
            if std::mem::replace(&mut escapes[b], true) {
                continue;
            }
            for &before in h.sources.options(b, Left) {
                open[before] -= 1;
                if open[before] == 0 && safe(a, before) {
                    pending.extend(h.sources.options(before, Right));
                }
            }
        }
        escapes
    }
}

/// Visits the pairs from which `player` can move to `(a, b)` in `G − H`.
#[inline(always)]
fn for_sources(
    g: &Operand,
    h: &Operand,
    (a, b): (usize, usize),
    player: Player,
    mut visit: impl FnMut(usize, usize),
) {
    g.sources.options(a, player).iter().for_each(|&before| visit(before, b));
    h.sources.options(b, player.opponent()).iter().for_each(|&before| visit(a, before));
}
