//! Certificates for `proofs/Onside/Certificates/`, which defines them, as Lean source.

use onside_oracle::candidate::Ordered;
use onside_oracle::graph::{LEFT, Plain, RIGHT};

/// The fixed point that `raise` comes to from zeros.
fn least(length: usize, raise: impl Fn(&[usize], usize) -> usize) -> Vec<usize> {
    let mut ranks = vec![0; length];
    loop {
        let raised: Vec<usize> = (0..length).map(|place| raise(&ranks, place)).collect();
        if raised == ranks {
            return ranks;
        }
        ranks = raised;
    }
}

/// A `Packed`.
fn packed(entries: &[usize]) -> String {
    let width = entries.iter().max().unwrap().max(&1).ilog2() + 1;
    let bits_of = |&entry: &usize| (0..width).map(move |bit| entry >> bit & 1);
    let bits: Vec<usize> = entries.iter().flat_map(bits_of).collect();
    let digit = |four: &[usize]| four.iter().rfold(0, |high, low| 2 * high + low);
    let digits: Vec<_> = bits.chunks(4).rev().map(|four| format!("{:x}", digit(four))).collect();
    format!("⟨{width}, 0x{}⟩", digits.concat())
}

pub fn list(items: impl Iterator<Item = String>, between: &str) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(between))
}

fn rows(graph: &Plain) -> String {
    list(graph.0.iter().map(|[left, right]| format!("({left:?}, {right:?})")), ", ")
}

/// For each state of `g − h`, twice its rank, plus one if Right wins.
pub fn verdicts(g: &Plain, h: &Plain) -> String {
    let (width, won) = (h.0.len(), g.left_wins(h).concat().concat());
    let ranks = least(won.len(), |ranks, state| {
        let (a, b, mover) = (state / 2 / width, state / 2 % width, state % 2);
        let after = |a: usize, b: usize| 2 * (a * width + b) + 1 - mover;
        let in_g = g.0[a][mover].iter().map(|&to| (after(to, b), true));
        let in_h = h.0[b][1 - mover].iter().map(|&to| (after(a, to), false));
        let needs = in_g.chain(in_h).filter(|&(next, _)| won[next] == won[state]);
        let needs = needs.map(|(next, is_in_g)| match (won[state], is_in_g) {
            (true, true) => 0,
            (false, false) => ranks[next],
            _ => ranks[next] + 1,
        });
        let mover_wins = won[state] == (mover == LEFT);
        if mover_wins { needs.min().unwrap() } else { needs.max().unwrap_or(0) }
    });
    packed(&Vec::from_iter(ranks.iter().zip(won).map(|(rank, won)| 2 * rank + usize::from(!won))))
}

/// The verdicts of a comparison of the two that fails.
pub fn unequal(g: &Plain, h: &Plain) -> String {
    if g.onside_at_least(h) { verdicts(h, g) } else { verdicts(g, h) }
}

/// The length of the longest alternating play from each position, for each player to start.
pub fn heights(stopper: &Plain) -> String {
    assert!(stopper.is_stopper(), "{} is not a stopper", stopper.equations());
    packed(&least(2 * stopper.0.len(), |heights, state| {
        let (moves, next_mover) = (&stopper.0[state / 2][state % 2], 1 - state % 2);
        moves.iter().map(|to| heights[2 * to + next_mover] + 1).max().unwrap_or(0)
    }))
}

/// The length of the longest path with no pass from each position. A long cycle would pass the cap.
pub fn depths(plumtree: &Plain) -> String {
    let cap = plumtree.0.len();
    packed(&least(cap, |depths, at| {
        let onward = plumtree.0[at].concat().into_iter().filter(|&to| to != at);
        onward.map(|to| depths[to] + 1).max().unwrap_or(0).min(cap)
    }))
}

fn sum_certificate(stopper: &Plain, [side, sum]: [&Plain; 2]) -> String {
    let fields = [rows(stopper), heights(stopper), verdicts(side, sum), verdicts(sum, side)];
    format!("⟨{}⟩", fields.join(",\n    "))
}

/// A `SumCertificate` that the stopper is the onside of `g + h`.
pub fn is_upsum(stopper: &Plain, g: &Plain, h: &Plain) -> String {
    sum_certificate(stopper, [stopper, &g.sum(h)])
}

/// A `SumCertificate` that the stopper is the offside of `g + h`.
pub fn is_downsum(stopper: &Plain, g: &Plain, h: &Plain) -> String {
    sum_certificate(stopper, [&stopper.negative(), &g.sum(h).negative()])
}

/// A `CandidateCertificate`.
pub fn no_stopper_form(graph: &Plain) -> String {
    let ordered = Ordered::new(graph);
    let everywhere = |positions: &dyn Fn(usize, usize) -> Vec<usize>| {
        Plain((0..graph.0.len()).map(|g| [positions(g, LEFT), positions(g, RIGHT)]).collect())
    };
    let reached = everywhere(&|g, player| ordered.reached(g, player));
    let best = everywhere(&|g, player| ordered.best(g, player));
    let fields = [verdicts(graph, graph), rows(&reached), rows(&best), verdicts(&best, graph)];
    format!("⟨{}⟩", fields.join(",\n    "))
}
