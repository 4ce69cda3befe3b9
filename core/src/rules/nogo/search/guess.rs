//! The order in which a search tries its moves. It decides no result, only how soon one is found.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::network::{FITTED, Link, Picture, Row, WIDTH};
use super::turn::Turn;
use super::wins::Node;
use super::worker::Worker;
use crate::outcome::Player;
use crate::rules::nogo::part::{Colour, MAX_PART, Set};
use crate::rules::points::Points;

/// One of Left's moves in a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    InPiece {
        piece: usize,
        point: usize,
    },
    /// To an option of the game beside the pieces, by its place among them.
    Beside(usize),
}

/// What the network's score gains for each hundredth of a move that the habits give.
const HABIT: f32 = 0.04;
/// And for each reply that is already known to fail.
const VOTE: f32 = 0.5;

/// The places of the features in a row. Each player has six, from `0` for Left and `6` for Right.
const FEATURES_OF_A_PLAYER: usize = 6;
const IS_OPTION: usize = 12;
const GAIN: usize = 13;
const LEAD: usize = 14;
const INLAND: usize = 15;

/// Writes what each point is to one player, from the place `first` of its row.
fn features(colour: &Colour, rows: &mut [Row], first: usize) {
    let (mut in_pairs, mut in_larger) = (Set::NONE, Set::NONE);
    for &liberties in &colour.groups {
        match liberties.count() {
            2 => in_pairs |= liberties,
            _ => in_larger |= liberties,
        }
    }
    for (point, row) in rows.iter_mut().enumerate() {
        let links =
            if colour.unsafe_points().contains(point) { colour.links[point].count() } else { 0 };
        let features: [bool; FEATURES_OF_A_PLAYER] = [
            colour.playable.contains(point),
            colour.safe.contains(point),
            links == 1,
            links == 2,
            in_pairs.contains(point),
            in_larger.contains(point),
        ];
        row[first..first + FEATURES_OF_A_PLAYER].copy_from_slice(&features.map(f32::from));
    }
}

/// The number of joins from one point to each, and a point that is farthest.
fn distances(start: usize, joins: &[Set; MAX_PART]) -> ([u8; MAX_PART], usize) {
    let (mut distances, mut farthest) = ([0; MAX_PART], start);
    let (mut ring, mut seen, mut distance) = (Set::single(start), Set::single(start), 0);
    while ring != 0 {
        let mut next = 0;
        for point in ring.members() {
            (distances[point], farthest) = (distance, point);
            next |= joins[point];
        }
        (ring, seen, distance) = (next & !seen, seen | next, distance + 1);
    }
    (distances, farthest)
}

/// The rows of each piece's points in turn, and then one for each option of the game.
pub(super) fn picture(node: &Node) -> Picture {
    let (size, beside) = (node.turn.size, node.facts);
    let mut rows = vec![[0.0; WIDTH]; size + beside.gains.len()];
    let (mut links, mut first) = (Vec::with_capacity(8 * size), 0);
    for part in &node.parts {
        let (points, joins) = (part.points(), part.joins());
        let own_rows = &mut rows[first..first + part.size()];
        for player in Player::BOTH {
            features(&part.0[player], own_rows, FEATURES_OF_A_PLAYER * player as usize);
            for point in points.members() {
                let (to, route) = ((first + point) as u32, 1 + player as u32);
                let linked = part.0[player].links[point].members();
                links.extend(linked.map(|from| Link { from: (first + from) as u32, to, route }));
            }
        }
        // A move far from both ends of a long piece is likely to split it evenly.
        let (from_one_end, other_end) = distances(distances(0, &joins).1, &joins);
        let from_other_end = distances(other_end, &joins).0;
        for (point, row) in own_rows.iter_mut().enumerate() {
            let inland = from_one_end[other_end]
                .saturating_sub(from_one_end[point].max(from_other_end[point]));
            row[INLAND] = f32::from(inland).sqrt() / 2.0;
        }
        first += part.size();
    }
    for (row, gain) in rows[size..].iter_mut().zip(&beside.gains) {
        (row[IS_OPTION], row[GAIN]) = (1.0, gain.clamp(-3.0, 3.0));
    }
    let lead = (8.0 * beside.middle / rows.len() as f32).clamp(-3.0, 3.0);
    rows.iter_mut().for_each(|row| row[LEAD] = lead);
    Picture { rows, links }
}

/// The row of the picture that stands for a move.
pub(super) fn row(turn: &Turn, choice: Choice) -> usize {
    match choice {
        Choice::InPiece { piece, point } => {
            turn.pieces[..piece].iter().map(|earlier| earlier.shaped.size()).sum::<usize>() + point
        }
        Choice::Beside(option) => turn.size + option,
    }
}

/// A number from 0 to 1 to add to a score, which depends on `what` and the seed. For the seed 0 it is 0.
pub(in crate::rules::nogo) fn shake(seed: u64, what: impl Hash) -> f32 {
    if seed == 0 { 0.0 } else { f32::from(FxBuildHasher.hash_one((seed, what)) as u8) / 256.0 }
}

/// Sorts some moves of a node, the most promising first.
pub(super) fn put_best_first<T>(moves: &mut [(Choice, T)], node: &Node, worker: &Worker) {
    let Worker { shared, habits, .. } = worker;
    let mut scores = FITTED.scores(picture(node));
    scores.iter_mut().for_each(|score| *score += shake(shared.seed, score.to_bits()));
    if let Some(trail) = node.turn.trail {
        let stones = node.turn.labels().map(Set::single);
        let votes = shared.replies.votes(trail, node.turn.beside, stones);
        for (score, label) in scores.iter_mut().zip(node.turn.labels()) {
            *score +=
                HABIT * f32::from(habits.bonus(trail, label)) + VOTE * f32::from(votes[label]);
        }
    }
    let score = |choice| scores[row(node.turn, choice)];
    moves.sort_by(|(a, _), (b, _)| score(*b).total_cmp(&score(*a)));
}
