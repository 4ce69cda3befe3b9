//! A small graph network, which gives a score to each move of a position.
//!
//! Each move has a row of numbers, which at first are its features. A layer adds to each row a function
//! of that row, of the rows linked to it, and of the mean of all rows. `fit` finds the weights.
//!
//! It only adds and multiplies, and in a fixed order, so every processor gives the same scores.

use std::sync::LazyLock;

pub(super) const WIDTH: usize = 16;

pub(super) type Row = [f32; WIDTH];

/// What a row sends: to itself, along Left's links, and along Right's.
pub(super) const ROUTES: usize = 3;

/// The weights of a layer: a matrix for each route, one for the mean, and a bias.
pub(super) type Layer = [Row; LAYER_ROWS];
pub(super) const OF_MEAN: usize = ROUTES * WIDTH;
pub(super) const BIAS: usize = OF_MEAN + WIDTH;
pub(super) const LAYER_ROWS: usize = BIAS + 1;

/// One direction of a link.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: u32,
    pub to: u32,
    pub route: u32,
}

/// A position as the network sees it.
#[derive(Clone)]
pub(super) struct Picture {
    pub rows: Vec<Row>,
    pub links: Vec<Link>,
}

/// The weights of each layer in turn, and then the row that makes a score of a row.
pub(super) struct Network(pub Vec<Row>);

/// The fitted network.
pub(super) static FITTED: LazyLock<Network> = LazyLock::new(|| {
    let row = |line: &str| {
        let mut weights = line.split_whitespace().map(str::parse);
        std::array::from_fn(|_| weights.next().and_then(Result::ok).expect("a row of weights"))
    };
    Network(include_str!("weights.txt").lines().map(row).collect())
});

#[inline(always)]
pub(super) fn add_multiple(sum: &mut Row, factor: f32, row: &Row) {
    for i in 0..WIDTH {
        sum[i] += factor * row[i];
    }
}

#[inline(always)]
pub(super) fn dot(a: &Row, b: &Row) -> f32 {
    (0..WIDTH).map(|i| a[i] * b[i]).sum()
}

#[inline(always)]
pub(super) fn mean(rows: &[Row]) -> Row {
    let (mut mean, share) = ([0.0; WIDTH], 1.0 / rows.len() as f32);
    rows.iter().for_each(|row| add_multiple(&mut mean, share, row));
    mean
}

impl Network {
    /// The score of each row.
    pub fn scores(&self, picture: Picture) -> Vec<f32> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the function needs AVX2 and nothing else, and this processor has it.
            #[allow(unsafe_code)]
            return unsafe { self.scores_with_avx2(picture) };
        }
        self.scores_portably(picture)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn scores_with_avx2(&self, picture: Picture) -> Vec<f32> {
        self.scores_portably(picture)
    }

    #[inline(always)]
    pub(super) fn scores_portably(&self, Picture { mut rows, links }: Picture) -> Vec<f32> {
        let mut sent = vec![[[0.0; WIDTH]; ROUTES]; rows.len()];
        let (layers, last) = self.0.as_chunks();
        for layer in layers {
            apply(layer, &mut rows, &links, &mut sent);
        }
        rows.iter().map(|row| dot(row, &last[0])).collect()
    }
}

/// Changes the rows by one layer. `sent` is scratch space.
#[inline(always)]
pub(super) fn apply(layer: &Layer, rows: &mut [Row], links: &[Link], sent: &mut [[Row; ROUTES]]) {
    let mut common = layer[BIAS];
    for (i, factor) in mean(rows).into_iter().enumerate() {
        add_multiple(&mut common, factor, &layer[OF_MEAN + i]);
    }
    for (row, sent) in rows.iter().zip(&mut *sent) {
        let (mut own, mut left, mut right) = (common, [0.0; WIDTH], [0.0; WIDTH]);
        for i in 0..WIDTH {
            add_multiple(&mut own, row[i], &layer[i]);
            add_multiple(&mut left, row[i], &layer[WIDTH + i]);
            add_multiple(&mut right, row[i], &layer[2 * WIDTH + i]);
        }
        *sent = [own, left, right];
    }
    for link in links {
        let message = sent[link.from as usize][link.route as usize];
        add_multiple(&mut sent[link.to as usize][0], 1.0, &message);
    }
    for (row, [received, ..]) in rows.iter_mut().zip(&*sent) {
        for i in 0..WIDTH {
            row[i] += if received[i] > 0.0 { received[i] } else { 0.0 };
        }
    }
}
