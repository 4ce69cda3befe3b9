//! Who wins a turn.

use super::games::Facts;
use super::guess::{self, Choice};
use super::turn::Turn;
use super::worker::{Halt, Worker};
use crate::limit::deeper;
use crate::outcome::Player;
use crate::rules::nogo::part::{Part, Set};
use crate::rules::points::Points;

/// The steps for each point, to make a move and name its pieces, and to order all the moves.
const STEPS_TO_NAME: u64 = 10;
const STEPS_TO_GUESS: u64 = 30;

/// The replies to all of a turn's moves are kept only if it has at most this many pieces. With more they
/// would take too much memory, so each is made again when it is searched.
const MOST_PIECES_TO_KEEP: usize = 4;

/// What the search expects of a turn. It decides only which shortcut is tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Hope {
    Win,
    Loss,
}

impl Hope {
    /// What to expect of the reply to the move of this rank. A winner seldom needs a third try.
    fn of_reply(self, rank: usize) -> Self {
        if self == Self::Win && rank < 2 { Self::Loss } else { Self::Win }
    }
}

/// A turn, laid open for making moves.
pub(super) struct Node<'a> {
    pub turn: &'a Turn,
    pub parts: Vec<Part>,
    pub facts: &'a Facts,
}

impl<'a> Node<'a> {
    pub fn new(turn: &'a Turn, facts: &'a Facts) -> Self {
        Self { turn, parts: turn.pieces.iter().map(|piece| piece.shaped.part()).collect(), facts }
    }

    /// Left's moves. Of two equal pieces, only the first is moved in.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        let pieces = &self.turn.pieces;
        let is_new =
            |&piece: &usize| piece == 0 || pieces[piece - 1].shaped != pieces[piece].shaped;
        let stones = (0..pieces.len()).filter(is_new).flat_map(|piece| {
            let points = self.parts[piece].0.left.playable.members();
            points.map(move |point| Choice::InPiece { piece, point })
        });
        stones.chain((0..self.facts.options.len()).map(Choice::Beside))
    }

    /// The label of the stone that a move places, as a set. A move in the game places none.
    pub fn stone(&self, choice: Choice) -> Set {
        match choice {
            Choice::InPiece { piece, point } => 1 << self.turn.pieces[piece].labels()[point],
            Choice::Beside(_) => Set::NONE,
        }
    }
}

impl Worker<'_, '_> {
    /// Whether the mover wins.
    pub(super) fn wins(&mut self, turn: &Turn, hope: Hope) -> Result<bool, Halt> {
        self.pause_if_due()?;
        self.positions += 1;
        if let Some(trail) = turn.trail
            && let Some(stone) = self.shared.replies.winning_stone(trail, turn.beside)
        {
            self.habits.note(trail, stone);
            return Ok(true);
        }
        if let Some(wins) = self.recall(turn)? {
            return Ok(wins);
        }
        let facts = self.facts(turn.beside)?;
        let node = Node::new(turn, &facts);
        let [own, other] = Player::BOTH
            .map(|player| node.parts.iter().map(|part| part.0[player].playable.count()).sum());
        if let Some(wins) = facts.margin.settles(own, other) {
            return Ok(wins);
        }
        let steps_before = self.steps;
        let wins = match self.play_out(&node)? {
            Some(wins) => wins,
            None => deeper(|| self.as_busy(turn, |worker| worker.search(&node, hope)))?,
        };
        self.record(turn, wins, self.steps - steps_before)?;
        Ok(wins)
    }

    fn search(&mut self, node: &Node, hope: Hope) -> Result<bool, Halt> {
        if self.bounds_prove(node.turn, hope)? {
            return Ok(hope == Hope::Win);
        }
        let Some(choice) = self.winning_choice(node, hope)? else { return Ok(false) };
        if let (Some(trail), stone @ 1..) = (node.turn.trail, node.stone(choice)) {
            self.shared.replies.record(trail, node.turn.beside, stone);
            self.habits.note(trail, stone);
        }
        Ok(true)
    }

    /// A move that wins. Where it pays, every move is looked up in the table before any is searched.
    fn winning_choice(&mut self, node: &Node, hope: Hope) -> Result<Option<Choice>, Halt> {
        let mut open = Vec::with_capacity(node.turn.size + node.facts.options.len());
        let mut scratch = node.parts[0].clone();
        let keeps_replies = node.turn.pieces.len() <= MOST_PIECES_TO_KEEP;
        let looks_first = self.shared.thresholds.looks_up_moves(&node.parts);
        for choice in node.choices() {
            if !looks_first {
                open.push((choice, None));
                continue;
            }
            self.pause_if_due()?;
            let reply = self.after(node, choice, &mut scratch)?;
            match self.recall(&reply)? {
                Some(false) => return Ok(Some(choice)),
                Some(true) => {}
                None => open.push((choice, keeps_replies.then_some(reply))),
            }
        }
        if open.len() > 1 {
            self.steps += STEPS_TO_GUESS * (node.turn.size + node.facts.options.len()) as u64;
            guess::put_best_first(&mut open, node, self);
        }
        // Threads that meet here all go into the first move, which is likely to win if any does. If it
        // does not, every move may be needed, so each thread first takes those that nobody else has.
        let mut taken = Vec::new();
        for (rank, (choice, reply)) in open.into_iter().enumerate() {
            let reply = reply.map_or_else(|| self.after(node, choice, &mut scratch), Ok)?;
            if rank > 0 && self.is_busy(&reply) {
                taken.push(choice);
            } else if !self.wins(&reply, hope.of_reply(rank))? {
                return Ok(Some(choice));
            }
        }
        for choice in taken {
            let reply = self.after(node, choice, &mut scratch)?;
            if !self.wins(&reply, Hope::Win)? {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    /// The opponent's turn after a move. `scratch` is any part, whose memory is used again.
    pub(super) fn after(
        &mut self,
        node: &Node,
        choice: Choice,
        scratch: &mut Part,
    ) -> Result<Turn, Halt> {
        let Turn { pieces, beside, trail, .. } = node.turn;
        let trail = trail.map(|trail| trail.after(node.stone(choice)));
        self.steps += STEPS_TO_NAME * pieces.len() as u64;
        match choice {
            Choice::InPiece { piece, point } => {
                self.steps += STEPS_TO_NAME * pieces[piece].shaped.size() as u64;
                scratch.reset_to(&node.parts[piece]);
                scratch.play(Player::Left, point);
                let others = pieces[..piece].iter().chain(&pieces[piece + 1..]).cloned();
                self.reply(others.chain(pieces[piece].remains(scratch)), *beside, trail)
            }
            Choice::Beside(option) => {
                self.reply(pieces.iter().cloned(), node.facts.options[option], trail)
            }
        }
    }
}
