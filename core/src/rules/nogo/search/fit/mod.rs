//! Fits the weights by which a search orders its moves. This prints those of the playouts, and with
//! `ONSIDE_BLESS=1` rewrites `weights.txt`:
//!
//! ```text
//! cargo test --release -p onside-core --lib refit -- --ignored --nocapture
//! ```
//!
//! The lessons come from searches with the present weights, and the fit goes on from those. So each run
//! gives other weights, and only the benchmarks can say whether they are better.

mod descent;
mod lessons;

use onside_oracle::Dice;

use self::descent::{add_slopes, fit, loss, random_network};
use self::lessons::{Course, Lesson, for_network, for_playouts, lessons};
use super::lanes::WEIGHTS;
use super::network::{FITTED, Network, WIDTH};

const ROWS: &[usize] = &[1];
const OPEN: &[usize] = &[2, 2, 3, 3, 4, 4, 5, 6];

const NETWORK_COURSES: [Course; 7] = [
    Course { heights: ROWS, points: 13, lessons: 20_000 },
    Course { heights: ROWS, points: 16, lessons: 20_000 },
    Course { heights: ROWS, points: 19, lessons: 10_000 },
    Course { heights: ROWS, points: 22, lessons: 3000 },
    Course { heights: OPEN, points: 13, lessons: 20_000 },
    Course { heights: OPEN, points: 15, lessons: 8000 },
    Course { heights: OPEN, points: 17, lessons: 2000 },
];

fn text(network: &Network) -> String {
    network.0.iter().map(|row| row.map(|weight| format!("{weight:.3}")).join(" ") + "\n").collect()
}

#[test]
#[ignore = "takes minutes"]
fn refit_by_the_longest_courses() {
    let courses = [7, 9, 11, 13].map(|points| Course { heights: OPEN, points, lessons: 6000 });
    let all: Vec<Lesson> =
        courses.into_iter().flat_map(|it| lessons(it, for_playouts, 1)).collect();
    let linear = fit(random_network(0, &mut Dice::new(1)), &all, 20_000, 0.03).0[0];
    // A point that the opponent could play is a move taken away, which sets the scale.
    let weights = linear.map(|weight| (100.0 * weight / linear[0]).round());
    println!("WEIGHTS: {:?}", &weights[..WEIGHTS.len()]);

    let all: Vec<Lesson> =
        NETWORK_COURSES.into_iter().flat_map(|it| lessons(it, for_network, 1)).collect();
    let network = fit(Network(FITTED.0.clone()), &all, 30_000, 0.002);
    assert!(mean_loss(&network, &all) < mean_loss(&FITTED, &all));
    if std::env::var_os("ONSIDE_BLESS").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/nogo/search/weights.txt");
        std::fs::write(path, text(&network)).unwrap();
    }
}

fn mean_loss(network: &Network, lessons: &[Lesson]) -> f32 {
    let each = |lesson: &Lesson| loss(&network.scores(lesson.picture.clone()), &lesson.merits).0;
    lessons.iter().map(each).sum::<f32>() / lessons.len() as f32
}

#[test]
fn the_slopes_are_those_of_the_loss() {
    const NUDGE: f32 = 0.002;
    let (course, mut dice) = (Course { heights: OPEN, points: 9, lessons: 20 }, Dice::new(2));
    let (all, network) =
        (Vec::from_iter(lessons(course, for_network, 2)), random_network(2, &mut dice));
    let mut slopes = vec![[0.0; WIDTH]; network.0.len()];
    all.iter().for_each(|lesson| add_slopes(&network, lesson, &mut slopes));
    let (mut error, mut total) = (0.0, 0.0);
    for _ in 0..200 {
        let at = dice.below(WIDTH * network.0.len());
        let nudged = |by: f32| {
            let mut network = Network(network.0.clone());
            network.0.as_flattened_mut()[at] += by;
            mean_loss(&network, &all) * all.len() as f32
        };
        let measured = (nudged(NUDGE) - nudged(-NUDGE)) / (2.0 * NUDGE);
        error += (measured - slopes.as_flattened()[at]).abs();
        total += measured.abs();
    }
    assert!(error < total / 10.0, "{error} of {total}");
}

/// This fails if a feature is changed and the weights are not fitted again.
#[test]
fn the_weights_suit_positions_that_they_were_not_fitted_to() {
    let course = Course { heights: OPEN, points: 11, lessons: 300 };
    let linear = std::array::from_fn(|i| WEIGHTS.get(i).map_or(0.0, |&it| f32::from(it) / 30.0));
    for (network, view) in
        [(&*FITTED, for_network as lessons::View), (&Network(vec![linear]), for_playouts)]
    {
        let all: Vec<Lesson> = lessons(course, view, 3).collect();
        let (fitted, blind) =
            (mean_loss(network, &all), mean_loss(&Network(vec![[0.0; WIDTH]]), &all));
        assert!(fitted < 0.9 * blind, "{fitted} against {blind}");
    }
}
