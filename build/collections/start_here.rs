//! The questions with which a newcomer can start.
//!
//! `schema/start_here.txt` has a paragraph for each: `-- question:`, `-- table:` and then a statement.

use super::published_figures::{field, statement};
use super::{Collection, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::db::file::quoted;

pub(super) const START_HERE: Collection = Collection {
    name: "start_here",
    definition: "Questions to start with, each with its table and a statement that answers it: start_here.",
    completeness: "a selection",
    checked: "Each build runs every statement, and requires a row of it.",
    objects: "start_here",
    source: Source::Queried(write),
    ..Collection::USUAL
};

const QUESTIONS: &str = include_str!("../../schema/start_here.txt");

fn write(writer: &Writer) -> Result<(), BuildError> {
    let has_row = |sql: &str| writer.connection.prepare(sql)?.exists([]);
    let mut table = writer.table("start_here");
    for (id, entry) in (1..).zip(QUESTIONS.replace('\r', "").split("\n\n")) {
        let (table_name, sql) = (field(entry, "table").unwrap_or_default(), statement(entry));
        if !has_row(&format!("SELECT 1 FROM {}", quoted(table_name)))? {
            continue;
        }
        if !has_row(&sql)? {
            return Err(BuildError::Check(format!("this gives no row: {sql}")));
        }
        table.insert(row! { id, question: field(entry, "question"), table_name, sql })?;
    }
    Ok(())
}
