//! The counterexamples to two conjectures, by the library and by the plain oracle.

use onside::{Side, SideError, StopperForm, Value};
use onside_oracle::Dice;
use onside_oracle::candidate::{candidate, downsum, stopper_form, upsum};
use onside_oracle::graph::Plain;
use serde_json::json;

use crate::support::{onside, plain, rows, value};

const TERMS: [&str; 2] = [
    "a={z,b|z,s}; b={c|z,s}; c={z|d}; d={z|a}; s={z|z}; z={|}",
    "a={z,b|z,s}; b={c|z,s}; c={z|s,d}; d={z,s|z,a}; s={z|z}; z={|}",
];
/// `{{0|^<on>}|0,upon*}`.
const UNSTABLE: &str = "g={a|z,u}; a={z|b}; b={z|d}; d={z|z,d}; u={z,u|z}; z={|}";
const GRENVILLE: &str = "a{0|{0||||0,*2|||a|0||0}||0}";

fn side(graph: &Plain) -> Side {
    value(&graph.equations()).stopper().unwrap().clone()
}

/// The upsum and downsum varieties by their definitions, if the degree is idempotent.
fn varieties(g: &Plain) -> Option<[Plain; 2]> {
    let (minus_g, degree) = (g.negative(), upsum(g, &g.negative()));
    let is_idempotent = [&degree, &degree.negative()].iter().all(|d| d.sum(d).same_onside(d));
    is_idempotent.then(|| {
        [upsum(g, &downsum(&minus_g, &degree.negative())), downsum(g, &upsum(&minus_g, &degree))]
    })
}

#[test]
fn the_oracle_and_the_library_find_the_same_stopper_forms() {
    let mut dice = Dice::new(8);
    let without = onside_oracle::regions_with_no_stopper_form().map(plain);
    for graph in (0..400).map(|n| Plain::random(&mut dice, 3 + n % 5, 12)).chain(without) {
        let found = value(&graph.equations()).onside().clone();
        let expected = stopper_form(&graph).map(|form| side(&form));
        let is_stopper = found.stopper_form() == StopperForm::Canonical;
        assert_eq!(is_stopper.then_some(found), expected, "{}", graph.equations());
    }
}

#[test]
fn a_sum_of_two_stoppers_of_six_positions_has_an_onside_that_equals_no_stopper() {
    let [a, b] = TERMS.map(Plain::from_equations);
    assert!(a.is_stopper() && b.is_stopper());
    assert_eq!([&a, &b].map(|term| candidate(term).0.len()), [6, 6]);
    let sum = a.sum(&b);
    assert_eq!((stopper_form(&sum), candidate(&sum).0.len()), (None, 31));

    let (g, h) = (side(&a), side(&b));
    assert_eq!(g.upsum(&h).unwrap().stopper_form(), StopperForm::None);
    assert_eq!(g.downsum(&h), Ok(side(&downsum(&a, &b))));
    assert_eq!(g.upsum(&h).unwrap().stability(), Err(SideError::NoStopperForm));
}

#[test]
fn a_plumtree_of_six_positions_is_unstable() {
    let g = Plain::from_equations(UNSTABLE);
    let [upper, lower] = varieties(&g).unwrap();
    assert!(g.is_stopper() && !upper.same_onside(&lower));

    let found = side(&g).stability().unwrap().unwrap();
    assert_eq!((found.is_stable(), side(&g).variety()), (false, Ok(None)));
    assert_eq!([found.upsum_variety, found.downsum_variety], [side(&upper), side(&lower)]);
    assert_eq!(side(&lower).to_string(), "{{{0|^<on>}|0,upon*}|0}");
    assert_eq!(side(&g).degree().unwrap().to_string(), "{0|{0,-upon*|{v<on>|0}}}");
}

#[test]
fn grenvilles_game_is_unstable() {
    let stability = value(GRENVILLE).onside().stability().unwrap().unwrap();
    assert_eq!(stability.to_string(), "unstable");
}

#[test]
fn the_stability_of_each_stored_side_is_as_its_definition_gives_it() {
    for row in rows("SELECT graph, stability, variety FROM sides") {
        let expected =
            varieties(&Plain::from_equations(&row[0])).map(|both| both.map(|it| side(&it)));
        let found = row[0].parse::<Value>().unwrap().onside().stability().unwrap();
        assert_eq!(found.map(|it| [it.upsum_variety, it.downsum_variety]), expected, "{row:?}");
        let stored = expected.map(|[upper, _]| ["stable".to_owned(), upper.to_string()]);
        assert_eq!(row[1..], stored.unwrap_or_default());
    }
}

#[test]
fn show_tells_an_unstable_stopper_from_one_whose_degree_is_not_idempotent() {
    let shown =
        onside(&["show", "upon", UNSTABLE, "{on|0}", "--format", "json"]).succeeded().json();
    let facts = |place: usize, side: &str| {
        let fields = ["stability", "variety", "downsum_variety"];
        json!(fields.map(|field| shown[place].get(format!("{side}_{field}"))))
    };
    for side in ["onside", "offside"] {
        assert_eq!(facts(0, side), json!(["stable", "v<on>", "v<on>"]));
        assert_eq!(facts(1, side), json!(["unstable", null, "{{{0|^<on>}|0,upon*}|0}"]));
        assert_eq!(facts(2, side), json!([null, null, null]));
    }
    onside(&["query", "unstable-stoppers"]).failed_with("--with conjectures");
}
