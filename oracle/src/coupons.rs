//! Games with kos, played out beside a stack of coupons by the rules that define their thermographs.

use super::Dice;
use super::graph::{LEFT, Plain, RIGHT};

/// Worse than any score.
const LOST: i64 = i64::MIN / 2;

/// The coupons `t`, `t − d`, …, −1, then some more of −1, and last −1/2.
#[derive(Clone, Copy)]
pub struct Stack {
    /// The top coupon, `t`.
    pub top: i64,
    /// One over the step `d`.
    pub steps: i64,
    pub minus_ones: usize,
}

/// All that the rules need to know, apart from the coupons that are left.
#[derive(Clone, Copy)]
struct Turn {
    at: usize,
    mover: usize,
    /// The last turn took a ko.
    is_banned: bool,
    /// The komaster has retaken at once, and play has not left that chain.
    is_bound: bool,
}

impl Turn {
    fn index(self) -> usize {
        8 * self.at + 4 * self.mover + 2 * usize::from(self.is_banned) + usize::from(self.is_bound)
    }
}

/// Left's wall and Right's wall of a simple game, at each temperature from −1 up to the top, in steps of `d`.
pub fn walls(game: &Plain, komaster: Option<usize>, stack: Stack) -> Vec<[f64; 2]> {
    // From the bottom, in units of `d/2`.
    let mut coupons = vec![-stack.steps];
    coupons.extend(vec![-2 * stack.steps; stack.minus_ones]);
    coupons.extend((-stack.steps..=stack.top * stack.steps).map(|steps| 2 * steps));

    let mut after = vec![Some(0); 8 * game.0.len()];
    let mut walls = Vec::new();
    for coupon in coupons {
        let mut search =
            Search { game, komaster, coupon, after: &after, now: vec![None; after.len()] };
        for at in 0..game.0.len() {
            for (mover, is_bound) in [(LEFT, false), (RIGHT, false), (LEFT, true), (RIGHT, true)] {
                search.score(Turn { at, mover, is_banned: false, is_bound });
            }
        }
        let [left, right] = [LEFT, RIGHT].map(|mover| {
            let score = search.score(Turn { at: 0, mover, is_banned: false, is_bound: false });
            (score as f64 - coupon as f64 / 2.0) / (2 * stack.steps) as f64
        });
        walls.push([left, -right]);
        after = search.now;
    }
    walls.split_off(1 + stack.minus_ones)
}

/// The search with one coupon on top.
struct Search<'a> {
    game: &'a Plain,
    komaster: Option<usize>,
    coupon: i64,
    /// The scores once that coupon is taken.
    after: &'a [Option<i64>],
    now: Vec<Option<i64>>,
}

impl Search<'_> {
    /// The mover's coupons less the opponent's, from here on.
    fn score(&mut self, turn: Turn) -> i64 {
        if let Some(score) = self.now[turn.index()] {
            return score;
        }
        let (mover, is_komaster) = (1 - turn.mover, self.komaster == Some(turn.mover));
        let mut best = LOST;
        if !(is_komaster && turn.is_bound) {
            let next = Turn { mover, is_banned: false, ..turn };
            best = self.coupon - self.after[next.index()].expect("it was searched");
        }
        for &at in &self.game.0[turn.at][turn.mover] {
            let takes_ko = self.game.0[at][mover].contains(&turn.at);
            let retakes = takes_ko && turn.is_banned;
            if !retakes || is_komaster {
                let is_bound = retakes || takes_ko && turn.is_bound;
                best = best.max(-self.score(Turn { at, mover, is_banned: takes_ko, is_bound }));
            }
        }
        self.now[turn.index()] = Some(best);
        best
    }
}

/// How a random simple game is made.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub positions: usize,
    /// The largest of its integers.
    pub largest: usize,
    /// Whether each chain has an exit at both ends, and most integers are good for the player who moves to
    /// them. Otherwise many positions are ones in which nobody wants to move.
    pub is_hot: bool,
}

/// The equations of a random simple game, with chains of up to four positions. Each position has an
/// equation and can be reached. An exit leads to an integer, or to one of the dozen positions below.
pub fn random_simple_game(dice: &mut Dice, recipe: Recipe) -> String {
    let mut equations: Vec<String> = Vec::new();
    while equations.len() < recipe.positions {
        let lowest = equations.len();
        let length = (recipe.positions - lowest).min(*dice.pick(&[1, 1, 2, 2, 3, 4]));
        let mut chain: Vec<[Vec<String>; 2]> = vec![Default::default(); length];
        for (place, options) in chain.iter_mut().enumerate() {
            let kos = [(place + 1 < length).then_some(place + 1), place.checked_sub(1)];
            for player in [LEFT, RIGHT] {
                options[player].extend(kos[player].map(|to| format!("p{}", lowest + to)));
                let counts: &[usize] = match (kos[player], recipe.is_hot) {
                    (Some(_), _) => &[0, 0, 1],
                    (None, true) => &[1, 1, 1, 2],
                    (None, false) => &[0, 1, 1, 1, 2],
                };
                for _ in 0..*dice.pick(counts) {
                    options[player].push(random_exit(dice, recipe, lowest, player));
                }
            }
        }
        if lowest > 0 {
            let (place, player) = (dice.below(length), dice.below(2));
            chain[place][player].push(format!("p{}", lowest - 1));
        }
        let equation = |(at, [left, right]): (usize, [Vec<String>; 2])| {
            format!("p{at}={{{}|{}}}", left.join(","), right.join(","))
        };
        equations.extend((lowest..).zip(chain).map(equation));
        // The start is any position of the last chain.
        let last = equations.len() - 1;
        equations.swap(last, lowest + dice.below(length));
    }
    equations.reverse();
    equations.join("; ")
}

fn random_exit(dice: &mut Dice, recipe: Recipe, below: usize, player: usize) -> String {
    if below > 0 && dice.below(3) == 0 {
        return format!("p{}", below - 1 - dice.below(below.min(12)));
    }
    let is_good = dice.below(if recipe.is_hot { 6 } else { 2 }) > 0;
    let size = dice.below(recipe.largest + 1) as i64;
    (if is_good == (player == LEFT) { size } else { -size }).to_string()
}
