//! The proofs in `proofs/` speak of the games in the file, and their certificates are current. These
//! tests need no Lean. With `ONSIDE_BLESS=1`, the certificates are rewritten.

mod certificates;

use std::fs;

use onside_oracle::candidate::{candidate, downsum, upsum};
use onside_oracle::graph::Plain;

use self::certificates::{
    depths, heights, is_downsum, is_upsum, list, no_stopper_form, unequal, verdicts,
};
use crate::support::{assert_current, connect, plain, root, rows_in, six_database, value};

fn statement() -> String {
    fs::read_to_string(root().join("proofs/Statement.lean")).unwrap()
}

/// The label and the name of each game that a statement gives as `let G := R6 code -- name`.
fn named_games() -> [[String; 2]; 3] {
    let game = |line: &str| {
        let (code, name) = line.split_once(":= R6 ")?.1.split_once(" -- ")?;
        Some([format!("R6.{code}"), name.to_owned()])
    };
    statement().lines().filter_map(game).collect::<Vec<_>>().try_into().unwrap()
}

fn the_twenty_four() -> Vec<String> {
    let statement = statement();
    let (_, list) = statement.split_once("def theTwentyFour : List Nat := [").unwrap();
    list[..list.find(']').unwrap()].split(',').map(|code| format!("R6.{}", code.trim())).collect()
}

fn sorted(mut labels: Vec<String>) -> Vec<String> {
    labels.sort();
    labels
}

#[test]
fn the_games_of_the_proofs_are_those_that_they_are_said_to_be() {
    let listed = onside_oracle::regions_with_no_stopper_form();
    assert_eq!(sorted(the_twenty_four()), listed.collect::<Vec<_>>());
    for [label, name] in named_games() {
        assert_eq!(value(&label).to_string(), name);
        // Not merely an equal game, but the canonical form itself.
        let size = |graph: &Plain| (graph.0.len(), graph.0.concat().concat().len());
        assert_eq!(size(&plain(&label)), size(&candidate(&plain(&label))), "{name}");
    }
}

#[test]
#[ignore = "lists the sides of six positions"]
fn the_games_of_the_proofs_are_rows_of_the_file() {
    let rows = |sql: &str| rows_in(&connect(&six_database()), sql).concat();
    let without = rows("SELECT example FROM six_position_sides WHERE NOT is_stopper ORDER BY 1");
    assert_eq!(sorted(the_twenty_four()), without);
    for [label, name] in named_games() {
        let example =
            rows(&format!("SELECT example FROM six_position_sides WHERE name = '{name}'"));
        assert!(plain(&example[0]).same_onside(&plain(&label)), "{name}");
    }
}

/// The name, type and value of a definition in Lean.
type Definition = (&'static str, &'static str, String);

fn for_finite_sides(g: &Plain, h: &Plain) -> Vec<Definition> {
    vec![
        ("firstTerm", "Packed", heights(g)),
        ("secondTerm", "Packed", heights(h)),
        ("sumOfTerms", "CandidateCertificate", no_stopper_form(&g.sum(h))),
    ]
}

fn for_stability(g: &Plain) -> Vec<Definition> {
    let (minus_g, d) = (g.negative(), upsum(g, &g.negative()));
    let (a, b) = (downsum(&minus_g, &d.negative()), upsum(&minus_g, &d));
    let (u, v) = (upsum(g, &a), downsum(g, &b));
    vec![
        ("unstable", "Packed", heights(g)),
        ("unstableRanks", "Packed", depths(g)),
        ("degree", "SumCertificate", is_upsum(&d, g, &minus_g)),
        ("degreeUpsum", "SumCertificate", is_upsum(&d, &d, &d)),
        ("degreeDownsum", "SumCertificate", is_downsum(&d, &d, &d)),
        ("innerDownsum", "SumCertificate", is_downsum(&a, &minus_g, &d.negative())),
        ("upsumVariety", "SumCertificate", is_upsum(&u, g, &a)),
        ("innerUpsum", "SumCertificate", is_upsum(&b, &minus_g, &d)),
        ("downsumVariety", "SumCertificate", is_downsum(&v, g, &b)),
        ("varieties", "Packed", unequal(&u, &v)),
    ]
}

fn for_six_positions(graphs: &[Plain]) -> Vec<Definition> {
    let with_later =
        |(place, g): (usize, &Plain)| list(graphs[place + 1..].iter().map(|h| unequal(g, h)), ", ");
    let pairs = graphs.iter().enumerate().map(with_later);
    let denials = graphs.iter().map(no_stopper_form);
    vec![
        ("twentyFour", "List CandidateCertificate", list(denials, ",\n  ")),
        ("pairs", "List (List Packed)", list(pairs, ",\n  ")),
    ]
}

fn for_the_book() -> Vec<Definition> {
    let [zero, star, on, over] =
        ["z={|}", "s={z|z}; z={|}", "a={a|}", "a={z|a}; z={|}"].map(Plain::from_equations);
    let off = on.negative();
    vec![
        ("overUnder", "SumCertificate", is_upsum(&over, &over, &over.negative())),
        ("onOffUpsum", "SumCertificate", is_upsum(&on, &on, &off)),
        ("onOffDownsum", "SumCertificate", is_downsum(&off, &on, &off)),
        ("onOff", "Packed", unequal(&on, &off)),
        ("starZero", "Packed", verdicts(&star, &zero)),
        ("zeroStar", "Packed", verdicts(&zero, &star)),
    ]
}

#[test]
fn the_certificates_are_current() {
    let [g, h, unstable] = named_games().map(|[label, _]| plain(&label));
    let regions: Vec<Plain> = the_twenty_four().iter().map(|label| plain(label)).collect();
    let mut source = "import Onside.Certificates.NoStopperForm\nimport Onside.Certificates.Sums\n\n\
        /-! Written by `ONSIDE_BLESS=1 cargo test --test suite proofs::`. Nothing here is trusted. -/\n\
        namespace Onside.Found\n\n"
        .to_owned();
    let parts = [
        for_finite_sides(&g, &h),
        for_stability(&unstable),
        for_six_positions(&regions),
        for_the_book(),
    ];
    for (name, kind, body) in parts.concat() {
        source += &format!("def {name} : {kind} :=\n  {body}\n");
    }
    source += "\nend Onside.Found\n";
    assert_current(&root().join("proofs/Onside/Certificates/Found.lean"), &source);
}
