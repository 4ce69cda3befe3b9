//! The SQL in `schema/` and `queries/`, and the descriptions that its comments hold.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

// Cargo does not notice a new file in these folders. After adding one, touch this file.
static SCHEMA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/schema");
static QUERIES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/queries");

/// The folder, name and text of every file, in order. The text goes into the database and its digest,
/// so its lines end alike however the source was checked out.
static TEXTS: LazyLock<Vec<(&str, &str, String)>> = LazyLock::new(|| {
    let inner = SCHEMA.dirs().filter_map(|folder| Some((folder.path().to_str()?, folder)));
    let mut texts = Vec::new();
    for (name, folder) in [("schema", &SCHEMA), ("queries", &QUERIES)].into_iter().chain(inner) {
        texts.extend(folder.files().filter_map(|file| {
            let stem = file.path().file_name()?.to_str()?.strip_suffix(".sql")?;
            let lines = file.contents_utf8()?.lines();
            Some((name, stem, lines.flat_map(|line| [line, "\n"]).collect()))
        }));
    }
    texts.sort_unstable();
    texts
});

/// A file's name without its extension, and its text.
pub(crate) type SqlFile = (&'static str, &'static str);

fn files(folder: &str) -> Vec<SqlFile> {
    let inside = TEXTS.iter().filter(|file| file.0 == folder);
    inside.map(|(_, name, text)| (*name, text.as_str())).collect()
}

pub(crate) fn tables() -> impl Iterator<Item = SqlFile> {
    files("schema").into_iter().filter(|(name, _)| *name != "indexes")
}

pub(crate) fn indexes() -> &'static str {
    let file = files("schema").into_iter().find(|(name, _)| *name == "indexes");
    file.expect("the schema has a file of indexes").1
}

pub(crate) fn index_names() -> impl Iterator<Item = &'static str> {
    indexes()
        .lines()
        .filter_map(|line| line.strip_prefix("CREATE ")?.split_once("INDEX ")?.1.split(' ').next())
}

/// Statements that return the rows that break an invariant.
pub(crate) fn checks() -> Vec<SqlFile> {
    files("checks")
}

/// Statements that return the rows that differ from a new computation.
pub(crate) fn recomputations() -> Vec<SqlFile> {
    files("recomputed")
}

/// For each essay, the figures that it states.
pub(crate) fn published() -> Vec<SqlFile> {
    files("published")
}

pub(crate) fn queries() -> Vec<SqlFile> {
    files("queries")
}

/// The comment on the first line.
pub(crate) fn headline(sql: &str) -> &str {
    sql.lines().next().unwrap_or_default().trim_start_matches("-- ")
}

/// The collections that a check reads, from its line `-- Collections: a, b`. A check that every
/// file can run says `any`, and has none.
pub(crate) fn collections(sql: &str) -> Option<impl Iterator<Item = &str>> {
    let names = sql.lines().find_map(|line| line.strip_prefix("-- Collections: "))?;
    Some(names.split(", ").filter(|&name| name != "any"))
}

/// The table and column on a check's line `-- Column: table.column`. A file of an earlier release may
/// hold the check's collections and lack that.
pub(crate) fn later_column(sql: &str) -> Option<(&str, &str)> {
    sql.lines().find_map(|line| line.strip_prefix("-- Column: "))?.split_once('.')
}

/// The name, kind and description on each line of the form `-- :name kind: description`.
pub(crate) fn parameters(sql: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    sql.lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("-- :")?.split_once(' ')?;
        rest.split_once(": ").map(|(kind, description)| (name, kind, description))
    })
}

/// Table, column and description. The comment above a `CREATE` describes the table, under the
/// empty column name, and the comment after a column describes that.
pub(crate) fn descriptions() -> Vec<(&'static str, &'static str, String)> {
    let (mut descriptions, mut above, mut table) = (Vec::new(), Vec::new(), "");
    for line in tables().flat_map(|(_, sql)| sql.lines()) {
        let word =
            |index| line.split_whitespace().nth(index).unwrap_or_default().trim_matches([',', '"']);
        if let Some(comment) = line.strip_prefix("-- ") {
            above.push(comment);
        } else if line.starts_with("CREATE ") {
            table = word(2);
            descriptions.push((table, "", std::mem::take(&mut above).join(" ")));
        } else if let Some((_, comment)) = line.split_once(" -- ") {
            descriptions.push((table, word(0), comment.to_owned()));
        }
    }
    descriptions
}
