//! Positions like those of a proof, with what it costs to prove each of their winning moves.

use std::sync::{Arc, Mutex};

use onside_oracle::Dice;

use crate::budget::Budget;
use crate::rules::nogo::progress::Reporter;
use crate::rules::nogo::reduction::Reduction;
use crate::rules::nogo::search::guess::{self, Choice};
use crate::rules::nogo::search::lanes::Lanes;
use crate::rules::nogo::search::network::{FITTED, Picture};
use crate::rules::nogo::search::turn::Turn;
use crate::rules::nogo::search::vector::{Portable, Vector};
use crate::rules::nogo::search::wins::Node;
use crate::rules::nogo::search::worker::{Halt, Worker};
use crate::rules::nogo::search::{Position, Search, Searcher};
use crate::rules::nogo::values::Evaluator;
use crate::short::GameId;
use crate::{Board, Player};

/// A lesson tries this many of the moves that the network likes best, and as many others.
const TRIED: usize = 4;
/// A proof is given up once it has cost this many times as much as the cheapest.
const PATIENCE: f32 = 2.5;

/// A position, and the merit of the move of each row, if it was tried. That is 1 for the win with the
/// cheapest proof, less in proportion for a dearer one, and 0 for any other.
pub struct Lesson {
    pub picture: Picture,
    pub merits: Vec<Option<f32>>,
}

/// The boards to play on, by their heights, and about how many points a position is to have left.
#[derive(Clone, Copy)]
pub struct Course {
    pub heights: &'static [usize],
    pub points: usize,
    pub lessons: usize,
}

/// How a lesson shows its position.
pub type View = fn(&Node) -> Option<Picture>;

pub fn for_network(node: &Node) -> Option<Picture> {
    Some(guess::picture(node))
}

/// The features of a playout, as rows with no links.
pub fn for_playouts(node: &Node) -> Option<Picture> {
    let lanes = |player| Lanes::of(node.parts.iter().map(|part| &part.0[player]));
    let features = lanes(Player::Left)?.features(&lanes(Player::Right)?).map(Portable::store);
    let row =
        |point: usize| std::array::from_fn(|i| features.get(i).map_or(0.0, |of| of[point].into()));
    Some(Picture { rows: (0..node.turn.size).map(row).collect(), links: Vec::new() })
}

fn best_first(node: &Node) -> Vec<Choice> {
    let (scores, mut choices) =
        (FITTED.scores(guess::picture(node)), Vec::from_iter(node.choices()));
    let score = |choice| scores[guess::row(node.turn, choice)];
    choices.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
    choices
}

/// Plays until about so many points are left. As in a proof, the player who is then to move has mostly
/// followed the network, and the other has not.
fn play_down(
    worker: &mut Worker,
    dice: &mut Dice,
    mut turn: Turn,
    points: usize,
) -> Result<Turn, Halt> {
    let odds_of_any_move = [*dice.pick(&[1, 1, 2, 4]), 8];
    let mut side = dice.below(2);
    while turn.size >= points + 2 * side {
        let facts = worker.facts(turn.beside)?;
        let node = Node::new(&turn, &facts);
        let choices = best_first(&node);
        let Some(&best) = choices.first() else { break };
        let choice =
            if dice.below(odds_of_any_move[side]) == 0 { *dice.pick(&choices) } else { best };
        (turn, side) = (worker.after(&node, choice, &mut node.parts[0].clone())?, 1 - side);
    }
    Ok(turn)
}

/// A position, with the row of each move to be tried and the position after it.
type Question = (Picture, Vec<(usize, Position)>);

fn question(
    worker: &mut Worker,
    dice: &mut Dice,
    turn: &Turn,
    view: View,
) -> Result<Option<Question>, Halt> {
    let facts = worker.facts(turn.beside)?;
    let node = Node::new(turn, &facts);
    let Some(picture) = view(&node) else { return Ok(None) };
    let mut choices = best_first(&node);
    choices.retain(|&choice| guess::row(turn, choice) < picture.rows.len());
    while choices.len() > 2 * TRIED {
        choices.remove(TRIED + dice.below(choices.len() - TRIED));
    }
    let mut replies = Vec::new();
    for choice in choices {
        let Turn { pieces, beside, .. } =
            worker.after(&node, choice, &mut node.parts[0].clone())?;
        let pieces = pieces.into_iter().map(|piece| piece.shaped).collect();
        replies.push((guess::row(turn, choice), Position { pieces, beside, mover: Player::Left }));
    }
    Ok(Some((picture, replies)))
}

/// One searcher for all the lessons of a course, so that small pieces are as familiar as in a long search.
struct Teacher {
    searcher: Searcher,
    values: Evaluator,
    reporter: Reporter,
}

impl Teacher {
    fn search<'a>(&'a mut self, budget: &'a mut Budget) -> Search<'a> {
        let Self { searcher, values, reporter } = self;
        Search { searcher, values, budget, reporter }
    }

    /// The lesson, if a move that is tried wins.
    fn answer(&mut self, (picture, replies): Question) -> Option<Lesson> {
        /// So that moves which are settled at a glance are about as good as one another.
        const LEAST_COST: u64 = 200;
        let (mut costs, mut least) = (vec![None; picture.rows.len()], f32::INFINITY);
        for (row, reply) in replies {
            let steps = (PATIENCE * least) as u64;
            let mut budget = Budget::new(steps);
            let cost = match self.search(&mut budget).loses(reply) {
                Ok(true) => (steps - budget.left() + LEAST_COST) as f32,
                _ => f32::INFINITY,
            };
            (costs[row], least) = (Some(cost), least.min(cost));
        }
        let merits = costs.iter().map(|cost| cost.map(|cost| least / cost)).collect();
        least.is_finite().then_some(Lesson { picture, merits })
    }
}

/// The lessons of a course.
pub fn lessons(course: Course, view: View, seed: u64) -> impl Iterator<Item = Lesson> {
    let (searcher, values) = (Searcher::new(2 << 30), Evaluator::new(Arc::default()));
    let mut teacher = Teacher { searcher, values, reporter: Reporter::default() };
    let mut dice = Mutex::new(Dice::new(seed));
    let attempt = move || {
        let roll = dice.get_mut().expect("no panic");
        let (&height, &most_spare) = (roll.pick(course.heights), roll.pick(&[2, 5, 10, 16]));
        let width = (course.points + roll.below(most_spare)).div_ceil(height);
        let board = Board::empty(height, width).expect("a size");
        let pieces = Reduction::new(&board.0).pieces().expect("small parts");
        let start = Position { pieces, beside: GameId::ZERO, mover: Player::Left };
        let asked = teacher.search(&mut Budget::unlimited()).run(start, |worker, start| {
            let dice = &mut dice.lock().expect("no panic");
            let turn = play_down(worker, dice, start.clone(), course.points)?;
            if turn.size + 2 < course.points {
                Ok(None)
            } else {
                question(worker, dice, &turn, view)
            }
        });
        teacher.answer(asked.expect("no limit")?)
    };
    std::iter::repeat_with(attempt).flatten().take(course.lessons)
}
