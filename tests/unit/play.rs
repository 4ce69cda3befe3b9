use super::by_values::Judge;
use super::{Advice, Sum};
use crate::loopy::Store;
use crate::oracle::Dice;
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
