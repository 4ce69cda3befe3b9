//! Following `play` against every defence.

use std::collections::{BTreeMap, BTreeSet};

use onside::Sum;
use onside_oracle::Dice;
use onside_oracle::graph::Plain;

use crate::support::{batch, onside};

/// Two regions of three positions. Any position of the sum is another such pair of labels.
type Board = [u128; 2];

fn text(board: Board) -> String {
    format!("R3.{} + R3.{}", board[0], board[1])
}

/// The boards that `player` can move to.
fn moves(board: Board, player: usize) -> Vec<Board> {
    let started_at = |code: u128, start: usize| {
        let swap = |at: usize| {
            if at == 0 {
                start
            } else if at == start {
                0
            } else {
                at
            }
        };
        (0..18)
            .map(|bit| (code >> bit & 1) << (bit / 9 * 9 + swap(bit % 9 / 3) * 3 + swap(bit % 3)))
            .sum()
    };
    let in_part = |part: usize| {
        Plain::region(3, board[part]).0[0][player].clone().into_iter().map(move |to| {
            let mut after = board;
            after[part] = started_at(board[part], to);
            after
        })
    };
    in_part(0).chain(in_part(1)).collect()
}

#[test]
fn the_advice_holds_against_every_defence() {
    let mut dice = Dice::new(40);
    let mut pending: Vec<Board> = (0..150).map(|_| [dice.code(3, 4), dice.code(3, 4)]).collect();
    let mut boards = BTreeSet::new();
    while let Some(board) = pending.pop() {
        if boards.insert(board) {
            pending.extend([0, 1].into_iter().flat_map(|player| moves(board, player)));
        }
    }
    let texts: Vec<String> = boards.iter().map(|&board| text(board)).collect();
    let rows = batch("play", texts.iter().map(String::as_str));
    let advice: BTreeMap<Board, _> = boards.iter().copied().zip(rows.chunks(2)).collect();

    let mut results = BTreeSet::new();
    for (&board, mover) in boards.iter().flat_map(|board| [(board, 0), (board, 1)]) {
        let row = &advice[&board][mover];
        let reply = |after: &Board| {
            (
                advice[after][1 - mover]["result"].as_str().unwrap(),
                advice[after][1 - mover]["moves"].as_u64(),
            )
        };
        let options = moves(board, mover);
        let advised = options.iter().find(|&&after| row["after"] == text(after)).map(reply);
        let (result, length) = (row["result"].as_str().unwrap(), row["moves"].as_u64());
        let closer = length.and_then(|length| length.checked_sub(1));
        match result {
            // A win makes progress by the quickest way.
            "win" => {
                assert_eq!(advised, Some(("loss", closer)));
                assert!(
                    options
                        .iter()
                        .map(reply)
                        .all(|(result, length)| result != "loss" || length >= closer)
                );
            }
            // A loss cannot be avoided or put off.
            "loss" => {
                assert_eq!(advised, closer.map(|_| ("win", closer)));
                assert!(
                    options
                        .iter()
                        .map(reply)
                        .all(|(result, later)| result == "win" && later < length)
                );
            }
            _ => {
                assert_eq!((advised, length), (Some(("draw", None)), None));
                assert!(options.iter().map(reply).all(|(result, _)| result != "loss"));
            }
        }
        results.insert(result);
    }
    assert_eq!(results.len(), 3);
}

#[test]
fn the_board_after_a_move_reads_back_with_the_same_moves() {
    let parts = [
        "{1|0}",
        "*3",
        "-2",
        "1/2^*",
        "(1 - upon*)",
        "{0,-1,{5|-3}|{1+^3|0}}",
        "over",
        "tis",
        "(a={b,0|*}; b={1|a,2})",
        "{1v[on]|1^4}",
        "-Tiny(1)",
        "2.^",
    ];
    let mut dice = Dice::new(41);
    let mut games: Vec<(String, usize, Option<u64>)> = (0..200)
        .map(|round| ([0; 3].map(|_| *dice.pick(&parts)).join(" + "), round % 2, None))
        .collect();
    let mut moves_followed = 0;
    while !games.is_empty() {
        let rows = batch("play", games.iter().map(|game| &*game.0));
        let next =
            games.iter().zip(rows.chunks(2)).filter_map(|((text, mover, expected), rows)| {
                let (after, length) =
                    (rows[*mover]["after"].as_str(), rows[*mover]["moves"].as_u64());
                assert!(expected.is_none() || *expected == length, "{text}");
                Some((after?.to_owned(), 1 - mover, Some(length? - 1)))
            });
        games = next.collect();
        moves_followed += games.len();
    }
    assert!(moves_followed > 1000);
}

#[test]
fn endgames_with_large_numbers_are_played() {
    let cases = [
        ("+-10 + +-20 + +-30 + +-40", "part 4: +-40 -> 40", true),
        ("go={x,y|0}; x={0|-1}; y={1|x}", "part 1: go -> y", true),
        ("*3 + *5 + *7 + *9 + *11 + *13 + *15", "part 1: *3 -> *2", false),
        (
            "{2|-1}+{3|-2}+{4|-3}+{5|-4}+{6|-5}+{7|-6}+{8|-7}+{9|-8}+{10|-9}+over",
            "part 1: {2|-1} -> 2",
            false,
        ),
        ("{1e15|0} - 999999999999999", "part 1: {1000000000000000|0} -> 1000000000000000", false),
    ];
    for (game, best, is_counted) in cases {
        let left = &batch("play", [game])[0];
        assert!(left["result"] == "win" && left["move"] == best, "{left}");
        assert_eq!(left["moves"].is_u64(), is_counted, "{left}");
        assert_eq!(left["missing"]["moves"].is_null(), is_counted, "{left}");
    }
}

#[test]
fn a_label_names_only_the_position_that_it_was_given_to() {
    for (game, best) in [
        ("(a={|}) + (s={a,b|}; a={|b}; b={|})", "part 2: s -> b"),
        ("a{|} + s{b{|}|}", "part 2: s -> b"),
        ("(a={|}) + {{|}|}", "part 2: 1 -> 0"),
        ("(a={|}) - (s={|b}; b={|})", "part 2: -s -> -b"),
        ("(a={|}; b={0|pass}) + {0|pass}", "part 2: over -> 0"),
        ("s={a|t}; t={b{|}|}; a={|}", "part 1: s -> a"),
    ] {
        assert_eq!(batch("play", [game])[0]["move"], best, "{game}");
    }
}

#[test]
fn a_part_has_the_same_labels_beside_any_other() {
    let mut dice = Dice::new(42);
    for _ in 0..3000 {
        let parts = [0, 1].map(|_| {
            let letters = *dice.pick(&[["a", "b", "c"], ["c", "a", "b"], ["s", "b", "a"]]);
            let equations = Plain::region(3, dice.code(3, 3) & dice.code(3, 2)).equations();
            (0..3).fold(equations, |text, at| text.replace(&format!("p{at}"), letters[at]))
        });
        let sum: Sum = format!("({}) + ({})", parts[0], parts[1]).parse().unwrap();
        for (part, text) in sum.parts().iter().zip(&parts) {
            assert_eq!(part, &text.parse::<Sum>().unwrap().parts()[0], "{parts:?}");
        }
    }
}

#[test]
fn what_cannot_be_played_is_refused() {
    onside(&["play", "1 & 0"]).failed_with("no moves");
    onside(&["play", "1001.over"]).failed_with("limit of 1000 parts");
}

#[test]
fn the_sum_after_a_move_keeps_the_labels_of_the_move() {
    let first = batch("play", ["a={b|}; b={|a}"]).remove(0);
    assert_eq!(
        (&first["move"], &first["after"]),
        (&"part 1: a -> b".into(), &"(b={|a}; a={b|})".into())
    );
    let reply = batch("play", [first["after"].as_str().unwrap()]).remove(1);
    assert_eq!(reply["move"], "part 1: b -> a");
}
