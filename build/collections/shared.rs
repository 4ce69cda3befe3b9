//! The results that several collections need. Each is computed when it is first asked for.

use std::cell::OnceCell;

use onside_census::agreement::{confirm_equal, confirm_stoppers};
use onside_census::cubes::listing::{self, Examples};
use onside_census::cubes::{self, OnsideCensus};
use onside_census::{QUIET, stoppers};

use super::onside_diagram::Diagram;
use super::regions::Regions;
use super::side_census::SIDE_CENSUS_5;
use super::sides::Sides;
use super::six_position_sides::SIX_POSITION_SIDES;
use crate::build::{BuildError, Options, Progress};
use crate::db::index::WideDiagram;

/// What every collection of one build is given.
///
/// It cannot be shared among threads, so a collection asks for what it needs before it starts parallel
/// work. A rayon task that waited for a result could be keeping its own thread from finishing it.
pub(crate) struct Shared<'p> {
    pub options: Options,
    progress: &'p (dyn Fn(Progress) + Sync),
    onsides: OnceCell<Vec<OnsideCensus>>,
    listed: OnceCell<Examples>,
    sides: OnceCell<Sides>,
    regions: OnceCell<Regions>,
    diagram: OnceCell<Diagram>,
    wide_diagram: OnceCell<WideDiagram>,
}

impl<'p> Shared<'p> {
    pub fn new(options: Options, progress: &'p (dyn Fn(Progress) + Sync)) -> Self {
        Self {
            options,
            progress,
            onsides: OnceCell::new(),
            listed: OnceCell::new(),
            sides: OnceCell::new(),
            regions: OnceCell::new(),
            diagram: OnceCell::new(),
            wide_diagram: OnceCell::new(),
        }
    }

    /// Reports the start of a stage that is not counted in steps.
    pub fn announce(&self, stage: &'static str) {
        self.stage(stage)(0, 0);
    }

    /// The function to which a stage reports the steps that are done, and how many there are.
    pub fn stage(&self, stage: &'static str) -> impl Fn(usize, usize) + Sync + use<'p> {
        let progress = self.progress;
        move |done, total| progress(Progress { stage, done, total })
    }

    /// The census of onsides for each size that this build counts, from one position up.
    pub fn onsides(&self) -> &[OnsideCensus] {
        self.onsides.get_or_init(|| {
            let count_five = || cubes::onsides(5, &self.stage("counting five positions"));
            let five = self.options.has(&SIDE_CENSUS_5).then(count_five);
            cubes::onsides_to_four().into_iter().chain(five).collect()
        })
    }

    /// The onsides to the largest size of this build, as the listing finds them. It fails unless the
    /// censuses and the direct listing of stoppers agree with it.
    pub fn listed(&self) -> Result<&Examples, BuildError> {
        cached(&self.listed, || {
            let counted = self.onsides();
            let (size, listed) = if self.options.has(&SIX_POSITION_SIDES) {
                let listed = listing::onsides(6, &self.stage("listing the sides of six positions"));
                self.announce("naming the sides of six positions");
                (6, listed)
            } else {
                (counted.len(), listing::onsides(counted.len(), QUIET))
            };
            confirm_equal(counted, &listed)?;
            confirm_stoppers(&listed, &stoppers::list(size, QUIET))?;
            Ok(listed)
        })
    }

    /// The sides that the censuses met.
    pub fn sides(&self) -> Result<&Sides, BuildError> {
        cached(&self.sides, || Sides::compute(self.onsides()))
    }

    /// The sides of every region of up to three positions.
    pub fn regions(&self) -> Result<&Regions, BuildError> {
        cached(&self.regions, || Ok(Regions::compute(self.sides()?)))
    }

    /// The onside of every region of four positions.
    pub fn diagram(&self) -> Result<&Diagram, BuildError> {
        cached(&self.diagram, || Ok(Diagram::compute(self.sides()?)))
    }

    /// The same diagram with four tests to a node.
    pub fn wide_diagram(&self) -> Result<&WideDiagram, BuildError> {
        cached(&self.wide_diagram, || self.diagram()?.widened(self.sides()?.negatives_up_to(4)))
    }
}

fn cached<T>(
    cell: &OnceCell<T>,
    compute: impl FnOnce() -> Result<T, BuildError>,
) -> Result<&T, BuildError> {
    match cell.get() {
        Some(known) => Ok(known),
        None => compute().map(|found| cell.get_or_init(|| found)),
    }
}
