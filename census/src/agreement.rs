//! Checking that the independent searches for sides found the same ones.

use std::collections::BTreeSet;

use onside_core::{Region, Side, StopperForm};
use rayon::prelude::*;

use crate::Error;
use crate::cubes::OnsideCensus;
use crate::cubes::listing::Examples;
use crate::stoppers::Stopper;

/// Checks that, at the sizes which were counted, the censuses and the listing have the same onsides,
/// and need as many positions and moves for each.
pub fn confirm_equal(censuses: &[OnsideCensus], listed: &Examples) -> Result<(), Error> {
    let size = |example: Region| (example.positions(), example.move_count());
    let differs = |side: &&Side| {
        let counted = censuses.iter().find_map(|census| census.get(side));
        let listed = listed.get(side).filter(|example| example.positions() <= censuses.len());
        counted.map(|count| size(count.example)) != listed.copied().map(size)
    };
    let sides = censuses.iter().flat_map(OnsideCensus::keys).chain(listed.keys());
    match sides.filter(differs).map(Side::to_string).min() {
        Some(side) => {
            Err(Error::Contradiction(format!("the census and the listing disagree about {side}")))
        }
        None => Ok(()),
    }
}

/// Checks that the listed sides with a stopper form are just the `stoppers`, each once and at its size.
pub fn confirm_stoppers(listed: &Examples, stoppers: &[Stopper]) -> Result<(), Error> {
    let with_form = listed.par_iter().filter(|(side, _)| side.stopper_form() != StopperForm::None);
    let mut unmet: BTreeSet<(String, usize)> =
        with_form.map(|(side, example)| (side.to_string(), example.positions())).collect();
    let named: Vec<_> = stoppers.par_iter().map(|one| (one.name(), one.positions())).collect();
    match named.into_iter().find(|one| !unmet.remove(one)).or_else(|| unmet.pop_first()) {
        Some((name, _)) => Err(Error::Contradiction(format!(
            "the lists of sides and of stoppers disagree about {name}"
        ))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::{confirm_equal, confirm_stoppers};
    use crate::QUIET;
    use crate::cubes::{listing, onsides_to_four};
    use crate::stoppers::list;

    #[test]
    fn a_list_that_differs_from_the_census_fails_the_build() {
        let censuses = onsides_to_four();
        let mut listed = listing::onsides(4, QUIET);
        assert!(confirm_equal(&censuses, &listed).is_ok());
        assert!(confirm_equal(&censuses[..3], &listed).is_ok());

        let side = |name: &str| name.parse::<onside_core::Value>().unwrap().onside().clone();
        let example = listed.remove(&side("3")).unwrap();
        assert!(confirm_equal(&censuses, &listed).unwrap_err().to_string().ends_with("about 3"));
        listed.extend([(side("3"), example), (side("9"), example)]);
        assert!(confirm_equal(&censuses, &listed).unwrap_err().to_string().ends_with("about 9"));
    }

    #[test]
    fn a_list_that_differs_from_that_of_the_sides_fails_the_build() {
        let (sides, stoppers) = (listing::onsides(3, QUIET), list(3, QUIET));
        assert!(confirm_stoppers(&sides, &stoppers).is_ok());
        let larger = *list(4, QUIET).last().unwrap();
        for (wrong, at_fault) in [
            (stoppers[1..].to_vec(), stoppers[0]),
            ([&stoppers[..], &[stoppers[7]]].concat(), stoppers[7]),
            ([&stoppers[..], &[larger]].concat(), larger),
        ] {
            let error = confirm_stoppers(&sides, &wrong).unwrap_err().to_string();
            assert!(error.ends_with(&format!("about {}", at_fault.name())), "{error}");
        }
    }
}
