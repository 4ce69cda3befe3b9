//! Comparing a component with a large integer, without going down through all of its moves.
//!
//! An integer is a store of spare moves for one player, its *owner*. Solve the game as if he had only
//! the first few of them while play stays in the component, which can only help his opponent. If two stages
//! in a row come out alike, the opponent has a way to answer a spare move and be no worse off. The exits
//! only get better for him as the integer shrinks, so he can answer all the rest, and the result is exact.

use super::order::Whole;
use super::{Onside, Store};
use crate::limit::Limit;
use crate::loopy::compare::Verdicts;
use crate::outcome::Player::{Left, Right};
use crate::short::Dyadic;

/// An integer is tried in at most `k` stages if it is a multiple of `k` times this. Otherwise it is
/// compared by way of the next smaller one, so stages that settle nothing add little to that.
const SPACING: i128 = 8;

impl Store {
    /// The integer that an onside is, if it is one to be tried in stages.
    pub(super) fn as_round_integer(&self, onside: Onside) -> Option<i128> {
        let Onside::Finite(game) = onside else { return None };
        self.arena.as_integer(game).filter(|&n| n != 0 && n % (2 * SPACING) == 0)
    }

    /// The verdicts on `g − h`, if one is an integer and its first few moves show them.
    pub(super) fn beside_integer(
        &mut self,
        g: Onside,
        h: Onside,
    ) -> Result<Option<Verdicts>, Limit> {
        let (n, component) = match (self.as_round_integer(g), self.as_round_integer(h)) {
            (Some(n), _) => (n, Whole::H),
            (_, Some(n)) => (n, Whole::G),
            _ => return Ok(None),
        };
        let owner = if (n > 0) == (component == Whole::H) { Left } else { Right };
        for stages in
            (1..).map(|power| 1 << power).take_while(|&stages| n % (stages * SPACING) == 0)
        {
            let (mut later, mut is_exact) = (None::<Verdicts>, false);
            for used in (0..stages).rev() {
                let stage =
                    Onside::Finite(self.arena.number(Dyadic::new(n - n.signum() * used, 0)?)?);
                let (g, h) = if component == Whole::G { (g, stage) } else { (stage, h) };
                let mut exits = self.no_exits(g, h);
                self.mark_winning_exits(g, h, component, &mut exits)?;
                if let Some(later) = &later {
                    for (exit, left_wins) in exits.iter_mut().zip(later.pairs()) {
                        exit[owner] |= left_wins[owner.opponent()] == (owner == Left);
                    }
                }
                let verdicts = self.solve(g, h, &exits)?;
                is_exact |= later.is_some_and(|later| later.pairs() == verdicts.pairs());
                later = Some(verdicts);
            }
            if is_exact {
                return Ok(later);
            }
        }
        Ok(None)
    }
}
