//! The end of a search for the winner.
//!
//! Most positions in a proof have only a few points left. Those are played out in [`Lanes`] and known
//! by their [`Trail`], which is dozens of times cheaper than splitting and naming them.

use super::guess::shake;
use super::habits::LaneHabits;
use super::lanes::Lanes;
use super::layout::{Layout, Place};
use super::replies::Replies;
use super::trail::Trail;
#[cfg(target_arch = "x86_64")]
use super::vector::Avx2;
use super::vector::{Array, LANES, Portable, Vector};
use super::wins::Node;
use super::worker::{Halt, Worker};
use crate::outcome::Player;
use crate::rules::nogo::part::Set;
use crate::rules::points::Points;

const STEPS_PER_POSITION: u64 = 8;

/// With fewer points than these, a position is not worth a place in the table, nor ordering its moves
/// by their scores, nor by votes.
const FEWEST_TO_KEEP: u32 = 4;
const FEWEST_TO_SCORE: u32 = 5;
const FEWEST_TO_VOTE: u32 = 10;

/// What a move's score gains for each reply that is already known to fail, in hundredths of a move.
const VOTE: u16 = 50;
/// The most that a seed adds to it.
const MOST_SHAKEN: f32 = 16.0;

/// A playout has given up.
struct TooLong;

/// A position of a playout. The game beside the points is as the mover sees it.
#[derive(Clone, Copy)]
struct Position<'a> {
    own: &'a Lanes,
    other: &'a Lanes,
    beside: Place,
    trail: Trail,
}

impl Position<'_> {
    #[inline(always)]
    fn size(&self) -> u32 {
        (self.own.playable | self.other.playable).count_ones()
    }
}

struct Playout<'a> {
    layout: &'a Layout,
    replies: &'a Replies,
    habits: LaneHabits,
    /// The label of each lane's point.
    labels: Array,
    /// What the seed adds to the score of each.
    shaken: Array,
    positions: u64,
    most_positions: u64,
}

impl Worker<'_, '_> {
    /// Whether the mover wins, if a playout is the way to find out.
    pub(super) fn play_out(
        &mut self,
        Node { turn, parts, .. }: &Node,
    ) -> Result<Option<bool>, Halt> {
        let thresholds = self.shared.thresholds;
        let Some(trail) = turn.trail.filter(|_| thresholds.plays_out(parts)) else {
            return Ok(None);
        };
        let lanes = Player::BOTH.map(|player| Lanes::of(parts.iter().map(|part| &part.0[player])));
        let ([Some(own), Some(other)], Some(beside)) = (&lanes, self.place(turn.beside)?) else {
            return Ok(None);
        };
        let mut labels = [0; LANES];
        labels.iter_mut().zip(turn.labels()).for_each(|(lane, label)| *lane = label as u16);
        let mut playout = Playout {
            layout: &self.notes.layout,
            replies: self.shared.replies,
            habits: self.habits.for_playout(trail, &labels[..turn.size]),
            labels,
            shaken: labels.map(|label| (MOST_SHAKEN * shake(self.shared.seed, label)) as u16),
            positions: 0,
            most_positions: thresholds.positions_per_playout,
        };
        let wins = playout.start(Position { own, other, beside, trail });
        self.habits.learn_from(&playout.habits, trail, &labels[..turn.size]);
        self.positions += playout.positions;
        self.steps += STEPS_PER_POSITION * playout.positions;
        Ok(wins.ok())
    }
}

impl Playout<'_> {
    fn start(&mut self, position: Position) -> Result<bool, TooLong> {
        #[cfg(target_arch = "x86_64")]
        if Avx2::is_available() {
            return self.wins::<Avx2>(position);
        }
        self.wins::<Portable>(position)
    }

    #[inline(always)]
    fn stone(&self, lane: usize) -> Set {
        1 << self.labels[lane % LANES]
    }

    #[inline(always)]
    fn wins<V: Vector>(&mut self, position: Position) -> Result<bool, TooLong> {
        let Position { own, other, beside, .. } = position;
        let (own, other) = (own.playable.count_ones(), other.playable.count_ones());
        match self.layout[beside].margin.settles(own as usize, other as usize) {
            Some(wins) => Ok(wins),
            None => V::compiled(
                #[inline(always)]
                || self.search::<V>(&position),
            ),
        }
    }

    /// The least rank is that of the most promising move.
    #[inline(always)]
    fn ranks<V: Vector>(&self, position: &Position) -> V {
        /// Beyond any score.
        const MIDDLE: u16 = 1 << 14;
        let &Position { own, other, beside, trail } = position;
        if position.size() < FEWEST_TO_SCORE {
            return V::all(1) & !V::mask(other.playable);
        }
        let mut scores = own.scores::<V>(other) + self.habits.bonuses(trail) + V::load(self.shaken);
        if position.size() >= FEWEST_TO_VOTE {
            let replies = u64::from(other.playable).members().map(|lane| self.stone(lane));
            let votes = self.replies.votes(trail, self.layout[beside].id, replies);
            let votes = self.labels.map(|label| votes[usize::from(label)].into());
            scores = scores + V::load(votes).times(VOTE);
        }
        V::all(MIDDLE) - scores
    }

    /// Tries the stones in order. The game beside them comes first if it is hot, and otherwise once
    /// only the mover's own points are left.
    #[inline(always)]
    fn search<V: Vector>(&mut self, position: &Position) -> Result<bool, TooLong> {
        self.positions += 1;
        if self.positions > self.most_positions {
            return Err(TooLong);
        }
        let &Position { own, other, beside, trail } = position;
        let (game, is_kept) = (&self.layout[beside], position.size() >= FEWEST_TO_KEEP);
        let (moves, stars) = own.at_least::<V>(other);
        let (their_moves, their_stars) = other.at_least::<V>(own);
        let is_won = game.margin.wins_with(moves, stars);
        if is_won || !game.margin.wins_with(-their_moves, their_stars) {
            return Ok(is_won);
        }
        if is_kept && let Some(stone) = self.replies.winning_stone(trail, game.id) {
            let winner = V::load(self.labels).equals(V::all(stone.trailing_zeros() as u16));
            self.habits.note(trail, V::mask(own.playable), winner);
            return Ok(true);
        }
        let ranks = self.ranks::<V>(position);
        let before_game = if game.is_hot { 0 } else { other.playable };
        let (mut untried, mut options) = (own.playable, self.layout.options(beside));
        loop {
            if let [option, rest @ ..] = options
                && untried & before_game == 0
            {
                options = rest;
                let (beside, trail) = (option.negative(), trail.after(Set::NONE));
                if !self.wins::<V>(Position { own: other, other: own, beside, trail })? {
                    return Ok(true);
                }
                continue;
            } else if untried == 0 {
                return Ok(false);
            }
            let point = (ranks | !V::mask(untried)).least() % LANES;
            self.expect_replies(position, point, untried);
            untried &= !(1 << point);
            let ((moved, waiting), stone) = (own.after::<V>(other, point), self.stone(point));
            let (beside, next) = (beside.negative(), trail.after(stone));
            if !self.wins::<V>(Position { own: &waiting, other: &moved, beside, trail: next })? {
                if is_kept {
                    self.replies.record(trail, game.id, stone);
                }
                self.habits.note(trail, V::mask(own.playable), V::mask(1 << point));
                return Ok(true);
            }
        }
    }

    /// Fetches from the table ahead of need: for the first move, and if that fails for all the others.
    #[inline(always)]
    fn expect_replies(&self, position: &Position, next: usize, untried: u16) {
        let points = match (position.own.playable ^ untried).count_ones() {
            _ if position.size() <= FEWEST_TO_KEEP => return,
            0 => 1 << next,
            1 => untried,
            _ => return,
        };
        let beside = self.layout[position.beside.negative()].id;
        for point in u64::from(points).members() {
            self.replies.expect(position.trail.after(self.stone(point)), beside);
        }
    }
}
