//! The file's own descriptions and saved queries, in Datasette's terms.

use rusqlite::Connection;
use serde_json::{Value as Json, json};

use crate::{Database, Error};

type Triple = (String, String, String);

/// The metadata of a database that Datasette serves under a name, as JSON.
pub fn datasette_metadata(database: &Database, name: &str) -> Result<String, Error> {
    let triples =
        |sql: &str| database.rows(sql, &[], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)));
    Ok(metadata(triples, name)?.to_string())
}

pub(super) fn metadata_of_file(file: &Connection, name: &str) -> rusqlite::Result<Json> {
    metadata(|sql| file.prepare(sql)?.query_map([], |row| row.try_into())?.collect(), name)
}

/// `triples` gives the rows of a statement that has three columns of text.
fn metadata<E>(triples: impl Fn(&str) -> Result<Vec<Triple>, E>, name: &str) -> Result<Json, E> {
    let about = triples("SELECT key, value, '' FROM metadata")?;
    let fact = |key| about.iter().find(|fact| fact.0 == key).map_or("", |fact| &fact.1);
    let mut tables = json!({});
    for (table, column, description) in triples("SELECT * FROM descriptions")? {
        *if column.is_empty() {
            &mut tables[table]["description"]
        } else {
            &mut tables[table]["columns"][column]
        } = description.into();
    }
    // Their primary key is the name, which is what Datasette's links need.
    for table in ["games", "sides", "key_parts"] {
        tables[table]["sort"] = "id".into();
    }
    tables["packed_index"]["hidden"] = true.into();
    let mut queries = json!({});
    for (name, title, sql) in
        triples("SELECT name, description, sql FROM saved_queries ORDER BY 1")?
    {
        queries[name] = json!({ "title": title, "sql": sql });
    }
    Ok(json!({
        "title": fact("title"),
        "description": format!("Version {}, {} build, digest {}", fact("version"), fact("build"), fact("digest")),
        "license": fact("licence"),
        "databases": { name: { "tables": tables, "queries": queries } },
    }))
}
