//! Reporting the progress of a job whose parts are measured in different ways.

use std::ops::Range;

/// Such a job reports its progress in this many steps.
const STEPS: usize = 1000;

/// Reports to `progress`, in steps done and in all, for the part of a job that takes up `span` of
/// its time. It is told the share of that part which is done.
pub(super) fn part(
    progress: &(impl Fn(usize, usize) + Sync),
    span: Range<f64>,
) -> impl Fn(f64) + Sync {
    move |done| {
        let share = span.start + done * (span.end - span.start);
        progress((share * STEPS as f64).round() as usize, STEPS);
    }
}

/// The height at `x` of a bell curve.
pub(super) fn bell(x: usize, peak: f64, deviation: f64) -> f64 {
    (-((x as f64 - peak) / deviation).powi(2) / 2.0).exp()
}
