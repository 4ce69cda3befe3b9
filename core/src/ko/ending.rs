//! Playing out the end of the stack, where every coupon is −1.
//!
//! If neither player wants to move at a position, both take coupons, and its worth is decided only as those
//! run out. Without kos that gives the simplest integer that fits. But the ban on retaking a ko can make a
//! bad move good just before the end: with Left as komaster, `g={b|2}; a={b|1}; b={-3|a}` is worth 1 and not
//! 0. So here the rules are followed turn by turn, with one more coupon each time, until the scores repeat.
//!
//! A score is as the mover sees it, and leaves out the −1/2 that it costs to be on move. So a move gains 1,
//! and taking a coupon gains nothing.

use super::walls::Fight;
use crate::budget::{Budget, cost};
use crate::limit::Limit;
use crate::outcome::ByPlayer;
use crate::outcome::Player::{self, Left, Right};

/// The score of a player who has no legal turn. It is far from every real score, and from overflow.
const STUCK: i64 = i64::MIN / 4;

/// Left's score at a position, which may depend on who starts and on the exact number of coupons. This has
/// the one that is best for each player, among those of all deep stacks.
pub(super) type Ending = ByPlayer<i64>;

/// The scores at a position, with some number of coupons left.
#[derive(Clone, Copy, Default, PartialEq)]
struct Scores {
    /// For each mover, who is under no ban.
    free: ByPlayer<i64>,
    /// For the komaster, when she has retaken a ko and so may take no coupon.
    bound: i64,
}

impl Fight<'_> {
    /// The ending of each position that can be reached from some.
    pub fn endings(
        &self,
        from: &[usize],
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = (usize, Ending)>, Limit> {
        let chains = self.chains_below(from);
        let positions = || chains.iter().copied().flatten().copied();
        let moves = |at| Player::BOTH.map(|it| 1 + self.chains.exits(at, it).count());
        let steps = cost::GLANCE * positions().flat_map(moves).sum::<usize>();

        let mut scores = vec![Scores::default(); self.integers.len()];
        let (mut before, mut marked) = (scores.clone(), scores.clone());
        let mut endings = vec![Ending::default(); scores.len()];
        // This is Brent's search for a cycle: the scores are marked each time the coupons have doubled.
        for coupons in 1_u64.. {
            budget.spend(steps)?;
            std::mem::swap(&mut scores, &mut before);
            chains.iter().for_each(|chain| self.add_coupon(chain, &before, &mut scores));
            if positions().all(|at| scores[at] == marked[at]) {
                break;
            }
            for at in positions() {
                let ByPlayer { left, right } = scores[at].free;
                let mut ending = Ending::new(left.max(-right), left.min(-right));
                if coupons.is_power_of_two() {
                    marked[at] = scores[at];
                } else {
                    ending.left = ending.left.max(endings[at].left);
                    ending.right = ending.right.min(endings[at].right);
                }
                endings[at] = ending;
            }
        }
        Ok(chains.into_iter().flatten().map(move |&at| (at, endings[at])))
    }

    /// The chains that can be reached from some positions, each after those that it leads to.
    fn chains_below(&self, from: &[usize]) -> Vec<&[usize]> {
        let mut is_reached = vec![false; self.integers.len()];
        from.iter().for_each(|&at| is_reached[at] = true);
        let mut chains = Vec::new();
        for chain in self.chains.iter().rev() {
            if chain.iter().any(|&at| is_reached[at]) {
                for (&at, player) in chain.iter().flat_map(|at| [(at, Left), (at, Right)]) {
                    self.chains.exits(at, player).for_each(|exit| is_reached[exit] = true);
                }
                chains.push(chain);
            }
        }
        chains.reverse();
        chains
    }

    /// Finds the scores of a chain from those with one coupon fewer, and those of the earlier chains.
    fn add_coupon(&self, chain: &[usize], before: &[Scores], scores: &mut [Scores]) {
        for &at in chain {
            let turns = Turns { fight: self, before, now: scores };
            let bound =
                self.komaster.map_or(0, |it| turns.by_exit(at, it).max(turns.retake(at, it)));
            scores[at] = Scores { free: ByPlayer::from_fn(|mover| turns.free(at, mover)), bound };
        }
    }
}

/// The best score that each kind of turn gives.
struct Turns<'a> {
    fight: &'a Fight<'a>,
    /// The scores once a coupon has been taken.
    before: &'a [Scores],
    /// The scores with no coupon taken, which are known for the earlier chains.
    now: &'a [Scores],
}

impl Turns<'_> {
    fn free(&self, at: usize, mover: Player) -> i64 {
        if let Some(n) = self.fight.integers[at] {
            // Its owner spends one spare move for each coupon that the other must take.
            let spare = n.numerator() as i64 * if mover == Left { 1 } else { -1 };
            let by_move = (self.before[at].free[mover] + 1).min(spare);
            return if spare > 0 { by_move } else { self.by_coupon(at, mover) };
        }
        let by_ko = self.fight.chains.ko(at, mover).map(|to| 1 - self.banned(to, mover.opponent()));
        self.by_coupon(at, mover).max(self.by_exit(at, mover)).max(by_ko.unwrap_or(STUCK))
    }

    /// The score of a player whose opponent has just taken a ko.
    fn banned(&self, at: usize, mover: Player) -> i64 {
        let by_ko = if self.fight.komaster == Some(mover) { self.retake(at, mover) } else { STUCK };
        self.by_coupon(at, mover).max(self.by_exit(at, mover)).max(by_ko)
    }

    /// The komaster takes a ko, and is bound to go on. The other can only exit or take a coupon.
    fn retake(&self, at: usize, komaster: Player) -> i64 {
        let answer = |to: usize| self.by_exit(to, komaster.opponent()).max(-self.before[to].bound);
        self.fight.chains.ko(at, komaster).map_or(STUCK, |to| 1 - answer(to))
    }

    fn by_coupon(&self, at: usize, mover: Player) -> i64 {
        -self.before[at].free[mover.opponent()]
    }

    fn by_exit(&self, at: usize, mover: Player) -> i64 {
        let exits = self.fight.chains.exits(at, mover);
        exits.map(|to| 1 - self.now[to].free[mover.opponent()]).max().unwrap_or(STUCK)
    }
}
