//! Toads and Frogs, on a strip. Left's toads face east and Right's frogs west. One steps forward onto
//! an empty square, or jumps forward over one enemy onto an empty square.

use super::grid::{Direction, EAST, WEST};
use super::layout::{Layout, Point};
use super::points::Points;
use super::ruleset::{DOTS, Ruleset, Shape, difference};
use crate::outcome::Player::{self, Left, Right};

pub(super) static RULESET: Ruleset = Ruleset {
    name: "toads_and_frogs",
    title: "Toads and Frogs",
    letters: &[(Point::Empty, DOTS), (Point::Stone(Left), "t"), (Point::Stone(Right), "f")],
    shape: Shape::Strip,
    is_loopy: false,
    moves,
    parts,
    negative: |part| part.exchanged().half_turned(),
    squares: Layout::points,
    images: |&strip| vec![strip],
    lead: |strip| difference(|player| can_advance(strip, player, strip.empty).count_ones()),
    is_small: |part| part.grid.width <= 10,
};

pub(super) fn forward(player: Player) -> Direction {
    if player == Left { EAST } else { WEST }
}

pub(super) fn moves(strip: &Layout, player: Player) -> Vec<Layout> {
    let ahead = |squares| strip.grid.step(squares, forward(player));
    let option = |from: u128| {
        let to = ahead(from | ahead(from) & strip.stones[player.opponent()]) & strip.empty;
        strip.moved(player, from, to)
    };
    can_advance(strip, player, strip.empty).members().map(u128::single).map(option).collect()
}

/// A player's pieces that could step or jump forward, if the squares `free` were empty.
pub(super) fn can_advance(strip: &Layout, player: Player, free: u128) -> u128 {
    let behind = |squares| strip.grid.step(squares, forward(player.opponent()));
    strip.stones[player] & behind(free | behind(free) & strip.stones[player.opponent()])
}

fn parts(strip: &Layout) -> Vec<Layout> {
    let mut parts = parts_between_walls(strip, can_advance);
    for at in 0..parts.len() {
        while let Some([rest, run]) = split_off_run(&parts[at]) {
            parts[at] = rest;
            parts.push(run);
        }
    }
    parts
}

/// A toad with only empty squares ahead of it, `X t . . .`, is `X . . .` beside `t . . .`, and likewise for
/// a frog. Moving it on at once costs Left nothing. Erickson gives such rules in "New Toads and Frogs
/// results" (1996).
fn split_off_run(strip: &Layout) -> Option<[Layout; 2]> {
    let pieces = strip.stones.left | strip.stones.right;
    let (first, last) = (u128::single(pieces.first()?), u128::single(pieces.ilog2() as usize));
    let (runner, owner, end, ahead) = if first == last {
        return None;
    } else if strip.stones.left.meets(last) {
        (last, Left, u128::single(strip.grid.width - 1), !(last - 1))
    } else if strip.stones.right.meets(first) {
        (first, Right, 1, first | (first - 1))
    } else {
        return None;
    };
    let rest = strip.moved(owner, runner, end).within(!end);
    Some([rest.trimmed(), strip.within(ahead).trimmed()])
}

/// The stretches between the pieces that can never move, which are walls: none of them can be jumped.
/// `can_move` gives a player's pieces that could move if some squares were empty.
pub(super) fn parts_between_walls(
    strip: &Layout,
    can_move: impl Fn(&Layout, Player, u128) -> u128,
) -> Vec<Layout> {
    let mut free = strip.empty;
    loop {
        let freed = free | can_move(strip, Left, free) | can_move(strip, Right, free);
        if freed == free {
            let stretches = strip.grid.components(free).filter(|it| it.meets(!strip.empty));
            return stretches.map(|stretch| strip.within(stretch).trimmed()).collect();
        }
        free = freed;
    }
}
