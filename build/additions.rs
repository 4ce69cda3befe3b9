//! Telling what a build made from what users have added to the file.
//!
//! A file's own tables and views are those that its `descriptions` describe. Its own indexes are
//! those of `schema/indexes.sql`, from which no name is ever removed.

use rusqlite::Connection;

use super::sql_files;

/// A condition on a row of `sqlite_schema`.
pub(super) fn is_ours() -> String {
    let indexes: Vec<String> = sql_files::index_names().map(|name| format!("'{name}'")).collect();
    format!(
        "(type IN ('table', 'view') AND name IN (SELECT table_name FROM descriptions)
            OR type = 'index' AND name IN ({}))",
        indexes.join(", ")
    )
}

/// The kind and name of each table, view, index, trigger and column that no build made. SQLite's own
/// objects, such as the statistics of `ANALYZE`, are not counted.
pub(super) fn list(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = format!(
        "WITH ours AS MATERIALIZED (SELECT type, name FROM sqlite_schema WHERE {})
        SELECT type || ' ' || name FROM sqlite_schema
        WHERE name NOT GLOB 'sqlite_*' AND (type, name) NOT IN ours
        UNION ALL
        SELECT 'column ' || t.name || '.' || c.name FROM ours t, pragma_table_xinfo(t.name) c
        WHERE t.type = 'table' AND (t.name, c.name) NOT IN (SELECT table_name, column_name FROM descriptions)",
        is_ours()
    );
    connection.prepare(&sql)?.query_map([], |row| row.get(0))?.collect()
}
