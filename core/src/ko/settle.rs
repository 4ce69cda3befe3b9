//! Deciding whether a game has one thermograph.
//!
//! At some positions above a ko, or in one, neither player wants to move even at −1. The players *wait*
//! there, and the scaffolds only bound the mast. A higher mast there never lowers a wall of the start. So if
//! the lowest masts and the highest give the start the same walls, those are its walls.
//!
//! Otherwise the coupons are played out for the waiting positions that are in no ko, which narrows their
//! bounds. One in a ko keeps its bounds, since that is a ko that nobody wants to finish. If the walls still
//! differ, the game is *unsettled*.

use rustc_hash::FxHashMap;

use super::ending::Ending;
use super::line::Line;
use super::walls::{Fight, Walls};
use crate::budget::Budget;
use crate::limit::Limit;
use crate::outcome::Player::{self, Left, Right};

type Endings = FxHashMap<usize, Ending>;

pub(super) enum Verdict {
    Settled(Walls),
    /// With a waiting position that makes it so.
    Unsettled(usize),
}

/// The walls that one choice of masts gives, and the positions at which there was a choice.
struct Trial {
    walls: Walls,
    waiting: Vec<usize>,
}

impl Fight<'_> {
    pub fn settle(&self, budget: &mut Budget) -> Result<Verdict, Limit> {
        let mut endings = Endings::default();
        loop {
            let lowest = self.trial(&endings, |_| Right, budget)?;
            if lowest.waiting.is_empty() {
                return Ok(Verdict::Settled(lowest.walls));
            }
            let highest = self.trial(&endings, |_| Left, budget)?;
            if highest.walls == lowest.walls {
                return Ok(Verdict::Settled(lowest.walls));
            }

            let mut waiting = [lowest.waiting, highest.waiting].concat();
            waiting.sort_unstable();
            waiting.dedup();
            let is_unplayed = |at: &usize| !self.chains.is_in_ko(*at) && !endings.contains_key(at);
            let unplayed: Vec<usize> = waiting.iter().copied().filter(is_unplayed).collect();
            if unplayed.is_empty() {
                return self
                    .cause(&waiting, &lowest.walls, &endings, budget)
                    .map(Verdict::Unsettled);
            }
            let found = self.endings(&unplayed, budget)?;
            endings.extend(found.filter(|&(at, _)| !self.chains.is_in_ko(at)));
        }
    }

    /// The walls when each mast starts at the bound that is best for the player whom it favours.
    fn trial(
        &self,
        endings: &Endings,
        favours: impl Fn(usize) -> Player,
        budget: &mut Budget,
    ) -> Result<Trial, Limit> {
        let mut waiting = Vec::new();
        let wish = |at: usize| {
            let ending = endings.get(&at);
            if ending.is_none_or(|ending| ending.left != ending.right) {
                waiting.push(at);
            }
            match (ending, favours(at)) {
                (Some(ending), player) => Line::constant(i128::from(ending[player]).into()),
                (None, Left) => Line::PlusInfinity,
                (None, Right) => Line::MinusInfinity,
            }
        };
        Ok(Trial { walls: self.walls(wish, budget)?, waiting })
    }

    /// A waiting position that changes the walls of the start, when the masts are raised one by one.
    fn cause(
        &self,
        waiting: &[usize],
        lowest: &Walls,
        endings: &Endings,
        budget: &mut Budget,
    ) -> Result<usize, Limit> {
        // To raise the first `harmless` changes nothing, and to raise the first `enough` does.
        let (mut harmless, mut enough) = (0, waiting.len());
        while enough - harmless > 1 {
            // The cause is most often near the start, so the count doubles before it is halved.
            let count = (2 * harmless + 1).min(harmless.midpoint(enough));
            let favours = |at| if at < waiting[count] { Left } else { Right };
            match self.trial(endings, favours, budget)?.walls == *lowest {
                true => harmless = count,
                false => enough = count,
            }
        }
        Ok(waiting[harmless])
    }
}
