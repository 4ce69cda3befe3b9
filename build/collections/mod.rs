//! The `collections` table: what each body of results is, how far it goes and how it was checked.

use rusqlite::Connection;

use super::Options;
use super::error::BuildError;
use super::writer::{Writer, row};

struct Collection {
    name: &'static str,
    definition: &'static str,
    completeness: &'static str,
    checked: &'static str,
    /// The rows that are its objects, as the text after `FROM`.
    rows: &'static str,
    /// What to say of completeness when the file has none of them.
    when_absent: &'static str,
    built: Built,
    /// The optional collections that it brings in.
    needs: &'static [&'static str],
}

/// Which builds have a collection.
#[derive(PartialEq)]
enum Built {
    Always,
    UnlessSmall,
    OnRequest,
}

const COMPLETE: Collection = Collection {
    name: "",
    definition: "",
    completeness: "complete",
    checked: "",
    rows: "",
    when_absent: "",
    built: Built::Always,
    needs: &[],
};

const BEYOND_SMALL: Collection = Collection {
    when_absent: "not in this build, which is small: `onside build` adds it",
    built: Built::UnlessSmall,
    ..COMPLETE
};

pub(super) const SIDE_CENSUS_5: &str = "side_census_5";
pub(super) const PAIR_CENSUS_5: &str = "pair_census_5";
pub(super) const SIX_POSITION_SIDES: &str = "six_position_sides";
pub(super) const SEVEN_POSITION_STOPPERS: &str = "seven_position_stoppers";
pub(super) const CONJECTURES: &str = "conjectures";
pub(super) const NOGO_WALLS: &str = "nogo_walls";

const COLLECTIONS: &[Collection] = &[
    Collection {
        name: "games",
        definition: "The values born by day three, with their options and lattice: games, game_options, game_order, game_covers, game_joins, game_meets.",
        checked: "Each build checks birthdays and negatives, and verify checks the covers against exact comparison. The tests compare every value and measure with CGSuite 2.2-beta2.",
        rows: "games",
        ..COMPLETE
    },
    Collection {
        name: "sides",
        definition: "The onsides and offsides of all regions of the sizes in side_census: sides, side_outcomes, side_absorbs, side_order.",
        completeness: "complete for the sizes in side_census",
        checked: "Each canonical form is confirmed by exact comparison with a region that has it, and each build lists the canonical stoppers by a second method, which must give the same. The tests compare the sides to three positions with CGSuite 2.2-beta2.",
        rows: "sides",
        ..COMPLETE
    },
    Collection {
        name: "side_algebra",
        definition: "The degree, variety, stability, stops and order of every row of sides: its own columns, and side_relations. For the sides to four positions, their sums and covers: side_additions, side_totals, side_addition_ids, side_covers.",
        checked: "Each build checks the laws of addition and that the covers generate the order. Verify works a sample out again on whole product graphs. The tests compare the sums to three positions, and 172 degrees, varieties and stops, with CGSuite 2.2-beta2.",
        rows: "side_addition_ids",
        ..COMPLETE
    },
    Collection {
        name: "region_joins",
        definition: "Each region to three positions beside each game: region_outcomes, region_pairs. The sides of each four-position code: four_position_regions, move_sets, onside_steps. The least such codes with each side: first_regions. Its size counts the nodes of onside_steps.",
        checked: "Each build checks them against regions, the keys and the samples. The tests compare a sample with plain retrograde analysis.",
        rows: "onside_steps",
        ..BEYOND_SMALL
    },
    Collection {
        name: "notation",
        definition: "The legend of the notation: notation, and the columns unicode and latex of games and sides.",
        checked: "Each build checks that every example equals its definition, and verify that the typeset names read back.",
        rows: "notation",
        ..COMPLETE
    },
    Collection {
        name: "published_figures",
        definition: "The figures and open questions of three essays, beside what this file finds: published_figures, sources.",
        checked: "The build runs each row's SQL to fill found, and verify runs it again. The claims were put into our words by a model, and the essays' author has not reviewed them.",
        rows: "published_figures",
        ..BEYOND_SMALL
    },
    Collection {
        name: "regions",
        definition: "Every region of one, two and three positions: regions, region_moves.",
        checked: "Each build checks them against pair_census. The tests compare keys with plain retrograde analysis, for every region to two positions and a sample of three.",
        rows: "regions",
        ..BEYOND_SMALL
    },
    Collection {
        name: "samples",
        definition: "Random regions of four positions, at three densities of moves: samples, sample_keys, sample_seeds.",
        completeness: "sampled with replacement, by the rule and seeds in sample_seeds",
        checked: "Sides are found by exact comparison, and each build checks them against onside_diagram and pair_census.",
        rows: "samples",
        ..BEYOND_SMALL
    },
    Collection {
        name: "side_census",
        definition: "The number of regions of one to four positions with each side: side_census.",
        checked: "Each build checks that the counts of a size sum to its number of regions. The tests compare with plain enumeration to three positions.",
        rows: "side_census WHERE positions <= 4",
        ..COMPLETE
    },
    Collection {
        name: "onside_diagram",
        definition: "The onside of each four-position code, as a decision diagram: onside_diagram.",
        checked: "Each build checks its shape, and follows it for the samples. The tests compare it with direct evaluation on a million codes.",
        rows: "onside_diagram",
        ..BEYOND_SMALL
    },
    Collection {
        name: SIDE_CENSUS_5,
        definition: "The number of regions of five positions with each side: side_census, and the sides that are new there.",
        checked: "The code is that of the smaller sizes. A full build checks the total and the congruences that symmetry forces. Verify works out every example, and compares the large counts with a seeded sample of regions, classified one at a time.",
        rows: "side_census WHERE positions = 5",
        when_absent: "not in this build: these sides exist, and `onside build --full` adds them",
        built: Built::OnRequest,
        ..COMPLETE
    },
    Collection {
        name: "pair_census",
        definition: "The number of regions of one to four positions with each onside and offside: pair_census.",
        checked: "Each build checks its margins against side_census, and to three positions its rows against regions.",
        rows: "pair_census WHERE positions <= 4",
        ..COMPLETE
    },
    Collection {
        name: PAIR_CENSUS_5,
        definition: "The number of regions of five positions with each onside and offside: pair_census.",
        checked: "A build checks both its margins against side_census, which is counted by another method. Verify works out a sample of the examples.",
        rows: "pair_census WHERE positions = 5",
        when_absent: "not in this build: these pairs exist, and `onside build --with pair_census_5` adds them",
        built: Built::OnRequest,
        needs: &[SIDE_CENSUS_5],
        ..COMPLETE
    },
    Collection {
        name: SIX_POSITION_SIDES,
        definition: "The onsides of regions of six positions that no smaller region has: six_position_sides, sides_with_no_stopper_form, closest_stoppers.",
        completeness: "the stoppers are listed by two methods, which agree; that there is no further side without a stopper form rests on one of them alone; the regions are not counted",
        checked: "A build checks that the same listing gives the sides of side_census at every smaller size, that it meets the negative of each stopper, and that a direct listing of the canonical stoppers gives the same ones. Verify classifies seeded sparse and mutated graphs one at a time, and finds each side in the list.",
        rows: "six_position_sides",
        when_absent: "not in this build: these sides exist, and `onside build --with six_position_sides` adds them",
        built: Built::OnRequest,
        needs: &[SIDE_CENSUS_5],
    },
    Collection {
        name: SEVEN_POSITION_STOPPERS,
        definition: "The stoppers whose canonical forms have seven positions: seven_position_stoppers.",
        completeness: "complete by one method, which a second confirms to six positions; the sides of seven positions with no stopper form are not listed, and the regions are not counted",
        checked: "A build checks that none is among the smaller sides. Verify works a sample out again with its negatives, and finds the onsides of seeded sparse and mutated graphs in the list.",
        rows: "seven_position_stoppers",
        when_absent: "not in this build: these stoppers exist, and `onside build --with seven_position_stoppers` adds them",
        built: Built::OnRequest,
        needs: &[SIX_POSITION_SIDES],
    },
    Collection {
        name: CONJECTURES,
        definition: "Counterexamples to the Finite Sides Conjecture and the Stability Conjecture: sums_without_stopper_form, unstable_stoppers.",
        completeness: "complete for the stoppers of up to six positions. Each was tested for stability. Each with a cycle longer than a pass was added to every such stopper, and to every plumtree of up to five positions. Beside every plumtree of six, it was tested whether a pass lets alternating play go round the long cycle. None does, so those sums have stopper sides, as all sums of two plumtrees do, and they were not worked out",
        checked: "Verify works out each row again, the sums from their whole product graphs, and finds no further counterexample in a fixed sample of the stoppers, nor among seeded changes to the examples. The tests confirm one of each kind with a plain algorithm.",
        rows: "(SELECT a FROM sums_without_stopper_form UNION ALL SELECT name FROM unstable_stoppers)",
        when_absent: "not in this build: these counterexamples exist, and `onside build --with conjectures` adds them",
        built: Built::OnRequest,
        needs: &[SIX_POSITION_SIDES],
    },
    Collection {
        name: "vocabulary",
        definition: "The key method's candidate names, and what it calls each side: vocabulary, side_key_names, vocabulary_misses.",
        completeness: "complete; a name given by key need not be an equality",
        checked: "Each build checks that a candidate that is a side has that side's keys.",
        rows: "vocabulary",
        ..BEYOND_SMALL
    },
    Collection {
        name: "key_sums",
        definition: "The key method's sums of two and three parts, and the new keys credited to them: key_parts, key_sums, key_credits, sample_coverage.",
        completeness: "complete; a credit need not be an equality",
        checked: "Each build checks that every key is credited to its simplest sum.",
        rows: "key_sums",
        ..BEYOND_SMALL
    },
    Collection {
        name: "side_sums",
        definition: "For each side new at three or four positions, whether it is a sum of two or three smaller sides: side_sums, side_decompositions, false_sums.",
        completeness: "complete for sums of two and three; longer sums, and sides new at five positions, were not searched",
        checked: "Each build confirms every stored sum by exact comparison of the side with the whole product graph.",
        rows: "side_sums",
        ..COMPLETE
    },
    Collection {
        name: "nogo_census",
        definition: "The boards of the published NoGo census, under both lifts: nogo_census, nogo_census_regions.",
        completeness: "complete for a rule that is inferred from the published counts, since the list itself was not published. It gives every count but one: more two-row boards add without the criterion under the box lift (the query nogo-census-counts has the number) than the 6 reported",
        checked: "Each build checks it against nogo_boards, which a different search fills. The tests compare it with a separate evaluator.",
        rows: "nogo_census",
        ..BEYOND_SMALL
    },
    Collection {
        name: "nogo_boards",
        definition: "Every legal NoGo board of 1×1 to 1×12, 2×2 to 2×6, 3×3 and 3×4, as rows × columns, so a board that is taller than it is wide must be transposed: nogo_boards, nogo_classes, nogo_class_members, nogo_values, nogo_value_options.",
        checked: "Whole boards are evaluated without splitting, and each build checks that those that meet the criterion add. The tests compare a sample with a plain evaluator.",
        rows: "nogo_class_members",
        ..BEYOND_SMALL
    },
    Collection {
        name: "nogo_couplings",
        definition: "For each class of stored NoGo boards with two regions, the liberties that couple them and the size of the error: nogo_couplings.",
        checked: "Each build checks them against nogo_classes, and verify works a sample of the errors out again from reduced positions.",
        rows: "nogo_couplings",
        ..BEYOND_SMALL
    },
    Collection {
        name: "nogo_parts",
        definition: "The values of the small reduced parts that 9×9 NoGo endgames are made of: nogo_parts, nogo_part_coverage.",
        completeness: "sampled from random games: nogo_part_coverage has the share of parts that it covers",
        checked: "Verify works a sample out again without splitting. The tests hold reduced positions to a plain evaluator of whole boards.",
        rows: "nogo_parts",
        ..BEYOND_SMALL
    },
    Collection {
        name: NOGO_WALLS,
        definition: "Two empty NoGo rectangles with a full wall between them, in every colouring: nogo_walls.",
        checked: "They are found from reduced positions, and each build checks those that are small enough against nogo_boards, which splits nothing.",
        rows: "nogo_walls",
        when_absent: "not in this build: `onside build --with nogo_walls` adds them",
        built: Built::OnRequest,
        ..COMPLETE
    },
];

/// A set of collections, as a bit for each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Chosen(u64);

impl Chosen {
    /// Adds a collection and all that it needs.
    pub fn add(&mut self, name: &str) -> Result<(), BuildError> {
        let Some(place) = COLLECTIONS.iter().position(|known| known.name == name) else {
            let optional = COLLECTIONS.iter().filter(|known| known.built == Built::OnRequest);
            return Err(BuildError::Unknown {
                name: name.to_owned(),
                optional: optional.map(|known| known.name).collect(),
            });
        };
        self.0 |= 1 << place;
        COLLECTIONS[place].needs.iter().try_for_each(|needed| self.add(needed))
    }

    /// Some collections, without what they need.
    #[cfg(test)]
    pub fn just(names: &[&str]) -> Self {
        let places = (0..COLLECTIONS.len()).filter(|&at| names.contains(&COLLECTIONS[at].name));
        Self(places.map(|place| 1 << place).sum())
    }

    pub fn contains(self, name: &str) -> bool {
        let place = COLLECTIONS.iter().position(|known| known.name == name);
        place.is_some_and(|place| self.0 >> place & 1 == 1)
    }
}

impl Collection {
    /// Whether a build has it without being asked.
    fn is_usual(&self, is_small: bool) -> bool {
        self.built == Built::Always || (self.built == Built::UnlessSmall && !is_small)
    }

    fn count(&self, connection: &Connection) -> rusqlite::Result<i64> {
        connection.query_row(&format!("SELECT count(*) FROM {}", self.rows), [], |row| row.get(0))
    }
}

pub(super) fn write(writer: &Writer, options: Options) -> Result<(), BuildError> {
    let mut table = writer.table("collections");
    for collection in COLLECTIONS {
        let size = collection.count(&writer.connection)?;
        if size == 0 && (collection.is_usual(options.small) || options.includes(collection.name)) {
            return Err(BuildError::Check(format!("the collection {} is empty", collection.name)));
        }
        table.insert(row! {
            name: collection.name,
            definition: collection.definition,
            completeness: if size > 0 { collection.completeness } else { collection.when_absent },
            checked: collection.checked,
            in_build: size > 0,
            size,
        })?;
    }
    Ok(())
}

/// Whether the file says that it is a small build.
pub(super) fn is_small(connection: &Connection) -> rusqlite::Result<bool> {
    connection.prepare("SELECT 1 FROM metadata WHERE key = 'build' AND value = 'small'")?.exists([])
}

/// The collections that have not as many objects as the file says, or that it lacks and should have.
/// Every other check of an empty collection finds no row at fault, or is skipped.
pub(super) fn faults(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut statement = connection.prepare("SELECT name, in_build, size FROM collections")?;
    let (is_small, mut faults) = (is_small(connection)?, Vec::new());
    for row in statement.query_map([], |row| <(String, bool, i64)>::try_from(row))? {
        let (name, in_build, size) = row?;
        let Some(collection) = COLLECTIONS.iter().find(|known| known.name == name) else {
            continue;
        };
        let found = if in_build { collection.count(connection)? } else { 0 };
        if found != size || (found == 0 && (in_build || collection.is_usual(is_small))) {
            faults.push(format!("name={name} size={size} found={found}"));
        }
    }
    Ok(faults)
}

pub(super) fn sizes(writer: &Writer) -> rusqlite::Result<Vec<(String, u64)>> {
    let mut statement =
        writer.connection.prepare("SELECT name, size FROM collections WHERE in_build")?;
    statement
        .query_map([], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?.unsigned_abs())))?
        .collect()
}
