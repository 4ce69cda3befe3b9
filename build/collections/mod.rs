//! The collections: the bodies of results that a file can hold.
//!
//! Each has a file here, with its description and the code that gives its rows. A tightly bound family
//! shares one, and a large collection has a folder. To add a collection, put its tables in `schema/`,
//! describe it by a [`Collection`] in a new file, and add that to [`ALL`].

mod collection;
mod conjectures;
mod games;
mod key_method;
#[cfg(test)]
mod miniature;
mod nogo_boards;
mod nogo_census;
mod nogo_empty_boards;
pub(super) mod nogo_parts;
mod nogo_walls;
mod notation;
pub(super) mod onside_diagram;
mod pair_census;
pub(super) mod published_figures;
mod region_joins;
mod region_kos;
mod regions;
pub(crate) mod rulesets;
mod samples;
mod seven_position_stoppers;
mod shared;
mod side_algebra;
pub(super) mod side_census;
mod side_sums;
pub(super) mod sides;
mod six_position_sides;
mod spellings;
mod start_here;

pub(super) use self::collection::{Built, Collection, Computed, Function, Source, text};
pub(super) use self::shared::Shared;

/// Every collection, in the order in which a build computes and writes them.
pub(super) const ALL: &[Collection] = &[
    // The first needs the most memory, so it runs while little else is held.
    pair_census::PAIR_CENSUS_5,
    side_census::SIDE_CENSUS_5,
    six_position_sides::SIX_POSITION_SIDES,
    seven_position_stoppers::SEVEN_POSITION_STOPPERS,
    conjectures::CONJECTURES,
    nogo_walls::NOGO_WALLS,
    nogo_empty_boards::NOGO_EMPTY_BOARDS,
    // Those with the most rows come early, so that they are written while the others are computed.
    rulesets::RULESETS,
    rulesets::LARGE_RULESETS,
    rulesets::DOMINEERING_18,
    nogo_boards::NOGO_BOARDS,
    nogo_boards::NOGO_COUPLINGS,
    nogo_parts::NOGO_PARTS,
    nogo_census::NOGO_CENSUS,
    sides::SIDES,
    side_census::SIDE_CENSUS,
    pair_census::PAIR_CENSUS,
    regions::REGIONS,
    onside_diagram::ONSIDE_DIAGRAM,
    region_joins::REGION_JOINS,
    region_kos::REGION_KOS,
    side_algebra::SIDE_ALGEBRA,
    side_sums::SIDE_SUMS,
    key_method::VOCABULARY,
    key_method::KEY_SUMS,
    samples::SAMPLES,
    games::GAMES,
    notation::NOTATION,
    spellings::SPELLINGS,
    published_figures::PUBLISHED_FIGURES,
    start_here::START_HERE,
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::ALL;

    #[test]
    fn each_collection_has_its_own_name_and_needs_only_known_ones() {
        let names: BTreeSet<&str> = ALL.iter().map(|collection| collection.name).collect();
        assert_eq!(names.len(), ALL.len());
        for need in ALL.iter().flat_map(|collection| collection.needs) {
            assert!(names.contains(need), "{need}");
        }
    }

    /// SQLite would let the later of two functions with one name replace the earlier.
    #[test]
    fn no_two_collections_have_a_function_of_one_name() {
        let functions = ALL.iter().flat_map(|collection| collection.functions);
        let names: Vec<&str> = functions.map(|function| function.name).collect();
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{names:?}");
    }
}
