//! What the file says about itself: metadata, sources, descriptions and saved queries.

use super::sql_files;
use super::writer::{Writer, row};
use crate::build::Options;
use crate::db::FORMAT_VERSION;

/// Each work that the file draws on, and what for.
const SOURCES: [(&str, &str); 5] = [
    (
        "Winning Ways for Your Mathematical Plays, by Berlekamp, Conway and Guy",
        "The definitions of short games, of onsides and offsides, and of the loopy names.",
    ),
    (
        "Combinatorial Game Theory, by Siegel",
        "The definitions of stoppers, canonical forms, degrees and varieties.",
    ),
    (
        "CGSuite 2.2-beta2",
        "The notation, and independent answers that the tests compare with. No row is copied from it.",
    ),
    (
        "The On-Line Encyclopedia of Integer Sequences, A001168 and A006770",
        "The numbers of shapes, to which a check holds the census of each ruleset.",
    ),
    (
        "The tests of MCGS, University of Alberta",
        "NoGo outcomes that the tests compare with. No row is copied from them.",
    ),
];

pub(crate) fn write(writer: &Writer, options: Options) -> rusqlite::Result<()> {
    for (key, value) in [
        ("title", "onside: combinatorial games, loopy sides and NoGo boards"),
        ("version", env!("CARGO_PKG_VERSION")),
        ("format_version", &FORMAT_VERSION.to_string()),
        ("licence", env!("CARGO_PKG_LICENSE")),
        ("build", options.kind()),
    ] {
        writer.table("metadata").insert(row! { key, value })?;
    }
    for (title, used_for) in SOURCES {
        writer.table("sources").insert(row! { title, used_for })?;
    }
    let mut descriptions = writer.table("descriptions");
    for (table_name, column_name, description) in sql_files::descriptions() {
        descriptions.insert(row! { table_name, column_name, description })?;
    }
    let (mut queries, mut parameters) =
        (writer.table("saved_queries"), writer.table("saved_query_parameters"));
    for (query, sql) in sql_files::queries() {
        queries.insert(row! { name: query, description: sql_files::headline(sql), sql })?;
        for (name, kind, description) in sql_files::parameters(sql) {
            parameters.insert(row! { query, name, kind, description })?;
        }
    }
    Ok(())
}
