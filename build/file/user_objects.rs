//! Telling a user's own tables, views, indexes, triggers and columns from those that a build made.
//!
//! A table, view or column is ours if both `schema/` and the file's `descriptions` have it. Neither alone
//! is enough, since a user may describe a table of their own, or give it a name that a later release
//! takes. A table or view of ours must also have comments in its SQL, which tells it from one that a
//! user made in its place. An index is ours if `schema/indexes.sql` has it. All this relies on no name
//! ever being removed from `schema/`.

use std::sync::LazyLock;

use rusqlite::Connection;

use super::sql_files;
use crate::db::file::column;

/// An SQL condition that a row of `sqlite_schema` is ours. It must be used where `descriptions` shows
/// none of a user's rows.
pub(crate) fn is_ours() -> String {
    let indexes: Vec<String> = sql_files::index_names().map(|name| format!("'{name}'")).collect();
    format!(
        "(type IN ('table', 'view') AND sql GLOB '* -- *'
            AND name IN (SELECT table_name FROM descriptions)
            OR type = 'index' AND name IN ({}))",
        indexes.join(", ")
    )
}

/// A statement that gives each table and column of `schema/`.
static IN_SCHEMA: LazyLock<String> = LazyLock::new(|| {
    let row = |(table, column, _): &(&str, &str, String)| format!("('{table}', '{column}')");
    let rows: Vec<String> = sql_files::descriptions().iter().map(row).collect();
    format!(
        "SELECT column1 AS table_name, column2 AS column_name FROM (VALUES {})",
        rows.join(", ")
    )
});

/// A statement that gives the rows of `descriptions` that a build wrote.
pub(crate) fn own_descriptions() -> String {
    format!("SELECT * FROM main.descriptions WHERE (table_name, column_name) IN ({})", *IN_SCHEMA)
}

/// Hides from one connection what users have said of their own objects.
pub(crate) fn hide_descriptions(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(&format!("CREATE TEMP VIEW descriptions AS {}", own_descriptions()))
}

/// The kind and name of each table, view, index, trigger and column that no build made. SQLite's own
/// objects, such as the statistics of `ANALYZE`, are not counted.
pub(crate) fn list(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let list_by = |descriptions: &str| -> rusqlite::Result<Vec<String>> {
        let sql = format!(
            "WITH descriptions AS MATERIALIZED ({descriptions}),
            ours AS MATERIALIZED (SELECT type, name FROM sqlite_schema WHERE {})
            SELECT type || ' ' || name FROM sqlite_schema
            WHERE name NOT GLOB 'sqlite_*' AND (type, name) NOT IN ours
            UNION ALL
            SELECT 'column ' || t.name || '.' || c.name FROM ours t, pragma_table_xinfo(t.name, 'main') c
            WHERE t.type = 'table' AND (t.name, c.name) NOT IN (SELECT table_name, column_name FROM descriptions)",
            is_ours()
        );
        column(connection, &sql, [])
    };
    // If `descriptions` is dropped or damaged, the schema alone must tell.
    list_by(&own_descriptions()).or_else(|_| list_by(&IN_SCHEMA))
}

/// Drops a user's indexes that rest on a function or a collation. Those belong to the client that made
/// the index, so ours may lack them, or give other results. Call this only on a copy.
pub(crate) fn drop_computed_indexes(copy: &Connection) -> rusqlite::Result<()> {
    let sql = format!(
        r#"WITH descriptions AS ({})
        SELECT format('DROP INDEX "%w"', s.name) FROM sqlite_schema s
        WHERE type = 'index' AND sql IS NOT NULL AND NOT {} AND (
            (SELECT partial FROM pragma_index_list(s.tbl_name) i WHERE i.name = s.name)
            OR EXISTS (SELECT 1 FROM pragma_index_xinfo(s.name) WHERE cid = -2 OR upper(coll) <> 'BINARY'))"#,
        *IN_SCHEMA,
        is_ours()
    );
    column(copy, &sql, [])?.iter().try_for_each(|drop| copy.execute_batch(drop))
}
