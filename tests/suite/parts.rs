//! A solver that is told how positions split finds the values that it finds without.

use std::cell::Cell;
use std::collections::HashMap;

use onside::Player::Left;
use onside::{Limit, Player, Solver, Value};
use onside_oracle::Dice;
use onside_oracle::graph::Plain;
use onside_oracle::rulesets::{clobber, domineering};

use crate::support::value;

/// A position of each of some graphs, or nothing where that graph is not in play.
type Tokens = Vec<Option<usize>>;

#[test]
fn sums_of_random_graphs_have_the_same_values_whole_and_in_parts() {
    let (mut dice, mut loopy) = (Dice::new(93), 0);
    for round in 0..300 {
        let graphs: Vec<Plain> = [4, 3, 2].map(|size| Plain::random(&mut dice, size, 9)).into();
        let moves = |tokens: &Tokens, player: Player| {
            let mut options = Vec::new();
            for (part, at) in (0..).zip(tokens).filter_map(|(part, at)| Some((part, (*at)?))) {
                for &to in &graphs[part].0[at][player as usize] {
                    options.push([&tokens[..part], &[Some(to)], &tokens[part + 1..]].concat());
                }
            }
            options
        };
        // Only some positions split, so that cycles go through both kinds, and only in two.
        let parts = |tokens: &Tokens| {
            let Some(first) = tokens.iter().position(Option::is_some) else { return Vec::new() };
            if tokens.iter().flatten().sum::<usize>() % 3 < round % 3 {
                return vec![tokens.clone()];
            }
            let only = |is_first| {
                (0..)
                    .zip(tokens)
                    .map(|(part, at)| at.filter(|_| (part == first) == is_first))
                    .collect()
            };
            vec![only(true), only(false)]
        };
        let (mut whole, mut split) = (Solver::new(moves), Solver::new(moves).with_parts(parts));
        let found = split.value(vec![Some(0); 3]).unwrap();
        loopy += usize::from(found.stopper().is_none());
        for entry in split.solved() {
            let (tokens, found) = entry.unwrap();
            assert_eq!(Ok(found), whole.value(tokens.clone()), "{tokens:?} in round {round}");
        }
    }
    assert!(loopy > 50, "{loopy}");
}

/// Each position has three copies, and a move goes to any copy of its target. A copy splits into
/// any other, and perhaps a position with no moves, so the parts often lead back to the whole.
#[test]
fn parts_that_lead_back_to_the_whole_change_no_value() {
    let mut dice = Dice::new(94);
    for _ in 0..1500 {
        let size = 1 + dice.below(7);
        let graph = Plain::random(&mut dice, size, 12);
        let (copies, dead) = (3 * size, 3 * size);
        let options: Vec<[Vec<usize>; 2]> = (0..copies)
            .map(|at| {
                graph.0[at / 3]
                    .each_ref()
                    .map(|to| to.iter().map(|to| 3 * to + dice.below(3)).collect())
            })
            .chain([Default::default()])
            .collect();
        let parts: Vec<Vec<usize>> = (0..copies)
            .map(|at| [at / 3 * 3 + dice.below(3), dead][..dice.below(3)].to_vec())
            .chain([Vec::new()])
            .collect();
        let moves = |&at: &usize, player: Player| options[at][player as usize].clone();
        let mut solver = Solver::new(moves).with_parts(|&at: &usize| parts[at].clone());
        for at in 0..copies {
            assert_eq!(solver.value(at), Value::of_moves(at, moves), "{}", graph.equations());
        }
    }
}

#[test]
fn a_position_that_contains_itself_is_played_by_its_moves() {
    // `on` is `on + 1`. Positions 0 and 1 are `on`, 2 is 1, and 3 is 0.
    let moves =
        |&at: &usize, player| [Some(1), Some(0), Some(3), None][at].filter(|_| player == Left);
    for of_zero in [[0, 2], [1, 2]] {
        let parts = |&at: &usize| if at == 0 { of_zero.to_vec() } else { vec![at] };
        assert_eq!(Solver::new(moves).with_parts(parts).value(0), Ok(value("on")));
    }
    let endless = |_: &usize| std::iter::repeat(3);
    assert_eq!(Solver::new(moves).with_parts(endless).value(0), Err(Limit::Parts(100_000)));
}

#[test]
fn a_standard_form_serves_on_a_cycle_too() {
    // A token walks an endless line, and only whether its place is even matters.
    let moves =
        |&place: &i64, player| (place % 2 == i64::from(player != Left)).then_some(place + 1);
    let mut solver = Solver::new(moves).with_parts(|&place: &i64| [place % 2]);
    assert_eq!((solver.value(10), solver.positions()), (Ok(value("tis")), 4));
}

#[test]
fn real_games_have_the_same_values_in_fewer_positions() {
    let mut whole = Solver::new(domineering::moves);
    let mut split = Solver::new(domineering::moves).with_parts(domineering::parts);
    assert_eq!(split.value(domineering::board(4, 5)), whole.value(domineering::board(4, 5)));
    assert!(split.positions() < whole.positions());

    let asked = Cell::new(0);
    let counted = |row: &Vec<u8>, player| {
        asked.set(asked.get() + 1);
        clobber::moves(row, player)
    };
    let (mut whole, mut split) =
        (Solver::new(clobber::moves), Solver::new(counted).with_parts(clobber::parts));
    assert_eq!(split.value(b"xo".repeat(6)), whole.value(b"xo".repeat(6)));
    let table: HashMap<_, _> = split.solved().collect::<Result<_, _>>().unwrap();
    assert_eq!((&table[&b"xo".to_vec()], &table[&b"xxo".to_vec()]), (&value("*"), &value("^")));
    assert_eq!(table.len(), split.positions());
    assert!(10 * asked.get() < whole.positions(), "{} of {}", asked.get(), whole.positions());
    assert!(split.value(b"xo".repeat(11)).is_ok());
}
