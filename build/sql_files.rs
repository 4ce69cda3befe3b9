//! The SQL in `schema/` and `queries/`, and the descriptions that its comments hold.

use include_dir::{Dir, include_dir};

static SCHEMA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/schema");
static QUERIES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/queries");

/// A file's name without its extension, and its text.
pub(crate) type SqlFile = (&'static str, &'static str);

fn files(directory: Option<&'static Dir<'static>>) -> Vec<SqlFile> {
    let named = directory.into_iter().flat_map(Dir::files).filter_map(|file| {
        Some((file.path().file_name()?.to_str()?.strip_suffix(".sql")?, file.contents_utf8()?))
    });
    let mut files: Vec<SqlFile> = named.collect();
    files.sort_unstable();
    files
}

pub(super) fn tables() -> impl Iterator<Item = SqlFile> {
    files(Some(&SCHEMA)).into_iter().filter(|(name, _)| *name != "indexes")
}

pub(super) fn indexes() -> &'static str {
    include_str!("../schema/indexes.sql")
}

pub(super) fn index_names() -> impl Iterator<Item = &'static str> {
    indexes()
        .lines()
        .filter_map(|line| line.strip_prefix("CREATE ")?.split_once("INDEX ")?.1.split(' ').next())
}

/// Statements that return the rows that break an invariant.
pub(crate) fn checks() -> Vec<SqlFile> {
    files(SCHEMA.get_dir("checks"))
}

/// Statements that return the rows that differ from a new computation.
pub(crate) fn recomputations() -> Vec<SqlFile> {
    files(SCHEMA.get_dir("recomputed"))
}

/// For each essay, the figures that it states.
pub(super) fn published() -> Vec<SqlFile> {
    files(SCHEMA.get_dir("published"))
}

pub(super) fn queries() -> Vec<SqlFile> {
    files(Some(&QUERIES))
}

/// The comment on the first line.
pub(super) fn headline(sql: &str) -> &str {
    sql.lines().next().unwrap_or_default().trim_start_matches("-- ")
}

/// The collections that a check reads, from its line `-- Collections: a, b`. With `any`, there are
/// none that a file could lack.
pub(super) fn collections(sql: &str) -> Option<impl Iterator<Item = &str>> {
    let names = sql.lines().find_map(|line| line.strip_prefix("-- Collections: "))?;
    Some(names.split(", ").filter(|&name| name != "any"))
}

/// The name, kind and description on each line of the form `-- :name kind: description`.
pub(super) fn parameters(sql: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    sql.lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("-- :")?.split_once(' ')?;
        rest.split_once(": ").map(|(kind, description)| (name, kind, description))
    })
}

/// Table, column and description. The comment above a `CREATE` describes the table, under the
/// empty column name, and the comment after a column describes that.
pub(super) fn descriptions() -> Vec<(&'static str, &'static str, String)> {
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
