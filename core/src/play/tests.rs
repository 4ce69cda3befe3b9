use onside_oracle::Dice;
use onside_oracle::graph::Plain;

use super::by_values::Judge;
use super::{Advice, Sum};
use crate::budget::with_budget;
use crate::loopy::Store;
use crate::outcome::{Player, Winner};

fn random_sum(dice: &mut Dice) -> Sum {
    let games = "3 -2 0 +-2 {4|1} {1|{0|-3}} -5/4 *2 ^ {2,*|-1,1} {0|2} {3|over} {pass|-2} tis upon* \
        {0,pass|pass} R3.70022";
    let games: Vec<&str> = games.split(' ').collect();
    [0; 4].map(|_| *dice.pick(&games)).join(" + ").parse().unwrap()
}

fn advice(sum: &Sum, starter: Player) -> Advice {
    sum.play().unwrap()[starter as usize].clone()
}

#[test]
fn pooled_integers_give_the_advice_of_the_whole_graph() {
    let mut dice = Dice::new(8);
    let in_full =
        |sum: &Sum| sum.parts().iter().map(|part| part.in_full().unwrap()).collect::<Sum>();
    for _ in 0..300 {
        let sum = random_sum(&mut dice);
        for starter in Player::BOTH {
            let (found, expected) = (advice(&sum, starter), advice(&in_full(&sum), starter));
            assert_eq!((found.winner, found.length), (expected.winner, expected.length), "{sum}");
            let closer = found.length.map(|length| length.wrapping_sub(1));
            let is_best = |&option: &_| {
                advice(&in_full(&sum.after(option)), starter.opponent()).length == closer
            };
            assert_eq!(found.best, sum.moves(starter).filter(is_best).collect::<Vec<_>>(), "{sum}");
        }
    }
}

/// The winner follows the values' last advice, and the loser delays as long as he can.
#[test]
fn the_advice_of_values_wins_every_won_sum_and_keeps_every_draw() {
    let (mut dice, mut wins) = (Dice::new(9), 0);
    for round in 0..500 {
        let (mut sum, starter) = (random_sum(&mut dice), Player::BOTH[round % 2]);
        let winner = advice(&sum, starter).winner;
        wins += usize::from(winner == starter.into());
        for turn in 0.. {
            assert!(turn < 200, "no progress in {sum}");
            let by_values = Store::answer_afresh(|store| Judge::advise(&sum, store)).unwrap()
                [starter as usize]
                .clone();
            assert_eq!((by_values.winner, sum.winner(starter)), (winner, Ok(winner)), "{sum}");
            assert_eq!(by_values.best.is_empty(), sum.moves(starter).next().is_none(), "{sum}");
            for &option in &by_values.best {
                assert_eq!(advice(&sum.after(option), starter.opponent()).winner, winner, "{sum}");
            }
            let Some(&option) = by_values.best.last().filter(|_| winner != Winner::Draw) else {
                break;
            };
            sum = sum.after(option);
            let Some(&reply) = advice(&sum, starter.opponent()).best.first() else { break };
            sum = sum.after(reply);
        }
    }
    assert!(wins > 100);
}

/// The winner makes only the moves that force play onward, and the loser delays as long as he can.
#[test]
fn forcing_play_onward_wins_every_won_sum() {
    let (mut dice, mut wins, mut waits) = (Dice::new(10), 0, 0);
    for round in 0..1500 {
        let parts = [0; 2]
            .map(|_| format!("({})", Plain::random(&mut dice, 2 + round % 5, 12).equations()));
        let mut sum: Sum =
            [0, 1, round / 2 % 2].map(|part| &*parts[part]).join(" + ").parse().unwrap();
        let starter = Player::BOTH[round % 2];
        if advice(&sum, starter).winner != starter.into() {
            continue;
        }
        wins += 1;
        for turn in 0.. {
            assert!(turn < 200, "no progress in {sum}");
            let onward = |store: &mut Store| Judge::new(&sum, store)?.onward_wins(starter);
            let option = *dice.pick(&Store::answer_afresh(onward).unwrap());
            let positions = sum.parts()[option.part].positions();
            sum = sum.after(option);
            waits += usize::from(sum.parts()[option.part].positions() == positions);
            let replies = advice(&sum, starter.opponent());
            assert_eq!(replies.winner, starter.into(), "{sum}");
            let Some(&reply) = replies.best.first() else { break };
            sum = sum.after(reply);
        }
    }
    assert!(wins > 200 && waits > 200, "{wins} and {waits}");
}

#[test]
fn sums_that_are_seen_at_a_glance_are_played() {
    use Winner::{Draw, Left, Right};
    for (text, winners) in [
        ("21.over", [Left, Left]),
        ("300.under + 2.^", [Right, Right]),
        ("30.upon + *", [Left, Left]),
        ("25.over + 25.under", [Draw, Draw]),
        ("30.tis + 25.over", [Left, Left]),
        ("1000000over - 1000000", [Left, Left]),
        ("*190 + *190 + *190", [Left, Right]),
        ("*120 + *77 + *53 + *200 + *200", [Right, Left]),
    ] {
        let sum: Sum = text.parse().unwrap();
        for (advice, winner) in sum.play().unwrap().into_iter().zip(winners) {
            assert_eq!((advice.winner, sum.winner(advice.starter)), (winner, Ok(winner)), "{text}");
            let after = sum.after(advice.best[0]).winner(advice.starter.opponent());
            assert_eq!(after, Ok(winner), "{text}");
        }
    }
}

#[test]
fn the_winner_is_found_under_any_budget_that_lets_the_sum_be_played() {
    let mut dice = Dice::new(11);
    // The value of this has too fine a denominator, but it is easy to play.
    let deep = format!("{}1{} + tis", "{0|".repeat(70), "}".repeat(70));
    let sums = (0..60).map(|_| random_sum(&mut dice)).chain([deep.parse().unwrap()]);
    for sum in sums {
        for steps in (4..24).map(|power| 1 << power) {
            for advice in with_budget(steps, || sum.play()).into_iter().flatten() {
                assert_eq!(
                    with_budget(steps, || sum.winner(advice.starter)),
                    Ok(advice.winner),
                    "{sum}"
                );
            }
        }
    }
}
