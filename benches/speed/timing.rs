//! Timing a job, alone or beside another way to do the same job.

use std::time::Instant;

/// Something to time, and the number of items that one run of it does.
pub struct Job<'a> {
    items: f64,
    run: Box<dyn FnMut() + 'a>,
}

pub fn job<'a, T>(items: impl Into<f64>, mut run: impl FnMut() -> T + 'a) -> Job<'a> {
    Job { items: items.into(), run: Box::new(move || drop(std::hint::black_box(run()))) }
}

impl Job<'_> {
    fn seconds_per_item(&mut self) -> f64 {
        let started = Instant::now();
        (self.run)();
        started.elapsed().as_secs_f64() / self.items
    }
}

pub struct Bench {
    /// A job runs if its name contains one of these, or there are none.
    words: Vec<String>,
}

impl Bench {
    pub fn new(words: Vec<String>) -> Self {
        println!("| job | median | baseline | its median | ratio |\n|---|---|---|---|---|");
        Self { words }
    }

    pub fn wants(&self, name: &str) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| name.contains(word))
    }

    pub fn time(&self, name: &str, rounds: usize, mut job: Job<'_>) {
        if self.wants(name) {
            self.note(
                name,
                &duration(median((0..rounds).map(|_| job.seconds_per_item()).collect())),
            );
        }
    }

    /// Runs two ways to do one job in alternation, so that a noisy moment falls on both.
    pub fn compare(
        &self,
        name: &str,
        rounds: usize,
        mut ours: Job<'_>,
        baseline: &str,
        mut theirs: Job<'_>,
    ) {
        if !self.wants(name) {
            return;
        }
        let times = (0..rounds).map(|_| (ours.seconds_per_item(), theirs.seconds_per_item()));
        let [ours, theirs] = <[Vec<f64>; 2]>::from(times.unzip()).map(median);
        self.row(name, ours, baseline, theirs);
    }

    /// Prints the seconds that two ways took over one job.
    pub fn row(&self, name: &str, ours: f64, baseline: &str, theirs: f64) {
        let ratio = figure(theirs / ours);
        println!("| {name} | {} | {baseline} | {} | {ratio} |", duration(ours), duration(theirs));
    }

    pub fn note(&self, name: &str, figure: &str) {
        println!("| {name} | {figure} | | | |");
    }
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn figure(x: f64) -> String {
    format!("{x:.*}", usize::from(x < 20.0))
}

pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", figure(seconds / size))
}
