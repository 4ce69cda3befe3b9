//! Placing the names of a Hasse diagram so that all its lines can be straight.
//!
//! Each name keeps its layer and moves along it, by annealing: a random move is kept if it makes the
//! picture better, or worse by less than a tolerance that falls to nothing. The seed is fixed.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::geometry::{Bounds, Xy, cross};
use super::order::Cover;

/// Names stand at multiples of this, so that they line up.
const GRID: f64 = 10.0;
/// The most steps of the grid in one move.
const LONGEST_MOVE: u32 = 24;
/// Each group tries one move in a round.
const ROUNDS: usize = 3000;
/// The most flaws that are weighed in all attempts together, which bounds the time.
const MOST_WORK: usize = 100_000_000;
const MOST_ATTEMPTS: usize = 8;
const FIRST_TOLERANCE: f64 = 12.0;

/// The least room between two names.
const GAP: f64 = 34.0;
/// A line that goes this far sideways in one layer costs about as much as a crossing.
const SLANT: f64 = 100.0;
const CROSSING: f64 = 1.5;
const LINE_OVER_NAME: f64 = 8.0;
const NAME_OVER_NAME: f64 = 20.0;
/// Enough to keep the unrelated parts of an order together.
const DRIFT: f64 = 1e-6;

/// Something that may be wrong with a picture.
#[derive(Clone, Copy)]
enum Flaw {
    Drift(usize),
    Slant(Cover),
    Crossing(Cover, Cover),
    LineOverName(Cover, usize),
    NameOverName(usize, usize),
}

impl Flaw {
    /// All that could happen to names in these layers.
    fn possible(names: &[Bounds], covers: &[Cover]) -> Vec<Self> {
        let y = |name: usize| names[name].centre().1;
        let mut flaws = Vec::new();
        for name in 0..names.len() {
            flaws.push(Self::Drift(name));
            let level = (0..name).filter(|&other| y(other) == y(name));
            flaws.extend(level.map(|other| Self::NameOverName(name, other)));
        }
        for (index, &cover) in covers.iter().enumerate() {
            let Cover { lower, upper } = cover;
            flaws.push(Self::Slant(cover));
            let passed = (0..names.len())
                .filter(|&name| name != upper && name != lower)
                .filter(|&name| (y(upper)..=y(lower)).contains(&y(name)));
            flaws.extend(passed.map(|name| Self::LineOverName(cover, name)));
            let alongside = covers[..index]
                .iter()
                .filter(|other| other.upper != upper && other.lower != lower)
                .filter(|other| y(other.upper) < y(lower) && y(upper) < y(other.lower));
            flaws.extend(alongside.map(|&other| Self::Crossing(cover, other)));
        }
        flaws
    }

    fn names(self) -> Vec<usize> {
        match self {
            Self::Drift(name) => vec![name],
            Self::Slant(cover) => vec![cover.upper, cover.lower],
            Self::Crossing(a, b) => vec![a.upper, a.lower, b.upper, b.lower],
            Self::LineOverName(cover, name) => vec![cover.upper, cover.lower, name],
            Self::NameOverName(a, b) => vec![a, b],
        }
    }

    fn cost(self, names: &[Bounds]) -> f64 {
        let line = |cover: Cover| [names[cover.upper].centre(), names[cover.lower].centre()];
        let cost_if = |happens: bool, cost: f64| if happens { cost } else { 0.0 };
        match self {
            Self::Drift(name) => DRIFT * names[name].centre().0.powi(2),
            Self::Slant(cover) => {
                let [top, bottom] = line(cover);
                let (Xy(across, down), layer) = (bottom - top, 2.0 * names[cover.upper].size().1);
                // The first term makes chains upright, and the second shares out what slant is left.
                let slant = across.abs() / SLANT;
                (0.2 * slant + slant * slant) * layer / down
            }
            Self::Crossing(a, b) => cost_if(cross(line(a), line(b)), CROSSING),
            Self::LineOverName(cover, name) => {
                cost_if(names[name].is_met_by(line(cover)), LINE_OVER_NAME)
            }
            Self::NameOverName(a, b) => {
                let room = Bounds::centred(names[a].centre(), names[a].size() + Xy(2.0 * GAP, 0.0));
                cost_if(room.overlaps(names[b]), NAME_OVER_NAME)
            }
        }
    }

    /// Whether it would make a picture say something false.
    fn misleads(self) -> bool {
        matches!(self, Self::LineOverName(..) | Self::NameOverName(..))
    }
}

/// Names that move as one, and the flaws that depend on where they are.
struct Group<'a> {
    names: &'a [usize],
    flaws: Vec<Flaw>,
}

impl Group<'_> {
    fn shift(&self, names: &mut [Bounds], distance: f64) {
        for &name in self.names {
            names[name].least.0 += distance;
            names[name].most.0 += distance;
        }
    }
}

/// The names moved sideways to where no line or name lies over another name, if such places are
/// found. The names of each group stay one above the other.
pub(super) fn straight_layout(
    names: &[Bounds],
    covers: &[Cover],
    groups: &[Vec<usize>],
) -> Option<Vec<Bounds>> {
    let flaws = Flaw::possible(names, covers);
    let groups: Vec<Group<'_>> = groups
        .iter()
        .map(|names| {
            let is_moved = |flaw: &Flaw| flaw.names().iter().any(|name| names.contains(name));
            Group { names, flaws: flaws.iter().copied().filter(is_moved).collect() }
        })
        .collect();
    let work = ROUNDS * groups.iter().map(|group| group.flaws.len()).sum::<usize>();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let is_true =
        |names: &Vec<Bounds>| flaws.iter().all(|flaw| !flaw.misleads() || flaw.cost(names) == 0.0);
    (0..MOST_ATTEMPTS.min(MOST_WORK / work))
        .map(|_| anneal(names.to_vec(), &groups, &mut random))
        .filter(is_true)
        .min_by(|a, b| cost(&flaws, a).total_cmp(&cost(&flaws, b)))
}

fn cost(flaws: &[Flaw], names: &[Bounds]) -> f64 {
    flaws.iter().map(|flaw| flaw.cost(names)).sum()
}

fn anneal(mut names: Vec<Bounds>, groups: &[Group<'_>], random: &mut ChaCha8Rng) -> Vec<Bounds> {
    for rounds_left in (0..ROUNDS).rev() {
        // Most of the rounds go to the small tolerances, at which the picture takes shape.
        let tolerance = FIRST_TOLERANCE * (rounds_left as f64 / ROUNDS as f64).powi(4);
        for group in groups {
            let (before, distance) = (cost(&group.flaws, &names), random_distance(random));
            group.shift(&mut names, distance);
            if cost(&group.flaws, &names) > before + tolerance {
                group.shift(&mut names, -distance);
            }
        }
    }
    names
}

/// Short moves are the likeliest, but a name can jump over its neighbour.
fn random_distance(random: &mut ChaCha8Rng) -> f64 {
    let longest = 1 + random.next_u32() % LONGEST_MOVE;
    let distance = GRID * f64::from(1 + random.next_u32() % longest);
    if random.next_u32().is_multiple_of(2) { -distance } else { distance }
}
