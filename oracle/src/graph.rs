//! Loopy games, straight from the definitions.

use super::Dice;

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

/// Left's and Right's options at each position. Play starts at 0.
#[derive(Debug, Clone, PartialEq)]
pub struct Plain(pub Vec<[Vec<usize>; 2]>);

impl Plain {
    pub fn region(n: usize, code: u128) -> Self {
        let moves = |from: usize, player: usize| {
            (0..n).filter(|to| code >> (player * n * n + from * n + to) & 1 == 1).collect()
        };
        Self((0..n).map(|from| [moves(from, LEFT), moves(from, RIGHT)]).collect())
    }

    /// A graph with about `tenths / 10` moves for each player at each position.
    pub fn random(dice: &mut Dice, n: usize, tenths: usize) -> Self {
        let mut moves = || (0..n).filter(|_| dice.below(10 * n) < tenths).collect();
        Self((0..n).map(|_| [moves(), moves()]).collect())
    }

    /// A ring of `n` positions that `walker` can go round. At each, each player has a move to one of
    /// `exits`, in so many cases out of a hundred. They are 0, `*`, 1, −1, `^`, `v`, 1/2, `+-1` and `*2`.
    pub fn ring(
        dice: &mut Dice,
        n: usize,
        walker: usize,
        exits: &[usize],
        odds: [usize; 2],
    ) -> Self {
        let small =
            "z={|}; s={z|z}; o={z|}; m={|z}; u={z|s}; d={s|z}; h={z|o}; w={o|m}; t={z,s|z,s}";
        let mut ring = Vec::new();
        for at in 0..n {
            let mut moves = odds
                .map(|odds| Vec::from_iter((dice.below(100) < odds).then(|| n + dice.pick(exits))));
            moves[walker].push((at + 1) % n);
            ring.push(moves);
        }
        let below = Self::from_equations(small).0.into_iter();
        ring.extend(below.map(|moves| moves.map(|list| list.iter().map(|to| n + to).collect())));
        Self(ring)
    }

    /// The same game on `copies` times the positions: each move goes to a random copy of its option.
    pub fn copied(&self, dice: &mut Dice, copies: usize) -> Self {
        let n = self.0.len();
        let mut moves = |at: usize, player: usize| {
            self.0[at % n][player].iter().map(|to| to + n * dice.below(copies)).collect()
        };
        Self((0..n * copies).map(|at| [moves(at, LEFT), moves(at, RIGHT)]).collect())
    }

    /// Reads `a={b|}; b={|a}`.
    pub fn from_equations(text: &str) -> Self {
        let equations: Vec<_> = text.split("; ").map(|one| one.split_once('=').unwrap()).collect();
        let position = |name: &str| equations.iter().position(|one| one.0 == name).unwrap();
        let moves = |list: &str| list.split_terminator(',').map(position).collect();
        let braces =
            equations.iter().map(|one| one.1.trim_matches(['{', '}']).split_once('|').unwrap());
        Self(braces.map(|(left, right)| [moves(left), moves(right)]).collect())
    }

    pub fn equations(&self) -> String {
        let list =
            |moves: &[usize]| moves.iter().map(|to| format!("p{to}")).collect::<Vec<_>>().join(",");
        let all = self
            .0
            .iter()
            .enumerate()
            .map(|(at, [left, right])| format!("p{at}={{{}|{}}}", list(left), list(right)));
        all.collect::<Vec<_>>().join("; ")
    }

    pub fn negative(&self) -> Self {
        Self(self.0.iter().map(|[left, right]| [right.clone(), left.clone()]).collect())
    }

    /// The same game with all positions but the start numbered at random.
    pub fn shuffled(&self, dice: &mut Dice) -> Self {
        let mut new: Vec<usize> = (0..self.0.len()).collect();
        for i in 2..new.len() {
            new.swap(i, 1 + dice.below(i));
        }
        let mut shuffled = self.clone();
        for (old, moves) in self.0.iter().enumerate() {
            shuffled.0[new[old]] =
                moves.clone().map(|list| list.iter().map(|&to| new[to]).collect());
        }
        shuffled
    }

    pub fn sum(&self, other: &Self) -> Self {
        let width = other.0.len();
        let moves = |pair: usize, player: usize| {
            let (g, h) = (pair / width, pair % width);
            let in_g = self.0[g][player].iter().map(|to| to * width + h);
            in_g.chain(other.0[h][player].iter().map(|to| g * width + to)).collect()
        };
        Self(
            (0..self.0.len() * width).map(|pair| [moves(pair, LEFT), moves(pair, RIGHT)]).collect(),
        )
    }

    /// Whether alternating play must end, from every position.
    pub fn is_stopper(&self) -> bool {
        let mut ends = vec![[false; 2]; self.0.len()];
        for _ in 0..2 * self.0.len() {
            for (at, moves) in self.0.iter().enumerate() {
                for mover in [LEFT, RIGHT] {
                    ends[at][mover] = moves[mover].iter().all(|&to| ends[to][1 - mover]);
                }
            }
        }
        ends.iter().all(|&both| both == [true; 2])
    }

    /// Retrograde analysis: for each position and mover, whether the mover wins, or `None` for a draw.
    pub fn solve(&self) -> Vec<[Option<bool>; 2]> {
        let mut wins = vec![[None; 2]; self.0.len()];
        loop {
            let before = wins.clone();
            for (at, moves) in self.0.iter().enumerate() {
                for mover in [LEFT, RIGHT] {
                    if moves[mover].iter().any(|&to| wins[to][1 - mover] == Some(false)) {
                        wins[at][mover] = Some(true);
                    } else if moves[mover].iter().all(|&to| wins[to][1 - mover] == Some(true)) {
                        wins[at][mover] = Some(false);
                    }
                }
            }
            if wins == before {
                return wins;
            }
        }
    }

    /// `left`, `right` or `draw`, when Left starts and when Right starts.
    pub fn winners(&self) -> [&'static str; 2] {
        let wins = self.solve()[0];
        [LEFT, RIGHT].map(|mover| {
            wins[mover]
                .map_or("draw", |wins| ["left", "right"][if wins { mover } else { 1 - mover }])
        })
    }

    /// The outcome letters of the onside and of the offside.
    pub fn letters(&self) -> [char; 2] {
        let winners = self.winners();
        ["left", "right"].map(|endless| {
            match winners.map(|winner| if winner == "draw" { endless } else { winner }) {
                ["left", "left"] => 'L',
                ["right", "right"] => 'R',
                ["left", "right"] => 'N',
                _ => 'P',
            }
        })
    }

    /// `onside(self) ≥ onside(other)`.
    pub fn onside_at_least(&self, other: &Self) -> bool {
        self.left_wins(other)[0][0][1]
    }

    /// Whether Left wins `self − other`, from each pair of positions: a greatest fixed point around a
    /// least one.
    pub fn left_wins(&self, other: &Self) -> Vec<Vec<[bool; 2]>> {
        let (g, h) = (&self.0, &other.0);
        // Left wins [moving first, moving second] at each pair.
        let mut outer = vec![vec![[true; 2]; h.len()]; g.len()];
        loop {
            let mut inner = vec![vec![[false; 2]; h.len()]; g.len()];
            loop {
                let before = inner.clone();
                for (a, b) in (0..g.len()).flat_map(|a| (0..h.len()).map(move |b| (a, b))) {
                    inner[a][b] = [
                        g[a][LEFT].iter().any(|&to| outer[to][b][1])
                            || h[b][RIGHT].iter().any(|&to| inner[a][to][1]),
                        g[a][RIGHT].iter().all(|&to| outer[to][b][0])
                            && h[b][LEFT].iter().all(|&to| inner[a][to][0]),
                    ];
                }
                if inner == before {
                    break;
                }
            }
            if inner == outer {
                return outer;
            }
            outer = inner;
        }
    }

    pub fn same_onside(&self, other: &Self) -> bool {
        self.onside_at_least(other) && other.onside_at_least(self)
    }
}

/// The place of a graph's onside among those met so far, to which it is added if new.
pub fn classify(graph: &Plain, met: &mut Vec<Plain>) -> usize {
    met.iter().position(|known| known.same_onside(graph)).unwrap_or_else(|| {
        met.push(graph.clone());
        met.len() - 1
    })
}
