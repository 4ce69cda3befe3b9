//! Fitting a network to lessons, by gradient descent.
//!
//! If a move is drawn with odds of `exp(score)`, the *loss* on a lesson is minus the logarithm of the
//! mean square of its merit. The square makes a cheap proof count for much more than a dear one.

use std::array::from_fn;

use onside_oracle::Dice;

use super::lessons::Lesson;
use crate::rules::nogo::search::network::{
    BIAS, LAYER_ROWS, Layer, Link, Network, OF_MEAN, ROUTES, Row, WIDTH, add_multiple, apply, dot,
    mean,
};

const BATCH: usize = 32;
const ZERO: Row = [0.0; WIDTH];

/// The loss, and how it changes with each score.
pub fn loss(scores: &[f32], merits: &[Option<f32>]) -> (f32, Vec<f32>) {
    let tried =
        || scores.iter().zip(merits).map(|(&score, merit)| merit.map(|merit| (score, merit)));
    let best = tried().flatten().fold(f32::MIN, |best, (score, _)| best.max(score));
    let odds = |(score, merit): (f32, f32)| {
        let odds = (score - best).max(-30.0).exp();
        (odds, odds * merit * merit)
    };
    let odds: Vec<(f32, f32)> = tried().map(|tried| tried.map_or((0.0, 0.0), odds)).collect();
    let (all, good) = odds.iter().fold((0.0, 0.0), |(all, good), (a, g)| (all + a, good + g));
    ((all / good).ln(), odds.iter().map(|(a, g)| a / all - g / good).collect())
}

/// Takes `slopes` from those of the rows after a layer to those before it, and adds to those of its weights.
fn back(
    layer: &Layer,
    [before, after]: [&[Row]; 2],
    links: &[Link],
    slopes: &mut [Row],
    of_weights: &mut Layer,
) {
    let (mut sent, mut common) = (vec![[ZERO; ROUTES]; before.len()], ZERO);
    for (i, [own, ..]) in sent.iter_mut().enumerate() {
        *own = from_fn(|k| if after[i][k] > before[i][k] { slopes[i][k] } else { 0.0 });
        add_multiple(&mut common, 1.0, own);
    }
    for link in links {
        let received = sent[link.to as usize][0];
        add_multiple(&mut sent[link.from as usize][link.route as usize], 1.0, &received);
    }
    add_multiple(&mut of_weights[BIAS], 1.0, &common);
    for (k, mean) in mean(before).into_iter().enumerate() {
        add_multiple(&mut of_weights[OF_MEAN + k], mean, &common);
        let through_mean = dot(&layer[OF_MEAN + k], &common) / before.len() as f32;
        for (i, routes) in sent.iter().enumerate() {
            slopes[i][k] += through_mean;
            for (route, sent) in routes.iter().enumerate() {
                add_multiple(&mut of_weights[route * WIDTH + k], before[i][k], sent);
                slopes[i][k] += dot(&layer[route * WIDTH + k], sent);
            }
        }
    }
}

/// Adds to `of_weights` how the loss on one lesson changes with each weight.
pub fn add_slopes(network: &Network, Lesson { picture, merits }: &Lesson, of_weights: &mut [Row]) {
    let (layers, last) = network.0.as_chunks::<LAYER_ROWS>();
    let (mut rows, mut stages) = (picture.rows.clone(), vec![picture.rows.clone()]);
    for layer in layers {
        apply(layer, &mut rows, &picture.links, &mut vec![[ZERO; ROUTES]; picture.rows.len()]);
        stages.push(rows.clone());
    }
    let scores: Vec<f32> = rows.iter().map(|row| dot(row, &last[0])).collect();
    let (of_layers, of_last) = of_weights.as_chunks_mut();
    let mut slopes = vec![ZERO; rows.len()];
    for (i, slope) in loss(&scores, merits).1.into_iter().enumerate() {
        // Smaller numbers would change nothing, and the processor is slow with them.
        if slope.abs() > 1e-9 {
            add_multiple(&mut of_last[0], slope, &rows[i]);
            add_multiple(&mut slopes[i], slope, &last[0]);
        }
    }
    for i in (0..layers.len()).rev() {
        back(
            &layers[i],
            [&stages[i], &stages[i + 1]],
            &picture.links,
            &mut slopes,
            &mut of_layers[i],
        );
    }
}

pub fn random_network(layers: usize, dice: &mut Dice) -> Network {
    let mut weight = |_| (dice.below(2001) as f32 - 1000.0) / 8000.0;
    Network((0..=layers * LAYER_ROWS).map(|_| from_fn(&mut weight)).collect())
}

/// Improves a network by Adam's method, at a rate that rises briefly to `top_rate` and falls to 0.
pub fn fit(mut network: Network, lessons: &[Lesson], batches: usize, top_rate: f32) -> Network {
    const DECAY: f32 = 1e-4;
    let mut dice = Dice::new(1);
    let mut moments = vec![(0.0_f32, 0.0_f32); WIDTH * network.0.len()];
    for batch in 0..batches {
        let mut slopes = vec![ZERO; network.0.len()];
        (0..BATCH).for_each(|_| add_slopes(&network, dice.pick(lessons), &mut slopes));
        let done = batch as f32 / batches as f32;
        let rate = top_rate * (1.0 - done).min(50.0 * done);
        let weights = network.0.as_flattened_mut().iter_mut().zip(slopes.as_flattened());
        for ((weight, slope), (first, second)) in weights.zip(&mut moments) {
            let slope = slope / BATCH as f32 + DECAY * *weight;
            *first += 0.1 * (slope - *first);
            *second += 0.01 * (slope * slope - *second);
            *weight -= rate * *first / (second.sqrt() + 1e-6);
        }
    }
    network
}
