//! The figures of the essays that this project checks, each beside what the file finds.
//!
//! A file of `schema/published/` starts with `-- source: TITLE`. Each figure follows after a blank
//! line: `-- claim:`, `-- published:` and perhaps `-- kind:` and `-- note:`, then SQL for one cell.

use super::{Built, Collection, Source};
use crate::build::BuildError;
use crate::build::file::sql_files;
use crate::build::file::writer::{Writer, row};

pub(super) const PUBLISHED_FIGURES: Collection = Collection {
    name: "published_figures",
    definition: "The figures and open questions of three essays, beside what this file finds: published_figures, sources.",
    checked: "The build runs each row's SQL to fill found, and verify runs it again. The claims were put into our words by a model, and the essays' author has not reviewed them.",
    objects: "published_figures",
    built: Built::UnlessSmall,
    source: Source::Queried(write),
    ..Collection::USUAL
};

/// The text of a field among the comments of an entry.
pub(super) fn field<'a>(entry: &'a str, name: &str) -> Option<&'a str> {
    entry.lines().find_map(|line| line.strip_prefix("-- ")?.strip_prefix(name)?.strip_prefix(": "))
}

/// The lines of an entry that are no comments.
pub(super) fn statement(entry: &str) -> String {
    let lines: Vec<&str> = entry.lines().filter(|line| !line.starts_with("-- ")).collect();
    lines.join("\n").trim_end_matches(';').to_owned()
}

/// What a figure's SQL gives, as text.
pub(crate) fn find(connection: &rusqlite::Connection, sql: &str) -> rusqlite::Result<String> {
    connection.query_one(&format!("SELECT CAST(({sql}) AS TEXT)"), [], |row| row.get(0))
}

fn write(writer: &Writer) -> Result<(), BuildError> {
    let (mut table, mut id) = (writer.table("published_figures"), 0);
    for (_, text) in sql_files::published() {
        let source = field(text, "source");
        let used_for = "An essay whose figures are checked in published_figures. It came with no author or address.";
        writer.table("sources").insert(row! { title: source, used_for })?;
        for entry in text.split("\n\n").skip(1) {
            let sql = statement(entry);
            let found = find(&writer.connection, &sql)
                .map_err(|error| BuildError::Check(format!("{sql}: {error}")))?;
            let (kind, published) =
                (field(entry, "kind").unwrap_or("figure"), field(entry, "published"));
            id += 1;
            table.insert(row! {
                id,
                source,
                kind,
                claim: field(entry, "claim"),
                published,
                found,
                agrees: (kind != "question").then(|| published == Some(&found)),
                note: field(entry, "note"),
                sql,
            })?;
        }
    }
    Ok(())
}
