use std::collections::HashMap;

use onside_oracle::Dice;
use onside_oracle::nogo::{self, Search};
use onside_oracle::short::Forms;

use super::reduction::Reduction;
use super::{Board, BoardError, Lift, NogoMove, NogoSum};
use crate::NogoSolver;
use crate::limit::Limit;
use crate::outcome::{Outcome, Player, Winner};
use crate::rules::Point;
use crate::value::Value;

pub(super) const STONES: [(Player, u8); 2] = [(Player::Left, b'b'), (Player::Right, b'r')];

fn board(text: &str) -> Board {
    text.parse().expect(text)
}

fn value(text: &str) -> Value {
    NogoSolver::new().value(text.parse::<NogoSum>().expect(text)).expect(text)
}

/// A board with holes and with at most `empty` empty points. One colour is often favoured, which
/// makes long groups, and so many stones leave dead points.
pub(super) fn awkward_board(dice: &mut Dice, longest_side: usize, empty: usize) -> String {
    loop {
        let (height, width) = (1 + dice.below(longest_side), 1 + dice.below(longest_side));
        let mut text = vec![".".repeat(width); height].join("/").into_bytes();
        let letters = *dice.pick(&[&b"br"[..], b"bbrr#", b"bbbbr#", b"brrrr", b"br#"]);
        for _ in 0..20 * text.len() {
            if text.iter().filter(|&&c| c == b'.').count() <= empty {
                return String::from_utf8(text).unwrap();
            }
            let at = dice.below(text.len());
            let next = nogo::after(&text, at, *dice.pick(letters));
            if text[at] == b'.' && nogo::is_legal(&next) {
                text = next;
            }
        }
    }
}

#[test]
fn reduced_positions_have_the_values_of_the_plain_evaluator() {
    let (mut dice, mut forms, mut solver) = (Dice::new(9), Forms::default(), NogoSolver::new());
    let (mut with_holes, mut with_dead_points, mut split) = (0, 0, 0);
    for _ in 0..600 {
        let text = awkward_board(&mut dice, 6, 7);
        let plain = nogo::value(text.as_bytes(), &mut forms, &mut HashMap::new());
        let plain: Value = forms.graph(plain).equations().parse().unwrap();
        let (whole, parts) = (board(&text), board(&text).parts());
        assert_eq!(solver.value(whole).unwrap(), plain, "{text}");
        assert_eq!(solver.value(&parts[..]).unwrap(), plain, "{text}");
        assert!(parts.iter().all(|part| board(&part.to_string()).parts() == [*part]), "{text}");
        with_holes += usize::from(text.contains('#'));
        with_dead_points += usize::from(whole.playable_points() < text.matches('.').count());
        split += usize::from(parts.len() > 1);
    }
    assert!(with_holes.min(with_dead_points).min(split) > 50);
}

#[test]
fn a_report_has_every_winning_move_and_respects_symmetry() {
    let (mut dice, mut solver) = (Dice::new(10), NogoSolver::new());
    for _ in 0..300 {
        let text = awkward_board(&mut dice, 5, 8);
        let report = solver.report(board(&text), Lift::Group).unwrap();
        assert!(report.adds || !report.couplings.is_empty(), "{text}");

        let upside_down = text.rsplit('/').collect::<Vec<_>>().join("/");
        let turned: String = text.chars().rev().collect();
        for image in [upside_down, turned, board(&text).0.transposed().to_string()] {
            assert_eq!(value(&image), report.value, "{text}");
        }
        let swapped = text.replace('b', "O").replace('r', "X");
        assert_eq!(value(&swapped), report.value.negative(), "{text}");

        let stride = board(&text).width() + 1;
        for (stone, reply, wins) in
            [(b'b', b'r', &report.left_wins_by), (b'r', b'b', &report.right_wins_by)]
        {
            let mut winning = nogo::moves(text.as_bytes(), stone);
            winning.retain(|&at| !Search::wins(&nogo::after(text.as_bytes(), at, stone), reply));
            let found: Vec<usize> = wins.iter().map(|win| win.row * stride + win.column).collect();
            assert_eq!(found, winning, "{text}");
        }
    }
}

#[test]
fn the_search_agrees_with_the_plain_one_and_its_moves_win() {
    let (mut dice, mut solver) = (Dice::new(11), NogoSolver::new());
    for round in 0..360 {
        let text = awkward_board(&mut dice, 7, 7 + round % 9);
        let (outcome, stride) = (solver.outcome(board(&text)).unwrap(), board(&text).width() + 1);
        for (starter, stone) in STONES {
            let wins = Search::wins(text.as_bytes(), stone);
            assert_eq!(outcome.winner(starter) == starter, wins, "{text}");
            match solver.winning_move(board(&text), starter).unwrap() {
                Some(NogoMove::Stone(at)) => {
                    let after = nogo::after(text.as_bytes(), at.row * stride + at.column, stone);
                    let reply = b'b' + b'r' - stone;
                    assert!(nogo::is_legal(&after) && !Search::wins(&after, reply), "{text}");
                }
                other => assert!(other.is_none() && !wins, "{text}"),
            }
        }
    }
}

#[test]
fn the_search_agrees_with_the_value_beside_other_boards_and_games() {
    let games = ["0", "1", "-2", "1/2", "-3/64", "*", "*5", "^", "vv*", "{2|-1}", "Tiny(1)", "100"];
    let (mut dice, mut searcher, mut valuer) =
        (Dice::new(12), NogoSolver::new(), NogoSolver::new());
    for _ in 0..400 {
        let (first, second) = (awkward_board(&mut dice, 5, 9), awkward_board(&mut dice, 4, 5));
        let text = format!("{first} + {} + {second} + {}", dice.pick(&games), dice.pick(&games));
        let sum: NogoSum = text.parse().expect(&text);
        let report = valuer.report(&sum, Lift::Group).unwrap();
        assert_eq!(searcher.outcome(&sum).unwrap(), report.outcome, "{text}");
        for starter in Player::BOTH {
            let all = report.winning_moves(starter);
            assert_eq!(report.value.winner(starter) == Winner::from(starter), !all.is_empty());
            let one = searcher.winning_move(&sum, starter).unwrap();
            assert!(one.map_or(all.is_empty(), |one| all.contains(&one)), "{text}");
        }
    }
}

#[test]
fn the_only_winning_move_may_be_in_a_number() {
    // The board is 0, and each of Left's moves in it costs more than the half is worth.
    let sum: NogoSum = "r..r..r + 1/2".parse().unwrap();
    let only = NogoMove::InValue { value: 0, to: "0".parse().unwrap() };
    assert_eq!(NogoSolver::new().winning_move(&sum, Player::Left).unwrap(), Some(only));
}

#[test]
fn legal_moves_are_those_of_the_rules_on_boards_of_any_shape() {
    let mut dice = Dice::new(13);
    for (height, width) in [(19, 19), (9, 9), (1, 361), (361, 1), (2, 64), (5, 65), (2, 180)] {
        let mut played = Board::empty(height, width).unwrap();
        for (turn, &(player, stone)) in STONES.iter().cycle().enumerate() {
            let moves: Vec<_> = played.legal_moves(player).collect();
            if turn % 40 == 0 || moves.is_empty() {
                let places = moves.iter().map(|(row, column)| row * (width + 1) + column);
                assert!(places.eq(nogo::moves(played.to_string().as_bytes(), stone)), "{played}");
                assert_eq!(board(&played.to_string()), played);
            }
            if moves.is_empty() {
                break;
            }
            let (row, column) = *dice.pick(&moves);
            played = played.play(player, row, column).unwrap();
            assert_eq!(played.at(row, column), Point::Stone(player));
        }
    }
}

#[test]
fn a_board_refuses_what_the_rules_do_not_allow() {
    assert_eq!(Board::empty(19, 20), Err(BoardError::Size(19, 20)));
    assert_eq!(Board::empty(0, 3), Err(BoardError::Size(0, 3)));
    assert_eq!(Board::empty(usize::MAX, 2), Err(BoardError::Size(usize::MAX, 2)));
    let twice = [(Player::Left, 0, 0), (Player::Right, 0, 0)];
    assert_eq!(Board::from_stones(2, 2, twice), Err(BoardError::NotEmpty(0, 0)));
    let surrounded = [(Player::Left, 0, 0), (Player::Right, 0, 1)];
    assert_eq!(Board::from_stones(1, 3, surrounded), Err(BoardError::NoLiberty(0, 0)));
    assert_eq!(board("b..").play(Player::Right, 0, 1), Err(BoardError::NoLiberty(0, 0)));
    assert_eq!(board(".b.").play(Player::Right, 0, 2), Err(BoardError::NoLiberty(0, 2)));
    assert_eq!(board("../..").play(Player::Left, 0, 2), Err(BoardError::NotEmpty(0, 2)));
}

#[test]
fn a_group_counts_only_by_its_liberties() {
    let pieces = |text: &str| Reduction::new(&board(text).0).pieces().unwrap();
    let row = format!("..{}...", "b".repeat(356));
    let column = row.chars().rev().map(String::from).collect::<Vec<_>>().join("/");
    for same in [&row, &column, "..b#/#bb#/#b##/#...", "...b.."] {
        assert_eq!(pieces(same), pieces("..b..."), "{same}");
    }
    assert_eq!(pieces("..r...")[0], pieces("..b...")[0].clone().negative());
}

#[test]
fn a_large_board_of_many_small_parts_is_a_sum() {
    let cells = vec![["..#"; 6].concat() + "#"; 10].join(&format!("/{}/", "#".repeat(19)));
    assert_eq!((board(&cells).playable_points(), board(&cells).parts().len()), (120, 60));
    assert_eq!(value(&cells), value("."));
    assert_eq!(value(&cells.replacen("..#", "...", 1)), value("....."));
}

#[test]
fn a_search_in_little_memory_or_after_a_refusal_still_finishes() {
    const LITTLE: usize = 1 << 20;
    let large = Board::empty(2, 9).unwrap();
    let mut solver = NogoSolver::new().with_memory(LITTLE).with_budget(1000);
    assert!(matches!(solver.outcome(large), Err(Limit::Work(1000))));
    solver = solver.with_budget(u64::MAX);
    assert_eq!(solver.outcome(large).unwrap(), Outcome::P);
    assert!(solver.memory_used() <= LITTLE);
    let too_large = solver.value(Board::empty(4, 4).unwrap());
    assert!(matches!(too_large, Err(Limit::Memory(LITTLE))));
    assert_eq!(solver.value(board(".bb..")).unwrap().to_string(), "{1|0}");
    assert!(solver.memory_used() <= LITTLE);
}

#[test]
fn sums_read_boards_and_values_in_any_order() {
    for (text, printed) in [
        (".bb.. + -1/2", ".bb.. + -1/2"),
        (".bb..-1/2", ".bb.. + -1/2"),
        (".bb.. − 0.5", ".bb.. + -1/2"),
        ("{1+1|0} + X.|.o + ↑∗", "b./.r + {2|0} + ^*"),
        (".. +-1", ".. + +-1"),
        ("1 +-1 + ..", ".. + {2|0}"),
        ("r.. + 2.^ + up", "r.. + ^^ + ^"),
    ] {
        let sum: NogoSum = text.parse().expect(text);
        assert_eq!(sum, printed.parse().expect(printed));
        assert_eq!(sum.to_string().parse(), Ok(sum));
    }
    for (text, message) in [
        ("1/2", "at character 1: expected a board"),
        (".. + ", "at character 5: expected a board"),
        (".. + over", "at character 5: this game is loopy"),
        (".. + 1/3", "at character 6: "),
        ("b.z. + 1", "at character 3: unknown letter 'z'"),
        ("z..", "at character 1: unknown letter 'z'"),
        ("br", "at character 1: the group at row 1, column 1 has no liberty"),
    ] {
        let error = text.parse::<NogoSum>().expect_err(text).to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}
